"""One module per benchmark. Run one with `python -m benchmarks.NAME`."""
