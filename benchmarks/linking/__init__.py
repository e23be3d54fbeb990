"""The linker's benchmarks. `python -m benchmarks.linking` measures its accuracy."""
