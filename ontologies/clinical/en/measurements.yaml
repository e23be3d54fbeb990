# Laboratory values and measurements, and the findings that they amount to. Model-labelled.
# A note's own flag or reference range always comes first. The ranges here are the usual adult ones,
# a little widened, so that a value is called abnormal only if most laboratories would agree.
#
#   names      what the measure is called, in the notation of cues.yaml
#   low, high  the findings for a value below and above the range, by id or by name. One that the
#              graph lacks is passed over.
#   normal     the range in each unit
#   bare       for each unit, the values that may be in it where none is written. If two units fit
#              and disagree, the value is skipped. A measure with one unit needs none.
#   under      the ranges below an age, where they differ; {} if they vary too much to say
#   bands      further findings, each for an abnormal value in some range
#   implies    a further finding for any abnormal value
#   specimen   urine or csf, if the names mean this measure only in that
#   kind       growth: it is given as a centile or in standard deviations
#              vital: it may be one capital letter, and have its value stuck to it
#              test: it is positive (high) or negative
#              symptom: it is a finding in itself, and may have a value

# Each unit's spellings, in lower case and without spaces, with what to multiply the value by.
units:
  10^9/l: {'(x|\*)?10(\^|\*+|e)?(9/l|3/(ul|mm\^?3|mcl|cumm))|(k|thou)/(ul|mm3|mcl)|/nl|x10(\^|e)?9': 1}
  /ul: {'(cells)?(/|per)(ul|mm\^?3|mcl|cumm|microliter)': 1}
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
  mu/l: {'mi?u/l|(u|mc)i?u/ml': 1}
  mm/h: {'mm/(h|hr|hour|1sth)': 1}
  ml/min: {ml/min: 1}
  kg/m2: {kg/m2: 1}
  mmhg: {'mm(of)?hg': 1}
  /min: {'bpm|(beats|breaths)?(/|per)min(ute)?': 1}
  '%': {'%|percent': 1}
  fl: {'fl|um\^?3': 1}
  ng/dl: {ng/dl: 1}
  kpa: {kpa: 1}
  mosm/kg: {'m(osm|mol)(ol)?/kg|mosm(ol)?/l': 1}
  ms: {'ms|msec|milliseconds': 1}
  s: {'s|secs?|seconds': 1}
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
    body, core, total, with, and, today, now, yesterday, currently, initially, initial, max, maximum, measures,
    recorded, noted, came, back, oral, orally, rectal, rectally, axillary, tympanic, resting, sitting, supine, reading]
  verbs: [is, are, was, were, be, been, remained]
  joining: [and, or]
  # These may lie between "raised" and a name.
  leading: [serum, plasma, blood, level, concentration, of, in, total, fasting, circulating, body]
  # A name after one of these is measured in something other than blood.
  elsewhere: [stool|fecal, sweat, tissue, vitamin, transferrin|iron, pedal|radial|carotid|distal|peripheral|femoral, factor|hepatitis,
    liver, muscle, fractional excretion of, dietary, oral, intravenous|iv, supplemental, molecular, room,
    mean corpuscular, arm|leg|limb|foot|hand|ear|penile|phallic|axial|femur|fundal|fissure|finger|palm]
  below: [below, under, less|lower|smaller than, beneath]
  above: [above, over, more|greater|higher|larger than, exceeding]
  denied: ['no', not, without]
  # A number before one of these is a dose, a time or a size.
  counted: [mg|mcg|g|gram|grams|meq|mmol|unit|units|iu|ml|cc|tablet|tablets|tabs|liter|liters, times, cm|mm|kg|lb|lbs|pounds,
    minute|minutes|min|mins|hour|hours|hrs|day|days|week|weeks|month|months|year|years|am|pm, yo|yr|yrs|y/o, daily|bid|tid|po|p.o|b.i.d]
  # Like single letters, these are names only in capitals.
  capitals: [pt]
  # Specimens. `blood` counts only as the heading of a table.
  urine: [urine|urinary, urinalysis, ua, u/a, urine dip|dipstick, dip|dipstick, msu]
  csf: [csf, cerebrospinal|spinal fluid, lumbar puncture]
  fluid: [pleural|ascitic|peritoneal|synovial|joint fluid, arthrocentesis|paracentesis|thoracentesis, fluid]
  blood: [serum, plasma, blood count|test|gas, cbc, chemistry]
  # The results of a test, and the words that may lie between those and its name.
  positive: [positive|pos|positivity, present, detected, large, moderate|mod, small, trace, many, numerous, heavy, tntc,
    some, elevated|raised|high, reactive]
  negative: [negative|neg, ve, 'no', none, nil, absent, not detected|present, without, nonreactive]
  beside_results: [is, are, was, were, for, of, and, or, amount, both, strongly, test, urine, serum, home, came, back, also]

measures:
  - names: [platelets, platelet count, plt, thrombocytes]
    low: HP:0001873  # Thrombocytopenia
    high: HP:0001894  # Thrombocytosis
    normal: {10^9/l: [140, 450], /ul: [140000, 450000]}
    bare: {10^9/l: [1, 2500], /ul: [2501, 3000000]}
  - names: [hemoglobin, hb, hgb]
    low: HP:0001903  # Anemia
    high: HP:0001900  # Increased circulating hemoglobin concentration
    normal: {g/dl: [11, 18.5], g/l: [110, 185], mmol/l: [6.8, 11.5]}
    under: {12: {g/dl: [10, 22], g/l: [100, 220]}}
    bare: {g/dl: [2, 25], g/l: [26, 250]}
  - names: [hematocrit, hct]
    low: HP:0031851  # Reduced hematocrit
    high: HP:0001899  # Increased hematocrit
    normal: {'%': [33, 54]}
    under: {12: {}}
    bare: {'%': [8, 75]}
  - names: [mean corpuscular|cell volume, mcv]
    low: HP:0025066  # Decreased mean corpuscular volume
    high: HP:0005518  # Increased mean corpuscular volume
    normal: {fl: [78, 101]}
    under: {12: {}}
    bare: {fl: [45, 150]}
  - names: [white blood? cells, white blood? cell count, white count, wbc count?, wcc, leukocytes,
      total? leukocyte count, tlc]
    low: HP:0001882  # Leukopenia
    high: HP:0001974  # Leukocytosis
    normal: {10^9/l: [3.8, 11.5], /ul: [3800, 11500]}
    under: {12: {10^9/l: [3.8, 18], /ul: [3800, 18000]}}
    bare: {10^9/l: [0, 400], /ul: [401, 900000]}
  - names: [neutrophils|neuts, absolute? neutrophil count, anc]
    low: HP:0001875  # Neutropenia
    high: HP:0011897  # Neutrophilia
    normal: {10^9/l: [1.5, 8.5], /ul: [1500, 8500]}
    bare: {10^9/l: [0, 25], /ul: [101, 90000]}
  - names: [lymphocytes, absolute? lymphocyte count]
    low: HP:0001888  # Lymphopenia
    high: HP:0100827  # Lymphocytosis
    normal: {10^9/l: [1, 4.8], /ul: [1000, 4800]}
    under: {12: {10^9/l: [1.5, 11], /ul: [1500, 11000]}}
    bare: {10^9/l: [0, 4], /ul: [101, 900000]}
  - names: [eosinophils, absolute? eosinophil count]
    high: HP:0001880  # Eosinophilia
    normal: {10^9/l: [0, 0.5], /ul: [0, 500], '%': [0, 7]}
  - names: [reticulocytes, reticulocyte count]
    low: HP:0001896  # Reticulocytopenia
    high: HP:0001923  # Reticulocytosis
    normal: {'%': [0.3, 2.8]}
    under: {12: {}}
  - names: [sodium, na]
    low: HP:0002902  # Hyponatremia
    high: HP:0003228  # Hypernatremia
    normal: {mmol/l: [134, 146]}
    bare: {mmol/l: [100, 190]}
  - names: [potassium, k]
    low: HP:0002900  # Hypokalemia
    high: HP:0002153  # Hyperkalemia
    normal: {mmol/l: [3.4, 5.3]}
    bare: {mmol/l: [1, 9.9]}
  - names: [chloride, cl]
    low: HP:0003113  # Hypochloremia
    high: HP:0011423  # Hyperchloremia
    normal: {mmol/l: [95, 110]}
    bare: {mmol/l: [60, 140]}
  - names: [bicarbonate, hco3, bicarb, total? co2]
    low: HP:0032066  # Decreased serum bicarbonate concentration
    high: HP:0032067  # Elevated serum bicarbonate concentration
    normal: {mmol/l: [20, 31]}
    bare: {mmol/l: [2, 55]}
  - names: [calcium, ca]
    low: HP:0002901  # Hypocalcemia
    high: HP:0003072  # Hypercalcemia
    normal: {mmol/l: [2.1, 2.65], mg/dl: [8.4, 10.6]}
    bare: {mmol/l: [1, 4.4], mg/dl: [4.5, 20]}
  - names: [ionized calcium]
    low: HP:0002901  # Hypocalcemia
    high: HP:0003072  # Hypercalcemia
    normal: {mmol/l: [1.1, 1.35], mg/dl: [4.4, 5.4]}
  - names: [magnesium]
    low: HP:0002917  # Hypomagnesemia
    high: HP:0002918  # Hypermagnesemia
    normal: {mmol/l: [0.65, 1.1], mg/dl: [1.6, 2.6]}
    bare: {mmol/l: [0.1, 1.4], mg/dl: [0.7, 9]}
  - names: [phosphate, phosphorus, phos]
    low: HP:0002148  # Hypophosphatemia
    high: HP:0002905  # Hyperphosphatemia
    normal: {mmol/l: [0.8, 1.5], mg/dl: [2.4, 4.7]}
    under: {12: {mmol/l: [1, 2.7], mg/dl: [3, 8.4]}}
    bare: {mmol/l: [0.1, 3], mg/dl: [1, 15]}
  - names: [glucose, blood sugar, glu|gluc, sugar, bg|bgl|cbg|bsl|bm, fingerstick]
    low: HP:0001943  # Hypoglycemia
    high: HP:0003074  # Hyperglycemia
    normal: {mmol/l: [3.3, 7.8], mg/dl: [60, 140]}
    bare: {mmol/l: [0.5, 39], mg/dl: [25, 2500]}
  - names: [hba1c, hemoglobin a1c, glycated|glycosylated hemoglobin, a1c]
    high: HP:0040217  # Elevated hemoglobin A1c
    normal: {'%': [0, 6.4]}
    bare: {'%': [3, 20]}
  - names: [creatinine, cr|creat]
    high: HP:0003259  # Elevated circulating creatinine concentration
    normal: {mg/dl: [0, 1.3], umol/l: [0, 115]}
    bare: {mg/dl: [0.1, 20], umol/l: [21, 2500]}
  - names: [urea nitrogen, bun]
    high: HP:0003138  # Increased blood urea nitrogen
    normal: {mg/dl: [0, 24], mmol/l: [0, 8.5]}
    bare: {mg/dl: [1, 300]}
  - names: [urea]
    high: HP:0003138  # Increased blood urea nitrogen
    normal: {mg/dl: [0, 50], mmol/l: [0, 8.5]}
    bare: {mmol/l: [0.5, 80], mg/dl: [30, 400]}
  - names: [egfr, gfr, glomerular filtration rate]
    low: HP:0012213  # Decreased glomerular filtration rate
    normal: {ml/min: [60, 999]}
    under: {12: {}}
    bare: {ml/min: [1, 200]}
  - names: [uric acid, urate]
    low: HP:0003537  # Hypouricemia
    high: HP:0002149  # Hyperuricemia
    normal: {mg/dl: [2, 7.2], umol/l: [120, 430]}
    bare: {mg/dl: [0.5, 30], umol/l: [40, 1500]}
  - names: [albumin, alb]
    low: HP:0003073  # Hypoalbuminemia
    normal: {g/dl: [3.3, 9], g/l: [33, 90]}
    bare: {g/dl: [0.5, 7], g/l: [8, 65]}
  - names: [total protein]
    low: HP:0003075  # Hypoproteinemia
    high: HP:0002152  # Hyperproteinemia
    normal: {g/dl: [5.8, 8.6], g/l: [58, 86]}
    bare: {g/dl: [2, 14], g/l: [20, 140]}
  - names: [total? bilirubin, bilirubin total, total|t? bili, tbili]
    high: HP:0002904  # Hyperbilirubinemia
    normal: {mg/dl: [0, 1.3], umol/l: [0, 22]}
    bare: {mg/dl: [0, 40], umol/l: [4, 900]}
  - names: [direct|conjugated bilirubin]
    high: HP:0002908  # Conjugated hyperbilirubinemia
    normal: {mg/dl: [0, 0.4], umol/l: [0, 7]}
    bare: {mg/dl: [0, 30], umol/l: [2, 600]}
  - names: [indirect|unconjugated bilirubin]
    high: HP:0008282  # Unconjugated hyperbilirubinemia
    normal: {mg/dl: [0, 1.1], umol/l: [0, 19]}
  - names: [alanine aminotransferase|transaminase, alt, sgpt]
    high: HP:0031964  # Elevated circulating alanine aminotransferase concentration
    normal: {u/l: [0, 56]}
    bands: {ALT above 1000: {u/l: [1000, 99999]}}
  - names: [aspartate aminotransferase|transaminase, ast, sgot]
    high: HP:0031956  # Elevated circulating aspartate aminotransferase concentration
    normal: {u/l: [0, 50]}
  - names: [transaminases, aminotransferases, liver enzymes]
    high: HP:0002910  # Elevated circulating hepatic transaminase concentration
  - names: [alkaline phosphatase, alp, alk phos]
    low: HP:0003282  # Low alkaline phosphatase
    high: HP:0003155  # Elevated circulating alkaline phosphatase concentration
    normal: {u/l: [30, 150]}
    under: {12: {u/l: [80, 500]}}
  - names: [ggt, gamma gt, gamma glutamyltransferase, gamma glutamyl transferase|transpeptidase]
    high: HP:0030948  # Elevated gamma-glutamyltransferase level
    normal: {u/l: [0, 70]}
    under: {12: {}}
  - names: [creatine|creatinine kinase|phosphokinase, ck, cpk]
    high: HP:0003236  # Elevated circulating creatine kinase concentration
    normal: {u/l: [0, 250]}
  - names: [lactate|lactic dehydrogenase, ldh]
    high: HP:0025435  # Increased circulating lactate dehydrogenase concentration
    normal: {u/l: [0, 300]}
    under: {12: {}}
  - names: [lactate, lactic acid]
    high: HP:0002151  # Increased circulating lactate concentration
    normal: {mmol/l: [0, 2.2], mg/dl: [0, 20]}
    bare: {mmol/l: [0, 25], mg/dl: [16, 250]}
  - names: [carboxyhemoglobin, cohb]
    high: elevated carboxyhemoglobin
    normal: {'%': [0, 10]}  # A heavy smoker's may reach 10.
  - names: [ammonia, ammonium]
    high: HP:0001987  # Hyperammonemia
    normal: {umol/l: [0, 60], ug/dl: [0, 100]}
    under: {12: {umol/l: [0, 100], ug/dl: [0, 170]}}
    bare: {umol/l: [0, 3000], ug/dl: [0, 3000]}
  - names: [amylase]
    high: HP:0410288  # Hyperamylasemia
    normal: {u/l: [0, 140]}
  - names: [lipase]
    high: HP:0032932  # Increased circulating pancreatic triacylglycerol lipase level
    normal: {u/l: [0, 160]}
  - names: [c reactive protein, crp]
    high: HP:0011227  # Elevated circulating C-reactive protein concentration
    normal: {mg/l: [0, 10], mg/dl: [0, 1]}
    bare: {mg/l: [0, 700], mg/dl: [0, 40]}
  - names: [erythrocyte? sedimentation rate, esr, sed rate]
    high: HP:0003565  # Elevated erythrocyte sedimentation rate
    normal: {mm/h: [0, 25]}
  - names: [ferritin]
    low: HP:0012343  # Decreased circulating ferritin concentration
    high: HP:0003281  # Increased circulating ferritin concentration
    normal: {ug/l: [12, 400]}
    bare: {ug/l: [0, 99999]}
  - names: [serum iron]
    low: HP:0040303  # Decreased circulating iron concentration
    high: HP:0003452  # Increased circulating iron concentration
    normal: {ug/dl: [40, 180], umol/l: [7, 32]}
  - names: [total? cholesterol]
    low: HP:0003146  # Hypocholesterolemia
    high: HP:0003124  # Hypercholesterolemia
    normal: {mg/dl: [90, 240], mmol/l: [2.3, 6.2]}
    bare: {mmol/l: [1, 25], mg/dl: [40, 1500]}
  - names: [ldl cholesterol?, low density lipoprotein cholesterol?]
    high: HP:0003141  # Increased LDL cholesterol concentration
    normal: {mg/dl: [0, 160], mmol/l: [0, 4.1]}
    bare: {mmol/l: [0, 15], mg/dl: [16, 1000]}
  - names: [hdl cholesterol?, high density lipoprotein cholesterol?]
    low: HP:0003233  # Decreased HDL cholesterol concentration
    normal: {mg/dl: [35, 999], mmol/l: [0.9, 99]}
    bare: {mmol/l: [0, 4], mg/dl: [5, 150]}
  - names: [triglycerides]
    high: HP:0002155  # Hypertriglyceridemia
    normal: {mg/dl: [0, 200], mmol/l: [0, 2.3]}
    bare: {mmol/l: [0, 25], mg/dl: [26, 20000]}
  - names: [troponin i?, trop, tni, ctni]
    high: HP:0410173  # Increased circulating troponin I concentration
    normal: {ug/l: [0, 0.05], ng/l: [0, 50]}
    bare: {ug/l: [0, 200], ng/l: [1, 500000]}
    implies: elevated troponin
  - names: [troponin t, tnt]
    high: HP:0410174  # Increased circulating troponin T concentration
    normal: {ug/l: [0, 0.03], ng/l: [0, 30]}
    bare: {ug/l: [0, 200], ng/l: [1, 500000]}
    implies: elevated troponin
  - names: [nt probnp, nt pro bnp, probnp]
    high: HP:0031185  # Increased circulating NT-proBNP concentration
    normal: {ng/l: [0, 450]}
    bare: {ng/l: [0, 99999]}
    implies: elevated BNP
  - names: [bnp, brain natriuretic peptide, b type natriuretic peptide]
    high: HP:0033534  # Increased circulating brain natriuretic peptide concentration
    normal: {ng/l: [0, 100]}
    bare: {ng/l: [0, 99999]}
  - names: [d dimer, ddimer]
    high: HP:0033106  # Elevated circulating D-dimer concentration
    normal: {ug/l: [0, 500], mg/l: [0, 0.5]}
    bare: {mg/l: [0, 40], ug/l: [41, 99999]}
  - names: [inr, international normalized ratio]
    high: HP:0008151  # Prolonged prothrombin time
    normal: {ratio: [0, 1.3]}
  - names: [prothrombin time, pt]
    high: HP:0008151  # Prolonged prothrombin time
    normal: {s: [0, 15]}
    bare: {s: [8, 150]}
  - names: [aptt, ptt, partial thromboplastin time]
    high: HP:0003645  # Prolonged partial thromboplastin time
    normal: {s: [0, 40]}
  - names: [fibrinogen]
    low: HP:0011900  # Hypofibrinogenemia
    high: HP:0011899  # Hyperfibrinogenemia
    normal: {g/l: [1.5, 4.5], mg/dl: [150, 450]}
    bare: {g/l: [0, 12], mg/dl: [20, 1200]}
  - names: [tsh, thyroid stimulating hormone, thyrotropin]
    low: HP:0031098  # Decreased thyroid-stimulating hormone level
    high: HP:0002925  # Elevated circulating thyroid-stimulating hormone concentration
    normal: {mu/l: [0.3, 5]}
    bare: {mu/l: [0, 999]}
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
    bare: {ug/l: [1, 150], nmol/l: [1, 300]}
  - names: [vitamin? b12]
    low: HP:0100502  # Decreased circulating vitamin B12 concentration
    normal: {ng/l: [190, 99999], pmol/l: [140, 99999]}
    bare: {ng/l: [20, 499], pmol/l: [20, 499]}
  - names: [ceruloplasmin]
    low: HP:0010837  # Decreased circulating ceruloplasmin concentration
    normal: {mg/dl: [18, 999], g/l: [0.18, 9]}
  - names: [alpha fetoprotein, afp]
    high: HP:0006254  # Elevated circulating alpha-fetoprotein concentration
    normal: {ug/l: [0, 15]}
    under: {12: {}}
  - names: [homocysteine]
    high: HP:0002160  # Hyperhomocystinemia
    normal: {umol/l: [0, 15]}
  - names: [igg, immunoglobulin g]
    low: HP:0004315  # Decreased circulating IgG concentration
    high: HP:0003237  # Increased circulating IgG concentration
    normal: {g/l: [6, 17], mg/dl: [600, 1700]}
    under: {12: {}}
  - names: [iga, immunoglobulin a]
    low: HP:0002720  # Decreased circulating IgA concentration
    high: HP:0003261  # Increased circulating IgA concentration
    normal: {g/l: [0.6, 4.5], mg/dl: [60, 450]}
    under: {12: {}}
  - names: [igm, immunoglobulin m]
    low: HP:0002850  # Decreased circulating total IgM
    high: HP:0003496  # Increased circulating IgM level
    normal: {g/l: [0.35, 2.8], mg/dl: [35, 280]}
    under: {12: {}}
  - names: [ige, immunoglobulin e]
    high: HP:0003212  # Increased circulating IgE concentration
  - names: [total? protein]
    specimen: csf
    high: HP:0002922  # Increased CSF protein concentration
    normal: {mg/dl: [0, 50], g/l: [0, 0.5]}
    bare: {g/l: [0, 9], mg/dl: [10, 3000]}
    under: {12: {}}
  - names: [lactate]
    specimen: csf
    high: HP:0002490  # Increased CSF lactate
    normal: {mmol/l: [0, 2.5]}
  - names: [glucose]
    specimen: csf
    low: HP:0011972  # Hypoglycorrhachia
    normal: {mmol/l: [2.2, 99], mg/dl: [40, 999]}
    bare: {mmol/l: [0, 12], mg/dl: [4, 400]}
  - names: [white blood? cells, white blood? cell count, wbc|leukocyte|cell count, wbc, leukocytes]
    specimen: csf
    high: HP:0012229  # CSF pleocytosis
    normal: {/ul: [0, 5]}
    bare: {/ul: [0, 99999]}
  - names: [ph]
    low: HP:0001941  # Acidosis
    high: HP:0001948  # Alkalosis
    normal: {ratio: [7.33, 7.47]}
    bare: {ratio: [6.6, 7.8]}
  - names: [pco2, paco2]
    low: HP:0012417  # Hypocapnia
    high: HP:0012416  # Hypercapnia
    normal: {mmhg: [33, 47], kpa: [4.4, 6.3]}
    bare: {kpa: [1, 14], mmhg: [15, 150]}
  - names: [po2, pao2]
    low: HP:0012418  # Hypoxemia
    normal: {mmhg: [65, 700], kpa: [8.6, 90]}
    bare: {kpa: [3, 25], mmhg: [26, 700]}
  - names: [anion gap]
    high: HP:0031962  # Elevated serum anion gap
    normal: {mmol/l: [0, 16]}
  - names: [osmolality]
    low: low serum osmolality
    high: high serum osmolality
    normal: {mosm/kg: [272, 300]}
  - names: [procalcitonin]
    high: elevated procalcitonin
    normal: {ug/l: [0, 0.25]}
    bare: {ug/l: [0, 999]}
  - names: [haptoglobin]
    low: HP:0020181  # Reduced haptoglobin level
    normal: {mg/dl: [30, 999], g/l: [0.3, 9]}
  - names: [free t4|thyroxine, ft4]
    low: HP:0033078  # Decreased circulating free T4 concentration
    high: HP:0033077  # Increased circulating free T4 concentration
    normal: {ng/dl: [0.7, 1.9], pmol/l: [9, 25]}
    bare: {ng/dl: [0, 7], pmol/l: [4, 150]}
  - names: [psa, prostate specific antigen]
    high: HP:0025020  # Elevated prostate-specific antigen level
    normal: {ug/l: [0, 4]}
  - names: [cd4 +? t? cell|lymphocyte? count?]
    low: low CD4 count
    normal: {/ul: [450, 9999]}
    bare: {/ul: [0, 3000]}
    bands: {CD4 count below 200: {/ul: [0, 199]}}
  - names: [gcs, glasgow coma scale|score]
    low: HP:0004372  # Reduced consciousness
    normal: {ratio: [15, 15]}
    bare: {ratio: [3, 15]}
  - names: [ketones, beta hydroxybutyrate]
    high: HP:0001946  # Ketosis
    normal: {mmol/l: [0, 0.6]}
  - names: [ketones, ketone bodies]
    kind: test
    high: HP:0002919  # Ketonuria
  - names: [nitrites]
    kind: test
    high: HP:0031812  # Nitrituria
    implies: positive urine nitrites
  - names: [nit]
    kind: test
    specimen: urine
    high: HP:0031812  # Nitrituria
    implies: positive urine nitrites
  - names: [leukocyte|leuk esterase, leuks]
    kind: test
    high: HP:0012085  # Pyuria
    implies: positive leukocyte esterase
  - names: [white blood? cells, wbc, leukocytes, pus cells, le]
    kind: test
    specimen: urine
    high: HP:0012085  # Pyuria
  - names: [blood, red blood? cells, rbc, erythrocytes]
    kind: test
    specimen: urine
    high: HP:0000790  # Hematuria
  - names: [protein, albumin]
    kind: test
    specimen: urine
    high: HP:0000093  # Proteinuria
  - names: [glucose, sugar]
    kind: test
    specimen: urine
    high: HP:0003076  # Glycosuria
  - names: [bacteria]
    kind: test
    specimen: urine
    high: HP:0012461  # Bacteriuria
  - names: [beta|b|β? hcg, bhcg|uhcg, pregnancy|preg test, upt]
    kind: test
    high: positive pregnancy test
    implies: pregnancy
  - names: [temperature, temp, tmax, t, tm, t max]
    low: HP:0002045  # Hypothermia
    high: HP:0001945  # Fever
    normal: {c: [35, 37.9], f: [95, 100.3]}
    kind: vital
    bare: {c: [25, 45], f: [80, 113]}
    bands: &fevers {low-grade fever: {c: [37.9, 38.3], f: [100.3, 100.9]}, high fever: {c: [39.4, 45], f: [102.9, 113]}}
  - names: [fever, febrile, pyrexia|pyrexial]
    kind: symptom
    high: HP:0001945  # Fever
    normal: {c: [35, 37.9], f: [95, 100.3]}
    bare: {c: [37, 43], f: [99, 108]}
    bands: *fevers
  - names: [systolic? blood pressure, bp, sbp, b/p]
    low: HP:0002615  # Hypotension
    high: HP:0000822  # Hypertension
    normal: {mmhg: [89, 145]}
    kind: vital
    bare: {mmhg: [40, 300]}
    under: {1: {mmhg: [60, 115]}, 12: {mmhg: [75, 130]}}
  - names: [heart|pulse rate, pulse, hr, p]
    low: HP:0001662  # Bradycardia
    high: HP:0001649  # Tachycardia
    normal: {'/min': [50, 100]}
    kind: vital
    bare: {'/min': [20, 300]}
    under: {1: {'/min': [80, 180]}, 5: {'/min': [65, 150]}, 12: {'/min': [55, 125]}}
    bands: {heart rate above 150: {'/min': [151, 400]}, heart rate below 40: {'/min': [0, 39]}}
  - names: [respiratory|respiration rate, rr, respirations, r, resp rate?, resps]
    low: HP:0046507  # Bradypnea
    high: HP:0002789  # Tachypnea
    normal: {'/min': [8, 22]}
    kind: vital
    bare: {'/min': [4, 90]}
    under: {1: {'/min': [20, 60]}, 5: {'/min': [14, 40]}, 12: {'/min': [12, 30]}}
  - names: [oxygen|o2 saturation|sats, spo2, sao2, sats, saturating, saturation, satting, pulse ox|oximetry, o2, oxygen saturation level]
    low: HP:0012418  # Hypoxemia
    normal: {'%': [92, 100]}
    kind: vital
    bare: {'%': [45, 100]}
  - names: [body mass index, bmi]
    low: HP:0045082  # Decreased body mass index
    high: HP:0001513  # Obesity
    normal: {kg/m2: [17.5, 29.9]}
    under: {12: {}}
    bare: {kg/m2: [8, 99]}
  - names: [ejection fraction, lvef, ef]
    low: HP:0012664  # Reduced left ventricular ejection fraction
    normal: {'%': [50, 100]}
    bare: {'%': [5, 90]}
  - names: [qtc interval?, corrected qt interval?]
    high: HP:0005184  # Prolonged QTc interval
    normal: {ms: [0, 470]}
  - names: [intraocular pressure, iop]
    high: HP:0007906  # Ocular hypertension
    normal: {mmhg: [0, 21]}
    bare: {mmhg: [2, 90]}
  - names: [iq, intelligence quotient]
    low: HP:0001249  # Intellectual disability
    normal: {ratio: [70, 250]}
    bare: {ratio: [10, 200]}
  - names: [head|occipitofrontal circumference, occipital|occipito frontal circumference, ofc, hc]
    low: HP:0000252  # Microcephaly
    high: HP:0000256  # Macrocephaly
    kind: growth
  - names: [height, body length, length, stature, ht]
    low: HP:0004322  # Short stature
    high: HP:0000098  # Tall stature
    kind: growth
  - names: [weight, wt]
    low: HP:0004325  # Decreased body weight
    high: HP:0004324  # Increased body weight
    kind: growth
  - names: [birth weight, birthweight]
    low: HP:0001518  # Small for gestational age
    high: HP:0001520  # Large for gestational age
    kind: growth
  - names: [birth length]
    low: HP:0003561  # Birth length less than 3rd percentile
    high: HP:0003517  # Birth length greater than 97th percentile
    kind: growth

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
