# See ../en/cues.yaml for the notation. Model-labelled.
absent:
  before: [pas, sans, ni, aucun|aucune, jamais, absence de|d, nie, négatif|négative pour, n a plus]
  after: [a|ont été exclu|écarté|éliminé]
  final: [absent, négatif|négative, exclu]
  answer: [non, aucun]
uncertain:
  before: [possible, probable, suspicion de|d, doute sur, peut-être]
  final: [possible, probable, suspecté]
hypothetical:
  before: [si, en cas de|d, risque de|d, pour prévenir|éviter|éliminer, surveiller]
historical:
  before: [antécédents personnels? de|d, atcd]
  after: [dans l enfance]
family:
  before: [antécédents|histoire familiaux|familiale]
pseudo: [pas seulement, pas d amélioration, sans amélioration|changement|doute]
stops: [mais, cependant, toutefois, sauf, en revanche, malgré]
affirmations: [et présente|a, en raison de]
fresh_starts: [avec, présente, il|elle, léger]
alternatives: [ni, ou]
accompanying: [avec]
relatives: [mère, père, parents, frère, sœur, oncle, tante, cousin, son fils, sa fille]
reporting: [rapporte|rapportent, signale|signalent, décrit, dit, remarqué]
bystanders: [selon, d après, accompagné par|de]
locatives: [chez]
patient: [patient, l enfant, examen]
sections:
  family: [antécédents familiaux]
  allergies: [allergies]
  medicines: [traitement habituel|actuel, médicaments]
  plan: [conduite à tenir, plan]
  past: [antécédents personnels?]
  other: [examen clinique|physique?, histoire de la maladie, motif, conclusion]
