# The small words of English that every reader shares. In a cue, "a|b" is either word and "a?" may
# be left out. Where cues overlap, the longest wins. Contractions are read in full: "can't" is
# "can not". How far a cue reaches in a clinical note is in clinical/en/cues.yaml.

# A full stop after one of these ends no sentence.
abbreviations: [al, approx, ca, cf, dr, drs, e.g, eg, eq, fig, figs, ht, i.e, ie, i.m, i.p, i.v, inc,
  jr, mr, mrs, ms, prof, ref, resp, sp, spp, st, subsp, u.k, u.s, var, viz, vol, vs]

clause_breaks: [";", although, but, however, though, whereas, while, whilst, yet]

cues:
  # These deny what their clause says.
  negation: [not, "no", never, neither, nor, none, no longer, hardly, scarcely, by no means,
    in no way, fail|fails|failed|failing to, unable to, incapable of, ineffective, unrelated,
    unaffected, unchanged, absent, lack|lacks|lacked, rule|rules|ruled out,
    exclude|excludes|excluded, deny|denies|denied, negative for, argue|argues|speak|speaks against]
  # These deny only the phrase that follows them.
  exclusion: [without, with no, free of|from, absence|lack of, lacking, devoid of, instead of,
    rather than, as opposed to, except for?, other than, unlike]
  # These deny a statement that the sentence reports: "it is a myth that", "was disproved".
  refutation: [myth|myths, misconception|misconceptions, is|are|was|were false|untrue|wrong|incorrect,
    falsely, wrongly, mistakenly, erroneously, incorrectly, mistaken, erroneous, unfounded,
    disprove|disproves|disproved|disproven, refute|refutes|refuted, debunk|debunks|debunked,
    discredited, retracted, not true, not the case]
  # These leave a statement open: it is asked, studied, supposed or short of evidence.
  doubt: [if, whether, hypothesis|hypotheses, hypothesize|hypothesized|hypothesise|hypothesised,
    speculate|speculated|speculative, postulated, unlikely, unclear, uncertain, unknown, unproven,
    unconfirmed, inconclusive, conflicting, controversial, controversy, debated, disputed,
    doubt|doubtful, questionable, questioned, supposedly, alleged|allegedly, purported|purportedly,
    rumor|rumour, remain|remains|yet to be, under investigation, being studied|tested|investigated,
    no|little|limited|insufficient|weak|scant good|clear|convincing|strong? evidence|data|proof,
    little is known, not been? confirmed|proven|established|replicated]
  # These state it, with less than certainty.
  hedge: [may, might, could, possible|possibly, probable|probably, perhaps, potential|potentially,
    presumably, presumed, putative, likely, apparently, appear|appears|appeared to,
    seem|seems|seemed, suggest|suggests|suggested|suggesting, thought|believed|said to, suspected,
    reportedly, conceivably, plausibly, theoretically, promising]
  # These state it of some cases only.
  sometimes: [can, sometimes, occasionally, rarely, seldom, in some]
  # These hold a cue's words, and are no cue.
  pseudo: [not only|just|merely, not uncommon|uncommonly|infrequently, no doubt, without doubt,
    with or|and without, whether or not, even if, as if, gram negative, false positive|negative,
    action|membrane|evoked potential|potentials, unknown cause|etiology|aetiology|origin|primary,
    more|most|less|as likely]

# A verb's past tense and participle, where adding "ed" is wrong.
irregular_verbs: {arise: arose arisen, bear: bore borne, begin: began begun, bind: bound,
  break: broke broken, bring: brought, build: built, choose: chose chosen, come: came, cut: cut,
  deal: dealt, drive: drove driven, eat: ate eaten, fall: fell fallen, feed: fed, feel: felt,
  fight: fought, find: found, get: got gotten, give: gave given, go: went gone, have: had,
  hear: heard, hit: hit, hold: held, keep: kept, know: knew known, lead: led, lose: lost,
  make: made, put: put, rise: rose risen, run: ran, see: saw seen, set: set, show: showed shown,
  sit: sat, spread: spread, stick: stuck, strike: struck, take: took taken, tie: tied,
  underlie: underlay, write: wrote written, say: said, stand: stood, tell: told, think: thought,
  spring: sprang sprung, lie: lay}

# The lemmas that the rules get wrong. A trailing _ keeps a noun apart from a verb.
lemmas: {loci: locus, has: have, goes: go, does: do, tying: tie, ties: tie, underlying: underlie,
  underlies: underlie, finding: finding_, findings: finding_, site: site_, sites: site_, us: we,
  analogs: analog, meds: med, aes: aes_}

# What makes a disease's name that of a subtype.
subtypes:
  # "Noonan syndrome 3", "Ehlers-Danlos syndrome, type IV", "Deafness, autosomal recessive 1A".
  # The number of a chromosome is no subtype.
  numbered: '(?<!somy)(?<!chromosome)[\s,-]+(?:(?:type|complementation group|group)\s+\w{1,5}|\d{1,3}[a-z]{0,2}\d?|[ivx]{1,5}[a-d]?)(?:,.*|\s+with.*)?$'
  # Next to a disease's or a finding's name, these make a narrower name.
  qualifiers: [early, late, juvenile, infantile, neonatal, congenital, childhood, adult, pediatric,
    paediatric, familial, hereditary, sporadic, acquired, idiopathic, secondary, acute, chronic,
    severe, mild, moderate, advanced, metastatic, recurrent, refractory, resistant, progressive,
    atypical, benign, malignant, focal, generalized, bilateral, unilateral, prodromal, autosomal,
    dominant, recessive, persistent, uncontrolled, stage, grade, susceptibility, primary]
  # These go on a narrower name, but cannot be all of it.
  qualifier_parts: [onset, type, form, subtype, group, variant, x, linked, to, complementation]
