# See ../en/profile.yaml.
age: ['\b(?:de|âge\s?:?)\s+(?P<amount>NUMBER)\s+(?P<unit>an|mois|semaine|jour)s?\b']
years: {a: 1, m: 0.083333, s: 0.019165, j: 0.002738}
not_an_age: "(?:l['’]âge|plus|moins|durée)\\s+$"
female: '\b(?:femme|fille|fillette|patiente|féminin)\b'
male: '\b(?:homme|garçon|masculin)\b'
