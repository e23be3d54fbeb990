"""Training the diagnosis network, and learning from a cohort. Only this needs torch."""
