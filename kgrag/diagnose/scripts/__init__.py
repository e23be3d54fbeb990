"""Scoring a patient against illness scripts: what a clinician knows of each everyday disease."""
