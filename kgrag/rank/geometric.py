"""The parts of PyTorch Geometric that the networks use. Import them from here.

PyG 2.8 calls `torch.jit.script` while it is imported, and torch 2.16 no longer has it. Nothing
here is scripted, so for the length of the import it is a function that changes nothing.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import torch


@contextmanager
def _with_jit_script() -> Iterator[None]:
    if hasattr(torch.jit, "script"):
        yield
        return
    vars(torch.jit)["script"] = lambda unscripted: unscripted
    try:
        yield
    finally:
        del vars(torch.jit)["script"]


with _with_jit_script():
    from torch_geometric.nn import MessagePassing
    from torch_geometric.utils import scatter, softmax

__all__ = ["MessagePassing", "scatter", "softmax"]
