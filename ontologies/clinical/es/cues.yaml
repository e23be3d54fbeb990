# See ../en/cues.yaml for the notation. Model-labelled.
absent:
  before: ['no', sin, ni, niega|niegan|negó, nunca, ausencia de, negativo para, se descarta|descartó|descartan,
    libre de, tampoco]
  after: [fue|fueron|ha|han sido? descartado, no se observa|observó|observaron|detecta|detectó]
  final: [ausente, negativo, descartado]
  answer: ['no', ninguno]
uncertain:
  before: [posible, probable, sospecha de, dudoso, no se puede? descartar|descarta, a descartar]
hypothetical:
  before: [si aparece|presenta|tiene|hay|desarrolla, en caso de, riesgo de, para prevenir|evitar|descartar, vigilar]
historical:
  before: [antecedentes personales? de, historia de, previamente]
  after: [en la infancia]
family:
  before: [antecedentes|historia familiares]
pseudo: [no solo, sin embargo, sin mejoría|cambios, no mejora|mejoró|cede|responde]
stops: [pero, aunque, sin embargo, salvo, excepto, sino]
affirmations: [y presenta|tiene|refiere, debido a]
fresh_starts: [con, presenta, tiene, refiere, leve]
alternatives: [ni, o]
accompanying: [con]
relatives: [madre, padre, hermano, abuelo, tío|tía|tíos|tías, su primo, su hijo|hija]
reporting: [refiere|refieren, dice, cuenta, nota|notó, comenta]
bystanders: [según, acompañado por|de, hijo|hija de]
locatives: [en]
patient: [paciente, el|la niño, exploración]
sections:
  family: [antecedentes|historia familiares]
  allergies: [alergias]
  medicines: [medicación habitual?, tratamiento habitual|actual]
  plan: [plan]
  past: [antecedentes personales?]
  other: [exploración física?, examen físico, enfermedad actual, motivo de consulta, diagnóstico]
