# What the phrases of the illness scripts mean: tests.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: bedside sign
  id: KGRAG:bedside-sign
  parents: [HP:0000118]  # Phenotypic abnormality
- name: dermoscopy result
  id: KGRAG:dermoscopy-result
  parents: [HP:0000118]  # Phenotypic abnormality
- name: endoscopy result
  id: KGRAG:endoscopy-result
  parents: [HP:0000118]  # Phenotypic abnormality
- name: imaging result
  id: KGRAG:imaging-result
  parents: [HP:0000118]  # Phenotypic abnormality
- name: physiological test result
  id: KGRAG:physiological-test-result
  parents: [HP:0000118]  # Phenotypic abnormality
