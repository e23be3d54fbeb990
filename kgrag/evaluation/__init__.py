"""Scoring a job on labelled cases: run it, judge each answer, and sum up with intervals."""
