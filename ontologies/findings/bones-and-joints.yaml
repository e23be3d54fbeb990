# What the phrases of the illness scripts mean: bones and joints.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: Ankle pain
  id: HP:0030840
  synonyms: [sore ankle, painful ankle]
- name: Ankle swelling
  id: HP:0001785
  synonyms: [swollen ankle]
- name: Antalgic gait
  id: HP:0031955
  synonyms: [limp, limping, walks with a limp, hobbling, limp or refusal to walk]
- name: Arthralgia
  id: HP:0002829
  synonyms: [aching joints, sore joints, painful joints, joint aches, achy joints]
- name: Bone marrow edema
  id: HP:6000917
  synonyms: [marrow edema on MRI]
- name: bony crepitus
  id: KGRAG:bony-crepitus
  parents: [HP:0011842]  # Abnormal skeletal morphology
- name: dactylitis
  id: KGRAG:dactylitis
  parents: [HP:0001386]  # Joint swelling
  synonyms: [sausage digit, sausage toe]
- name: Decreased cervical spine mobility
  id: HP:0004637
  parents: [HP:0001376]  # Limitation of joint mobility
  synonyms: [reduced neck rotation, cannot turn the head, reduced neck movement]
- name: Elbow pain
  id: HP:0030835
  synonyms: [sore elbow, painful elbow]
- name: Finger dactylitis
  id: HP:0031090
  parents: [KGRAG:dactylitis]  # dactylitis
- name: focal spinal tenderness
  id: KGRAG:focal-spinal-tenderness
  parents: [HP:0003418]  # Back pain
  synonyms: [vertebral tenderness, midline spinal tenderness, spinous process tenderness,
    tender over the spine]
- name: Hip pain
  id: HP:0030838
  synonyms: [sore hip, painful hip]
- name: inability to bear weight
  id: KGRAG:inability-to-bear-weight
  parents: [HP:0001288]  # Gait disturbance
  synonyms: [unable to weight bear, cannot put weight on it, refusal to walk, unable to bear weight,
    refusing to bear weight]
- name: joint effusion
  id: KGRAG:joint-effusion
  parents: [HP:0001386]  # Joint swelling
  synonyms: [fluid in the joint]
- name: joint redness
  id: KGRAG:joint-redness
  parents: [HP:0034430, HP:0010783]  # Abnormal joint physiology; Erythema
  synonyms: [red joint, erythematous joint]
- name: Joint swelling
  id: HP:0001386
  synonyms: [swollen joints, puffy joints, large joint swelling]
- name: knee giving way
  id: KGRAG:knee-giving-way
  parents: [HP:0034430]  # Abnormal joint physiology
  synonyms: [knee buckling, knee gives out, unstable knee, knee instability]
- name: Knee pain
  id: HP:0030839
  synonyms: [sore knee, knee hurts, painful knee, knee ache]
- name: knee swelling
  id: KGRAG:knee-swelling
  parents: [HP:0001386]  # Joint swelling
  synonyms: [swollen knee, knee effusion]
- name: Limitation of joint mobility
  id: HP:0001376
  synonyms: [reduced range of motion, limited range of motion, decreased ROM, restricted movement,
    reduced ROM, reduced joint movement]
- name: Limited shoulder abduction
  id: HP:0033475
  synonyms: [difficulty raising the arm, cannot lift the arm, difficulty reaching overhead]
- name: morning stiffness
  id: KGRAG:morning-stiffness
  parents: [HP:0001387]  # Joint stiffness
  synonyms: [stiff in the morning, early morning stiffness, stiffness on waking]
- name: multiple joints affected
  id: KGRAG:multiple-joints-affected
  parents: [HP:0002829]  # Arthralgia
  synonyms: [polyarthralgia, polyarticular, pain in several joints, severe symmetric polyarthralgia]
- name: Pain at the base of the thumb
  id: HP:6001127
  synonyms: [thumb base pain]
- name: pain on hip rotation
  id: KGRAG:pain-on-hip-rotation
  parents: [HP:0030838]  # Hip pain
  synonyms: [positive log roll, pain on internal rotation of the hip]
- name: paraspinal tenderness
  id: KGRAG:paraspinal-tenderness
  parents: [HP:0003418]  # Back pain
  synonyms: [paraspinal muscle tenderness, paravertebral tenderness]
- name: Reduced bone mineral density
  id: HP:0004349
  synonyms: [low bone density, low T-score]
- name: reduced hip internal rotation
  id: KGRAG:reduced-hip-internal-rotation
  parents: [HP:0001376]  # Limitation of joint mobility
  synonyms: [limited internal rotation of the hip]
- name: reduced lumbar flexion
  id: KGRAG:reduced-lumbar-flexion
  parents: [HP:0001376]  # Limitation of joint mobility
  synonyms: [positive Schober test, limited forward flexion, difficulty bending]
- name: Shoulder pain
  id: HP:0030834
  synonyms: [sore shoulder, painful shoulder, shoulder ache, right shoulder pain]
- name: shoulder tip pain
  id: KGRAG:shoulder-tip-pain
  parents: [HP:0030834]  # Shoulder pain
  synonyms: [pain referred to the shoulder, Kehr sign, pain radiating to shoulder]
- name: single joint affected
  id: KGRAG:single-joint-affected
  parents: [HP:0002829]  # Arthralgia
  synonyms: [monoarthritis, monoarticular]
- name: Skeletal muscle atrophy
  id: HP:0003202
  synonyms: [wasted muscles, loss of muscle bulk]
- name: Toe dactylitis
  id: HP:0031091
  parents: [KGRAG:dactylitis]  # dactylitis
- name: Trendelenburg gait
  id: KGRAG:trendelenburg-gait
  parents: [HP:0001288]  # Gait disturbance
- name: warm joint
  id: KGRAG:warm-joint
  parents: [HP:0034430, KGRAG:local-warmth]  # Abnormal joint physiology; local warmth
  synonyms: [hot joint, joint warmth, hot swollen joint]
- name: Wrist pain
  id: HP:0030836
  synonyms: [sore wrist, painful wrist]
- name: Wrist swelling
  id: HP:0001225
  synonyms: [swollen wrist]
