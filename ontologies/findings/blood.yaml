# What the phrases of the illness scripts mean: blood.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: Abnormal bleeding
  id: HP:0001892
  synonyms: [bleeds easily, bleeding disorder]
  in_scripts: [bleeding]
- name: Anemia
  id: HP:0001903
  synonyms: [low hemoglobin, anaemic, anemic, low Hb, low blood count, falling hemoglobin,
    hemoglobin drop]
- name: Axillary lymphadenopathy
  id: HP:0034752
  synonyms: [armpit lump, enlarged axillary nodes]
- name: Cervical lymphadenopathy
  id: HP:0025289
  synonyms: [swollen neck glands, cervical adenopathy, enlarged neck nodes, glands up in the neck,
    cervical nodes palpable]
- name: Decreased mean corpuscular volume
  id: HP:0025066
  synonyms: [low MCV, microcytic]
- name: Eosinophilia
  id: HP:0001880
  synonyms: [raised eosinophils, peripheral eosinophilia, elevated eosinophils]
- name: Hypersegmentation of neutrophil nuclei
  id: HP:0004821
  synonyms: [hypersegmented neutrophils]
- name: Hypofibrinogenemia
  id: HP:0011900
  synonyms: [low fibrinogen]
- name: Increased mean corpuscular volume
  id: HP:0005518
  synonyms: [macrocytosis, high MCV, raised MCV, elevated MCV]
- name: Inguinal lymphadenopathy
  id: HP:0034751
  synonyms: [swollen groin glands, enlarged groin nodes, inguinal adenopathy]
- name: Leukocytosis
  id: HP:0001974
  synonyms: [raised white cell count, elevated WBC, high white count, raised WCC,
    elevated white blood cell count, leucocytosis]
- name: Leukopenia
  id: HP:0001882
  synonyms: [low white count, low WBC, low WCC]
- name: Lymphadenopathy
  id: HP:0002716
  synonyms: [swollen glands, enlarged lymph nodes, swollen nodes, palpable lymph nodes, adenopathy,
    regional lymphadenopathy, peripheral lymphadenopathy]
- name: Occipital lymphadenopathy
  id: KGRAG:occipital-lymphadenopathy
  parents: [HP:0002716]  # Lymphadenopathy
- name: oozing from puncture sites
  id: KGRAG:oozing-from-puncture-sites
  parents: [HP:0001892]  # Abnormal bleeding
  synonyms: [bleeding from IV sites, oozing from venipuncture sites]
- name: painless bleeding
  id: KGRAG:painless-bleeding
  parents: [HP:0001892]  # Abnormal bleeding
- name: painless lymphadenopathy
  id: KGRAG:painless-lymphadenopathy
  parents: [HP:0002716]  # Lymphadenopathy
  synonyms: [non-tender lymphadenopathy, rubbery nodes, painless lump in the neck]
- name: posterior cervical lymphadenopathy
  id: KGRAG:posterior-cervical-lymphadenopathy
  parents: [HP:0025289]  # Cervical lymphadenopathy
- name: prolonged bleeding from cuts
  id: KGRAG:prolonged-bleeding-from-cuts
  parents: [HP:0001892]  # Abnormal bleeding
  synonyms: [cuts bleed for a long time]
- name: Prolonged partial thromboplastin time
  id: HP:0003645
  synonyms: [prolonged aPTT, raised APTT, elevated PTT, prolonged PTT]
- name: Prolonged prothrombin time
  id: HP:0008151
  synonyms: [elevated INR, raised INR, high INR, prolonged PT]
- name: Reticulocytopenia
  id: HP:0001896
  synonyms: [low reticulocyte count]
- name: Reticulocytosis
  id: HP:0001923
  synonyms: [raised reticulocytes, elevated reticulocyte count]
- name: tender lymphadenopathy
  id: KGRAG:tender-lymphadenopathy
  parents: [HP:0002716]  # Lymphadenopathy
  synonyms: [painful lymph nodes, tender nodes]
- name: Thrombocytopenia
  id: HP:0001873
  synonyms: [low platelets, reduced platelets]
- name: Thrombocytosis
  id: HP:0001894
  synonyms: [high platelets, raised platelets]
