"""Training the path rankers. Only this needs torch."""
