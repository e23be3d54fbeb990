"""Finding a draft's nodes by their names."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from kgrag.ingest.draft import Draft
from kgrag.text.language import load_language
from kgrag.text.tokens import index_words

# An abbreviation is left out of both: "ASD" names several things exactly.
_EXACT_KINDS = ("exact", "lay")
_LOOSE_KINDS = ("related", "broad", "narrow")
_TYPOGRAPHY = str.maketrans("‘’ʼ“”‐–—−", "'''\"\"----")


def fold(name: str) -> str:
    """A name without what two equal names may differ in: letter case, spacing and typography."""
    plain = name if name.isascii() else unicodedata.normalize("NFKC", name).translate(_TYPOGRAPHY)
    return " ".join(plain.casefold().split())


def name_words(name: str) -> list[str]:
    """A name's words in the singular and in American spelling, without any possessive."""
    return [*map(load_language().lemma, index_words(re.sub(r"['’]s\b", "", name)))]


def name_key(name: str) -> str:
    """What the spellings of a name share: "Non-Hodgkin's lymphomas" and "nonhodgkin lymphoma"."""
    return "".join(name_words(name))


class NameIndex:
    """The English names and synonyms of some keys."""

    def __init__(self, draft: Draft, keys: Sequence[int]) -> None:
        self._names: dict[str, list[int]] = defaultdict(list)
        self._synonyms: dict[str, list[int]] = defaultdict(list)
        self._loose: dict[str, list[int]] = defaultdict(list)
        for key in keys:
            if name := draft.names[key]:
                self._names[fold(name)].append(key)
        table = draft.synonyms.table()
        for batch in table.filter(np.isin(table["key"].to_numpy(), keys)).to_batches():
            for key, text, kind, language in zip(*batch.to_pydict().values(), strict=True):
                if language == "en" and kind in _EXACT_KINDS + _LOOSE_KINDS:
                    (self._synonyms if kind in _EXACT_KINDS else self._loose)[fold(text)].append(
                        key
                    )

    def by_name(self, name: str) -> list[int]:
        """The keys that have this as their own name."""
        return self._names.get(fold(name), [])

    def by_synonym(self, name: str) -> list[int]:
        """The keys that have this as an exact synonym."""
        return self._synonyms.get(fold(name), [])

    def by_loose_synonym(self, name: str) -> list[int]:
        """The keys that have this as a broader, narrower or related synonym."""
        return self._loose.get(fold(name), [])
