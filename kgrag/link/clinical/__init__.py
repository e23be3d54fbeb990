"""The rules for clinical notes: context, sections, values, habits and the time course."""
