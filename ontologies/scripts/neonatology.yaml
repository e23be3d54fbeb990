# Illness scripts: neonatology.
# Model-written; no clinician has reviewed this file. Every number is an estimate.
# findings: percent of patients who have each. risk_factors: relative risk.

- name: necrotizing enterocolitis
  id: MONDO:0005313
  same_as: [ORPHA:391673]
  icd10cm: P77.9
  sex: both
  ages: [0, 0.2]
  seen: rarely
  urgency: emergency
  course: [acute]
  findings:
    abdominal distension: 88
    feeding intolerance: 82
    increased gastric residuals: 62
    vomiting: 48
    bilious aspirates: 45
    bloody stool: 50
    lethargy: 62
    apnea: 48
    bradycardia: 40
    temperature instability: 48
    abdominal tenderness: 58
    abdominal wall erythema: 22
    reduced bowel sounds: 58
    hypotension: 30
    thrombocytopenia: 55
    metabolic acidosis: 52
    elevated CRP: 75
    dilated bowel loops: 82
    pneumatosis intestinalis: 78
    portal venous gas: 22
    pneumoperitoneum: 20
  risk_factors:
    prematurity: 25
    very low birth weight: 25
    formula feeding: 3
    congenital heart disease: 5
    perinatal asphyxia: 3
    fetal growth restriction: 2

- name: neonatal jaundice
  id: KGRAG:neonatal-jaundice
  parent: MONDO:0100086
  synonyms: [physiological jaundice of the newborn, neonatal hyperbilirubinemia]
  icd10cm: P59.9
  sex: both
  ages: [0, 0.1]
  seen: weekly
  urgency: urgent
  course: [acute]
  findings:
    jaundice: 100
    scleral icterus: 85
    onset in first week of life: 94
    jaundice spreading from face: 80
    mild jaundice: 65
    well-appearing infant: 88
    feeding well: 68
    poor feeding: 22
    sleepiness: 28
    weight loss: 28
    fewer wet diapers: 15
    bruising: 12
    scalp hematoma: 8
    jaundice beyond two weeks: 14
    elevated bilirubin: 100
    unconjugated hyperbilirubinemia: 99
    isolated hyperbilirubinemia: 88
    elevated hematocrit: 10
  risk_factors:
    prematurity: 4
    unsupplemented exclusive breastfeeding: 3
    East Asian ancestry: 2
    maternal diabetes: 2
    G6PD deficiency: 4
    difficult birth: 2

- name: hemolytic disease of the newborn
  id: MONDO:0006760
  synonyms: [erythroblastosis fetalis, hemolytic disease of the fetus and newborn]
  icd10cm: P55.9
  sex: both
  ages: [0, 0.1]
  seen: yearly
  urgency: emergency
  course: [acute]
  findings:
    jaundice: 96
    jaundice in first 24 hours: 80
    progressive jaundice: 75
    scleral icterus: 85
    pallor: 52
    lethargy: 32
    poor feeding: 35
    hepatomegaly: 32
    splenomegaly: 32
    edema: 12
    ascites: 7
    tachycardia: 30
    anemia: 72
    elevated bilirubin: 97
    unconjugated hyperbilirubinemia: 97
    reticulocytosis: 82
    positive direct Coombs test: 88
    spherocytes: 42
    nucleated red cells: 52
  risk_factors:
    maternal blood group incompatibility: 200
    previous transfusions: 3

- name: neonatal sepsis
  id: MONDO:0700217
  parent: MONDO:1040015
  synonyms: [sepsis of the newborn]
  icd10cm: P36.9
  sex: both
  ages: [0, 0.1]
  seen: yearly
  urgency: emergency
  course: [acute]
  findings:
    poor feeding: 72
    lethargy: 68
    temperature instability: 62
    fever: 48
    hypothermia: 22
    irritability: 38
    tachypnea: 58
    grunting: 38
    chest retractions: 35
    apnea: 28
    tachycardia: 55
    hypotonia: 38
    jaundice: 30
    vomiting: 24
    abdominal distension: 20
    mottled skin: 32
    delayed capillary refill: 38
    hypoglycemia: 20
    elevated CRP: 80
    bandemia: 55
    thrombocytopenia: 28
    positive blood cultures: 60
  risk_factors:
    prematurity: 8
    prolonged rupture of membranes: 8
    group B streptococcus colonization: 8
    chorioamnionitis: 10
    low birth weight: 6

- name: neonatal respiratory distress syndrome
  id: MONDO:0700081
  synonyms: [hyaline membrane disease, respiratory distress syndrome of the newborn]
  icd10cm: P22.0
  sex: both
  ages: [0, 0.02]
  seen: yearly
  urgency: emergency
  course: [acute]
  findings:
    respiratory distress: 99
    present since birth: 92
    tachypnea: 94
    grunting: 82
    nasal flaring: 80
    chest retractions: 92
    cyanosis: 62
    hypoxemia: 94
    apnea: 25
    decreased breath sounds: 58
    tachycardia: 52
    hypotonia: 25
    rapid deterioration: 52
    respiratory acidosis: 62
    hypercapnia: 62
    ground-glass opacities: 90
    air bronchograms: 80
    reduced lung volumes: 80
  risk_factors:
    prematurity: 80
    maternal diabetes: 4
    cesarean section: 2
    perinatal asphyxia: 2.5

- name: transient tachypnea of the newborn
  id: KGRAG:transient-tachypnea-of-the-newborn
  parent: MONDO:0005087
  synonyms: [wet lung of the newborn]
  icd10cm: P22.1
  sex: both
  ages: [0, 0.02]
  seen: monthly
  urgency: urgent
  course: [acute]
  findings:
    tachypnea: 100
    present since birth: 94
    respiratory distress: 78
    grunting: 48
    nasal flaring: 58
    chest retractions: 58
    cyanosis: 22
    hypoxemia: 48
    poor feeding: 35
    lung crackles: 20
    barrel chest: 18
    tachycardia: 25
    resolves within three days: 94
    well-appearing infant: 55
    fluid in lung fissures: 72
    lung hyperinflation: 58
    pulmonary vascular congestion: 68
    small pleural effusion: 20
  risk_factors:
    cesarean section: 6
    maternal diabetes: 2.5
    prematurity: 2
    fetal macrosomia: 2

- name: meconium aspiration syndrome
  id: MONDO:0006851
  same_as: [ORPHA:70588]
  synonyms: [neonatal meconium aspiration]
  icd10cm: P24.01
  sex: both
  ages: [0, 0.02]
  seen: rarely
  urgency: emergency
  course: [sudden, acute]
  findings:
    meconium-stained fluid: 100
    respiratory distress: 98
    present since birth: 95
    tachypnea: 94
    grunting: 65
    nasal flaring: 68
    chest retractions: 82
    cyanosis: 65
    hypoxemia: 92
    barrel chest: 42
    lung crackles: 68
    coarse crackles: 68
    rhonchi: 52
    hypotonia: 42
    abnormal fetal heart tracing: 58
    respiratory acidosis: 55
    patchy infiltrates: 88
    lung hyperinflation: 68
    pneumothorax: 14
  risk_factors:
    post-term birth: 8
    perinatal asphyxia: 8
    fetal growth restriction: 2

- name: hypoxic-ischemic encephalopathy of the newborn
  id: MONDO:0006663
  synonyms: [neonatal hypoxic-ischemic encephalopathy, birth asphyxia]
  icd10cm: P91.60
  sex: both
  ages: [0, 0.03]
  seen: rarely
  urgency: emergency
  course: [acute]
  findings:
    low Apgar score: 92
    present since birth: 94
    lethargy: 80
    decreased consciousness: 72
    hypotonia: 85
    seizure: 52
    poor suck: 85
    poor feeding: 82
    apnea: 48
    hyporeflexia: 55
    irritability: 28
    weak cry: 58
    bradycardia: 35
    sluggish pupils: 28
    abnormal fetal heart tracing: 70
    metabolic acidosis: 90
    elevated lactate: 90
    elevated creatinine: 42
    abnormal brain MRI: 70
  risk_factors:
    placental abruption: 20
    uterine rupture: 40
    difficult birth: 8
    prolonged labor: 3

- name: neonatal abstinence syndrome
  id: MONDO:0005566
  synonyms: [neonatal opioid withdrawal syndrome]
  icd10cm: P96.1
  sex: both
  ages: [0, 0.06]
  seen: yearly
  urgency: urgent
  course: [acute]
  findings:
    onset in first week of life: 96
    irritability: 92
    high-pitched cry: 80
    excessive crying: 80
    tremor: 85
    hypertonia: 75
    poor sleep: 75
    poor feeding: 68
    vomiting: 38
    diarrhea: 48
    sneezing: 55
    yawning: 38
    sweating: 35
    nasal congestion: 32
    tachypnea: 45
    low-grade fever: 30
    mottled skin: 32
    poor weight gain: 45
    seizure: 4
  risk_factors:
    prenatal opioid exposure: 1000
    maternal smoking: 2

- name: neonatal hypoglycemia
  id: KGRAG:neonatal-hypoglycemia
  parent: MONDO:0004946
  synonyms: [hypoglycemia of the newborn]
  icd10cm: P70.4
  sex: both
  ages: [0, 0.03]
  seen: monthly
  urgency: emergency
  course: [acute]
  findings:
    low blood glucose: 100
    hypoglycemia: 100
    onset in first week of life: 98
    tremor: 52
    poor feeding: 52
    lethargy: 45
    hypotonia: 35
    irritability: 28
    high-pitched cry: 18
    apnea: 14
    cyanosis: 12
    tachypnea: 20
    hypothermia: 25
    seizure: 8
    pallor: 15
    sweating: 8
    large for gestational age: 32
    rapid recovery with glucose: 90
  risk_factors:
    maternal diabetes: 15
    prematurity: 5
    fetal growth restriction: 6
    fetal macrosomia: 5
    perinatal asphyxia: 3

- name: esophageal atresia
  id: MONDO:0001044
  synonyms: [esophageal atresia with tracheoesophageal fistula]
  icd10cm: Q39.0
  sex: both
  ages: [0, 0.03]
  seen: rarely
  urgency: emergency
  course: [acute]
  findings:
    present since birth: 95
    drooling: 90
    frothing at the mouth: 82
    choking with feeds: 88
    cough: 72
    cyanosis: 62
    regurgitation: 75
    respiratory distress: 65
    tachypnea: 58
    abdominal distension: 42
    lung crackles: 38
    poor feeding: 85
    polyhydramnios: 52
    unable to pass gastric tube: 95
    aspiration pneumonia: 28
    heart murmur: 25
    anal atresia: 10
    hypoxemia: 48
  risk_factors:
    prematurity: 2
    maternal diabetes: 2
    Down syndrome: 4

- name: duodenal atresia
  id: MONDO:0009126
  same_as: [ORPHA:1203, OMIM:223400]
  synonyms: [congenital duodenal obstruction]
  icd10cm: Q41.0
  sex: both
  ages: [0, 0.03]
  seen: rarely
  urgency: emergency
  course: [acute]
  findings:
    vomiting: 97
    bilious vomiting: 82
    onset in first week of life: 98
    vomiting right after feeds: 72
    feeding intolerance: 88
    poor feeding: 75
    abdominal distension: 38
    scaphoid abdomen: 28
    delayed passage of meconium: 38
    dehydration: 48
    weight loss: 42
    jaundice: 32
    visible gastric peristalsis: 15
    polyhydramnios: 55
    heart murmur: 22
    metabolic alkalosis: 32
    hypochloremia: 32
    double bubble sign: 95
  risk_factors:
    Down syndrome: 200
    prematurity: 3

- name: congenital diaphragmatic hernia
  id: MONDO:0005711
  same_as: [ORPHA:2140]
  icd10cm: Q79.0
  sex: both
  ages: [0, 0.05]
  seen: rarely
  urgency: emergency
  course: [sudden, acute]
  findings:
    respiratory distress: 94
    present since birth: 92
    tachypnea: 90
    cyanosis: 75
    hypoxemia: 90
    chest retractions: 78
    grunting: 48
    scaphoid abdomen: 68
    barrel chest: 48
    unilateral decreased breath sounds: 88
    bowel sounds in chest: 30
    displaced apex beat: 70
    tachycardia: 62
    polyhydramnios: 32
    respiratory acidosis: 68
    mediastinal shift: 88
    bowel loops in chest: 94
    pulmonary hypertension: 62
  risk_factors:
    family history of congenital diaphragmatic hernia: 10

- name: congenital hypothyroidism
  id: MONDO:0018612
  parent: MONDO:0005420
  synonyms: [neonatal hypothyroidism]
  icd10cm: E03.1
  sex: both
  ages: [0, 0.5]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    jaundice beyond two weeks: 48
    jaundice: 50
    poor feeding: 48
    constipation: 45
    lethargy: 45
    sleepiness: 52
    hypotonia: 45
    hoarse cry: 28
    macroglossia: 35
    umbilical hernia: 38
    large fontanelle: 45
    dry skin: 35
    mottled skin: 28
    facial puffiness: 30
    hypothermia: 18
    abdominal distension: 28
    developmental delay: 22
    goiter: 8
    elevated TSH: 96
    low free T4: 90
  risk_factors:
    positive newborn screen: 200
    iodine deficiency: 8
    Down syndrome: 20

- name: congenital cytomegalovirus infection
  id: MONDO:0017409
  same_as: [ORPHA:294]
  parent: MONDO:0005132
  synonyms: [congenital CMV]
  icd10cm: P35.1
  sex: both
  ages: [0, 1]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    hearing loss: 48
    sensorineural hearing loss: 48
    petechiae: 55
    purpura: 20
    jaundice: 52
    hepatomegaly: 48
    splenomegaly: 48
    microcephaly: 45
    small for gestational age: 45
    hypotonia: 28
    lethargy: 25
    poor feeding: 30
    seizure: 10
    chorioretinitis: 14
    developmental delay: 42
    thrombocytopenia: 58
    elevated transaminases: 62
    elevated bilirubin: 52
    conjugated hyperbilirubinemia: 52
    intracranial calcification: 48
    ventriculomegaly on imaging: 35
  risk_factors:
    prematurity: 2
    HIV infection: 4

- name: congenital toxoplasmosis
  id: MONDO:0005715
  same_as: [ORPHA:858]
  icd10cm: P37.1
  sex: both
  ages: [0, 1]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    chorioretinitis: 78
    intracranial calcification: 62
    hydrocephalus: 35
    macrocephaly: 22
    microcephaly: 12
    seizure: 25
    jaundice: 42
    hepatomegaly: 38
    splenomegaly: 42
    fever: 22
    lymphadenopathy: 18
    rash: 18
    strabismus: 25
    developmental delay: 38
    small for gestational age: 22
    anemia: 42
    thrombocytopenia: 28
    elevated CSF protein: 52
    positive Toxoplasma serology: 95
  risk_factors:
    cat or dog contact: 4
    undercooked pork: 4

- name: congenital rubella syndrome
  id: MONDO:0017361
  same_as: [ORPHA:290]
  parent: MONDO:0004656
  synonyms: [congenital rubella]
  icd10cm: P35.0
  sex: both
  ages: [0, 1]
  seen: rarely
  urgency: urgent
  course: [chronic]
  findings:
    hearing loss: 70
    sensorineural hearing loss: 70
    cataract: 42
    leukocoria: 32
    heart murmur: 55
    continuous machinery murmur: 35
    microcephaly: 28
    small for gestational age: 55
    purpura: 25
    petechiae: 28
    hepatomegaly: 32
    splenomegaly: 32
    jaundice: 20
    developmental delay: 42
    pigmentary retinopathy: 32
    microphthalmia: 14
    present since birth: 85
    thrombocytopenia: 32
    positive rubella IgM: 90
  risk_factors:
    contact with rubella: 100
    born in low-vaccination country: 20

- name: congenital syphilis
  id: MONDO:0005714
  same_as: [ORPHA:499009]
  icd10cm: A50.9
  sex: both
  ages: [0, 2]
  seen: rarely
  urgency: urgent
  course: [subacute]
  findings:
    hepatomegaly: 70
    splenomegaly: 48
    jaundice: 35
    rhinorrhea: 38
    blood-stained nasal discharge: 18
    rash: 55
    rash on palms and soles: 42
    skin peeling: 35
    generalized lymphadenopathy: 32
    fever: 22
    poor weight gain: 38
    refusal to move the arm: 14
    saddle nose deformity: 10
    frontal bossing: 10
    anemia: 52
    thrombocytopenia: 38
    periosteal reaction on X-ray: 62
    reactive RPR or VDRL: 97
  risk_factors:
    lack of prenatal care: 25
    prematurity: 3

- name: neonatal conjunctivitis
  id: MONDO:0004854
  synonyms: [ophthalmia neonatorum]
  icd10cm: P39.1
  sex: both
  ages: [0, 0.1]
  seen: yearly
  urgency: emergency
  course: [acute]
  findings:
    eye discharge: 99
    purulent eye discharge: 78
    red eye: 90
    conjunctival injection: 92
    eyelid swelling: 78
    eyelid redness: 58
    bilateral eye involvement: 68
    eyelids stuck on waking: 70
    eyelash crusting: 68
    chemosis: 45
    watery discharge: 28
    onset in first week of life: 52
    irritability: 25
    nasal congestion: 20
    cough: 10
    positive conjunctival culture: 62
    positive chlamydia NAAT: 35
    gram-negative intracellular diplococci: 12
  risk_factors:
    lack of prenatal care: 8
    vaginal delivery: 3
    prolonged rupture of membranes: 2

- name: erythema toxicum neonatorum
  id: KGRAG:erythema-toxicum-neonatorum
  parent: MONDO:0005093
  synonyms: [toxic erythema of the newborn]
  icd10cm: P83.1
  sex: both
  ages: [0, 0.06]
  seen: monthly
  urgency: routine
  course: [acute]
  findings:
    rash: 100
    onset in first week of life: 96
    red macules: 88
    erythematous papules: 82
    pustules: 58
    erythematous base: 88
    truncal rash: 90
    facial rash: 55
    proximal limb rash: 58
    sparing of palms: 96
    migratory rash: 65
    blanching rash: 82
    multiple lesions: 94
    waxing and waning rash: 62
    well-appearing infant: 99
    feeding well: 96
    heals within two weeks: 95
    eosinophilia: 15
  risk_factors:
    vaginal delivery: 1.3
