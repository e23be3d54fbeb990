"""Train the linker's word vectors: `python -m scripts.train_word_vectors` (extra `train`).

Writes `kgrag/link/weights/word_vectors.npz` and `ontologies/clinical/en/words.txt`, in about five
minutes on one core. Each word starts from MiniLM's vector for it. Training then draws together the
names and the definition of each concept of HPO, MONDO and MeSH, and pushes apart its siblings'.
No annotated text is used.
"""

from __future__ import annotations

import csv
import gzip
import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from torch.nn import functional

from benchmarks.datasets import data_path, read_jsonl, work_path
from kgrag.core import settings
from kgrag.link.vectors import VECTORS_FILE, pieces
from kgrag.text.encoder import DEFAULT_ENCODER, named_encoder
from kgrag.text.language import load_language
from kgrag.text.tokens import spelled_words

WIDTH = 128
PIECES = 12_000
STEPS = 2400
BATCH = 768
SIBLINGS = 16
TEMPERATURE = 0.08
# How often a word is seen only through its pieces, as an unknown word will be.
WORD_DROPOUT = 0.12
TEACHER_WEIGHT = 1.5
SOURCE_SHARES = {"hp": 0.6, "mondo": 0.22, "mesh": 0.15, "words": 0.03}

ENGLISH = load_language()
WORDING = ENGLISH.data("wording")
SILENT = {ENGLISH.lemma(word) for word in WORDING["fillers"] + WORDING["conjunctions"]}
Phrase = tuple[str, ...]


class Concept(NamedTuple):
    parent: str
    names: list[Phrase]
    definition: Phrase


def phrase(text: str) -> Phrase:
    return tuple(lemma for lemma in ENGLISH.key(text) if lemma not in SILENT)


def concept(parent: str, names: Sequence[str], definition: str = "") -> Concept:
    # Symbols say nothing of meaning, and neither does a name that only reorders another.
    worded = [phrase(name) for name in names if " " in name or not name.isupper()]
    distinct = {tuple(sorted(words)): words for words in worded if words}
    return Concept(parent, list(distinct.values()), phrase(definition.split(". ")[0])[:20])


def obo_concepts(name: str) -> Iterator[Concept]:
    clinical = ENGLISH.data("synonyms")
    text = gzip.decompress(data_path("sources", f"{name}.obo.gz").read_bytes()).decode()
    for stanza in text.split("[Term]")[1:]:
        fields = dict(re.findall(r'^(id|name|is_a|def): "?([^"!\n]+)', stanza, re.MULTILINE))
        if "is_a" in fields and "name" in fields:
            synonyms = re.findall(r'^synonym: "(.*?)" ', stanza, re.MULTILINE)
            names = [fields["name"], *clinical.get(fields["id"], ()), *synonyms]
            yield concept(fields["is_a"], names, fields.get("def", ""))


def mesh_concepts() -> Iterator[Concept]:
    """Anatomy, diseases and mental disorders."""
    with gzip.open(data_path("optional", "mesh-terms.tsv.gz"), "rt", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if place := re.search(r"(?:^|\|)((?:A|C|F0[13])[\d.]*)", row["tree_numbers"] or ""):
                yield concept(place[1], [row["name"], *row["synonyms"].split("|")])


def everyday_words() -> Counter[str]:
    """Words that NIH's pages or BERT's vocabulary write in lower case, with their counts."""
    pages = read_jsonl("text", "medquad.jsonl.gz")
    answers = (pair["answer"] or "" for page in pages for pair in page["qa"])
    written = Counter(word for answer in answers for word in spelled_words(answer))
    vocabulary = Path(hf_hub_download("google-bert/bert-base-cased", "vocab.txt"))
    general = {word for word in vocabulary.read_text("utf-8").split() if len(word) > 2}
    words: Counter[str] = Counter()
    for word in general | set(written):
        often = (
            written[word] >= 3 and 4 * written[word] > written[word.title()] + written[word.upper()]
        )
        if word.isascii() and word.isalpha() and word.islower() and (often or word in general):
            words[word] = written[word]
    return words


def teacher_vectors(words: list[str]) -> torch.Tensor:
    """MiniLM's vector for each word, cut down to its main components."""
    file = work_path("word-vectors") / "teacher.npz"
    known = dict(zip(*np.load(file).values(), strict=True)) if file.exists() else {}
    missing = [word for word in words if word not in known]
    known |= dict(zip(missing, named_encoder(DEFAULT_ENCODER).encode(missing), strict=True))
    np.savez(file, np.array(list(known)), np.array(list(known.values())))
    vectors = torch.tensor(np.array([known[word] for word in words]))
    vectors -= vectors.mean(dim=0)
    _, axes = torch.linalg.eigh(vectors.T @ vectors)
    return functional.normalize(vectors @ axes[:, -WIDTH:])


class Model(torch.nn.Module):
    """A word is the mean of its pieces' vectors, plus a vector of its own if it has one."""

    def __init__(self, lemmas: list[str], own: int, parts: list[str]) -> None:
        super().__init__()
        numbers = {piece: number for number, piece in enumerate(parts, 1)}
        rows = [[numbers[p] for p in pieces(lemma) if p in numbers][:48] for lemma in lemmas]
        self.parts = torch.tensor([row + [0] * (48 - len(row)) for row in rows])
        self.numbers = {lemma: number for number, lemma in enumerate(lemmas)}
        self.pieces = torch.nn.Embedding(len(parts) + 1, WIDTH)
        self.own = torch.nn.Embedding(own + 1, WIDTH, padding_idx=own)
        self.dropout = 0.0
        torch.nn.init.zeros_(self.pieces.weight)

    def spelled(self, words: torch.Tensor) -> torch.Tensor:
        return functional.embedding_bag(self.parts[words], self.pieces.weight, padding_idx=0)

    def words(self, words: torch.Tensor) -> torch.Tensor:
        none = self.own.padding_idx
        dropped = torch.rand(len(words)) < self.dropout
        return self.spelled(words) + self.own(words.clamp(max=none).masked_fill(dropped, none))

    def forward(self, phrases: Sequence[Phrase]) -> torch.Tensor:
        flat = torch.tensor([self.numbers[lemma] for words in phrases for lemma in words])
        starts = torch.tensor([0, *map(len, phrases[:-1])]).cumsum(0)
        distinct, places = flat.unique(return_inverse=True)
        sums = functional.embedding_bag(places, self.words(distinct), starts, mode="sum")
        return functional.normalize(sums)


def batch(sources: dict[str, list[Concept]], chance: random.Random) -> list[tuple[Phrase, Phrase]]:
    """Pairs that mean the same, in runs of neighbours in the hierarchy."""
    pairs = {}
    while len(pairs) < BATCH:
        [source] = chance.choices(list(SOURCE_SHARES), list(SOURCE_SHARES.values()))
        first = chance.randrange(len(sources[source]))
        for each in sources[source][first : first + SIBLINGS]:
            if len(each.names) > 1 and (not each.definition or chance.random() < 0.75):
                one, other = chance.sample(each.names, 2)
            else:
                one = chance.choice(each.names)
                other = each.definition or one
            pairs[each.names[0]] = one, other
    return list(pairs.values())


def train(model: Model, sources: dict[str, list[Concept]], teacher: torch.Tensor) -> None:
    chance = random.Random(0)
    optimizer = torch.optim.Adam(model.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, 0.008, total_steps=STEPS, pct_start=0.1
    )
    model.dropout = WORD_DROPOUT
    for step in range(STEPS):
        ones, others = zip(*batch(sources, chance), strict=True)
        left, right = model(ones + others).split(len(ones))
        logits, answers = left @ right.T / TEMPERATURE, torch.arange(len(ones))
        loss = functional.cross_entropy(logits, answers) + functional.cross_entropy(
            logits.T, answers
        )
        some = torch.randint(len(teacher), (BATCH,))
        drift = 1 - functional.cosine_similarity(model.words(some), teacher[some]).mean()
        optimizer.zero_grad()
        (loss / 2 + TEACHER_WEIGHT * drift).backward()
        optimizer.step()
        schedule.step()
        if step % 200 == 0:
            print(f"step {step}: loss {loss.item() / 2:.3f}, drift {drift.item():.3f}", flush=True)
    model.dropout = 0.0


def save(model: Model, words: list[str], parts: list[str]) -> None:
    with torch.no_grad():
        own = model.words(torch.arange(len(words)))
        table = torch.cat([own, model.pieces.weight[1:]]).numpy() / own.norm(dim=1).median().item()
    # Six bits a number lose nothing that the benchmarks can see, and compress well.
    scales = np.abs(table).max(axis=1) / 31 + 1e-9
    np.savez_compressed(
        VECTORS_FILE,
        table=np.rint(table / scales[:, None]).astype(np.int8),
        scales=scales.astype(np.float32),
        words=np.frombuffer(" ".join(words).encode(), np.uint8),
        pieces=np.frombuffer(" ".join(parts).encode(), np.uint8),
    )


def main() -> None:
    torch.manual_seed(0)
    found = {
        "hp": obo_concepts("hp"),
        "mondo": obo_concepts("mondo"),
        "mesh": mesh_concepts(),
        "words": (concept("", group) for group in WORDING["equivalents"]),
    }
    sources = {name: sorted(each for each in found[name] if each.names) for name in found}
    everyday = everyday_words()
    spelling = {
        ENGLISH.lemma(word): word for word in sorted(everyday, key=lambda w: (everyday[w], w))
    }
    listed = settings.shipped("ontologies", "clinical", "en", "words.txt")
    listed.write_text("\n".join(sorted(spelling)) + "\n", encoding="utf-8")

    uses = Counter({ENGLISH.lemma(word): 4 for word in everyday if everyday[word] >= 3})
    for name, concepts in sources.items():
        for each in concepts:
            uses.update(dict.fromkeys(each.definition, 1))
            uses.update({w: 2 if name == "mondo" else 4 for words in each.names for w in words})
    words = sorted(lemma for lemma in uses if uses[lemma] >= 4)
    counts = Counter(piece for lemma in sorted(uses) for piece in pieces(lemma))
    parts = [piece for piece, _ in counts.most_common(PIECES)]
    print(f"{len(words)} words of {len(uses)}", flush=True)
    teacher = teacher_vectors([spelling.get(lemma, lemma) for lemma in words])
    model = Model(words + sorted(set(uses) - set(words)), len(words), parts)
    model.own.weight.data[:-1] = teacher
    train(model, sources, teacher)
    save(model, words, parts)


if __name__ == "__main__":
    main()
