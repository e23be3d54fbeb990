# Set phrases, and what they amount to. Model-labelled. Their words give no other finding, unless
# they are part of a longer name. Where two overlap, the one that is listed first wins.
#
#   says     regular expressions, in any letter case. A space is any white space or a hyphen,
#            and "~" is up to three more words of the same clause.
#   present  findings, by id or by name. One that the graph lacks is passed over.
#   absent   findings that it rules out
#   past     true if the findings are over

# A normal examination
- says: ['(?<!irregularly )regular (?:heart )?(?:rate(?:,| and| &)? (?:regular )?)?rhythm', 'regular rate', rrr, nsr,
    '(?<=normal )sinus rhythm', 'rhythm (?:is |was )?regular']
  absent: ['HP:0011675']  # Arrhythmia
- says: ['pupils?:? (?:are |were |is )?(?:both )?equal(?:ly)?', 'perrla?', '(?-i:PEARL|PERLA?)']
  absent: ['HP:0009916']  # Anisocoria
- says: ['(?:lungs?|chest)(?: fields| sounds)?:? (?:is |are |was |were )?(?:both |bilaterally )?clear(?!\w)(?![^.]*\b(?:except|but|apart|other)\b)',
    'clear to (?:percussion and )?auscultation(?![^.]*\b(?:except|but|apart|other)\b)', ctab, 'clear (?:lungs|chest)']
  absent: ['HP:0030830', 'HP:0030828']  # Crackles, Wheezing
- says: ['(?:skin:? (?:is |was )?)?(?:pink,? )?warm(?:,| and| &|, and|/) ?(?:pink,? (?:and )?)?dry',
    'skin:? (?:is |was )?pink,? (?:and )?dry', 'dry,? (?:and )?(?:warm|intact)',
    'clean,? (?:and )?dry', 'warm,? (?:and )?(?:pink|well perfused|intact)', 'pink,? (?:and )?warm',
    '(?:extremities|feet|peripheries|limbs):? (?:are |were )?warm', 'warm (?:extremities|peripheries)']
- says: ['moist (?:oral )?(?:mucous membranes?|mucosae?)', '(?:mucous membranes?|mucosae?):? (?:is |are |was |were )?(?:pink,? (?:and )?)?moist',
    mmm, well hydrated]
  absent: ['HP:0001944']  # Dehydration
- says: ['conjunctivae?s?:? (?:is |are |was |were )?(?:pink|white)', 'pink conjunctivae?s?', 'sclerae?s?:? (?:is |are |were )?white']
- says: ['neck:? (?:is |was )?(?:soft,? (?:and )?)?supple', supple neck]
  absent: ['HP:0025258']  # Stiff neck
- says: ['abd\w*:? (?:is |was )?~soft,? (?:and |& )?(?:non ?tender|nt)', snt]
  absent: [abdominal tenderness]
- says: ['non ?distended']
  absent: ['HP:0003270']  # Abdominal distention
- says: ['non ?(?:tender|erythematous|injected|labou?red|toxic|palpable|focal|edematous|inflamed|swollen|enlarged|displaced)',
    'unlabou?red', 'atraumatic', 'normocephalic', 'normo?active']
- says: ['afebrile', 'apyrexi(?:al|c)']
  absent: ['HP:0001945']  # Fever
- says: ['anicteric', 'non ?icteric']
  absent: ['HP:0000952']  # Jaundice
- says: ['acyanotic', 'non ?cyanotic']
  absent: ['HP:0000961']  # Cyanosis
- says: [normotensive]
  absent: ['HP:0000822']  # Hypertension
- says: ['non ?dysmorphic']
  absent: ['HP:0001999']  # Abnormal facial shape
- says: ['(?:alert|awake),? (?:and |& )?(?:fully )?orient(?:at)?ed(?! (?:only|to (?:self|person|name)(?!,| and)|(?:x|times) ?(?:[012]|one|two)))',
    'a ?[&a]? ?o ?x ?[34]', 'orient(?:at)?ed (?:x|times) ?(?:[34]|three|four)']
  absent: ['HP:0001289']  # Confusion
- says: ['gait:? (?:is |was )?(?:steady|stable|non ?antalgic)', '(?:steady|non ?antalgic) gait']
  absent: ['HP:0002317']  # Unsteady gait
- says: ['(?:strength|power|motor):? ~(?:5 ?/ ?5|5 out of 5|full)(?![^.]*\b(?:[0-4][+-]? ?/ ?5|except|but)\b)',
    '5 ?/ ?5 (?:muscle |motor )?(?:strength|power)(?![^.]*\b(?:[0-4][+-]? ?/ ?5|except|but)\b)']
- says: ['(?:babinski(?:.s)?,? )?(?:toes|plantars?(?: responses?| reflex(?:es)?)?|babinskis?):? (?:is |are |was |were )?(?:both |bilaterally )?(?:down ?going|down|flexor)',
    '(?:down ?going|flexor) (?:toes|plantars?(?: responses?| reflex(?:es)?)?)']
  absent: ['HP:0003487']  # Babinski sign
- says: ['plantar (?:reflex(?:es)?|responses?):? (?:is |are |was |were )?(?:mute|equivocal)',
    'pulses?:? ~(?:strong|full|intact|palpable and equal)', '(?:strong|full) (?:\w+ )?pulses',
    'palate ~(?:elevat\w+|rises?|raises?|rose|midline)', '(?:symmetric\w*|equal) (?:\w+ )?(?:elevation of the palate|palat\w+ (?:elevation|rise))',
    'tongue ~(?:protru\w+ )?~(?:midline|ml)', '(?:midline|normal) tongue protrusion', 'tongue protru\w+ (?:is )?(?:normal|symm)\w*',
    'uvula ~(?:midline|elevat\w+|rises?)', '(?:septum|trachea):? (?:is |was )?(?:in the )?(?:midline|central)',
    '(?:spine|back):? (?:is |was )?straight', 'test(?:es|icles):? (?:are |were )?(?:both |bilaterally )?(?:descended|down)',
    '(?:bilaterally )?descended test(?:es|icles)', 'fontanel(?:le)?s?:? (?:is |are |was |were )?(?:open,? )?(?:soft|flat)(?:,? (?:and )?(?:soft|flat|open))*',
    '(?:soft|flat)(?:,? (?:and )?(?:soft|flat|open))* (?:anterior )?fontanel(?:le)?s?',
    'abdomen:? (?:is |was )?(?:soft,? (?:and )?)?flat', '(?:good|positive|strong|intact) (?:\w+,? ){0,3}?(?:suck|grasp|moro|rooting|red|gag)(?:,? (?:and )?(?:suck|grasp|moro|rooting))*(?: reflex(?:es)?)?',
    '(?:moro|suck|grasp|rooting)(?:,? (?:and )?(?:suck|grasp|moro|rooting))+(?: reflex(?:es)?)?',
    'skin:? (?:is |was )?(?:(?:pink|moist|dry),? (?:and )?)?warm(?! to| over)(?:,? (?:and )?moist)?', '(?:neck |jugular )?veins:? (?:are |were )?flat', '(?<!absent )(?:bilateral|present) red reflex(?:es)?',
    '(?:visual )?fields:? (?:are |were )?(?:grossly )?full', 'full (?:\w+ )?(?:fields|function|strength|movements?|range)', 'pain free',
    '(?<=unable to )(?:test|assess|examine|evaluate|perform) (?:\w+ )?(?:gait|walking|stance)(?: (?:or|and) romberg)?',
    '(?:able to|can|could) (?:heel|toe) walk', 'red reflex(?:es)?:? (?:is |are |was )?(?:present|positive|elicited|seen)',
    '(?:able to|can|could) (?:walk|ambulate|stand) on (?:his |her |the )?(?:heels|toes|tiptoes)(?: and (?:on )?(?:his |her )?(?:heels|toes))?',
    'well (?:appearing|developed|nourished)', '(?:looks|appears|appeared|looked|feels|feeding|eating) well',
    'brisk cap(?:illary)? refill', 'cap(?:illary)? refill ~brisk', 'lordosis ~(?:maintained|preserved)',
    '(?:positive|active) bowel sounds', 'bowel sounds:? (?:are |were )?(?:positive|present|active)',
    'sharp (?:optic )?dis[ck]s?', 'pain,? (?:and )?(?:temperature|vibration|touch)', '(?:touch|temperature),? (?:and )?pain', 'sharp(?: and |/)dull',
    '(?:cm|in|ft|m|inches|feet)\)? tall', 'light touch', 'finger(?: to)? nose(?: finger)?', 'heel(?: to)?(?: knee)? shin', '(?:heel|toe)(?:,| and|/) ?(?:heel|toe)(?:,? and tandem)? (?:walk\w*|gait)',
    'walks? on (?:his |her |the )?(?:heels|toes) and (?:on )?(?:his |her )?(?:heels|toes)']
# Movements that are whole, and parts whose healthy state sounds like a finding.
- says: ['(?:movements?|motion|eoms?|ductions|versions|gaze):? (?:is |are |was |were )?(?:full|conjugate)(?! (?:palsy|paresis|deviat\w+))',
    'pupils (?:\w+ )?constrict(?= (?:to|from|with|briskly|equally|normally))', 'romberg(?:.s)?:? (?:is |was )?(?:steady|stable)',
    '(?:chambers?|ac):? (?:is |are |was |were )?deep,? (?:and )?(?:quiet|clear)', 'tonsils:? (?:are |were )?small',
    '(?:prostate|uterus):? (?:is |was )?(?:(?:smooth|soft|firm|mobile|anteverted),? (?:and )?)*small(?=,| and)',
    '(?<=normal )(?:\w+ )?(?:lordosis|kyphosis) and (?:\w+ )?(?:lordosis|kyphosis)', 'warm to cool',
    '(?:feet|hands|extremities|limbs):? (?:are |were )?warm to (?:the )?touch', '(?:good|healthy) granulation(?: tissue)?',
    'young(?:er)? (?:for|than) (?:his |her )?(?:stated )?age']
# The stimulus of a test, and what it measures.
- says: ['(?:withdraw\w*|locali[sz]\w+|grimac\w+) (?:to|from) pain',
    '(?:ulnar|radial) deviation(?=:? (?:is |was |of |to )?[1-3]?\d ?(?:degrees|°))',
    '(?:20/[12]\d|6/[4-6]|clear|normal|intact) in both eyes', 'fasting(?= (?:blood|glucose|sugar|lipid|lab))',
    '(?<=per )24 hours']
# Names of parts, and headings that the next words answer.
- says: ['(?<=ring and )small fingers?', '(?:(?<=right )|(?<=left )|(?<=the )|(?<=entire ))small (?:finger|toe)', '(?:split|full|partial) thickness(?= skin)',
    'lfts(?= (?:are |were )?(?:all )?(?:within )?normal)',
    '(?:sui|homi)cidal(?: ?/ ?| or | and )(?:sui|homi)cidal ideations?(?=:\s+(?:(?:the )?patient |s?he )?denie[sd])']

# Danger to life, in people's own words. The act alone is matched, so that "would never" denies it.
- says: ['(?:tried|trying|attempt(?:ed|ing)?) to (?:(?:end|take) (?:his|her|my|their) (?:own )?life|(?:kill|hang|drown) (?:him|her|my|them)sel(?:f|ves)|commit suicide)']
  present: ['HP:5200330', 'HP:0031589']  # Suicide behaviors, Suicidal ideation
- says: ['(?:end(?:ing)?|tak(?:e|ing)) (?:his|her|my|their) (?:own )?life(?! (?:back|in|into|insurance|savings))', 'end(?:ing)? it all',
    '(?:kill|hang|drown|shoot|top)(?:p?ing)? (?:him|her|my|them)sel(?:f|ves)', 'commit(?:ting)? suicide',
    '(?:want|wish)\w* (?:to die(?! (?:at|in|peacefully|naturally|with))|to be dead|(?:s?he|i|they) (?:was|were) dead)', 'better off dead',
    '(?:does not|do not|doesn.?t|don.?t|no longer) wants? to (?:be alive|live(?= any ?more| any longer|[.,;"]|$)|(?:be here|go on) any ?more)',
    '(?:not|isn.?t) worth living', 'no (?:reason|point) (?:to live|(?:in )?living)', 'nothing (?:left )?to live for', 'suicide (?:note|plan)']
  present: ['HP:0031589']  # Suicidal ideation
- says: ['(?<!pupils )(?<!pupils are )(?<!fixed and )(?<!dilated and )(?:un|non ?)responsive(?:ness)?(?! to (?!voice|verbal|pain(?:ful)?\b(?! (?:relief|med|kill))|stimul|touch|command|noxious|sternal|name))']
  present: ['HP:0004372']  # Reduced consciousness
# A pupil, or an illness under treatment.
- says: ['unresponsive(?:ness)?']
- says: ['(?:not|isn.?t|won.?t|hasn.?t|stopped|refus\w+ to|unable to|hardly|barely) (?:been |really )?feed(?:ing)?(?! (?:the|him|her|his|them)\w*)',
    '(?:not|isn.?t|won.?t|stopped) (?:tak|finish)\w+ (?:his |her |the |any )?(?:feeds?|bottles?)']
  present: ['HP:0011968']  # Feeding difficulties
- says: ['vomit(?:ed|ing|s)? (?:up )?(?:(?:fresh|frank|bright|dark|red|some|altered) )+blood']
  present: ['HP:0002248']  # Hematemesis
- says: ['(?:no|absent) air entry(?! (?:problem|issue|concern|abnormal))',
    '(?:no|absent) (?-i:AE)(?= (?:(?:on|at|in|to|over) )?(?:the )?(?:left|right|[lr]t?|bases?|apex|bilaterally)\b)']
  present: [Diminished breath sounds]
- says: ['(?:hasn.?t|haven.?t|(?:has|have) not|not) (?:pu.?d|passed (?:any )?urine|urinated|voided|peed)(?= (?:since|all day|(?:for|in) (?:over )?\w+ (?:hours|hrs)))']
  present: ['HP:0000016']  # Urinary retention
- says: ['(?:blood pressures?|bps?) (?:is |are |was |were )?(?:differ\w*|unequal|discrepan\w+|asymmetr\w+) (?:\w+ ){0,4}?(?:between|in) (?:the |his |her )?(?:two |both |each |right and left |left and right )?arms?(?! and (?:the |his |her )?legs?)',
    '(?:differen\w+|unequal|discrepan\w+) (?:in )?(?:systolic )?(?:blood pressures?|bps?) (?:between|in) (?:the |his |her )?(?:two |both |each |right and left |left and right )?arms?(?! and (?:the |his |her )?legs?)']
  present: [inter-arm blood pressure difference]

# Smoking
- says: ['non ?smok(?:er|ing)', 'never (?:smoked|(?:been )?(?:a )?smoker)', '(?:smok(?:ing|er|es)|tobacco(?: use)?)(?: status)? ?[:-] ?(?:never|no|none|nil|denies|negative)']
  absent: [smoking]
- says: ['(?:second ?hand|passive|house ?fire|cigarette|tobacco) smok\w+ (?:exposure|inhalation)', 'smoke (?:exposure|inhalation|detectors?)',
    'expos\w+ to ~smoke', '(?:second ?hand|passive) smok\w+']
- says: ['smok\w+ (?:marijuana|cannabis|weed|pot)', '(?:uses?|using|used) (?:marijuana|cannabis)']
  present: [cannabis use]
- says: ['(?:smok\w+|uses?|using|used|snort\w+) (?:crack|cocaine)']
  present: [cocaine use]
- says: ['(?:ex|former|previous|past|reformed) (?:\w+ )?(?:smoker|tobacco use)', '(?:quit|stopped|gave up|used to) (?:smok\w+|tobacco|cigarettes)',
    '(?:smok\w+|pack years?|tobacco)(?=[^.\n]{0,70}\b(?:quit|stopped|gave up|until)\b)']
  present: [smoking]
  past: true
- says: ['smok(?:e|es|ed|er|ers|ing)', 'pack (?:per )?years?', 'packs? (?:of cigarettes )?(?:a|per|each|/) ?day', '(?<=\d )ppd', '\dppd',
    'cigarettes?', cigs, tobacco]
  present: [smoking]

# Alcohol
- says: ['tee ?total(?:l?er)?', 'non ?drinker', '(?:alcohol|etoh)(?: use| intake)? ?[:-] ?(?:never|no|none|nil|denies|negative)']
  absent: [alcohol use]
- says: ['(?:occasional|social|rare|light|minimal)(?:ly)? (?:alcohol|etoh|drinker|drinks?(?! (?:water|coffee|tea|milk)))(?: use| intake)?',
    '(?:drinks?|alcohol|etoh) ~(?:occasional(?:ly)?|social(?:ly)?|rare(?:ly)?|on occasions?)']
- says: ['(?:heavy|excess(?:ive)?|binge|problem|chronic) (?:drink(?:er|ing)|alcohol|etoh)(?: use| intake| consumption)?',
    '(?:alcohol|etoh) (?:excess|abuse|misuse)', 'drinks? (?:alcohol )?(?:heavily|excessively|to excess)', '(?:an|heavy|chronic|known) alcoholic(?! (?:\w+(?:itis|osis)|drink|beverage|liver))',
    '(?:bottles?|pints?|fifth|liters?|litres?) of (?:vodka|whiske?y|gin|rum|brandy|liquor|spirits|wine) ~(?:daily|day|night(?:ly)?)',
    '(?:[4-9]|[1-9]\d|four|five|six|seven|eight|nine|ten|twelve|several|six pack of|case of) (?:\w+ of |alcoholic )?(?:beers?|pints|drinks|wine|shots|lager|cider|vodka|whiske?y) ~(?:daily|day|night(?:ly)?|evening)',
    '(?:[3-9]\d|1\d\d) (?:units|drinks|beers)(?: of alcohol)? ?(?:a|per|each|/) ?(?:week|wk)']
  present: [heavy alcohol use, alcohol use]
- says: ['(?:drinks?|drinking|drank|consum\w+) (?:[\w–]+ ){0,5}?(?:alcohol\w*|beers?|wine|vodka|whiske?y|gin|rum|liquor|spirits|lager)',
    'units(?: of alcohol)? ?(?:a|per|each|/) ?(?:week|wk)', '(?<=smoke or )drink', '(?<=not )drink(?=[.,;]| or smoke)',
    '(?:alcohol|etoh)(?! (?:withdrawal|intoxication|level|use disorder|dependence|swab|induced|related|poisoning))(?: use| intake| consumption)?']
  present: [alcohol use]

# Other habits and exposures
- says: ['(?:iv|intravenous|injection|injecting) (?:illicit )?(?:drugs?|heroin)(?: users?| use| abuser?)?', '(?:inject\w*|shoots?) (?:heroin|drugs)',
    '(?:uses?|using|used) heroin', 'track marks', pwid]
  present: [injection drug use]
- says: ['(?:sick|ill|unwell) contacts?',
    '(?<=\s)(?:has|have|had|with|having) (?:had )?(?:the )?(?:same|similar) (?:symptoms|illness)(?<=\w)(?=[^.]{0,30}\b(?:at (?:home|work|school)|recently|last week|days ago)\b)',
    '(?:friends?|co ?workers?|colleagues?|\w*mates?|children|kids|wife|husband|partner|others|people|everyone|family members) (?:\w+ ){0,6}?(?:(?:same|similar) (?:symptoms|illness)|(?:also|been|is|are|was|were) (?:sick|ill|unwell))']
  present: [sick contact]
- says: ['(?:return(?:ed|ing)|came back|got back) (?:\w+ ){0,4}?from (?:an? |his |her )?(?:\w+ ){0,3}?(?:trip|holiday|vacation|abroad|cruise|(?-i:[A-Z][a-z]{3,}))',
    '(?:foreign|overseas|international|recent) travel', 'travell?(?:ed|ing) (?:to|in|abroad|overseas)', '(?:trip|holiday|vacation) (?:to|in) (?-i:[A-Z])\w+']
  present: [recent travel]
- says: ['(?:does not|doesn.t|do not|never|rarely|seldom|not) (?:always |consistently )?us(?:es?|ing) (?:condoms|barrier \w+|protection)',
    '(?:uses?|using) condoms (?:inconsistently|occasionally|sometimes|intermittently)', 'inconsistent(?:ly)? (?:uses? (?:of )?)?condoms?',
    'unprotected (?:sex(?:ual)?(?: intercourse)?|intercourse)', upsi]
  present: [unprotected sex]
- says: ['(?:multiple|several|many|[2-9]|two|three|four|five) (?:different |new )?(?:sexual |sex |male |female )+partners', 'multiple partners']
  present: [multiple sexual partners]
- says: ['(?:nursing|care|residential) (?:home|facility)(?: resident)?']
  present: [nursing home residence]
- says: ['bed ?(?:bound|ridden)']
  present: [immobility]

# Pregnancy
- says: ['(?:born|delivered|delivery|birth) (?:\w+ ){0,4}?(?:at|of) \d+(?: \d/7)? (?:weeks?|wks?).? (?:of )?(?:gestation(?:al age)?|pregnancy)']
- says: ['pregnancy(?= (?:and \w+ )?(?:was |were |had been )?(?:otherwise )?(?:un)?(?:complicated|eventful|remarkable))']
- says: ['\d+ (?:weeks?|wks?|months?).? (?:of )?(?:pregnan(?:t|cy)|gestation(?:al age)?|ega)', '[1-4]?\d(?:\+\d)?/40', '(?:g\d ?p\d\w*|[1-4]\df),? (?:\w+ ){0,2}?at [1-4]?\d(?:\+\d)? (?:weeks|wks)', '[1-4]\dw ?[0-6]d', 'pregnant', 'primigravida?',
    'gravid (?:uterus|abdomen)', '(?:first|second|third) trimester']
  present: [pregnancy]
- says: ['post ?(?:partum|natal)(?! (?:depress|hemorr|haemorr|psych|thyroid|growth|onset|micro))',
    '(?:gave birth|delivered (?:a|her)) (?:\w+ ){0,6}?(?:days?|weeks?) ago']
  present: [postpartum]
- says: ['(?:lmp|last (?:menstrual )?period):? (?:was |is )?(?:about |around |approximately |over )?(?:(?:[6-9]|1\d|six|seven|eight|nine|ten) ?(?:weeks|wks|/52)|(?:[2-4]|two|three) months)(?: ago)?',
    'periods? (?:is |was )?(?:\w+ \w+ )?late', 'missed (?:her |a |two |the )?(?:last )?(?:menstrual )?periods?']
  present: [missed period]

# Signs that are given as numbers
- says: ['cap(?:illary)? refill(?: time)?:? (?:is |was |of )?(?:> ?[2-9]|[4-9]) ?(?:s|secs?|seconds)', 'crt:? (?:> ?[2-9]|[4-9]) ?(?:s|secs?|seconds)?']
  present: [delayed capillary refill]
- says: ['(?:pvr|post ?void residual|residual urine|bladder scan):? (?:is |was |of |showed |shows )?(?:> ?)?(?:[2-9]\d\d|1\d{3}) ?(?:mls?|cc)']
  present: [elevated post-void residual]
- says: ['(?:lost|loss of|dropped) (?:about |around |over |approximately |nearly )?(?:\d+(?:\.\d)?|a|two|five|ten|twenty) ?(?:kgs?|kilo\w*|lbs?|pounds?|stone)']
  present: ['HP:0001824']  # Weight loss
- says: ['(?:gained|put on) (?:about |around |over |approximately |nearly )?(?:\d+(?:\.\d)?|a|two|five|ten|twenty) ?(?:kgs?|kilo\w*|lbs?|pounds?|stone)']
  present: ['HP:0004324']  # Increased body weight
- says: ['(?:strength|power):? (?:is |was |of )?[0-4][+-]? ?/ ?5', '[0-4][+-]? ?/ ?5 (?:muscle |motor )?(?:strength|power)']
  present: ['HP:0001324']  # Muscle weakness
- says: ['(?:mmse|mini mental state exam(?:ination)?)(?: \(mmse\))?(?: score)?:? (?:is |was |of )?(?:1?\d|2[0-3])(?![\d.]\d| ?/ ?(?!30)|\d? ?(?:y(?:ea)?r|month|mo\b|w(?:ee)?k|day))(?: ?/ ?30)?',
    '(?:moca|montreal cognitive assessment)(?: \(moca\))?(?: score)?:? (?:is |was |of )?(?:1?\d|2[0-5])(?![\d.]\d| ?/ ?(?!30)|\d? ?(?:y(?:ea)?r|month|mo\b|w(?:ee)?k|day))(?: ?/ ?30)?']
  present: ['HP:0100543']  # Cognitive impairment
- says: ['[34]\+ (?:dtrs?|(?:deep tendon )?reflexes)', '(?:dtrs?|reflexes):? (?:are |were )?[34]\+']
  present: ['HP:0001347']  # Hyperreflexia
- says: ['spleen(?: tip| edge)? ~(?:[1-9]|1\d) ?cm (?:below|under|beneath)']
  present: ['HP:0001744']  # Splenomegaly
- says: ['oriented (?:only to|to (?:self|person|name) only|(?:x|times) ?(?:[012]|one|two))', 'a ?[&a] ?o ?x ?[012]']
  present: ['HP:0001289']  # Confusion
