"""From English sentences to statements about nodes.

The `tagger` gives each word a meaning from the `vocabulary`, which takes the words for relations
from the table in `relations`. `clauses` finds which names are spoken of together, and `predicates`
in what relation. The `reader` puts these together as statements, and `discourse` reads each
sentence in the light of those before it. `prose` rewrites what none of these can account for.
"""
