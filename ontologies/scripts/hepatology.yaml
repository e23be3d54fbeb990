# Illness scripts: hepatology.
# Model-written; no clinician has reviewed this file. Every number is an estimate.
# findings: percent of patients who have each. risk_factors: relative risk.

- name: hepatitis A virus infection
  id: MONDO:0005790
  synonyms: [hepatitis A, infectious hepatitis]
  icd10cm: B15.9
  sex: both
  ages: [5, 55]
  seen: yearly
  urgency: urgent
  course: [acute]
  findings:
    jaundice: 72
    dark urine: 80
    pale stools: 45
    fatigue: 85
    malaise: 80
    anorexia: 80
    nausea: 76
    vomiting: 50
    fever: 58
    abdominal pain: 55
    right upper quadrant pain: 48
    pruritus: 28
    diarrhea: 22
    myalgia: 32
    headache: 30
    scleral icterus: 75
    tender hepatomegaly: 62
    splenomegaly: 12
    elevated transaminases: 99
    ALT above 1000: 75
    elevated bilirubin: 88
    positive hepatitis A IgM: 99
  risk_factors:
    travel to endemic area: 10
    contact with hepatitis case: 12
    eating raw shellfish: 4
    men who have sex with men: 5
    homelessness: 6
    illicit drug use: 4
    daycare exposure: 2.5

- name: hepatitis B virus infection
  id: MONDO:0005344
  synonyms: [hepatitis B]
  icd10cm: B19.10
  sex: both
  ages: [18, 65]
  seen: yearly
  urgency: urgent
  course: [acute, subacute, chronic]
  findings:
    fatigue: 72
    malaise: 62
    anorexia: 55
    nausea: 52
    vomiting: 28
    jaundice: 50
    dark urine: 52
    pale stools: 28
    right upper quadrant pain: 42
    low-grade fever: 25
    arthralgia: 22
    rash: 12
    pruritus: 18
    myalgia: 20
    scleral icterus: 50
    hepatomegaly: 42
    splenomegaly: 12
    elevated transaminases: 88
    ALT above 1000: 42
    elevated bilirubin: 58
    positive hepatitis B surface antigen: 97
    positive hepatitis B core IgM: 55
    detectable HBV DNA: 95
    abdominal pain: 45
  risk_factors:
    injection drug use: 10
    unprotected sex with multiple partners: 5
    birth in endemic country: 10
    mother with hepatitis B: 20
    men who have sex with men: 5
    needlestick injury: 5
    hemodialysis: 3
    unregulated tattoos: 2

- name: chronic hepatitis C virus infection
  id: MONDO:0005354
  synonyms: [chronic hepatitis C]
  icd10cm: B18.2
  sex: both
  ages: [25, 75]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    fatigue: 62
    malaise: 35
    arthralgia: 25
    myalgia: 18
    right upper quadrant discomfort: 22
    nausea: 18
    anorexia: 18
    poor concentration: 25
    pruritus: 15
    weight loss: 10
    jaundice: 8
    palpable purpura: 5
    hepatomegaly: 28
    splenomegaly: 14
    spider angiomas: 14
    elevated transaminases: 75
    thrombocytopenia: 22
    cryoglobulinemia: 22
    positive hepatitis C antibody: 99
    detectable HCV RNA: 99
    increased liver stiffness: 42
  risk_factors:
    injection drug use: 35
    blood transfusion before 1992: 7
    incarceration: 6
    HIV infection: 6
    hemodialysis: 5
    unregulated tattoos: 2.5
    needlestick injury: 3

- name: alcoholic hepatitis
  id: MONDO:0001505
  synonyms: [alcohol-associated hepatitis]
  icd10cm: K70.10
  sex: both
  ages: [30, 68]
  seen: monthly
  urgency: urgent
  course: [subacute, acute]
  findings:
    jaundice: 92
    anorexia: 70
    fatigue: 75
    abdominal pain: 52
    right upper quadrant pain: 52
    nausea: 52
    vomiting: 35
    fever: 32
    dark urine: 62
    abdominal distension: 55
    tender hepatomegaly: 70
    ascites: 52
    spider angiomas: 48
    muscle wasting: 45
    confusion: 25
    tremor: 30
    tachycardia: 48
    elevated transaminases: 96
    AST to ALT ratio above 2: 80
    elevated bilirubin: 97
    elevated GGT: 92
    elevated INR: 72
    macrocytosis: 70
    leukocytosis: 55
    thrombocytopenia: 52
    low albumin: 75
  risk_factors:
    heavy alcohol use: 60
    recent alcohol binge: 5
    previous alcoholic hepatitis: 10
    obesity: 2
    malnutrition: 2

- name: metabolic dysfunction-associated steatotic liver disease
  id: MONDO:0013209
  synonyms: [nonalcoholic fatty liver disease, NAFLD, MASLD]
  icd10cm: K76.0
  sex: both
  ages: [30, 75]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    incidental abnormal liver tests: 70
    fatigue: 42
    right upper quadrant discomfort: 25
    malaise: 18
    central obesity: 80
    weight gain: 42
    hepatomegaly: 35
    acanthosis nigricans: 18
    elevated blood pressure: 48
    elevated transaminases: 68
    mildly elevated transaminases: 68
    ALT higher than AST: 62
    elevated GGT: 52
    elevated ferritin: 30
    elevated triglycerides: 58
    low HDL cholesterol: 50
    elevated HbA1c: 48
    echogenic liver on ultrasound: 90
    hepatic steatosis: 98
    increased liver stiffness: 22
  risk_factors:
    obesity: 5
    type 2 diabetes: 4
    metabolic syndrome: 5
    dyslipidemia: 2.5
    polycystic ovary syndrome: 2.5
    obstructive sleep apnea: 2
    sedentary lifestyle: 1.6

- name: cirrhosis of liver
  id: MONDO:0005155
  synonyms: [liver cirrhosis, cirrhosis]
  icd10cm: K74.60
  sex: both
  ages: [40, 80]
  seen: monthly
  urgency: urgent
  course: [chronic, subacute]
  findings:
    fatigue: 72
    abdominal distension: 58
    ascites: 58
    shifting dullness: 45
    leg edema: 52
    jaundice: 45
    anorexia: 48
    easy bruising: 38
    pruritus: 25
    muscle wasting: 45
    confusion: 18
    spider angiomas: 50
    palmar erythema: 40
    gynecomastia: 20
    caput medusae: 15
    splenomegaly: 55
    firm liver edge: 45
    thrombocytopenia: 75
    low albumin: 68
    elevated INR: 62
    elevated bilirubin: 60
    elevated transaminases: 68
    hyponatremia: 30
    nodular liver on imaging: 85
    esophageal varices: 50
    high serum-ascites albumin gradient: 55
  risk_factors:
    heavy alcohol use: 10
    chronic hepatitis C: 12
    chronic hepatitis B: 8
    fatty liver disease: 5
    type 2 diabetes: 2.5
    obesity: 2
    hemochromatosis: 6
    autoimmune hepatitis: 10

- name: hepatic encephalopathy
  id: MONDO:0001711
  synonyms: [portosystemic encephalopathy]
  icd10cm: K76.82
  sex: both
  ages: [40, 80]
  seen: yearly
  urgency: emergency
  course: [acute, episodic, subacute]
  findings:
    confusion: 92
    disorientation: 72
    drowsiness: 72
    sleep-wake reversal: 50
    personality change: 42
    poor concentration: 70
    slurred speech: 38
    fluctuating mental status: 58
    agitation: 22
    coma: 10
    asterixis: 68
    fetor hepaticus: 25
    unsteady gait: 28
    jaundice: 55
    ascites: 65
    spider angiomas: 50
    elevated ammonia: 86
    elevated bilirubin: 72
    elevated INR: 75
    low albumin: 80
    thrombocytopenia: 72
    hyponatremia: 38
    triphasic waves on EEG: 35
  risk_factors:
    cirrhosis: 60
    missed lactulose doses: 8
    gastrointestinal bleeding: 5
    TIPS procedure: 10
    constipation: 3
    recent infection: 3
    sedative use: 3
    diuretic use: 2

- name: spontaneous bacterial peritonitis
  id: KGRAG:spontaneous-bacterial-peritonitis
  parent: MONDO:1010128
  synonyms: [infected ascites]
  icd10cm: K65.2
  sex: both
  ages: [40, 78]
  seen: yearly
  urgency: emergency
  course: [acute]
  findings:
    ascites: 100
    abdominal distension: 88
    worsening ascites: 58
    fever: 60
    abdominal pain: 62
    abdominal tenderness: 52
    diffuse abdominal tenderness: 52
    rebound tenderness: 16
    confusion: 45
    chills: 25
    diarrhea: 22
    nausea: 32
    malaise: 55
    jaundice: 62
    shifting dullness: 78
    tachycardia: 52
    hypotension: 22
    leukocytosis: 52
    elevated CRP: 80
    elevated creatinine: 40
    ascitic neutrophils above 250: 98
    cloudy ascitic fluid: 55
    positive ascitic culture: 42
    low ascitic protein: 68
  risk_factors:
    cirrhosis: 60
    previous spontaneous bacterial peritonitis: 12
    variceal bleeding: 5
    proton pump inhibitor: 2
    nephrotic syndrome: 6
    heavy alcohol use: 3

- name: acute liver failure
  id: MONDO:0019542
  same_as: [ORPHA:90062]
  synonyms: [fulminant hepatic failure, fulminant hepatitis]
  icd10cm: K72.00
  sex: both
  ages: [15, 65]
  seen: rarely
  urgency: emergency
  course: [acute]
  findings:
    jaundice: 88
    confusion: 88
    drowsiness: 68
    nausea: 72
    vomiting: 62
    malaise: 78
    anorexia: 65
    abdominal pain: 48
    right upper quadrant pain: 48
    dark urine: 58
    asterixis: 50
    agitation: 30
    easy bruising: 30
    coma: 22
    hypotension: 30
    tachycardia: 55
    oliguria: 35
    elevated INR: 100
    elevated transaminases: 98
    ALT above 1000: 78
    elevated bilirubin: 95
    elevated ammonia: 80
    hypoglycemia: 35
    elevated lactate: 58
    elevated creatinine: 50
    cerebral edema: 20
  risk_factors:
    acetaminophen overdose: 40
    acute viral hepatitis: 15
    new hepatotoxic drug: 8
    wild mushroom ingestion: 25
    herbal supplements: 3
    Wilson disease: 15
    pregnancy: 2

- name: drug-induced liver injury
  id: MONDO:0005359
  synonyms: [DILI]
  icd10cm: K71.9
  sex: both
  ages: [25, 85]
  seen: monthly
  urgency: urgent
  course: [acute, subacute]
  findings:
    jaundice: 58
    fatigue: 62
    nausea: 55
    anorexia: 48
    dark urine: 55
    pruritus: 42
    pale stools: 25
    right upper quadrant pain: 35
    vomiting: 25
    fever: 20
    rash: 18
    onset weeks after new drug: 88
    scleral icterus: 55
    hepatomegaly: 22
    elevated transaminases: 95
    elevated alkaline phosphatase: 62
    elevated bilirubin: 68
    elevated GGT: 75
    eosinophilia: 14
    elevated INR: 18
    improves after drug withdrawal: 85
  risk_factors:
    amoxicillin-clavulanate: 10
    antituberculous drugs: 15
    herbal supplements: 6
    anabolic steroids: 8
    anticonvulsants: 5
    nitrofurantoin: 5
    methotrexate: 4
    immune checkpoint inhibitor: 10

- name: autoimmune hepatitis
  id: MONDO:0016264
  same_as: [ORPHA:2137]
  synonyms: [AIH, lupoid hepatitis]
  icd10cm: K75.4
  sex: mostly female
  ages: [12, 72]
  seen: yearly
  urgency: urgent
  course: [subacute, chronic, acute]
  findings:
    fatigue: 80
    malaise: 58
    jaundice: 48
    anorexia: 35
    nausea: 32
    right upper quadrant discomfort: 35
    arthralgia: 32
    dark urine: 38
    pruritus: 20
    amenorrhea: 15
    weight loss: 18
    hepatomegaly: 45
    splenomegaly: 25
    spider angiomas: 22
    elevated transaminases: 99
    elevated bilirubin: 58
    elevated IgG: 85
    positive antinuclear antibody: 72
    positive smooth muscle antibody: 68
    positive anti-LKM1 antibody: 8
    interface hepatitis on biopsy: 90
  risk_factors:
    autoimmune thyroid disease: 4
    type 1 diabetes: 3
    celiac disease: 4
    ulcerative colitis: 4
    family history of autoimmunity: 2
    nitrofurantoin or minocycline: 4

- name: primary biliary cholangitis
  id: MONDO:0005388
  same_as: [ORPHA:186]
  synonyms: [primary biliary cirrhosis, PBC]
  icd10cm: K74.3
  sex: mostly female
  ages: [38, 75]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    fatigue: 70
    pruritus: 58
    itching worse at night: 38
    dry eyes: 35
    dry mouth: 35
    right upper quadrant discomfort: 16
    jaundice: 15
    arthralgia: 22
    xanthelasma: 15
    skin hyperpigmentation: 22
    excoriations: 30
    hepatomegaly: 35
    splenomegaly: 16
    elevated alkaline phosphatase: 97
    elevated GGT: 95
    elevated transaminases: 65
    mildly elevated transaminases: 65
    positive antimitochondrial antibody: 93
    elevated IgM: 75
    hypercholesterolemia: 70
    osteoporosis: 28
    florid duct lesion on biopsy: 45
  risk_factors:
    Sjogren syndrome: 8
    autoimmune thyroid disease: 3
    family history of biliary cholangitis: 10
    systemic sclerosis: 8
    smoking: 1.6
    recurrent urinary infections: 1.6

- name: primary sclerosing cholangitis
  id: MONDO:0013433
  same_as: [ORPHA:171]
  synonyms: [PSC]
  icd10cm: K83.01
  sex: mostly male
  ages: [20, 60]
  seen: rarely
  urgency: routine
  course: [chronic, episodic]
  findings:
    fatigue: 55
    pruritus: 42
    jaundice: 32
    right upper quadrant pain: 35
    intermittent fever: 18
    weight loss: 22
    dark urine: 28
    pale stools: 16
    chronic diarrhea: 35
    hepatomegaly: 38
    splenomegaly: 24
    excoriations: 20
    elevated alkaline phosphatase: 94
    elevated GGT: 94
    elevated transaminases: 72
    elevated bilirubin: 40
    positive p-ANCA: 62
    beaded bile ducts on MRCP: 90
    multifocal biliary strictures: 92
    onion-skin periductal fibrosis: 25
  risk_factors:
    ulcerative colitis: 50
    Crohn disease: 10
    family history of sclerosing cholangitis: 10

- name: hereditary hemochromatosis
  id: MONDO:0006507
  synonyms: [hemochromatosis]
  icd10cm: E83.110
  sex: mostly male
  ages: [35, 70]
  seen: yearly
  urgency: routine
  course: [chronic]
  findings:
    fatigue: 68
    arthralgia: 48
    second and third knuckle pain: 30
    skin hyperpigmentation: 30
    low libido: 28
    erectile dysfunction: 26
    abdominal pain: 18
    weakness: 32
    hepatomegaly: 35
    testicular atrophy: 10
    hyperglycemia: 22
    cardiomyopathy: 7
    arrhythmia: 8
    elevated ferritin: 96
    elevated transferrin saturation: 95
    elevated serum iron: 85
    elevated transaminases: 52
    chondrocalcinosis: 18
    HFE C282Y homozygosity: 86
    hepatic iron overload on MRI: 85
  risk_factors:
    family history of hemochromatosis: 20
    Northern European ancestry: 5
    alcohol use: 2

- name: Wilson disease
  id: MONDO:0010200
  same_as: [ORPHA:905, OMIM:277900]
  synonyms: [hepatolenticular degeneration]
  icd10cm: E83.01
  sex: both
  ages: [6, 40]
  seen: rarely
  urgency: urgent
  course: [chronic, subacute]
  findings:
    fatigue: 48
    jaundice: 35
    tremor: 42
    dysarthria: 38
    dystonia: 26
    drooling: 22
    unsteady gait: 26
    bradykinesia: 20
    personality change: 35
    depression: 26
    declining school performance: 26
    Kayser-Fleischer rings: 68
    hepatomegaly: 38
    splenomegaly: 35
    ascites: 18
    elevated transaminases: 78
    low ceruloplasmin: 90
    elevated urinary copper: 92
    Coombs-negative hemolytic anemia: 14
    low alkaline phosphatase: 22
    thrombocytopenia: 32
    basal ganglia lesions on MRI: 48
  risk_factors:
    sibling with Wilson disease: 50
    parental consanguinity: 6
    family history of early liver disease: 4

- name: Gilbert syndrome
  id: MONDO:0007745
  same_as: [OMIM:143500]
  synonyms: [benign unconjugated hyperbilirubinemia]
  icd10cm: E80.4
  sex: mostly male
  ages: [13, 40]
  seen: monthly
  urgency: routine
  course: [episodic, chronic]
  findings:
    mild jaundice: 62
    scleral icterus: 65
    intermittent jaundice: 58
    jaundice after fasting: 42
    jaundice during minor illness: 42
    jaundice after exertion: 22
    jaundice with stress: 28
    self-resolving episodes: 58
    incidental raised bilirubin: 65
    well appearing: 92
    fatigue: 25
    vague abdominal discomfort: 12
    nausea: 10
    elevated bilirubin: 99
    unconjugated hyperbilirubinemia: 99
    isolated hyperbilirubinemia: 97
    bilirubin rises with fasting: 85
    UGT1A1 promoter variant: 92
    jaundice: 65
  risk_factors:
    family history of Gilbert syndrome: 5
    recent fasting: 4
    recent viral illness: 2.5
    dehydration: 2
    strenuous exercise: 2

- name: hepatocellular carcinoma
  id: MONDO:0007256
  same_as: [OMIM:114550]
  synonyms: [hepatoma, HCC]
  icd10cm: C22.0
  sex: mostly male
  ages: [45, 85]
  seen: yearly
  urgency: urgent
  course: [subacute, chronic]
  findings:
    right upper quadrant pain: 52
    abdominal pain: 55
    weight loss: 52
    anorexia: 48
    fatigue: 58
    early satiety: 25
    abdominal distension: 40
    jaundice: 28
    fever: 10
    hepatomegaly: 55
    hard nodular liver: 35
    upper abdominal mass: 25
    ascites: 38
    splenomegaly: 38
    cachexia: 25
    hepatic bruit: 8
    elevated alpha-fetoprotein: 65
    elevated transaminases: 72
    elevated alkaline phosphatase: 62
    thrombocytopenia: 48
    liver mass on imaging: 99
    arterial enhancement with washout: 82
    portal vein thrombosis: 25
  risk_factors:
    cirrhosis: 30
    chronic hepatitis B: 18
    chronic hepatitis C: 15
    heavy alcohol use: 3
    fatty liver disease: 3
    hemochromatosis: 10
    aflatoxin exposure: 4
    type 2 diabetes: 2

- name: liver abscess
  id: MONDO:0700051
  synonyms: [hepatic abscess]
  icd10cm: K75.0
  sex: mostly male
  ages: [25, 80]
  seen: yearly
  urgency: emergency
  course: [subacute, acute]
  findings:
    fever: 90
    chills: 60
    right upper quadrant pain: 68
    abdominal pain: 72
    malaise: 65
    anorexia: 55
    nausea: 38
    vomiting: 25
    weight loss: 32
    night sweats: 30
    right shoulder pain: 16
    cough: 16
    jaundice: 20
    abdominal tenderness: 65
    right upper quadrant tenderness: 65
    tender hepatomegaly: 42
    tachycardia: 55
    leukocytosis: 82
    elevated CRP: 98
    elevated alkaline phosphatase: 72
    elevated transaminases: 58
    low albumin: 65
    positive blood cultures: 40
    rim-enhancing liver collection: 92
    right pleural effusion: 28
    elevated right hemidiaphragm: 25
  risk_factors:
    diabetes mellitus: 4
    biliary tract disease: 6
    travel to tropics: 5
    recent biliary procedure: 7
    recent diverticulitis or appendicitis: 4
    immunosuppression: 3
    liver transplant: 10

- name: Budd-Chiari syndrome
  id: MONDO:0010947
  same_as: [ORPHA:131, OMIM:600880]
  synonyms: [hepatic vein thrombosis, hepatic venous outflow obstruction]
  icd10cm: I82.0
  sex: both
  ages: [20, 55]
  seen: rarely
  urgency: emergency
  course: [acute, subacute, chronic]
  findings:
    abdominal pain: 65
    right upper quadrant pain: 58
    abdominal distension: 80
    ascites: 84
    rapidly accumulating ascites: 50
    hepatomegaly: 70
    liver tenderness: 48
    jaundice: 30
    leg edema: 38
    splenomegaly: 45
    nausea: 32
    fatigue: 48
    dilated abdominal wall veins: 28
    fever: 14
    confusion: 9
    elevated transaminases: 68
    elevated bilirubin: 58
    high serum-ascites albumin gradient: 78
    hepatic vein occlusion on Doppler: 92
    caudate lobe hypertrophy: 62
  risk_factors:
    myeloproliferative neoplasm: 40
    thrombophilia: 8
    oral contraceptives: 2.5
    pregnancy or postpartum: 3
    paroxysmal nocturnal hemoglobinuria: 40
    antiphospholipid syndrome: 10
    Behcet disease: 12

- name: biliary atresia
  id: MONDO:0008867
  same_as: [ORPHA:30391]
  synonyms: [extrahepatic biliary atresia]
  icd10cm: Q44.2
  sex: both
  ages: [0, 0.3]
  seen: rarely
  urgency: urgent
  course: [subacute]
  findings:
    jaundice: 100
    jaundice beyond two weeks: 96
    progressive jaundice: 70
    pale stools: 88
    dark urine: 82
    scleral icterus: 95
    hepatomegaly: 75
    firm liver edge: 55
    splenomegaly: 32
    poor weight gain: 35
    initially well-appearing infant: 72
    abdominal distension: 25
    easy bruising: 8
    elevated bilirubin: 100
    conjugated hyperbilirubinemia: 100
    elevated GGT: 90
    elevated transaminases: 88
    small or absent gallbladder: 78
    triangular cord sign: 65
    failed biliary excretion on HIDA: 97
  risk_factors:
    polysplenia or heterotaxy: 20
    East Asian ancestry: 2.5
    congenital cytomegalovirus: 2.5
    maternal diabetes: 2

- name: cholelithiasis
  id: MONDO:0012672
  synonyms: [biliary colic, gallstones, symptomatic gallstone disease]
  icd10cm: K80.20
  sex: mostly female
  ages: [25, 80]
  seen: weekly
  urgency: routine
  course: [episodic, acute]
  findings:
    abdominal pain: 97
    right upper quadrant pain: 80
    epigastric pain: 50
    pain after fatty meals: 58
    postprandial pain: 65
    pain radiating to right scapula: 42
    pain radiating to back: 40
    steady severe pain: 62
    episodes lasting a few hours: 78
    pain at night: 42
    previous similar attacks: 70
    well between episodes: 80
    nausea: 68
    vomiting: 40
    bloating: 35
    belching: 25
    diaphoresis: 18
    mild right upper quadrant tenderness: 48
    gallstones on ultrasound: 96
    gallbladder sludge: 20
    Murphy sign: 8
  risk_factors:
    obesity: 2.5
    multiparity: 2
    rapid weight loss: 3.5
    family history of gallstones: 2.2
    estrogen therapy: 1.7
    pregnancy: 2
    chronic hemolysis: 4
    diabetes mellitus: 1.5

- name: acute cholecystitis
  id: MONDO:0043994
  icd10cm: K81.0
  sex: both
  ages: [30, 88]
  seen: weekly
  urgency: emergency
  course: [acute]
  findings:
    abdominal pain: 98
    right upper quadrant pain: 88
    epigastric pain: 38
    constant pain over six hours: 80
    pain radiating to right shoulder: 38
    pain after fatty meals: 45
    pain worse on inspiration: 42
    nausea: 75
    vomiting: 58
    anorexia: 58
    fever: 48
    chills: 22
    previous biliary colic: 58
    right upper quadrant tenderness: 92
    Murphy sign: 68
    guarding: 42
    palpable gallbladder: 14
    tachycardia: 38
    jaundice: 10
    leukocytosis: 70
    elevated CRP: 88
    mildly elevated liver enzymes: 32
    gallstones on ultrasound: 90
    gallbladder wall thickening: 82
    pericholecystic fluid: 48
    distended gallbladder: 68
    abdominal tenderness: 94
  risk_factors:
    gallstones: 15
    obesity: 2
    diabetes mellitus: 1.8
    pregnancy: 1.5
    rapid weight loss: 2
    critical illness: 3
    sickle cell disease: 3

- name: choledocholithiasis
  id: MONDO:0006699
  parent: MONDO:0012672
  synonyms: [common bile duct stone, bile duct calculus]
  icd10cm: K80.50
  sex: both
  ages: [30, 90]
  seen: monthly
  urgency: urgent
  course: [acute, episodic]
  findings:
    abdominal pain: 90
    right upper quadrant pain: 76
    epigastric pain: 50
    prolonged biliary pain: 58
    pain radiating to back: 38
    postprandial pain: 42
    jaundice: 58
    fluctuating jaundice: 25
    dark urine: 55
    pale stools: 35
    pruritus: 22
    nausea: 65
    vomiting: 45
    previous similar attacks: 52
    abdominal tenderness: 60
    right upper quadrant tenderness: 60
    scleral icterus: 55
    elevated bilirubin: 75
    conjugated hyperbilirubinemia: 75
    elevated alkaline phosphatase: 82
    elevated GGT: 92
    elevated transaminases: 80
    dilated common bile duct: 76
    bile duct stone on imaging: 88
    gallstones on ultrasound: 78
  risk_factors:
    gallstones: 12
    previous cholecystectomy: 2.5
    previous bile duct stone: 10
    obesity: 1.7
    chronic hemolysis: 3

- name: ascending cholangitis
  id: MONDO:0001929
  synonyms: [acute cholangitis]
  icd10cm: K83.09
  sex: both
  ages: [50, 95]
  seen: monthly
  urgency: emergency
  course: [acute]
  findings:
    fever: 86
    chills: 62
    abdominal pain: 78
    right upper quadrant pain: 70
    jaundice: 66
    dark urine: 52
    pale stools: 25
    nausea: 55
    vomiting: 42
    pruritus: 14
    confusion: 20
    abdominal tenderness: 70
    right upper quadrant tenderness: 70
    scleral icterus: 65
    tachycardia: 65
    hypotension: 24
    leukocytosis: 80
    elevated CRP: 95
    elevated bilirubin: 88
    elevated alkaline phosphatase: 88
    elevated GGT: 93
    elevated transaminases: 82
    elevated lactate: 35
    positive blood cultures: 45
    dilated common bile duct: 80
    bile duct stone on imaging: 60
  risk_factors:
    gallstones: 8
    biliary stent: 20
    recent ERCP: 10
    biliary stricture: 12
    primary sclerosing cholangitis: 15
    pancreatic or biliary cancer: 8

- name: cholangiocarcinoma
  id: MONDO:0019087
  same_as: [ORPHA:70567]
  synonyms: [bile duct cancer]
  icd10cm: C22.1
  sex: both
  ages: [55, 88]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    jaundice: 76
    painless jaundice: 55
    progressive jaundice: 65
    pruritus: 55
    dark urine: 68
    pale stools: 58
    weight loss: 55
    anorexia: 48
    fatigue: 52
    dull right upper quadrant pain: 38
    nausea: 25
    fever: 14
    hepatomegaly: 32
    palpable gallbladder: 12
    excoriations: 25
    elevated bilirubin: 78
    conjugated hyperbilirubinemia: 78
    elevated alkaline phosphatase: 90
    elevated GGT: 90
    elevated CA 19-9: 72
    intrahepatic duct dilatation: 82
    biliary stricture: 72
    hilar or liver mass: 65
  risk_factors:
    primary sclerosing cholangitis: 80
    liver fluke infection: 6
    choledochal cyst: 20
    hepatolithiasis: 8
    cirrhosis: 5
    chronic viral hepatitis: 3

- name: acute pancreatitis
  id: MONDO:0006515
  icd10cm: K85.90
  sex: both
  ages: [25, 85]
  seen: weekly
  urgency: emergency
  course: [acute, sudden]
  findings:
    abdominal pain: 98
    epigastric pain: 88
    severe constant pain: 80
    pain radiating to back: 55
    relieved by leaning forward: 32
    worse lying flat: 32
    worse after eating: 42
    left upper quadrant pain: 25
    nausea: 85
    vomiting: 75
    anorexia: 65
    fever: 28
    epigastric tenderness: 90
    guarding: 42
    abdominal distension: 35
    reduced bowel sounds: 38
    tachycardia: 55
    jaundice: 15
    flank or periumbilical bruising: 2
    elevated lipase: 96
    elevated amylase: 85
    leukocytosis: 65
    elevated CRP: 75
    elevated ALT: 40
    hypocalcemia: 20
    peripancreatic fat stranding: 82
    gallstones on ultrasound: 42
    abdominal tenderness: 92
    sudden onset: 60
    dehydration: 40
  risk_factors:
    gallstones: 8
    heavy alcohol use: 7
    hypertriglyceridemia: 6
    recent ERCP: 15
    previous pancreatitis: 12
    hypercalcemia: 3
    azathioprine or valproate: 4
    smoking: 1.7

- name: chronic pancreatitis
  id: MONDO:0005003
  synonyms: [chronic calcific pancreatitis]
  icd10cm: K86.1
  sex: mostly male
  ages: [35, 70]
  seen: yearly
  urgency: routine
  course: [chronic, episodic]
  findings:
    abdominal pain: 86
    epigastric pain: 80
    recurrent pain attacks: 70
    pain radiating to back: 55
    worse after meals: 58
    relieved by leaning forward: 28
    weight loss: 62
    steatorrhea: 42
    chronic diarrhea: 38
    foul-smelling stool: 38
    bloating: 40
    nausea: 48
    vomiting: 28
    fear of eating: 25
    abdominal tenderness: 58
    epigastric tenderness: 58
    muscle wasting: 28
    jaundice: 8
    hyperglycemia: 42
    low fecal elastase: 62
    low vitamin D: 55
    pancreatic calcifications: 62
    dilated pancreatic duct: 62
    pancreatic atrophy: 52
    pancreatic pseudocyst: 22
  risk_factors:
    heavy alcohol use: 10
    smoking: 3
    recurrent acute pancreatitis: 25
    cystic fibrosis: 15
    family history of pancreatitis: 5
    hypertriglyceridemia: 3

- name: malignant pancreatic neoplasm
  id: MONDO:0009831
  synonyms: [pancreatic cancer]
  icd10cm: C25.9
  sex: both
  ages: [52, 90]
  seen: yearly
  urgency: urgent
  course: [subacute, chronic]
  findings:
    weight loss: 82
    anorexia: 68
    fatigue: 72
    abdominal pain: 70
    epigastric pain: 62
    pain radiating to back: 42
    jaundice: 55
    painless jaundice: 28
    dark urine: 55
    pale stools: 48
    pruritus: 30
    nausea: 42
    steatorrhea: 22
    new-onset diabetes: 28
    depression: 18
    palpable gallbladder: 16
    epigastric mass: 10
    cachexia: 30
    venous thrombosis: 8
    elevated bilirubin: 56
    conjugated hyperbilirubinemia: 56
    elevated alkaline phosphatase: 65
    elevated CA 19-9: 80
    pancreatic mass on CT: 94
    double duct sign: 52
    liver metastases: 42
  risk_factors:
    smoking: 2.2
    chronic pancreatitis: 8
    family history of pancreatic cancer: 3
    diabetes mellitus: 2
    obesity: 1.5
    BRCA2 mutation: 4
    heavy alcohol use: 1.5

- name: portal vein thrombosis
  id: MONDO:0001339
  icd10cm: I81
  sex: both
  ages: [30, 75]
  seen: rarely
  urgency: urgent
  course: [acute, subacute, chronic]
  findings:
    abdominal pain: 68
    right upper quadrant pain: 38
    epigastric pain: 32
    abdominal distension: 38
    nausea: 35
    anorexia: 32
    fever: 25
    diarrhea: 15
    hematemesis: 20
    melena: 18
    splenomegaly: 55
    ascites: 35
    abdominal tenderness: 42
    thrombocytopenia: 45
    elevated D-dimer: 80
    elevated CRP: 55
    esophageal varices: 48
    portal vein clot on imaging: 98
  risk_factors:
    cirrhosis: 25
    myeloproliferative neoplasm: 25
    hepatocellular carcinoma: 25
    thrombophilia: 6
    acute pancreatitis: 6

- name: hepatorenal syndrome
  id: MONDO:0001382
  icd10cm: K76.7
  sex: both
  ages: [42, 75]
  seen: yearly
  urgency: emergency
  course: [acute, subacute]
  findings:
    elevated creatinine: 100
    oliguria: 72
    ascites: 98
    abdominal distension: 90
    jaundice: 78
    peripheral edema: 72
    fatigue: 80
    confusion: 48
    anorexia: 62
    nausea: 38
    hypotension: 55
    spider angiomas: 55
    muscle wasting: 58
    hyponatremia: 70
    low urine sodium: 88
    elevated urea: 88
    elevated INR: 85
    low albumin: 90
    elevated bilirubin: 88
  risk_factors:
    cirrhosis: 200
    spontaneous bacterial peritonitis: 15
    alcoholic hepatitis: 15
    variceal bleeding: 5

- name: gallbladder cancer
  id: MONDO:0005411
  synonyms: [gallbladder carcinoma]
  icd10cm: C23
  sex: mostly female
  ages: [58, 88]
  seen: rarely
  urgency: urgent
  course: [subacute, chronic]
  findings:
    right upper quadrant pain: 72
    abdominal pain: 78
    constant pain: 48
    weight loss: 55
    anorexia: 55
    nausea: 48
    vomiting: 28
    jaundice: 42
    dark urine: 35
    pruritus: 22
    fatigue: 52
    palpable gallbladder: 28
    hepatomegaly: 25
    elevated alkaline phosphatase: 58
    elevated CA 19-9: 65
    gallstones on ultrasound: 78
    gallbladder wall thickening: 62
    gallbladder mass: 68
  risk_factors:
    gallstones: 5
    primary sclerosing cholangitis: 10
    obesity: 1.7

- name: liver metastasis
  id: KGRAG:liver-metastasis
  parent: MONDO:0024880
  synonyms: [liver metastases, secondary liver cancer]
  icd10cm: C78.7
  sex: both
  ages: [48, 88]
  seen: monthly
  urgency: urgent
  course: [subacute, chronic]
  findings:
    weight loss: 70
    anorexia: 65
    fatigue: 75
    right upper quadrant pain: 50
    abdominal pain: 55
    early satiety: 32
    nausea: 35
    abdominal distension: 32
    jaundice: 25
    night sweats: 16
    hepatomegaly: 58
    hard nodular liver: 38
    ascites: 22
    cachexia: 35
    elevated alkaline phosphatase: 78
    elevated GGT: 80
    elevated LDH: 62
    elevated CEA: 52
    liver mass on imaging: 99
    multiple liver lesions: 82
  risk_factors:
    known cancer: 40
    colorectal cancer: 60
    pancreatic or biliary cancer: 50
    breast cancer: 12
    lung cancer: 15

- name: pancreatic pseudocyst
  id: KGRAG:pancreatic-pseudocyst
  parent: MONDO:0002356
  icd10cm: K86.3
  sex: mostly male
  ages: [32, 68]
  seen: yearly
  urgency: urgent
  course: [subacute]
  findings:
    abdominal pain: 88
    epigastric pain: 80
    pain radiating to back: 42
    constant pain: 55
    early satiety: 48
    nausea: 55
    vomiting: 40
    anorexia: 48
    weight loss: 38
    abdominal fullness: 52
    epigastric mass: 32
    abdominal tenderness: 65
    epigastric tenderness: 65
    jaundice: 9
    low-grade fever: 15
    symptoms for weeks: 80
    elevated amylase: 62
    elevated lipase: 62
    peripancreatic fluid collection: 99
  risk_factors:
    previous pancreatitis: 100
    chronic pancreatitis: 60
    heavy alcohol use: 6
    abdominal trauma: 5
