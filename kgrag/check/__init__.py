"""The claim check.

The `checker` takes a text's `sentences` in order. `tagging` gives each word a meaning from the
`vocabulary`; `clauses` and `links` find which names are spoken of together, and `predicates` in
what relation. The result is a sentence's `statements`, which `judging` holds against the `facts`.
"""
