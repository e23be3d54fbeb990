"""What every training run needs of torch: a seed, a device, a time limit and an export."""

from __future__ import annotations

import logging
import time
import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import torch

from kgrag.core import progress
from kgrag.core.errors import InputError
from kgrag.core.training import Training


def start(training: Training) -> torch.device:
    """Seed torch, and return the device to train on."""
    torch.manual_seed(training.seed)
    name = training.device or ("cuda" if torch.cuda.is_available() else "cpu")
    try:
        return torch.zeros(1, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise InputError(
            f"torch cannot use the device {name!r} here. Name one such as cpu or cuda, "
            "or leave the choice to kgrag."
        ) from error


def epochs(count: int, seconds: float, description: str) -> Iterator[int]:
    """Count epochs from 0, with progress, while another would end within `seconds`."""
    began = time.monotonic()
    with progress.task(description, count) as advance:
        for epoch in range(count):
            if epoch and (time.monotonic() - began) * (epoch + 1) / epoch > seconds:
                return
            yield epoch
            advance(1)


def export_onnx(
    module: torch.nn.Module,
    inputs: Mapping[str, torch.Tensor],
    dynamic: Mapping[str, Mapping[int, str]],
    outputs: Sequence[str],
    path: Path,
) -> None:
    """Write a module as one ONNX file.

    Args:
        inputs: Examples of the arguments of `forward`, in order. No dynamic axis may have size 1.
        dynamic: For each input, a name for each axis whose size varies.
    """
    import onnx

    dims = {name: torch.export.Dim(name) for axes in dynamic.values() for name in axes.values()}
    shapes = [{axis: dims[dim] for axis, dim in dynamic.get(name, {}).items()} for name in inputs]
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        program = torch.onnx.export(
            module.cpu().eval(),
            tuple(tensor.cpu() for tensor in inputs.values()),
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_shapes=tuple(shapes),
            # The older exporter silently gets PyG's max aggregation wrong.
            dynamo=True,
            verbose=False,
        )
    assert program is not None
    model = program.model_proto
    # The exporter notes each operator's stack trace, with this machine's paths.
    for part in (model.graph, *model.graph.node, *model.graph.value_info):
        del part.metadata_props[:]
    onnx.save(model, path)
