"""The claim check.

A text is split into `sentences`. Each is `tagged` word by word from the `vocabulary`, its names are
joined by the `clauses` around them, and their `predicates` give the relation and its direction.
`judging` holds each resulting statement against the `facts`, and the `checker` runs all this.
"""
