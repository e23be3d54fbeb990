description: Everyday illness from model-written scripts, and rare diseases from HPO

extends: rare

sources:
  scripts:
    name: Illness scripts (model-written; no clinician has reviewed it)
    format: scripts
    package: kgrag/ontologies/scripts
    licence: Apache-2.0
