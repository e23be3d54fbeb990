# What the values of FHIR's Observations mean. An answer is known by its code in LOINC, SNOMED CT or
# HL7's tables, or by its words in lower case. Any other is reported, and asserts nothing.
answers:
  absent: [LA32-8, LA9634-2, LA6577-6, LA11883-8, LA6568-5, LA137-2, LA6270-8,
    "373067005", "410516002", "260415000", "260385009", "2667000", "260413007", "N", NEG, ND,
    "no", "n", "false", absent, known absent, negative, neg, not detected, not present, not at all,
    none, nil, never, denied, denies, non-reactive, nonreactive]
  present: [LA33-6, LA9633-4, LA6576-8, LA11882-0, LA6569-3, LA6570-1, LA6571-9, LA6752-5,
    LA6751-7, LA6750-9, "373066001", "410515003", "260373001", "10828004", "52101004", "255604002",
    "6736007", "24484000", "Y", POS, DET,
    "yes", "y", "true", present, known present, positive, pos, detected, mild, moderate, severe,
    several days, more than half the days, nearly every day, "+", "++", "+++", 1+, 2+, 3+, 4+]
  normal: [LA6626-1, "17621005", normal, within normal limits, wnl, unremarkable, intact]

# HL7's interpretations of a result.
interpretations: {NEG: absent, ND: absent, NR: absent, "N": normal, POS: present, DET: present,
  H: high, HH: high, HU: high, L: low, LL: low, LU: low}

# Observations whose value is itself the finding: an assertion, a symptom, a complaint, smoking.
value_is_the_finding: [ASSERTION, 75325-1, 75321-0, 8661-1, 10154-3, 72166-2, "404684003",
  "418799008"]

systolic: [8480-6, "271649006"]
diastolic: [8462-4, "271650006"]

# "No known allergy", of all kinds and of drugs.
no_allergy: ["716186003", "409137002"]

# The prefix of a code's id, by a part of its system's address.
systems: {snomed.info: SNOMEDCT, icd-10-cm: ICD10CM, icd-10: ICD10CM, icd-9-cm: ICD9CM,
  rxnorm: RxNorm, orpha: ORPHA, omim: OMIM, mondo: MONDO, drugbank: DrugBank}
