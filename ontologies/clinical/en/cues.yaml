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
    no evidence|history|signs|symptoms of, not, never, without, neither, nor, denies|denied|deny|denying, negative|neg|ve for,
    free of, absence|lack of, w/o, no longer, unremarkable for, ruled out for, ruled her|him out for,
    ruled the patient out, fails|failed to reveal|show|demonstrate|detect|identify,
    didn|doesn|don|hasn|hadn|haven|isn|wasn|weren|aren t, rather than, instead of, nil,
    excluded|excludes|excluding the? possibility|presence|diagnosis of, none of,
    no change in vision|hearing|weight|appetite, not believe|think the? patient|he|she is|has]
  prefix: [non]
  near: [absent, negative, normal|normally, intact, unremarkable, ruled|rules out, excluded]
  after: [is|are|was|were|been|be subsequently|also|all|both|therefore|later? ruled out,
    is|are|was|were|been also|all|both? absent|negative|denied|excluded|normal|unremarkable|intact,
    is|are|was|were|been? not|never be|been? seen|present|observed|noted|found|detected|identified|reported|appreciated|evident|elicited|demonstrated|visualized|confirmed|documented|apparent,
    did|does|do not occur|develop|recur, is|are|was|were? within normal limits|range, wnl]
  final: [absent, negative, denied, ruled out, excluded, free, normal, unremarkable]
  answer: ['no', none, nil, neg, never, denies, n]

uncertain:
  before: [possible|possibly, probable|probably, suspected|suspect, questionable, query, equivocal,
    suspicion|possibility|question of, suspicious|concerning|concern|worrisome for, rule out, r/o,
    may|might|could be|have|represent|reflect|indicate|suggest, cannot exclude, cannot rule out,
    could|can not exclude, could|can not rule out, unclear|uncertain|unsure if|whether, whether,
    differential diagnosis? includes|included, perhaps, maybe, presumed, not sure if|whether]
  near: [likely, versus|vs]
  after: [is|are|was|were|been also|initially|strongly? suspected|possible|questioned|unlikely|uncertain|considered,
    cannot be entirely|completely? excluded, cannot be entirely|completely? ruled out,
    can|could not be excluded, can|could not be ruled out, not been? ruled out, not been? excluded,
    may|might be present, to be ruled out, not assessed|tested|examined|evaluated,
    could not be assessed]
  final: [suspected, unlikely, possible]
  answer: [unknown, unclear, unsure]

hypothetical:
  before: [if, unless, in case of?, in the event of, should he|she|they|there|you|any, should the patient,
    return|call|watch|monitor|monitored|monitoring|observe|look|screen|screened|screening|surveillance|evaluate|assess|check|test|tested|precautions also|closely? for,
    at? increased|high|higher? risk of|for, to prevent|avoid|exclude, to rule out, prevention of,
    prophylaxis for|against, as needed for?, prn, may|might|can|could cause|develop|experience,
    warned|counseled|counselled|educated|advised about|on|regarding, side effects include,
    seek medical|urgent|immediate? attention|care|advice]
  after: [prophylaxis, prevention, precautions, screening]

historical:
  before: [history|hx of, no history of, h/o, pmh, past medical? history, medical history, previous|previously|prior,
    s/p, status post, formerly, used to, in the past, as a child, in childhood|infancy]
  near: [former, old, resolved, repaired, remote, healed]
  after: [in the past, as a child, in|during childhood|infancy, years|months ago, has|have|had? since? resolved,
    was|were repaired|corrected, in remission, repair]

family:
  before: [family history|hx, familial history, fhx, fh of]
  after: [runs|run|ran in the|his|her|my|their family, in the|his|her|my|their family]

# Words that look like cues and are not.
pseudo: [+ ve for, no significant|interval|further? change|improvement|increase|decrease|worsening|progression|relief|reduction|response,
  without any? change|improvement|relief|difficulty|success|response|complication, not only|just,
  not necessarily, no doubt, gram negative, not improve|improved|improving|respond|responding|responsive|relieved|controlled|resolve|resolved|help|change|changed,
  no known|clear|obvious|apparent? cause|explanation|trigger|reason|etiology, not otherwise specified,
  not well controlled, not due to, not explain|explained, whether or not, as if, even if, if any,
  day|week|month|year|hour history of, history of present|presenting illness|complaint, prior to,
  year|month|week|day old, non specific|progressive|tender|productive|bloody|bilious|blanching|pitting|radiating|painful|itchy|pruritic|healing|ischemic|obstructive|immune|insulin|alcoholic|febrile|communicating|syndromic|verbal|ambulatory,
  no family history and, not able, could not walk|stand|sit|speak|see|hear|move|sleep, as soon as possible,
  normal saline, negative deflection, newborn screening]

# Words that end the reach of any cue.
stops: [but, but he|she, however, although|though, yet, except, apart|aside from, other than, whereas, despite,
  nevertheless, still, besides, only, instead, presents|presented|presenting with|for?, admitted,
  now, currently, today, complains|complained|complaining, c/o, positive for, which,
  and he|she|they|it|there, and the patient, and has|had|is|was|were|reports|reported|developed|showed|shows]
# These end only that of a negation or a doubt.
affirmations: [reports|endorses|admits, he|she|patient|pt has|had|is|was|does|did|reported|developed|states,
  there is|are|was|were, because, due|secondary|owing to, as a|the cause|source, cause|source|etiology|reason of|for,
  in|among|of|from patients|individuals|families|children|cases|subjects|those with, who, until, since, when, while, so, 'yes', notable|significant|remarkable for]
# After a comma, these begin a new statement, unless the list goes on to an "or".
fresh_starts: [mild|mildly, slight|slightly, moderate|moderately, severe, marked, bilateral, left, right,
  small, large, some, somewhat, with, has|had, the, a|an, very, prominent, just, and, positive, '+',
  he|she|patient, revealed|showed|showing, suggesting|indicating|confirming]
alternatives: [or, nor]
# These negations take a whole list, wherever they stand; those take one item, unless it has an "or".
list_openers: [denies|denied|deny|denying, negative|neg|ve for, no change in vision|hearing|weight|appetite, no evidence|history|signs|symptoms of]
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
  his|her|their child|children|twin, maternal history]
# A relative who tells of the patient, or is named beside them, is not the subject.
reporting: [reports|reported|reporting, states|stated, says|said, notes|noted, notices|noticed, describes|described,
  denies|denied, observed, witnessed, brought|brings, concerned|worried, thinks|thought, feels|felt,
  found, recalls|recalled, complained that, mentions|mentioned, sought, saw, called]
bystanders: [per, according to, by, born to|of|from, child|son|daughter of, like, as did|does|in|with, lives with,
  similar to, unlike, he|she|patient|proband and, came|presented|presents|attended with]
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
patient: [but|and|while|whereas he|she, and the patient, patient|pt, proband|propositus|proposita, index case, the|this boy|girl|child|baby|infant|newborn,
  on examination|exam, physical examination|exam, patient|pt has|had|is|was|does|did|reported|developed|states]
pronouns: [he|she]

sections:
  family: [family medical? history|hx, fh|fhx, family and? social history, pedigree]
  allergies: [drug|medication|known? allergies, allergies and intolerances, adverse drug? reactions]
  medicines: [current|home|regular|discharge|outpatient|active? medications|medicines|meds|drugs,
    medications on admission|discharge, drug|medication history|list, rx]
  plan: [plan, management|treatment plan, recommendations, follow up, discharge|patient? instructions,
    return precautions]
  past: [past medical|surgical? history, pmh|pmhx|psh, medical|surgical history]
  differential: [differential diagnosis?, ddx]
  other: [physical|clinical|general|neurological? exam|examination, pe, o/e, on examination, hpi,
    history of present|presenting illness|complaint, history, chief|presenting complaint, cc,
    review of systems, ros, assessment, assessment and? plan, a/p, impression, diagnosis, findings, results,
    labs, laboratory results|data?, investigations, imaging, vitals, vital signs, social|birth|developmental history,
    summary, hospital course, subjective, objective, problem list, problems, growth, development,
    heent, head, face, eyes, ears, neck, chest, heart, lungs, abdomen, extremities, skin, neuro, general]
# In a plan, these mark what the patient has already.
ongoing: [continue|continues|continuing, ongoing, known, for his|her|their, increase|decrease|reduce, treat]
