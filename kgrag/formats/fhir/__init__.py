"""FHIR R4: bundles and bulk exports, read into one case for each patient."""
