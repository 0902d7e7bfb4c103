"""Add the project's learned low-rank weights to the hub's quantized encoder."""

from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper


def write_adapted(base: Path, adapter: Path, target: Path) -> None:
    model = onnx.load(str(base))
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    with np.load(adapter) as additions:
        for node in model.graph.node:
            layer = node.name.strip("/").removesuffix("/MatMul_quant").replace("/", ".")
            if f"{layer}.up" in additions:
                change = additions[f"{layer}.up"].astype(np.float32) @ additions[f"{layer}.down"].astype(
                    np.float32
                )
                _add(tensors[node.input[1]], tensors[node.input[1].replace("_quantized", "_scale")], change.T)
    onnx.save(model, str(target))


def _add(levels: onnx.TensorProto, scales: onnx.TensorProto, change: np.ndarray) -> None:
    """Weights are whole levels times a scale a column. The number of levels stays, as more could overflow."""
    old = numpy_helper.to_array(levels).astype(np.float32)
    weights = old * numpy_helper.to_array(scales) + change
    scale = (np.abs(weights).max(axis=0) / np.abs(old).max()).astype(np.float32)
    levels.CopyFrom(numpy_helper.from_array(np.round(weights / scale).astype(np.int8), levels.name))
    scales.CopyFrom(numpy_helper.from_array(scale, scales.name))
