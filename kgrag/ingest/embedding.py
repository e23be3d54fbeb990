"""Embed each text once, however often the work is repeated or killed."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from kgrag.core import progress
from kgrag.core.errors import KgragError
from kgrag.search.corpus import text_key
from kgrag.text.encoder import Encoder, Vectors

_SAVED_EVERY = 32  # Texts: a second's work, which is all that a kill can lose.
# Half precision halves the journal, and moves no cosine by more than a thousandth.
_STORED = np.float16


def embed(
    texts: Sequence[str], encoder: Encoder, journal: Path, earlier: Mapping[bytes, Vectors]
) -> tuple[Vectors, int]:
    """A vector for each text, and how many of them had to be computed.

    Args:
        journal: A file that keeps each new vector at once. Remove it when they are safe elsewhere.
        earlier: Vectors that this encoder has made before, by `text_key`.
    """
    keys = [text_key(text) for text in texts]
    try:
        with closing(sqlite3.connect(journal)) as saved:
            saved.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
            rows = saved.execute("SELECT key, vector FROM vectors")
            known = {key: np.frombuffer(vector, _STORED) for key, vector in rows} | dict(earlier)
            new = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
            if new:
                reused = sum(key in known for key in keys)
                known |= _computed(list(new.items()), encoder, saved, reused)
    except sqlite3.Error as error:
        raise KgragError(
            f"Could not keep vectors in {journal}: {error}. Nothing was changed. "
            "Check the free space, or delete that file."
        ) from error
    return np.array([known[key] for key in keys], np.float32), len(new)


def _computed(
    texts: Sequence[tuple[bytes, str]], encoder: Encoder, saved: sqlite3.Connection, reused: int
) -> dict[bytes, Vectors]:
    found: dict[bytes, Vectors] = {}
    work = f"Embedding {len(texts):,} passage{'s' if len(texts) > 1 else ''}"
    work += f" ({reused:,} more are done)" if reused else ""
    with progress.task(work, len(texts)) as advance:
        for first in range(0, len(texts), _SAVED_EVERY):
            keys, batch = zip(*texts[first : first + _SAVED_EVERY], strict=True)
            vectors = dict(zip(keys, encoder.encode(batch).astype(_STORED), strict=True))
            with saved:
                rows = ((key, vector.tobytes()) for key, vector in vectors.items())
                saved.executemany("INSERT INTO vectors VALUES (?, ?)", rows)
            found |= vectors
            advance(len(batch))
    return found
