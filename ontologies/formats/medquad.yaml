# How MedQuAD's pages are mined. Patterns are regular expressions, matched in any case.

# The sites that are read, by MedQuAD's name, with the name that their edges give as a source.
# GARD is left out, since its pages copy HPO; the sites on drugs and herbs name no diseases.
sites:
  MPlusHealthTopics: MedlinePlus
  ADAM: MedlinePlus Encyclopedia  # titles only: MedQuAD may not republish the text
  NIHSeniorHealth: NIHSeniorHealth
  NHLBI: NHLBI
  NIDDK: NIDDK
  NINDS: NINDS
  CancerGov: NCI
  CDC: CDC
  GHR: Genetics Home Reference

# What a title may have around a disease's name. Each is taken off in turn, until a name is left.
title_frames:
  - '^(what i need to know about( my child''s)?|parasites -|your guide to) '
  - ' - (overview|adults?|child(ren)?|children and teens)$'
  - '\s*\([^)]*\)'
  - ' in (adults|children|men|women|children and teens)$'
  - '^(adult|childhood) (?=\S+ \S|\S+oma)'
  - ':.*'
  - ' and other .*'

# Titles, in lower case, that would make a second node for a disease that goes by another name.
other_names:
  adhesions: Abdominal Adhesions
  cerebral aneurysms: brain aneurysm
  cerebral arteriosclerosis: cerebral atherosclerosis
  diverticular disease: diverticulosis
  foodborne illness: food poisoning
  foodborne illnesses: food poisoning
  heart block: atrioventricular block
  norovirus infections: norovirus infectious disease
  pinched nerve: nerve compression syndrome
  throat cancer: pharynx cancer
  west nile virus: West Nile fever

# A page that joins no disease of the graph makes a new one if it has one of these UMLS semantic
# types and none of the others, is about one thing, lists symptoms, and has a title that is a
# finding's name, ends in a disease's name or has the form of one.
disorder_types: [T019, T020, T037, T046, T047, T048, T190, T191]
other_types: [T033, T184]
disease_titles: '^(\S+ ){1,3}(infections?|disease|virus|illness(es)?|reactions|bites)$'
# Its diseases are all in MONDO, if under other names.
no_new_diseases: [GHR]
generic_words: [disease, disorder, syndrome]
several_things: '\b(and|in|of|with|for|disorders|problems|injuries|diseases|complications|emergencies)\b'

# What a sentence is about. The first cue that it has decides, and else its section does. The items
# of a list go by the words that lead into it.
cues:
  - other: '^(NIH:|Centers for Disease)|\b(for more information|read more|watch the (video|animation)|click|www\.|clinical trials?|researchers?|is not a|(confused with|mistaken for)|side effects?)\b'
  - other: '\b(treat(s|ed|ing|ments?)?|therap(y|ies)|relieves?|prevent(s|ed|ing|ion)?|vaccines?|cure[sd]?|prescribe[sd]?)\b(?<!not treated)(?<!without treatment)(?!.*\b(symptoms|signs) (may |can )?include)'
  - risks: '\b(risk factors?|at (\w+ ){0,2}risk (if|for getting)|risk is (higher|greater)|(raises?|increases?) (your|the|a person.?s) (risk|chances?)|(likely|prone) to (get|develop)|(more|most) (common|often) (in|among))\b'
  - symptoms: '\b(symptoms?|signs?|characteri[sz]ed by|features?|manifest\w*|presents? with|marked by|hallmarks?)\b'
  - risks: '\b(caused by|causes? (of|include|are)|results? from|due to|triggers?|triggered|factors|spreads? (by|through|from)|you (can )?get)\b'
  - tests: '\b(diagnos(e|es|ed|is|ing)|tests?|exams?)\b'
  - symptoms: '\b(feel(s|ing)?|notice|experience|(it|this|they) (can |may |also |often |usually )*causes?|(may|might|can|often|also|usually) (also )?(have|develop)|(see|call) (your|a) (doctor|health care)|affected (individuals|people|infants|children))\b'

goes_on: '^(these|they|examples|some|other|others|common ones)\b'

# The kinds of section that are read, and what their sentences are about if no cue says.
sections:
  symptoms: symptoms
  information: overview
  complications: overview
  susceptibility: risks
  causes: risks
  exams and tests: tests
# In these, no cue but `other` changes what a sentence is about.
fixed_sections: [susceptibility, causes, exams and tests]

# How far a finding that is named in such a sentence is trusted to be the disease's.
confidence: {symptoms: 0.8, risks: 0.6, tests: 0.7}

# Only sentences with these words give risk factors. The rest may name what a disease leads to.
risk_words: '\b(risk factors?|(higher|greater|increased|most|high) (at )?risk|risk is|(raises?|increases?) (your|the|a person.?s) (risk|chances?)|likely to (get|develop))\b'
# ... and not those in which the disease is itself the risk.
risk_of_others: '\b(risk (of|for)|likely to (get|develop))\b(?! (it|this|them|the (disease|condition|disorder)))'

# A page with such a title is about a test.
test_titles: '^(?!.*\b(and|for|discharge|your|home)\b)(.*\b(tests?|scans?|x-rays?|biopsy|culture|ultrasound|MRI|aspiration|puncture|panel|count|smear|stain|catheterization)|.*(scopy|graphy|gram|metry|alysis|centesis))$'
not_tests: '(program|paralysis|dialysis)$|^(lab(oratory)? |blood |genetic )?tests?$'

# Changes to a sentence before it is linked. Its quotation stays as the page has it.
rewrites:
  - ['\b(your|their|his or her|his|her)\b', the]
  - ['\bbreak(s|ing)? out in(to)?\b', having]
  - ['\b(fail(s|ure)? to|inability to|unable to) (gain|grow)\b', 'do not \3']

# Findings that are too vague to tell one disease from another.
vague_findings: [
  infection, inflammation, surgery, stress, injury, death, illness, disability, discomfort, gas,
  damage, pressure, tension, scratch, bacterial infection, viral infection, complication, sickness,
  abnormal, blood disorder, mass, lesion, growth, pregnancy, fall, accident, wound, trauma, cancer,
  neoplasm, malignant neoplasm, disease progression, obstruction, deformity, sensitivity, strain,
  dysplasia, clotting, haemoglobin, atrophy, neoplasm malignant, neurological symptom, puberty,
  general symptom, psychiatric symptom, metabolic disorder, short period, fasting, overdose,
]

# Where a definition that findings are mined from can be read, by the prefix of the disease's id.
definitions:
  MONDO: {source: MONDO, url: 'http://purl.obolibrary.org/obo/MONDO_{}'}
