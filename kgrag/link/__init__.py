"""From words to nodes: the lexicon, matching and clinical context."""
