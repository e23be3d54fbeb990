# How a note gives the patient's age, sex, medicines and allergies. Model-labelled.

# Patterns, without regard to case. `amount` is a number, and `unit` begins with a key of `years`.
age:
  - '(?P<amount>NUMBER)[\s-]*(?P<unit>year|yr|month|mo|week|wk|day|hour)s?[\s-]*(?:old|of age)\b'
  - '(?P<amount>NUMBER)[\s-]*(?P<unit>y)(?:/o|\.o\.?|o\b|o[mf]\b|rs?\b(?=\s*(?:fe)?male))'
  - '\baged?\b:?\s*(?P<amount>NUMBER)\s*(?P<unit>year|yr|y\b|month|mo\b|week|day)?'
  - '(?P<amount>)(?P<unit>)\b(?:newborn|neonate) (?:male|female|boy|girl|infant|baby)\b'
  - '(?:(?<=[a-z][,:.] )|(?<=\n))(?P<amount>\d\d)(?P<unit>)(?-i:[MF])\b(?! (?:foley|cath))'
  - '^\W*(?P<amount>\d\d)\s?(?P<unit>)[mf]\b'
  - '^\W*(?P<amount>\d)(?P<unit>)(?-i:F)\b(?! (?:foley|cath|sheath))'  # "6M" may be six months.
  - '^\W*(?P<amount>\d\d?)(?P<unit>mo)\b(?! (?:of|history|hx|h/o|ago)\b)'
  - '\b(?P<amount>\d\d?)[\s-]?(?P<unit>y|mo|w)[a-z]*\swell[\s-](?:child|baby)'
  - '^\W*(?P<amount>\d\d?)[\s-]?(?P<unit>y|mo|w)[a-z]*\swcc\b(?![\s:=]*\d)'  # Elsewhere it is the white cell count.
  - '(?P<amount>NUMBER)[\s-]*(?P<unit>year|yr|month|mo|week|wk)s?[\s-]+(?:well[\s-])?(?:baby|infant|child|boy|girl)\b'
  - '\b(?:girl|boy|male|female|man|woman), (?P<amount>\d\d?) ?(?P<unit>y|m(?=o))(?:ears?|rs?|onths?|os?)?\b(?! (?:of|history|ago|after))'
  - '\bI(?: am|.m) (?P<amount>\d\d)(?P<unit>)(?=[,.](?!\d)| and\b)'
years: {y: 1, m: 0.083333, w: 0.019165, d: 0.002738, h: 0.000114}
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
# An age after these is that of an event, or of something else.
not_an_age: '\b(?:at|since|by|from|until|before|after|when (?:he|she|I) was|bone|gestational|maternal|paternal|developmental|mental|t|temp|temperature|tmax|fever|a?febrile|a?pyrexial|catheter|foley|size)[:,.]?\s+(?:the\s+|an\s+)?(?:age\s+(?:of\s+)?)?$'

female: '\b(?:female|woman|girl|lady|proposita|g\d ?p\d\w*|gravida)\b|\b(?:sex|gender):?\s*f\b|(?:\d\s?|y/?o\s?)(?-i:F)\b(?<!\.\d F)(?<!\.\dF)(?<!\d{3}F)(?<!\d{3} F)'
male: '\b(?:male|man|boy|gentleman|propositus)\b|\b(?:sex|gender):?\s*m\b|(?:\d\s?|y/?o\s?)(?-i:M)\b'
pronouns:
  female: [she, her, hers, herself, mrs]
  male: [he, his, him, himself, mr]

# In the notation of cues.yaml.
cues:
  taking: [takes|taking, 'on', treated|managed|controlled|maintained with, started|commenced|prescribed,
    receives|receiving, uses|using, continue|continues, medications|medicines|meds, switched|changed to]
  stopped: [stopped|discontinued|withdrawn|ceased|held|withheld, stop|discontinue|hold|avoid, 'off', tried,
    received|given|took, completed, refused|declined, switched|changed from, consider, will|would|should, start]
  stopped_after: [was|were|been then|later|subsequently? stopped|discontinued|withdrawn|ceased|held|withheld,
    stopped|discontinued in|on|after|because|last|due]
  allergic: [allergic to, allergy|allergies|anaphylaxis|hypersensitivity|intolerance to, intolerant of|to]
  allergy: [allergy, hypersensitivity]
  nothing: [nkda|nka|none|nil|no|unknown|denies|not, see, as]
conjunctions: [and, or]
dose: '\s*\d[\d.,/]*\s*(?:mg|mcg|[µμu]g|g|units?|iu|ml)\b(?!/d?l)'

# For graphs without drugs: the endings of international non-proprietary names, and common names.
medicine_endings: '(?<=..)(cillin|mycin|micin|cycline|floxacin|azole|vir|pril|sartan|olol|dipine|statin|semide|thiazide|parin|xaban|gatran|grel|formin|gliptin|gliflozin|glutide|tidine|setron|azepam|azolam|oxetine|traline|alopram|triptyline|pramine|apine|peridol|peridone|triptan|racetam|barbital|trigine|isone|isolone|asone|sonide|terol|lukast|profen|coxib|fenac|codone|morphone|caine|mab|tinib|platin|taxel|rubicin|limus|dronate|thyroxine|afil|osin)$|^(cef|ceph)[ao-z]\w{4,}(?<!ic)(?<!y)$'
medicines: [aspirin, paracetamol, acetaminophen, naproxen, morphine, codeine, tramadol, warfarin, digoxin,
  amiodarone, flecainide, diltiazem, verapamil, spironolactone, carvedilol, labetalol, insulin, lithium,
  valproate, valproic acid, sodium valproate, carbamazepine, oxcarbazepine, phenytoin, topiramate, gabapentin,
  pregabalin, vigabatrin, clobazam, ethosuximide, baclofen, levodopa, donepezil, methylphenidate, melatonin,
  venlafaxine, bupropion, methotrexate, azathioprine, cyclosporine, ciclosporin, mycophenolate,
  hydroxychloroquine, cyclophosphamide, allopurinol, colchicine, isoniazid, rifampicin, rifampin,
  trimethoprim, nitrofurantoin, metoclopramide, cetirizine, loratadine, salbutamol, tamoxifen,
  isotretinoin, sulfa, folic acid, glipizide, gliclazide]
