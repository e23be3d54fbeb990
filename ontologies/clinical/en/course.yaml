# How a note gives the time course of the presenting illness. Model-labelled.
# Patterns are as in statements.yaml. SPAN is one of the `amounts`, or a number, and a unit.

amounts: {'(?:a )?couple(?: of)?': 2, '(?:a )?few': 3, several: 4, many: 6, 'half an?': 0.5, 'an?|one': 1, two: 2,
  three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  fifteen: 15, twenty: 20, thirty: 30, forty: 40, 'past|last': 1}
# Each unit, in days. British notes write 3/7 for three days, 2/52 for two weeks and 6/12 for six months.
days: {'min(?:ute)?s?': 0.000694, 'hours?|hrs?|h|/24': 0.0417, 'days?|d|nights?|/7': 1, 'weeks?|wks?|w|/52': 7,
  fortnight: 14, 'months?|mos?|mths?|/12': 30, 'years?|yrs?': 365}

# The first of `durations` and `since` in the note is taken, or else the first of `ago`, which
# takes any length of time that stands beside the complaint: "4 days productive cough".
durations:
  - "SPAN(?:'s?|’s?)? (?:long )?(?:history|hx|h/o|duration|of(?! (?:age|life|gestation|preg)))"
  - '(?:for|over|during|in|since|x) ?(?:about |around |approximately |almost |nearly |over |more than )?(?:the )?(?:past |last |previous )?SPAN(?! old| of age| pregnant|.? gestation)'
  - '(?:start\w+|began|begun|onset|developed|noticed|came on) (?:[\w,]+ ){0,7}?SPAN (?:ago|prior|before|earlier)'
  - 'SPAN (?:ago|prior),? (?:\w+ ){0,3}?(?:start\w+|began|developed|noticed)'
  - '(?<![/\d])(?=\d\d?/(?:7|52)(?!/))SPAN'
  - '(?<![^\n.:,] )(?<![/\d])(?=\d\d?/12 (?!old|ago)[a-z])SPAN'
since:
  '(?:since|start\w+|began|onset|came on|woke(?: up)?) (?:earlier |early )?(?:(?:this )?(?:morning|afternoon|evening)|this am|today|tonight|mid ?(?:morning|day|night))': 0.25
  '(?:since|start\w+|began|onset|came on) last (?:night|evening)': 0.5
  '(?:since|start\w+|began|onset|came on) (?:suddenly )?(?:yesterday|yday)': 1
  '(?:since|start\w+|began) (?:on |last )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|the weekend)': 3
  'since (?:about |around )?\d\d?(?:[:.]\d\d)? ?[ap]m': 0.25
  '(?:since|start\w+|began) last week': 7
  for weeks: 21
  for months: 90
  'for (?:years|yrs)|since childhood': 1000
ago:
  - SPAN ago
  - '(?<!at )(?<!by )(?<!per )(?<!after )(?<!until )(?<![/\d.-])(?=\d|(?:two|three|four|five|six|several|few) )(?!\d\d+ ?y|\d+ ?mo\b)SPAN(?:(?<=[a-z]{2})|(?-i:(?<=\dd)))(?!(?<=hr):? ?\d)(?! (?:old|boy|girl|(?:fe)?male|of age|a|per|later|after|before|prior|post|well|check|visit|baby|infant|urin\w+|follow\w*)\b| ?/)'
# What has lasted, begun or recurred near one of these is not the illness.
other_matters: ['smok\w+', 'cigarettes?', 'packs?', 'drinks?', 'drinking', alcohol, lmp, '(?:menstrual|last) period', 'pregnan\w+',
  gestation, menopause, 'taking|takes|took|prescribed|treated|course of', diagnosed, quit, 'work(?:s|ed|ing) (?:as|in|at)', 'married|lived',
  'last(?:s|ing)', 'each|every', 'follow ?up', 'travel\w*|trip|returned|flew', 'stopped|discontinued', 'surgery|underwent', 'hypertension|diabetes', 'death', 'off \w+ for', 'weight bear\w*|sleep(?:s|ing)? (?:for |about |only )?\d+',
  'vaccin\w+', 'aged?', 'at \d+(?:\+\d)? (?:weeks|wks)', 'born|birth|delivered', 'improv\w+', 'stiffness in the morning|morning stiffness', acuity]

sudden: ['sudden(?:ly)?', 'abrupt(?:ly)?', thunderclap, 'acute onset', 'out of the blue']
gradual: ['gradual(?:ly)?', 'insidious(?:ly)?', 'slowly (?:progress|worsen|grow|enlarg)\w+', 'progressive(?:ly)?']
episodic: ['intermittent(?:ly)?', episodic, recurrent, recurring, 'comes? and go(?:es)?', 'on and off', 'off and on', paroxysmal,
  '(?:episodes|attacks|bouts|spells)(?! of (?:\w+ ){0,2}(?:vomit|emesis|diarrh|loose|stool))']
constant: ['constant(?:ly)?', 'continuous(?:ly)?', unremitting]
