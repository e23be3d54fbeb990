# What the phrases of the illness scripts mean: eyes.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: Amaurosis fugax
  id: HP:0100576
  synonyms: [transient monocular vision loss, transient vision loss]
- name: Anterior chamber cells
  id: HP:0025560
  synonyms: [cells and flare]
- name: arteriovenous nicking
  id: KGRAG:arteriovenous-nicking
  parents: [HP:0000479]  # Abnormal retinal morphology
  synonyms: [AV nipping]
- name: Blurred vision
  id: HP:0000622
  synonyms: [blurry vision, blurring of vision, fuzzy vision, hazy vision, vision is blurry,
    cloudy vision, blurred vision on standing]
- name: burning eyes
  id: KGRAG:burning-eyes
  parents: [HP:0012373]  # Abnormal eye physiology
  synonyms: [stinging eyes, eye irritation, irritated eyes]
- name: ciliary flush
  id: KGRAG:ciliary-flush
  parents: [HP:0025337]  # Red eye
  synonyms: [circumcorneal redness, perilimbal injection, ciliary injection]
- name: Conjunctival hyperemia
  id: HP:0030953
  synonyms: [injected conjunctivae, injected sclera, bilateral conjunctival injection,
    conjunctival suffusion]
- name: Conjunctivitis
  id: HP:0000509
  synonyms: [nonpurulent conjunctivitis]
- name: Corneal foreign body sensation
  id: HP:0034804
  synonyms: [gritty sensation, gritty eyes, sand in the eye, feels like something in the eye,
    scratchy eyes]
  in_scripts: [foreign body sensation]
- name: difficulty reading
  id: KGRAG:difficulty-reading
  parents: [HP:0000504]  # Abnormality of vision
  synonyms: [trouble reading, difficulty with near vision]
- name: Diplopia
  id: HP:0000651
  synonyms: [seeing double]
- name: Epiphora
  id: HP:0009926
  synonyms: [lacrimation, watering eyes, eyes watering, teary eyes, streaming eyes]
  in_scripts: [watery discharge]
- name: eye discharge
  id: KGRAG:eye-discharge
  parents: [HP:0012373]  # Abnormal eye physiology
  synonyms: [sticky eyes, discharge from the eye, ocular discharge, gunky eyes, goopy eyes,
    purulent conjunctivitis]
- name: eyelash crusting
  id: KGRAG:eyelash-crusting
  parents: [KGRAG:eye-discharge]  # eye discharge
  synonyms: [eyelids stuck together, crusty eyes, matted eyelashes, eyes glued shut,
    morning crusting, eyelids stuck on waking]
- name: fluorescein uptake
  id: KGRAG:fluorescein-uptake
  parents: [HP:0000481]  # Abnormal cornea morphology
  synonyms: [fluorescein staining, corneal staining]
- name: halos around lights
  id: KGRAG:halos-around-lights
  parents: [HP:0000504]  # Abnormality of vision
  synonyms: [haloes, rainbow rings around lights]
- name: Kayser-Fleischer ring
  id: HP:0200032
  synonyms: [Kayser-Fleischer rings]
- name: Keratoconjunctivitis sicca
  id: HP:0001097
  synonyms: [eye dryness, eyes feel dry]
- name: Marcus Gunn pupil
  id: HP:0200057
  synonyms: [RAPD, afferent pupillary defect]
- name: Metamorphopsia
  id: HP:0012508
  synonyms: [distorted vision, straight lines look wavy, wavy lines]
- name: Miosis
  id: HP:0000616
  synonyms: [pinpoint pupils, small pupil]
- name: monocular vision loss
  id: KGRAG:monocular-vision-loss
  parents: [HP:0000572]  # Visual loss
  synonyms: [loss of vision in one eye, unilateral vision loss]
- name: Mydriasis
  id: HP:0011499
  synonyms: [dilated pupils, large pupils]
- name: Ocular hypertension
  id: HP:0007906
  synonyms: [high IOP, raised IOP]
- name: Ocular pain
  id: HP:0200026
  synonyms: [sore eye, painful eye, eye ache, eye hurts]
- name: pain with eye movement
  id: KGRAG:pain-with-eye-movement
  parents: [HP:0200026]  # Ocular pain
  synonyms: [pain on moving the eye, painful eye movements]
- name: painless vision loss
  id: KGRAG:painless-vision-loss
  parents: [HP:0000572]  # Visual loss
  synonyms: [painless loss of vision]
- name: Photophobia
  id: HP:0000613
  synonyms: [light sensitivity, sensitive to light, light hurts the eyes, bothered by bright light]
- name: Photopsia
  id: HP:0030786
  synonyms: [flashing lights, flashes of light, light flashes]
- name: preserved visual acuity
  id: KGRAG:preserved-visual-acuity
  parents: [HP:0012373]  # Abnormal eye physiology
- name: Progressive visual loss
  id: HP:0000529
  synonyms: [gradual vision loss, gradual loss of vision]
- name: Ptosis
  id: HP:0000508
  synonyms: [droopy eyelid, drooping eyelids]
- name: Red eye
  id: HP:0025337
  synonyms: [eye redness, bloodshot eyes]
- name: Reduced visual acuity
  id: HP:0007663
  synonyms: [decreased vision, reduced vision, worsening eyesight]
- name: Retinal cotton wool spot
  id: HP:0031606
  synonyms: [cotton wool spots]
- name: Roth spots
  id: KGRAG:roth-spots
  parents: [HP:0000479]  # Abnormal retinal morphology
- name: Sudden loss of visual acuity
  id: HP:0001117
  parents: [HP:0000572]  # Visual loss
  synonyms: [sudden vision loss, sudden loss of vision, acute vision loss]
- name: visible retinal embolus
  id: KGRAG:visible-retinal-embolus
  parents: [HP:0000479]  # Abnormal retinal morphology
  synonyms: [Hollenhorst plaque]
- name: Visual field defect
  id: HP:0001123
  synonyms: [loss of visual field, field cut, visual field loss]
- name: Visual loss
  id: HP:0000572
  synonyms: [loss of sight, losing vision, cannot see]
- name: Vitreous floaters
  id: HP:0100832
  synonyms: [floaters, cobwebs in vision, spots floating in vision, black specks in vision]
