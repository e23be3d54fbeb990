# The words that give a mention its context. Model-labelled, after the scheme of ConText
# (Harkema et al., 2009). In a cue, "a|b" is either word and "a?" may be left out. Where cues
# overlap, the longest wins.
#
#   before    acts on what follows, to the end of the sentence or a `stops` cue
#   near      acts on the next phrase only
#   prefix    acts on the next word only
#   after     acts on what precedes
#   final     acts on the mention just before it, if it ends the phrase: "fever denied"
#   answer    acts on what precedes, if a colon or a dash lies between: "Fever: none"

absent:
  before: ['no', no mutation|variant|deletion|correlation|difference|association|linkage,
    no evidence|history|hx|signs|symptoms of, not, never, without, neither, nor, denies|denied|deny|denying currently|now?, negative|neg|ve for,
    free of, absence|lack of, w/o, no longer, unremarkable for, ruled out for, ruled her|him out for,
    ruled the patient out, fails|failed to reveal|show|demonstrate|detect|identify,
    didn|doesn|don|hasn|hadn|haven|isn|wasn|weren|aren t, rather than, instead of, nil,
    excluded|excludes|excluding the? possibility|presence|diagnosis of, none of,
    no change in vision|hearing|weight|appetite, not believe|think the? patient|he|she is|has,
    dont|doesnt|didnt|hasnt|havent|isnt, intact to, normal for|to, clear of, nor any]
  prefix: [non, hardly|scarcely]
  near: [hardly|scarcely any|ever, absent, negative, ve, normal|normally, intact, unremarkable, ruled out, excluded]
  after: [is|are|was|were|been|be subsequently|also|all|both|therefore|later? ruled out,
    is|are|was|were|been also|all|both? absent|negative|denied|excluded|normal|unremarkable|intact,
    is|are|was|were grossly|essentially|entirely|completely|again negative|normal|unremarkable|intact,
    is|are|was|were|been? not|never be|been? seen|present|observed|noted|found|detected|identified|reported|appreciated|evident|elicited|demonstrated|visualized|confirmed|documented|apparent|palpable|palpated|felt|heard|audible|visible|elevated|raised,
    did|does|do not occur|develop|recur, is|was 0, is|are|was|were? all? within normal limits|range, wnl]
  final: [absent, negative, neg, ve, nad, none, nil, intact, denied, ruled out, excluded, free, normal, unremarkable,
    negative|normal|intact bilaterally|throughout, negative|normal|intact on both sides,
    test|testing|sign|maneuver negative|normal bilaterally?, surface|core? antigen|antibody|serology negative|nonreactive]
  answer: ['no', none noted|seen|reported|elicited|felt|palpable?, nil, neg, never, denies, n]

uncertain:
  before: [possible|possibly, probable|probably, suspected|suspect, questionable, query, equivocal,
    suspicion|possibility|question of, suspicious|concerning|concern|worrisome for, rule out, r/o,
    may|might|could be|have|represent|reflect|indicate|suggest, cannot exclude, cannot rule out,
    could|can not exclude, could|can not rule out, unclear|uncertain|unsure if|whether, whether,
    whether there is|are|was|were,
    differential diagnosis? includes|included, perhaps, maybe, unable|difficult to assess|evaluate|examine|appreciate|palpate, unlikely to be|have, presumed, not sure if|whether]
  near: [likely, versus|vs]
  after: [is|are|was|were|been also|initially|strongly? suspected|possible|questioned|unlikely|uncertain|considered,
    cannot be entirely|completely? excluded, cannot be entirely|completely? ruled out,
    can|could not be excluded, can|could not be ruled out, not been? ruled out, not been? excluded,
    may|might be present, to be ruled out, is|are|was|were? not assessed|tested|examined|evaluated|checked,
    could not be assessed]
  final: [suspected, unlikely, possible, difficult|hard to assess|evaluate]
  answer: [unknown, unclear, unsure]

hypothetical:
  before: [if, unless, in case of?, in the event of, should he|she|they|there|you|any, should the patient,
    return|call|watch|monitor|monitored|monitoring|observe|look|screen|screened|screening|surveillance|evaluate|assess|check|test|tested|precautions also|closely? for,
    at? increased|high|higher? risk of|for, to prevent|avoid|exclude, to rule out, prevention of,
    prophylaxis for|against, as needed for, prn for, may|might|can|could cause|develop|experience,
    warned|counseled|counselled|educated|advised about|on|regarding, side effects include,
    seek medical|urgent|immediate? attention|care|advice, risk of|including|include|like, risk such as,
    risk and? benefits|complications|alternatives, possible|potential complications|risks,
    side effects of|including, discussed the? risks, informed consent, consented for,
    may|might|can|could lead|result to|in, worried|worries|worry|anxious|scared|afraid|frightened about|re|of|that|it|he|she,
    fear|fears of|that|it, concerned that? it|this|he|she may|might|could, wondering|wonders|wondered if|whether|about,
    exposed|exposure to, contact with, safety net|netted|netting, watch|look out for, red flags discussed]
  near: [prn]
  after: [prophylaxis, prevention, precautions, screening, exposure, contact]

# What is named with these is a vaccine, and no disease.
vaccine:
  before: [vaccinated|immunized|vaccination|immunization|vaccine|shot|jab|booster against|for, up to date with|on|for, immune|immunity to,
    utd with|on|for, immunizations|vaccinations|vaccines include|included|including]
  after: [vaccine|vaccination|vaccinated|immunization|shot|jab|booster|toxoid|imms, up to date, utd]
  final: [immune|nonimmune, non immune]
# Nor is a disease that was "received".
receiving: [received|receives]

historical:
  before: [history|hx of, no history of, h/o, pmh, past medical? history, medical history, previous|previously,
    s/p, status post, formerly, used to, in the past, as a child, in childhood|infancy, pmhx|phx,
    known case of, k/c/o, known to have, background of, b/g, diagnosed|dx with, diagnosis of,
    history is? also? significant|notable|remarkable|positive for, history includes|included,
    comorbidities, pregnancy|delivery|birth|labor was? complicated by, at birth, underwent,
    was|been treated|hospitalized|operated for, followed for, risk factors]
  near: [prior, former, old, resolved, repaired, remote, healed, known, childhood, ex, controlled,
    longstanding, long standing, underlying, preexisting, pre existing]
  after: [in the past, as a child, in|during childhood|infancy, years|yrs|yr|months ago, has|have|had? since? resolved,
    was|were repaired|corrected, in remission, repair, last year, as a teenager|student|baby, well? controlled on|with|by]
# "A history of" is the presenting illness where one of these follows it closely.
recent: [hour|hr|day|week|wk|minute, since, yesterday, this morning|afternoon|evening, last night, 7|52]
# What began some time ago is still there.
onsets: [start|started|starting, began|begun|beginning, onset, since, until, developed, noticed, first, appeared]
# These lead to the presenting illness, and end the history.
presenting: [presents|presented|presenting with|for|to?, p/w, comes|came|brought|referred|sent to|in|for|with|because,
  return today? for a|his|her? routine|scheduled? follow|followup|review|recheck|reevaluation|evaluation|management,
  here for|with, attends|attended, complains|complained|complaining, c/o, now, today, admitted,
  new|newly, acute|sudden|worsening, exacerbation|flare|attack of, reports, is seen|evaluated, seen for|today,
  examination|exam shows|showed|reveals|revealed, on examination|exam, found to be|have]
# Disease that is there for life. Unless the note presents with it, it is part of the history.
chronic: [hypertension|htn, diabetes|diabetic|dm|iddm|niddm, t1dm|t2dm|dm2|dm1, hyperlipidemia|dyslipidemia|hld,
  hypercholesterolemia, high cholesterol, copd|emphysema, chronic obstructive|kidney|renal, ckd|esrd, asthma|asthmatic,
  coronary artery|heart disease, cad|ihd, ischemic heart disease, hypothyroidism, osteoarthritis, osteoporosis,
  rheumatoid arthritis, gerd|gord, gastroesophageal reflux, sleep apnea, osa, bph, prostatic hyperplasia|hypertrophy,
  cirrhosis, epilepsy, schizophrenia, bipolar, hiv, sickle cell, lupus, crohn, ulcerative colitis, parkinson,
  alzheimer, multiple sclerosis, peripheral vascular|arterial disease, cystic fibrosis, down syndrome]
# These are chronic where the patient is said to have them, and may be today's finding elsewhere.
often_chronic: [atrial fibrillation, af|afib, heart failure, chf|ccf, dementia, depression, migraine, gout,
  eczema, psoriasis, glaucoma, cancer|ca|carcinoma|lymphoma|leukemia|myeloma, stroke]
# A diagnosis after one of these was made before today. A symptom may well be today's.
known: [hx]
# So was what one of these is "for": "on apixaban for AF".
treatments: ['on', post, after, takes|taking, finished|completed, undergoing|receiving, cycle]
# ...unless the treatment has just begun.
new_treatments: [started|placed|put|commenced|begun|discharged|home on]
purposes: [for]
having: [with, he|she|patient|pt|and? has, suffers from]

family:
  before: [family history|hx, familial history, fhx|fmh|fmhx, fh of, family h/o, fam hx]
  after: [runs|run|ran in the|his|her|my|their family, in the|his|her|my|their family]

# Words that look like cues and are not.
pseudo: [we|you|they ve, i m|am worried|concerned|writing|wondering, i m|am not sure|certain,
  worried|anxious|worry about his|her|the|this|these|my|their, eye contact,
  in the past 1|2|3|4|5|6|7|8|9|10|12|18|24|48|one|two|three|four|six|few|several|couple|day|week|month|year,
  nil of note, nil significant|else, normal for age, no significant|interval|further? change|improvement|increase|decrease|worsening|progression|relief|alleviation|reduction|response, not|cannot stop,
  without any? change|improvement|relief|success|response|complication, not only|just,
  not necessarily, no doubt, gram negative, not improve|improved|improving|respond|responding|responsive|relieved|controlled|resolve|resolved|help|change|changed,
  no known|clear|obvious|apparent? cause|explanation|trigger|reason|etiology, not otherwise specified,
  not well controlled, not due to, not explain|explained, whether or not, as if, even if, if any,
  history of present|presenting illness|complaint, prior to,
  year|month|week|day old, non specific|progressive|tender|productive|bloody|bilious|blanching|pitting|radiating|painful|itchy|pruritic|healing|ischemic|obstructive|immune|insulin|alcoholic|febrile|communicating|syndromic|verbal|ambulatory,
  no family history and, not able, could not walk|stand|sit|speak|see|hear|move|sleep, as soon as possible,
  normal saline, negative deflection, newborn screening]

# These look like the past history, and are the presenting illness.
lasting: [day|week|month|year|hour|d|wk|hr|h|mo|yr|minute|7|12|52 long? history|hx|h/o of?, recent|short|brief|acute history of, long term|standing? history of,
  presents|presented|presenting with a? history of]

# These are part of a cue even where they are part of a mention: "a 5-day history of fever".
time_units: [hour, day, week, month, year]

# Words that end the reach of any cue.
stops: [+ ve for?, pos for, but, but he|she, however, although|though, yet, except, apart|aside from, other than, whereas, despite,
  nevertheless, still, besides, only, instead, presents|presented|presenting with|for?, admitted,
  now, currently, today, complains|complained|complaining, c/o, positive for, which,
  and he|she|they|it|there, and the patient, and has|had|is|was|were|reports|reported|developed|showed|shows]
# These end only that of a negation or a doubt.
affirmations: [and also, and wants|wishes|intends|says|feels, gave, reports|endorses|admits, does have|report|endorse|admit|complain, ongoing, he|she|patient|pt has|had|is|was|does|did|reported|developed|states,
  there is|are|was|were, because, due|secondary|owing to, as a|the cause|source, cause|source|etiology|reason of|for,
  in|among|of|from patients|individuals|families|children|cases|subjects|those with, who, until, since, when, while, so, 'yes', notable|significant|remarkable for]
# After a comma, these begin a new statement, unless the list goes on to an "or".
fresh_starts: [mild|mildly, slight|slightly, moderate|moderately, severe, marked, bilateral, left, right,
  small, large, some, somewhat, with, has|had, the, a|an, very, prominent, just, and, positive, '+',
  wants|wishes|intends|says|feels|thinking, he|she|patient, revealed|showed|showing, suggesting|indicating|confirming]
# After a comma, an item with one of these is a statement of its own: "no fever, cough since May".
dated: [since, started|began, worse, radiating]
alternatives: [or, nor]
# These negations take a whole list, wherever they stand; those take one item, unless it has an "or".
list_openers: [denies|denied|deny|denying currently|now?, negative|neg|ve for, no change in vision|hearing|weight|appetite, no evidence|history|signs|symptoms of]
single: [not, without, w/o]
# These negate a noun, and end at the main verb of their clause.
of_nouns: [without, w/o, no mutation|variant|deletion|correlation|difference|association|linkage]
main_verbs: [has|have|had, is|are|was|were, showed|developed|exhibited]
accompanying: [with, presents|presented|presenting with]
copulas: [is|are|was|were]
verbs: [is|are|was|were, has|have|had, present|noted|seen]

relatives: [mother|mom|mum, father|dad, parent, sister, brother, sibling|sib, son, daughter, aunt, uncle,
  cousin, niece, nephew, grandmother|grandma, grandfather|grandpa, grandparent, grandson, granddaughter,
  relative with|has|had|have|who, relatives with|have|had, family member, wife, husband, maternal|paternal side,
  his|her|their child|children|twin, maternal history, mgm|pgm|mgf|pgf, granny|nan|nana|grandad|granddad, bro|sis,
  friend|coworker|colleague|roommate|flatmate|classmate|schoolmate|neighbor|partner|boyfriend|girlfriend|spouse has|had|with|is|was|who|also]
# "She" after "his mother" is the mother. After "her mother", it is only if the sentence has a `deaths` cue.
female: [mother|mom|mum|sister|daughter|aunt|niece|grandmother|grandma|granddaughter|wife|mgm|pgm, she|her]
male: [father|dad|brother|son|uncle|nephew|grandfather|grandpa|grandson|husband|mgf|pgf, he|his]
offspring: [son|daughter, her|his|their child]
deaths: [died|deceased, passed away]
# A relative who tells of the patient, or is named beside them, is not the subject.
reporting: [reports|reported|reporting, states|stated, says|said, notes|noted, notices|noticed, describes|described,
  denies|denied, observed, witnessed, brought|brings, concerned|worried, thinks|thought, feels|felt,
  found, recalls|recalled, complained that, mentions|mentioned, sought, saw, called]
bystanders: [per, according to, by, born to|of|from, child|son|daughter of, like, as did|does|in|with, lives with,
  similar to, unlike, he|she|patient|proband and, came|presented|presents|attended with]
# A relative before one of these has brought the patient.
reasons: [for, because, due to, after, to the]
# After "reports", these show that relatives speak of themselves.
own: [herself|himself|themselves, her|his|their own]
# A paper about several people has no one patient for them to be relatives of.
studies: [we report|describe|present|studied|investigated|examined|identified|found|have|analyzed|performed,
  is|are|were described|presented|studied, this|present study|report|paper, the authors, kindred,
  is|are reported, generations of, affected individuals|members, unrelated patients|families|individuals]
index_patient: [proband|propositus|proposita, index case|patient, year|month|week|day old, a|the case of,
  this patient|boy|girl|child|infant]
possessives: [his|her|their|my|your, patient|pt, maternal|paternal]
contrasts: [but, however, although|though, presents|presented with|to, and also has|had]
locatives: [in]
patient: [but|and|while|whereas|because he|she, and the patient, patient|pt, proband|propositus|proposita, index case, the|this boy|girl|child|baby|infant|newborn,
  on examination|exam, physical examination|exam, patient|pt has|had|is|was|does|did|reported|developed|states]
pronouns: [he|she]
# A message that opens with "my son" is about him, unless its writer also speaks of themselves.
writers: [my|our]
writer_is_patient: [i have|ve|am|m|had|was|feel|felt|found|get|got|keep|started, am|do|could|should|will i have|get|at|be]

sections:
  family: [family medical|psychiatric? history|hx, fh|fhx|fmh|fmhx, fam hx, family and? social history, pedigree]
  allergies: [drug|medication|known? allergies, allergies and intolerances, adverse drug? reactions,
    allergies to medications|medicines]
  medicines: [current|home|regular|discharge|outpatient|active|present? medications|medicines|meds|drugs,
    medications on|at admission|discharge|home, drug|medication history|list, rx, dh|dhx, prescriptions]
  plan: [plan|pln|mx, management|treatment plan, recommendations, follow up, discharge|patient? instructions,
    return precautions, safety net|netting|netted, ice, ideas concerns and? expectations, consent, risks]
  past: [past|previous|prior|other medical|surgical|psychiatric|cardiac|ocular? history|hx, pmh|pmhx|psh|pshx|phx|pmsh,
    medical|surgical|psychiatric|birth|obstetric|obstetrical|perinatal history|hx, past medical and? surgical history,
    previous|past|prior? operations|surgeries|illnesses|hospitalizations, background, comorbidities, problem list,
    chronic|medical problems|conditions, coronary|cardiac? risk factors]
  social: [social|personal history|hx, sh|shx, personal and? social history, social? habits, social]
  vaccines: [immunizations|vaccinations|vaccines|imms, immunization|vaccination history|status]
  differential: [differential diagnosis?, ddx]
  # These change nothing of what a mention means. An examination goes on under its `parts`.
  other:
    examination: [physical|clinical|general|neurological? exam|examination, pe, o/e, on examination, ex|oe, objective]
    parts: [obs, vitals, vital signs, findings, growth, development,
      heent, head, face, eyes, ears, neck, chest, heart, lungs, abdomen, extremities, skin, neuro, general]
    rest: [hpi|hpc|pc|hx, imp, ecg|ekg|cxr, reason for the? visit|consultation|consult|referral|admission, present illness,
      history of present|presenting illness|complaint, history, chief|presenting complaint, cc,
      review of systems, ros, assessment, assessment and? plan, a/p, impression, diagnosis, results,
      labs, laboratory results|data?, investigations, imaging, developmental history,
      summary, hospital course, subjective, problems]
# A sentence that opens with one of these is no part of the history.
observations: [bp|hr|rr|temp|sats|spo2|obs|vitals|ecg|ekg|cxr|labs|bloods|trop|troponin, vital signs]
# These headings need no colon.
bare_headings: [pmh|pmhx|psh|pshx|phx, fh|fhx|fmh|fmhx, dh|dhx, sh|shx, hpi|hpc|pc, o/e]
# In a plan, these mark what the patient has already.
ongoing: [continue|continues|continuing, ongoing, known, for his|her|their, increase|decrease|reduce, treat]
