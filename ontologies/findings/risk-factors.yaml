- id: KGRAG:risk-factor
  name: habit, exposure or past event
