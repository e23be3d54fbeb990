# What the phrases of the illness scripts mean: course.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: aggravating factor
  id: KGRAG:aggravating-factor
  parents: [HP:0000118]  # Phenotypic abnormality
- name: bilateral eye involvement
  id: KGRAG:bilateral-eye-involvement
  parents: [KGRAG:bilateral-symptoms]  # bilateral symptoms
  synonyms: [both eyes affected, in both eyes]
- name: bilateral symptoms
  id: KGRAG:bilateral-symptoms
  parents: [KGRAG:side-or-extent-of-symptoms]  # side or extent of symptoms
  synonyms: [bilateral involvement, both sides affected]
- name: circumstance of onset
  id: KGRAG:circumstance-of-onset
  parents: [HP:0000118]  # Phenotypic abnormality
- name: episodes lasting hours
  id: KGRAG:episodes-lasting-hours
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [lasts a few hours, lasting several hours]
- name: episodes lasting minutes
  id: KGRAG:episodes-lasting-minutes
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [episode lasting minutes, lasts a few minutes, lasting several minutes]
- name: episodes lasting seconds
  id: KGRAG:episodes-lasting-seconds
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [lasts a few seconds, lasting seconds]
- name: fall on outstretched hand
  id: KGRAG:fall-on-outstretched-hand
  parents: [KGRAG:onset-after-a-fall]  # onset after a fall
  synonyms: [FOOSH, fell onto outstretched hand, landed on outstretched arm]
- name: gradual onset
  id: KGRAG:gradual-onset
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [insidious onset, came on gradually, started gradually, came on slowly, slow onset,
    crept up]
- name: head injury
  id: KGRAG:head-injury
  parents: [KGRAG:onset-after-trauma]  # onset after trauma
  synonyms: [head trauma, hit his head, hit her head, hit my head, blow to the head, banged head,
    struck head, recent head trauma, recent head injury]
- name: improves with antihistamines
  id: KGRAG:improves-with-antihistamines
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [improves with antihistamine, relieved by antihistamines]
- name: incidental finding
  id: KGRAG:incidental-finding
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [found incidentally, incidentally noted, incidental blood count finding,
    found on routine testing]
- name: noticed on waking
  id: KGRAG:noticed-on-waking
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [woke up with, present on waking, awoke with]
- name: onset after a fall
  id: KGRAG:onset-after-a-fall
  parents: [KGRAG:onset-after-trauma]  # onset after trauma
  synonyms: [after a fall, fell over, fell down, tripped and fell, slipped and fell,
    mechanical fall, ground-level fall, recent fall, fall from furniture,
    fall from playground equipment, fall onto the shoulder]
- name: onset after trauma
  id: KGRAG:onset-after-trauma
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [after an injury, following trauma, following an injury, after an accident,
    recent injury, recent trauma, recent minor injury, recent minor trauma, sports injury]
  in_scripts: [trauma, recent wound or trauma, recent exercise or minor trauma]
- name: onset in childhood
  id: KGRAG:onset-in-childhood
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [since childhood, started in childhood]
- name: onset or course of symptoms
  id: KGRAG:onset-or-course-of-symptoms
  parents: [HP:0000118]  # Phenotypic abnormality
- name: poor response to PPI
  id: KGRAG:poor-response-to-ppi
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [not responding to omeprazole, refractory to PPI, no relief with PPI]
- name: pop felt at injury
  id: KGRAG:pop-felt-at-injury
  parents: [KGRAG:onset-after-trauma]  # onset after trauma
  synonyms: [heard a pop, felt a pop, popping sensation, felt a snap]
- name: preceding cold symptoms
  id: KGRAG:preceding-cold-symptoms
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [recent cold, after a cold, preceding viral illness, recent upper respiratory infection,
    recent URI, recent URTI, recent viral illness, recent viral infection,
    preceding upper respiratory infection, viral prodrome, flu-like prodrome,
    recent flu-like illness, recent respiratory infection, concurrent upper respiratory infection,
    recent viral respiratory infection]
  in_scripts: [viral infection]
- name: preceding sore throat
  id: KGRAG:preceding-sore-throat
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [recent sore throat, recent strep throat, recent pharyngitis,
    recent streptococcal pharyngitis, recent streptococcal infection, recent tonsillitis,
    sore throat 1-3 weeks earlier]
- name: previous similar episodes
  id: KGRAG:previous-similar-episodes
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [previous similar attacks, recurrent episodes, similar episodes in the past,
    happened before, had this before, prior similar episodes, recurrent attacks, keeps coming back,
    recurrent flares, flare-ups]
- name: progressive worsening
  id: KGRAG:progressive-worsening
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [getting worse, progressively worse, gradually worsening, steadily worsening,
    worsening symptoms]
- name: rapid deterioration
  id: KGRAG:rapid-deterioration
  parents: [KGRAG:progressive-worsening]  # progressive worsening
  synonyms: [rapidly worsening, rapid progression, deteriorated quickly, rapidly progressive]
- name: relieved by antacids
  id: KGRAG:relieved-by-antacids
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [better with antacids, relieved by Gaviscon, relieved by Tums, eased by antacids]
- name: relieved by leaning forward
  id: KGRAG:relieved-by-leaning-forward
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [better sitting forward, eased by sitting forward, improves on leaning forward,
    shopping cart sign]
- name: relieved by NSAIDs
  id: KGRAG:relieved-by-nsaids
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [better with ibuprofen, responds to NSAIDs, improves with anti-inflammatories]
- name: relieved by rest
  id: KGRAG:relieved-by-rest
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [pain relieved by rest, better with rest, eases with rest, settles with rest,
    improves with rest, resolves with rest, goes away with rest]
- name: relieving factor
  id: KGRAG:relieving-factor
  parents: [HP:0000118]  # Phenotypic abnormality
- name: reported pill ingestion
  id: KGRAG:reported-pill-ingestion
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [took an overdose, swallowed pills, intentional overdose, empty pill bottles,
    took too many tablets, drug overdose, ingested tablets]
  in_scripts: [intentional ingestion]
- name: side or extent of symptoms
  id: KGRAG:side-or-extent-of-symptoms
  parents: [HP:0000118]  # Phenotypic abnormality
- name: slow growth
  id: KGRAG:slow-growth
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [slowly growing, slow-growing, slowly enlarging, gradual enlargement]
- name: stiffness improves with activity
  id: KGRAG:stiffness-improves-with-activity
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [improves with exercise, better with movement, eases with activity,
    loosens up with movement]
- name: sudden onset
  id: KGRAG:sudden-onset
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [abrupt onset, started suddenly, came on suddenly, all of a sudden, out of the blue,
    began abruptly, acute onset, rapid onset, came on quickly]
- name: symptoms for months
  id: KGRAG:symptoms-for-months
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [symptoms over six months, for several months, for many months]
- name: symptoms for weeks
  id: KGRAG:symptoms-for-weeks
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [symptoms over six weeks, for several weeks]
- name: twisting injury
  id: KGRAG:twisting-injury
  parents: [KGRAG:onset-after-trauma]  # onset after trauma
  synonyms: [pivoting injury, twisted the knee, twisted my knee]
- name: unilateral ear symptoms
  id: KGRAG:unilateral-ear-symptoms
  parents: [KGRAG:unilateral-symptoms]  # unilateral symptoms
  synonyms: [one ear affected, in one ear]
- name: unilateral eye involvement
  id: KGRAG:unilateral-eye-involvement
  parents: [KGRAG:unilateral-symptoms]  # unilateral symptoms
  synonyms: [one eye affected, in one eye]
- name: unilateral lesion
  id: KGRAG:unilateral-lesion
  parents: [KGRAG:unilateral-symptoms]  # unilateral symptoms
- name: unilateral symptoms
  id: KGRAG:unilateral-symptoms
  parents: [KGRAG:side-or-extent-of-symptoms]  # side or extent of symptoms
  synonyms: [unilateral involvement, one-sided, on one side only]
- name: well between episodes
  id: KGRAG:well-between-episodes
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [fine between attacks, asymptomatic between episodes, normal between attacks]
- name: worse after meals
  id: KGRAG:worse-after-meals
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse after eating, worse with food, postprandial symptoms, brought on by eating,
    aggravated by meals]
- name: worse at night
  id: KGRAG:worse-at-night
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [nocturnal symptoms, worse in the evening, mainly at night]
- name: worse bending forward
  id: KGRAG:worse-bending-forward
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse on bending, worse when leaning forward, worse stooping]
- name: worse in the morning
  id: KGRAG:worse-in-the-morning
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse on waking, worst first thing]
- name: worse in winter
  id: KGRAG:worse-in-winter
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse in cold weather]
- name: worse lying flat
  id: KGRAG:worse-lying-flat
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse lying down, worse when supine, worse on lying, worse when recumbent]
- name: worse with exertion
  id: KGRAG:worse-with-exertion
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [brought on by exercise, triggered by exercise, onset during exercise, exercise-induced,
    worse with exercise]
- name: worse with heat
  id: KGRAG:worse-with-heat
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse in hot weather, worse after hot shower, Uhthoff phenomenon]
- name: worse with standing
  id: KGRAG:worse-with-standing
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse on standing, worse when upright, worse with prolonged standing]
- name: worse with stress
  id: KGRAG:worse-with-stress
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [triggered by stress, brought on by stress, worse when stressed, stress-related]
- name: worsening over days
  id: KGRAG:worsening-over-days
  parents: [KGRAG:progressive-worsening]  # progressive worsening
- name: worsening over weeks
  id: KGRAG:worsening-over-weeks
  parents: [KGRAG:progressive-worsening]  # progressive worsening
