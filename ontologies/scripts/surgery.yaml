# Illness scripts: surgery.
# Model-written; no clinician has reviewed this file. Every number is an estimate.
# findings: percent of patients who have each. risk_factors: relative risk.

- name: surgical site infection
  id: KGRAG:surgical-site-infection
  parent: MONDO:0005550
  synonyms: [postoperative wound infection, surgical wound infection]
  icd10cm: T81.49
  sex: both
  ages: [15, 90]
  seen: weekly
  urgency: urgent
  course: [acute]
  requires: [recent surgery]
  findings:
    onset days after surgery: 96
    surgical wound pain: 85
    skin erythema: 88
    warm skin: 72
    local swelling: 72
    purulent drainage: 68
    local tenderness: 88
    induration: 55
    wound separation: 30
    fluctuance: 25
    spreading redness: 40
    foul odor: 25
    fever: 48
    chills: 20
    malaise: 40
    tachycardia: 28
    leukocytosis: 55
    elevated CRP: 80
    Staphylococcus aureus on culture: 40
  risk_factors:
    recent surgery: 200
    diabetes mellitus: 2
    obesity: 2.5
    smoking: 1.8
    immunosuppression: 2

- name: wound dehiscence
  id: KGRAG:wound-dehiscence
  parent: MONDO:0700096
  synonyms: [surgical wound dehiscence]
  icd10cm: T81.31
  sex: both
  ages: [40, 90]
  seen: yearly
  urgency: emergency
  course: [sudden, acute]
  requires: [recent surgery]
  findings:
    onset days after surgery: 98
    wound separation: 98
    serosanguineous wound drainage: 78
    surgical wound pain: 62
    pulling or tearing sensation: 42
    onset after coughing or straining: 45
    abdominal wall bulge: 38
    palpable fascial defect: 45
    evisceration: 15
    abdominal pain: 42
    local swelling: 42
    skin erythema: 35
    purulent drainage: 22
    abdominal distension: 28
    fever: 20
    tachycardia: 30
    nausea: 18
    low albumin: 45
  risk_factors:
    recent abdominal surgery: 200
    obesity: 3
    corticosteroids: 3
    malnutrition: 3
    COPD: 2
    surgical wound infection: 6

- name: anastomotic leak
  id: KGRAG:anastomotic-leak
  parent: MONDO:0700096
  synonyms: [anastomotic dehiscence]
  icd10cm: K91.89
  sex: both
  ages: [35, 88]
  seen: yearly
  urgency: emergency
  course: [acute]
  requires: [recent surgery]
  findings:
    onset days after surgery: 98
    abdominal pain: 85
    fever: 72
    tachycardia: 85
    tachypnea: 52
    abdominal distension: 58
    abdominal tenderness: 82
    guarding: 55
    rebound tenderness: 42
    reduced bowel sounds: 58
    vomiting: 35
    enteric fluid in drain: 35
    hypotension: 28
    confusion: 22
    oliguria: 30
    leukocytosis: 78
    elevated CRP: 97
    free peritoneal fluid: 75
    pneumoperitoneum: 55
  risk_factors:
    recent abdominal surgery: 300
    corticosteroids: 2.5
    smoking: 2
    malnutrition: 2.5

- name: intra-abdominal abscess
  id: KGRAG:intra-abdominal-abscess
  parent: MONDO:0005227
  synonyms: [abdominal abscess, peritoneal abscess]
  icd10cm: K65.1
  sex: both
  ages: [15, 88]
  seen: yearly
  urgency: urgent
  course: [acute, subacute]
  findings:
    fever: 85
    intermittent fever: 52
    chills: 48
    abdominal pain: 85
    abdominal tenderness: 80
    anorexia: 62
    nausea: 45
    vomiting: 25
    malaise: 68
    abdominal distension: 32
    abdominal mass: 18
    diarrhea: 22
    shoulder tip pain: 12
    hiccups: 8
    onset days after surgery: 55
    tachycardia: 58
    leukocytosis: 86
    elevated CRP: 97
    rim-enhancing collection on CT: 95
  risk_factors:
    recent abdominal surgery: 25
    recent diverticulitis or appendicitis: 20
    Crohn disease: 8
    diabetes mellitus: 2

- name: postoperative atelectasis
  id: KGRAG:postoperative-atelectasis
  parent: MONDO:0005275
  icd10cm: J98.11
  sex: both
  ages: [35, 90]
  seen: weekly
  urgency: routine
  course: [acute]
  requires: [recent surgery]
  findings:
    onset days after surgery: 98
    dyspnea: 52
    tachypnea: 55
    hypoxemia: 72
    shallow breathing: 62
    cough: 35
    low-grade fever: 35
    tachycardia: 35
    decreased breath sounds: 75
    lung crackles: 52
    bibasilar crackles: 52
    dullness to percussion: 32
    reduced chest expansion: 38
    bronchial breath sounds: 12
    surgical wound pain: 65
    atelectasis: 97
    reduced lung volumes: 58
    elevated right hemidiaphragm: 20
    low PaO2: 62
  risk_factors:
    recent abdominal surgery: 60
    recent thoracic surgery: 60
    general anesthesia: 40
    obesity: 2.5
    smoking: 2
    opioid use: 2

- name: dumping syndrome
  id: MONDO:0001979
  synonyms: [rapid gastric emptying]
  icd10cm: K91.1
  sex: both
  ages: [25, 75]
  seen: yearly
  urgency: routine
  course: [episodic]
  findings:
    worse after meals: 97
    onset soon after eating: 82
    abdominal pain: 72
    abdominal cramps: 72
    diarrhea: 68
    nausea: 62
    bloating: 60
    borborygmi: 48
    early satiety: 52
    palpitations: 62
    flushing: 48
    diaphoresis: 60
    lightheadedness: 65
    fatigue: 62
    tremor: 28
    syncope: 8
    weight loss: 42
    tachycardia: 52
    hypoglycemia: 28
  risk_factors:
    gastrectomy or bariatric surgery: 200
    esophageal surgery: 50
    previous gastric surgery: 100

- name: post-dural puncture headache
  id: KGRAG:post-dural-puncture-headache
  parent: MONDO:0021146
  synonyms: [spinal headache, post-lumbar puncture headache]
  icd10cm: G97.1
  sex: mostly female
  ages: [18, 55]
  seen: yearly
  urgency: urgent
  course: [acute]
  requires: [recent spinal procedure]
  findings:
    headache: 100
    headache worse upright: 96
    relieved by lying down: 94
    bilateral headache: 85
    occipital headache: 58
    frontal headache: 55
    dull headache: 55
    throbbing headache: 42
    severe headache: 52
    neck stiffness: 42
    neck pain: 45
    nausea: 52
    vomiting: 20
    photophobia: 32
    tinnitus: 18
    dizziness: 30
    diplopia: 4
    low back pain: 30
  risk_factors:
    recent spinal procedure: 500
    recent childbirth: 10
    low body weight: 1.7

- name: prosthetic joint infection
  id: MONDO:0800179
  parent: MONDO:0004471
  synonyms: [periprosthetic joint infection]
  icd10cm: T84.50
  sex: both
  ages: [55, 90]
  seen: yearly
  urgency: urgent
  course: [acute, subacute, chronic]
  requires: [prosthetic joint]
  findings:
    joint pain: 92
    single joint affected: 96
    knee pain: 52
    hip pain: 42
    joint swelling: 62
    warm joint: 52
    joint redness: 40
    joint effusion: 58
    reduced range of motion: 68
    pain on weight bearing: 75
    pain at rest: 52
    draining sinus: 22
    purulent drainage: 28
    fever: 32
    elevated CRP: 90
    elevated ESR: 85
    high synovial white count: 88
    positive synovial culture: 78
  risk_factors:
    prosthetic joint: 500
    recent orthopedic surgery: 15
    rheumatoid arthritis: 2.5
    diabetes mellitus: 2
    obesity: 2

- name: central line-associated bloodstream infection
  id: KGRAG:central-line-associated-bloodstream-infection
  parent: MONDO:0005550
  synonyms: [catheter-related bloodstream infection, central line infection, line sepsis]
  icd10cm: T80.211
  sex: both
  ages: [0, 88]
  seen: monthly
  urgency: emergency
  course: [acute]
  requires: [central venous catheter]
  findings:
    fever: 92
    chills: 68
    malaise: 62
    catheter site redness: 32
    local tenderness: 25
    purulent drainage: 14
    tachycardia: 72
    tachypnea: 38
    hypotension: 25
    confusion: 18
    nausea: 22
    sweating: 30
    fever without a source: 62
    leukocytosis: 65
    elevated CRP: 90
    elevated procalcitonin: 72
    elevated lactate: 32
    positive blood cultures: 96
  risk_factors:
    central venous catheter: 300
    hemodialysis: 15
    recent chemotherapy: 5
    starting tube or parenteral feeding: 6

- name: acute transplant rejection
  id: MONDO:1010187
  synonyms: [acute allograft rejection]
  icd10cm: T86.91
  sex: both
  ages: [10, 75]
  seen: rarely
  urgency: emergency
  course: [acute, subacute]
  requires: [organ transplant]
  findings:
    elevated creatinine: 62
    oliguria: 28
    graft tenderness: 25
    fever: 30
    malaise: 52
    fatigue: 55
    weight gain: 25
    peripheral edema: 30
    elevated blood pressure: 42
    proteinuria: 35
    elevated transaminases: 22
    jaundice: 10
    dyspnea: 18
    anorexia: 28
    nausea: 20
    elevated urea: 55
    elevated CRP: 42
    interstitial infiltrate on biopsy: 88
  risk_factors:
    organ transplant: 1000
    previous transfusions: 2
    recent infection: 2
