# How a note gives the time course of the presenting illness. Model-labelled.
# Patterns are as in statements.yaml. SPAN is one of the `amounts`, or a number, and a unit.

amounts: {'(?:a )?couple(?: of)?': 2, '(?:a )?few': 3, several: 4, many: 6, 'half an?': 0.5, 'an?|one': 1, two: 2,
  three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  fifteen: 15, twenty: 20, thirty: 30, forty: 40, 'past|last': 1}
# Each unit, in days. British notes write 3/7 for three days, 2/52 for two weeks and 6/12 for six months.
days: {'min(?:ute)?s?': 0.000694, 'hours?|hrs?|h|/24': 0.0417, 'days?|d|nights?|/7': 1, 'weeks?|wks?|w|/52': 7,
  fortnight: 14, 'months?|mos?|mths?|/12': 30, 'years?|yrs?': 365}

# The first of `durations` and `since` in the note is taken, or else the first of `ago`.
durations:
  - "SPAN(?:'s?|’s?)? (?:long )?(?:history|hx|h/o|duration|of(?! (?:age|life|gestation|preg)))"
  - '(?:for|over|during|in|since|x) ?(?:about |around |approximately |almost |nearly |over |more than )?(?:the )?(?:past |last |previous )?SPAN(?! old| of age| pregnant|.? gestation)'
  - '(?:start\w+|began|begun|onset|developed|noticed|came on) (?:[\w,]+ ){0,7}?SPAN (?:ago|prior|before|earlier)'
  - 'SPAN (?:ago|prior),? (?:\w+ ){0,3}?(?:start\w+|began|developed|noticed)'
  - '(?<![/\d])(?=\d\d?/(?:7|52)(?!/))SPAN'
since:
  '(?:since|start\w+|began|onset|came on|woke(?: up)?) (?:earlier |early )?(?:this (?:morning|afternoon|evening|am)|today|tonight|mid morning)': 0.25
  '(?:since|start\w+|began|onset|came on) last (?:night|evening)': 0.5
  '(?:since|start\w+|began|onset|came on) yesterday': 1
  '(?:since|start\w+|began) last week': 7
  for weeks: 21
  for months: 90
  'for years|since childhood': 1000
ago: ['SPAN ago', 'SPAN(?<=s)(?=[ ]*[.\n])']
# What has lasted, begun or recurred near one of these is not the illness.
other_matters: ['smok\w+', 'cigarettes?', 'packs?', 'drinks?', 'drinking', alcohol, lmp, '(?:menstrual|last) period', 'pregnan\w+',
  gestation, menopause, 'taking|takes|took|prescribed|treated|course of', diagnosed, quit, 'work(?:s|ed|ing) (?:as|in|at)', 'married|lived',
  'last(?:s|ing)', 'each|every', 'follow ?up', 'travel\w*|trip|returned', 'surgery|underwent', 'hypertension|diabetes', 'death',
  'vaccin\w+', 'aged?', 'at \d+(?:\+\d)? (?:weeks|wks)', 'born|birth|delivered', 'improv\w+', 'stiffness in the morning|morning stiffness', acuity]

sudden: ['sudden(?:ly)?', 'abrupt(?:ly)?', thunderclap, 'acute onset', 'out of the blue']
gradual: ['gradual(?:ly)?', 'insidious(?:ly)?', 'slowly (?:progress|worsen|grow|enlarg)\w+', 'progressive(?:ly)?']
episodic: ['intermittent(?:ly)?', episodic, recurrent, recurring, 'comes? and go(?:es)?', 'on and off', 'off and on', paroxysmal,
  '(?:episodes|attacks|bouts|spells)(?! of (?:\w+ ){0,2}(?:vomit|emesis|diarrh|loose|stool))']
constant: ['constant(?:ly)?', 'continuous(?:ly)?', unremitting]
