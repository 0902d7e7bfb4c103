"""Measure the linker on labelled phrases and documents, beside simple baselines."""
