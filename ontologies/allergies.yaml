# How an allergy is matched to a graph's drugs and classes. It also matches every class whose
# name has all of its words.

# What people call a drug or a class, and words of the name that graphs give it.
other_names:
  ace inhibitor: angiotensin converting enzyme inhibitor
  acei: angiotensin converting enzyme inhibitor
  arb: angiotensin receptor blocker
  asa: acetylsalicylic acid
  aspirin: acetylsalicylic acid
  beta blocker: beta adrenergic blocker
  nsaid: nonsteroidal anti-inflammatory
  opiate: opioid
  paracetamol: acetaminophen
  pcn: penicillin
  ppi: proton pump inhibitor
  ssri: serotonin reuptake inhibitor
  statin: HMG-CoA reductase inhibitor
  steroid: corticosteroid
  sulfa: sulfonamide
  sulpha: sulfonamide

# Generic names of one family share a stem. Half of Hetionet's drugs have no class, so a drug is
# also flagged, as a guess from its name, if one pattern matches both it and the allergy.
families:
  - pril(at)?\b|angiotensin converting enzyme
  - sartan\b|angiotensin receptor blocker
  - (o|a)lol\b|dilol\b|beta adrenergic blocker
  - dipine\b
  - vastatin\b|hmg-coa reductase
  - cillin
  - \bce(f|ph[ae]l)
  - oxacin\b|quinolone
  - thromycin\b|macrolide
  - cycline\b
  - \bsul(f|ph)(a[^t]|onamide)
  - azepam\b|azolam\b|benzodiazepine
  - caine\b
  - profen\b|coxib\b|oxicam\b|fenac\b|nonsteroidal anti-inflammatory
  - prazole\b|proton pump inhibitor
  - thiazide\b
  - conazole\b
  - triptan\b
  - dron(ate|ic acid)\b|bisphosphonate
