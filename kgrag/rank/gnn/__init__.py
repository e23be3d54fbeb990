"""The learned path rankers. Only `network`, `fitting` and `training` need torch."""
