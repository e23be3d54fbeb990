# What the phrases of the illness scripts mean: urinary.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: Cloudy urine
  id: HP:0031967
  synonyms: [turbid urine, murky urine]
- name: cola-colored urine
  id: KGRAG:cola-colored-urine
  parents: [HP:0040319]  # Dark urine
  synonyms: [tea-colored urine, smoky urine, coke-coloured urine]
- name: Costovertebral angle tenderness
  id: HP:6000106
  synonyms: [CVA tenderness, renal angle tenderness, flank tenderness, loin tenderness, CVAT]
- name: Dark urine
  id: HP:0040319
  synonyms: [dark-colored urine, brown urine, darker urine]
- name: difficulty urinating
  id: KGRAG:difficulty-urinating
  parents: [HP:0011277]  # Abnormality of the urinary system physiology
  synonyms: [difficulty passing urine, trouble peeing, voiding difficulty, difficulty voiding]
- name: Dysuria
  id: HP:0100518
  synonyms: [burning urination, burning on urination, pain on urination,
    stinging when passing urine, burns when I pee, painful micturition, burning with urination,
    pain passing urine, stinging on weeing, burning micturition]
- name: elevated post-void residual
  id: KGRAG:elevated-post-void-residual
  parents: [KGRAG:incomplete-bladder-emptying]  # incomplete bladder emptying
  synonyms: [high residual volume, raised PVR]
- name: enlarged prostate
  id: KGRAG:enlarged-prostate
  parents: [HP:0008775]  # Abnormal prostate morphology
  synonyms: [prostatic enlargement, prostatomegaly, prostate enlargement]
- name: Enuresis nocturna
  id: HP:0010677
  synonyms: [bedwetting, wetting the bed]
- name: Erectile dysfunction
  id: HP:0100639
  synonyms: [impotent, trouble getting an erection, cannot maintain an erection, erection problems]
- name: Erythrocyte cylindruria
  id: HP:0012617
  synonyms: [red cell casts, RBC casts]
- name: Flank mass
  id: HP:6000363
  parents: [HP:0031500]  # Abdominal mass
  synonyms: [palpable flank mass, loin mass, palpable kidney]
- name: Foamy urine
  id: HP:0031504
  synonyms: [bubbly urine]
- name: foul-smelling urine
  id: KGRAG:foul-smelling-urine
  parents: [HP:0011277]  # Abnormality of the urinary system physiology
  synonyms: [smelly urine, offensive urine, malodorous urine, strong-smelling urine]
- name: Glycosuria
  id: HP:0003076
  synonyms: [sugar in the urine, glucose on dipstick]
- name: Hematuria
  id: HP:0000790
  synonyms: [haematuria, blood in the urine, blood in wee, blood in pee, blood on dipstick,
    RBCs in urine]
- name: Hydrocele testis
  id: HP:0000034
  synonyms: [reactive hydrocele, hydrocele]
- name: incomplete bladder emptying
  id: KGRAG:incomplete-bladder-emptying
  parents: [KGRAG:difficulty-urinating]  # difficulty urinating
  synonyms: [bladder does not feel empty, incomplete voiding, sensation of incomplete emptying]
- name: Ketonuria
  id: HP:0002919
  synonyms: [ketones in the urine, urine ketones positive]
- name: Macroscopic hematuria
  id: HP:0012587
  synonyms: [visible blood in urine, frank haematuria, visible haematuria]
- name: Microscopic hematuria
  id: HP:0002907
  synonyms: [non-visible haematuria]
- name: Nephrolithiasis
  id: HP:0000787
  synonyms: [renal stone]
  in_scripts: [stones, recurrent kidney stones, obstructing ureteric stone]
- name: Nephrotic range proteinuria
  id: HP:0012593
  synonyms: [nephrotic-range proteinuria]
- name: Nocturia
  id: HP:0000017
  synonyms: [getting up at night to urinate, waking to pass urine, peeing at night,
    nighttime urination]
- name: Oliguria
  id: HP:0100520
  synonyms: [reduced urine output, passing less urine, fewer wet diapers, fewer wet nappies,
    low urine output, not peeing much]
- name: Pink urine
  id: HP:0032001
  parents: [HP:0012587]  # Macroscopic hematuria
- name: Pollakisuria
  id: HP:0100515
  synonyms: [urinary frequency, peeing a lot, going to the toilet more often,
    passing urine more often, frequency of micturition, urinating frequently, weeing more often,
    increased urinary frequency]
- name: Polyuria
  id: HP:0000103
  synonyms: [passing large amounts of urine, excessive urination, increased urination,
    polyuria after episode]
- name: positive leukocyte esterase
  id: KGRAG:positive-leukocyte-esterase
  parents: [HP:0012085]  # Pyuria
  synonyms: [leukocyte esterase positive, leucocytes on dipstick]
- name: positive urine nitrites
  id: KGRAG:positive-urine-nitrites
  parents: [HP:0011277]  # Abnormality of the urinary system physiology
  synonyms: [nitrite positive, nitrites on dipstick, nitrites in urine]
- name: Proteinuria
  id: HP:0000093
  synonyms: [protein on dipstick, protein in the urine]
- name: Pyuria
  id: HP:0012085
  synonyms: [white cells in urine, WBCs in urine, leukocytes in urine, pus cells in urine]
- name: Recurrent urinary tract infections
  id: HP:0000010
  synonyms: [recurrent urinary infections, recurrent UTIs, frequent UTIs,
    recurrent urinary infection]
- name: Red urine
  id: HP:0040318
  parents: [HP:0012587]  # Macroscopic hematuria
- name: scrotal heaviness
  id: KGRAG:scrotal-heaviness
  parents: [HP:0000045]  # Abnormal scrotum morphology
  synonyms: [heavy scrotum]
- name: Scrotal pain
  id: HP:0030155
  parents: [HP:0033839]  # Testicular pain
- name: scrotal redness
  id: KGRAG:scrotal-redness
  parents: [HP:0000045]  # Abnormal scrotum morphology
  synonyms: [red scrotum, scrotal erythema]
- name: scrotal swelling
  id: KGRAG:scrotal-swelling
  parents: [HP:0000045]  # Abnormal scrotum morphology
  synonyms: [swollen scrotum, swollen testicle, testicular swelling, scrotal enlargement]
- name: straining to void
  id: KGRAG:straining-to-void
  parents: [KGRAG:difficulty-urinating]  # difficulty urinating
  synonyms: [straining to urinate, straining to pass urine]
- name: Testicular pain
  id: HP:0033839
  synonyms: [sore testicle, painful testicle, pain in the balls, testicle ache]
- name: unilateral scrotal pain
  id: KGRAG:unilateral-scrotal-pain
  parents: [HP:0033839]  # Testicular pain
  synonyms: [unilateral testicular pain, pain in one testicle]
- name: urethral discharge
  id: KGRAG:urethral-discharge
  parents: [HP:0011277]  # Abnormality of the urinary system physiology
  synonyms: [penile discharge, discharge from the penis, pus from the urethra]
- name: Urinary hesitancy
  id: HP:0000019
  synonyms: [hesitancy, difficulty starting urination, trouble starting the stream]
- name: Urinary incontinence
  id: HP:0000020
  synonyms: [leaking urine, urine leakage, wetting herself, wetting himself, incontinent of urine,
    wet myself]
  in_scripts: [incontinence]
- name: Urinary retention
  id: HP:0000016
  synonyms: [unable to urinate, cannot pass urine, unable to void, inability to pass urine,
    can't pee]
- name: Urinary urgency
  id: HP:0000012
  synonyms: [urgent need to urinate, sudden urge to pee, urgency of micturition,
    rushing to pass urine]
- name: voiding small volumes
  id: KGRAG:voiding-small-volumes
  parents: [HP:0011277]  # Abnormality of the urinary system physiology
  synonyms: [passing small amounts of urine]
- name: weak urinary stream
  id: KGRAG:weak-urinary-stream
  parents: [KGRAG:difficulty-urinating]  # difficulty urinating
  synonyms: [poor stream, weak stream, slow urine flow, poor urinary flow,
    decreased force of stream]
