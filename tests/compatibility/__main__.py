"""Hold later versions to this one: `python -m tests.compatibility`.

It adds what is new in the public interface to `interface.yaml`, and removes nothing. If this
version has no archive of its stored formats yet, it makes one.
"""

import os
import tempfile

from tests.compatibility import archives, interface

with tempfile.TemporaryDirectory() as home:
    os.environ["KGRAG_HOME"] = home
    if not archives.CURRENT.exists():
        archives.make()
with tempfile.TemporaryDirectory() as home:
    os.environ["KGRAG_HOME"] = home
    archives.unpack(archives.CURRENT)
    interface.extend()
