"""The claim check.

The `checker` takes the sentences of a text in order, as `markdown` gives them, and has
`kgrag.statements` read each. The `judge` holds its statements against the edges in `evidence`. What
that leaves open goes to `passages`: first by their `wording`, and then to the entailment model,
which reads the best `premises` and is overruled on its known `misreadings`.
"""
