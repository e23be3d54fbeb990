# What the phrases of the illness scripts mean: mind.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: Aggressive behavior
  id: HP:0000718
  synonyms: [combative]
- name: Agitation
  id: HP:0000713
  synonyms: [agitated]
- name: anger outbursts
  id: KGRAG:anger-outbursts
  parents: [HP:0000708]  # Atypical behavior
  synonyms: [angry outbursts, temper outbursts, loses temper, rages]
- name: Anhedonia
  id: HP:0012154
  synonyms: [loss of interest, no longer enjoys, loss of pleasure, lost interest in hobbies,
    little interest or pleasure, nothing is enjoyable]
- name: Anxiety
  id: HP:0000739
  synonyms: [anxious, nervousness, on edge, feeling tense, performance anxiety]
- name: Apathy
  id: HP:0000741
  synonyms: [apathetic, lack of motivation, unmotivated, loss of drive]
- name: Auditory hallucination
  id: HP:0008765
  synonyms: [auditory hallucinations, hearing voices, hears voices]
- name: bizarre behavior
  id: KGRAG:bizarre-behavior
  parents: [HP:0000708]  # Atypical behavior
  synonyms: [strange behavior, odd behaviour, acting strangely, disorganized behavior, odd behavior]
- name: Brain fog
  id: HP:0033630
  parents: [HP:0031987]  # Diminished ability to concentrate
- name: declining school performance
  id: KGRAG:declining-school-performance
  parents: [HP:0000708]  # Atypical behavior
  synonyms: [falling grades, poor school performance, struggling at school]
- name: Delusion
  id: HP:0000746
  synonyms: [delusional, false beliefs]
- name: Depression
  id: HP:0000716
  synonyms: [low mood, depressed mood, feeling low, feeling down, feels sad, sadness,
    feeling depressed, down in the dumps, feeling blue]
- name: Diminished ability to concentrate
  id: HP:0031987
  synonyms: [difficulty concentrating, trouble concentrating, can't focus, trouble focusing,
    foggy-headed]
- name: Diminishment of relationship seeking
  id: HP:5200320
  synonyms: [social withdrawal, isolating himself, isolating herself, avoiding friends,
    socially withdrawn, avoiding social activities]
- name: Disinhibition
  id: HP:0000734
  synonyms: [disinhibited]
- name: disorganized speech
  id: KGRAG:disorganized-speech
  parents: [HP:0000708]  # Atypical behavior
  synonyms: [incoherent speech, loose associations, rambling speech]
- name: Emotional lability
  id: HP:0000712
  synonyms: [moody, labile mood, moodiness, up and down mood]
- name: excessive crying
  id: KGRAG:excessive-crying
  parents: [HP:0000737]  # Irritability
  synonyms: [inconsolable crying, inconsolable, won't stop crying, persistent crying,
    episodes of inconsolable crying, paroxysmal crying episodes, crying for hours daily]
- name: Hallucinations
  id: HP:0000738
  synonyms: [hallucinating]
- name: Hopelessness
  id: HP:5200271
  synonyms: [feels hopeless, no hope for the future]
- name: Irritability
  id: HP:0000737
  synonyms: [fussy, fussiness, cranky, short-tempered, snappy, grumpy, grizzly]
- name: Lack of insight
  id: HP:0000757
  synonyms: [reduced insight, poor insight, limited insight]
- name: Paranoia
  id: HP:0011999
  synonyms: [paranoid, suspiciousness, thinks people are watching]
- name: Personality changes
  id: HP:0000751
  synonyms: [change in personality, not himself, not herself, behaving out of character]
- name: Pressured speech
  id: HP:5200265
  synonyms: [talking rapidly, talks very fast, pressure of speech]
- name: Restlessness
  id: HP:0000711
  synonyms: [restless, unable to lie still, can't sit still, fidgety]
  in_scripts: [pacing]
- name: Sense of impending doom
  id: HP:0033845
  synonyms: [feels like going to die, fear of dying]
- name: Short attention span
  id: HP:0000736
  synonyms: [inattention, inattentive, distractible]
- name: Suicidal ideation
  id: HP:0031589
  synonyms: [suicidal thoughts, thoughts of suicide, wants to die, thoughts of ending life,
    suicidal, better off dead, thoughts of death]
- name: Tangential speech
  id: HP:0025775
  parents: [KGRAG:disorganized-speech]  # disorganized speech
- name: Tearfulness
  id: HP:0033705
  synonyms: [tearful, crying spells, crying a lot, weepy]
- name: Visual hallucination
  id: HP:0002367
  synonyms: [seeing things, sees people who are not there]
- name: Word salad
  id: HP:0025784
  parents: [KGRAG:disorganized-speech]  # disorganized speech
