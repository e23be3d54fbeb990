# What the phrases of the illness scripts mean: risk factors.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: "habit, exposure or past event"
  id: KGRAG:risk-factor
