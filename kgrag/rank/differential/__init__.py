"""The parts of `kgrag.rank.diagnoser`: the index, the scores, their explanation and training."""
