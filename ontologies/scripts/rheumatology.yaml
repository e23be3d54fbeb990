# Illness scripts: rheumatology.
# Model-written; no clinician has reviewed this file. Every number is an estimate.
# findings: percent of patients who have each. risk_factors: relative risk.

- name: rheumatoid arthritis
  id: MONDO:0008383
  same_as: [OMIM:180300]
  icd10cm: M06.9
  sex: mostly female
  ages: [28, 78]
  seen: monthly
  urgency: urgent
  course: [chronic, subacute]
  findings:
    joint pain: 98
    joint swelling: 90
    multiple joints affected: 86
    symmetric joint involvement: 78
    hand pain: 85
    metacarpophalangeal joint swelling: 72
    proximal interphalangeal joint swelling: 65
    wrist pain: 68
    foot pain: 48
    forefoot pain: 48
    knee pain: 38
    morning stiffness: 88
    morning stiffness over an hour: 62
    stiffness improves with activity: 65
    joint tenderness: 90
    warm joint: 42
    positive squeeze test: 65
    weak grip: 62
    fatigue: 68
    weight loss: 18
    low-grade fever: 12
    rheumatoid nodules: 12
    ulnar deviation: 12
    symptoms over six weeks: 86
    positive rheumatoid factor: 70
    positive anti-CCP: 68
    elevated CRP: 72
    elevated ESR: 72
    anemia: 30
    joint erosions on X-ray: 32
  risk_factors:
    family history of rheumatoid arthritis: 3.5
    smoking: 2.2
    other autoimmune disease: 2
    obesity: 1.3
    periodontitis: 1.7
    postpartum: 1.7
    silica exposure: 2

- name: osteoarthritis
  id: MONDO:0005178
  synonyms: [degenerative joint disease, osteoarthrosis]
  icd10cm: M19.90
  sex: both
  ages: [48, 95]
  seen: daily
  urgency: routine
  course: [chronic]
  findings:
    joint pain: 98
    knee pain: 60
    hip pain: 26
    groin pain: 17
    hand pain: 30
    thumb base pain: 18
    pain worse with activity: 88
    pain relieved by rest: 75
    pain on stairs: 55
    brief morning stiffness: 65
    stiffness after inactivity: 60
    gradual onset: 92
    crepitus: 66
    reduced range of motion: 65
    bony enlargement: 52
    Heberden nodes: 30
    Bouchard nodes: 18
    joint line tenderness: 52
    joint swelling: 35
    knee giving way: 20
    varus deformity: 20
    antalgic gait: 40
    difficulty walking: 50
    joint space narrowing on X-ray: 86
    osteophytes on X-ray: 88
    subchondral sclerosis: 58
    joint stiffness: 75
  risk_factors:
    obesity: 3
    previous joint injury: 4
    family history of osteoarthritis: 2
    heavy manual work: 1.8
    previous meniscectomy: 4
    hip dysplasia: 4

- name: gout
  id: MONDO:0005393
  synonyms: [acute gouty arthritis, podagra]
  icd10cm: M10.9
  sex: mostly male
  ages: [35, 85]
  seen: weekly
  urgency: routine
  course: [acute, episodic]
  findings:
    joint pain: 99
    foot pain: 60
    big toe pain: 60
    joint swelling: 90
    joint redness: 80
    warm joint: 80
    single joint affected: 85
    pain starting at night: 55
    pain peaking within a day: 82
    severe pain: 85
    exquisite tenderness to touch: 80
    knee pain: 20
    ankle pain: 25
    midfoot pain: 20
    difficulty walking: 60
    low-grade fever: 15
    previous similar attacks: 55
    tophi: 15
    hyperuricemia: 80
    elevated CRP: 70
    needle-shaped negatively birefringent crystals: 90
    double contour sign on ultrasound: 72
    sudden onset: 70
  risk_factors:
    alcohol use: 2.5
    thiazide or loop diuretic: 2.5
    obesity: 2.2
    chronic kidney disease: 3
    diet rich in meat or seafood: 1.5
    hypertension: 2
    family history of gout: 2

- name: calcium pyrophosphate deposition disease
  id: MONDO:0001314
  synonyms: [pseudogout, chondrocalcinosis, CPPD, acute CPP crystal arthritis]
  icd10cm: M11.20
  sex: both
  ages: [62, 95]
  seen: monthly
  urgency: routine
  course: [acute, episodic]
  findings:
    joint pain: 99
    joint swelling: 92
    knee pain: 60
    wrist pain: 30
    shoulder pain: 11
    ankle pain: 10
    single joint affected: 75
    warm joint: 78
    joint redness: 52
    joint effusion: 82
    joint tenderness: 90
    reduced range of motion: 80
    severe pain: 65
    rapid onset: 80
    difficulty walking: 52
    fever: 25
    previous similar attacks: 38
    elevated CRP: 82
    inflammatory synovial fluid: 88
    chondrocalcinosis on X-ray: 76
    rhomboid positively birefringent crystals: 88
  risk_factors:
    osteoarthritis: 3
    hyperparathyroidism: 4
    hemochromatosis: 6
    hypomagnesemia: 5
    recent surgery or acute illness: 3
    previous joint injury: 2
    loop diuretic: 1.5

- name: psoriatic arthritis
  id: MONDO:0011849
  synonyms: [psoriatic arthropathy]
  icd10cm: L40.50
  sex: both
  ages: [25, 65]
  seen: yearly
  urgency: routine
  course: [chronic, subacute]
  findings:
    joint pain: 96
    joint swelling: 82
    psoriatic plaques: 84
    scalp scaling: 52
    nail pitting: 58
    onycholysis: 40
    dactylitis: 42
    distal interphalangeal joint swelling: 40
    asymmetric joint involvement: 58
    hand pain: 62
    knee pain: 38
    morning stiffness: 72
    stiffness improves with activity: 58
    enthesitis: 42
    heel pain: 32
    inflammatory back pain: 28
    fatigue: 55
    uveitis: 6
    elevated CRP: 48
    elevated ESR: 42
    joint erosions on X-ray: 32
    pencil-in-cup deformity: 8
    sacroiliitis on imaging: 22
  risk_factors:
    psoriasis: 50
    family history of psoriasis: 5
    family history of psoriatic arthritis: 15
    obesity: 1.8
    HLA-B27: 2
    inflammatory bowel disease: 2

- name: ankylosing spondylitis
  id: MONDO:0005306
  synonyms: [Bechterew disease]
  icd10cm: M45.9
  sex: mostly male
  ages: [16, 45]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    back pain: 95
    low back pain: 95
    back pain over three months: 93
    gradual onset: 86
    morning stiffness: 86
    pain improves with exercise: 78
    pain worse with rest: 72
    night pain: 65
    buttock pain: 58
    alternating buttock pain: 36
    relieved by NSAIDs: 76
    neck pain: 28
    chest wall pain: 24
    hip pain: 27
    heel pain: 28
    peripheral joint swelling: 24
    uveitis: 22
    fatigue: 62
    reduced lumbar flexion: 58
    reduced chest expansion: 32
    sacroiliac tenderness: 52
    positive HLA-B27: 87
    elevated CRP: 55
    sacroiliitis on imaging: 92
    syndesmophytes: 24
  risk_factors:
    family history of spondyloarthritis: 12
    HLA-B27: 30
    previous uveitis: 8
    inflammatory bowel disease: 5
    psoriasis: 3
    smoking: 1.5

- name: reactive arthritis
  id: MONDO:0017376
  same_as: [ORPHA:29207]
  synonyms: [Reiter syndrome, post-infectious arthritis]
  icd10cm: M02.30
  sex: mostly male
  ages: [16, 45]
  seen: yearly
  urgency: routine
  course: [acute, subacute]
  findings:
    joint pain: 98
    joint swelling: 88
    asymmetric oligoarthritis: 76
    knee pain: 68
    ankle pain: 52
    onset weeks after infection: 85
    joint effusion: 62
    warm joint: 55
    heel pain: 38
    dactylitis: 22
    low back pain: 35
    morning stiffness: 55
    conjunctivitis: 32
    uveitis: 10
    dysuria: 32
    urethral discharge: 20
    oral ulcers: 12
    circinate balanitis: 14
    keratoderma blennorrhagicum: 10
    fever: 28
    malaise: 45
    elevated CRP: 82
    elevated ESR: 78
    positive HLA-B27: 52
    sterile inflammatory synovial fluid: 85
  risk_factors:
    recent chlamydia infection: 20
    recent diarrheal illness: 15
    HLA-B27: 10
    new sexual partner: 3
    HIV infection: 3
    family history of spondyloarthritis: 3

- name: systemic lupus erythematosus
  id: MONDO:0007915
  same_as: [ORPHA:536, OMIM:152700]
  synonyms: [SLE, lupus]
  icd10cm: M32.9
  sex: mostly female
  ages: [14, 50]
  seen: yearly
  urgency: urgent
  course: [chronic, subacute, episodic]
  findings:
    fatigue: 85
    joint pain: 86
    joint swelling: 52
    morning stiffness: 45
    rash: 70
    malar rash: 46
    photosensitivity: 48
    discoid rash: 13
    oral ulcers: 32
    hair loss: 40
    fever: 42
    weight loss: 28
    Raynaud phenomenon: 30
    pleuritic chest pain: 26
    lymphadenopathy: 22
    leg edema: 18
    seizure: 5
    pleural effusion: 17
    proteinuria: 38
    hematuria: 27
    anemia: 52
    leukopenia: 42
    thrombocytopenia: 22
    elevated ESR: 78
    positive ANA: 98
    positive anti-dsDNA: 66
    positive anti-Smith: 25
    low complement: 58
  risk_factors:
    family history of lupus: 10
    African or Asian ancestry: 3
    other autoimmune disease: 3
    hydralazine or procainamide use: 5
    recent sun exposure: 1.6
    smoking: 1.5
    estrogen therapy: 1.4

- name: Sjogren syndrome
  id: MONDO:0010030
  same_as: [ORPHA:289390, OMIM:270150]
  synonyms: [Sjogren's disease]
  icd10cm: M35.00
  sex: mostly female
  ages: [35, 72]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    dry eyes: 92
    dry mouth: 93
    gritty eyes: 72
    needing water to swallow: 58
    dental caries: 42
    parotid swelling: 30
    fatigue: 74
    joint pain: 58
    joint swelling: 17
    vaginal dryness: 40
    dry skin: 42
    dry cough: 25
    Raynaud phenomenon: 20
    myalgia: 30
    peripheral neuropathy: 12
    purpura: 8
    lymphadenopathy: 12
    abnormal Schirmer test: 76
    positive anti-Ro: 70
    positive anti-La: 40
    positive ANA: 80
    positive rheumatoid factor: 48
    hypergammaglobulinemia: 45
    focal lymphocytic sialadenitis on biopsy: 80
  risk_factors:
    rheumatoid arthritis: 6
    systemic lupus erythematosus: 8
    autoimmune thyroid disease: 3
    primary biliary cholangitis: 8
    family history of autoimmune disease: 3

- name: systemic sclerosis
  id: MONDO:0005100
  same_as: [ORPHA:90291]
  synonyms: [scleroderma]
  icd10cm: M34.9
  sex: mostly female
  ages: [30, 68]
  seen: rarely
  urgency: routine
  course: [chronic]
  findings:
    Raynaud phenomenon: 95
    skin thickening: 86
    sclerodactyly: 76
    puffy fingers: 55
    digital ulcers: 32
    fingertip pitting: 38
    telangiectasia: 55
    calcinosis: 20
    reduced mouth opening: 38
    heartburn: 72
    dysphagia: 46
    dyspnea: 45
    exertional dyspnea: 45
    dry cough: 24
    joint pain: 52
    finger contractures: 28
    fatigue: 68
    skin pigment change: 30
    basal crackles: 27
    abnormal nailfold capillaries: 86
    positive ANA: 94
    anticentromere antibodies: 36
    anti-Scl-70 antibodies: 28
    interstitial lung disease on CT: 42
    pulmonary hypertension: 11
  risk_factors:
    family history of systemic sclerosis: 12
    silica exposure: 4
    organic solvent exposure: 2
    other autoimmune disease: 2.5
    longstanding Raynaud phenomenon: 10

- name: dermatomyositis
  id: MONDO:0016367
  same_as: [ORPHA:221]
  icd10cm: M33.10
  sex: mostly female
  ages: [5, 75]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    muscle weakness: 88
    proximal muscle weakness: 88
    symmetric weakness: 84
    difficulty rising from a chair: 72
    difficulty climbing stairs: 72
    difficulty raising the arms: 62
    myalgia: 45
    neck flexor weakness: 42
    rash: 86
    heliotrope rash: 55
    Gottron papules: 66
    shawl sign: 38
    photosensitivity: 40
    periungual erythema: 50
    mechanic's hands: 20
    pruritus: 40
    dysphagia: 28
    exertional dyspnea: 27
    joint pain: 35
    fatigue: 72
    weight loss: 26
    elevated creatine kinase: 80
    elevated aldolase: 72
    elevated transaminases: 62
    myositis-specific antibodies: 65
    myopathic EMG: 80
    inflammation on muscle biopsy: 85
  risk_factors:
    cancer: 6
    other autoimmune disease: 3
    ultraviolet exposure: 1.6
    statin use: 1.5
    checkpoint inhibitor therapy: 5

- name: polymyalgia rheumatica
  id: MONDO:0019735
  synonyms: [PMR]
  icd10cm: M35.3
  sex: mostly female
  ages: [58, 90]
  seen: monthly
  urgency: routine
  course: [subacute]
  findings:
    bilateral shoulder pain: 94
    shoulder stiffness: 90
    hip girdle pain: 65
    neck pain: 52
    thigh aching: 52
    upper arm tenderness: 58
    morning stiffness: 95
    morning stiffness over 45 minutes: 84
    difficulty raising the arms: 76
    difficulty rising from a chair: 58
    difficulty turning in bed: 58
    difficulty dressing: 60
    night pain: 55
    stiffness improves with activity: 60
    fatigue: 58
    weight loss: 25
    loss of appetite: 24
    low-grade fever: 18
    low mood: 20
    elevated ESR: 88
    elevated CRP: 95
    anemia: 30
    subdeltoid bursitis on ultrasound: 76
    rapid response to prednisolone: 88
    shoulder pain: 95
    myalgia: 75
  risk_factors:
    giant cell arteritis: 30
    northern European ancestry: 2.5
    family history of polymyalgia: 2
    checkpoint inhibitor therapy: 4

- name: giant cell arteritis
  id: MONDO:0008538
  same_as: [ORPHA:397, OMIM:187360]
  parent: MONDO:0018882
  synonyms: [temporal arteritis, GCA, cranial arteritis]
  icd10cm: M31.6
  sex: mostly female
  ages: [58, 92]
  seen: yearly
  urgency: emergency
  course: [subacute, acute]
  findings:
    headache: 78
    new-onset headache: 72
    temporal headache: 58
    scalp tenderness: 45
    jaw claudication: 42
    blurred vision: 24
    transient monocular vision loss: 14
    sudden vision loss: 14
    diplopia: 9
    shoulder girdle pain: 42
    morning stiffness: 38
    fatigue: 58
    fever: 32
    weight loss: 40
    loss of appetite: 35
    night sweats: 22
    temporal artery tenderness: 45
    thickened temporal artery: 38
    reduced temporal pulse: 35
    pale swollen optic disc: 12
    elevated ESR: 90
    elevated CRP: 96
    anemia: 48
    thrombocytosis: 42
    halo sign on ultrasound: 76
    positive temporal artery biopsy: 78
    vision loss: 22
    jaw pain: 42
  risk_factors:
    polymyalgia rheumatica: 25
    northern European ancestry: 2.5
    smoking: 1.5
    family history of giant cell arteritis: 2

- name: granulomatosis with polyangiitis
  id: MONDO:0012105
  same_as: [ORPHA:900, OMIM:608710]
  parent: MONDO:0018882
  synonyms: [Wegener granulomatosis]
  icd10cm: M31.30
  sex: both
  ages: [35, 78]
  seen: rarely
  urgency: urgent
  course: [subacute]
  findings:
    chronic sinusitis: 72
    nasal crusting: 58
    epistaxis: 50
    nasal congestion: 58
    saddle nose deformity: 11
    hearing loss: 30
    cough: 55
    hemoptysis: 26
    dyspnea: 40
    fever: 45
    weight loss: 45
    fatigue: 76
    night sweats: 26
    joint pain: 55
    palpable purpura: 22
    red painful eye: 20
    mononeuritis multiplex: 15
    hematuria: 60
    proteinuria: 55
    red cell casts: 40
    elevated creatinine: 46
    elevated CRP: 92
    anemia: 58
    positive c-ANCA: 85
    cavitating lung nodules: 40
    necrotizing granulomas on biopsy: 58
  risk_factors:
    silica exposure: 2.5
    northern European ancestry: 2
    nasal Staphylococcus aureus carriage: 2
    cocaine use: 3
    family history of autoimmune disease: 1.5

- name: fibromyalgia
  id: MONDO:0005546
  synonyms: [fibromyalgia syndrome]
  icd10cm: M79.7
  sex: mostly female
  ages: [25, 65]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    widespread pain: 98
    myalgia: 92
    pain over three months: 97
    fatigue: 92
    unrefreshing sleep: 86
    insomnia: 65
    poor concentration: 76
    forgetfulness: 55
    morning stiffness: 72
    multiple tender points: 86
    allodynia: 52
    joint pain: 68
    back pain: 76
    neck pain: 72
    headache: 60
    paresthesia: 50
    subjective hand swelling: 35
    abdominal pain: 40
    anxiety: 55
    low mood: 55
    worse with stress: 65
    worse after exertion: 62
    sensitivity to noise: 35
    dizziness: 35
  risk_factors:
    depression: 3
    irritable bowel syndrome: 4
    anxiety disorder: 2.5
    childhood adversity: 2.5
    family history of fibromyalgia: 6
    rheumatic disease: 4
    migraine: 2.5
    post-traumatic stress disorder: 3

- name: juvenile idiopathic arthritis
  id: MONDO:0011429
  synonyms: [JIA, juvenile rheumatoid arthritis, juvenile chronic arthritis]
  icd10cm: M08.90
  sex: mostly female
  ages: [1, 16]
  seen: yearly
  urgency: urgent
  course: [chronic, subacute]
  findings:
    joint swelling: 93
    joint pain: 80
    morning stiffness: 75
    limp: 62
    limp worse in the morning: 50
    knee swelling: 66
    ankle swelling: 36
    wrist swelling: 24
    finger swelling: 24
    warm joint: 55
    reduced range of motion: 76
    stiffness after inactivity: 58
    stiffness improves with activity: 60
    symptoms over six weeks: 95
    fatigue: 40
    fever: 16
    evanescent salmon-pink rash: 9
    uveitis: 14
    leg length discrepancy: 11
    poor growth: 12
    positive ANA: 48
    elevated ESR: 58
    elevated CRP: 50
    anemia: 28
    synovitis on ultrasound: 88
  risk_factors:
    family history of autoimmune disease: 3
    sibling with juvenile arthritis: 12
    family history of psoriasis: 2.5
    Down syndrome: 5
    HLA-B27: 3

- name: IgA vasculitis
  id: MONDO:0019167
  same_as: [ORPHA:761]
  parent: MONDO:0018882
  synonyms: [Henoch-Schonlein purpura, immunoglobulin A vasculitis]
  icd10cm: D69.0
  sex: both
  ages: [3, 15]
  seen: yearly
  urgency: urgent
  course: [acute]
  findings:
    rash: 99
    palpable purpura: 97
    non-blanching rash: 95
    rash on the legs: 96
    rash on the buttocks: 68
    petechiae: 60
    symmetric rash: 85
    joint pain: 72
    joint swelling: 50
    ankle pain: 55
    knee pain: 40
    abdominal pain: 58
    colicky abdominal pain: 48
    vomiting: 26
    blood in stool: 20
    swollen hands or feet: 38
    scrotal swelling: 10
    low-grade fever: 30
    refusal to walk: 22
    hematuria: 35
    proteinuria: 25
    elevated blood pressure: 9
    elevated serum IgA: 42
    IgA deposits on biopsy: 86
  risk_factors:
    recent upper respiratory infection: 5
    recent streptococcal infection: 4
    familial Mediterranean fever: 8
    autumn or winter season: 1.5

- name: Behcet disease
  id: MONDO:0007191
  same_as: [ORPHA:117, OMIM:109650]
  synonyms: [Behcet syndrome]
  icd10cm: M35.2
  sex: both
  ages: [18, 45]
  seen: rarely
  urgency: urgent
  course: [episodic, chronic]
  findings:
    recurrent oral ulcers: 98
    painful mouth ulcers: 94
    genital ulcers: 74
    genital scarring: 42
    uveitis: 46
    painful red eye: 35
    blurred vision: 35
    hypopyon: 9
    erythema nodosum: 42
    acneiform pustules: 55
    joint pain: 52
    joint swelling: 32
    superficial thrombophlebitis: 15
    deep vein thrombosis: 14
    headache: 32
    abdominal pain: 14
    fatigue: 58
    fever: 20
    relapsing course: 90
    positive pathergy test: 38
    positive HLA-B51: 55
    elevated CRP: 55
  risk_factors:
    Turkish or Middle Eastern ancestry: 15
    East Asian ancestry: 4
    HLA-B51: 6
    family history of Behcet disease: 10

- name: adult-onset Still disease
  id: MONDO:0019355
  same_as: [ORPHA:829]
  synonyms: [Still's disease, AOSD]
  icd10cm: M06.1
  sex: both
  ages: [16, 50]
  seen: rarely
  urgency: urgent
  course: [subacute, episodic]
  findings:
    fever: 98
    daily spiking fever: 86
    evening fever spikes: 66
    joint pain: 93
    joint swelling: 68
    wrist pain: 55
    knee pain: 55
    evanescent salmon-pink rash: 76
    rash appearing with fever: 65
    sore throat: 66
    myalgia: 62
    lymphadenopathy: 48
    splenomegaly: 38
    hepatomegaly: 28
    pleuritic chest pain: 20
    weight loss: 32
    fatigue: 75
    neutrophilic leukocytosis: 88
    elevated ferritin: 86
    markedly elevated ferritin: 86
    elevated CRP: 98
    elevated ESR: 96
    elevated transaminases: 62
    anemia: 60
  risk_factors:
    previous systemic juvenile arthritis: 20
    recent viral illness: 1.6
    recent stressful life event: 1.4

- name: Raynaud disease
  id: MONDO:0008364
  same_as: [OMIM:179600]
  synonyms: [Raynaud phenomenon, primary Raynaud's, Raynaud syndrome]
  icd10cm: I73.00
  sex: mostly female
  ages: [14, 45]
  seen: monthly
  urgency: routine
  course: [episodic, chronic]
  findings:
    finger color change: 99
    fingers turning white: 90
    fingers turning blue: 62
    redness on rewarming: 60
    triggered by cold: 98
    triggered by stress: 35
    cold fingers: 92
    finger numbness: 76
    finger tingling: 65
    finger pain: 50
    throbbing on rewarming: 48
    bilateral symmetric attacks: 86
    sharply demarcated pallor: 70
    attacks lasting minutes: 85
    relieved by warming: 92
    toes affected: 45
    worse in winter: 85
    recurrent attacks: 96
  risk_factors:
    family history of Raynaud phenomenon: 5
    smoking: 1.5
    beta blocker use: 2
    migraine: 2.5
    vibrating tool use: 5
    stimulant medication: 2.5
    low body weight: 1.7

- name: antiphospholipid syndrome
  id: MONDO:8000010
  same_as: [ORPHA:80]
  synonyms: [antiphospholipid antibody syndrome, Hughes syndrome]
  icd10cm: D68.61
  sex: mostly female
  ages: [18, 55]
  seen: yearly
  urgency: urgent
  course: [episodic, chronic]
  findings:
    venous thrombosis: 58
    deep vein thrombosis: 42
    unilateral leg swelling: 32
    arterial thrombosis: 28
    stroke: 18
    pulmonary embolism: 15
    recurrent miscarriage: 35
    livedo reticularis: 24
    headache: 25
    joint pain: 32
    leg ulcers: 6
    heart murmur: 12
    thrombocytopenia: 30
    prolonged aPTT: 48
    positive lupus anticoagulant: 62
    positive anticardiolipin antibodies: 82
    positive ANA: 52
    reactive RPR or VDRL: 18
  risk_factors:
    systemic lupus erythematosus: 30
    previous venous thromboembolism: 8
    previous miscarriage: 5
    other autoimmune disease: 3

- name: polyarteritis nodosa
  id: MONDO:0019170
  same_as: [ORPHA:767]
  parent: MONDO:0018882
  synonyms: [classic polyarteritis nodosa]
  icd10cm: M30.0
  sex: both
  ages: [35, 70]
  seen: rarely
  urgency: urgent
  course: [subacute]
  findings:
    fever: 62
    weight loss: 66
    fatigue: 78
    myalgia: 58
    arthralgia: 48
    mononeuritis multiplex: 65
    foot drop: 32
    paresthesia: 58
    abdominal pain: 38
    postprandial pain: 20
    testicular pain: 14
    livedo reticularis: 22
    subcutaneous nodules: 18
    palpable purpura: 22
    leg ulcers: 12
    elevated blood pressure: 40
    elevated creatinine: 22
    elevated ESR: 90
    elevated CRP: 90
    arterial microaneurysms on angiography: 62
  risk_factors:
    chronic hepatitis B: 30
    chronic hepatitis C: 4
    injection drug use: 3

- name: eosinophilic granulomatosis with polyangiitis
  id: MONDO:0015943
  same_as: [ORPHA:183]
  parent: MONDO:0018882
  synonyms: [Churg-Strauss syndrome, EGPA]
  icd10cm: M30.1
  sex: both
  ages: [30, 70]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    wheezing: 85
    dyspnea: 82
    cough: 65
    chronic sinusitis: 70
    nasal polyps: 50
    mononeuritis multiplex: 50
    paresthesia: 52
    foot drop: 25
    palpable purpura: 28
    subcutaneous nodules: 12
    fever: 42
    weight loss: 50
    fatigue: 70
    myalgia: 38
    arthralgia: 32
    abdominal pain: 22
    cardiomyopathy: 16
    eosinophilia: 98
    elevated IgE: 72
    positive p-ANCA: 36
    patchy infiltrates: 58
  risk_factors:
    asthma: 60
    allergic rhinitis: 6
    nasal polyps: 10

- name: microscopic polyangiitis
  id: MONDO:0019124
  same_as: [ORPHA:727]
  parent: MONDO:0018882
  icd10cm: M31.7
  sex: both
  ages: [50, 85]
  seen: rarely
  urgency: emergency
  course: [subacute]
  findings:
    fatigue: 80
    fever: 52
    weight loss: 62
    myalgia: 45
    arthralgia: 42
    hematuria: 85
    proteinuria: 82
    red cell casts: 58
    elevated creatinine: 78
    dyspnea: 40
    cough: 35
    hemoptysis: 20
    palpable purpura: 35
    mononeuritis multiplex: 35
    anemia: 72
    elevated CRP: 92
    positive p-ANCA: 80
    ground-glass opacities: 35
    glomerular crescents on biopsy: 75
  risk_factors:
    silica exposure: 2.5
    hydralazine or propylthiouracil: 8

- name: Takayasu arteritis
  id: MONDO:0017991
  same_as: [ORPHA:3287, OMIM:207600]
  parent: MONDO:0018882
  synonyms: [pulseless disease]
  icd10cm: M31.4
  sex: mostly female
  ages: [12, 42]
  seen: rarely
  urgency: urgent
  course: [chronic, subacute]
  findings:
    arm claudication: 58
    diminished peripheral pulses: 75
    inter-arm blood pressure difference: 70
    carotid bruit: 58
    abdominal bruit: 28
    elevated blood pressure: 52
    fatigue: 62
    fever: 30
    weight loss: 28
    night sweats: 15
    arthralgia: 32
    myalgia: 25
    dizziness: 42
    headache: 45
    syncope: 14
    blurred vision: 20
    neck pain: 22
    elevated ESR: 78
    elevated CRP: 72
    aortic wall thickening on imaging: 92
  risk_factors:
    East Asian ancestry: 5
    inflammatory bowel disease: 4

- name: polymyositis
  id: MONDO:0019127
  same_as: [ORPHA:732]
  icd10cm: M33.20
  sex: mostly female
  ages: [30, 70]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    muscle weakness: 98
    proximal muscle weakness: 98
    symmetric weakness: 92
    difficulty rising from a chair: 82
    difficulty climbing stairs: 85
    difficulty raising the arms: 70
    neck flexor weakness: 48
    myalgia: 42
    muscle tenderness: 30
    fatigue: 70
    dysphagia: 30
    exertional dyspnea: 28
    joint pain: 28
    weight loss: 22
    worsening over months: 82
    elevated creatine kinase: 96
    elevated aldolase: 85
    elevated transaminases: 70
    positive ANA: 55
    myopathic EMG: 88
    inflammation on muscle biopsy: 92
  risk_factors:
    other autoimmune disease: 4
    cancer: 2
    HIV infection: 3

- name: mixed connective tissue disease
  id: MONDO:0005854
  same_as: [ORPHA:809]
  synonyms: [Sharp syndrome]
  icd10cm: M35.1
  sex: mostly female
  ages: [18, 55]
  seen: rarely
  urgency: routine
  course: [chronic]
  findings:
    Raynaud phenomenon: 92
    puffy fingers: 72
    hand swelling: 68
    joint pain: 88
    joint swelling: 58
    morning stiffness: 52
    myalgia: 48
    proximal muscle weakness: 32
    sclerodactyly: 35
    heartburn: 48
    dysphagia: 35
    fatigue: 78
    exertional dyspnea: 38
    malar rash: 22
    pleuritic chest pain: 18
    leukopenia: 32
    positive ANA: 99
    positive anti-U1 RNP: 100
    elevated ESR: 65
  risk_factors:
    family history of autoimmune disease: 3
    longstanding Raynaud phenomenon: 8

- name: drug-induced lupus erythematosus
  id: MONDO:0016474
  same_as: [ORPHA:231111]
  synonyms: [drug-induced lupus]
  icd10cm: M32.0
  sex: both
  ages: [40, 82]
  seen: rarely
  urgency: routine
  course: [subacute]
  findings:
    joint pain: 88
    myalgia: 55
    joint swelling: 35
    fever: 42
    fatigue: 70
    malaise: 58
    weight loss: 25
    pleuritic chest pain: 35
    pleural effusion: 25
    pericardial effusion: 14
    rash: 28
    photosensitivity: 15
    improves after stopping drug: 94
    positive ANA: 98
    positive antihistone antibodies: 85
    elevated ESR: 75
    anemia: 28
    leukopenia: 18
  risk_factors:
    hydralazine or procainamide use: 150
    isoniazid: 15
    TNF inhibitor: 15
    minocycline: 10

- name: cryoglobulinemic vasculitis
  id: MONDO:0007407
  same_as: [ORPHA:91138, OMIM:123550]
  parent: MONDO:0018882
  synonyms: [mixed cryoglobulinemia]
  icd10cm: D89.1
  sex: both
  ages: [42, 75]
  seen: rarely
  urgency: urgent
  course: [chronic, episodic]
  findings:
    rash: 85
    palpable purpura: 85
    rash on the legs: 82
    arthralgia: 70
    generalized weakness: 68
    fatigue: 72
    peripheral neuropathy: 52
    paresthesia: 52
    Raynaud phenomenon: 30
    leg ulcers: 16
    livedo reticularis: 14
    hematuria: 28
    proteinuria: 30
    hepatomegaly: 35
    cryoglobulinemia: 98
    low C4: 85
    positive rheumatoid factor: 78
    positive hepatitis C antibody: 72
    elevated transaminases: 52
  risk_factors:
    chronic hepatitis C: 80
    Sjogren syndrome: 10
    lymphoma: 6
    injection drug use: 6

- name: thromboangiitis obliterans
  id: MONDO:0008889
  same_as: [ORPHA:36258, OMIM:211480]
  synonyms: [Buerger disease]
  icd10cm: I73.1
  sex: mostly male
  ages: [22, 48]
  seen: rarely
  urgency: urgent
  course: [chronic, episodic]
  findings:
    foot pain: 75
    leg pain on walking: 62
    pain at rest: 65
    finger pain: 38
    digital ulcers: 68
    digital ischemia: 82
    gangrene: 32
    cold feet: 65
    cold fingers: 45
    Raynaud phenomenon: 42
    superficial thrombophlebitis: 38
    diminished pedal pulses: 85
    diminished radial pulse: 42
    paresthesia: 45
    cyanotic toes: 45
    dependent rubor: 35
    foot pain at night: 42
    corkscrew collaterals on angiography: 75
  risk_factors:
    smoking: 100
    cannabis use: 3
    chewing tobacco: 5

- name: familial Mediterranean fever
  id: MONDO:0018088
  same_as: [ORPHA:342]
  synonyms: [FMF]
  icd10cm: M04.1
  sex: both
  ages: [3, 30]
  seen: rarely
  urgency: routine
  course: [episodic]
  findings:
    fever: 96
    recurrent fever: 95
    recurrent attacks: 97
    episodes lasting hours to days: 92
    well between episodes: 90
    abdominal pain: 90
    recurrent abdominal pain: 85
    guarding: 48
    rebound tenderness: 38
    pleuritic chest pain: 40
    joint pain: 55
    joint swelling: 35
    myalgia: 30
    leg redness: 18
    scrotal swelling: 4
    onset in childhood: 80
    elevated CRP: 96
    leukocytosis: 70
    proteinuria: 10
  risk_factors:
    Turkish or Middle Eastern ancestry: 60
    family history of familial Mediterranean fever: 30
    parental consanguinity: 4

- name: complex regional pain syndrome
  id: MONDO:0019369
  same_as: [ORPHA:83452]
  synonyms: [reflex sympathetic dystrophy, CRPS]
  icd10cm: G90.50
  sex: mostly female
  ages: [25, 72]
  seen: yearly
  urgency: routine
  course: [subacute, chronic]
  findings:
    limb pain: 100
    burning pain: 78
    pain out of proportion: 92
    allodynia: 75
    hyperalgesia: 80
    constant pain: 80
    onset after trauma: 85
    limb swelling: 75
    skin discoloration: 72
    limb temperature asymmetry: 72
    excessive sweating: 42
    shiny skin: 38
    brittle nails: 25
    reduced range of motion: 82
    limb weakness: 62
    tremor: 22
    unilateral symptoms: 92
    hand pain: 55
    foot pain: 38
    osteopenia: 35
  risk_factors:
    distal radius fracture: 20
    immobilization: 6
    recent orthopedic surgery: 8
    previous stroke: 3
    fibromyalgia: 2.5

- name: chronic fatigue syndrome
  id: MONDO:0005404
  synonyms: [myalgic encephalomyelitis, ME/CFS]
  icd10cm: G93.32
  sex: mostly female
  ages: [15, 58]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    fatigue: 100
    symptoms over six months: 96
    post-exertional malaise: 94
    unrefreshing sleep: 92
    poor concentration: 88
    brain fog: 82
    forgetfulness: 68
    myalgia: 75
    arthralgia: 55
    headache: 68
    dizziness: 58
    dizziness on standing: 58
    sore throat: 42
    tender cervical lymphadenopathy: 32
    exercise intolerance: 90
    impaired work functioning: 90
    sensitivity to noise: 45
    hypersomnia: 35
    low mood: 42
    repeated unrevealing investigations: 75
  risk_factors:
    previous infectious mononucleosis: 5
    previous COVID-19: 4
    recent viral illness: 3
    fibromyalgia: 6
    joint hypermobility: 2.5
