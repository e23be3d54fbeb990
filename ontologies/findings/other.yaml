# What the phrases of the illness scripts mean: other.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: anti-GBM antibodies
  id: KGRAG:anti-gbm-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: anti-PLA2R antibodies
  id: KGRAG:anti-pla2r-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: aquaporin-4 antibodies
  id: KGRAG:aquaporin-4-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: calcium channel antibodies
  id: KGRAG:calcium-channel-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: myositis-specific antibodies
  id: KGRAG:myositis-specific-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: Osborn J waves
  id: KGRAG:osborn-j-waves
  parents: [HP:0012272]  # J wave
- name: positive 21-hydroxylase antibodies
  id: KGRAG:positive-21-hydroxylase-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: positive anti-U1 RNP
  id: KGRAG:positive-anti-u1-rnp
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: positive anticardiolipin antibodies
  id: KGRAG:positive-anticardiolipin-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: positive antihistone antibodies
  id: KGRAG:positive-antihistone-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: positive BP180 antibodies
  id: KGRAG:positive-bp180-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: positive desmoglein 3 antibodies
  id: KGRAG:positive-desmoglein-3-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: positive GAD antibodies
  id: KGRAG:positive-gad-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: positive neuronal antibodies
  id: KGRAG:positive-neuronal-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
- name: positive TSH receptor antibodies
  id: KGRAG:positive-tsh-receptor-antibodies
  parents: [HP:0030057]  # Autoimmune antibody positivity
