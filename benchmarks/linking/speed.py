"""The linker's speed beside its peers: `python -m benchmarks.linking.speed`."""

from __future__ import annotations

import statistics

import kgrag
from benchmarks.linking import corpora, peers
from benchmarks.measuring import milliseconds, print_table
from kgrag.link.linker import Linker
from kgrag.link.reader import ReadOptions

NOTE = 2000
SIZES = (10_000, 100_000, 1_000_000)


def main() -> None:
    engine = kgrag.Engine.open("rare")
    text = "\n\n".join(document.text for document in corpora.annotated("csc"))
    notes = [text[at : at + NOTE] for at in range(0, len(text) - NOTE, NOTE)]
    engine.link("Short stature.")
    rows = []
    for title, type in (("findings", "phenotype"), ("every type", None)):
        times = milliseconds(lambda note, type=type: engine.link(note, type=type), notes)
        rows.append((f"kgrag, {title}", f"{statistics.median(times):.0f}", f"{max(times):.0f}"))
    rows.append(
        ("FastHPOCR (mean)", f"{peers.fasthpocr(notes).seconds / len(notes) * 1000:.1f}", "")
    )
    print_table((f"A note of {NOTE:,} characters", "Median ms", "Slowest ms"), rows)

    long = text * (max(SIZES) // len(text) + 1)
    times = milliseconds(lambda size: engine.link(long[:size], type="phenotype"), SIZES)
    print_table(
        ("Characters", "Seconds", f"ms per {NOTE:,}"),
        [
            (f"{n:,}", f"{ms / 1000:.1f}", f"{ms * NOTE / n:.0f}")
            for n, ms in zip(SIZES, times, strict=True)
        ],
    )

    mentions = [phrase for each in corpora.ncbi_disease("develop") for phrase, _ in each.phrases]
    linker = Linker(corpora.medic())
    reader, options = linker.reader(), ReadOptions(["disease"])
    # scispaCy's index is in memory, so other mentions first map kgrag's in.
    for document in corpora.ncbi_disease("train")[:30]:
        for phrase, _ in document.phrases:
            reader.senses(phrase, options)
    each = {
        "kgrag, by spelling": milliseconds(linker.lookup, mentions),
        "kgrag, by meaning": milliseconds(lambda phrase: reader.senses(phrase, options), mentions),
        "scispaCy's candidate generator": [peers.scispacy(mentions).seconds * 1000 / len(mentions)],
    }
    print_table(
        ("A mention", "Mean ms"),
        [(name, f"{statistics.mean(ms):.2f}") for name, ms in each.items()],
    )


if __name__ == "__main__":
    main()
