# What the phrases of the illness scripts mean: lungs.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: accessory muscle use
  id: KGRAG:accessory-muscle-use
  parents: [HP:0002098]  # Respiratory distress
  synonyms: [using accessory muscles, use of accessory muscles]
- name: Apnea
  id: HP:0002104
  synonyms: [stops breathing, pauses in breathing]
- name: bibasilar crackles
  id: KGRAG:bibasilar-crackles
  parents: [HP:0030830]  # Crackles
  synonyms: [bibasal crackles, basal crepitations, bibasilar rales, crackles at both bases,
    basilar crackles]
- name: Chronic cough
  id: HP:0034315
  synonyms: [persistent cough, lingering cough, long-standing cough, cough for months]
- name: Cough
  id: HP:0012735
  synonyms: [coughs]
  in_scripts: [severe coughing, violent coughing or vomiting]
- name: Crackles
  id: HP:0030830
  synonyms: [lung crackles, creps, crackles on auscultation, coarse crackles]
- name: Decreased DLCO
  id: HP:0045051
  synonyms: [reduced diffusing capacity, low DLCO, reduced gas transfer]
- name: Diminished breath sounds
  id: HP:4000214
  synonyms: [reduced breath sounds, reduced air entry, decreased air entry, poor air entry,
    quiet breath sounds]
- name: dullness to percussion
  id: KGRAG:dullness-to-percussion
  parents: [HP:0002795]  # Abnormal respiratory system physiology
  synonyms: [dull to percussion, stony dullness, dull percussion note]
- name: Dyspnea
  id: HP:0002094
  synonyms: [short of breath, breathless, breathlessness, out of breath, can't catch my breath,
    hard to breathe, struggling to breathe, winded, air hunger, puffed, dyspneic]
- name: Exertional dyspnea
  id: HP:0002875
  synonyms: [dyspnea on exertion, breathless on exertion, SOBOE, shortness of breath on exertion,
    short of breath climbing stairs, breathless walking, short of breath with activity,
    SOB on exertion]
- name: foul-smelling sputum
  id: KGRAG:foul-smelling-sputum
  parents: [HP:0031245]  # Productive cough
  synonyms: [putrid sputum, foul sputum]
- name: Ground-glass opacification
  id: HP:0025179
  synonyms: [ground-glass opacities, ground glass changes]
- name: Hemoptysis
  id: HP:0002105
  synonyms: [coughing blood, blood in sputum, blood-streaked sputum, blood-tinged sputum,
    bloody sputum]
- name: Hypercapnia
  id: HP:0012416
  synonyms: [CO2 retention, raised PaCO2, elevated pCO2]
- name: hyperresonance
  id: KGRAG:hyperresonance
  parents: [HP:0002795]  # Abnormal respiratory system physiology
  synonyms: [hyperresonant, hyper-resonant percussion]
- name: Hypoventilation
  id: HP:0002791
  synonyms: [respiratory depression, depressed respirations]
- name: Hypoxemia
  id: HP:0012418
  synonyms: [hypoxia, hypoxic, low oxygen saturation, low sats, desaturation, desaturating,
    hypoxaemia, oxygen requirement]
- name: Intercostal retractions
  id: HP:0030864
  synonyms: [retractions, subcostal recession, chest indrawing, subcostal retractions,
    intercostal recession]
- name: lung hyperinflation
  id: KGRAG:lung-hyperinflation
  parents: [HP:0002088]  # Abnormal lung morphology
  synonyms: [hyperinflated lungs, hyperexpanded lungs, flattened diaphragms, hyperinflation]
- name: nocturnal cough
  id: KGRAG:nocturnal-cough
  parents: [HP:0012735]  # Cough
  synonyms: [cough at night, night cough, cough worse at night, night-time cough]
- name: Nonproductive cough
  id: HP:0031246
  synonyms: [tickly cough, hacking cough, non-productive cough, unproductive cough]
- name: Orthopnea
  id: HP:0012764
  synonyms: [breathless lying flat, orthopnoea, sleeps propped up, needs extra pillows,
    short of breath lying down, cannot lie flat, three-pillow orthopnea]
- name: Paroxysmal nocturnal dyspnea
  id: HP:0034807
  synonyms: [waking up breathless, wakes gasping for air, waking at night short of breath]
- name: Pleural effusion
  id: HP:0002202
  synonyms: [blunted costophrenic angle, fluid around the lung]
- name: Productive cough
  id: HP:0031245
  synonyms: [coughing up phlegm, chesty cough, sputum production, bringing up phlegm,
    coughing up mucus, phlegm, cough with sputum, cough productive of sputum]
- name: progressive dyspnea
  id: KGRAG:progressive-dyspnea
  parents: [HP:0002094]  # Dyspnea
  synonyms: [worsening shortness of breath, increasing breathlessness,
    progressive shortness of breath]
- name: prolonged expiration
  id: KGRAG:prolonged-expiration
  parents: [HP:0002795]  # Abnormal respiratory system physiology
  synonyms: [prolonged expiratory phase]
- name: Purulent sputum
  id: HP:0034777
  synonyms: [green sputum, yellow sputum, green phlegm, yellow phlegm, mucopurulent sputum,
    yellow-green sputum]
- name: Recurrent lower respiratory tract infections
  id: HP:0002783
  synonyms: [repeated chest infections]
- name: reduced chest expansion
  id: KGRAG:reduced-chest-expansion
  parents: [HP:0002795]  # Abnormal respiratory system physiology
  synonyms: [decreased chest expansion, reduced chest movement]
- name: Respiratory distress
  id: HP:0002098
  synonyms: [increased work of breathing]
- name: Restrictive ventilatory defect
  id: HP:0002091
  synonyms: [restrictive spirometry, restrictive pattern]
- name: Stridor
  id: HP:0010307
  synonyms: [high-pitched breathing]
- name: Tachypnea
  id: HP:0002789
  synonyms: [tachypneic, rapid breathing, breathing fast, fast breathing, tachypnoea,
    raised respiratory rate]
- name: Wheezing
  id: HP:0030828
  synonyms: [wheeze, wheezy, whistling in the chest, expiratory wheeze]
