"""What the rankers of paths and of diagnoses share: array maths, training and stored weights."""
