# Everyday words that HPO's translation lacks. Model-labelled.
HP:0001250: [convulsions, crises convulsives, crises d'épilepsie, épilepsie]
HP:0002315: [maux de tête, mal de tête, céphalées]
HP:0004322: [petite taille]
HP:0001263: [retard psychomoteur, retard de développement]
HP:0000365: [surdité, hypoacousie]
HP:0002094: [essoufflement]
HP:0001945: [fièvre]
HP:0000518: [cataracte]
