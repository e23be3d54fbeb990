# Illness scripts: pediatrics.
# Model-written; no clinician has reviewed this file. Every number is an estimate.
# findings: percent of patients who have each. risk_factors: relative risk.

- name: rubella
  id: MONDO:0004656
  synonyms: [German measles, three-day measles]
  sex: both
  ages: [2, 35]
  seen: rarely
  urgency: routine
  course: [acute]
  findings:
    rash: 94
    pink maculopapular rash: 90
    rash starting on face: 80
    rash spreading downward: 78
    discrete macules: 68
    rash fading within three days: 75
    low-grade fever: 62
    lymphadenopathy: 88
    postauricular lymphadenopathy: 72
    occipital lymphadenopathy: 65
    posterior cervical lymphadenopathy: 62
    arthralgia: 35
    mild conjunctivitis: 35
    malaise: 48
    headache: 35
    sore throat: 32
    rhinorrhea: 32
    Forchheimer spots: 18
    mild itching: 22
    leukopenia: 32
    positive rubella IgM: 88
  risk_factors:
    unvaccinated: 30
    contact with rubella: 40
    recent international travel: 5
    born in low-vaccination country: 5

- name: chickenpox
  id: MONDO:0005700
  synonyms: [varicella, primary varicella]
  sex: both
  ages: [1, 14]
  seen: monthly
  urgency: routine
  course: [acute]
  findings:
    rash: 100
    vesicles: 97
    pruritus: 90
    lesions in different stages: 90
    successive crops: 82
    vesicles on erythematous base: 88
    papules: 82
    crusting: 68
    pustules: 38
    truncal rash: 96
    facial rash: 78
    scalp lesions: 65
    widespread rash: 90
    rash starting on trunk: 62
    oral ulcers: 35
    fever: 76
    malaise: 66
    reduced appetite: 50
    headache: 32
    irritability: 38
    sore throat: 22
    excoriations: 45
    positive varicella-zoster PCR: 96
  risk_factors:
    contact with chickenpox: 30
    unvaccinated against varicella: 10
    school or daycare attendance: 3
    contact with shingles: 5
    immunosuppression: 2.5

- name: exanthema subitum
  id: MONDO:0000337
  synonyms: [roseola infantum, roseola, sixth disease]
  sex: both
  ages: [0, 3]
  seen: monthly
  urgency: routine
  course: [acute]
  findings:
    fever: 98
    high fever: 90
    fever for three to five days: 82
    abrupt defervescence: 80
    rash: 85
    rash after fever resolves: 82
    pink maculopapular rash: 82
    blanching rash: 82
    rash starting on trunk: 76
    rash spreading to neck: 52
    well-appearing despite fever: 70
    irritability: 68
    reduced appetite: 52
    rhinorrhea: 42
    mild cough: 28
    mild diarrhea: 32
    occipital lymphadenopathy: 38
    cervical lymphadenopathy: 32
    eyelid edema: 26
    Nagayama spots: 35
    red tympanic membranes: 35
    febrile seizure: 11
    bulging fontanelle: 8
    leukopenia: 45
  risk_factors:
    age 6 to 24 months: 15
    older siblings: 2
    daycare attendance: 1.8

- name: erythema infectiosum
  id: MONDO:0006544
  synonyms: [fifth disease, slapped cheek syndrome, parvovirus B19 infection]
  sex: both
  ages: [3, 14]
  seen: monthly
  urgency: routine
  course: [acute]
  findings:
    rash: 96
    bright red cheeks: 85
    facial rash: 85
    circumoral pallor: 55
    lacy reticular rash: 76
    rash on arms: 74
    rash on legs: 62
    truncal rash: 52
    facial rash preceding body rash: 68
    rash worse with heat: 48
    waxing and waning rash: 45
    mild itching: 28
    low-grade fever: 35
    preceding cold symptoms: 50
    rhinorrhea: 32
    headache: 28
    malaise: 35
    sore throat: 18
    arthralgia: 18
    well-appearing child: 85
    low reticulocyte count: 30
    positive parvovirus B19 IgM: 90
  risk_factors:
    school outbreak: 10
    contact with fifth disease: 15
    late winter or spring: 2
    teacher or childcare worker: 3

- name: hand, foot and mouth disease
  id: MONDO:0005779
  synonyms: [HFMD, coxsackievirus infection, enteroviral vesicular stomatitis]
  sex: both
  ages: [0, 7]
  seen: weekly
  urgency: routine
  course: [acute]
  findings:
    rash: 92
    oral ulcers: 88
    rash on palms: 82
    rash on soles: 78
    vesicles: 80
    vesicles on hands: 76
    vesicles on feet: 70
    oval gray vesicles: 48
    red macules: 68
    buttock rash: 42
    perioral rash: 30
    tongue ulcers: 52
    soft palate ulcers: 55
    fever: 74
    low-grade fever: 55
    sore throat: 58
    mouth pain: 68
    refusal to eat: 68
    drooling: 42
    irritability: 58
    malaise: 52
    diarrhea: 10
    dehydration: 9
    positive enterovirus PCR: 88
  risk_factors:
    daycare attendance: 5
    contact with hand foot mouth disease: 15
    summer or autumn season: 2.5
    age under five: 6

- name: herpangina
  id: MONDO:0005791
  synonyms: [enteroviral vesicular pharyngitis]
  sex: both
  ages: [1, 10]
  seen: monthly
  urgency: routine
  course: [acute]
  findings:
    fever: 92
    high fever: 60
    abrupt fever onset: 72
    sore throat: 85
    odynophagia: 76
    oral ulcers: 92
    soft palate vesicles: 88
    tonsillar pillar ulcers: 76
    uvular ulcers: 42
    posterior oropharyngeal lesions: 96
    erythematous halo: 68
    pharyngeal erythema: 82
    refusal to eat: 76
    drooling: 48
    irritability: 62
    headache: 26
    vomiting: 24
    abdominal pain: 16
    mild cervical lymphadenopathy: 30
    dehydration: 12
    positive enterovirus PCR: 85
  risk_factors:
    daycare attendance: 4
    summer season: 3
    sick contacts: 4
    age under five: 4

- name: scarlet fever
  id: MONDO:0005952
  synonyms: [scarlatina]
  sex: both
  ages: [3, 14]
  seen: monthly
  urgency: urgent
  course: [acute]
  findings:
    rash: 100
    sandpaper rash: 90
    fine papular rash: 85
    diffuse erythema: 78
    blanching rash: 82
    truncal rash: 94
    rash starting on neck: 55
    flexural accentuation: 62
    Pastia lines: 42
    flushed cheeks: 65
    circumoral pallor: 55
    strawberry tongue: 62
    fever: 92
    sore throat: 88
    pharyngeal erythema: 90
    tonsillar exudate: 50
    palatal petechiae: 35
    tender cervical lymphadenopathy: 70
    headache: 48
    vomiting: 30
    abdominal pain: 26
    late fingertip peeling: 28
    leukocytosis: 70
    positive rapid strep test: 88
    positive throat culture: 92
  risk_factors:
    contact with strep throat: 8
    school outbreak: 6
    winter or spring season: 1.8
    crowded housing: 1.8

- name: mumps
  id: MONDO:0000989
  synonyms: [epidemic parotitis, mumps parotitis]
  sex: both
  ages: [4, 30]
  seen: rarely
  urgency: routine
  course: [acute]
  findings:
    parotid swelling: 92
    bilateral parotid swelling: 65
    facial swelling: 88
    parotid tenderness: 82
    jaw pain: 68
    pain on chewing: 72
    pain with sour foods: 45
    ear pain: 45
    obscured jaw angle: 62
    earlobe pushed outward: 48
    red Stensen duct orifice: 38
    submandibular swelling: 14
    fever: 72
    headache: 52
    malaise: 68
    myalgia: 42
    reduced appetite: 52
    dry mouth: 26
    testicular pain: 14
    testicular swelling: 12
    neck stiffness: 5
    elevated amylase: 78
    positive mumps PCR: 82
    positive mumps IgM: 65
  risk_factors:
    unvaccinated: 12
    contact with mumps: 30
    college dormitory: 5
    community outbreak: 15
    recent international travel: 3
