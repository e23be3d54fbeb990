# What the phrases of the illness scripts mean: ear nose throat.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: Angular cheilitis
  id: HP:0030318
  synonyms: [cracks at the corners of the mouth]
- name: Drooling
  id: HP:0002307
  synonyms: [dribbling saliva, drools]
- name: ear fullness
  id: KGRAG:ear-fullness
  parents: [HP:0000598]  # Abnormality of the ear
  synonyms: [blocked ear, aural fullness, ear pressure, ear feels plugged, clogged ear]
- name: Ear pain
  id: HP:0030766
  synonyms: [earache, sore ear, ear hurts, painful ear]
- name: Enlarged tonsils
  id: HP:0030812
  synonyms: [tonsillar swelling, swollen tonsils, large tonsils, tonsillar enlargement]
- name: Epistaxis
  id: HP:0000421
  synonyms: [nosebleeds, bleeding from the nose, nasal bleeding, blood-stained nasal discharge,
    recurrent nosebleeds, recurrent prolonged nosebleeds]
- name: Gingival bleeding
  id: HP:0000225
  synonyms: [gum bleeding, gums bleed, mouth bleeding]
- name: globus sensation
  id: KGRAG:globus-sensation
  parents: [HP:0000600]  # Abnormality of the pharynx
  synonyms: [lump in throat, something stuck in the throat, globus]
- name: Glossitis
  id: HP:0000206
  synonyms: [smooth red tongue, beefy red tongue, inflamed tongue]
- name: Goiter
  id: HP:0000853
  synonyms: [enlarged thyroid, thyromegaly, thyroid swelling, thyroid enlargement, diffuse goiter,
    firm thyroid enlargement]
  in_scripts: [long-standing goiter]
- name: Hearing impairment
  id: HP:0000365
  synonyms: [hearing loss, muffled hearing, hard of hearing, reduced hearing, decreased hearing,
    difficulty hearing, can't hear well, bilateral hearing loss]
- name: Hoarse voice
  id: HP:0001609
  synonyms: [hoarse, croaky voice, raspy voice, lost my voice]
- name: Hyposmia
  id: HP:0004409
  synonyms: [reduced sense of smell, decreased smell, poor sense of smell]
- name: mouth breathing
  id: KGRAG:mouth-breathing
  parents: [HP:0000366]  # Abnormality of the nose
  synonyms: [breathes through the mouth]
- name: mouth pain
  id: KGRAG:mouth-pain
  parents: [HP:0000163, HP:0012531]  # Abnormal oral cavity morphology; Pain
  synonyms: [sore mouth, oral pain, painful mouth, mouth soreness]
- name: muffled voice
  id: KGRAG:muffled-voice
  parents: [HP:0001608]  # Abnormality of the voice
  synonyms: [hot potato voice]
- name: Nasal congestion
  id: HP:0001742
  synonyms: [blocked nose, stuffed-up nose, bunged-up nose, nasal stuffiness, congested nose]
- name: neck mass
  id: KGRAG:neck-mass
  parents: [KGRAG:neck-swelling]  # neck swelling
  synonyms: [neck lump, lump in the neck]
- name: neck swelling
  id: KGRAG:neck-swelling
  parents: [HP:0000464]  # Abnormality of the neck
  synonyms: [swollen neck, neck fullness]
- name: oral erosions
  id: KGRAG:oral-erosions
  parents: [HP:0000155]  # Oral ulcer
  synonyms: [mucosal erosions, oral lesions preceding rash, desquamative gingivitis, oral mucositis]
  in_scripts: [mild mucosal involvement]
- name: oral thrush
  id: KGRAG:oral-thrush
  parents: [HP:0000163]  # Abnormal oral cavity morphology
  synonyms: [white patches in mouth, white oral plaques, white coating on the tongue]
- name: Oral ulcer
  id: HP:0000155
  synonyms: [oral ulcers, mouth ulcers, mouth sores, canker sores, sores in the mouth,
    soft palate ulcers, tonsillar pillar ulcers, uvular ulcers, posterior oropharyngeal lesions]
- name: Otorrhea
  id: KGRAG:otorrhea
  parents: [HP:0000598]  # Abnormality of the ear
  synonyms: [ear discharge, discharge from the ear, ear drainage, runny ear, fluid from the ear]
- name: palatal petechiae
  id: KGRAG:palatal-petechiae
  parents: [HP:0000163]  # Abnormal oral cavity morphology
  synonyms: [petechiae on the palate, Forchheimer spots]
- name: Parageusia
  id: HP:0031249
  synonyms: [altered taste, bad taste in the mouth, taste disturbance, funny taste]
- name: parotid swelling
  id: KGRAG:parotid-swelling
  parents: [HP:0000197]  # Abnormal parotid gland morphology
  synonyms: [swollen parotid, swelling in front of the ear, parotid enlargement,
    bilateral parotid swelling, obscured jaw angle, earlobe pushed outward]
- name: Pharyngalgia
  id: HP:0033050
  synonyms: [throat hurts, painful throat, scratchy throat, throat is sore, throat irritation,
    severe throat pain]
- name: pharyngeal erythema
  id: KGRAG:pharyngeal-erythema
  parents: [HP:0000600]  # Abnormality of the pharynx
  synonyms: [red throat, erythematous pharynx, injected pharynx, inflamed throat,
    erythematous oropharynx, red tonsils]
- name: Pharyngeal exudate
  id: HP:0034035
  synonyms: [tonsillar exudate, white spots on tonsils, pus on the tonsils, exudative tonsils,
    white patches on tonsils]
- name: Pharyngitis
  id: HP:0025439
  parents: [HP:0033050]  # Pharyngalgia
- name: postnasal drip
  id: KGRAG:postnasal-drip
  parents: [HP:0000366]  # Abnormality of the nose
  synonyms: [post-nasal drainage, mucus down the back of the throat, catarrh]
- name: Rhinorrhea
  id: HP:0031417
  synonyms: [nasal discharge, coryza, running nose, dripping nose, snotty nose, nasal drainage,
    coryzal, rhinorrhoea, sniffles, clear nasal discharge, clear watery nasal discharge]
- name: sneezing
  id: KGRAG:sneezing
  parents: [HP:0000366]  # Abnormality of the nose
  synonyms: [sneezes, sneezing fits]
- name: throat clearing
  id: KGRAG:throat-clearing
  parents: [HP:0000600]  # Abnormality of the pharynx
  synonyms: [clearing the throat]
- name: Tinnitus
  id: HP:0000360
  synonyms: [ringing in ear, buzzing in the ears, ears ringing, roaring in the ear]
- name: Tongue pain
  id: HP:0030811
  synonyms: [sore tongue]
- name: tongue ulcers
  id: KGRAG:tongue-ulcers
  parents: [HP:0000155]  # Oral ulcer
- name: Trismus
  id: HP:0000211
  synonyms: [difficulty opening mouth, cannot open mouth]
- name: unilateral hearing loss
  id: KGRAG:unilateral-hearing-loss
  parents: [HP:0000365]  # Hearing impairment
  synonyms: [hearing loss in one ear, asymmetric hearing loss, deaf in one ear]
- name: Xerostomia
  id: HP:0000217
  synonyms: [mouth feels dry, cotton mouth]
