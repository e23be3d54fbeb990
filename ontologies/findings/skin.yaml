# What the phrases of the illness scripts mean: skin.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: abdominal wall erythema
  id: KGRAG:abdominal-wall-erythema
  parents: [HP:0010783]  # Erythema
- name: Abnormal blistering of the skin
  id: HP:0008066
  synonyms: [bullae, blistering, bullous lesions]
- name: Acanthosis nigricans
  id: HP:0000956
  synonyms: [velvety dark patches, dark velvety skin]
- name: Acne
  id: HP:0001061
  synonyms: [pimples, zits, acne spots]
- name: Alopecia
  id: HP:0001596
  synonyms: [losing hair, hair falling out, hair shedding]
- name: arm rash
  id: KGRAG:arm-rash
  parents: [KGRAG:rash-on-limbs]  # rash on limbs
  synonyms: [rash on the arms]
- name: atrophie blanche
  id: KGRAG:atrophie-blanche
  parents: [HP:0011121]  # Abnormal skin morphology
- name: axillary lesions
  id: KGRAG:axillary-lesions
  parents: [HP:0000988]  # Skin rash
  synonyms: [axillary rash, rash in the armpits]
- name: blanching rash
  id: KGRAG:blanching-rash
  parents: [HP:0000988]  # Skin rash
  synonyms: [blanchable rash, rash fades with pressure]
- name: brown skin pigmentation
  id: KGRAG:brown-skin-pigmentation
  parents: [HP:0000953]  # Hyperpigmentation of the skin
  synonyms: [hemosiderin staining, overlying hyperpigmentation]
- name: Bruising susceptibility
  id: HP:0000978
  synonyms: [bruises easily, unexplained bruising, spontaneous bruising]
- name: buttock rash
  id: KGRAG:buttock-rash
  parents: [HP:0000988]  # Skin rash
  synonyms: [rash on the buttocks]
- name: Cheilitis
  id: HP:0100825
  synonyms: [red cracked lips, cracked lips]
- name: crusting
  id: KGRAG:crusting
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [scabs, crusted lesions, scabbing, crusts]
- name: Cutaneous photosensitivity
  id: HP:0000992
  synonyms: [rash in the sun]
- name: distribution of skin lesions
  id: KGRAG:distribution-of-skin-lesions
  parents: [HP:0011121]  # Abnormal skin morphology
- name: Dry skin
  id: HP:0000958
  synonyms: [skin dryness, rough dry skin]
- name: Ecchymosis
  id: HP:0031364
  synonyms: [bruising, bruise, bruised, black and blue, contusion]
- name: enlarging lesion
  id: KGRAG:enlarging-lesion
  parents: [HP:0011355]  # Localized skin lesion
  synonyms: [growing lesion, lesion getting bigger]
- name: Erythema
  id: HP:0010783
  synonyms: [skin erythema, redness, red skin, erythematous, overlying redness, reddened skin,
    erythematous base, overlying skin redness]
- name: Erythema nodosum
  id: HP:0012219
  synonyms: [tender shin nodules, painful red lumps on the shins]
- name: erythematous halo
  id: KGRAG:erythematous-halo
  parents: [HP:0011355]  # Localized skin lesion
  synonyms: [red halo]
- name: erythematous papules
  id: KGRAG:erythematous-papules
  parents: [HP:0200034, HP:0010783]  # Papule; Erythema
  synonyms: [red bumps, red papules, inflammatory papules]
- name: excoriations
  id: KGRAG:excoriations
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [scratch marks, excoriated]
- name: facial plethora
  id: KGRAG:facial-plethora
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [ruddy face, plethoric, ruddy complexion]
- name: facial rash
  id: KGRAG:facial-rash
  parents: [HP:0000988]  # Skin rash
  synonyms: [rash on the face, facial lesion, facial lesions, rash on the cheeks]
- name: flaccid bullae
  id: KGRAG:flaccid-bullae
  parents: [HP:0008066]  # Abnormal blistering of the skin
  synonyms: [flaccid blisters]
- name: fluctuant mass
  id: KGRAG:fluctuant-mass
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [fluctuance, fluctuant swelling]
- name: foot ulcer
  id: KGRAG:foot-ulcer
  parents: [HP:0200042]  # Skin ulcer
  synonyms: [nonhealing foot ulcer, ulcer on the foot]
- name: foul-smelling discharge
  id: KGRAG:foul-smelling-discharge
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [malodorous discharge, offensive discharge, smelly discharge, foul odor, bad smell]
- name: Genital ulcers
  id: HP:0003249
  synonyms: [genital ulcer, genital sores, genital erosions, penile ulcer, vulvar ulcer]
- name: hand rash
  id: KGRAG:hand-rash
  parents: [KGRAG:rash-on-limbs]  # rash on limbs
  synonyms: [rash on the hands]
- name: Herpetiform vesicles
  id: HP:0031448
  synonyms: [grouped vesicles, clustered vesicles, cluster of blisters, crops of blisters]
- name: household members itching
  id: KGRAG:household-members-itching
  parents: [HP:0000989]  # Pruritus
  synonyms: [family members itching]
- name: Hyperpigmentation of the skin
  id: HP:0000953
  synonyms: [bronze skin, darkening of the skin, skin darkening]
- name: induration
  id: KGRAG:induration
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [indurated, hardened area]
- name: itching worse at night
  id: KGRAG:itching-worse-at-night
  parents: [HP:0000989]  # Pruritus
  synonyms: [nocturnal itching, nocturnal pruritus]
- name: itchy blistering rash
  id: KGRAG:itchy-blistering-rash
  parents: [HP:0000989, HP:0200037]  # Pruritus; Skin vesicle
- name: itchy legs
  id: KGRAG:itchy-legs
  parents: [HP:0000989]  # Pruritus
- name: itchy scalp
  id: KGRAG:itchy-scalp
  parents: [HP:0000989]  # Pruritus
  synonyms: [scalp itching]
- name: Janeway lesions
  id: KGRAG:janeway-lesions
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [painless palm macules]
- name: leg hair loss
  id: KGRAG:leg-hair-loss
  parents: [HP:0001596]  # Alopecia
  synonyms: [hairless legs]
- name: leg rash
  id: KGRAG:leg-rash
  parents: [KGRAG:rash-on-limbs]  # rash on limbs
  synonyms: [rash on the legs, rash on the shins]
- name: leg redness
  id: KGRAG:leg-redness
  parents: [HP:0010783]  # Erythema
  synonyms: [red leg, erythema of the leg]
- name: lesion on sun-exposed skin
  id: KGRAG:lesion-on-sun-exposed-skin
  parents: [HP:0011355]  # Localized skin lesion
- name: Lichenification
  id: HP:0100725
  synonyms: [leathery skin]
- name: linear erythema
  id: KGRAG:linear-erythema
  parents: [HP:0010783]  # Erythema
  synonyms: [redness along vein]
- name: lipodermatosclerosis
  id: KGRAG:lipodermatosclerosis
  parents: [HP:0011121]  # Abnormal skin morphology
- name: local warmth
  id: KGRAG:local-warmth
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [warm skin, warm to touch, hot to touch, increased warmth, hot skin, warm leg]
- name: Localized skin lesion
  id: HP:0011355
  synonyms: [skin lesion, spot on the skin, skin growth, mark on the skin]
- name: Maculopapular exanthema
  id: HP:0040186
  synonyms: [maculopapular rash, measles-like rash]
- name: medial ankle ulcer
  id: KGRAG:medial-ankle-ulcer
  parents: [HP:0200042]  # Skin ulcer
  synonyms: [gaiter area ulcer, ulcer above the medial malleolus]
- name: Morbilliform rash
  id: HP:0012282
  parents: [HP:0040186]  # Maculopapular exanthema
- name: multiple lesions
  id: KGRAG:multiple-lesions
  parents: [KGRAG:distribution-of-skin-lesions]  # distribution of skin lesions
  synonyms: [several lesions, numerous lesions]
- name: neck rash
  id: KGRAG:neck-rash
  parents: [HP:0000988]  # Skin rash
- name: oozing
  id: KGRAG:oozing
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [weeping skin, weepy rash]
- name: Osler nodes
  id: KGRAG:osler-nodes
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [tender fingertip nodules]
- name: painful rash
  id: KGRAG:painful-rash
  parents: [HP:0000988]  # Skin rash
- name: painless lesion
  id: KGRAG:painless-lesion
  parents: [HP:0011355]  # Localized skin lesion
- name: Palmar erythema
  id: KGRAG:palmar-erythema
  parents: [HP:0010783]  # Erythema
  synonyms: [red palms and soles]
- name: Papule
  id: HP:0200034
  synonyms: [small bumps, papular rash, bumps on the skin]
- name: Patchy alopecia
  id: HP:0002232
  synonyms: [bald patches, patchy hair loss, bald spot]
- name: Perianal erythema
  id: HP:0033195
  synonyms: [perianal redness]
- name: perineal desquamation
  id: KGRAG:perineal-desquamation
  parents: [HP:0040189]  # Scaling skin
  synonyms: [perineal peeling]
- name: periungual desquamation
  id: KGRAG:periungual-desquamation
  parents: [HP:0040189]  # Scaling skin
  synonyms: [periungual peeling, peeling fingers]
- name: Petechiae
  id: HP:0000967
  synonyms: [petechial rash, pinpoint red spots]
- name: positive Nikolsky sign
  id: KGRAG:positive-nikolsky-sign
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [Nikolsky sign, skin sloughs with pressure]
- name: Pruritus
  id: HP:0000989
  synonyms: [itch, itchy, itchiness, pruritic, scratching, mild itching]
- name: Purpura
  id: HP:0000979
  synonyms: [purpuric rash, purple spots]
- name: purulent drainage
  id: KGRAG:purulent-drainage
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [purulent discharge, pus, draining pus, oozing pus, pus discharge]
- name: Pustular rash
  id: HP:0033605
  parents: [HP:0200039]  # Pustule
- name: Pustule
  id: HP:0200039
  synonyms: [pus-filled spots, pus-filled bumps]
- name: rash on limbs
  id: KGRAG:rash-on-limbs
  parents: [HP:0000988]  # Skin rash
  synonyms: [lesions on limbs, rash on the arms and legs, rash on the extremities]
- name: rash on palms
  id: KGRAG:rash-on-palms
  parents: [KGRAG:hand-rash]  # hand rash
  synonyms: [palmar rash, rash on palms and soles]
- name: rash starting on trunk
  id: KGRAG:rash-starting-on-trunk
  parents: [KGRAG:truncal-rash]  # truncal rash
- name: salty-tasting skin
  id: KGRAG:salty-tasting-skin
  parents: [HP:0011121]  # Abnormal skin morphology
- name: satellite lesions
  id: KGRAG:satellite-lesions
  parents: [HP:0011355]  # Localized skin lesion
  synonyms: [satellite pustules, satellite papules]
- name: Scaling skin
  id: HP:0040189
  synonyms: [scaling, flaky skin, scaly, flaking]
- name: scalp scaling
  id: KGRAG:scalp-scaling
  parents: [HP:0040189]  # Scaling skin
  synonyms: [dandruff, flaky scalp]
- name: Seborrheic dermatitis
  id: HP:0001051
  synonyms: [oily skin, greasy skin]
- name: shallow exudative ulcer
  id: KGRAG:shallow-exudative-ulcer
  parents: [HP:0200042]  # Skin ulcer
- name: shiny skin
  id: KGRAG:shiny-skin
  parents: [HP:0011121]  # Abnormal skin morphology
- name: single lesion
  id: KGRAG:single-lesion
  parents: [HP:0011355]  # Localized skin lesion
  synonyms: [solitary lesion]
- name: Skin erosion
  id: HP:0200041
  synonyms: [skin erosions, raw skin, denuded skin]
- name: Skin fissure
  id: HP:0031057
  synonyms: [skin fissures]
- name: Skin plaque
  id: HP:0200035
  synonyms: [skin plaques or papules]
- name: Skin rash
  id: HP:0000988
  synonyms: [rash, skin eruption, rashes, broke out in a rash]
- name: skin tenderness
  id: KGRAG:skin-tenderness
  parents: [KGRAG:local-tenderness]  # local tenderness
  synonyms: [painful skin, tender skin]
- name: skin tightness
  id: KGRAG:skin-tightness
  parents: [HP:0011121]  # Abnormal skin morphology
  synonyms: [tight skin]
- name: Skin vesicle
  id: HP:0200037
  parents: [HP:0008066]  # Abnormal blistering of the skin
  synonyms: [vesicles, small blisters, vesicular rash, fluid-filled bumps, vesicular lesions]
- name: Spider hemangioma
  id: HP:0012522
  synonyms: [spider angiomas, spider naevi, spider nevi]
- name: Subcutaneous emphysema
  id: HP:6001021
  synonyms: [surgical emphysema, subcutaneous crepitus]
  in_scripts: [crepitus]
- name: symmetric rash
  id: KGRAG:symmetric-rash
  parents: [HP:0000988]  # Skin rash
  synonyms: [symmetrical rash]
- name: thin overlying skin
  id: KGRAG:thin-overlying-skin
  parents: [HP:0011121]  # Abnormal skin morphology
- name: truncal rash
  id: KGRAG:truncal-rash
  parents: [HP:0000988]  # Skin rash
  synonyms: [rash on the trunk, truncal lesions, rash on the chest, rash on the back,
    rash on the torso, rash on the abdomen]
- name: Urticaria
  id: HP:0001025
  synonyms: [welts, wheals, nettle rash, weals]
- name: widespread rash
  id: KGRAG:widespread-rash
  parents: [HP:0000988]  # Skin rash
  synonyms: [generalized rash, rash all over, diffuse rash, polymorphous rash]
