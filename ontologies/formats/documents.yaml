# The usual names of a document's fields in JSON, tables and Markdown's front matter, in lower snake
# case. Each role takes the first of its names that holds something.
fields:
  id: [id, doc_id, docid, document_id, answerid, answer_id, uid, cord_uid]
  title: [title, article_title, articletitle, question, heading, headline]
  text: [text, abstract, abstract_text, abstracttext, contents, content, body, full_text, passage,
    answer, sentence, summary, description]
  url: [url, link, uri, source_url]
  date: [date, publication_date, pub_date, pubdate, published, publish_time, year,
    publication_year, pub_year]
  pmid: [pmid, pubmed_id, pubmed]
  source: [source, publisher]

# In a field other than the title and text, these mean that it is empty.
missing: [na, n/a, nan, "null", none, "-"]

# What is read from a folder. A file that is named is read whatever its suffix.
suffixes:
  prose: [.txt, .text, .md, .markdown, .rst, ""]
  table: [.csv, .tsv, .tab, .xlsx]
  json: [.jsonl, .ndjson, .json]
  other: [.pdf, .xml, .pubtator, .nbib, .nxml, .ris, .html, .htm, .rtf, .docx]
