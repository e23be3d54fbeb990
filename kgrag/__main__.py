"""`python -m kgrag` is the `kgrag` command."""

from kgrag.cli.app import main

main()
