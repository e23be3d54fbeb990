# Illness scripts: psychiatry.
# Model-written; no clinician has reviewed this file. Every number is an estimate.
# findings: percent of patients who have each. risk_factors: relative risk.

- name: major depressive disorder
  id: MONDO:0002009
  same_as: [OMIM:608516]
  synonyms: [depression, major depression, clinical depression, unipolar depression]
  sex: both
  ages: [13, 90]
  seen: daily
  urgency: routine
  course: [subacute, chronic, episodic]
  findings:
    depressed mood: 93
    anhedonia: 86
    fatigue: 86
    insomnia: 72
    early morning waking: 38
    hypersomnia: 20
    poor concentration: 75
    feelings of worthlessness: 62
    excessive guilt: 50
    hopelessness: 60
    loss of appetite: 52
    weight loss: 30
    weight gain: 17
    tearfulness: 55
    social withdrawal: 60
    suicidal ideation: 42
    psychomotor retardation: 33
    irritability: 42
    anxiety: 55
    low libido: 45
    poor motivation: 78
    unexplained aches: 35
    flat affect: 48
    symptoms over two weeks: 98
    impaired work functioning: 68
    elevated PHQ-9 score: 90
  risk_factors:
    previous depression: 6
    family history of depression: 2.5
    recent stressful life event: 3
    chronic illness: 2
    childhood adversity: 2.5
    alcohol or drug misuse: 2
    social isolation: 2
    chronic pain: 2.5

- name: generalized anxiety disorder
  id: MONDO:0001942
  synonyms: [GAD, anxiety disorder, anxiety]
  sex: mostly female
  ages: [15, 70]
  seen: daily
  urgency: routine
  course: [chronic]
  findings:
    anxiety: 98
    excessive worry: 97
    difficulty controlling worry: 88
    worry about many things: 85
    restlessness: 78
    fatigue: 68
    poor concentration: 65
    irritability: 62
    muscle tension: 68
    insomnia: 72
    racing thoughts: 42
    palpitations: 42
    sweating: 32
    tremor: 24
    headache: 42
    nausea: 27
    abdominal discomfort: 32
    dizziness: 28
    chest tightness: 27
    dry mouth: 20
    reassurance seeking: 42
    low mood: 42
    symptoms over six months: 90
    elevated GAD-7 score: 88
  risk_factors:
    family history of anxiety: 2.5
    depression: 4
    psychological stress: 3
    childhood adversity: 2
    chronic illness: 1.6
    high caffeine intake: 1.4

- name: panic disorder
  id: MONDO:0005383
  synonyms: [panic attack, panic attacks, anxiety attack]
  sex: mostly female
  ages: [15, 55]
  seen: weekly
  urgency: routine
  course: [sudden, episodic]
  findings:
    sudden intense fear: 92
    recurrent unexpected attacks: 88
    anxiety: 92
    palpitations: 87
    dyspnea: 72
    chest tightness: 55
    chest pain: 45
    sweating: 66
    trembling: 66
    dizziness: 70
    tingling in the hands: 50
    perioral tingling: 30
    choking sensation: 38
    nausea: 38
    hot flushes: 45
    fear of dying: 60
    fear of losing control: 52
    derealization: 40
    symptoms peak within minutes: 90
    episodes resolve spontaneously: 85
    worry about further attacks: 80
    avoidance of situations: 52
    hyperventilation: 52
    tachycardia: 48
  risk_factors:
    anxiety disorder: 5
    family history of panic disorder: 4
    recent stressful life event: 3
    depression: 3
    childhood adversity: 2
    stimulant or caffeine use: 2
    smoking: 1.7

- name: social anxiety disorder
  id: MONDO:0001247
  synonyms: [social phobia]
  sex: both
  ages: [11, 40]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    anxiety: 97
    anxiety in social situations: 99
    fear of being judged: 94
    fear of embarrassment: 92
    avoidance of social situations: 88
    fear of public speaking: 85
    anticipatory anxiety: 82
    blushing: 52
    sweating: 58
    trembling: 52
    palpitations: 58
    nausea: 28
    shaky voice: 38
    poor eye contact: 48
    low self-esteem: 68
    social isolation: 52
    rumination after social events: 65
    school or work avoidance: 42
    drinking to cope: 22
    low mood: 38
    symptoms over six months: 96
  risk_factors:
    childhood shyness: 4
    family history of anxiety: 2.5
    history of being bullied: 2.5
    depression: 2.5
    stuttering: 3

- name: obsessive-compulsive disorder
  id: MONDO:0008114
  same_as: [OMIM:164230]
  synonyms: [OCD]
  sex: both
  ages: [9, 45]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    intrusive thoughts: 95
    compulsions: 90
    anxiety: 90
    fear of contamination: 48
    excessive handwashing: 45
    repeated checking: 60
    persistent doubting: 55
    need for symmetry: 35
    counting rituals: 30
    intrusive thoughts of harm: 35
    mental rituals: 42
    rituals relieve anxiety: 80
    rituals over an hour daily: 80
    recognizes thoughts as irrational: 78
    distress when rituals prevented: 80
    reassurance seeking: 48
    avoidance of triggers: 58
    impaired work functioning: 62
    low mood: 45
    hand dermatitis: 18
  risk_factors:
    family history of OCD: 5
    tic disorder: 5
    anxiety disorder: 3
    depression: 2.5
    postpartum: 2
    childhood adversity: 1.7

- name: post-traumatic stress disorder
  id: MONDO:0005146
  synonyms: [PTSD, posttraumatic stress disorder]
  sex: both
  ages: [12, 70]
  seen: monthly
  urgency: routine
  course: [chronic, subacute]
  findings:
    onset after traumatic event: 99
    intrusive memories: 90
    flashbacks: 68
    nightmares: 73
    avoidance of reminders: 88
    distress at reminders: 86
    hypervigilance: 80
    exaggerated startle: 70
    insomnia: 84
    irritability: 68
    anger outbursts: 45
    poor concentration: 65
    emotional numbing: 58
    detachment from others: 64
    guilt: 52
    anhedonia: 55
    anxiety: 82
    low mood: 62
    palpitations: 40
    dissociation: 28
    suicidal ideation: 25
    increased alcohol use: 32
    symptoms over one month: 96
  risk_factors:
    sexual assault: 12
    military combat: 8
    physical assault: 5
    serious accident: 4
    childhood abuse: 4
    refugee background: 5
    previous psychiatric illness: 2
    intensive care admission: 2.5

- name: adjustment disorder
  id: MONDO:0003265
  synonyms: [stress reaction, situational depression, adjustment reaction]
  sex: both
  ages: [12, 80]
  seen: weekly
  urgency: routine
  course: [subacute, acute]
  findings:
    onset after identifiable stressor: 100
    low mood: 76
    anxiety: 68
    preoccupation with the stressor: 85
    feeling overwhelmed: 75
    tearfulness: 60
    excessive worry: 62
    insomnia: 65
    poor concentration: 52
    irritability: 48
    fatigue: 48
    social withdrawal: 38
    loss of appetite: 30
    impaired work functioning: 65
    headache: 24
    hopelessness: 24
    suicidal ideation: 17
    mood lifts with distraction: 58
    symptoms under six months: 85
  risk_factors:
    relationship breakdown: 5
    job loss: 5
    work stress: 4
    new medical diagnosis: 4
    financial difficulty: 3
    recent relocation: 2.5
    bereavement: 3
    poor social support: 2

- name: bipolar disorder
  id: MONDO:0004985
  synonyms: [mania, manic episode, bipolar affective disorder, manic depression, hypomania]
  sex: both
  ages: [16, 55]
  seen: monthly
  urgency: urgent
  course: [episodic, acute, subacute]
  findings:
    elevated mood: 72
    irritability: 70
    decreased need for sleep: 85
    increased energy: 87
    pressured speech: 84
    racing thoughts: 74
    flight of ideas: 60
    grandiosity: 65
    distractibility: 70
    increased goal-directed activity: 72
    impulsivity: 70
    excessive spending: 50
    hypersexuality: 40
    risk-taking behavior: 55
    agitation: 58
    mood swings: 65
    previous depressive episodes: 78
    delusions: 40
    hallucinations: 17
    reduced insight: 65
    disinhibition: 55
    flamboyant dress: 24
    symptoms over one week: 78
    suicidal ideation: 22
  risk_factors:
    family history of bipolar disorder: 8
    previous depression: 4
    recent antidepressant initiation: 3
    stopped mood stabilizer: 10
    substance use: 2.5
    sleep deprivation: 2
    postpartum: 3
    corticosteroid use: 2

- name: schizophrenia
  id: MONDO:0005090
  same_as: [OMIM:181500]
  synonyms: [psychosis, psychotic disorder, paranoid schizophrenia, first-episode psychosis, schizophreniform disorder]
  sex: both
  ages: [16, 45]
  seen: monthly
  urgency: urgent
  course: [chronic, subacute]
  findings:
    delusions: 88
    persecutory delusions: 72
    hallucinations: 76
    auditory hallucinations: 72
    ideas of reference: 55
    thought insertion or broadcasting: 30
    delusions of control: 24
    disorganized speech: 50
    loosening of associations: 42
    bizarre behavior: 52
    talking to self: 40
    social withdrawal: 78
    flat affect: 60
    avolition: 62
    poverty of speech: 38
    neglect of hygiene: 52
    reduced insight: 82
    functional decline: 86
    suspiciousness: 68
    poor concentration: 55
    insomnia: 50
    agitation: 35
    catatonia: 7
    symptoms over six months: 80
  risk_factors:
    family history of schizophrenia: 9
    cannabis use: 3
    stopped antipsychotic medication: 10
    childhood adversity: 2.5
    migration: 2.3
    obstetric complications: 1.7
    urban upbringing: 1.7

- name: substance-induced psychotic disorder
  id: KGRAG:substance-induced-psychotic-disorder
  parent: MONDO:0700096
  synonyms: [drug-induced psychosis, stimulant psychosis, cannabis-induced psychosis]
  sex: mostly male
  ages: [15, 50]
  seen: monthly
  urgency: urgent
  course: [acute]
  findings:
    onset after drug use: 96
    paranoia: 84
    delusions: 84
    hallucinations: 74
    auditory hallucinations: 58
    visual hallucinations: 40
    tactile hallucinations: 22
    agitation: 76
    aggression: 45
    anxiety: 62
    insomnia: 68
    bizarre behavior: 58
    disorganized speech: 38
    pressured speech: 35
    hypervigilance: 55
    tachycardia: 58
    elevated blood pressure: 42
    dilated pupils: 42
    sweating: 35
    skin picking: 20
    positive urine drug screen: 86
    resolves with abstinence: 80
  risk_factors:
    methamphetamine use: 25
    cannabis use: 6
    cocaine use: 8
    synthetic cannabinoid use: 12
    hallucinogen use: 6
    high-dose corticosteroids: 4
    family history of psychosis: 2.5
    sleep deprivation: 2

- name: postpartum depression
  id: MONDO:0005929
  synonyms: [postnatal depression, perinatal depression]
  sex: female
  ages: [16, 45]
  seen: monthly
  urgency: urgent
  course: [subacute]
  findings:
    onset after childbirth: 98
    depressed mood: 92
    tearfulness: 76
    anhedonia: 74
    fatigue: 86
    insomnia: 70
    anxiety: 70
    excessive worry about the baby: 58
    difficulty bonding with baby: 50
    feeling an inadequate mother: 70
    excessive guilt: 65
    feeling overwhelmed: 76
    irritability: 58
    poor concentration: 55
    loss of appetite: 45
    social withdrawal: 48
    hopelessness: 40
    intrusive thoughts of harm: 28
    suicidal ideation: 20
    symptoms over two weeks: 94
    elevated Edinburgh depression score: 90
  risk_factors:
    recent childbirth: 100
    previous depression: 5
    antenatal anxiety or depression: 5
    poor social support: 3
    intimate partner violence: 3
    traumatic birth: 2
    unplanned pregnancy: 1.7
    infant illness: 2

- name: postpartum psychosis
  id: MONDO:0018623
  synonyms: [puerperal psychosis]
  sex: female
  ages: [18, 44]
  seen: rarely
  urgency: emergency
  course: [acute]
  findings:
    onset within weeks of delivery: 96
    severe insomnia: 84
    delusions: 78
    delusions about the baby: 52
    paranoia: 55
    hallucinations: 48
    auditory hallucinations: 42
    confusion: 55
    rapid mood swings: 72
    elevated mood: 42
    depressed mood: 42
    agitation: 72
    irritability: 65
    bizarre behavior: 65
    pressured speech: 45
    disorganized speech: 45
    anxiety: 62
    reduced insight: 78
    thoughts of harming the baby: 20
    suicidal ideation: 22
    fluctuating course: 58
  risk_factors:
    recent childbirth: 200
    bipolar disorder: 60
    previous postpartum psychosis: 100
    family history of bipolar disorder: 6
    first pregnancy: 2
    stopped mood stabilizer: 10
    sleep deprivation: 2

- name: anorexia nervosa
  id: MONDO:0005351
  synonyms: [anorexia, restrictive eating disorder]
  sex: mostly female
  ages: [12, 30]
  seen: yearly
  urgency: urgent
  course: [chronic]
  findings:
    weight loss: 93
    underweight: 95
    food restriction: 97
    fear of gaining weight: 90
    distorted body image: 86
    excessive exercise: 58
    calorie counting: 65
    self-induced vomiting: 28
    laxative misuse: 17
    denial of illness: 62
    amenorrhea: 65
    cold intolerance: 58
    fatigue: 55
    dizziness: 45
    constipation: 50
    hair loss: 35
    lanugo: 30
    dry skin: 50
    bradycardia: 58
    hypotension: 42
    hypothermia: 24
    low mood: 55
    social withdrawal: 45
    leukopenia: 28
    hypokalemia: 17
    low bone density: 45
  risk_factors:
    family history of eating disorder: 7
    perfectionism: 3
    ballet or aesthetic sports: 4
    dieting: 4
    anxiety disorder: 2.5
    obsessive-compulsive disorder: 4
    weight-related teasing: 2

- name: bulimia nervosa
  id: MONDO:0005452
  synonyms: [bulimia, binge-purge eating disorder]
  sex: mostly female
  ages: [14, 35]
  seen: yearly
  urgency: routine
  course: [chronic, episodic]
  findings:
    binge eating: 99
    loss of control over eating: 95
    self-induced vomiting: 82
    laxative misuse: 32
    fasting between binges: 55
    excessive exercise: 40
    preoccupation with weight: 94
    guilt after eating: 86
    secretive eating: 68
    weight fluctuation: 55
    dental enamel erosion: 40
    parotid swelling: 28
    knuckle calluses: 22
    sore throat: 28
    heartburn: 32
    bloating: 45
    irregular periods: 38
    fatigue: 42
    dizziness: 27
    low mood: 62
    hypokalemia: 24
    metabolic alkalosis: 26
    elevated amylase: 32
  risk_factors:
    dieting: 5
    family history of eating disorder: 4
    depression: 3
    childhood abuse: 2.5
    childhood obesity: 2.5
    borderline personality disorder: 4
    previous anorexia nervosa: 6

- name: attention deficit-hyperactivity disorder
  id: MONDO:0007743
  synonyms: [ADHD, attention deficit disorder, ADD]
  sex: mostly male
  ages: [4, 40]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    inattention: 92
    easily distracted: 90
    careless mistakes: 70
    leaving tasks unfinished: 78
    disorganization: 76
    forgetfulness: 72
    losing things: 62
    seems not to listen: 68
    avoids sustained mental effort: 68
    hyperactivity: 66
    fidgeting: 72
    difficulty staying seated: 56
    excessive talking: 52
    impulsivity: 70
    interrupting others: 60
    difficulty waiting turn: 52
    poor school performance: 72
    disruptive classroom behavior: 50
    symptoms in multiple settings: 94
    onset in childhood: 97
    emotional outbursts: 45
    difficulty falling asleep: 38
  risk_factors:
    family history of ADHD: 6
    prematurity: 2.5
    low birth weight: 2
    prenatal alcohol or tobacco exposure: 2
    autism: 5
    learning disability: 3
    tic disorder: 4

- name: autism spectrum disorder
  id: MONDO:0005258
  synonyms: [autism, ASD, Asperger syndrome]
  sex: mostly male
  ages: [1.5, 18]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    impaired social interaction: 97
    poor eye contact: 76
    speech delay: 62
    reduced response to name: 55
    limited pointing or gestures: 56
    prefers playing alone: 72
    difficulty making friends: 80
    difficulty reading social cues: 82
    limited pretend play: 62
    repetitive behaviors: 85
    hand flapping: 45
    lining up toys: 42
    restricted intense interests: 76
    insistence on routine: 76
    distress with change: 72
    sensory sensitivities: 76
    echolalia: 38
    tantrums: 58
    selective eating: 52
    language regression: 22
    toe walking: 20
    sleep disturbance: 50
    onset in early childhood: 96
  risk_factors:
    sibling with autism: 10
    fragile X syndrome: 20
    tuberous sclerosis: 20
    prematurity: 2.5
    prenatal valproate exposure: 4
    advanced parental age: 1.5
    intellectual disability: 8

- name: Tourette syndrome
  id: MONDO:0007661
  same_as: [OMIM:137580]
  synonyms: [tic disorder, Gilles de la Tourette syndrome]
  sex: mostly male
  ages: [5, 18]
  seen: yearly
  urgency: routine
  course: [chronic, episodic]
  findings:
    motor tics: 100
    vocal tics: 92
    repetitive eye blinking: 78
    facial grimacing: 60
    head jerking: 55
    shoulder shrugging: 45
    repetitive throat clearing: 62
    repetitive sniffing: 42
    grunting: 42
    premonitory urge: 72
    temporarily suppressible movements: 80
    waxing and waning course: 86
    worse with stress: 78
    lessens with focused activity: 52
    coprolalia: 12
    echolalia: 15
    inattention: 50
    obsessive-compulsive behaviors: 38
    symptoms over one year: 90
    onset in childhood: 98
  risk_factors:
    family history of tics: 12
    attention deficit hyperactivity disorder: 6
    obsessive-compulsive disorder: 6
    prenatal tobacco exposure: 1.6

- name: borderline personality disorder
  id: MONDO:0001156
  synonyms: [emotionally unstable personality disorder, BPD, EUPD]
  sex: mostly female
  ages: [16, 45]
  seen: monthly
  urgency: routine
  course: [chronic]
  findings:
    emotional instability: 93
    unstable intense relationships: 85
    fear of abandonment: 76
    self-harm: 72
    recurrent suicidal behavior: 62
    suicidal ideation: 70
    impulsivity: 80
    chronic emptiness: 72
    unstable self-image: 68
    anger outbursts: 76
    idealization and devaluation: 60
    dissociation: 48
    stress-related paranoia: 40
    low mood: 72
    anxiety: 68
    substance misuse: 48
    binge eating: 26
    risky sexual behavior: 32
    forearm scars: 55
    crises after interpersonal conflict: 75
    onset in adolescence: 85
  risk_factors:
    childhood abuse: 6
    childhood neglect: 5
    family history of personality disorder: 4
    post-traumatic stress disorder: 3
    substance use disorder: 3
    eating disorder: 3

- name: alcohol use disorder
  id: KGRAG:alcohol-use-disorder
  parent: MONDO:0700096
  synonyms: [alcohol dependence, alcoholism, alcohol abuse]
  sex: mostly male
  ages: [18, 75]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    heavy alcohol consumption: 99
    alcohol craving: 70
    loss of control over drinking: 80
    failed attempts to cut down: 72
    alcohol tolerance: 74
    morning drinking: 38
    morning tremor: 38
    memory blackouts: 45
    guilt about drinking: 58
    relationship problems: 58
    impaired work functioning: 48
    insomnia: 55
    low mood: 48
    anxiety: 48
    dyspepsia: 32
    recurrent falls: 22
    smell of alcohol: 35
    elevated blood pressure: 42
    hepatomegaly: 27
    spider nevi: 14
    elevated GGT: 65
    macrocytosis: 42
    AST higher than ALT: 45
    elevated AUDIT score: 92
  risk_factors:
    family history of alcoholism: 4
    depression: 2.5
    anxiety disorder: 2
    smoking: 3
    post-traumatic stress disorder: 2.5
    other substance use: 4
    early drinking onset: 3

- name: alcohol withdrawal syndrome
  id: MONDO:0005433
  synonyms: [alcohol withdrawal, delirium tremens, alcohol withdrawal delirium]
  sex: mostly male
  ages: [25, 72]
  seen: weekly
  urgency: emergency
  course: [acute]
  findings:
    onset after stopping alcohol: 97
    tremor: 90
    sweating: 76
    anxiety: 82
    agitation: 65
    insomnia: 68
    nausea: 60
    vomiting: 38
    headache: 42
    palpitations: 35
    tachycardia: 78
    elevated blood pressure: 66
    low-grade fever: 22
    visual hallucinations: 22
    tactile hallucinations: 14
    auditory hallucinations: 11
    confusion: 26
    seizure: 15
    hyperreflexia: 35
    tongue tremor: 45
    dilated pupils: 25
    alcohol craving: 60
    hypomagnesemia: 42
    hypokalemia: 35
    elevated GGT: 75
    macrocytosis: 48
  risk_factors:
    alcohol use disorder: 100
    previous alcohol withdrawal: 10
    previous withdrawal seizure: 8
    recent hospital admission: 4
    intercurrent illness: 2.5
    benzodiazepine dependence: 2

- name: opioid withdrawal
  id: KGRAG:opioid-withdrawal
  parent: MONDO:0700096
  synonyms: [opioid withdrawal syndrome, opiate withdrawal, opioid dependence, opioid use disorder]
  sex: both
  ages: [17, 60]
  seen: monthly
  urgency: urgent
  course: [acute]
  findings:
    onset after stopping opioids: 96
    drug craving: 88
    myalgia: 82
    restlessness: 82
    anxiety: 82
    sweating: 76
    chills: 62
    rhinorrhea: 68
    lacrimation: 62
    yawning: 62
    dilated pupils: 70
    piloerection: 48
    nausea: 72
    vomiting: 48
    diarrhea: 58
    abdominal cramps: 68
    insomnia: 76
    irritability: 68
    tremor: 35
    tachycardia: 55
    elevated blood pressure: 38
    hyperactive bowel sounds: 35
    needle track marks: 40
    opioids on urine screen: 72
  risk_factors:
    heroin or fentanyl use: 100
    long-term prescription opioids: 30
    missed methadone or buprenorphine: 50
    recent naloxone or naltrexone: 20
    recent incarceration: 4
    chronic pain: 3

- name: somatic symptom disorder
  id: KGRAG:somatic-symptom-disorder
  parent: MONDO:0700096
  synonyms: [somatization disorder, somatoform disorder, illness anxiety disorder, hypochondriasis, medically unexplained symptoms]
  sex: mostly female
  ages: [18, 65]
  seen: weekly
  urgency: routine
  course: [chronic]
  findings:
    multiple unexplained physical symptoms: 85
    excessive health worry: 90
    preoccupation with symptoms: 94
    frequent medical visits: 86
    repeated unrevealing investigations: 85
    worry persists despite reassurance: 80
    fear of serious illness: 70
    repeated body checking: 45
    chronic pain: 68
    fatigue: 68
    headache: 52
    abdominal pain: 48
    back pain: 45
    bloating: 38
    nausea: 35
    dizziness: 42
    palpitations: 32
    chest pain: 27
    anxiety: 70
    low mood: 52
    worse with stress: 62
    impaired work functioning: 62
    symptoms over six months: 94
  risk_factors:
    anxiety disorder: 4
    depression: 3
    childhood abuse: 3
    recent stressful life event: 2
    serious illness in family: 2
    personality disorder: 2.5

- name: conversion disorder
  id: MONDO:0002104
  synonyms: [functional neurological disorder, psychogenic nonepileptic seizures, dissociative seizures, FND]
  sex: mostly female
  ages: [12, 55]
  seen: monthly
  urgency: routine
  course: [sudden, episodic, chronic]
  findings:
    inconsistent examination findings: 88
    symptoms improve with distraction: 65
    sudden onset: 60
    onset after stressor: 55
    limb weakness: 48
    give-way weakness: 42
    positive Hoover sign: 35
    non-anatomical sensory loss: 38
    seizure-like episodes: 42
    eyes closed during episodes: 35
    asynchronous thrashing movements: 27
    side-to-side head shaking: 18
    prolonged fluctuating episodes: 30
    crying after episodes: 15
    variable tremor: 22
    tremor entrainment: 15
    bizarre gait: 27
    speech disturbance: 20
    visual disturbance: 14
    dissociation: 45
    fatigue: 70
    chronic pain: 52
    anxiety: 55
  risk_factors:
    childhood abuse: 4
    recent stressful life event: 3
    anxiety disorder: 3
    depression: 2.5
    post-traumatic stress disorder: 4
    recent minor injury: 2
    personality disorder: 3
    fibromyalgia: 2.5

- name: insomnia
  id: MONDO:0013600
  synonyms: [insomnia disorder, chronic insomnia, primary insomnia]
  sex: both
  ages: [18, 90]
  seen: daily
  urgency: routine
  course: [chronic]
  findings:
    poor sleep: 100
    difficulty falling asleep: 75
    frequent night waking: 70
    early morning waking: 45
    unrefreshing sleep: 75
    short sleep duration: 70
    daytime fatigue: 86
    poor concentration: 60
    irritability: 55
    worry about sleep: 70
    racing thoughts at bedtime: 62
    clock watching: 38
    difficulty napping: 35
    daytime sleepiness: 30
    low mood: 35
    anxiety: 42
    headache: 25
    impaired work functioning: 42
    sleeping pill use: 38
    symptoms over three months: 80
  risk_factors:
    psychological stress: 3
    anxiety disorder: 3
    depression: 3
    shift work: 2
    chronic pain: 2.5
    high caffeine intake: 1.6
    menopause: 1.8
    alcohol use: 1.5

- name: neuroleptic malignant syndrome
  id: MONDO:0019790
  same_as: [ORPHA:94093]
  synonyms: [NMS]
  sex: both
  ages: [18, 80]
  seen: rarely
  urgency: emergency
  course: [acute, subacute]
  findings:
    fever: 92
    high fever: 65
    muscle rigidity: 93
    lead-pipe rigidity: 70
    altered mental status: 92
    stupor: 42
    mutism: 38
    sweating: 76
    tachycardia: 86
    labile blood pressure: 62
    tachypnea: 58
    tremor: 48
    dysphagia: 32
    drooling: 28
    urinary incontinence: 28
    bradykinesia: 55
    onset over days: 80
    dark urine: 26
    elevated creatine kinase: 94
    leukocytosis: 76
    elevated transaminases: 52
    acute kidney injury: 28
    low serum iron: 72
  risk_factors:
    antipsychotic use: 100
    recent antipsychotic dose increase: 10
    depot antipsychotic: 4
    levodopa withdrawal: 20
    metoclopramide use: 5
    dehydration: 3
    lithium use: 2
    previous neuroleptic malignant syndrome: 20
