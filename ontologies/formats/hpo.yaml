# How HPO's annotation files are read.

# The relation for each `aspect`.
aspects:
  P: has_phenotype
  I: has_mode_of_inheritance
  C: has_clinical_course
  M: has_attribute
  H: has_attribute

# Each class of frequency stands for the middle of its range.
frequencies:
  HP:0040280: 1.0  # Obligate
  HP:0040281: 0.895  # Very frequent, 80 to 99%
  HP:0040282: 0.545  # Frequent, 30 to 79%
  HP:0040283: 0.17  # Occasional, 5 to 29%
  HP:0040284: 0.025  # Very rare, 1 to 4%
  HP:0040285: 0.0  # Excluded
