# What the phrases of the illness scripts mean: nerves.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: Abnormal speech pattern
  id: HP:0002167
  synonyms: [speech disturbance, difficulty speaking, trouble speaking, speech difficulty,
    speech problems]
- name: amnesia for the event
  id: KGRAG:amnesia-for-the-event
  parents: [HP:0002354]  # Memory impairment
  synonyms: [no memory of the event, does not remember the episode, cannot recall what happened]
- name: Aphasia
  id: HP:0002381
  synonyms: [dysphasia, unable to speak, cannot get words out, trouble understanding speech]
- name: arm tingling
  id: KGRAG:arm-tingling
  parents: [HP:0003401]  # Paresthesia
  synonyms: [tingling down the arm, pins and needles in the arm]
- name: Asterixis
  id: HP:0012164
  synonyms: [flapping tremor, liver flap]
- name: Ataxia
  id: HP:0001251
  synonyms: [ataxic]
- name: Babinski sign
  id: HP:0003487
  synonyms: [upgoing plantar, upgoing toes, positive Babinski]
- name: Bilateral tonic-clonic seizure
  id: HP:0002069
  synonyms: [generalized convulsions, tonic-clonic seizure, rhythmic limb jerking,
    generalized seizure, jerking of all limbs, generalized tonic-clonic seizure]
- name: Bradykinesia
  id: HP:0002067
  synonyms: [slowness of movement, moving slowly]
- name: burning sensation
  id: KGRAG:burning-sensation
  parents: [HP:0012638]  # Abnormal nervous system physiology
  synonyms: [burning feeling, stinging, facial burning, stinging with skin products]
- name: Coma
  id: HP:0001259
  synonyms: [comatose, unrousable]
- name: Confusion
  id: HP:0001289
  synonyms: [confused, muddled, disoriented, disorientated, altered mental status,
    altered mentation, mental status changes, not making sense, not oriented]
- name: CSF lymphocytic pleiocytosis
  id: HP:0200149
  synonyms: [CSF lymphocytic pleocytosis, lymphocytes in CSF]
- name: CSF oligoclonal immunoglobulin G bands
  id: HP:6000397
  synonyms: [CSF oligoclonal bands, oligoclonal bands]
- name: dizziness
  id: KGRAG:dizziness
  parents: [HP:0012638]  # Abnormal nervous system physiology
  synonyms: [dizzy, giddy, giddiness, dizzy spells, woozy]
- name: dizziness on standing
  id: KGRAG:dizziness-on-standing
  parents: [KGRAG:lightheadedness]  # lightheadedness
  synonyms: [postural dizziness, lightheaded on standing, orthostatic dizziness,
    dizzy when getting up, head rush]
- name: dropping objects
  id: KGRAG:dropping-objects
  parents: [HP:0012638]  # Abnormal nervous system physiology
  synonyms: [dropping things, clumsy hands]
- name: Drowsiness
  id: HP:0002329
  synonyms: [drowsy, somnolent]
- name: Dysarthria
  id: HP:0001260
  synonyms: [slurring words, slurring, garbled speech]
  in_scripts: [slurred speech]
- name: Excessive daytime somnolence
  id: HP:0001262
  synonyms: [daytime sleepiness, falling asleep during the day, dozing off, sleepy during the day,
    drowsy driving]
- name: facial numbness
  id: KGRAG:facial-numbness
  parents: [HP:0033748]  # Hypoesthesia
  synonyms: [numb face]
- name: Fasciculations
  id: HP:0002380
  synonyms: [muscle twitching, twitching muscles, muscle twitches]
- name: focal neurological deficit
  id: KGRAG:focal-neurological-deficit
  parents: [HP:0012638]  # Abnormal nervous system physiology
  synonyms: [focal neurology, focal deficits, focal neurological signs, lateralizing signs]
- name: frontal headache
  id: KGRAG:frontal-headache
  parents: [HP:0002315]  # Headache
  synonyms: [forehead pain, pain across the forehead]
- name: frothing at the mouth
  id: KGRAG:frothing-at-the-mouth
  parents: [HP:0001250]  # Seizure
  synonyms: [foaming at the mouth]
- name: Gait disturbance
  id: HP:0001288
  synonyms: [difficulty walking, trouble walking, problems walking, reduced mobility]
- name: Gait imbalance
  id: HP:0002141
  parents: [HP:0002317]  # Unsteady gait
- name: gaze deviation
  id: KGRAG:gaze-deviation
  parents: [HP:0012638]  # Abnormal nervous system physiology
  synonyms: [eyes deviated to one side, gaze preference]
- name: hand numbness
  id: KGRAG:hand-numbness
  parents: [HP:0033748]  # Hypoesthesia
  synonyms: [numb hands, finger numbness, numb fingers]
- name: Headache
  id: HP:0002315
  synonyms: [head pain, head hurts, sore head, head ache, cephalgia, pain in the head]
- name: Hemiparesis
  id: HP:0001269
  synonyms: [unilateral weakness, weakness on one side, one-sided weakness, left-sided weakness,
    right-sided weakness, weakness of the left arm and leg, weakness of the right arm and leg]
- name: Horner syndrome
  id: HP:0002277
  synonyms: [Horner's]
- name: Hyperreflexia
  id: HP:0001347
  synonyms: [exaggerated reflexes]
- name: Hypoesthesia
  id: HP:0033748
  synonyms: [numb, loss of feeling, reduced sensation, decreased sensation, loss of sensation,
    sensory loss, diminished sensation, skin numbness]
- name: Hypoglycorrhachia
  id: HP:0011972
  synonyms: [low CSF glucose]
- name: Hyporeflexia
  id: HP:0001265
  synonyms: [reduced reflexes, diminished reflexes, sluggish reflexes]
- name: Hypotonia
  id: HP:0001252
  synonyms: [floppy, floppiness]
- name: Impaired executive functioning
  id: HP:0033051
  synonyms: [executive dysfunction, difficulty planning]
- name: Impaired vibratory sensation
  id: HP:0002495
  synonyms: [reduced vibration sense, loss of vibration sense, decreased vibratory sensation]
- name: Increased intracranial pressure
  id: HP:0002516
  synonyms: [raised CSF opening pressure, elevated opening pressure, raised ICP]
- name: Insomnia
  id: HP:0100785
  synonyms: [can't sleep, trouble sleeping, difficulty sleeping, sleeplessness, unable to sleep]
- name: Lhermitte's sign
  id: HP:0032504
  synonyms: [Lhermitte sign, electric sensation on neck flexion]
- name: lightheadedness
  id: KGRAG:lightheadedness
  parents: [KGRAG:dizziness]  # dizziness
  synonyms: [lightheaded, light-headed, light-headedness, swimmy]
- name: Loss of consciousness
  id: HP:0007185
  synonyms: [lost consciousness, knocked out, unconscious, found unresponsive]
- name: Lower limb muscle weakness
  id: HP:0007340
  synonyms: [weak legs, legs giving way]
- name: Memory impairment
  id: HP:0002354
  synonyms: [forgetful, forgetting things, memory lapses, memory difficulties,
    short-term memory loss]
- name: Mental deterioration
  id: HP:0001268
  synonyms: [declining cognition, worsening cognition]
- name: midline shift
  id: KGRAG:midline-shift
  parents: [HP:0012443]  # Abnormal brain morphology
  synonyms: [mass effect]
- name: morning headache
  id: KGRAG:morning-headache
  parents: [HP:0002315]  # Headache
  synonyms: [headache on waking, early morning headache, wakes with headache]
- name: Muscle spasm
  id: HP:0003394
  synonyms: [cramps in the muscles, leg cramps, charley horse, night cramps, painful muscle spasms]
- name: Muscle weakness
  id: HP:0001324
  synonyms: [weak muscles, loss of strength, reduced power, decreased strength]
- name: Myoclonus
  id: HP:0001336
  synonyms: [muscle jerks, brief limb jerks]
- name: Non-restorative sleep
  id: HP:5200292
  synonyms: [unrefreshing sleep, wakes up tired, waking unrefreshed]
- name: numbness in the legs
  id: KGRAG:numbness-in-the-legs
  parents: [HP:0033748]  # Hypoesthesia
  synonyms: [leg numbness, numb legs, foot numbness, numb feet, reduced foot sensation,
    numbness in the feet, numbness in feet, reduced monofilament sensation]
- name: occipital headache
  id: KGRAG:occipital-headache
  parents: [HP:0002315]  # Headache
  synonyms: [pain at the back of the head]
- name: Papilledema
  id: HP:0001085
  synonyms: [optic disc swelling, swollen optic discs, papilloedema, blurred disc margins]
- name: Paraparesis
  id: HP:0002385
  synonyms: [bilateral leg weakness, weakness of both legs]
- name: Paresthesia
  id: HP:0003401
  synonyms: [pins and needles, prickling, tingly, paraesthesia, tingling sensation]
- name: Phonophobia
  id: HP:0002183
  synonyms: [noise sensitivity, sound sensitivity, sensitive to noise]
- name: Pituitary adenoma
  id: HP:0002893
  synonyms: [pituitary adenoma on MRI, pituitary mass, sellar mass, sellar mass or empty sella]
- name: Positive Romberg sign
  id: HP:0002403
  synonyms: [Romberg positive]
- name: postictal confusion
  id: KGRAG:postictal-confusion
  parents: [HP:0001250]  # Seizure
  synonyms: [postictal state, post-ictal, confused after the seizure, postictal drowsiness]
- name: progressively worsening headache
  id: KGRAG:progressively-worsening-headache
  parents: [HP:0002315]  # Headache
  synonyms: [progressive headache, worsening headaches]
- name: Proximal muscle weakness
  id: HP:0003701
  synonyms: [proximal weakness, difficulty rising from a chair, trouble getting up from a chair]
- name: recurrent headaches
  id: KGRAG:recurrent-headaches
  parents: [HP:0002315]  # Headache
  synonyms: [frequent headaches, episodic headaches]
- name: Reduced consciousness
  id: HP:0004372
  synonyms: [decreased consciousness, reduced GCS, obtunded, decreased level of consciousness,
    altered consciousness, difficult to rouse, hard to wake, decreased responsiveness,
    less responsive, altered level of consciousness, obtundation, difficult to wake]
- name: Seizure
  id: HP:0001250
  synonyms: [convulsions, convulsing, had a fit, seizure activity, seizure-like activity,
    recurrent seizures]
- name: sensitivity to smells
  id: KGRAG:sensitivity-to-smells
  parents: [HP:0012638]  # Abnormal nervous system physiology
  synonyms: [osmophobia]
- name: sensory level
  id: KGRAG:sensory-level
  parents: [HP:0012638]  # Abnormal nervous system physiology
- name: severe headache
  id: KGRAG:severe-headache
  parents: [HP:0002315, KGRAG:severe-pain]  # Headache; severe pain
  synonyms: [terrible headache, splitting headache, excruciating headache, intense headache,
    severe persistent headache]
- name: Shuffling gait
  id: HP:0002362
  synonyms: [shuffles, small shuffling steps]
- name: Sleep abnormality
  id: HP:0002360
  synonyms: [disturbed sleep, poor sleep, sleeping badly, broken sleep, not sleeping well,
    sleep problems, restlessness at night]
- name: Sleep onset insomnia
  id: HP:0031354
  synonyms: [lying awake, can't get to sleep, difficulty settling to sleep]
- name: Slurred speech
  id: HP:0001350
  parents: [HP:0001260]  # Dysarthria
- name: Spasticity
  id: HP:0001257
  synonyms: [stiff limbs, spastic]
- name: staring spells
  id: KGRAG:staring-spells
  parents: [HP:0012638]  # Abnormal nervous system physiology
  synonyms: [blank staring, zoning out, vacant spells, blank spells]
- name: Stiff neck
  id: HP:0025258
  synonyms: [neck is stiff]
- name: temporal headache
  id: KGRAG:temporal-headache
  parents: [HP:0002315]  # Headache
  synonyms: [pain in the temple, temple pain]
- name: throbbing headache
  id: KGRAG:throbbing-headache
  parents: [HP:0002315, KGRAG:throbbing-pain]  # Headache; throbbing pain
  synonyms: [pulsating headache, pounding headache, pulsatile headache]
- name: tongue biting
  id: KGRAG:tongue-biting
  parents: [HP:0001250]  # Seizure
  synonyms: [bit his tongue, bit her tongue, tongue laceration, bitten tongue]
- name: Tremor
  id: HP:0001337
  synonyms: [shaking, shaky, trembling, shakiness, tremulous, the shakes, jittery, tremulousness,
    fine tremor]
- name: Unilateral facial palsy
  id: HP:0012799
  synonyms: [drooping face, face drooping, facial drooping, drooping mouth, lopsided face,
    crooked smile, one side of the face drooping]
- name: unilateral headache
  id: KGRAG:unilateral-headache
  parents: [HP:0002315]  # Headache
  synonyms: [one-sided headache, hemicranial pain, left-sided headache, right-sided headache,
    headache on one side]
- name: unilateral numbness
  id: KGRAG:unilateral-numbness
  parents: [HP:0033748]  # Hypoesthesia
  synonyms: [numbness on one side, hemisensory loss, left-sided numbness, right-sided numbness]
- name: Unsteady gait
  id: HP:0002317
  synonyms: [unsteadiness, unsteady on feet, off balance, wobbly, poor balance, loss of balance,
    balance problems, staggering, stumbling]
- name: Upper limb muscle weakness
  id: HP:0003484
  synonyms: [arm weakness, upper extremity weakness]
- name: Vertigo
  id: HP:0002321
  parents: [KGRAG:dizziness]  # dizziness
  synonyms: [room spinning, spinning sensation, everything is spinning, world spinning,
    rotatory dizziness]
- name: Weak grip
  id: HP:0033466
  synonyms: [reduced grip strength, decreased grip strength, poor grip]
