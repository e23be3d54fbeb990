# Laboratory values and measurements, and the findings that they amount to. Model-labelled.
# A note's own flag or reference range always comes first. The ranges here are the usual adult ones,
# a little widened, so that a value is called abnormal only if most laboratories would agree.
#
#   names      what the measure is called, in the notation of cues.yaml
#   low, high  the findings for a value below and above the range
#   normal     the range in each unit; `bare` is for a value without one
#   child      the ranges under 12 years, where they differ; {} if they vary too much to say
#   growth     true if the measure is given as a centile or in standard deviations

# Each unit's spellings, in lower case and without spaces, with what to multiply the value by.
units:
  10^9/l: {'(x|\*)?10(\^|\*+|e)?(9/l|3/(ul|mm3|mcl|cumm))|(k|thou)/(ul|mm3|mcl)|/nl': 1,
    '(cells)?(/|per)(ul|mm3|mcl|cumm|microliter)': 0.001}
  mmol/l: {'mmol/l|meq/l|mm(?![/h])': 1}
  umol/l: {'(u|micro|mc)mol/l|um': 1}
  nmol/l: {nmol/l: 1}
  pmol/l: {pmol/l: 1}
  g/dl: {'gm?/dl|gm?%': 1}
  g/l: {'g/?l': 1}
  mg/dl: {'mg/dl|mg%': 1}
  mg/l: {'mg/l|(u|mc)g/ml': 1}
  ug/dl: {'(u|mc)g/dl': 1}
  ug/l: {'(u|mc)g/l|ng/ml': 1}
  ng/l: {'ng/l|pg/ml': 1}
  u/l: {'(iu|u|ui|units?)/l': 1}
  mu/l: {'mi?u/l|ui?u/ml': 1}
  mm/h: {'mm/(h|hr|hour|1sth)': 1}
  ml/min: {ml/min: 1}
  kg/m2: {kg/m2: 1}
  mmhg: {'(/\d+)?mm(of)?hg': 1}
  /min: {'bpm|(beats|breaths)?(/|per)min(ute)?': 1}
  '%': {'%|percent': 1}
  fl: {fl: 1}
  ms: {'ms|msec|milliseconds': 1}
  s: {'s|sec|seconds': 1}
  c: {'(°|º|degrees?)?c(el|elsius)?': 1}
  f: {'(°|º|degrees?)?f(ahrenheit)?|\[degf\]': 1}

words:
  low: [low, lower, decreased, reduced, depressed, diminished, undetectable, below normal, deficient]
  high: [high, higher, elevated, raised, increased, elevation, elevations, prolonged, above normal]
  normal: [normal, unremarkable, within the? normal|reference, wnl]
  # These may lie between a name and its value.
  linking: [was, were, is, are, of, at, to, the, a, an, his, her, their, level, concentration, value, count,
    serum, plasma, blood, measured, measuring, found, be, been, has, had, remained, only, still, also, all, both,
    about, approximately, around, markedly, mildly, slightly, moderately, significantly, severely,
    persistently, very, extremely, grossly, up, down, as, on, admission, presentation, birth, in, fasting,
    dropped, fell, rose, peaked, reached, showed, revealed, ranging, ranged, from, between, activity, '+',
    body, core, total, with, and]
  verbs: [is, are, was, were, be, been, remained]
  joining: [and, or]
  # These may lie between "raised" and a name.
  leading: [serum, plasma, blood, level, concentration, of, in, total, fasting, circulating, body]
  # A name after one of these is measured in something other than blood.
  elsewhere: [urine|urinary, csf, fluid, pleural|ascitic|peritoneal|synovial, stool|fecal, sweat, tissue,
    liver, muscle, fractional excretion of, dietary, oral, intravenous|iv, supplemental, molecular, room,
    mean corpuscular, arm|leg|limb|foot|hand|ear|penile|phallic|axial|femur|fundal|fissure|finger|palm]
  below: [below, under, less|lower|smaller than, beneath]
  above: [above, over, more|greater|higher|larger than, exceeding]
  denied: ['no', not, without]

measures:
  - names: [platelets, platelet count, plt, thrombocytes]
    low: HP:0001873  # Thrombocytopenia
    high: HP:0001894  # Thrombocytosis
    normal: {10^9/l: [140, 450], bare: [140, 450]}
  - names: [hemoglobin, hb, hgb]
    low: HP:0001903  # Anemia
    high: HP:0001900  # Increased circulating hemoglobin concentration
    normal: {g/dl: [11, 18.5], g/l: [110, 185], mmol/l: [6.8, 11.5], bare: [11, 18.5]}
    child: {g/dl: [10, 22], g/l: [100, 220]}
  - names: [hematocrit, hct]
    low: HP:0031851  # Reduced hematocrit
    high: HP:0001899  # Increased hematocrit
    normal: {'%': [33, 54]}
    child: {}
  - names: [mean corpuscular|cell volume, mcv]
    low: HP:0025066  # Decreased mean corpuscular volume
    high: HP:0005518  # Increased mean corpuscular volume
    normal: {fl: [78, 101]}
    child: {}
  - names: [white blood? cells, white blood? cell count, white count, wbc count?, wcc, leukocytes,
      total? leukocyte count, tlc]
    low: HP:0001882  # Leukopenia
    high: HP:0001974  # Leukocytosis
    normal: {10^9/l: [3.8, 11.5], bare: [3.8, 11.5]}
    child: {10^9/l: [3.8, 18]}
  - names: [neutrophils, absolute? neutrophil count, anc]
    low: HP:0001875  # Neutropenia
    high: HP:0011897  # Neutrophilia
    normal: {10^9/l: [1.5, 8.5]}
  - names: [lymphocytes, absolute? lymphocyte count]
    low: HP:0001888  # Lymphopenia
    high: HP:0100827  # Lymphocytosis
    normal: {10^9/l: [1, 4.8]}
    child: {10^9/l: [1.5, 11]}
  - names: [eosinophils, absolute? eosinophil count]
    high: HP:0001880  # Eosinophilia
    normal: {10^9/l: [0, 0.5], '%': [0, 7]}
  - names: [reticulocytes, reticulocyte count]
    low: HP:0001896  # Reticulocytopenia
    high: HP:0001923  # Reticulocytosis
    normal: {'%': [0.3, 2.8]}
    child: {}
  - names: [sodium, na]
    low: HP:0002902  # Hyponatremia
    high: HP:0003228  # Hypernatremia
    normal: {mmol/l: [134, 146], bare: [134, 146]}
  - names: [potassium, k]
    low: HP:0002900  # Hypokalemia
    high: HP:0002153  # Hyperkalemia
    normal: {mmol/l: [3.4, 5.3], bare: [3.4, 5.3]}
  - names: [chloride]
    low: HP:0003113  # Hypochloremia
    high: HP:0011423  # Hyperchloremia
    normal: {mmol/l: [95, 110]}
  - names: [bicarbonate, hco3]
    low: HP:0032066  # Decreased serum bicarbonate concentration
    high: HP:0032067  # Elevated serum bicarbonate concentration
    normal: {mmol/l: [20, 31]}
  - names: [calcium]
    low: HP:0002901  # Hypocalcemia
    high: HP:0003072  # Hypercalcemia
    normal: {mmol/l: [2.1, 2.65], mg/dl: [8.4, 10.6]}
  - names: [ionized calcium]
    low: HP:0002901  # Hypocalcemia
    high: HP:0003072  # Hypercalcemia
    normal: {mmol/l: [1.1, 1.35], mg/dl: [4.4, 5.4]}
  - names: [magnesium]
    low: HP:0002917  # Hypomagnesemia
    high: HP:0002918  # Hypermagnesemia
    normal: {mmol/l: [0.65, 1.1], mg/dl: [1.6, 2.6]}
  - names: [phosphate, phosphorus]
    low: HP:0002148  # Hypophosphatemia
    high: HP:0002905  # Hyperphosphatemia
    normal: {mmol/l: [0.8, 1.5], mg/dl: [2.4, 4.7]}
    child: {mmol/l: [1, 2.7], mg/dl: [3, 8.4]}
  - names: [glucose, blood sugar]
    low: HP:0001943  # Hypoglycemia
    high: HP:0003074  # Hyperglycemia
    normal: {mmol/l: [3.3, 7.8], mg/dl: [60, 140]}
  - names: [hba1c, hemoglobin a1c, glycated|glycosylated hemoglobin]
    high: HP:0040217  # Elevated hemoglobin A1c
    normal: {'%': [0, 6.4]}
  - names: [creatinine]
    high: HP:0003259  # Elevated circulating creatinine concentration
    normal: {mg/dl: [0, 1.3], umol/l: [0, 115]}
  - names: [urea nitrogen, bun]
    high: HP:0003138  # Increased blood urea nitrogen
    normal: {mg/dl: [0, 24], mmol/l: [0, 8.5]}
  - names: [urea]
    high: HP:0003138  # Increased blood urea nitrogen
    normal: {mg/dl: [0, 50], mmol/l: [0, 8.5]}
  - names: [egfr, gfr, glomerular filtration rate]
    low: HP:0012213  # Decreased glomerular filtration rate
    normal: {ml/min: [60, 999]}
    child: {}
  - names: [uric acid, urate]
    low: HP:0003537  # Hypouricemia
    high: HP:0002149  # Hyperuricemia
    normal: {mg/dl: [2, 7.2], umol/l: [120, 430]}
  - names: [albumin]
    low: HP:0003073  # Hypoalbuminemia
    normal: {g/dl: [3.3, 9], g/l: [33, 90]}
  - names: [total protein]
    low: HP:0003075  # Hypoproteinemia
    high: HP:0002152  # Hyperproteinemia
    normal: {g/dl: [5.8, 8.6], g/l: [58, 86]}
  - names: [total? bilirubin]
    high: HP:0002904  # Hyperbilirubinemia
    normal: {mg/dl: [0, 1.3], umol/l: [0, 22]}
  - names: [direct|conjugated bilirubin]
    high: HP:0002908  # Conjugated hyperbilirubinemia
    normal: {mg/dl: [0, 0.4], umol/l: [0, 7]}
  - names: [indirect|unconjugated bilirubin]
    high: HP:0008282  # Unconjugated hyperbilirubinemia
    normal: {mg/dl: [0, 1.1], umol/l: [0, 19]}
  - names: [alanine aminotransferase|transaminase, alt, sgpt]
    high: HP:0031964  # Elevated circulating alanine aminotransferase concentration
    normal: {u/l: [0, 56], bare: [0, 56]}
  - names: [aspartate aminotransferase|transaminase, ast, sgot]
    high: HP:0031956  # Elevated circulating aspartate aminotransferase concentration
    normal: {u/l: [0, 50], bare: [0, 50]}
  - names: [transaminases, aminotransferases, liver enzymes]
    high: HP:0002910  # Elevated circulating hepatic transaminase concentration
  - names: [alkaline phosphatase, alp, alk phos]
    low: HP:0003282  # Low alkaline phosphatase
    high: HP:0003155  # Elevated circulating alkaline phosphatase concentration
    normal: {u/l: [30, 150]}
    child: {u/l: [80, 500]}
  - names: [ggt, gamma gt, gamma glutamyltransferase, gamma glutamyl transferase|transpeptidase]
    high: HP:0030948  # Elevated gamma-glutamyltransferase level
    normal: {u/l: [0, 70]}
    child: {}
  - names: [creatine|creatinine kinase|phosphokinase, ck, cpk]
    high: HP:0003236  # Elevated circulating creatine kinase concentration
    normal: {u/l: [0, 250], bare: [0, 250]}
  - names: [lactate|lactic dehydrogenase, ldh]
    high: HP:0025435  # Increased circulating lactate dehydrogenase concentration
    normal: {u/l: [0, 300]}
    child: {}
  - names: [lactate, lactic acid]
    high: HP:0002151  # Increased circulating lactate concentration
    normal: {mmol/l: [0, 2.2], mg/dl: [0, 20]}
  - names: [ammonia, ammonium]
    high: HP:0001987  # Hyperammonemia
    normal: {umol/l: [0, 60], ug/dl: [0, 100]}
    child: {umol/l: [0, 100], ug/dl: [0, 170]}
  - names: [amylase]
    high: HP:0410288  # Hyperamylasemia
    normal: {u/l: [0, 140]}
  - names: [lipase]
    high: HP:0032932  # Increased circulating pancreatic triacylglycerol lipase level
    normal: {u/l: [0, 160]}
  - names: [c reactive protein, crp]
    high: HP:0011227  # Elevated circulating C-reactive protein concentration
    normal: {mg/l: [0, 10], mg/dl: [0, 1]}
  - names: [erythrocyte? sedimentation rate, esr]
    high: HP:0003565  # Elevated erythrocyte sedimentation rate
    normal: {mm/h: [0, 25], bare: [0, 25]}
  - names: [ferritin]
    low: HP:0012343  # Decreased circulating ferritin concentration
    high: HP:0003281  # Increased circulating ferritin concentration
    normal: {ug/l: [12, 400]}
  - names: [serum iron]
    low: HP:0040303  # Decreased circulating iron concentration
    high: HP:0003452  # Increased circulating iron concentration
    normal: {ug/dl: [40, 180], umol/l: [7, 32]}
  - names: [total? cholesterol]
    low: HP:0003146  # Hypocholesterolemia
    high: HP:0003124  # Hypercholesterolemia
    normal: {mg/dl: [90, 240], mmol/l: [2.3, 6.2]}
  - names: [ldl cholesterol?, low density lipoprotein cholesterol?]
    high: HP:0003141  # Increased LDL cholesterol concentration
    normal: {mg/dl: [0, 160], mmol/l: [0, 4.1]}
  - names: [hdl cholesterol?, high density lipoprotein cholesterol?]
    low: HP:0003233  # Decreased HDL cholesterol concentration
    normal: {mg/dl: [35, 999], mmol/l: [0.9, 99]}
  - names: [triglycerides]
    high: HP:0002155  # Hypertriglyceridemia
    normal: {mg/dl: [0, 200], mmol/l: [0, 2.3]}
  - names: [troponin i?]
    high: HP:0410173  # Increased circulating troponin I concentration
    normal: {ug/l: [0, 0.05], ng/l: [0, 50]}
  - names: [troponin t]
    high: HP:0410174  # Increased circulating troponin T concentration
    normal: {ug/l: [0, 0.03], ng/l: [0, 30]}
  - names: [nt probnp, nt pro bnp]
    high: HP:0031185  # Increased circulating NT-proBNP concentration
    normal: {ng/l: [0, 450]}
  - names: [bnp, brain natriuretic peptide]
    high: HP:0033534  # Increased circulating brain natriuretic peptide concentration
    normal: {ng/l: [0, 100]}
  - names: [d dimer]
    high: HP:0033106  # Elevated circulating D-dimer concentration
    normal: {ug/l: [0, 500], mg/l: [0, 0.5]}
  - names: [inr, international normalized ratio]
    high: HP:0008151  # Prolonged prothrombin time
    normal: {bare: [0, 1.3]}
  - names: [prothrombin time]
    high: HP:0008151  # Prolonged prothrombin time
    normal: {s: [0, 15]}
  - names: [aptt, ptt, partial thromboplastin time]
    high: HP:0003645  # Prolonged partial thromboplastin time
    normal: {s: [0, 40]}
  - names: [fibrinogen]
    low: HP:0011900  # Hypofibrinogenemia
    high: HP:0011899  # Hyperfibrinogenemia
    normal: {g/l: [1.5, 4.5], mg/dl: [150, 450]}
  - names: [tsh, thyroid stimulating hormone, thyrotropin]
    low: HP:0031098  # Decreased thyroid-stimulating hormone level
    high: HP:0002925  # Elevated circulating thyroid-stimulating hormone concentration
    normal: {mu/l: [0.3, 5]}
  - names: [parathyroid hormone, pth]
    low: HP:0031817  # Decreased circulating parathyroid hormone level
    high: HP:0003165  # Elevated circulating parathyroid hormone level
    normal: {ng/l: [10, 70], pmol/l: [1, 7.5]}
  - names: [fsh, follicle stimulating hormone]
    low: HP:0030341  # Decreased circulating follicle stimulating hormone concentration
    high: HP:0008232  # Elevated circulating follicle stimulating hormone level
  - names: [lh, luteinizing hormone]
    low: HP:0030344  # Decreased circulating luteinizing hormone level
    high: HP:0011969  # Elevated circulating luteinizing hormone level
  - names: [acth]
    low: HP:0002920  # Decreased circulating ACTH concentration
    high: HP:0003154  # Increased circulating ACTH level
  - names: [cortisol]
    low: HP:0008163  # Decreased circulating cortisol level
    high: HP:0003118  # Increased circulating cortisol level
  - names: [prolactin]
    high: HP:0000870  # Increased circulating prolactin concentration
    normal: {ug/l: [0, 30]}
  - names: [vitamin d, 25 hydroxyvitamin d]
    low: HP:0100512  # Decreased circulating vitamin D concentration
    normal: {ug/l: [20, 999], nmol/l: [50, 999]}
  - names: [vitamin? b12]
    low: HP:0100502  # Decreased circulating vitamin B12 concentration
    normal: {ng/l: [190, 99999], pmol/l: [140, 99999]}
  - names: [ceruloplasmin]
    low: HP:0010837  # Decreased circulating ceruloplasmin concentration
    normal: {mg/dl: [18, 999], g/l: [0.18, 9]}
  - names: [alpha fetoprotein, afp]
    high: HP:0006254  # Elevated circulating alpha-fetoprotein concentration
    normal: {ug/l: [0, 15]}
    child: {}
  - names: [homocysteine]
    high: HP:0002160  # Hyperhomocystinemia
    normal: {umol/l: [0, 15]}
  - names: [igg, immunoglobulin g]
    low: HP:0004315  # Decreased circulating IgG concentration
    high: HP:0003237  # Increased circulating IgG concentration
    normal: {g/l: [6, 17], mg/dl: [600, 1700]}
    child: {}
  - names: [iga, immunoglobulin a]
    low: HP:0002720  # Decreased circulating IgA concentration
    high: HP:0003261  # Increased circulating IgA concentration
    normal: {g/l: [0.6, 4.5], mg/dl: [60, 450]}
    child: {}
  - names: [igm, immunoglobulin m]
    low: HP:0002850  # Decreased circulating total IgM
    high: HP:0003496  # Increased circulating IgM level
    normal: {g/l: [0.35, 2.8], mg/dl: [35, 280]}
    child: {}
  - names: [ige, immunoglobulin e]
    high: HP:0003212  # Increased circulating IgE concentration
  - names: [csf protein, cerebrospinal fluid protein]
    high: HP:0002922  # Increased CSF protein concentration
    normal: {mg/dl: [0, 50], g/l: [0, 0.5]}
    child: {}
  - names: [csf lactate, cerebrospinal fluid lactate]
    high: HP:0002490  # Increased CSF lactate
    normal: {mmol/l: [0, 2.5]}
  - names: [csf glucose, cerebrospinal fluid glucose]
    low: HP:0011972  # Hypoglycorrhachia
    normal: {mmol/l: [2.2, 99], mg/dl: [40, 999]}
  - names: [temperature, temp, tmax]
    low: HP:0002045  # Hypothermia
    high: HP:0001945  # Fever
    normal: {c: [35, 37.9], f: [95, 100.3], bare: [35, 37.9]}
  - names: [systolic? blood pressure, bp]
    low: HP:0002615  # Hypotension
    high: HP:0000822  # Hypertension
    normal: {mmhg: [89, 145], bare: [89, 145]}
    child: {}
  - names: [heart|pulse rate, pulse, hr]
    low: HP:0001662  # Bradycardia
    high: HP:0001649  # Tachycardia
    normal: {'/min': [50, 100], bare: [50, 100]}
    child: {}
  - names: [respiratory|respiration rate, rr, respirations]
    low: HP:0046507  # Bradypnea
    high: HP:0002789  # Tachypnea
    normal: {'/min': [8, 22], bare: [8, 22]}
    child: {}
  - names: [oxygen|o2 saturation|sats, spo2, sao2, sats, saturating]
    low: HP:0012418  # Hypoxemia
    normal: {'%': [92, 100]}
  - names: [body mass index, bmi]
    low: HP:0045082  # Decreased body mass index
    high: HP:0001513  # Obesity
    normal: {kg/m2: [17.5, 29.9], bare: [17.5, 29.9]}
    child: {}
  - names: [ejection fraction, lvef, ef]
    low: HP:0012664  # Reduced left ventricular ejection fraction
    normal: {'%': [50, 100]}
  - names: [qtc interval?, corrected qt interval?]
    high: HP:0005184  # Prolonged QTc interval
    normal: {ms: [0, 470]}
  - names: [intraocular pressure, iop]
    high: HP:0007906  # Ocular hypertension
    normal: {mmhg: [0, 21]}
  - names: [iq, intelligence quotient]
    low: HP:0001249  # Intellectual disability
    normal: {bare: [70, 250]}
  - names: [head|occipitofrontal circumference, occipital|occipito frontal circumference, ofc, hc]
    low: HP:0000252  # Microcephaly
    high: HP:0000256  # Macrocephaly
    growth: true
  - names: [height, body length, length, stature, ht]
    low: HP:0004322  # Short stature
    high: HP:0000098  # Tall stature
    growth: true
  - names: [weight, wt]
    low: HP:0004325  # Decreased body weight
    high: HP:0004324  # Increased body weight
    growth: true
  - names: [birth weight, birthweight]
    low: HP:0001518  # Small for gestational age
    high: HP:0001520  # Large for gestational age
    growth: true
  - names: [birth length]
    low: HP:0003561  # Birth length less than 3rd percentile
    high: HP:0003517  # Birth length greater than 97th percentile
    growth: true

# What is ruled out when one of these is said to be normal.
faculties:
  - names: [hearing]
    low: HP:0000365  # Hearing impairment
  - names: [vision, visual acuity, eyesight]
    low: HP:0000505  # Visual impairment
  - names: [muscle? tone]
    low: HP:0001252  # Hypotonia
    high: HP:0001276  # Hypertonia
  - names: [muscle? strength|power]
    low: HP:0001324  # Muscle weakness
  - names: [deep? tendon? reflexes, dtrs]
    low: HP:0001265  # Hyporeflexia
    high: HP:0001347  # Hyperreflexia
  - names: [gait]
    low: HP:0001288  # Gait disturbance
  - names: [intelligence, intellect, cognition]
    low: HP:0001249  # Intellectual disability
  - names: [psychomotor development, developmental milestones]
    low: HP:0001263  # Global developmental delay
  - names: [speech]
    low: HP:0002167  # Abnormal speech pattern
  - names: [head size]
    low: HP:0000252  # Microcephaly
    high: HP:0000256  # Macrocephaly
  - names: [renal|kidney function]
    low: HP:0000083  # Renal insufficiency
  - names: [eeg]
    low: HP:0002353  # EEG abnormality
  - names: [liver size]
    low: HP:0002240  # Hepatomegaly

# Single words that deny a finding.
denials:
  afebrile: HP:0001945  # Fever
  apyrexial: HP:0001945  # Fever
  anicteric: HP:0000952  # Jaundice
  acyanotic: HP:0000961  # Cyanosis
  normotensive: HP:0000822  # Hypertension
  nondysmorphic: HP:0001999  # Abnormal facial shape
  nondistended: HP:0003270  # Abdominal distention
