"""Abstracts from PubMed, through NCBI's E-utilities and within their limits."""

from __future__ import annotations

import io
import os
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator
from http.client import HTTPException
from typing import Any, TypeVar

from kgrag.core import progress
from kgrag.core.document import Document
from kgrag.core.errors import InputError, KgragError
from kgrag.ingest.documents.fields import PUBMED
from kgrag.ingest.documents.markup import read_xml
from kgrag.io.nested import parse_json

EUTILS = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils"
MOST_IDS = 10_000
"""One search gives no more than this."""

_Parsed = TypeVar("_Parsed")
_IDS_PER_PAGE = 200
_PER_SECOND, _PER_SECOND_WITH_KEY = 3, 10
_SECONDS_OF_SILENCE = 60
_ATTEMPTS = 4
_FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 60.0
_TOO_MANY_REQUESTS = 429
_IDS_NAMED = 10


class PubMedSearch:
    """The best matches of a query, fetched a page at a time as they are read.

    `NCBI_API_KEY` and `NCBI_EMAIL` are sent if they are set. `KGRAG_EUTILS_URL` names a mirror.

    Attributes:
        warnings: What the search left out. It fills as the documents are read.
    """

    def __init__(self, query: str, limit: int) -> None:
        if not query.strip():
            raise InputError("The PubMed query is empty. Give some words to search for.")
        if not 1 <= limit <= MOST_IDS:
            raise InputError(
                f"Cannot take {limit:,} abstracts: a PubMed search gives from 1 to {MOST_IDS:,}. "
                "For more, search a range of years at a time, as in 'asthma AND 2020:2022[dp]'."
            )
        self._query, self._limit = query, limit
        self._client = _Client()
        self.warnings: list[str] = []

    def __iter__(self) -> Iterator[Document]:
        ids = self._search()
        missing = dict.fromkeys(ids)
        with progress.task(f"Reading {len(ids):,} abstracts from PubMed", len(ids)) as advance:
            for start in range(0, len(ids), _IDS_PER_PAGE):
                page = ",".join(ids[start : start + _IDS_PER_PAGE])
                for document in self._client.ask("efetch", _articles, id=page, retmode="xml"):
                    missing.pop(document.id, None)
                    advance(1)
                    yield document
        if missing:
            named = ", ".join([*missing][:_IDS_NAMED])
            self.warnings.append(f"PubMed gave no record for {len(missing):,} of its ids: {named}.")

    def _search(self) -> list[str]:
        asked = {"term": self._query, "sort": "relevance", "retmode": "json"}
        ids: list[str] = []
        count = self._limit
        while len(ids) < (wanted := min(count, self._limit)):
            place = {"retstart": str(len(ids)), "retmax": str(wanted - len(ids))}
            count, page, ignored = self._client.ask("esearch", _hits, **asked, **place)
            if not ids and ignored:
                self.warnings.append(f"PubMed searched without: {', '.join(ignored)}.")
            ids += page
            # PubMed refuses to start a page at the last of its ten thousand.
            if not page or len(ids) >= MOST_IDS - 1:
                break
        if not ids:
            raise InputError(f"PubMed has nothing for {self._query!r}. Try a wider query.")
        if count > len(ids):
            self.warnings.append(
                f"PubMed has {count:,} matches, and the best {len(ids):,} were read. Raise --limit "
                f"(at most {MOST_IDS:,}), or search a range of years at a time."
            )
        return list(dict.fromkeys(ids[: self._limit]))


def _hits(body: bytes) -> tuple[int, list[str], list[str]]:
    """How many papers match, a page of their ids, and the terms that matched nothing."""
    result = parse_json(body.decode())["esearchresult"]
    if "ERROR" in result:  # It comes with the status 200.
        raise ValueError(result["ERROR"])
    ignored = result.get("errorlist", {}).get("phrasesnotfound", [])
    ignored += result.get("warninglist", {}).get("quotedphrasesnotfound", [])
    return int(result["count"]), list(map(str, result["idlist"])), ignored


def _articles(body: bytes) -> list[Document]:
    return [found for found in read_xml(io.BytesIO(body), PUBMED) if isinstance(found, Document)]


class _Client:
    """Sends one request at a time, no faster than NCBI allows, and retries what may pass."""

    def __init__(self) -> None:
        self._url = (os.environ.get("KGRAG_EUTILS_URL") or EUTILS).rstrip("/")
        if not self._url.startswith(("http://", "https://")):
            raise InputError(f"KGRAG_EUTILS_URL is {self._url!r}. Give an http or https URL.")
        self._key = os.environ.get("NCBI_API_KEY", "").strip()
        self._interval = 1 / (_PER_SECOND_WITH_KEY if self._key else _PER_SECOND)
        self._ready = 0.0

    def ask(self, utility: str, parse: Callable[[bytes], _Parsed], **fields: str) -> _Parsed:
        """The parsed reply. One that cannot be parsed was probably cut short, and is retried."""
        fields |= {"db": "pubmed", "tool": "kgrag"}
        fields |= {"api_key": self._key, "email": os.environ.get("NCBI_EMAIL", "")}
        # In the body of a POST, the key stays out of logs, and a list of ids can be long.
        body = urllib.parse.urlencode({k: v for k, v in fields.items() if v}).encode()
        for attempt in range(_ATTEMPTS):
            pause = _FIRST_PAUSE * 2**attempt
            try:
                return parse(self._post(f"{self._url}/{utility}.fcgi", body))
            except urllib.error.HTTPError as error:
                cause = f"it answered {error.code} {error.reason}"
                if error.code < 500 and error.code != _TOO_MANY_REQUESTS:
                    hint = "Check the query and NCBI_API_KEY." if self._key else "Check the query."
                    raise KgragError(f"PubMed refused the request: {cause}. {hint}") from None
                pause = _asked_pause(error.headers) or pause
            except (OSError, HTTPException) as error:
                cause = f"it cannot be reached ({getattr(error, 'reason', error)})"
            except (ValueError, KeyError, TypeError, AttributeError, InputError) as error:
                cause = f"its reply cannot be used ({error})"
            self._ready += pause
        raise KgragError(
            f"PubMed at {self._url} failed {_ATTEMPTS} times: {cause}. Nothing was changed. "
            "Try again later, or save the results from PubMed's site and give the file."
        )

    def _post(self, url: str, body: bytes) -> bytes:
        time.sleep(max(self._ready - time.monotonic(), 0))
        try:
            with urllib.request.urlopen(url, body, _SECONDS_OF_SILENCE) as reply:
                return bytes(reply.read())
        finally:
            # Counted from the reply, the interval holds at the server however the network delays.
            self._ready = time.monotonic() + self._interval


def _asked_pause(headers: Any) -> float | None:
    seconds = str(headers.get("Retry-After", ""))
    return min(float(seconds), _LONGEST_PAUSE) if seconds.isdecimal() else None
