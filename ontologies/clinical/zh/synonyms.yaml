# Everyday words that HPO's translation lacks. Model-labelled.
HP:0001250: [抽搐, 惊厥, 癫痫]
HP:0001945: [发烧, 发热]
HP:0004322: [身材矮小]
HP:0001263: [发育迟缓]
HP:0001249: [智力低下]
HP:0002321: [头晕]
HP:0012378: [乏力]
