# What the phrases of the illness scripts mean: laboratory.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: acid-fast bacilli in sputum
  id: KGRAG:acid-fast-bacilli-in-sputum
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [acid-fast bacilli, AFB positive, positive tuberculosis PCR,
    acid-fast bacilli in skin smear]
- name: ALT above 1000
  id: KGRAG:alt-above-1000
  parents: [HP:0002910]  # Elevated circulating hepatic transaminase concentration
  synonyms: [transaminases in the thousands, markedly elevated transaminases]
- name: Anti-smooth muscle antibody positivity
  id: HP:0003262
  synonyms: [positive smooth muscle antibody]
- name: antiendomysial antibody positivity
  id: KGRAG:antiendomysial-antibody-positivity
  parents: [HP:0030057]  # Autoimmune antibody positivity
  synonyms: [positive endomysial antibody]
- name: Antimitochondrial antibody positivity
  id: HP:0030167
  synonyms: [positive antimitochondrial antibody]
- name: Antinuclear antibody positivity
  id: HP:0003493
  synonyms: [positive ANA, ANA positive, positive antinuclear antibody]
- name: AST to ALT ratio above 2
  id: KGRAG:ast-to-alt-ratio-above-2
  parents: [HP:0002910]  # Elevated circulating hepatic transaminase concentration
- name: Bacteremia
  id: HP:0031864
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [positive blood cultures, positive blood culture, blood cultures grew,
    Salmonella in blood culture]
- name: biopsy or cytology result
  id: KGRAG:biopsy-or-cytology-result
  parents: [HP:0000118]  # Phenotypic abnormality
- name: CFTR mutations
  id: KGRAG:cftr-mutations
  parents: [KGRAG:genetic-test-result]  # genetic test result
- name: cold agglutinins
  id: KGRAG:cold-agglutinins
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: Conjugated hyperbilirubinemia
  id: HP:0002908
  synonyms: [elevated direct bilirubin]
- name: Decreased circulating ceruloplasmin concentration
  id: HP:0010837
  synonyms: [low ceruloplasmin]
- name: Decreased circulating ferritin concentration
  id: HP:0012343
  synonyms: [low ferritin, iron deficiency]
- name: decreased circulating folate concentration
  id: KGRAG:decreased-circulating-folate-concentration
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
  synonyms: [low folate, low serum folate]
- name: Decreased circulating free T4 concentration
  id: HP:0033078
  synonyms: [low free T4, low T4]
- name: Decreased circulating vitamin D concentration
  id: HP:0100512
  synonyms: [low vitamin D, low 25-hydroxyvitamin D]
- name: Decreased thyroid-stimulating hormone level
  id: HP:0031098
  synonyms: [suppressed TSH, low TSH, inappropriately low TSH]
- name: decreased urinary sodium
  id: KGRAG:decreased-urinary-sodium
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
  synonyms: [low urine sodium]
- name: eggs on tape test
  id: KGRAG:eggs-on-tape-test
  parents: [KGRAG:microbiology-result]  # microbiology result
- name: elevated antistreptolysin O titer
  id: KGRAG:elevated-antistreptolysin-o-titer
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [raised ASO titre, positive ASO, elevated anti-DNase B]
- name: elevated BNP
  id: KGRAG:elevated-bnp
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
  synonyms: [raised BNP, elevated natriuretic peptide]
- name: elevated CA 19-9
  id: KGRAG:elevated-ca-19-9
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
- name: elevated CA-125
  id: KGRAG:elevated-ca-125
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
  synonyms: [raised CA-125, raised CA125]
- name: Elevated circulating alkaline phosphatase concentration
  id: HP:0003155
  synonyms: [raised ALP, elevated alk phos]
- name: Elevated circulating alpha-fetoprotein concentration
  id: HP:0006254
  synonyms: [elevated alpha-fetoprotein, raised AFP]
- name: Elevated circulating Angiotensin-converting enzyme concentration
  id: HP:6000213
  synonyms: [elevated ACE level]
- name: Elevated circulating C-reactive protein concentration
  id: HP:0011227
  synonyms: [elevated CRP, raised CRP, high CRP, raised inflammatory markers,
    elevated inflammatory markers]
- name: Elevated circulating carcinoembryonic antigen concentration
  id: HP:0031029
  synonyms: [elevated CEA]
- name: Elevated circulating creatine kinase concentration
  id: HP:0003236
  synonyms: [raised CK, elevated CK, elevated CPK]
- name: Elevated circulating creatinine concentration
  id: HP:0003259
  synonyms: [raised creatinine, rising creatinine, high creatinine, rapidly rising creatinine,
    creatinine rise after ACE inhibitor]
- name: Elevated circulating D-dimer concentration
  id: HP:0033106
  synonyms: [elevated D-dimer, raised D-dimer, positive D-dimer]
- name: Elevated circulating hepatic transaminase concentration
  id: HP:0002910
  synonyms: [transaminitis, deranged LFTs, abnormal LFTs, elevated LFTs, raised transaminases,
    incidental abnormal liver tests, mildly elevated liver enzymes]
- name: elevated circulating lipase concentration
  id: KGRAG:elevated-circulating-lipase-concentration
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
  synonyms: [elevated lipase, raised lipase]
- name: Elevated circulating parathyroid hormone level
  id: HP:0003165
  synonyms: [elevated parathyroid hormone, raised PTH, elevated PTH]
- name: Elevated circulating thyroid-stimulating hormone concentration
  id: HP:0002925
  synonyms: [elevated TSH, raised TSH, high TSH]
- name: Elevated erythrocyte sedimentation rate
  id: HP:0003565
  synonyms: [elevated ESR, raised ESR, high sed rate]
- name: Elevated gamma-glutamyltransferase level
  id: HP:0030948
  synonyms: [elevated GGT, raised GGT]
- name: Elevated hemoglobin A1c
  id: HP:0040217
  synonyms: [elevated HbA1c, raised HbA1c, high A1c]
- name: elevated procalcitonin
  id: KGRAG:elevated-procalcitonin
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
- name: Elevated serum bicarbonate concentration
  id: HP:0032067
  synonyms: [elevated bicarbonate]
- name: elevated troponin
  id: KGRAG:elevated-troponin
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
  synonyms: [raised troponin, positive troponin, troponin rise, elevated cardiac enzymes,
    troponin leak]
- name: eosinophiluria
  id: KGRAG:eosinophiluria
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
- name: erratic blood glucose
  id: KGRAG:erratic-blood-glucose
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
- name: fat-soluble vitamin deficiency
  id: KGRAG:fat-soluble-vitamin-deficiency
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
- name: genetic test result
  id: KGRAG:genetic-test-result
  parents: [HP:0000118]  # Phenotypic abnormality
- name: HFE C282Y homozygosity
  id: KGRAG:hfe-c282y-homozygosity
  parents: [KGRAG:genetic-test-result]  # genetic test result
- name: High serum osmolality
  id: HP:6000681
  synonyms: [elevated serum osmolality, hyperosmolality]
- name: Hyperammonemia
  id: HP:0001987
  synonyms: [elevated ammonia, raised ammonia]
- name: Hyperamylasemia
  id: HP:0410288
  synonyms: [elevated amylase, raised amylase]
- name: Hyperbilirubinemia
  id: HP:0002904
  synonyms: [elevated bilirubin, raised bilirubin]
- name: Hypercalcemia
  id: HP:0003072
  synonyms: [high calcium, raised calcium, high serum calcium]
- name: Hypergastrinemia
  id: HP:0500167
  synonyms: [elevated gastrin]
- name: Hyperglycemia
  id: HP:0003074
  synonyms: [raised blood glucose, elevated glucose, high sugars, elevated fasting glucose]
- name: Hyperhomocystinemia
  id: HP:0002160
  synonyms: [elevated homocysteine]
- name: Hyperkalemia
  id: HP:0002153
  synonyms: [high potassium, raised potassium, high serum potassium]
- name: Hyperlipidemia
  id: HP:0003077
  synonyms: [dyslipidemia, raised lipids]
- name: Hyperuricemia
  id: HP:0002149
  synonyms: [raised uric acid, raised urate]
- name: hyphae on KOH preparation
  id: KGRAG:hyphae-on-koh-preparation
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [positive KOH prep, fungal hyphae on microscopy, spores on KOH preparation,
    positive fungal culture, spaghetti and meatballs on KOH]
- name: Hypoalbuminemia
  id: HP:0003073
  synonyms: [low albumin]
- name: Hypocalcemia
  id: HP:0002901
  synonyms: [low calcium, low serum calcium]
- name: Hypoglycemia
  id: HP:0001943
  synonyms: [low glucose, hypos, low blood glucose]
- name: Hypokalemia
  id: HP:0002900
  synonyms: [low potassium, low serum potassium, refractory hypokalemia]
  in_scripts: [diuretic-induced hypokalemia]
- name: Hypomagnesemia
  id: HP:0002917
  synonyms: [low magnesium, low serum magnesium]
- name: Hyponatremia
  id: HP:0002902
  synonyms: [low sodium, low serum sodium]
- name: increased anion gap
  id: KGRAG:increased-anion-gap
  parents: [HP:0001939]  # Abnormality of metabolism/homeostasis
  synonyms: [high anion gap, raised anion gap, elevated anion gap]
- name: Increased blood urea nitrogen
  id: HP:0003138
  synonyms: [elevated urea, raised BUN, elevated BUN, raised urea]
- name: Increased circulating brain natriuretic peptide concentration
  id: HP:0033534
  parents: [KGRAG:elevated-bnp]  # elevated BNP
- name: Increased circulating ferritin concentration
  id: HP:0003281
  synonyms: [elevated ferritin, raised ferritin]
- name: Increased circulating free T4 concentration
  id: HP:0033077
  synonyms: [elevated free T4, raised T4, high free T4]
- name: Increased circulating IgE concentration
  id: HP:0003212
  synonyms: [elevated IgE, raised IgE, elevated specific IgE, elevated food-specific IgE,
    positive milk-specific IgE, positive skin prick test]
- name: Increased circulating IgG concentration
  id: HP:0003237
  synonyms: [elevated IgG]
- name: Increased circulating IgM level
  id: HP:0003496
  synonyms: [elevated IgM]
- name: Increased circulating lactate concentration
  id: HP:0002151
  synonyms: [elevated lactate, raised lactate, high lactate]
- name: Increased circulating lactate dehydrogenase concentration
  id: HP:0025435
  synonyms: [elevated LDH, raised LDH]
- name: Increased circulating NT-proBNP concentration
  id: HP:0031185
  parents: [KGRAG:elevated-bnp]  # elevated BNP
- name: Increased circulating troponin I concentration
  id: HP:0410173
  parents: [KGRAG:elevated-troponin]  # elevated troponin
- name: Increased circulating troponin T concentration
  id: HP:0410174
  parents: [KGRAG:elevated-troponin]  # elevated troponin
- name: Increased urinary copper concentration
  id: HP:0010839
  synonyms: [elevated urinary copper]
- name: JAK2 mutation
  id: KGRAG:jak2-mutation
  parents: [KGRAG:genetic-test-result]  # genetic test result
  synonyms: [JAK2 V617F, JAK2 positive]
- name: microbiology result
  id: KGRAG:microbiology-result
  parents: [HP:0000118]  # Phenotypic abnormality
- name: Perinuclear antineutrophil antibody positivity
  id: HP:0032229
  synonyms: [positive p-ANCA]
- name: positive anti-LKM1 antibody
  id: KGRAG:positive-anti-lkm1-antibody
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: Positive direct antiglobulin test
  id: HP:0032366
  synonyms: [positive direct Coombs test, Coombs positive, DAT positive]
- name: positive Helicobacter pylori test
  id: KGRAG:positive-helicobacter-pylori-test
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [H. pylori positive, positive urea breath test]
- name: positive hepatitis B surface antigen
  id: KGRAG:positive-hepatitis-b-surface-antigen
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [HBsAg positive, detectable HBV DNA]
- name: positive hepatitis C antibody
  id: KGRAG:positive-hepatitis-c-antibody
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [detectable HCV RNA, anti-HCV positive]
- name: positive HLA-B27
  id: KGRAG:positive-hla-b27
  parents: [KGRAG:genetic-test-result]  # genetic test result
  synonyms: [HLA-B27 positive, HLA-B27]
- name: positive HSV PCR
  id: KGRAG:positive-hsv-pcr
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [HSV PCR positive]
- name: positive influenza test
  id: KGRAG:positive-influenza-test
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [flu positive]
- name: positive SARS-CoV-2 test
  id: KGRAG:positive-sars-cov-2-test
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [COVID positive, positive COVID test, positive lateral flow]
- name: positive throat culture
  id: KGRAG:positive-throat-culture
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [positive rapid strep test, rapid strep positive, group A strep on throat swab]
- name: positive urine culture
  id: KGRAG:positive-urine-culture
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [urine culture grew, bacteria in urine culture]
- name: positive varicella-zoster PCR
  id: KGRAG:positive-varicella-zoster-pcr
  parents: [KGRAG:microbiology-result]  # microbiology result
- name: Pseudomonas in sputum
  id: KGRAG:pseudomonas-in-sputum
  parents: [KGRAG:microbiology-result]  # microbiology result
- name: Reduced circulating alpha-1-antitrypsin concentration
  id: HP:0032025
  synonyms: [low alpha-1 antitrypsin]
- name: Reduced circulating complement concentration
  id: HP:0004431
  synonyms: [low complement, hypocomplementemia, low C4, low C3 complement]
- name: Reduced haptoglobin level
  id: HP:0020181
  synonyms: [low haptoglobin]
- name: Rheumatoid factor positive
  id: HP:0002923
  synonyms: [positive rheumatoid factor, RF positive]
- name: Staphylococcus aureus on culture
  id: KGRAG:staphylococcus-aureus-on-culture
  parents: [KGRAG:microbiology-result]  # microbiology result
  synonyms: [culture grew Staph aureus, MRSA on culture, gram-positive cocci in clusters]
- name: UGT1A1 promoter variant
  id: KGRAG:ugt1a1-promoter-variant
  parents: [KGRAG:genetic-test-result]  # genetic test result
- name: Unconjugated hyperbilirubinemia
  id: HP:0008282
  synonyms: [elevated unconjugated bilirubin, elevated indirect bilirubin,
    indirect hyperbilirubinemia, isolated hyperbilirubinemia, incidental raised bilirubin,
    bilirubin rises with fasting]
