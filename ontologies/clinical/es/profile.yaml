# See ../en/profile.yaml.
age: ['\b(?:de|edad:?)\s+(?P<amount>NUMBER)\s+(?P<unit>año|mes|semana|día)\w*\b(?!\s+de\s+(?:evoluci|duraci))']
years: {a: 1, m: 0.083333, s: 0.019165, d: 0.002738}
not_an_age: '\b(?:desde|hace|la edad|cuadro|historia)\s+$'
female: '\b(?:mujer|niña|femenin[oa])\b'
male: '\b(?:varón|hombre|niño|masculin[oa])\b'
