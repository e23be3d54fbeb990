# What the phrases of the illness scripts mean: heart.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: Atrial fibrillation
  id: HP:0005110
  synonyms: [AFib, a-fib, fast AF]
- name: Bradycardia
  id: HP:0001662
  synonyms: [slow pulse, bradycardic, slow heart rate]
- name: Cardiac arrest
  id: HP:0001695
  synonyms: [pulseless, found in arrest, required CPR]
- name: Cardiomegaly
  id: HP:0001640
  synonyms: [enlarged cardiac silhouette]
- name: Carotid bruit
  id: KGRAG:carotid-bruit
  parents: [HP:0011025]  # Abnormal cardiovascular system physiology
- name: Chest pain
  id: HP:0100749
  synonyms: [pain in the chest, chest hurts, chest ache, chest discomfort, sore chest]
- name: chest pressure
  id: KGRAG:chest-pressure
  parents: [HP:0100749]  # Chest pain
  synonyms: [chest heaviness, crushing chest pain, heavy chest, squeezing chest pain,
    pressure-like chest pain, weight on the chest, elephant on my chest, substernal pressure]
- name: Chest tightness
  id: HP:0031352
  synonyms: [tight chest, chest feels tight, band around the chest]
- name: Cyanosis
  id: HP:0000961
  synonyms: [blue lips, cyanotic, cyanosed, turning blue, dusky, bluish skin]
- name: delayed capillary refill
  id: KGRAG:delayed-capillary-refill
  parents: [HP:0011025]  # Abnormal cardiovascular system physiology
  synonyms: [prolonged capillary refill, slow capillary refill, sluggish cap refill, poor perfusion]
- name: displaced apex beat
  id: KGRAG:displaced-apex-beat
  parents: [HP:0011025]  # Abnormal cardiovascular system physiology
  synonyms: [displaced PMI, laterally displaced apical impulse]
- name: Elevated jugular venous pressure
  id: HP:0030848
  synonyms: [raised JVP, elevated JVP, jugular venous distension, distended neck veins,
    jugular venous distention]
- name: exertional chest pain
  id: KGRAG:exertional-chest-pain
  parents: [HP:0100749, KGRAG:worse-with-exertion]  # Chest pain; worse with exertion
  synonyms: [chest pain on exertion, chest pain with exercise, chest pain when walking,
    chest pain climbing stairs, chest pain with activity]
- name: exertional syncope
  id: KGRAG:exertional-syncope
  parents: [HP:0001279]  # Syncope
  synonyms: [fainting during exercise, collapse during exercise, syncope on exertion]
- name: Fourth heart sound
  id: HP:0031659
  synonyms: [S4 gallop]
- name: Heart murmur
  id: HP:0030148
  synonyms: [murmur]
- name: Hypertension
  id: HP:0000822
  synonyms: [elevated blood pressure, raised blood pressure, high BP, raised BP, hypertensive,
    elevated BP, chronic hypertension]
- name: Hypotension
  id: HP:0002615
  synonyms: [hypotensive, low BP]
- name: irregular pulse
  id: KGRAG:irregular-pulse
  parents: [HP:0011675]  # Arrhythmia
  synonyms: [irregular rhythm, irregular heart rhythm]
- name: irregularly irregular pulse
  id: KGRAG:irregularly-irregular-pulse
  parents: [KGRAG:irregular-pulse]  # irregular pulse
  synonyms: [irregularly irregular rhythm, irregularly irregular]
- name: labile blood pressure
  id: KGRAG:labile-blood-pressure
  parents: [HP:0011025]  # Abnormal cardiovascular system physiology
  synonyms: [fluctuating blood pressure]
- name: Left ventricular dilatation
  id: HP:4000141
  synonyms: [left ventricular dilation, dilated left ventricle]
- name: loud P2
  id: KGRAG:loud-p2
  parents: [HP:0031657]  # Abnormal heart sound
  synonyms: [accentuated P2, loud pulmonary component, loud second heart sound]
- name: mottled skin
  id: KGRAG:mottled-skin
  parents: [HP:0011025]  # Abnormal cardiovascular system physiology
  synonyms: [mottling, mottled extremities]
- name: Orthostatic hypotension
  id: HP:0001278
  synonyms: [postural drop, orthostasis, positive orthostatics]
- name: Palpitations
  id: HP:0001962
  synonyms: [racing heart, heart pounding, pounding heart, heart fluttering,
    fluttering in the chest, heart thumping, heart beating fast, heart is racing,
    aware of heartbeat]
- name: Pericardial effusion
  id: HP:0001698
  synonyms: [fluid around the heart]
- name: Pleuritic chest pain
  id: HP:0033771
  synonyms: [pain on breathing in, pain worse on inspiration, pain with deep breath,
    hurts to breathe, pleuritic pain, worse with deep breathing, chest pain on inspiration]
- name: Presyncope
  id: HP:0031972
  parents: [KGRAG:dizziness]  # dizziness
  synonyms: [near syncope, nearly fainted, feeling faint, almost passed out, felt faint,
    near-fainting, about to pass out]
- name: Prolonged QT interval
  id: HP:0001657
  synonyms: [long QT, QT prolongation, prolonged QTc]
- name: Pulmonary edema
  id: HP:0100598
  synonyms: [pulmonary oedema, pulmonary congestion, pulmonary vascular congestion, Kerley B lines]
- name: rapid recovery of consciousness
  id: KGRAG:rapid-recovery-of-consciousness
  parents: [HP:0001279]  # Syncope
  synonyms: [came round quickly, quick recovery, regained consciousness quickly]
- name: Raynaud phenomenon
  id: HP:0030880
  synonyms: [Raynaud's, fingers turn white in the cold, fingers go white and blue]
  in_scripts: [longstanding Raynaud phenomenon]
- name: Reduced left ventricular ejection fraction
  id: HP:0012664
  synonyms: [low ejection fraction, reduced EF, low EF, impaired LV function]
- name: Right ventricular dilatation
  id: HP:0005133
  synonyms: [right ventricular dilation, dilated right ventricle, right heart strain]
- name: sharp chest pain
  id: KGRAG:sharp-chest-pain
  parents: [HP:0100749, KGRAG:sharp-pain]  # Chest pain; sharp pain
  synonyms: [stabbing chest pain]
- name: ST segment depression
  id: HP:0012250
  synonyms: [ST depression, depressed ST segments]
- name: ST segment elevation
  id: HP:0012251
  synonyms: [ST elevation, ST-elevation, elevated ST segments]
- name: substernal chest pain
  id: KGRAG:substernal-chest-pain
  parents: [HP:0100749]  # Chest pain
  synonyms: [retrosternal pain, central chest pain, retrosternal chest pain,
    pain behind the breastbone, midsternal pain, substernal pain, pain in the middle of the chest]
- name: Syncope
  id: HP:0001279
  synonyms: [fainting, fainted, passed out, passing out, blacked out, blackout, syncopal episode,
    keeled over]
- name: systolic flow murmur
  id: KGRAG:systolic-flow-murmur
  parents: [HP:0031664]  # Systolic heart murmur
  synonyms: [flow murmur]
- name: T-wave inversion
  id: HP:0010872
  synonyms: [T wave inversion, inverted T waves, flipped T waves]
- name: Tachycardia
  id: HP:0001649
  synonyms: [tachycardic, fast pulse, rapid pulse, rapid heart rate, raised heart rate]
- name: Third heart sound
  id: HP:0031658
  synonyms: [S3 gallop, S3 heart sound]
- name: Wide pulse pressure
  id: KGRAG:wide-pulse-pressure
  parents: [HP:0011025]  # Abnormal cardiovascular system physiology
  synonyms: [widened pulse pressure]
