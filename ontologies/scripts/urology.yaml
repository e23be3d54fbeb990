# Illness scripts: urology.
# Model-written; no clinician has reviewed this file. Every number is an estimate.
# findings: percent of patients who have each. risk_factors: relative risk.

- name: acute pyelonephritis
  id: MONDO:0003529
  parent: MONDO:0100338
  synonyms: [pyelonephritis, kidney infection, upper urinary tract infection]
  icd10cm: N10
  sex: mostly female
  ages: [15, 85]
  seen: weekly
  urgency: urgent
  course: [acute]
  findings:
    fever: 85
    chills: 62
    flank pain: 85
    unilateral flank pain: 72
    back pain: 50
    costovertebral angle tenderness: 82
    nausea: 58
    vomiting: 40
    dysuria: 58
    urinary frequency: 55
    urinary urgency: 42
    suprapubic pain: 30
    abdominal pain: 35
    cloudy urine: 38
    foul-smelling urine: 30
    hematuria: 40
    malaise: 70
    tachycardia: 50
    pyuria: 95
    positive leukocyte esterase: 88
    positive urine nitrites: 52
    positive urine culture: 85
    white cell casts: 22
    leukocytosis: 72
    elevated CRP: 90
    perinephric fat stranding: 55
  risk_factors:
    recent urinary tract infection: 4
    diabetes mellitus: 3
    pregnancy: 2.5
    kidney stones: 3
    vesicoureteral reflux: 5
    urinary catheter: 4
    frequent sexual intercourse: 3

- name: renal abscess
  id: KGRAG:renal-abscess
  parent: MONDO:0005227
  synonyms: [kidney abscess, renal carbuncle]
  icd10cm: N15.1
  sex: both
  ages: [25, 80]
  seen: rarely
  urgency: urgent
  course: [subacute, acute]
  findings:
    fever: 88
    fever persisting despite antibiotics: 60
    chills: 55
    flank pain: 78
    costovertebral angle tenderness: 75
    abdominal pain: 42
    back pain: 35
    malaise: 70
    nausea: 35
    vomiting: 25
    weight loss: 22
    night sweats: 22
    dysuria: 30
    palpable flank mass: 18
    pain on hip extension: 12
    tachycardia: 50
    leukocytosis: 85
    elevated CRP: 96
    pyuria: 68
    positive urine culture: 55
    positive blood cultures: 32
    rim-enhancing renal collection: 95
  risk_factors:
    diabetes mellitus: 6
    kidney stones: 6
    recent pyelonephritis: 10
    urinary obstruction: 5
    injection drug use: 4
    immunosuppression: 3

- name: urosepsis
  id: KGRAG:urosepsis
  parent: MONDO:1040015
  synonyms: [urinary sepsis]
  icd10cm: A41.9
  sex: both
  ages: [55, 95]
  seen: monthly
  urgency: emergency
  course: [acute]
  findings:
    fever: 80
    chills: 55
    tachycardia: 80
    hypotension: 42
    tachypnea: 55
    confusion: 50
    lethargy: 50
    generalized weakness: 55
    flank pain: 35
    suprapubic tenderness: 32
    costovertebral angle tenderness: 38
    dysuria: 35
    urinary frequency: 30
    cloudy urine: 50
    foul-smelling urine: 40
    oliguria: 35
    vomiting: 30
    hypothermia: 8
    pyuria: 95
    positive urine nitrites: 50
    positive urine culture: 88
    positive blood cultures: 50
    leukocytosis: 80
    elevated CRP: 95
    elevated lactate: 55
    elevated creatinine: 55
    hydronephrosis: 22
  risk_factors:
    urinary catheter: 8
    obstructing ureteric stone: 10
    recent urological procedure: 8
    diabetes mellitus: 2.5
    nursing home residence: 3
    prostatic enlargement: 2.5
    immunosuppression: 2.5

- name: nephrolithiasis
  id: MONDO:0008171
  synonyms: [kidney stone, ureterolithiasis, renal colic, ureteric stone]
  icd10cm: N20.0
  sex: both
  ages: [20, 70]
  seen: weekly
  urgency: urgent
  course: [sudden, acute, episodic]
  findings:
    flank pain: 90
    unilateral flank pain: 87
    severe pain: 82
    colicky pain: 72
    sudden onset pain: 75
    pain radiating to groin: 58
    abdominal pain: 48
    back pain: 35
    testicular or labial pain: 20
    restlessness: 58
    nausea: 65
    vomiting: 45
    sweating: 28
    hematuria: 85
    microscopic hematuria: 78
    gross hematuria: 25
    urinary frequency: 25
    urinary urgency: 22
    dysuria: 18
    costovertebral angle tenderness: 55
    previous similar attacks: 38
    hydronephrosis: 68
    ureteric stone on CT: 95
    elevated creatinine: 18
  risk_factors:
    previous kidney stones: 8
    family history of stones: 2.5
    low fluid intake: 2
    gout: 2
    hyperparathyroidism: 5
    obesity: 1.6
    bowel resection or bariatric surgery: 2.5
    topiramate: 2.5

- name: hydronephrosis
  id: MONDO:0005510
  icd10cm: N13.30
  sex: both
  ages: [0, 90]
  seen: monthly
  urgency: urgent
  course: [subacute, chronic, episodic]
  findings:
    dilated renal pelvis on ultrasound: 98
    flank pain: 58
    dull aching pain: 40
    intermittent pain: 38
    pain after large fluid intake: 14
    abdominal pain: 32
    back pain: 25
    nausea: 30
    vomiting: 22
    costovertebral angle tenderness: 35
    palpable flank mass: 10
    oliguria: 20
    weak urinary stream: 20
    palpable bladder: 15
    recurrent urinary infections: 22
    hematuria: 22
    elevated blood pressure: 25
    elevated creatinine: 42
    hyperkalemia: 14
    dilated ureter: 50
    renal cortical thinning: 28
    delayed drainage on renogram: 70
  risk_factors:
    kidney stones: 8
    prostatic enlargement: 4
    pelvic malignancy: 8
    pregnancy: 3
    antenatal hydronephrosis: 15
    pelvic surgery or radiotherapy: 3
    neurogenic bladder: 6

- name: acute cystitis
  id: MONDO:0001650
  parent: MONDO:0100338
  synonyms: [cystitis, bladder infection, lower urinary tract infection, lower UTI]
  icd10cm: N30.00
  sex: mostly female
  ages: [15, 90]
  seen: daily
  urgency: routine
  course: [acute]
  findings:
    dysuria: 88
    urinary frequency: 85
    urinary urgency: 75
    suprapubic pain: 52
    abdominal pain: 45
    lower abdominal pain: 45
    suprapubic tenderness: 38
    voiding small volumes: 50
    incomplete bladder emptying: 35
    nocturia: 40
    cloudy urine: 45
    foul-smelling urine: 35
    hematuria: 42
    gross hematuria: 18
    urinary incontinence: 15
    low back pain: 15
    malaise: 22
    previous similar episodes: 50
    pyuria: 92
    positive leukocyte esterase: 85
    positive urine nitrites: 50
    bacteriuria: 85
    positive urine culture: 80
    fever: 5
  risk_factors:
    previous urinary tract infection: 4
    recent sexual intercourse: 3
    spermicide use: 2.5
    postmenopausal state: 2
    diabetes mellitus: 2
    pregnancy: 1.5
    urinary catheter: 6

- name: pediatric urinary tract infection
  id: KGRAG:pediatric-urinary-tract-infection
  parent: MONDO:0100338
  synonyms: [febrile urinary tract infection of infancy, childhood UTI]
  icd10cm: N39.0
  sex: mostly female
  ages: [0, 8]
  seen: weekly
  urgency: urgent
  course: [acute]
  findings:
    fever: 82
    high fever: 50
    fever without a source: 55
    irritability: 52
    poor feeding: 48
    vomiting: 38
    lethargy: 28
    abdominal pain: 35
    foul-smelling urine: 32
    dysuria: 35
    urinary frequency: 28
    new wetting accidents: 22
    cloudy urine: 25
    diarrhea: 15
    suprapubic tenderness: 22
    flank pain: 12
    poor weight gain: 8
    hematuria: 22
    pyuria: 88
    positive leukocyte esterase: 82
    positive urine nitrites: 48
    positive urine culture: 97
    elevated CRP: 60
  risk_factors:
    previous urinary tract infection: 4
    vesicoureteral reflux: 5
    constipation: 2.5
    uncircumcised male infant: 5
    urinary tract anomaly: 6

- name: vesicoureteral reflux
  id: MONDO:0006007
  synonyms: [VUR, vesicoureteric reflux]
  icd10cm: N13.70
  sex: mostly female
  ages: [0, 8]
  seen: yearly
  urgency: routine
  course: [chronic, episodic]
  findings:
    recurrent urinary infections: 78
    febrile urinary infection: 75
    fever: 62
    dysuria: 30
    urinary frequency: 28
    urinary urgency: 25
    daytime wetting: 25
    bedwetting: 20
    flank pain: 18
    abdominal pain: 25
    vomiting: 22
    poor weight gain: 12
    elevated blood pressure: 8
    pyuria: 60
    positive urine culture: 70
    hydronephrosis: 38
    dilated ureter: 28
    renal scarring on DMSA: 35
    reflux on voiding cystourethrogram: 99
    proteinuria: 10
  risk_factors:
    sibling or parent with reflux: 15
    antenatal hydronephrosis: 10
    constipation: 2
    posterior urethral valves: 20
    neurogenic bladder: 10

- name: interstitial cystitis
  id: MONDO:0018301
  same_as: [ORPHA:37202]
  synonyms: [bladder pain syndrome, painful bladder syndrome]
  icd10cm: N30.10
  sex: mostly female
  ages: [25, 65]
  seen: yearly
  urgency: routine
  course: [chronic, episodic]
  findings:
    suprapubic pain: 85
    pelvic pain: 85
    bladder pressure: 78
    pain with bladder filling: 78
    pain relieved by voiding: 65
    urinary frequency: 92
    urinary urgency: 82
    nocturia: 75
    voiding small volumes: 65
    dysuria: 42
    dyspareunia: 52
    urethral pain: 40
    flares with coffee or citrus: 55
    flares with stress: 50
    symptoms persisting despite antibiotics: 60
    pelvic floor tenderness: 65
    suprapubic tenderness: 50
    sterile urine culture: 95
    microscopic hematuria: 20
    glomerulations on cystoscopy: 55
    Hunner lesions: 12
  risk_factors:
    irritable bowel syndrome: 4
    fibromyalgia: 4
    endometriosis: 3
    depression or anxiety: 2
    Sjogren syndrome: 3

- name: overactive bladder
  id: MONDO:0006624
  synonyms: [urge incontinence, detrusor overactivity, urgency urinary incontinence]
  icd10cm: N32.81
  sex: mostly female
  ages: [40, 90]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    urinary urgency: 98
    urinary frequency: 88
    nocturia: 72
    urinary incontinence: 55
    leakage before reaching toilet: 52
    sudden urge to void: 90
    voiding small volumes: 60
    urgency triggered by running water: 35
    urgency on arriving home: 38
    worse with caffeine: 38
    large-volume leakage: 22
    pad use: 40
    disturbed sleep: 50
    bedwetting: 8
    avoiding social activities: 35
    planning trips around toilets: 50
    anxiety: 22
    detrusor overactivity on urodynamics: 60
  risk_factors:
    obesity: 2
    high caffeine intake: 1.6
    stroke: 3
    Parkinson disease: 4
    multiple sclerosis: 6
    diabetes mellitus: 1.6
    postmenopausal state: 1.8
    prostatic enlargement: 2

- name: stress urinary incontinence
  id: KGRAG:stress-urinary-incontinence
  parent: MONDO:0002118
  synonyms: [female stress incontinence, stress incontinence]
  icd10cm: N39.3
  sex: mostly female
  ages: [35, 85]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    urinary incontinence: 100
    leakage with coughing: 90
    leakage with sneezing: 88
    leakage with laughing: 62
    leakage with exercise: 75
    leakage with lifting: 55
    small-volume leakage: 78
    leakage during intercourse: 22
    pad use: 65
    urinary frequency: 28
    urinary urgency: 25
    avoiding physical activity: 38
    pelvic pressure: 18
    perineal skin irritation: 14
    positive cough stress test: 80
    urethral hypermobility: 72
    weak pelvic floor muscles: 68
    cystocele: 32
    vaginal atrophy: 30
  risk_factors:
    vaginal delivery: 3
    multiparity: 2.5
    obesity: 2.5
    postmenopausal state: 1.6
    chronic cough: 2
    prostatectomy: 15
    hysterectomy: 1.5

- name: urinary retention
  id: KGRAG:urinary-retention
  parent: MONDO:0002118
  synonyms: [acute urinary retention, retention of urine]
  icd10cm: R33.9
  sex: mostly male
  ages: [55, 95]
  seen: weekly
  urgency: emergency
  course: [sudden, acute]
  findings:
    inability to urinate: 92
    suprapubic pain: 82
    abdominal pain: 78
    lower abdominal pain: 78
    painful urge to void: 75
    palpable distended bladder: 85
    suprapubic tenderness: 75
    suprapubic dullness to percussion: 78
    lower abdominal distension: 60
    restlessness: 50
    preceding weak stream: 62
    urinary hesitancy: 55
    straining to void: 50
    overflow dribbling: 28
    nocturia: 45
    constipation: 25
    confusion: 12
    enlarged prostate: 60
    high bladder scan volume: 98
    relief after catheterization: 95
    elevated creatinine: 22
    hydronephrosis: 15
  risk_factors:
    benign prostatic hyperplasia: 8
    anticholinergic or antihistamine: 3
    opioid use: 2.5
    recent surgery or anesthesia: 5
    decongestant use: 2
    urethral stricture: 6
    spinal cord disease: 6
    previous retention: 8

- name: benign prostatic hyperplasia
  id: MONDO:0010811
  same_as: [OMIM:600082]
  synonyms: [BPH, enlarged prostate, benign prostatic hypertrophy]
  icd10cm: N40.1
  sex: male
  ages: [50, 90]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    weak urinary stream: 82
    nocturia: 82
    urinary frequency: 75
    urinary hesitancy: 65
    incomplete bladder emptying: 62
    intermittent stream: 52
    terminal dribbling: 58
    straining to void: 42
    urinary urgency: 52
    urge incontinence: 16
    disturbed sleep: 42
    urinary retention: 10
    hematuria: 10
    enlarged prostate: 90
    smooth rubbery prostate: 85
    palpable bladder: 8
    elevated post-void residual: 48
    reduced urinary flow rate: 80
    mildly elevated PSA: 38
    bladder wall trabeculation: 30
  risk_factors:
    family history of prostate enlargement: 2.5
    obesity: 1.5
    diabetes mellitus: 1.4
    physical inactivity: 1.3

- name: acute bacterial prostatitis
  id: KGRAG:acute-bacterial-prostatitis
  parent: MONDO:0005280
  synonyms: [acute prostatitis]
  icd10cm: N41.0
  sex: male
  ages: [25, 80]
  seen: monthly
  urgency: urgent
  course: [acute]
  findings:
    fever: 82
    chills: 62
    dysuria: 80
    urinary frequency: 75
    urinary urgency: 60
    perineal pain: 62
    suprapubic pain: 42
    low back pain: 38
    rectal pain: 22
    painful ejaculation: 22
    painful defecation: 15
    weak urinary stream: 48
    urinary hesitancy: 42
    urinary retention: 15
    malaise: 68
    myalgia: 38
    cloudy urine: 35
    hematuria: 22
    tender prostate: 90
    boggy swollen prostate: 72
    pyuria: 88
    positive urine culture: 75
    leukocytosis: 75
    elevated CRP: 92
    elevated PSA: 70
  risk_factors:
    recent prostate biopsy: 15
    urinary catheter: 5
    benign prostatic hyperplasia: 2.5
    diabetes mellitus: 2
    unprotected anal intercourse: 2
    HIV infection: 2.5

- name: chronic prostatitis
  id: MONDO:0022103
  parent: MONDO:0005280
  synonyms: [chronic pelvic pain syndrome, prostatodynia, chronic nonbacterial prostatitis]
  icd10cm: N41.1
  sex: male
  ages: [25, 60]
  seen: monthly
  urgency: routine
  course: [chronic, episodic]
  findings:
    pelvic pain: 92
    perineal pain: 72
    testicular pain: 48
    penile tip pain: 35
    suprapubic pain: 45
    low back pain: 32
    rectal discomfort: 25
    painful ejaculation: 52
    pain worse with sitting: 45
    dysuria: 45
    urinary frequency: 60
    urinary urgency: 42
    weak urinary stream: 35
    incomplete bladder emptying: 42
    erectile dysfunction: 30
    hematospermia: 8
    anxiety: 38
    waxing and waning symptoms: 72
    mildly tender prostate: 45
    pelvic floor tenderness: 55
    leukocytes in prostatic secretions: 35
  risk_factors:
    previous acute prostatitis: 5
    recurrent urinary infection: 3
    psychological stress: 2
    irritable bowel syndrome: 2.5
    prolonged sitting or cycling: 1.5

- name: prostate cancer
  id: MONDO:0008315
  synonyms: [prostate carcinoma]
  icd10cm: C61
  sex: male
  ages: [55, 90]
  seen: monthly
  urgency: urgent
  course: [chronic]
  findings:
    elevated PSA: 94
    hard prostate nodule: 40
    irregular asymmetric prostate: 38
    enlarged prostate: 52
    nocturia: 45
    urinary frequency: 40
    weak urinary stream: 40
    urinary hesitancy: 32
    incomplete bladder emptying: 26
    urinary retention: 8
    hematuria: 10
    hematospermia: 3
    erectile dysfunction: 28
    bone pain: 14
    back pain: 16
    weight loss: 10
    fatigue: 18
    elevated alkaline phosphatase: 14
    sclerotic bone lesions: 14
    suspicious lesion on prostate MRI: 88
    adenocarcinoma on prostate biopsy: 98
  risk_factors:
    family history of prostate cancer: 2.5
    African ancestry: 1.9
    BRCA2 mutation: 4
    Lynch syndrome: 2

- name: urinary bladder cancer
  id: MONDO:0001187
  same_as: [OMIM:109800]
  synonyms: [bladder carcinoma, bladder cancer]
  icd10cm: C67.9
  sex: mostly male
  ages: [55, 90]
  seen: yearly
  urgency: urgent
  course: [subacute, chronic, episodic]
  findings:
    hematuria: 92
    gross hematuria: 80
    painless hematuria: 75
    intermittent hematuria: 60
    blood clots in urine: 30
    microscopic hematuria: 75
    urinary frequency: 28
    urinary urgency: 22
    dysuria: 20
    nocturia: 22
    recurrent urinary infections: 14
    pelvic pain: 10
    flank pain: 8
    urinary retention: 6
    weight loss: 10
    fatigue: 16
    anemia: 18
    hydronephrosis: 12
    bladder mass on imaging: 78
    bladder tumor on cystoscopy: 97
    malignant urine cytology: 48
  risk_factors:
    smoking: 4
    aromatic amine or dye exposure: 4
    cyclophosphamide: 4
    pelvic radiotherapy: 2.5
    schistosomiasis: 5
    long-term urinary catheter: 3

- name: renal cell carcinoma
  id: MONDO:0005086
  synonyms: [hypernephroma]
  icd10cm: C64.9
  sex: mostly male
  ages: [50, 85]
  seen: yearly
  urgency: urgent
  course: [chronic, subacute]
  findings:
    renal mass on imaging: 99
    enhancing solid renal mass: 92
    hematuria: 42
    gross hematuria: 28
    painless hematuria: 25
    flank pain: 30
    back pain: 15
    palpable flank mass: 12
    weight loss: 24
    fatigue: 30
    loss of appetite: 18
    fever: 12
    night sweats: 10
    elevated blood pressure: 38
    new varicocele: 3
    bone pain: 8
    cough: 7
    anemia: 30
    erythrocytosis: 4
    hypercalcemia: 10
    elevated ESR: 42
    renal vein tumor thrombus: 10
  risk_factors:
    smoking: 1.8
    obesity: 1.8
    hypertension: 1.7
    long-term dialysis: 6
    von Hippel-Lindau disease: 50
    family history of kidney cancer: 2.5

- name: Wilms tumor
  id: MONDO:0006058
  synonyms: [nephroblastoma, kidney Wilms tumor]
  icd10cm: C64.9
  sex: both
  ages: [1, 7]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    abdominal mass: 90
    painless abdominal mass: 62
    smooth firm flank mass: 75
    unilateral mass: 88
    mass noticed by parent: 60
    abdominal distension: 55
    abdominal pain: 32
    hematuria: 24
    gross hematuria: 14
    elevated blood pressure: 28
    fever: 20
    loss of appetite: 18
    vomiting: 12
    constipation: 10
    weight loss: 10
    pallor: 14
    anemia: 22
    intrarenal mass on ultrasound: 99
    lung nodules: 10
  risk_factors:
    Beckwith-Wiedemann syndrome: 100
    aniridia or WAGR syndrome: 100
    hemihypertrophy: 40
    genitourinary malformation: 5
    family history of Wilms tumor: 10

- name: testicular cancer
  id: MONDO:0005447
  icd10cm: C62.90
  sex: male
  ages: [15, 45]
  seen: yearly
  urgency: urgent
  course: [subacute, chronic]
  findings:
    testicular mass: 93
    painless testicular mass: 74
    firm hard testis: 85
    unilateral testicular enlargement: 75
    scrotal swelling: 60
    scrotal heaviness: 35
    dull testicular ache: 28
    opaque on transillumination: 85
    reactive hydrocele: 12
    lower abdominal ache: 14
    back pain: 11
    gynecomastia: 6
    cough: 5
    weight loss: 7
    supraclavicular lymphadenopathy: 4
    solid hypoechoic intratesticular mass: 97
    elevated beta-hCG: 38
    elevated alpha-fetoprotein: 32
    elevated LDH: 38
    retroperitoneal lymphadenopathy: 28
  risk_factors:
    undescended testis: 5
    previous testicular cancer: 15
    family history of testicular cancer: 6
    infertility: 2.5
    HIV infection: 1.8

- name: testicular torsion
  id: MONDO:0008541
  synonyms: [torsion of testis, spermatic cord torsion]
  icd10cm: N44.00
  sex: male
  ages: [10, 25]
  seen: yearly
  urgency: emergency
  course: [sudden]
  findings:
    testicular pain: 95
    unilateral scrotal pain: 93
    sudden onset pain: 88
    severe pain: 88
    pain waking from sleep: 28
    nausea: 65
    vomiting: 52
    lower abdominal pain: 30
    groin pain: 28
    scrotal swelling: 72
    scrotal redness: 38
    testicular tenderness: 95
    high-riding testis: 55
    horizontal testicular lie: 45
    absent cremasteric reflex: 85
    hard testis: 55
    pain persisting on scrotal elevation: 70
    difficulty walking: 45
    previous self-resolving episodes: 25
    absent testicular Doppler flow: 90
    whirlpool sign: 72
    testicular swelling: 70
  risk_factors:
    bell-clapper deformity: 30
    undescended testis: 6
    recent exercise or minor trauma: 2
    family history of torsion: 4

- name: torsion of testicular appendage
  id: KGRAG:torsion-of-testicular-appendage
  parent: MONDO:0002329
  synonyms: [torsion of appendix testis, torsion of hydatid of Morgagni]
  icd10cm: N44.03
  sex: male
  ages: [6, 14]
  seen: yearly
  urgency: urgent
  course: [acute]
  findings:
    testicular pain: 98
    unilateral scrotal pain: 96
    gradual onset pain: 62
    moderate pain: 70
    upper pole testicular tenderness: 75
    tender upper pole nodule: 42
    blue dot sign: 20
    scrotal swelling: 58
    scrotal redness: 48
    pain worse with movement: 55
    groin pain: 14
    nausea: 8
    preserved cremasteric reflex: 90
    vertical testicular lie: 95
    reactive hydrocele: 45
    preserved testicular Doppler flow: 97
    enlarged avascular appendage: 65
    enlarged epididymis: 50
  risk_factors:
    recent vigorous activity: 1.5
    minor scrotal trauma: 1.5

- name: epididymitis
  id: MONDO:0004779
  synonyms: [epididymo-orchitis, acute epididymitis]
  icd10cm: N45.1
  sex: male
  ages: [16, 80]
  seen: monthly
  urgency: urgent
  course: [acute, subacute]
  findings:
    testicular pain: 96
    unilateral scrotal pain: 90
    gradual onset pain: 80
    scrotal swelling: 82
    scrotal redness: 55
    warm scrotum: 52
    tender epididymis: 92
    swollen epididymis: 80
    testicular tenderness: 65
    pain relieved by scrotal elevation: 48
    groin pain: 32
    fever: 35
    chills: 18
    dysuria: 35
    urinary frequency: 26
    urethral discharge: 16
    preserved cremasteric reflex: 88
    reactive hydrocele: 35
    pyuria: 52
    leukocytosis: 50
    elevated CRP: 75
    increased epididymal Doppler flow: 90
    positive chlamydia or gonorrhea test: 25
    testicular swelling: 65
  risk_factors:
    unprotected sex: 4
    new sexual partner: 3
    recent urinary infection: 4
    urinary catheter or instrumentation: 5
    benign prostatic hyperplasia: 2.5
    mumps: 8

- name: hydrocele
  id: MONDO:0004920
  synonyms: [testicular hydrocele, scrotal hydrocele]
  icd10cm: N43.3
  sex: male
  ages: [0, 80]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    scrotal swelling: 100
    painless scrotal swelling: 88
    unilateral swelling: 82
    gradual enlargement: 68
    scrotal transillumination: 92
    fluctuant swelling: 82
    smooth swelling: 88
    nontender scrotum: 88
    able to get above swelling: 85
    testis difficult to palpate: 55
    scrotal heaviness: 45
    dull scrotal ache: 18
    size varies through day: 25
    irreducible swelling: 72
    tense scrotum: 25
    discomfort on walking: 18
    discomfort during intercourse: 8
    anechoic fluid around testis: 99
  risk_factors:
    prematurity: 3
    previous inguinal or varicocele surgery: 4
    scrotal trauma: 3
    previous epididymitis: 3
    filariasis: 15

- name: varicocele
  id: MONDO:0001498
  synonyms: [scrotal varices, pampiniform plexus varicosity]
  icd10cm: I86.1
  sex: male
  ages: [13, 45]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    scrotal mass: 72
    bag of worms scrotum: 75
    left-sided scrotal swelling: 85
    painless swelling: 58
    dull scrotal ache: 40
    scrotal heaviness: 40
    dragging sensation: 32
    ache worse on standing: 36
    ache worse after exertion: 28
    relief on lying down: 36
    swelling increases with Valsalva: 88
    swelling collapses when supine: 82
    visible dilated scrotal veins: 32
    smaller ipsilateral testis: 28
    infertility: 32
    low sperm count: 38
    reduced sperm motility: 42
    dilated pampiniform veins on ultrasound: 98
    venous reflux on Doppler: 92
  risk_factors:
    family history of varicocele: 4
    tall thin build: 1.8
    varicose veins: 2
    renal tumor: 3

- name: balanitis
  id: MONDO:0006672
  synonyms: [balanoposthitis]
  icd10cm: N48.1
  sex: male
  ages: [2, 80]
  seen: monthly
  urgency: routine
  course: [acute, subacute]
  findings:
    red glans: 95
    penile soreness: 75
    penile itching: 62
    foreskin swelling: 52
    foreskin redness: 62
    discharge under foreskin: 52
    foul odor: 35
    penile rash: 55
    red papules on glans: 35
    white patches on glans: 22
    glazed shiny glans: 28
    penile burning: 45
    dysuria: 30
    difficulty retracting foreskin: 35
    foreskin fissures: 22
    superficial erosions: 18
    painful intercourse: 22
    inguinal lymphadenopathy: 8
    Candida on swab: 38
  risk_factors:
    uncircumcised: 6
    diabetes mellitus: 4
    SGLT2 inhibitor: 4
    poor genital hygiene: 3
    phimosis: 4
    soap or irritant exposure: 2
    recent antibiotics: 2

- name: paraphimosis
  id: MONDO:0006889
  synonyms: [trapped foreskin, irreducible retracted foreskin]
  icd10cm: N47.2
  sex: male
  ages: [2, 90]
  seen: yearly
  urgency: emergency
  course: [acute, sudden]
  findings:
    foreskin stuck retracted: 100
    penile pain: 90
    penile swelling: 96
    swollen glans: 88
    edematous foreskin: 96
    constricting band behind glans: 92
    red glans: 60
    tender glans: 82
    progressive swelling: 72
    severe pain: 45
    dusky glans: 18
    soft penile shaft: 90
    dysuria: 20
    difficulty urinating: 22
    urinary retention: 8
    inconsolable crying: 15
    previous tight foreskin: 48
    foreskin ulceration: 6
  risk_factors:
    uncircumcised: 100
    recent urinary catheterization: 10
    phimosis: 8
    recent intercourse: 2
    recurrent balanitis: 3

- name: priapism
  id: MONDO:0004745
  icd10cm: N48.30
  sex: male
  ages: [10, 60]
  seen: yearly
  urgency: emergency
  course: [acute, sudden]
  findings:
    prolonged erection: 100
    erection over four hours: 92
    erection without sexual stimulation: 80
    penile pain: 88
    progressively worsening pain: 70
    rigid corpora cavernosa: 92
    soft glans: 85
    tender penis: 80
    erection persisting after ejaculation: 35
    onset during sleep: 42
    previous stuttering episodes: 35
    difficulty urinating: 18
    anxiety: 50
    tachycardia: 28
    dusky penis: 15
    dark blood on corporal aspiration: 90
    acidotic cavernosal blood gas: 90
    absent cavernosal arterial flow: 85
  risk_factors:
    sickle cell disease: 40
    intracavernosal injection: 50
    trazodone: 10
    antipsychotic use: 4
    cocaine use: 4
    PDE5 inhibitor: 3
    leukemia: 8
    perineal trauma: 4

- name: erectile dysfunction
  id: MONDO:0005362
  synonyms: [impotence]
  icd10cm: N52.9
  sex: male
  ages: [40, 85]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    difficulty achieving erection: 85
    difficulty maintaining erection: 90
    reduced erection rigidity: 88
    gradual onset: 72
    reduced morning erections: 60
    inability to penetrate: 50
    reduced libido: 30
    performance anxiety: 45
    relationship strain: 38
    avoiding sexual activity: 42
    low mood: 28
    premature ejaculation: 24
    fatigue: 20
    urinary frequency: 22
    elevated blood pressure: 42
    diminished peripheral pulses: 12
    low testosterone: 16
    hyperglycemia: 25
    hyperlipidemia: 42
  risk_factors:
    diabetes mellitus: 3.5
    cardiovascular disease: 2.5
    smoking: 1.7
    obesity: 1.7
    SSRI antidepressant: 2.5
    thiazide or beta blocker: 1.5
    prostatectomy: 10
    depression: 2

- name: Fournier gangrene
  id: MONDO:0043352
  synonyms: [perineal necrotizing fasciitis, scrotal gangrene]
  icd10cm: N49.3
  sex: mostly male
  ages: [45, 85]
  seen: rarely
  urgency: emergency
  course: [acute]
  findings:
    scrotal pain: 85
    perineal pain: 72
    pain out of proportion: 65
    scrotal swelling: 85
    perineal erythema: 82
    rapidly spreading redness: 70
    perineal induration: 60
    crepitus: 45
    black necrotic skin: 52
    dusky skin: 48
    hemorrhagic bullae: 22
    foul-smelling discharge: 55
    fever: 68
    chills: 42
    tachycardia: 75
    hypotension: 30
    confusion: 22
    leukocytosis: 88
    elevated CRP: 98
    elevated lactate: 50
    hyponatremia: 45
    hyperglycemia: 58
    elevated creatinine: 48
    soft tissue gas on CT: 85
    severe pain: 80
  risk_factors:
    diabetes mellitus: 8
    alcohol use disorder: 4
    obesity: 3
    immunosuppression: 4
    perianal abscess: 10
    SGLT2 inhibitor: 2
    urethral instrumentation: 3

- name: urethral stricture
  id: MONDO:0002127
  synonyms: [urethral stenosis, urethral narrowing]
  icd10cm: N35.919
  sex: mostly male
  ages: [25, 80]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    weak urinary stream: 92
    straining to void: 68
    incomplete bladder emptying: 68
    spraying or split stream: 48
    prolonged voiding: 65
    post-void dribbling: 52
    urinary hesitancy: 48
    urinary frequency: 48
    nocturia: 35
    dysuria: 32
    recurrent urinary infections: 28
    urinary retention: 22
    hematuria: 12
    weak ejaculation: 20
    difficult catheterization: 45
    meatal narrowing: 14
    elevated post-void residual: 60
    plateau uroflow curve: 82
    narrowing on retrograde urethrogram: 97
  risk_factors:
    previous catheterization: 5
    transurethral surgery: 8
    straddle injury or pelvic fracture: 12
    previous gonorrhea: 4
    lichen sclerosus: 10
    hypospadias repair: 15
    pelvic radiotherapy: 4

- name: cryptorchidism
  id: MONDO:0009047
  same_as: [OMIM:219050]
  synonyms: [undescended testis, undescended testicle]
  icd10cm: Q53.9
  sex: male
  ages: [0, 5]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    testis absent from scrotum: 100
    empty hemiscrotum: 95
    unilateral finding: 80
    present since birth: 82
    palpable inguinal testis: 68
    impalpable testis: 22
    underdeveloped hemiscrotum: 55
    scrotal asymmetry: 65
    reduced scrotal rugae: 38
    small testis: 42
    testis springs back after traction: 52
    painless groin lump: 32
    inguinal hernia: 15
    hypospadias: 5
    bilateral empty scrotum: 18
    noticed at routine examination: 72
    inguinal testis on ultrasound: 68
    patent processus vaginalis: 65
  risk_factors:
    prematurity: 7
    low birth weight: 4
    family history of undescended testis: 4
    maternal smoking: 1.3
    Prader-Willi syndrome: 20

- name: phimosis
  id: MONDO:0006904
  synonyms: [tight foreskin]
  icd10cm: N47.1
  sex: male
  ages: [3, 70]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    difficulty retracting foreskin: 100
    tight foreskin opening: 92
    foreskin ballooning on voiding: 38
    scarred white foreskin: 42
    foreskin fissures: 30
    penile soreness: 35
    painful erections: 32
    painful intercourse: 28
    dysuria: 25
    weak urinary stream: 22
    spraying or split stream: 25
    post-void dribbling: 18
    foreskin redness: 28
    discharge under foreskin: 20
    foreskin swelling: 15
    recurrent urinary infections: 12
    gradual onset: 75
    symptoms for months: 82
  risk_factors:
    uncircumcised: 200
    recurrent balanitis: 6
    lichen sclerosus: 15
    diabetes mellitus: 3

- name: epididymal cyst
  id: MONDO:0006977
  synonyms: [spermatocele]
  icd10cm: N50.3
  sex: male
  ages: [25, 72]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    scrotal mass: 98
    painless lump: 82
    lump separate from testis: 94
    smooth round lump: 90
    scrotal transillumination: 75
    fluctuant swelling: 62
    mobile lump: 68
    able to get above swelling: 92
    scrotal swelling: 52
    nontender scrotum: 82
    scrotal heaviness: 22
    dull scrotal ache: 20
    slow growth: 68
    unilateral swelling: 78
    found on self-examination: 68
    incidental finding: 32
    well appearing: 97
    well-circumscribed cyst on ultrasound: 99
  risk_factors:
    previous epididymitis: 2
    von Hippel-Lindau disease: 8

- name: orchitis
  id: MONDO:0006882
  synonyms: [viral orchitis]
  icd10cm: N45.2
  sex: male
  ages: [13, 55]
  seen: yearly
  urgency: urgent
  course: [acute]
  findings:
    testicular pain: 97
    testicular swelling: 95
    testicular tenderness: 96
    scrotal swelling: 85
    scrotal redness: 62
    warm scrotum: 58
    unilateral scrotal pain: 75
    fever: 72
    malaise: 65
    myalgia: 38
    headache: 38
    nausea: 32
    parotid swelling: 42
    gradual onset pain: 62
    groin pain: 28
    preserved cremasteric reflex: 85
    preserved testicular Doppler flow: 97
    reactive hydrocele: 35
    elevated CRP: 72
  risk_factors:
    mumps: 80
    unvaccinated: 6
    unprotected sex: 2

- name: neurogenic bladder
  id: KGRAG:neurogenic-bladder
  parent: MONDO:0006026
  synonyms: [neurogenic lower urinary tract dysfunction]
  icd10cm: N31.9
  sex: both
  ages: [18, 85]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    urinary incontinence: 72
    incomplete bladder emptying: 70
    urinary urgency: 52
    urinary frequency: 55
    urinary retention: 45
    overflow dribbling: 42
    reduced bladder sensation: 52
    weak urinary stream: 48
    urinary hesitancy: 45
    straining to void: 42
    nocturia: 50
    recurrent urinary infections: 52
    constipation: 45
    palpable bladder: 28
    reduced anal tone: 22
    elevated post-void residual: 75
    detrusor overactivity on urodynamics: 52
    hydronephrosis: 16
  risk_factors:
    spinal cord injury: 80
    multiple sclerosis: 40
    diabetic neuropathy: 8
    Parkinson disease: 8
    previous stroke: 5

- name: Peyronie disease
  id: MONDO:0008231
  same_as: [OMIM:171000]
  synonyms: [induratio penis plastica]
  icd10cm: N48.6
  sex: male
  ages: [42, 72]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    penile curvature: 94
    palpable penile plaque: 85
    painful erections: 52
    penile pain: 45
    penile shortening: 55
    painful intercourse: 38
    inability to penetrate: 32
    erectile dysfunction: 42
    reduced erection rigidity: 38
    firm lump: 68
    gradual onset: 78
    symptoms for months: 88
    avoiding sexual activity: 48
    performance anxiety: 45
    relationship strain: 42
    low mood: 40
    embarrassment about appearance: 58
    onset after minor trauma: 20
  risk_factors:
    Dupuytren contracture: 6
    diabetes mellitus: 2
    prostatectomy: 3

- name: urinary tract infection
  id: MONDO:0100338
  synonyms: [UTI, urine infection]
  icd10cm: N39.0
  sex: mostly female
  ages: [18, 98]
  seen: daily
  urgency: urgent
  course: [acute]
  findings:
    dysuria: 68
    urinary frequency: 68
    urinary urgency: 58
    suprapubic pain: 42
    lower abdominal pain: 40
    suprapubic tenderness: 38
    cloudy urine: 48
    foul-smelling urine: 42
    hematuria: 38
    urinary incontinence: 22
    fever: 32
    chills: 20
    flank pain: 18
    malaise: 42
    confusion: 14
    nausea: 18
    pyuria: 94
    positive leukocyte esterase: 86
    positive urine nitrites: 52
    bacteriuria: 88
    positive urine culture: 85
    leukocytosis: 32
  risk_factors:
    previous urinary tract infection: 4
    urinary catheter: 8
    diabetes mellitus: 2
    benign prostatic hyperplasia: 3
    nursing home residence: 3
    pregnancy: 1.5

- name: overflow urinary incontinence
  id: KGRAG:overflow-urinary-incontinence
  parent: MONDO:0006026
  icd10cm: N39.490
  sex: mostly male
  ages: [55, 95]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    urinary incontinence: 99
    overflow dribbling: 90
    incomplete bladder emptying: 80
    weak urinary stream: 70
    elevated post-void residual: 95
    palpable bladder: 55
    urinary hesitancy: 55
    nocturia: 60
    urinary frequency: 60
    straining to void: 45
    enlarged prostate: 40
    suprapubic pain: 20
  risk_factors:
    benign prostatic hyperplasia: 6
    diabetes mellitus: 3
    anticholinergic medication: 3
    neurogenic bladder: 10
    multiple sclerosis: 3

- name: vesicovaginal fistula
  id: KGRAG:vesicovaginal-fistula
  parent: MONDO:0006026
  icd10cm: N82.0
  sex: female
  ages: [18, 80]
  seen: rarely
  urgency: routine
  course: [subacute, chronic]
  findings:
    urinary incontinence: 99
    continuous urine leakage: 95
    vaginal discharge: 45
    vulvar soreness: 45
    perineal skin irritation: 45
    recurrent urinary infections: 35
    foul-smelling urine: 30
    hematuria: 15
  risk_factors:
    hysterectomy: 15
    prolonged labor: 20
    pelvic radiotherapy: 10
    cesarean section: 3
