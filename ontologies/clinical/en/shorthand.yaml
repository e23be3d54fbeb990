# Clinicians' shorthand, which is written out before a note is matched. Model-labelled.
# A key with a capital must be written just so. One in lower case may be written in any case.
# A text's own definition of an abbreviation comes first.

# These always mean the same.
# A list gives the meaning of each part.
plain:
  '+': ' and '
  '+ve': ' positive'
  # The body
  ruq: right upper quadrant
  luq: left upper quadrant
  rlq: right lower quadrant
  llq: left lower quadrant
  rif: right lower quadrant
  LIF: left lower quadrant
  rue: right arm
  lue: left arm
  rle: right leg
  lle: left leg
  BLE: both legs
  BUE: both arms
  rll: right lower lobe
  lll: left lower lobe
  rul: right upper lobe
  lul: left upper lobe
  rml: right middle lobe
  abd: abdominal
  abdo: abdominal
  jt: joint
  jts: joints
  mtpj: metatarsophalangeal joint
  b/l: bilateral
  bilat: bilateral
  TMs: tympanic membranes
  LNs: lymph nodes
  dtr: tendon reflex
  dtrs: tendon reflexes
  # Symptoms and signs
  sob: shortness of breath
  soboe: exertional dyspnea
  sobar: dyspnea at rest
  DOE: exertional dyspnea
  dib: difficulty breathing
  d+v: diarrhea, vomiting
  d&v: diarrhea, vomiting
  d/v: diarrhea, vomiting
  v+d: vomiting, diarrhea
  v/d: vomiting, diarrhea
  n+v: nausea, vomiting
  n&v: nausea, vomiting
  n/v: nausea, vomiting
  n/v/d: nausea, vomiting, diarrhea
  n/v/d/c: nausea, vomiting, diarrhea, constipation
  f/c: fever, chills
  f/c/s: fever, chills, sweats
  f/c/n/v: fever, chills, nausea, vomiting
  f/c/ns: fever, chills, night sweats
  c/c/e: clubbing, cyanosis, edema
  m/r/g: murmur, rub, gallop
  w/r/r: wheezes, rales, rhonchi
  h/a: headache
  palps: palpitations
  ttp: tenderness
  cvat: costovertebral angle tenderness
  brbpr: bright red blood per rectum
  pvb: vaginal bleeding
  pmb: postmenopausal bleeding
  IMB: intermenstrual bleeding
  luts: lower urinary tract symptoms
  puing: passing urine
  PU: passing urine
  BNO: constipation
  tatt: fatigue
  loc: loss of consciousness
  LOA: loss of appetite
  AMS: altered mental status
  jvd: jugular venous distension
  creps: crackles
  crepitations: crackles
  sz: seizure
  wt: weight
  irreg: irregular
  lbp: low back pain
  # Diseases
  htn: hypertension
  hld: hyperlipidemia
  t1dm: type 1 diabetes mellitus
  t2dm: type 2 diabetes mellitus
  niddm: type 2 diabetes mellitus
  dka: diabetic ketoacidosis
  copd: chronic obstructive pulmonary disease
  chf: congestive heart failure
  ccf: congestive heart failure
  CAD: coronary artery disease
  ihd: coronary artery disease
  afib: atrial fibrillation
  svt: supraventricular tachycardia
  TIA: transient ischemic attack
  dvt: deep venous thrombosis
  PVD: peripheral arterial disease
  AAA: abdominal aortic aneurysm
  ckd: chronic kidney disease
  aki: acute kidney injury
  uti: urinary tract infection
  URI: upper respiratory tract infection
  urti: upper respiratory tract infection
  lrti: lower respiratory tract infection
  gerd: gastroesophageal reflux disease
  gord: gastroesophageal reflux disease
  pud: peptic ulcer disease
  ibs: irritable bowel syndrome
  ibd: inflammatory bowel disease
  sle: systemic lupus erythematosus
  djd: osteoarthritis
  pcos: polycystic ovary syndrome
  PID: pelvic inflammatory disease
  STI: sexually transmitted infection
  STD: sexually transmitted infection
  TB: tuberculosis
  ALS: amyotrophic lateral sclerosis
  CLL: chronic lymphocytic leukemia
  CML: chronic myeloid leukemia
  AML: acute myeloid leukemia
  adhd: attention deficit hyperactivity disorder
  OCD: obsessive-compulsive disorder
  MDD: major depressive disorder
  ptsd: post-traumatic stress disorder
  SAH: subarachnoid hemorrhage
  # Events and habits
  etoh: alcohol
  ivdu: injection drug use
  ivda: injection drug use
  MVA: road traffic accident
  MVC: road traffic accident
  foosh: fall on outstretched hand

# These take the first sense that fits, and are left alone if none does. A sense fits if the text
# just `before`, just `after` and within 80 characters (`near`) matches its patterns, in any case.
# A sense that `means` nothing is an everyday one.
senses:
  CP:
    - {near: 'spastic|diplegi|wheelchair|developmental|quadripleg|baclofen|seizure|epilep', means: cerebral palsy}
    - {after: '\s*angle', means: ''}
    - {means: chest pain}
  BS: [{near: 'abd|guard|tender|disten', after: '\s(?:quiet|absent|reduced|tinkl|hyp[eo])', means: bowel sounds},
    {near: 'abd|guard|tender|disten', before: '(?:quiet|absent|reduced|tinkling|active|\bno)\s', means: bowel sounds}]
  AE: [{near: 'chest|lung|\bbases?\b|\bresp(?:ir|\b)|wheez|crep|crackl|trachea|resonan', means: air entry}]
  WB: [{before: '(?:\bto|n.t|cannot|\bnot)\s', means: bear weight}]
  ext: [{after: '\srotated', means: externally}, {after: '\srotation', means: external}, {means: ext}]
  cp: [{means: chest pain}]
  RA:
    - {before: '(?:\d|%|\bon|\bin|sats?)[\s(,]*', means: ''}
    - {near: 'joint|arthri|methotrexate|\bmtx|h/o|hx|history|pmh|known|lupus|\bsle\b|\bhtn\b|\b(?:has|with) RA\b', means: rheumatoid arthritis}
  CVA:
    - {near: 'tender|angle|flank|\bttp\b|CVA pain', means: costovertebral angle}
    - {means: stroke}
  PE:
    - {after: '\s*(?::|-\s|tubes?|class|show|reveal|(?:is|was) (?:normal|unremark|notable|signif))', means: ''}
    - {near: 'dvt|clot|embol|anticoag|warfarin|coumadin|dimer|ctpa|h/o|hx|history of|pmh|r/o|rule out|previous|prior', means: pulmonary embolism}
  MS:
    - {after: '\s*(?:[:.]\s*(?-i:[A-Z])|:|contin)', means: ''}
    - {near: 'mitral|valv|murmur|rheumatic', means: mitral stenosis}
    - {near: 'relaps|demyelin|optic|neurolog|h/o|hx|history|pmh|known|diagnos|\b(?:has|with) MS\b', means: multiple sclerosis}
  AF:
    - {near: 'fontanel|soft|flat|closed|\bopen\b|\bcm\b|amniotic|suture|(?:small|large|wide|open|bulging|sunken) AF', means: anterior fontanelle}
    - {after: '[\s,]*vss', means: afebrile}
    - {means: atrial fibrillation}
  AS: [{near: 'murmur|valv|(?-i:(?:evere|oderate|ild|ritical) AS)', means: aortic stenosis}]
  MR:
    - {near: 'murmur|valv|echo|\bef\b|(?-i:\bTR\b)', means: mitral regurgitation}
  MI:
    - {after: '\s*\d{5}', means: ''}
    - {means: myocardial infarction}
  HF: [{near: 'h/o|hx|history|pmh|known|\bef\b|edema|htn|cardi|\bwith HF', means: heart failure}]
  DM:
    - {near: 'myotonic|dermatomyos|robitussin|mucinex', means: ''}
    - {means: diabetes mellitus}
  dm: [{before: '(?:[12i]|type|h/o|of|,)\s*', means: diabetes mellitus}]
  ASD:
    - {near: 'echo|murmur|foramen|\bpfo\b|\bvsd\b|septal|secundum|cardiac|heart', means: atrial septal defect}
    - {means: ASD}
  OA: [{means: osteoarthritis}]
  UC: [{near: 'colitis|crohn|bowel|flare|mesala|h/o|hx|history|pmh|known', means: ulcerative colitis}]
  CF: [{near: 'lung|pulmon|pancrea|sweat|cftr|h/o|hx|history|pmh|known', means: cystic fibrosis}]
  ED: [{near: 'erect|viagra|sildenafil|cialis|libido|impoten', means: erectile dysfunction}]
  PAD: [{near: 'claudic|vascular|h/o|hx|history|pmh|known|htn', means: peripheral arterial disease}]
  RTA:
    - {near: 'acidosis|renal|tubul|distal|bicarb', means: renal tubular acidosis}
    - {means: road traffic accident}
  TTP:
    - {near: 'platelet|schisto|adamts|plasma|purpura|\bhus\b|thrombo', means: thrombotic thrombocytopenic purpura}
    - {means: tenderness}
  HA: [{means: headache}]
  HAs: [{means: headaches}]
  PND:
    - {near: 'nasal|sinus|rhin|throat', means: postnasal drip}
    - {means: paroxysmal nocturnal dyspnea}
  LAD: [{near: 'neck|cervical|axilla|inguinal|supple|thyro|heent|\bno LAD', means: lymphadenopathy}]
  SI: [{after: '\s*(?:joint|units?)', means: sacroiliac}, {near: 'suicid|depress|mood|psych|(?-i:\bHI\b)|denies', means: suicidal ideation}]
  ST: [{after: '[\s-]*(?:seg|elev|depr|chang|wave|T\b|interval)', means: ST}]
  TM: [{near: 'ear|bulg|red|eryth|dull|retract|perfor|canal|\bTM (?:is|was)', means: tympanic membrane}]
  LE: [{near: 'edema|swell|weak|pain|numb|strength', means: leg}]
  UE: [{near: 'edema|swell|weak|pain|numb|strength', means: arm}]
  ROM: [{near: 'gestat|labou?r|amniot|pregnan', means: rupture of membranes}, {means: range of motion}]
  pv: [{after: '\s*(?:bleed|disch|d/c|spot|loss)', means: vaginal}]
  pr: [{after: '\s*(?:bleed|blood)', means: rectal}, {after: '[\s-]*(?:int|seg|depr|prol)', means: PR}]
  ca:
    - {before: '\b(?:lung|breast|colon|bowel|prostate|ovarian|pancreatic|skin|bladder|gastric|cervical|renal)\s', means: cancer}
  L: [{before: '(?:^|[a-z,.:;]\s)', after: '\s(?:side|arm|leg|knee|hip|ankle|foot|hand|wrist|elbow|shoulder|ear|eye|flank|calf|chest|facial)', means: left}]
  R: [{before: '(?:^|[a-z,.:;]\s)', after: '\s(?:side|arm|leg|knee|hip|ankle|foot|hand|wrist|elbow|shoulder|ear|eye|flank|calf|chest|facial)', means: right}]
  # Everyday words that some ontology has as the name of something else.
  cold:
    - {before: '\b(?:a|bad|head|recent|coughs?,?|coughs? (?:and|or))\s', after: '\s*(?:$|[.,;:\n]|(?:for|last|and|or|with|that|since|\d+|a|one|two|recently)\b)', means: common cold}
    - {means: cold}
  dribbling:
    - {near: 'mouth|saliva|throat|swallow|stridor|teeth|droop', means: dribbling}
    - {near: '\b(?:urin|void|stream|nocturia|hesitan|prostat)', means: terminal dribbling}
    - {means: dribbling}
  runs: [{before: '\bthe\s', means: runs}, {after: '\s(?:\d|x|daily|regularly|marathon|every|most|once|twice)', means: running}, {means: runs}]
  dullness:
    - {after: '\s(?:to|on)\spercuss', means: dullness}
    - {before: 'shifting\s', means: dullness}
    - {near: 'percuss|\bbase|basal|lung|chest|breath|lobe', means: dullness to percussion}
  sick:
    - {before: '\b(?:feel|feels|feeling|felt)\s', after: '(?! with| for| since)', means: nauseated}
    - {before: '\b(?:being|been)\s', after: '\s(?:twice|once|x\s?\d|\w+ times)', means: vomiting}
    - {means: sick}
  frequency:
    - {before: '(?:urinary|urine|stool|bowel|high|low|in|the|of|increasing)\s', means: frequency}
    - {near: 'dysuria|urgency|nocturia|hesitancy|hematuria', means: urinary frequency}
    - {means: frequency}
  urgency:
    - {before: '(?:urinary|fecal|faecal|bowel|hypertensive)\s', means: urgency}
    - {near: 'dysuria|frequency|nocturia|hesitancy|hematuria', means: urinary urgency}
    - {means: urgency}
  rebound:
    - {after: '\s*(?:tender|head|congest|pain)', means: rebound}
    - {near: 'abd|guard|tender|rigid|quadrant|[rl][ul]q', means: rebound tenderness}
    - {means: rebound}
  oncology: []
  psycho: []

# Alone, these name a sign, and not the disease that has the same name.
signs: [Romberg, Murphy, Homans, Homan, Kernig, Brudzinski, Rovsing, Tinel, Phalen, Lachman, McMurray, Spurling,
  Chvostek, Trousseau, Nikolsky, Lhermitte]

# Never the disease, finding or gene that has the same letters.
other: [ABC, ABG, AC, ADL, AM, AP, BID, BM, BMP, BO, CC, CMP, CN, CO, CTA, CV, CVS, DC, DH, DOB, EMS, ENT, EOM, ER,
  FROM, GCS, GP, GU, HEENT, HI, HPI, HS, ICE, ID, IM, LMP, MD, MMR, NAD, NC, ND, NP, NS, NT, OD, OS, OT, OTC, OU,
  PA, PC, PCP, PM, PMH, PMI, PO, PRN, PT, RN, ROS, RRR, SH, SOAP, SR, TID, UA, UTD, VA, VS, VSS, WNL, XL, XR]
