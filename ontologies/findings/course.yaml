# What the phrases of the illness scripts mean: course.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: abrupt termination
  id: KGRAG:abrupt-termination
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [stops suddenly]
- name: aggravating factor
  id: KGRAG:aggravating-factor
  parents: [HP:0000118]  # Phenotypic abnormality
- name: attacks lasting several days
  id: KGRAG:attacks-lasting-several-days
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [pain lasting 1-3 days, resolves within three days]
- name: bilateral eye involvement
  id: KGRAG:bilateral-eye-involvement
  parents: [KGRAG:bilateral-symptoms]  # bilateral symptoms
  synonyms: [both eyes affected, in both eyes]
- name: bilateral symptoms
  id: KGRAG:bilateral-symptoms
  parents: [KGRAG:side-or-extent-of-symptoms]  # side or extent of symptoms
  synonyms: [bilateral involvement, both sides affected, bilateral leg involvement, bilateral pain,
    bilateral symmetric symptoms]
- name: circumstance of onset
  id: KGRAG:circumstance-of-onset
  parents: [HP:0000118]  # Phenotypic abnormality
- name: early morning onset
  id: KGRAG:early-morning-onset
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
- name: episodes lasting hours
  id: KGRAG:episodes-lasting-hours
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [lasts a few hours, lasting several hours, episodes lasting minutes to hours,
    episodes lasting hours to days, episodes lasting a few hours]
- name: episodes lasting minutes
  id: KGRAG:episodes-lasting-minutes
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [episode lasting minutes, lasts a few minutes, lasting several minutes,
    pain lasting a few minutes]
- name: episodes lasting seconds
  id: KGRAG:episodes-lasting-seconds
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [lasts a few seconds, lasting seconds]
- name: fall on outstretched hand
  id: KGRAG:fall-on-outstretched-hand
  parents: [KGRAG:onset-after-a-fall]  # onset after a fall
  synonyms: [FOOSH, fell onto outstretched hand, landed on outstretched arm]
- name: fluctuating symptoms
  id: KGRAG:fluctuating-symptoms
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [waxing and waning, waxes and wanes, symptoms come and go, intermittent symptoms,
    waxing and waning symptoms, fluctuating neurological deficits]
- name: gradual onset
  id: KGRAG:gradual-onset
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [insidious onset, came on gradually, started gradually, came on slowly, slow onset,
    crept up, gradual onset over weeks, gradual onset pain]
- name: gradually improving
  id: KGRAG:gradually-improving
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [slowly improving, getting better, improving within days, heals within ten days,
    heals within two weeks, spontaneous healing]
- name: head injury
  id: KGRAG:head-injury
  parents: [KGRAG:onset-after-trauma]  # onset after trauma
  synonyms: [head trauma, hit his head, hit her head, hit my head, blow to the head, banged head,
    struck head, recent head trauma, recent head injury]
- name: improves after drug withdrawal
  id: KGRAG:improves-after-drug-withdrawal
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [improves after stopping drug]
- name: improves away from exposure
  id: KGRAG:improves-away-from-exposure
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [better away from work, improves with avoidance, improves away from work]
- name: improves in cool air
  id: KGRAG:improves-in-cool-air
  parents: [KGRAG:relieving-factor]  # relieving factor
- name: improves off dairy
  id: KGRAG:improves-off-dairy
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [improves on milk elimination]
- name: improves with antihistamines
  id: KGRAG:improves-with-antihistamines
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [improves with antihistamine, relieved by antihistamines]
- name: improves with steroids
  id: KGRAG:improves-with-steroids
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [improves with dexamethasone, responds to steroids, improves with topical steroids,
    rapid response to hydrocortisone]
- name: incidental finding
  id: KGRAG:incidental-finding
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [found incidentally, incidentally noted, incidental blood count finding,
    found on routine testing, detected on routine screening]
- name: increased inhaler use
  id: KGRAG:increased-inhaler-use
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [using inhaler more often]
- name: increasingly frequent episodes
  id: KGRAG:increasingly-frequent-episodes
  parents: [KGRAG:progressive-worsening]  # progressive worsening
  synonyms: [crescendo pattern, episodes more frequent]
- name: mid-cycle onset
  id: KGRAG:mid-cycle-onset
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [mid-cycle or luteal onset]
- name: monthly recurrence
  id: KGRAG:monthly-recurrence
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [cyclical pain, cyclical symptoms]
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
- name: onset after insect sting
  id: KGRAG:onset-after-insect-sting
  parents: [KGRAG:circumstance-of-onset, KGRAG:insect-sting]  # circumstance of onset; insect sting
- name: onset after trauma
  id: KGRAG:onset-after-trauma
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [after an injury, following trauma, following an injury, after an accident,
    recent injury, recent trauma, recent minor injury, recent minor trauma, sports injury,
    onset after minor trauma]
  in_scripts: [trauma, recent wound or trauma, recent exercise or minor trauma]
- name: onset at puberty
  id: KGRAG:onset-at-puberty
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [onset after puberty, onset around puberty, onset soon after menarche,
    onset in adolescence]
- name: onset at rest
  id: KGRAG:onset-at-rest
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [occurs at rest]
- name: onset days after sex
  id: KGRAG:onset-days-after-sex
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [onset weeks after sex]
- name: onset days after surgery
  id: KGRAG:onset-days-after-surgery
  parents: [KGRAG:circumstance-of-onset, KGRAG:recent-surgery]  # circumstance of onset; recent surgery
- name: onset during labor
  id: KGRAG:onset-during-labor
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [onset during labor or delivery]
- name: onset during sleep
  id: KGRAG:onset-during-sleep
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [abrupt nighttime onset, sudden onset at night]
- name: onset during transfusion
  id: KGRAG:onset-during-transfusion
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [reaction after heparin bolus]
- name: onset hours after meal
  id: KGRAG:onset-hours-after-meal
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [onset within hours of eating]
- name: onset in childhood
  id: KGRAG:onset-in-childhood
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [since childhood, started in childhood, onset in early childhood,
    bleeding since childhood]
- name: onset in first weeks of life
  id: KGRAG:onset-in-first-weeks-of-life
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [onset in first week of life]
- name: onset minutes after exposure
  id: KGRAG:onset-minutes-after-exposure
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [within minutes of eating, immediately after exposure]
- name: onset or course of symptoms
  id: KGRAG:onset-or-course-of-symptoms
  parents: [HP:0000118]  # Phenotypic abnormality
- name: onset over hours
  id: KGRAG:onset-over-hours
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [onset within hours, swelling developing over hours]
- name: onset weeks after new drug
  id: KGRAG:onset-weeks-after-new-drug
  parents: [KGRAG:circumstance-of-onset, KGRAG:new-medication]  # circumstance of onset; new medication
  synonyms: [onset after new drug, onset after new medication, onset 1-2 weeks after drug,
    onset days after oxidant exposure]
- name: Pain
  id: HP:0012531
  in_scripts: [moderate pain, mild to moderate pain]
- name: pain after forceful vomiting
  id: KGRAG:pain-after-forceful-vomiting
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
- name: pain gone by morning
  id: KGRAG:pain-gone-by-morning
  parents: [KGRAG:relieving-factor]  # relieving factor
- name: pain on empty stomach
  id: KGRAG:pain-on-empty-stomach
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [hunger pain, worse when hungry]
- name: pain relieved by dangling leg
  id: KGRAG:pain-relieved-by-dangling-leg
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [hangs leg out of bed]
- name: pain relieved by drainage
  id: KGRAG:pain-relieved-by-drainage
  parents: [KGRAG:relieving-factor]  # relieving factor
- name: pain relieved by food
  id: KGRAG:pain-relieved-by-food
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [better after eating, eased by food]
- name: pain with less exertion
  id: KGRAG:pain-with-less-exertion
  parents: [KGRAG:worse-with-exertion]  # worse with exertion
- name: pain with sour foods
  id: KGRAG:pain-with-sour-foods
  parents: [KGRAG:aggravating-factor]  # aggravating factor
- name: poor response to antibiotics
  id: KGRAG:poor-response-to-antibiotics
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [symptoms persisting despite antibiotics, not improving on antibiotics]
- name: poor response to antiemetics
  id: KGRAG:poor-response-to-antiemetics
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
- name: poor response to epinephrine
  id: KGRAG:poor-response-to-epinephrine
  parents: [KGRAG:aggravating-factor]  # aggravating factor
- name: poor response to iron
  id: KGRAG:poor-response-to-iron
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [anemia unresponsive to supplements]
- name: poor response to NSAIDs
  id: KGRAG:poor-response-to-nsaids
  parents: [KGRAG:aggravating-factor]  # aggravating factor
- name: poor response to PPI
  id: KGRAG:poor-response-to-ppi
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [not responding to omeprazole, refractory to PPI, no relief with PPI]
- name: poor response to topical treatment
  id: KGRAG:poor-response-to-topical-treatment
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [poor response to antifungals]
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
    recent viral respiratory infection, preceding viral symptoms, triggered by viral infections,
    worsening with viral infections]
  in_scripts: [viral infection]
- name: preceding sore throat
  id: KGRAG:preceding-sore-throat
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [recent sore throat, recent strep throat, recent pharyngitis,
    recent streptococcal pharyngitis, recent streptococcal infection, recent tonsillitis,
    sore throat 1-3 weeks earlier]
- name: present since birth
  id: KGRAG:present-since-birth
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [since birth, present at birth]
- name: previous similar episodes
  id: KGRAG:previous-similar-episodes
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [previous similar attacks, recurrent episodes, similar episodes in the past,
    happened before, had this before, prior similar episodes, recurrent attacks, keeps coming back,
    recurrent flares, flare-ups, recurrent spells, previous self-resolving episodes,
    recurrent swelling attacks, previous stuttering episodes]
- name: progressive worsening
  id: KGRAG:progressive-worsening
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [getting worse, progressively worse, gradually worsening, steadily worsening,
    worsening symptoms]
- name: rapid deterioration
  id: KGRAG:rapid-deterioration
  parents: [KGRAG:progressive-worsening]  # progressive worsening
  synonyms: [rapidly worsening, rapid progression, deteriorated quickly, rapidly progressive,
    rapid progression over hours]
- name: rapid recovery with glucose
  id: KGRAG:rapid-recovery-with-glucose
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [relieved by sugar]
- name: recurrent pain attacks
  id: KGRAG:recurrent-pain-attacks
  parents: [KGRAG:previous-similar-episodes]  # previous similar episodes
  synonyms: [recurrent crampy pain, previous biliary colic, recurrent pain episodes]
- name: recurs with same food
  id: KGRAG:recurs-with-same-food
  parents: [KGRAG:aggravating-factor]  # aggravating factor
- name: relief with bronchodilator
  id: KGRAG:relief-with-bronchodilator
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [relieved by inhaler, better with albuterol, responds to salbutamol,
    bronchodilator reversibility, improvement with bronchodilator]
- name: relief with heat
  id: KGRAG:relief-with-heat
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [better with a hot water bottle, relieved by heat]
- name: relief with nitroglycerin
  id: KGRAG:relief-with-nitroglycerin
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [relieved by GTN, relieved by nitro, responds to sublingual nitroglycerin]
- name: relieved by antacids
  id: KGRAG:relieved-by-antacids
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [better with antacids, relieved by Gaviscon, relieved by Tums, eased by antacids]
- name: relieved by defecation
  id: KGRAG:relieved-by-defecation
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [pain relieved by defecation, better after a bowel movement, relieved by opening bowels,
    relieved by passing gas]
- name: relieved by hot showers
  id: KGRAG:relieved-by-hot-showers
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [compulsive hot bathing]
- name: relieved by leaning forward
  id: KGRAG:relieved-by-leaning-forward
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [better sitting forward, eased by sitting forward, improves on leaning forward,
    shopping cart sign, pain relieved leaning forward]
- name: relieved by leg elevation
  id: KGRAG:relieved-by-leg-elevation
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [better with elevation, improves with leg elevation]
- name: relieved by lying down
  id: KGRAG:relieved-by-lying-down
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [relieved by sitting or lying, better lying down, relief on lying down,
    swelling collapses when supine]
- name: relieved by NSAIDs
  id: KGRAG:relieved-by-nsaids
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [better with ibuprofen, responds to NSAIDs, improves with anti-inflammatories,
    rapid response to NSAIDs, relief with NSAIDs]
- name: relieved by rest
  id: KGRAG:relieved-by-rest
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [pain relieved by rest, better with rest, eases with rest, settles with rest,
    improves with rest, resolves with rest, goes away with rest]
- name: relieving factor
  id: KGRAG:relieving-factor
  parents: [HP:0000118]  # Phenotypic abnormality
- name: repeated emergency visits
  id: KGRAG:repeated-emergency-visits
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
- name: reported pill ingestion
  id: KGRAG:reported-pill-ingestion
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [took an overdose, swallowed pills, intentional overdose, empty pill bottles,
    took too many tablets, drug overdose, ingested tablets]
  in_scripts: [intentional ingestion]
- name: resolution after delivery
  id: KGRAG:resolution-after-delivery
  parents: [KGRAG:relieving-factor]  # relieving factor
- name: resolves within hours
  id: KGRAG:resolves-within-hours
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
- name: seasonal pattern
  id: KGRAG:seasonal-pattern
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [seasonal symptoms, every spring]
- name: side or extent of symptoms
  id: KGRAG:side-or-extent-of-symptoms
  parents: [HP:0000118]  # Phenotypic abnormality
- name: slow growth
  id: KGRAG:slow-growth
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [slowly growing, slow-growing, slowly enlarging, gradual enlargement,
    stable or slow growth]
- name: slowly worsening over years
  id: KGRAG:slowly-worsening-over-years
  parents: [KGRAG:progressive-worsening]  # progressive worsening
  synonyms: [slow progression, slowly progressive]
- name: squatting relieves symptoms
  id: KGRAG:squatting-relieves-symptoms
  parents: [KGRAG:relieving-factor]  # relieving factor
- name: stereotyped episodes
  id: KGRAG:stereotyped-episodes
  parents: [KGRAG:previous-similar-episodes]  # previous similar episodes
  synonyms: [identical episodes]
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
- name: sudden onset while eating
  id: KGRAG:sudden-onset-while-eating
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [onset while eating or playing]
- name: symptoms after dairy
  id: KGRAG:symptoms-after-dairy
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [symptoms after milk feeds, new milk intolerance, worse after milk]
- name: symptoms before periods
  id: KGRAG:symptoms-before-periods
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [premenstrual flare, premenstrual attacks, premenstrual worsening, worse before periods,
    onset near menses, mild premenstrual tenderness, pain starting before menses]
- name: symptoms for months
  id: KGRAG:symptoms-for-months
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [symptoms over six months, for several months, for many months,
    symptoms over three months]
- name: symptoms for weeks
  id: KGRAG:symptoms-for-weeks
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [symptoms over six weeks, for several weeks]
- name: symptoms for years
  id: KGRAG:symptoms-for-years
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [for many years, long-standing symptoms]
- name: symptoms hours after exposure
  id: KGRAG:symptoms-hours-after-exposure
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [onset days after exposure]
- name: symptoms resolve with menses
  id: KGRAG:symptoms-resolve-with-menses
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [improvement after menses]
- name: symptoms resolved completely
  id: KGRAG:symptoms-resolved-completely
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [complete resolution, fully resolved, back to normal, self-resolving episodes,
    episodes resolve spontaneously]
- name: symptoms under six months
  id: KGRAG:symptoms-under-six-months
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
- name: symptoms under ten days
  id: KGRAG:symptoms-under-ten-days
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [resolving within a day]
- name: symptoms waking from sleep
  id: KGRAG:symptoms-waking-from-sleep
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [wakes from sleep]
- name: symptoms with arm exercise
  id: KGRAG:symptoms-with-arm-exercise
  parents: [KGRAG:worse-with-exertion]  # worse with exertion
  synonyms: [arm claudication]
- name: symptoms with fasting
  id: KGRAG:symptoms-with-fasting
  parents: [KGRAG:aggravating-factor]  # aggravating factor
- name: terminated by vagal maneuvers
  id: KGRAG:terminated-by-vagal-maneuvers
  parents: [KGRAG:relieving-factor]  # relieving factor
  synonyms: [terminated by adenosine]
- name: triggered by allergens
  id: KGRAG:triggered-by-allergens
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [triggered by allergen exposure, triggered by pollen]
- name: triggered by hot or cold drinks
  id: KGRAG:triggered-by-hot-or-cold-drinks
  parents: [KGRAG:aggravating-factor]  # aggravating factor
- name: triggered by pain or emotion
  id: KGRAG:triggered-by-pain-or-emotion
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [syncope triggered by emotion, triggered by blood or needles, at the sight of blood,
    during a blood draw]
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
  synonyms: [unilateral involvement, one-sided, on one side only, unilateral swelling,
    unilateral finding, asymmetric swelling]
- name: unresponsive to antihistamines
  id: KGRAG:unresponsive-to-antihistamines
  parents: [KGRAG:aggravating-factor]  # aggravating factor
- name: well appearing
  id: KGRAG:well-appearing
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [appears well, looks well, well-appearing, well-appearing infant, well-appearing child,
    well-appearing despite fever, otherwise well appearance, initially well-appearing infant]
- name: well between episodes
  id: KGRAG:well-between-episodes
  parents: [KGRAG:onset-or-course-of-symptoms]  # onset or course of symptoms
  synonyms: [fine between attacks, asymptomatic between episodes, normal between attacks,
    well between coughing fits, calm between episodes]
- name: witnessed ingestion
  id: KGRAG:witnessed-ingestion
  parents: [KGRAG:circumstance-of-onset]  # circumstance of onset
  synonyms: [swallowed a coin, swallowed an object]
- name: worse after caffeine
  id: KGRAG:worse-after-caffeine
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [flares with coffee or citrus]
- name: worse after meals
  id: KGRAG:worse-after-meals
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse after eating, worse with food, postprandial symptoms, brought on by eating,
    aggravated by meals, pain after meals, pain worse after meals, pain worse with eating,
    postprandial pain, preceding postprandial pain, onset soon after eating, pain after eating,
    dyspnea after meals, worse with spicy food, worse with feeding]
- name: worse after wheat or gluten
  id: KGRAG:worse-after-wheat-or-gluten
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse after bread]
- name: worse at end of day
  id: KGRAG:worse-at-end-of-day
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse by evening, worse as the day goes on]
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
  synonyms: [worse on waking, worst first thing, swelling worse in morning]
- name: worse in winter
  id: KGRAG:worse-in-winter
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse in cold weather]
- name: worse lying flat
  id: KGRAG:worse-lying-flat
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse lying down, worse when supine, worse on lying, worse when recumbent,
    pain worse lying flat, worse lying in bed]
- name: worse with alcohol
  id: KGRAG:worse-with-alcohol
  parents: [KGRAG:aggravating-factor]  # aggravating factor
- name: worse with cold
  id: KGRAG:worse-with-cold
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [pain triggered by cold, triggered by cold, brought on by cold,
    triggered by cold or dehydration]
- name: worse with crying
  id: KGRAG:worse-with-crying
  parents: [KGRAG:aggravating-factor]  # aggravating factor
- name: worse with exertion
  id: KGRAG:worse-with-exertion
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [brought on by exercise, triggered by exercise, onset during exercise, exercise-induced,
    worse with exercise, worse after exertion, ache worse after exertion]
- name: worse with fatty food
  id: KGRAG:worse-with-fatty-food
  parents: [KGRAG:worse-after-meals]  # worse after meals
  synonyms: [pain after fatty meals, after greasy food, after a fatty meal, triggered by fried food]
- name: worse with heat
  id: KGRAG:worse-with-heat
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse in hot weather, worse after hot shower, Uhthoff phenomenon,
    worse in warm weather, worse with sweating, rash worse with heat, recurs in summer,
    improves with cooling]
- name: worse with standing
  id: KGRAG:worse-with-standing
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [worse on standing, worse when upright, worse with prolonged standing,
    triggered by prolonged standing, onset while standing, ache worse on standing]
- name: worse with stress
  id: KGRAG:worse-with-stress
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [triggered by stress, brought on by stress, worse when stressed, stress-related,
    pain triggered by stress, onset after stressful event, triggered by trauma or stress,
    flares with stress]
- name: worse with sun exposure
  id: KGRAG:worse-with-sun-exposure
  parents: [KGRAG:aggravating-factor]  # aggravating factor
  synonyms: [onset after sun exposure]
- name: worsening over days
  id: KGRAG:worsening-over-days
  parents: [KGRAG:progressive-worsening]  # progressive worsening
  synonyms: [enlarging over days]
- name: worsening over weeks
  id: KGRAG:worsening-over-weeks
  parents: [KGRAG:progressive-worsening]  # progressive worsening
