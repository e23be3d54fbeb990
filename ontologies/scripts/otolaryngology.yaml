# Illness scripts: otolaryngology.
# Model-written; no clinician has reviewed this file. Every number is an estimate.
# findings: percent of patients who have each. risk_factors: relative risk.

- name: epiglottitis
  id: MONDO:0005753
  synonyms: [acute epiglottitis, supraglottitis]
  icd10cm: J05.10
  sex: both
  ages: [2, 70]
  seen: rarely
  urgency: emergency
  course: [acute, sudden]
  findings:
    sore throat: 92
    severe throat pain: 78
    odynophagia: 88
    dysphagia: 80
    drooling: 50
    muffled voice: 62
    hoarseness: 28
    fever: 70
    high fever: 42
    rapid progression: 68
    dyspnea: 45
    stridor: 35
    tripod position: 28
    toxic appearance: 42
    anxiety: 35
    anterior neck tenderness: 55
    cervical lymphadenopathy: 32
    tachycardia: 60
    leukocytosis: 80
    thumb sign on radiograph: 75
    swollen red epiglottis: 98
    pain disproportionate to pharyngeal findings: 60
    tachypnea: 38
  risk_factors:
    no Hib vaccination: 10
    diabetes mellitus: 2
    immunosuppression: 2.5
    smoking: 1.6

- name: viral pharyngitis
  id: KGRAG:viral-pharyngitis
  parent: MONDO:0020600
  synonyms: [viral sore throat]
  icd10cm: J02.9
  sex: both
  ages: [2, 60]
  seen: daily
  urgency: routine
  course: [acute]
  findings:
    sore throat: 99
    odynophagia: 72
    pharyngeal erythema: 88
    scratchy throat: 55
    cough: 58
    rhinorrhea: 52
    nasal congestion: 48
    hoarseness: 30
    fever: 42
    low-grade fever: 38
    malaise: 55
    headache: 38
    myalgia: 28
    tonsillar swelling: 38
    tonsillar exudate: 14
    cervical lymphadenopathy: 35
    pharyngeal cobblestoning: 25
    conjunctivitis: 12
    sneezing: 30
    ear pain: 14
    reduced appetite: 30
    oral ulcers: 7
  risk_factors:
    sick contacts: 4
    school or daycare attendance: 2
    winter season: 1.8
    smoking: 1.4

- name: streptococcal sore throat
  id: MONDO:0021783
  parent: MONDO:0020600
  synonyms: [streptococcal pharyngitis, strep throat, group A streptococcal tonsillitis]
  icd10cm: J02.0
  sex: both
  ages: [3, 40]
  seen: daily
  urgency: routine
  course: [acute]
  findings:
    sore throat: 98
    abrupt onset sore throat: 68
    odynophagia: 86
    fever: 78
    pharyngeal erythema: 94
    tonsillar swelling: 78
    tonsillar exudate: 58
    cervical lymphadenopathy: 75
    tender anterior cervical nodes: 68
    palatal petechiae: 20
    swollen red uvula: 25
    headache: 48
    chills: 38
    malaise: 60
    abdominal pain: 22
    nausea: 24
    vomiting: 16
    halitosis: 28
    reduced appetite: 48
    scarlatiniform rash: 8
    leukocytosis: 58
    positive rapid strep test: 86
    positive throat culture: 94
    cough: 15
  risk_factors:
    contact with strep throat: 6
    winter or early spring: 1.7
    recurrent tonsillitis: 2.5
    crowded housing: 1.8

- name: peritonsillar abscess
  id: MONDO:0005906
  parent: MONDO:0005227
  synonyms: [quinsy]
  icd10cm: J36
  sex: both
  ages: [13, 45]
  seen: monthly
  urgency: emergency
  course: [acute]
  findings:
    sore throat: 99
    severe unilateral throat pain: 90
    odynophagia: 95
    dysphagia: 75
    fever: 68
    trismus: 66
    muffled voice: 70
    drooling: 42
    uvular deviation: 72
    unilateral peritonsillar swelling: 95
    soft palate bulge: 80
    medially displaced tonsil: 75
    tonsillar exudate: 45
    ipsilateral ear pain: 52
    tender cervical lymphadenopathy: 78
    halitosis: 48
    neck pain: 38
    malaise: 70
    dehydration: 32
    worsening despite antibiotics: 32
    leukocytosis: 80
    elevated CRP: 92
    peritonsillar collection on imaging: 92
  risk_factors:
    recent tonsillitis: 8
    smoking: 2.3
    previous peritonsillar abscess: 8
    recurrent tonsillitis: 3
    periodontal disease: 2

- name: retropharyngeal abscess
  id: KGRAG:retropharyngeal-abscess
  parent: MONDO:0005227
  icd10cm: J39.0
  sex: both
  ages: [0.5, 8]
  seen: rarely
  urgency: emergency
  course: [acute]
  findings:
    fever: 88
    sore throat: 68
    neck pain: 75
    neck stiffness: 65
    limited neck extension: 58
    torticollis: 38
    odynophagia: 68
    dysphagia: 62
    drooling: 38
    muffled voice: 35
    neck swelling: 52
    cervical lymphadenopathy: 72
    posterior pharyngeal wall bulge: 38
    trismus: 20
    refusal to eat: 65
    irritability: 48
    toxic appearance: 42
    stridor: 10
    dyspnea: 14
    leukocytosis: 88
    elevated CRP: 94
    widened prevertebral soft tissue: 80
    rim-enhancing collection on CT: 88
  risk_factors:
    recent upper respiratory infection: 5
    pharyngeal trauma: 8
    swallowed fish bone: 8
    dental infection: 3
    diabetes mellitus: 2.5
    recent endoscopy or intubation: 3

- name: acute laryngitis
  id: MONDO:0004777
  synonyms: [laryngitis]
  icd10cm: J04.0
  sex: both
  ages: [15, 70]
  seen: weekly
  urgency: routine
  course: [acute]
  findings:
    hoarseness: 99
    voice loss: 52
    weak voice: 62
    vocal fatigue: 55
    worse with voice use: 65
    sore throat: 58
    dry throat: 52
    throat tickle: 48
    cough: 62
    dry cough: 62
    frequent throat clearing: 52
    pain on speaking: 30
    preceding cold symptoms: 72
    rhinorrhea: 45
    nasal congestion: 40
    low-grade fever: 18
    malaise: 32
    globus sensation: 22
    improves with voice rest: 65
    erythematous vocal cords: 88
    vocal cord edema: 82
  risk_factors:
    recent upper respiratory infection: 8
    voice overuse: 5
    smoking: 2
    gastroesophageal reflux: 2
    teacher or singer: 3
    inhaled corticosteroid: 2

- name: acute sinusitis
  id: KGRAG:acute-sinusitis
  parent: MONDO:0005961
  synonyms: [acute rhinosinusitis, sinus infection]
  icd10cm: J01.90
  sex: both
  ages: [5, 75]
  seen: daily
  urgency: routine
  course: [acute, subacute]
  findings:
    nasal congestion: 90
    nasal discharge: 88
    purulent nasal discharge: 76
    facial pain: 76
    facial pressure: 80
    cheek pain: 58
    unilateral facial pain: 42
    headache: 65
    frontal headache: 50
    worse bending forward: 60
    maxillary toothache: 30
    sinus tenderness: 62
    postnasal drip: 66
    reduced sense of smell: 52
    cough: 58
    fever: 32
    fatigue: 55
    halitosis: 22
    ear fullness: 28
    preceding cold symptoms: 82
    symptoms beyond ten days: 55
    worsening after initial improvement: 40
    swollen nasal turbinates: 68
    sinus opacification on CT: 82
    sinus air-fluid level: 42
  risk_factors:
    recent upper respiratory infection: 8
    allergic rhinitis: 2.5
    smoking: 1.6
    deviated septum: 1.8
    nasal polyps: 3
    dental infection: 2.5
    asthma: 1.7

- name: chronic rhinosinusitis
  id: MONDO:0006031
  parent: MONDO:0005961
  synonyms: [chronic sinusitis]
  icd10cm: J32.9
  sex: both
  ages: [20, 70]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    nasal obstruction: 92
    bilateral nasal congestion: 80
    nasal discharge: 78
    mucopurulent discharge: 58
    postnasal drip: 76
    facial pressure: 66
    hyposmia: 68
    reduced taste: 42
    headache: 52
    symptoms over twelve weeks: 98
    fatigue: 55
    chronic cough: 36
    throat clearing: 40
    halitosis: 26
    ear fullness: 32
    mouth breathing: 42
    snoring: 38
    poor sleep: 52
    nasal polyps: 35
    middle meatal edema: 62
    recurrent sinus infections: 55
    sinus mucosal thickening on CT: 94
    eosinophilia: 22
  risk_factors:
    asthma: 3.5
    allergic rhinitis: 3
    aspirin sensitivity: 7
    smoking: 1.8
    cystic fibrosis: 15
    antibody deficiency: 4
    deviated septum: 1.5

- name: epistaxis
  id: KGRAG:epistaxis
  parent: MONDO:0024623
  synonyms: [nosebleed]
  icd10cm: R04.0
  sex: both
  ages: [3, 90]
  seen: weekly
  urgency: urgent
  course: [sudden, episodic]
  findings:
    nosebleed: 100
    unilateral nasal bleeding: 82
    bright red blood: 88
    spontaneous onset: 70
    recurrent nosebleeds: 55
    stops with pressure: 70
    anterior septal bleeding point: 72
    prominent septal vessels: 48
    blood clots in nostril: 62
    nasal crusting: 42
    dry nasal mucosa: 48
    blood in posterior pharynx: 32
    spitting blood: 22
    taste of blood: 35
    nausea: 12
    lightheadedness: 10
    elevated blood pressure: 35
    tachycardia: 12
    anemia: 10
    elevated INR: 12
  risk_factors:
    nose picking: 4
    anticoagulant use: 5
    antiplatelet use: 2.5
    dry winter air: 2
    nasal trauma: 6
    intranasal steroid: 2.3
    hypertension: 1.5
    bleeding disorder: 6

- name: nasal foreign body
  id: KGRAG:nasal-foreign-body
  parent: MONDO:0024623
  synonyms: [foreign body in nose]
  icd10cm: T17.1
  sex: both
  ages: [1, 6]
  seen: monthly
  urgency: urgent
  course: [sudden, acute, subacute]
  findings:
    visible object in nostril: 85
    witnessed insertion: 62
    unilateral nasal symptoms: 95
    unilateral nasal obstruction: 55
    nasal discharge: 45
    unilateral purulent nasal discharge: 30
    foul nasal odor: 26
    blood-stained nasal discharge: 20
    epistaxis: 14
    nasal pain: 22
    sneezing: 18
    nose rubbing: 30
    mouth breathing: 14
    halitosis: 14
    nasal mucosal swelling: 40
    nostril excoriation: 12
    nasal whistling: 6
    radiopaque object on radiograph: 12
  risk_factors:
    playing with small objects: 10
    previous foreign body insertion: 5
    developmental delay: 3
    attention deficit hyperactivity disorder: 2

- name: acute otitis media
  id: MONDO:0024330
  parent: MONDO:0005441
  synonyms: [middle ear infection, AOM]
  icd10cm: H66.90
  sex: both
  ages: [0.3, 15]
  seen: daily
  urgency: routine
  course: [acute]
  findings:
    ear pain: 82
    unilateral ear pain: 60
    ear tugging: 42
    fever: 58
    irritability: 62
    excessive crying: 48
    disturbed sleep: 55
    poor feeding: 42
    preceding cold symptoms: 82
    rhinorrhea: 72
    nasal congestion: 60
    cough: 58
    hearing loss: 38
    ear fullness: 35
    bulging tympanic membrane: 85
    erythematous tympanic membrane: 82
    opaque tympanic membrane: 80
    reduced tympanic membrane mobility: 90
    middle ear effusion: 94
    loss of light reflex: 68
    otorrhea: 12
    vomiting: 14
    headache: 14
  risk_factors:
    recent upper respiratory infection: 7
    daycare attendance: 2.5
    passive smoking: 1.7
    previous otitis media: 3
    bottle feeding: 1.5
    pacifier use: 1.3
    cleft palate: 5
    Down syndrome: 3

- name: otitis media with effusion
  id: MONDO:0005892
  parent: MONDO:0005441
  synonyms: [glue ear, serous otitis media, secretory otitis media]
  icd10cm: H65.90
  sex: both
  ages: [1, 15]
  seen: weekly
  urgency: routine
  course: [subacute, chronic]
  findings:
    hearing loss: 80
    ear fullness: 65
    ear popping: 42
    mild ear discomfort: 28
    bilateral ear involvement: 55
    turning up television volume: 38
    inattention: 28
    speech delay: 20
    poor balance: 14
    tinnitus: 16
    autophony: 15
    nasal congestion: 48
    mouth breathing: 28
    snoring: 28
    middle ear effusion: 95
    dull tympanic membrane: 80
    retracted tympanic membrane: 58
    amber tympanic membrane: 42
    bubbles behind tympanic membrane: 32
    reduced tympanic membrane mobility: 90
    flat tympanogram: 85
    conductive hearing loss: 80
  risk_factors:
    recent acute otitis media: 8
    recent upper respiratory infection: 4
    adenoid hypertrophy: 4
    allergic rhinitis: 2
    passive smoking: 1.6
    cleft palate: 10
    Down syndrome: 6
    recent air travel: 2

- name: otitis externa
  id: MONDO:0004795
  synonyms: [swimmer's ear, acute otitis externa, ear canal infection]
  icd10cm: H60.90
  sex: both
  ages: [5, 70]
  seen: weekly
  urgency: routine
  course: [acute]
  findings:
    ear pain: 90
    unilateral ear pain: 80
    itchy ear: 62
    otorrhea: 62
    tragal tenderness: 84
    pain on pulling pinna: 82
    ear canal swelling: 84
    ear canal erythema: 88
    debris in ear canal: 72
    ear fullness: 55
    hearing loss: 38
    pain on chewing: 30
    foul-smelling discharge: 24
    narrowed ear canal: 52
    obscured tympanic membrane: 40
    periauricular lymphadenopathy: 20
    pinna redness: 14
    low-grade fever: 9
    Pseudomonas on ear swab: 40
  risk_factors:
    recent swimming: 6
    cotton swab use: 3
    hearing aid or earbud use: 2.5
    eczema: 2.5
    hot humid weather: 2
    previous otitis externa: 4
    diabetes mellitus: 1.6

- name: malignant otitis externa
  id: MONDO:0001050
  parent: MONDO:0004795
  synonyms: [necrotizing otitis externa]
  icd10cm: H60.20
  sex: mostly male
  ages: [60, 95]
  seen: rarely
  urgency: emergency
  course: [subacute]
  findings:
    ear pain: 97
    severe deep ear pain: 88
    pain worse at night: 70
    pain out of proportion: 72
    purulent otorrhea: 82
    unilateral involvement: 95
    ear canal granulation tissue: 76
    ear canal swelling: 80
    exposed bone in canal: 20
    persists despite ear drops: 88
    headache: 48
    temporal headache: 48
    jaw pain: 32
    trismus: 12
    hearing loss: 52
    facial weakness: 24
    dysphagia: 8
    hoarseness: 6
    fever: 16
    elevated ESR: 90
    elevated CRP: 78
    hyperglycemia: 65
    Pseudomonas on ear swab: 70
    temporal bone erosion on CT: 76
  risk_factors:
    diabetes mellitus: 20
    immunosuppression: 6
    recent ear irrigation: 4
    chemotherapy: 4
    HIV infection: 4

- name: mastoiditis
  id: MONDO:0000748
  synonyms: [acute mastoiditis]
  icd10cm: H70.90
  sex: both
  ages: [0, 14]
  seen: yearly
  urgency: emergency
  course: [acute]
  findings:
    ear pain: 85
    pain behind ear: 82
    mastoid tenderness: 88
    postauricular swelling: 80
    postauricular erythema: 80
    protruding auricle: 74
    loss of postauricular crease: 55
    postauricular fluctuance: 28
    fever: 76
    otorrhea: 38
    bulging tympanic membrane: 65
    erythematous tympanic membrane: 72
    sagging posterior canal wall: 32
    hearing loss: 42
    irritability: 58
    lethargy: 42
    headache: 32
    poor feeding: 42
    worsening despite antibiotics: 38
    leukocytosis: 72
    elevated CRP: 88
    mastoid opacification on CT: 97
    mastoid septal erosion: 55
  risk_factors:
    recent acute otitis media: 20
    recurrent otitis media: 4
    cholesteatoma: 6
    immunosuppression: 3
    cochlear implant: 3

- name: cholesteatoma
  id: MONDO:0006530
  synonyms: [middle ear cholesteatoma]
  icd10cm: H71.90
  sex: both
  ages: [6, 65]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    otorrhea: 80
    foul-smelling ear discharge: 65
    persistent ear discharge: 68
    painless discharge: 55
    hearing loss: 85
    progressive hearing loss: 58
    unilateral ear symptoms: 88
    ear fullness: 38
    mild ear pain: 26
    tinnitus: 26
    vertigo: 10
    facial weakness: 3
    persists despite ear drops: 58
    attic retraction pocket: 65
    white mass behind eardrum: 48
    keratin debris: 70
    attic crust: 42
    tympanic membrane perforation: 42
    aural polyp: 20
    conductive hearing loss: 82
    scutum erosion on CT: 68
    ossicular erosion on CT: 65
  risk_factors:
    recurrent otitis media: 6
    eustachian tube dysfunction: 5
    previous tympanostomy tubes: 4
    cleft palate: 10
    previous eardrum perforation: 4
    previous ear surgery: 4

- name: cerumen impaction
  id: KGRAG:cerumen-impaction
  parent: MONDO:0024623
  synonyms: [impacted earwax, ear wax blockage]
  icd10cm: H61.20
  sex: both
  ages: [5, 95]
  seen: weekly
  urgency: routine
  course: [acute, subacute, chronic]
  findings:
    hearing loss: 82
    ear fullness: 85
    wax occluding ear canal: 100
    obscured tympanic membrane: 92
    unilateral ear symptoms: 62
    bilateral ear symptoms: 35
    mild ear pain: 28
    itchy ear: 30
    tinnitus: 28
    dizziness: 9
    reflex cough: 4
    worse after showering: 35
    gradual onset: 58
    hearing aid whistling: 10
    conductive hearing loss: 62
    Weber lateralizes to affected ear: 45
    hard dark wax: 62
    relief after wax removal: 94
  risk_factors:
    cotton swab use: 3
    hearing aid use: 4
    earplug or earbud use: 2
    previous wax impaction: 6
    narrow ear canals: 3

- name: tympanic membrane perforation
  id: KGRAG:tympanic-membrane-perforation
  parent: MONDO:0003648
  synonyms: [perforated eardrum, ruptured eardrum]
  icd10cm: H72.90
  sex: both
  ages: [3, 65]
  seen: monthly
  urgency: routine
  course: [sudden, acute]
  findings:
    hearing loss: 78
    ear pain: 62
    sudden sharp ear pain: 50
    pain relieved after discharge: 28
    otorrhea: 48
    bloody ear discharge: 35
    popping sensation at onset: 40
    tinnitus: 45
    ear fullness: 48
    air escaping from ear: 15
    vertigo: 10
    unilateral ear symptoms: 94
    visible eardrum perforation: 94
    blood in ear canal: 35
    immobile tympanic membrane: 78
    conductive hearing loss: 72
    Weber lateralizes to affected ear: 58
    high-volume flat tympanogram: 85
  risk_factors:
    cotton swab injury: 12
    slap to ear: 15
    acute otitis media: 8
    scuba diving: 6
    blast exposure: 15
    recent ear irrigation: 5
    recent air travel: 2

- name: benign paroxysmal positional vertigo
  id: MONDO:8000018
  same_as: [OMIM:193007]
  synonyms: [BPPV]
  icd10cm: H81.10
  sex: mostly female
  ages: [40, 90]
  seen: weekly
  urgency: routine
  course: [sudden, episodic]
  findings:
    dizziness: 98
    vertigo: 92
    triggered by head movement: 96
    triggered by rolling in bed: 82
    triggered by looking up: 58
    triggered by bending over: 50
    triggered by lying down: 65
    episodes under one minute: 86
    recurrent brief attacks: 92
    relieved by keeping still: 88
    nausea: 58
    vomiting: 18
    unsteadiness: 48
    worse in morning: 38
    fear of falling: 32
    positive Dix-Hallpike test: 82
    torsional upbeating nystagmus: 72
    nystagmus with latency: 72
    fatigable nystagmus: 65
    resolves with Epley maneuver: 80
  risk_factors:
    previous BPPV: 8
    recent head trauma: 4
    osteoporosis: 2
    migraine: 2
    previous vestibular neuritis: 4
    vitamin D deficiency: 1.6
    prolonged bed rest: 2

- name: vestibular neuronitis
  id: MONDO:0006008
  synonyms: [vestibular neuritis, acute unilateral vestibulopathy]
  icd10cm: H81.20
  sex: both
  ages: [25, 70]
  seen: monthly
  urgency: urgent
  course: [sudden, acute]
  findings:
    dizziness: 99
    vertigo: 97
    continuous vertigo: 88
    vertigo lasting days: 85
    worse with head movement: 92
    nausea: 90
    vomiting: 68
    unsteady gait: 85
    veering to one side: 58
    able to stand unaided: 82
    spontaneous nystagmus: 88
    unidirectional horizontal nystagmus: 85
    nystagmus suppressed by fixation: 70
    positive head impulse test: 82
    positive Romberg test: 48
    oscillopsia: 32
    sweating: 32
    pallor: 28
    preceding viral illness: 42
    reduced caloric response: 92
  risk_factors:
    recent upper respiratory infection: 3.5
    recent viral illness: 3
    herpes simplex infection: 1.5
    recent otitis media: 2

- name: Meniere disease
  id: MONDO:0007972
  same_as: [OMIM:156000]
  icd10cm: H81.09
  sex: both
  ages: [30, 65]
  seen: yearly
  urgency: routine
  course: [episodic]
  findings:
    vertigo: 97
    dizziness: 97
    recurrent vertigo attacks: 94
    attacks lasting hours: 78
    spontaneous attacks: 85
    hearing loss: 88
    fluctuating hearing loss: 75
    unilateral hearing loss: 78
    tinnitus: 90
    roaring tinnitus: 52
    ear fullness: 76
    nausea: 85
    vomiting: 62
    sweating: 38
    unsteadiness: 58
    nystagmus during attacks: 78
    sound sensitivity: 35
    fatigue after attacks: 52
    drop attacks: 6
    symptom-free intervals: 78
    low-frequency sensorineural hearing loss: 85
    reduced caloric response: 55
  risk_factors:
    family history of Meniere disease: 5
    migraine: 2.5
    autoimmune disease: 2
    high salt intake: 1.5
    emotional stress: 1.5
    allergy: 1.5

- name: sudden sensorineural hearing loss
  id: MONDO:0043373
  synonyms: [sudden deafness, idiopathic sudden hearing loss, SSNHL]
  icd10cm: H91.20
  sex: both
  ages: [30, 75]
  seen: yearly
  urgency: emergency
  course: [sudden]
  findings:
    hearing loss: 100
    sudden hearing loss: 97
    unilateral hearing loss: 96
    noticed on waking: 40
    onset within 72 hours: 97
    tinnitus: 80
    ear fullness: 72
    vertigo: 28
    unsteadiness: 24
    painless hearing loss: 90
    pop at onset: 16
    distorted sound: 35
    difficulty understanding speech: 65
    difficulty localizing sound: 45
    periauricular numbness: 12
    Weber lateralizes to good ear: 80
    air conduction exceeds bone: 82
    sensorineural loss on audiometry: 100
  risk_factors:
    recent viral infection: 2
    diabetes mellitus: 1.6
    hypertension: 1.4
    smoking: 1.4
    autoimmune disease: 2.5
    hyperlipidemia: 1.4

- name: presbycusis
  id: MONDO:0043765
  synonyms: [age-related hearing loss, sensorineural hearing loss of aging]
  icd10cm: H91.10
  sex: both
  ages: [60, 95]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    hearing loss: 98
    gradual hearing loss: 96
    bilateral hearing loss: 96
    symmetric hearing loss: 90
    difficulty hearing in noise: 90
    difficulty understanding speech: 80
    asking people to repeat: 78
    turning up television volume: 75
    difficulty with high-pitched voices: 58
    difficulty on telephone: 52
    family noticed hearing loss: 65
    tinnitus: 42
    loud sounds uncomfortable: 22
    speaking loudly: 30
    social withdrawal: 26
    failed whispered voice test: 78
    air conduction exceeds bone: 92
    high-frequency sensorineural hearing loss: 97
  risk_factors:
    occupational noise exposure: 2.5
    family history of hearing loss: 2
    smoking: 1.5
    diabetes mellitus: 1.6
    ototoxic medication: 2

- name: acoustic neuroma
  id: MONDO:0001569
  synonyms: [vestibular schwannoma]
  icd10cm: D33.3
  sex: both
  ages: [35, 75]
  seen: rarely
  urgency: routine
  course: [chronic]
  findings:
    hearing loss: 94
    unilateral hearing loss: 90
    progressive hearing loss: 80
    unilateral tinnitus: 70
    tinnitus: 74
    unsteadiness: 50
    dizziness: 40
    vertigo: 16
    ear fullness: 32
    difficulty on telephone: 45
    poor speech discrimination: 62
    facial numbness: 14
    reduced corneal reflex: 14
    facial weakness: 4
    headache: 20
    ataxia: 10
    nystagmus: 14
    Weber lateralizes to good ear: 65
    asymmetric sensorineural hearing loss: 92
    cerebellopontine angle mass: 80
    enhancing internal auditory canal mass: 94
  risk_factors:
    neurofibromatosis type 2: 100
    childhood head irradiation: 5
    family history of vestibular schwannoma: 6

- name: periapical abscess
  id: MONDO:0000750
  synonyms: [dental abscess, tooth abscess]
  icd10cm: K04.7
  sex: both
  ages: [6, 75]
  seen: weekly
  urgency: urgent
  course: [acute]
  findings:
    toothache: 96
    throbbing pain: 78
    severe pain: 72
    pain on biting: 82
    tooth tender to percussion: 88
    gum swelling: 68
    facial swelling: 48
    jaw pain: 55
    unilateral pain: 94
    pain radiating to ear: 32
    pain disturbing sleep: 58
    sensitivity to heat: 42
    decayed tooth: 82
    fluctuant gum mass: 42
    pus from gum: 28
    bad taste: 35
    halitosis: 38
    loose tooth: 24
    fever: 22
    submandibular lymphadenopathy: 42
    trismus: 14
    periapical radiolucency: 80
  risk_factors:
    dental caries: 10
    poor oral hygiene: 4
    infrequent dental care: 3
    broken tooth: 5
    previous root canal: 2.5
    diabetes mellitus: 1.7
    smoking: 1.7

- name: Ludwig's angina
  id: MONDO:0006576
  parent: MONDO:0005230
  synonyms: [submandibular space infection]
  icd10cm: K12.2
  sex: both
  ages: [20, 70]
  seen: rarely
  urgency: emergency
  course: [acute]
  findings:
    neck swelling: 95
    bilateral submandibular swelling: 88
    woody neck induration: 80
    floor of mouth swelling: 88
    elevated tongue: 76
    neck pain: 78
    mouth pain: 70
    toothache: 72
    dysphagia: 80
    odynophagia: 76
    drooling: 55
    trismus: 55
    muffled voice: 55
    fever: 80
    chills: 42
    dyspnea: 35
    stridor: 16
    neck erythema: 50
    halitosis: 48
    tachycardia: 62
    toxic appearance: 52
    leukocytosis: 86
    elevated CRP: 95
    submandibular space infection on CT: 95
  risk_factors:
    lower molar infection: 20
    recent dental extraction: 8
    poor oral hygiene: 4
    diabetes mellitus: 3.5
    immunosuppression: 3
    alcohol use disorder: 2
    tongue piercing: 3

- name: oral candidiasis
  id: MONDO:0005886
  synonyms: [oral thrush, oropharyngeal candidiasis]
  icd10cm: B37.0
  sex: both
  ages: [0, 95]
  seen: weekly
  urgency: routine
  course: [acute, subacute]
  findings:
    white oral plaques: 85
    plaques scrape off: 76
    white coating on tongue: 70
    buccal mucosa plaques: 65
    palatal plaques: 42
    erythematous base: 62
    mouth soreness: 55
    burning mouth: 42
    altered taste: 38
    cottony mouth feeling: 35
    dry mouth: 38
    angular cheilitis: 25
    smooth red tongue: 20
    bleeding on scraping: 24
    sore throat: 24
    pain on eating: 35
    poor feeding: 18
    redness under denture: 15
    pseudohyphae on KOH preparation: 85
  risk_factors:
    inhaled corticosteroid: 5
    recent antibiotics: 4
    dentures: 4
    HIV infection: 12
    diabetes mellitus: 2.5
    chemotherapy: 7
    xerostomia: 3

- name: aphthous stomatitis
  id: MONDO:0004845
  synonyms: [canker sores, recurrent aphthous ulcers]
  icd10cm: K12.0
  sex: both
  ages: [8, 45]
  seen: weekly
  urgency: routine
  course: [acute, episodic]
  findings:
    oral ulcers: 100
    painful ulcers: 96
    round shallow ulcers: 90
    yellow-gray ulcer base: 85
    erythematous halo: 85
    ulcers under 1 cm: 84
    inner lip ulcers: 60
    buccal mucosa ulcers: 52
    tongue ulcers: 38
    nonkeratinized mucosa involvement: 92
    few ulcers: 82
    pain on eating: 78
    worse with acidic food: 68
    prodromal burning: 42
    recurrent episodes: 88
    heals within two weeks: 86
    pain on speaking: 28
    onset in adolescence: 58
    low ferritin: 14
  risk_factors:
    family history of mouth ulcers: 3.5
    emotional stress: 2.3
    oral trauma: 2.5
    iron or B12 deficiency: 2.5
    celiac disease: 3
    inflammatory bowel disease: 3
    recent smoking cessation: 2

- name: herpetic gingivostomatitis
  id: KGRAG:herpetic-gingivostomatitis
  parent: MONDO:0004609
  synonyms: [primary herpetic gingivostomatitis, herpes stomatitis]
  icd10cm: B00.2
  sex: both
  ages: [0.5, 8]
  seen: monthly
  urgency: routine
  course: [acute]
  findings:
    oral ulcers: 97
    mouth pain: 95
    fever: 88
    high fever: 55
    swollen red gums: 90
    bleeding gums: 55
    oral vesicles: 62
    tongue ulcers: 68
    anterior mouth ulcers: 82
    lip ulcers: 62
    perioral vesicles: 52
    drooling: 70
    refusal to eat: 85
    reduced fluid intake: 68
    irritability: 82
    halitosis: 58
    cervical lymphadenopathy: 72
    sore throat: 40
    malaise: 62
    dehydration: 25
    fever preceding ulcers: 62
    positive HSV PCR: 95
  risk_factors:
    contact with cold sores: 7
    daycare attendance: 2
    immunosuppression: 3

- name: sialadenitis
  id: MONDO:0006969
  icd10cm: K11.20
  sex: both
  ages: [30, 90]
  seen: monthly
  urgency: urgent
  course: [acute, episodic]
  findings:
    salivary gland swelling: 98
    unilateral swelling: 88
    submandibular swelling: 58
    parotid swelling: 42
    facial swelling: 50
    salivary gland pain: 85
    pain worse with eating: 70
    swelling at mealtimes: 60
    gland tenderness: 82
    firm gland: 65
    pus from salivary duct: 38
    palpable duct stone: 32
    reduced salivary flow: 52
    dry mouth: 40
    bad taste: 30
    overlying erythema: 30
    fever: 28
    trismus: 14
    previous similar episodes: 42
    leukocytosis: 35
    elevated amylase: 35
    salivary stone on imaging: 55
    dilated salivary duct: 52
  risk_factors:
    dehydration: 5
    anticholinergic medication: 3
    diuretic use: 2
    Sjogren syndrome: 6
    recent surgery: 3
    poor oral hygiene: 2.5
    head and neck radiotherapy: 4
    smoking: 1.5

- name: temporomandibular joint disorder
  id: MONDO:0005473
  synonyms: [TMJ dysfunction, temporomandibular disorder]
  icd10cm: M26.609
  sex: mostly female
  ages: [18, 50]
  seen: weekly
  urgency: routine
  course: [subacute, chronic, episodic]
  findings:
    jaw pain: 92
    preauricular pain: 72
    pain worse with chewing: 80
    pain on opening mouth: 65
    jaw clicking: 66
    limited mouth opening: 42
    jaw locking: 22
    morning jaw stiffness: 42
    ear pain: 50
    ear fullness: 28
    headache: 55
    temporal headache: 55
    facial pain: 55
    dull aching pain: 72
    unilateral pain: 58
    neck pain: 40
    tinnitus: 22
    temporomandibular joint tenderness: 72
    masseter tenderness: 70
    temporalis tenderness: 48
    jaw deviation on opening: 32
    jaw crepitus: 22
    worn teeth: 35
    worse with stress: 52
  risk_factors:
    bruxism: 4
    anxiety: 2.3
    jaw trauma: 3
    gum chewing: 1.8
    fibromyalgia: 4
    rheumatoid arthritis: 2.5
    recent dental work: 1.8

- name: laryngeal carcinoma
  id: MONDO:0002358
  synonyms: [laryngeal cancer, larynx squamous cell carcinoma]
  icd10cm: C32.9
  sex: mostly male
  ages: [50, 85]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    hoarseness: 85
    hoarseness over three weeks: 80
    progressive voice change: 72
    persistent sore throat: 38
    dysphagia: 34
    odynophagia: 26
    referred ear pain: 22
    globus sensation: 28
    chronic cough: 30
    hemoptysis: 12
    neck mass: 25
    hard cervical lymph node: 24
    weight loss: 30
    dyspnea: 20
    stridor: 12
    halitosis: 12
    choking on liquids: 12
    laryngeal mass on laryngoscopy: 96
    vocal cord fixation: 28
    squamous cell carcinoma on biopsy: 96
  risk_factors:
    smoking: 12
    heavy alcohol use: 4
    asbestos exposure: 1.6
    laryngeal dysplasia: 10
    gastroesophageal reflux: 1.7
    previous head and neck cancer: 5

- name: oral cavity squamous cell carcinoma
  id: MONDO:0004958
  synonyms: [oral cancer, mouth cancer]
  icd10cm: C06.9
  sex: mostly male
  ages: [45, 85]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    nonhealing oral ulcer: 68
    oral mass: 62
    lesion over three weeks: 92
    indurated lesion: 78
    raised rolled edges: 52
    lateral tongue lesion: 40
    floor of mouth lesion: 20
    leukoplakia: 32
    erythroplakia: 24
    mouth pain: 58
    bleeding from lesion: 28
    referred ear pain: 24
    dysphagia: 28
    odynophagia: 30
    persistent sore throat: 22
    neck mass: 35
    hard cervical lymph node: 38
    weight loss: 32
    loose teeth: 12
    slurred speech: 15
    trismus: 10
    halitosis: 25
    unilateral tonsil enlargement: 14
    squamous cell carcinoma on biopsy: 98
  risk_factors:
    smoking: 6
    heavy alcohol use: 5
    betel nut chewing: 8
    chewing tobacco: 5
    HPV infection: 4
    oral leukoplakia: 12
    immunosuppression: 2.5

- name: nasopharyngeal carcinoma
  id: MONDO:0015459
  synonyms: [nasopharyngeal cancer]
  icd10cm: C11.9
  sex: mostly male
  ages: [30, 70]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    neck mass: 72
    painless cervical lymphadenopathy: 75
    upper neck nodes: 68
    bilateral neck nodes: 35
    nasal obstruction: 45
    unilateral nasal obstruction: 32
    epistaxis: 38
    blood-stained postnasal drip: 40
    unilateral hearing loss: 42
    ear fullness: 40
    unilateral middle ear effusion: 40
    tinnitus: 30
    headache: 32
    diplopia: 10
    facial numbness: 12
    cranial nerve palsy: 15
    weight loss: 20
    nasal voice: 14
    nasopharyngeal mass on endoscopy: 95
    elevated plasma EBV DNA: 88
    skull base erosion: 30
  risk_factors:
    southern Chinese ancestry: 20
    Southeast Asian ancestry: 8
    family history of nasopharyngeal cancer: 6
    salted fish diet: 2
    smoking: 1.8
    Epstein-Barr virus infection: 4

- name: acute tonsillitis
  id: MONDO:0020686
  synonyms: [tonsillitis]
  icd10cm: J03.90
  sex: both
  ages: [3, 35]
  seen: daily
  urgency: routine
  course: [acute]
  findings:
    sore throat: 99
    odynophagia: 88
    fever: 78
    tonsillar swelling: 95
    tonsillar exudate: 58
    pharyngeal erythema: 94
    tender cervical lymphadenopathy: 72
    cervical lymphadenopathy: 80
    dysphagia: 42
    halitosis: 38
    headache: 42
    malaise: 65
    reduced appetite: 52
    referred ear pain: 25
    chills: 32
    cough: 22
    muffled voice: 14
    abdominal pain: 14
    leukocytosis: 50
  risk_factors:
    recurrent tonsillitis: 5
    sick contacts: 3
    school or daycare attendance: 2

- name: adenotonsillar hypertrophy
  id: KGRAG:adenotonsillar-hypertrophy
  parent: MONDO:0024623
  synonyms: [enlarged tonsils and adenoids]
  icd10cm: J35.3
  sex: both
  ages: [2, 10]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    snoring: 92
    mouth breathing: 85
    enlarged tonsils: 90
    nasal obstruction: 72
    nasal voice: 45
    witnessed apneas: 45
    disturbed sleep: 65
    restlessness at night: 58
    daytime sleepiness: 28
    inattention: 32
    hyperactivity: 25
    bedwetting: 22
    rhinorrhea: 42
    recurrent otitis media: 35
    middle ear effusion: 32
    dysphagia: 18
    halitosis: 25
    symptoms for months: 92
  risk_factors:
    recurrent tonsillitis: 4
    allergic rhinitis: 2.5
    passive smoking: 1.6
    Down syndrome: 3

- name: labyrinthitis
  id: MONDO:0002008
  synonyms: [otitis interna]
  icd10cm: H83.09
  sex: both
  ages: [28, 68]
  seen: yearly
  urgency: urgent
  course: [sudden, acute]
  findings:
    vertigo: 97
    dizziness: 99
    continuous vertigo: 82
    vertigo lasting days: 80
    hearing loss: 85
    unilateral hearing loss: 80
    tinnitus: 70
    ear fullness: 42
    nausea: 88
    vomiting: 65
    worse with head movement: 90
    unsteady gait: 82
    spontaneous nystagmus: 82
    unidirectional horizontal nystagmus: 78
    positive head impulse test: 72
    preceding viral illness: 55
    ear pain: 18
    fever: 16
    sensorineural loss on audiometry: 85
  risk_factors:
    recent upper respiratory infection: 5
    recent otitis media: 6
    cholesteatoma: 5

- name: eustachian tube dysfunction
  id: MONDO:0004866
  icd10cm: H69.90
  sex: both
  ages: [5, 65]
  seen: weekly
  urgency: routine
  course: [acute, subacute, episodic]
  findings:
    ear fullness: 94
    ear popping: 72
    hearing loss: 62
    mild ear discomfort: 58
    ear pain: 42
    unable to equalize ears: 68
    worse with altitude change: 52
    tinnitus: 32
    autophony: 20
    dizziness: 12
    nasal congestion: 62
    preceding cold symptoms: 55
    bilateral ear symptoms: 42
    fluctuating symptoms: 62
    retracted tympanic membrane: 55
    reduced tympanic membrane mobility: 52
    dull tympanic membrane: 32
    swollen nasal mucosa: 45
  risk_factors:
    recent upper respiratory infection: 6
    allergic rhinitis: 4
    recent air travel: 4
    smoking: 1.6

- name: chronic suppurative otitis media
  id: MONDO:0001920
  parent: MONDO:0005441
  icd10cm: H66.3X9
  sex: both
  ages: [3, 60]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    otorrhea: 97
    persistent ear discharge: 92
    purulent otorrhea: 80
    painless discharge: 75
    hearing loss: 85
    conductive hearing loss: 85
    tympanic membrane perforation: 97
    visible eardrum perforation: 94
    symptoms over six weeks: 94
    foul-smelling ear discharge: 35
    unilateral ear symptoms: 72
    ear fullness: 32
    tinnitus: 25
    mild ear pain: 18
    aural polyp: 14
    debris in ear canal: 45
    Weber lateralizes to affected ear: 60
    Pseudomonas on ear swab: 38
  risk_factors:
    recurrent otitis media: 10
    previous tympanostomy tubes: 5
    crowded housing: 2.5
    cleft palate: 5

- name: otosclerosis
  id: MONDO:0005349
  synonyms: [otospongiosis]
  icd10cm: H80.90
  sex: mostly female
  ages: [20, 48]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    hearing loss: 100
    gradual hearing loss: 96
    progressive hearing loss: 92
    conductive hearing loss: 92
    bilateral hearing loss: 72
    tinnitus: 62
    hears better in noise: 35
    speaking softly: 25
    dizziness: 16
    painless hearing loss: 97
    bone conduction exceeds air: 85
    Weber lateralizes to affected ear: 68
    absent stapedial reflex: 88
    asking people to repeat: 65
    difficulty on telephone: 42
    turning up television volume: 58
    slowly worsening over years: 90
    ear fullness: 14
  risk_factors:
    family history of hearing loss: 6
    pregnancy: 2
    European ancestry: 2.5

- name: noise-induced hearing loss
  id: MONDO:0013098
  synonyms: [occupational hearing loss]
  icd10cm: H83.3X9
  sex: mostly male
  ages: [25, 72]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    hearing loss: 96
    gradual hearing loss: 90
    bilateral hearing loss: 90
    symmetric hearing loss: 78
    tinnitus: 72
    difficulty hearing in noise: 88
    difficulty understanding speech: 68
    difficulty with high-pitched voices: 58
    asking people to repeat: 65
    turning up television volume: 62
    loud sounds uncomfortable: 30
    speaking loudly: 28
    painless hearing loss: 96
    air conduction exceeds bone: 94
    high-frequency sensorineural hearing loss: 97
    audiometric notch at 4 kHz: 78
    slowly worsening over years: 82
    ear fullness: 14
  risk_factors:
    occupational noise exposure: 30
    military service: 5
    firing range exposure: 6

- name: ear foreign body
  id: KGRAG:ear-foreign-body
  parent: MONDO:0024623
  synonyms: [foreign body in ear]
  icd10cm: T16.9
  sex: both
  ages: [1, 12]
  seen: monthly
  urgency: routine
  course: [sudden, acute]
  findings:
    visible object in ear canal: 96
    witnessed insertion: 52
    unilateral ear symptoms: 97
    ear pain: 52
    ear fullness: 52
    hearing loss: 35
    foreign body sensation: 52
    ear tugging: 32
    itchy ear: 20
    otorrhea: 16
    bloody ear discharge: 10
    foul-smelling ear discharge: 9
    tinnitus: 14
    ear canal erythema: 35
    ear canal swelling: 20
    obscured tympanic membrane: 62
    irritability: 22
    well-appearing child: 88
  risk_factors:
    playing with small objects: 10
    cotton swab use: 4
    previous foreign body insertion: 5

- name: deviated nasal septum
  id: KGRAG:deviated-nasal-septum
  parent: MONDO:0024623
  synonyms: [septal deviation]
  icd10cm: J34.2
  sex: both
  ages: [15, 62]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    nasal obstruction: 94
    unilateral nasal obstruction: 75
    nasal congestion: 78
    visible septal deviation: 97
    mouth breathing: 52
    snoring: 50
    poor sleep: 35
    recurrent nosebleeds: 22
    recurrent sinus infections: 28
    postnasal drip: 30
    facial pressure: 22
    headache: 25
    hyposmia: 20
    nasal crusting: 22
    nasal deformity: 32
    dry mouth on waking: 35
    swollen nasal turbinates: 52
    symptoms for years: 85
  risk_factors:
    nasal trauma: 8
    contact sports: 2

- name: nonallergic rhinitis
  id: MONDO:0006004
  synonyms: [vasomotor rhinitis]
  icd10cm: J30.0
  sex: both
  ages: [28, 80]
  seen: weekly
  urgency: routine
  course: [chronic, episodic]
  findings:
    rhinorrhea: 85
    clear watery nasal discharge: 78
    nasal congestion: 82
    postnasal drip: 65
    sneezing: 35
    triggered by cold air: 62
    sensitivity to smells: 55
    worse with spicy food: 35
    throat clearing: 42
    cough: 28
    facial pressure: 25
    headache: 22
    reduced sense of smell: 18
    ear fullness: 18
    swollen nasal turbinates: 65
    bilateral nasal congestion: 70
    symptoms for months: 90
    fluctuating symptoms: 68
  risk_factors:
    decongestant use: 4
    smoking: 1.7
    pregnancy: 2

- name: vocal cord nodules
  id: KGRAG:vocal-cord-nodules
  parent: MONDO:0024623
  synonyms: [singer's nodules, vocal fold nodules]
  icd10cm: J38.2
  sex: mostly female
  ages: [6, 52]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    hoarseness: 99
    hoarseness over three weeks: 90
    worse with voice use: 90
    vocal fatigue: 82
    breathy voice: 68
    reduced vocal range: 72
    voice loss: 30
    weak voice: 48
    improves with voice rest: 78
    frequent throat clearing: 50
    globus sensation: 30
    pain on speaking: 25
    worse late in the day: 58
    gradual onset: 85
    dry throat: 28
    neck muscle tightness: 28
    well appearing: 97
    vocal fold nodules on laryngoscopy: 98
  risk_factors:
    voice overuse: 20
    teacher or singer: 10
    gastroesophageal reflux: 2
    smoking: 1.5

- name: thyroglossal duct cyst
  id: MONDO:0006460
  synonyms: [thyroglossal cyst]
  icd10cm: Q89.2
  sex: both
  ages: [2, 30]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    neck lump: 99
    midline neck mass: 95
    lump rises with tongue protrusion: 82
    lump moves with swallowing: 88
    painless lump: 78
    smooth round lump: 88
    mobile lump: 75
    soft mass: 52
    fluctuant swelling: 48
    well-demarcated lump: 85
    slow growth: 62
    preceding cold symptoms: 32
    local tenderness: 22
    overlying redness: 16
    draining sinus: 10
    dysphagia: 10
    well appearing: 94
    well-circumscribed cyst on ultrasound: 96
  risk_factors:
    recent upper respiratory infection: 2

- name: branchial cleft cyst
  id: KGRAG:branchial-cleft-cyst
  parent: MONDO:0024623
  synonyms: [branchial cyst]
  icd10cm: Q18.0
  sex: both
  ages: [8, 38]
  seen: rarely
  urgency: routine
  course: [chronic, episodic]
  findings:
    neck lump: 99
    lateral neck mass: 96
    painless lump: 75
    smooth round lump: 88
    fluctuant swelling: 70
    soft mass: 65
    mobile lump: 62
    unilateral swelling: 97
    well-demarcated lump: 82
    slow growth: 62
    fluctuating lump size: 42
    preceding cold symptoms: 38
    local tenderness: 25
    overlying redness: 15
    draining sinus: 12
    dysphagia: 7
    well appearing: 94
    well-circumscribed cyst on ultrasound: 96
  risk_factors:
    recent upper respiratory infection: 3

- name: dental caries
  id: MONDO:0005276
  synonyms: [tooth decay]
  icd10cm: K02.9
  sex: both
  ages: [3, 80]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    decayed tooth: 97
    toothache: 65
    tooth sensitivity to cold: 68
    tooth sensitivity to sweets: 55
    sensitivity to heat: 30
    pain on biting: 35
    tooth discoloration: 80
    visible cavity: 78
    food trapping: 48
    halitosis: 35
    bad taste: 22
    intermittent pain: 52
    sharp pain: 42
    well-localized pain: 48
    pain worse with eating: 52
    jaw pain: 14
    gradual onset: 85
    dental plaque: 72
  risk_factors:
    poor oral hygiene: 5
    infrequent dental care: 3
    xerostomia: 4
    methamphetamine use: 5

- name: periodontitis
  id: MONDO:0005076
  synonyms: [periodontal disease]
  icd10cm: K05.30
  sex: both
  ages: [35, 82]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    bleeding gums: 88
    swollen red gums: 82
    gum swelling: 68
    gum recession: 75
    halitosis: 68
    loose teeth: 42
    bad taste: 38
    dental plaque: 92
    deep periodontal pockets: 96
    pus from gum: 20
    pain on chewing: 28
    tooth sensitivity to cold: 42
    mouth soreness: 28
    food trapping: 42
    widened tooth spacing: 28
    tooth loss: 35
    slowly worsening over years: 85
    alveolar bone loss: 95
  risk_factors:
    smoking: 4
    diabetes mellitus: 3
    poor oral hygiene: 5
    infrequent dental care: 2.5

- name: motion sickness
  id: MONDO:0008015
  same_as: [OMIM:158280]
  synonyms: [travel sickness, kinetosis]
  icd10cm: T75.3
  sex: both
  ages: [3, 50]
  seen: monthly
  urgency: routine
  course: [acute, episodic]
  findings:
    onset during travel: 99
    nausea: 97
    vomiting: 52
    dizziness: 72
    pallor: 65
    cold clammy skin: 52
    sweating: 58
    excess salivation: 42
    yawning: 35
    drowsiness: 42
    headache: 42
    malaise: 68
    belching: 22
    epigastric discomfort: 48
    feeling warm: 38
    previous similar episodes: 85
    resolves within hours: 92
    well between episodes: 98
  risk_factors:
    migraine: 3
    cruise ship travel: 8
    pregnancy: 2

- name: nasal polyps
  id: MONDO:0006314
  synonyms: [nasal polyposis]
  icd10cm: J33.9
  sex: both
  ages: [28, 70]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    nasal obstruction: 96
    bilateral nasal congestion: 85
    pale grape-like nasal masses: 96
    hyposmia: 80
    anosmia: 45
    reduced taste: 48
    rhinorrhea: 68
    postnasal drip: 68
    facial pressure: 42
    headache: 30
    sneezing: 35
    mouth breathing: 55
    snoring: 48
    nasal voice: 38
    recurrent sinus infections: 42
    symptoms over twelve weeks: 96
    eosinophilia: 32
    sinus mucosal thickening on CT: 95
  risk_factors:
    asthma: 6
    aspirin sensitivity: 20
    cystic fibrosis: 20
    chronic rhinosinusitis: 10

- name: sialolithiasis
  id: MONDO:0006970
  synonyms: [salivary gland stone, salivary calculus]
  icd10cm: K11.5
  sex: both
  ages: [28, 65]
  seen: yearly
  urgency: routine
  course: [episodic]
  findings:
    salivary gland swelling: 94
    submandibular swelling: 80
    parotid swelling: 16
    unilateral swelling: 96
    swelling at mealtimes: 85
    pain worse with eating: 82
    salivary gland pain: 80
    episodes resolve spontaneously: 75
    recurrent episodes: 78
    gland tenderness: 55
    firm gland: 52
    palpable duct stone: 55
    reduced salivary flow: 62
    mouth pain: 32
    dry mouth: 22
    bad taste: 15
    salivary stone on imaging: 90
    dilated salivary duct: 72
  risk_factors:
    dehydration: 3
    diuretic use: 2
    anticholinergic medication: 2
    smoking: 1.5
