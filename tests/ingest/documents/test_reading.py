"""Each format that `index` and `extract` read gives its documents, with their fields."""

import gzip
import io
import json
import zipfile

import pypdf
import pytest
from matplotlib import rc_context
from matplotlib.figure import Figure

from kgrag import InputError
from kgrag.ingest.documents import read_documents

TITLE, TEXT = "Glimmer pox in Zürich", "Zorbamab quietens it. Rest helps too."
PAPER = ("123", TITLE, TEXT, "https://pubmed.ncbi.nlm.nih.gov/123/", "123", "PubMed")
DATED = {
    "paper.jsonl": json.dumps({"pmid": 123, "title": TITLE, "abstract": TEXT, "year": 2019}),
    "beir.jsonl": json.dumps(
        {"_id": "123", "title": TITLE, "text": TEXT, "metadata": {"pmid": "123", "year": "2019"}}
    ),
    "list.json": json.dumps(
        [{"PMID": "123", "Title": TITLE, "Abstract": TEXT.split(" "), "Year": 2019}], indent=1
    ),
    "table.csv": f"PMID;Article Title;Abstract;Publication Year\r\n123.0;{TITLE};{TEXT};2019\r\n",
    "saved.nbib": (
        f"PMID- 123\nDP  - 2019\nTI  - {TITLE}\n"
        "AB  - Zorbamab quietens it.\n      Rest helps too.\n"
    ),
    "pubmed.xml": f"""<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>123</PMID><Article>
        <Journal><JournalIssue><PubDate><Year>2019</Year></PubDate></JournalIssue></Journal>
        <ArticleTitle>Glimmer pox in <i>Zürich</i></ArticleTitle>
        <Abstract><AbstractText>{TEXT}</AbstractText></Abstract>
        </Article></MedlineCitation></PubmedArticle></PubmedArticleSet>""",
}


@pytest.fixture
def read(tmp_path):
    """The documents in a file of this name and content, and the warnings."""

    def documents_in(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        documents = read_documents([tmp_path / name])
        return list(documents), documents.warnings

    return documents_in


def fields(paper):
    return paper.id, paper.title, paper.text, paper.url, paper.pmid, paper.source


def zipped(**members):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as writer:
        for name, content in members.items():
            writer.writestr(name, content)
    return archive.getvalue()


def pdf(*lines):
    figure = Figure()
    for number, line in enumerate(lines):
        figure.text(0.1, 0.9 - number / 10, line)
    with rc_context({"pdf.use14corefonts": True, "font.weight": "medium"}):
        figure.savefig(file := io.BytesIO(), format="pdf", metadata={"Title": TITLE})
    return file.getvalue()


@pytest.mark.parametrize("name", DATED)
@pytest.mark.parametrize(
    ("suffix", "saved"),
    [
        ("", str.encode),
        ("", lambda text: text.encode("utf-8-sig")),
        ("", lambda text: text.encode("utf-16")),
        (".gz", lambda text: gzip.compress(text.encode())),
    ],
    ids=["utf-8", "marked", "utf-16", "gzip"],
)
def test_a_paper_reads_the_same_in_every_format_however_it_was_saved(read, name, suffix, saved):
    [paper], warnings = read(name + suffix, saved(DATED[name]))
    assert (fields(paper), paper.date, warnings) == (PAPER, "2019", [])


def test_pubtator_gives_its_abstracts_without_the_annotations(read):
    lines = f"123|t|{TITLE}\n123|a|{TEXT}\n123\t0\t11\tGlimmer pox\tDisease\tD0\n\n124|t|Other\n"
    [paper, other], _ = read("corpus.txt", lines)
    assert (fields(paper), other.id, other.title) == (PAPER, "124", "Other")


def test_markdown_gives_its_front_matter_and_heading_and_keeps_offsets(read):
    page = f"---\nurl: https://example.org/pox\ndate: 2019-05-02\n---\n# {TITLE}\n\n{TEXT}\n"
    [leaflet], _ = read("pox.md", page)
    assert (leaflet.title, leaflet.url) == (TITLE, "https://example.org/pox")
    assert (leaflet.date, leaflet.text.strip()) == ("2019-05-02", TEXT)
    assert leaflet.text.index(TEXT) == page.index(TEXT)


def test_a_pdf_gives_its_title_and_text_with_cut_words_joined(read):
    [paper], _ = read("paper.pdf", pdf("Zorbamab quiet-", "ens it. Rest helps too."))
    assert (paper.title, " ".join(paper.text.split()), paper.date) == (TITLE, TEXT, None)


def test_a_pdf_that_is_locked_or_has_no_text_says_what_to_do(read):
    with pytest.raises(InputError, match=r"scan\.pdf has no text.*OCR"):
        read("scan.pdf", pdf())
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf(TEXT)))
    writer.encrypt("secret")
    writer.write(locked := io.BytesIO())
    with pytest.raises(InputError, match=r"locked\.pdf is locked with a password"):
        read("locked.pdf", locked.getvalue())


def test_a_medquad_page_gives_a_document_for_each_answer(read):
    page = f"""<Document source="Leaflets" url="https://example.org/pox"><QAPairs>
        <QAPair><Question qid="7-1">What helps?</Question><Answer>{TEXT}</Answer></QAPair>
        <QAPair><Question qid="7-2">Who gets it?</Question><Answer/></QAPair>
        </QAPairs></Document>"""
    [answer], [warning] = read("7.xml", page)
    assert (answer.title, answer.text, answer.source) == ("What helps?", TEXT, "Leaflets")
    assert answer.url == "https://example.org/pox"
    assert "7.xml has no answer to 1 of its questions" in warning


def test_an_archives_documents_are_read_and_its_other_files_named(read):
    members = {"a.txt": TEXT, "b.jsonl": DATED["paper.jsonl"], "c.png": "x", "__MACOSX/a.txt": "x"}
    documents, [warning] = read("papers.zip", zipped(**members))
    assert [document.text for document in documents] == [TEXT, TEXT]
    assert "papers.zip/c.png was left out" in warning


def test_a_bad_line_a_repeat_and_a_shared_id_are_named_and_no_text_is_lost(read):
    first, second = (json.dumps({"id": "a", "text": text}) for text in ("One.", "Two."))
    documents, warnings = read("rows.jsonl", "\n".join([first, "{broken", first, second]))
    assert [(each.id, each.text) for each in documents] == [("a", "One."), ("a#2", "Two.")]
    causes = ("line 2 is not valid JSON", "given twice", "the id of another document")
    assert all(cause in warning for cause, warning in zip(causes, warnings, strict=True))


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("2019 May 2", "2019-05-02"),
        ("20190502", "2019-05-02"),
        ("2019 Dec-2020 Jan", "2019-12"),
        ("2019-02-30", "2019-02"),
        ("3/4/2019", "2019"),
        ("n/a", None),
    ],
)
def test_a_date_is_only_as_exact_as_it_is_certain(read, written, date):
    [paper], _ = read("paper.jsonl", json.dumps({"text": TEXT, "date": written}))
    assert paper.date == date
