description: biomed, with the findings, risk factors and tests of common diseases from NIH's pages

extends: biomed

sources:
  medquad:
    name: MedQuAD
    format: medquad
    url: https://github.com/abachaa/MedQuAD/archive/577bd37b96c02d1833b2c9eed2de9f96964e96cb.zip
    file: MedQuAD-577bd37b96c02d1833b2c9eed2de9f96964e96cb.zip
    version: 577bd37b
    date: 2023-10-17  # of the commit; the pages themselves were collected years before
    licence: CC BY 4.0
