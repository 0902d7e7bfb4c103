"""Make the encoders from the hub's quantized MiniLM."""

from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

_MIDDLE_LAYER = "/encoder/layer.2/output/LayerNorm/Add_1_output_0"


def write_encoder(base: Path, adapter: Path, target: Path, *, gives_middle_layer: bool) -> None:
    """A middle layer tells more of a word's role than the last."""
    model = onnx.load(str(base))
    _adapt(model, adapter)
    if gives_middle_layer:
        model.graph.output.append(onnx.helper.make_empty_tensor_value_info(_MIDDLE_LAYER))
    onnx.save(model, str(target))


def _adapt(model: onnx.ModelProto, adapter: Path) -> None:
    """Add the project's learned low-rank weights."""
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    with np.load(adapter) as additions:
        for node in model.graph.node:
            layer = node.name.strip("/").removesuffix("/MatMul_quant").replace("/", ".")
            if f"{layer}.up" in additions:
                change = additions[f"{layer}.up"].astype(np.float32) @ additions[f"{layer}.down"].astype(
                    np.float32
                )
                _add(tensors[node.input[1]], tensors[node.input[1].replace("_quantized", "_scale")], change.T)


def _add(levels: onnx.TensorProto, scales: onnx.TensorProto, change: np.ndarray) -> None:
    """Weights are whole levels times a scale a column. The number of levels stays, as more could overflow."""
    old = numpy_helper.to_array(levels).astype(np.float32)
    weights = old * numpy_helper.to_array(scales) + change
    scale = (np.abs(weights).max(axis=0) / np.abs(old).max()).astype(np.float32)
    levels.CopyFrom(numpy_helper.from_array(np.round(weights / scale).astype(np.int8), levels.name))
    scales.CopyFrom(numpy_helper.from_array(scale, scales.name))
