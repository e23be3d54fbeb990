# How findings are worded, for matching that goes beyond spelling. Model-labelled.

# Words that may lie inside a mention, and carry no part of its meaning.
fillers: [present, of, the, an, in, on, at, to, for, by, with, from, as, is, are, was, were, be, been, being,
  has, have, had, his, her, their, its, my, your, our, he, she, they, it, we, you, this, that, these,
  those, which, who, whom, there, also, very, quite, rather, somewhat, some, both, into, onto, within,
  over, along, appear, appeared, appearing, appearance, seem, seemed, look, looked, looking, noted,
  seen, found, observed, became, become, remained, mildly, slightly, slight, markedly, moderately,
  severely, significantly, extremely, notably, grossly, profoundly, obviously, minimally, overall,
  bilaterally, due, than, felt, feel, feeling]
conjunctions: [and, or, nor]
copulas: [is, are, was, were, appear, appeared, seem, seemed, look, looked, became, remained]

# Words that say that nothing is wrong.
normal: [normal, normally, unremarkable, intact, clear, good, regular, symmetric, symmetrical, appropriate,
  typical, well, healthy, stable, patent]

# Words that no mention runs across.
breaks: [cannot, possible, probable, suspected, excluded, ruled, resolved, mother, father, sister,
  brother, but, except, however, although, though, whereas, while, because, when, if, then, revealed, showed,
  show, shown, demonstrated, reveal, disclosed, presented, presenting, reported, denied, deny,
  including, included, include, underwent, developed, diagnosed, admitted, referred, treated,
  followed, consistent, suggestive, suggesting, characterized, complained, complaining, experienced,
  exhibited, confirmed, indicated, indicating, accompanied, associated, patient, history, since]

negations: ['no', not, never, without, non]

# Words that qualify a finding without making it another one.
qualifiers: [mild, partial, complete, harsh, healed, healing, notable, bl, moderate, severe, marked, significant, profound, minimal, subtle, extensive,
  left, right, bilateral, unilateral, sided, l, r, acute, chronic, progressive, persistent,
  intermittent, occasional, recurrent, frequent, worsening, new, onset, sudden, gradual, diffuse,
  generalized, multiple, several, few, early, late, congenital, prominent, apparent, relative,
  relatively, borderline, episode, episodic, transient, isolated, general, obvious,
  sporadic, syndromic, nonsyndromic, idiopathic, classic, classical, milder]

# Words of a name that a text may leave out: "raised ferritin" for "Increased circulating ferritin
# concentration".
optional: [circulating, concentration, level, serum, blood, plasma, morphology, activity, total,
  count, vermilion, shaped, shape, finding, sign, feature, presence, region, area, type]

# After a finding's name, these make it the name of a test, a service or a treatment.
not_findings: [test, testing, screen, screening, panel, clinic, unit, team, service, department,
  specialist, center, centre, gene, protein, receptor, factor, marker, score, scale, index,
  questionnaire, vaccine, vaccination, prophylaxis, prevention, medication, medicine, drug, killer,
  reliever, workup, study, assessment, evaluation, survey, serology, antigen, antibody, virus,
  suppressor, inhibitor, protocol, program, programme, society, association, foundation, registry,
  precaution, risk, locus, model, research]

# After a finding's name, these speak of it or of its owner, and make no longer name with it:
# "seizures were absent" is not an absence seizure.
not_parts: [absent, negative, infant, baby, neonate, newborn, child, boy, girl, man, woman, adult]

# Words around tests and procedures.
procedures: [ultrasound, ultrasonography, mri, ct, scan, imaging, radiograph, ray, biopsy,
  examination, exam, test, testing, screening, surgery, repair, resection, therapy, treatment,
  transplant, transplantation, performed, ordered, analysis, study, evaluation, assessment, function,
  echocardiogram, echocardiography, endoscopy, culture, panel, measurement, monitoring, management]

# Endings that are taken off to find the root that "hypotonic" shares with "hypotonia".
derivation: '(?<=....)(ically|ical|ation|ated|ating|ative|ening|ened|ement|ment|iness|ness|ility|ity|ingly|edly|ing|ied|ed|ous|ious|tic|ic|ial|al|ary|ar|ism|ia|ion|ive|ate|ly|ent|ence|ency|ant|ance|us|um|y|a|e|s)$'

# The words of one list can stand for each other.
equivalents:
  - [increased, elevated, raised, high, higher, excess, excessive, elevation, increase, rise, rising, rose]
  - [decreased, reduced, low, lowered, diminished, reduction, decrease, depressed, dropped, drop]
  - [decreased, reduced, poor, impaired, limited, restricted, diminished]
  - [abnormal, abnormality, anomaly, anomalous, malformation, malformed, defect, deformity, unusual, atypical]
  - [impaired, impairment, dysfunction, disturbance, deficit, difficulty, problem, trouble, disorder]
  - [small, hypoplastic, hypoplasia, underdeveloped, tiny, undersized, diminutive, smaller]
  - [large, big, enlarged, enlargement, larger, generous, huge]
  - [enlarged, enlargement, dilated, dilatation, dilation, widened, distended]
  - [hypertrophy, hypertrophic, hypertrophied, enlarged, overgrowth]
  - [wide, broad, widened, broadened, widely, widening]
  - [short, shortened, shortening, stubby]
  - [long, elongated, lengthened]
  - [narrow, narrowed, narrowing, pinched]
  - [narrowing, stenosis, stenotic, stricture]
  - [thin, slender, thinning, thinned]
  - [thick, thickened, thickening, full, fleshy]
  - [flat, flattened, flattening, depressed]
  - [prominent, protruding, protuberant, protruded, bulging, prominence, protrusion]
  - [sparse, scant, scanty, thinning]
  - [absent, absence, missing, agenesis, aplasia, lack, lacking]
  - [loss, lost, losing]
  - [delayed, delay, late, retarded, retardation]
  - [multiple, numerous, many]
  - [recurrent, repeated, frequent, recurring, relapsing]
  - [episodic, intermittent, paroxysmal, episode]
  - [chronic, persistent, longstanding]
  - [progressive, worsening]
  - [generalized, diffuse, widespread, general]
  - [pain, painful, ache, aching, sore, soreness, discomfort, hurt]
  - [swelling, swollen, edema, edematous, puffy, puffiness]
  - [weak, weakness, weakened, paresis]
  - [paralysis, palsy, paralyzed]
  - [atrophy, atrophic, atrophied, wasting, wasted]
  - [bleeding, hemorrhage, bleed, hemorrhagic]
  - [tumor, neoplasm, neoplasia, cancer, malignancy]
  - [cancer, carcinoma]
  - [disease, disorder]
  - [hereditary, inherited, familial]
  - [deficiency, deficient, deficit]
  - [failure, insufficiency]
  - [inflammation, inflamed, inflammatory]
  - [stone, calculus]
  - [fused, fusion, synostosis]
  - [webbed, webbing, syndactyly]
  - [curved, bowed, bowing, bent, curvature]
  - [tapered, tapering]
  - [overlapping, overriding, overlap]
  - [extra, supernumerary, accessory, additional]
  - [cleft, clefting, bifid, split]
  - [pit, dimple]
  - [spot, macule, patch]
  - [blotch, patch]
  - [abnormality, manifestation, involvement]
  - [red, redness, erythema, erythematous]
  - [stiff, stiffness, rigid, rigidity]
  - [dislocated, dislocation, luxation]
  - [lax, laxity, loose, hypermobile, hypermobility, hyperextensible]
  - [positive, positivity]
  - [upturned, anteverted, uplifted]
  - [circulating, serum, blood, plasma]
  - [concentration, level]
  - [kidney, renal]
  - [liver, hepatic]
  - [heart, cardiac]
  - [lung, pulmonary]
  - [brain, cerebral]
  - [cerebellum, cerebellar]
  - [stomach, gastric]
  - [bowel, intestine, intestinal, gut]
  - [colon, colonic]
  - [abdomen, abdominal, belly, tummy]
  - [chest, thorax, thoracic]
  - [spleen, splenic]
  - [skin, cutaneous, dermal]
  - [eye, ocular, ophthalmic, ophthalmologic, ophthalmological]
  - [hearing, auditory]
  - [anus, anal]
  - [rectum, rectal]
  - [rib, costal]
  - [genitalia, genital]
  - [larynx, laryngeal]
  - [palate, palatal]
  - [lip, labial]
  - [prostate, prostatic]
  - [pons, pontine]
  - [thalamus, thalamic]
  - [cortex, cortical]
  - [aorta, aortic]
  - [pancreas, pancreatic]
  - [pelvis, pelvic]
  - [femur, femoral]
  - [radius, radial]
  - [vision, visual, sight, eyesight]
  - [eyelid, lid, palpebral]
  - [eyebrow, brow]
  - [eyelash, lash]
  - [ear, pinna, auricle, auricular]
  - [ear, otic]
  - [earlobe, lobule, lobe]
  - [helix, helical]
  - [nose, nasal]
  - [nostril, naris]
  - [mouth, oral]
  - [tongue, lingual]
  - [tooth, dental, dentition]
  - [gum, gingiva, gingival]
  - [jaw, mandible, mandibular]
  - [face, facial, facies]
  - [skull, cranial, cranium, calvaria]
  - [neck, cervical, nuchal]
  - [spine, spinal, vertebral, vertebra]
  - [muscle, muscular]
  - [bone, bony, osseous, skeletal]
  - [joint, articular]
  - [limb, extremity]
  - [finger, digit]
  - [toe, digit]
  - [palm, palmar]
  - [sole, plantar]
  - [nail, fingernail, toenail]
  - [testis, testicle, testicular]
  - [penis, penile, phallus]
  - [urine, urinary]
  - [bladder, vesical]
  - [artery, arterial]
  - [vein, venous]
  - [vessel, vascular, vasculature]
  - [infarct, infarction]
  - [polyp, polyposis]
  - [ridge, ridging, ridged]
  - [hood, hooding, hooded]
  - [ventricle, ventricular]
  - [atrium, atrial]
  - [uterus, uterine]
  - [ovary, ovarian]
  - [umbilicus, umbilical, navel]
  - [breathing, respiratory, respiration]
  - [gait, walking, ambulation]
  - [newborn, neonatal]
  - [infancy, infantile]
  - ['1', first, one]
  - ['2', second, two]
  - ['3', third, three]
  - ['4', fourth, four]
  - ['5', fifth, five, pinky]

# Alone, these say too little to be linked in running text.
too_general: [syndrome, disease, disorder, condition, illness, abnormality, anomaly, defect, symptom,
  finding, phenotype, all, onset, deficiency]

# A phrase with a word of one side never matches a name with a word of the other, however alike
# their vectors. "hypo-" stands for every word that begins so. At most 31 pairs.
opposites:
  - [[hypo-], [hyper-]]
  - [[micro-], [macro-, megal-]]
  - [[brady-], [tachy-]]
  - [[valgus, valga, valgum], [varus, vara, varum]]
  - [[increased, elevated, raised, high, excess, excessive, elevation, increase, gain],
     [decreased, reduced, low, diminished, reduction, decrease, loss, poor, deficiency, absent]]
  - [[large, big, enlarged, tall, prominent, long, wide, broad], [small, hypoplastic, hypoplasia, tiny]]
  - [[long, tall, large], [short]]
  - [[wide, broad, large], [narrow]]
  - [[thick, full], [thin]]
  - [[prominent], [flat, depressed]]
  - [[upper], [lower]]
  - [[left], [right]]
  - [[proximal], [distal]]
  - [[anterior, anteriorly], [posterior, posteriorly]]
  - [[acute], [chronic]]
  - [[mild], [moderate, severe, profound]]
  - [[unilateral], [bilateral]]
  - [[finger, hand, thumb, arm, palmar, fingernail], [toe, foot, hallux, leg, plantar, toenail]]
  - [[dominant], [recessive]]
  - [[benign], [malignant]]
  - [[male], [female]]
  - [[normal], [abnormal, abnormality]]
  - [[positive, positivity], [negative]]
  - [[early, premature, precocious], [late, delayed]]
  - [[up, upslanting, upslanted, upward], [down, downslanting, downslanted, downward]]
