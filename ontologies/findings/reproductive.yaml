# What the phrases of the illness scripts mean: reproductive.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: Abnormal vaginal bleeding
  id: HP:0034263
  synonyms: [vaginal bleeding, PV bleeding, bleeding from the vagina, bleeding per vagina,
    abnormal uterine bleeding]
- name: Abnormal vaginal discharge
  id: HP:0034269
  synonyms: [vaginal discharge, PV discharge, discharge down below, leukorrhea]
- name: absent fetal heartbeat
  id: KGRAG:absent-fetal-heartbeat
  parents: [KGRAG:finding-of-pregnancy-or-birth]  # finding of pregnancy or birth
  synonyms: [no fetal heart activity, absent fetal cardiac activity]
- name: adnexal mass
  id: KGRAG:adnexal-mass
  parents: [HP:0010460]  # Abnormality of the female genitalia
  synonyms: [adnexal fullness]
- name: adnexal tenderness
  id: KGRAG:adnexal-tenderness
  parents: [HP:0034267]  # Pelvic pain
  synonyms: [tender adnexa]
- name: Amenorrhea
  id: HP:0000141
  synonyms: [absent periods, periods stopped, no periods, amenorrhoea]
- name: Breast mass
  id: HP:0032408
  synonyms: [lump in the breast, breast nodule, palpable breast mass]
- name: breast redness
  id: KGRAG:breast-redness
  parents: [HP:0000769]  # Abnormality of the breast
  synonyms: [red breast, breast erythema]
- name: breast swelling
  id: KGRAG:breast-swelling
  parents: [HP:0000769]  # Abnormality of the breast
  synonyms: [swollen breast]
- name: Cervical motion tenderness
  id: HP:6000107
  synonyms: [cervical excitation, CMT on bimanual]
- name: Decreased libido
  id: HP:0046504
  synonyms: [low libido, reduced libido, low sex drive, loss of libido, loss of interest in sex]
- name: Dysmenorrhea
  id: HP:0100607
  synonyms: [period pain, menstrual cramps, painful periods, painful menses]
- name: Dyspareunia
  id: HP:0030016
  synonyms: [painful intercourse, painful sex, pain during sex, pain with intercourse]
- name: Enlarged uterus
  id: HP:0100878
  synonyms: [bulky uterus, uterine enlargement]
- name: external dysuria
  id: KGRAG:external-dysuria
  parents: [HP:0100518]  # Dysuria
- name: fetal bradycardia
  id: KGRAG:fetal-bradycardia
  parents: [KGRAG:finding-of-pregnancy-or-birth]  # finding of pregnancy or birth
- name: finding of pregnancy or birth
  id: KGRAG:finding-of-pregnancy-or-birth
  parents: [HP:0000118]  # Phenotypic abnormality
- name: first trimester pregnancy
  id: KGRAG:first-trimester-pregnancy
  parents: [KGRAG:pregnancy-finding, KGRAG:finding-of-pregnancy-or-birth]  # pregnancy; finding of pregnancy or birth
  synonyms: [first trimester, early pregnancy]
- name: friable cervix
  id: KGRAG:friable-cervix
  parents: [HP:0010460]  # Abnormality of the female genitalia
  synonyms: [cervical friability, contact bleeding of the cervix]
- name: Gynecomastia
  id: HP:0000771
  synonyms: [male breast enlargement]
- name: heavy vaginal bleeding
  id: KGRAG:heavy-vaginal-bleeding
  parents: [HP:0034263]  # Abnormal vaginal bleeding
  synonyms: [profuse vaginal bleeding]
- name: Infertility
  id: HP:0000789
  synonyms: [unable to conceive, difficulty conceiving, trouble getting pregnant, subfertility]
- name: Irregular menstruation
  id: HP:0000858
  synonyms: [irregular cycles, erratic periods]
- name: Mastalgia
  id: HP:0034265
  synonyms: [breast tenderness, sore breasts, tender breasts]
- name: Menorrhagia
  id: HP:0000132
  synonyms: [heavy menstrual bleeding, heavy periods, heavy menses, soaking through pads,
    heavy menstrual flow]
- name: Metrorrhagia
  id: HP:0100608
  synonyms: [bleeding between periods, spotting between periods]
- name: missed period
  id: KGRAG:missed-period
  parents: [HP:0000141]  # Amenorrhea
  synonyms: [late period, missed periods, period is late, delayed menses, missed menses]
- name: Oligomenorrhea
  id: HP:0000876
  synonyms: [infrequent periods]
- name: Ovarian mass
  id: HP:0034879
  parents: [KGRAG:adnexal-mass]  # adnexal mass
- name: passing clots
  id: KGRAG:passing-clots
  parents: [HP:0034263]  # Abnormal vaginal bleeding
  synonyms: [passage of clots, blood clots per vagina]
- name: pelvic free fluid
  id: KGRAG:pelvic-free-fluid
  parents: [HP:0010460]  # Abnormality of the female genitalia
  synonyms: [free fluid in the pouch of Douglas, fluid in the cul-de-sac]
- name: pelvic pressure
  id: KGRAG:pelvic-pressure
  parents: [HP:0034267]  # Pelvic pain
  synonyms: [pelvic heaviness, pelvic fullness]
- name: positive pregnancy test
  id: KGRAG:positive-pregnancy-test
  parents: [KGRAG:pregnancy-finding, KGRAG:finding-of-pregnancy-or-birth]  # pregnancy; finding of pregnancy or birth
  synonyms: [positive hCG, positive beta-hCG, urine hCG positive, elevated hCG, elevated beta-hCG]
- name: Postcoital vaginal bleeding
  id: HP:0034264
  synonyms: [postcoital bleeding, bleeding after intercourse]
- name: Postmenopausal bleeding
  id: HP:0033840
  synonyms: [bleeding after menopause]
- name: pregnancy
  id: KGRAG:pregnancy-finding
  parents: [KGRAG:reproductive-history]  # reproductive history
  synonyms: [pregnant, weeks pregnant, currently pregnant, primigravida, expecting a baby]
- name: pregnancy beyond 20 weeks
  id: KGRAG:pregnancy-beyond-20-weeks
  parents: [KGRAG:pregnancy-finding, KGRAG:finding-of-pregnancy-or-birth]  # pregnancy; finding of pregnancy or birth
  synonyms: [second half of pregnancy]
- name: prolonged periods
  id: KGRAG:prolonged-periods
  parents: [HP:0000132]  # Menorrhagia
  synonyms: [long periods, prolonged menstrual bleeding]
- name: Pruritus vulvae
  id: HP:0032004
  parents: [HP:0010460]  # Abnormality of the female genitalia
  synonyms: [vulvar itching, vaginal itching, itchy vulva, vulval itch, itching down below,
    vaginal itch]
- name: recent delivery
  id: KGRAG:recent-delivery
  parents: [KGRAG:reproductive-history, KGRAG:finding-of-pregnancy-or-birth]  # reproductive history; finding of pregnancy or birth
  synonyms: [postpartum, recently gave birth, post-partum, after childbirth, recent childbirth,
    just had a baby, puerperium, postpartum period, days after delivery]
- name: retained products on ultrasound
  id: KGRAG:retained-products-on-ultrasound
  parents: [KGRAG:finding-of-pregnancy-or-birth]  # finding of pregnancy or birth
  synonyms: [retained products of conception]
- name: thickened endometrium
  id: KGRAG:thickened-endometrium
  parents: [HP:0010460]  # Abnormality of the female genitalia
  synonyms: [endometrial thickening, thick endometrial stripe]
- name: third trimester pregnancy
  id: KGRAG:third-trimester-pregnancy
  parents: [KGRAG:pregnancy-beyond-20-weeks]  # pregnancy beyond 20 weeks
  synonyms: [third trimester, late pregnancy]
- name: uterine contractions
  id: KGRAG:uterine-contractions
  parents: [KGRAG:finding-of-pregnancy-or-birth]  # finding of pregnancy or birth
  synonyms: [regular contractions, tightenings, labor pains]
- name: uterine tenderness
  id: KGRAG:uterine-tenderness
  parents: [HP:0034267]  # Pelvic pain
  synonyms: [tender uterus, fundal tenderness]
- name: Vaginal dryness
  id: HP:0031088
  synonyms: [dry vagina]
- name: vaginal pH above 4.5
  id: KGRAG:vaginal-ph-above-4-5
  parents: [HP:0010460]  # Abnormality of the female genitalia
  synonyms: [raised vaginal pH, elevated vaginal pH]
- name: vaginal spotting
  id: KGRAG:vaginal-spotting
  parents: [HP:0034263]  # Abnormal vaginal bleeding
  synonyms: [light vaginal bleeding, spotting]
- name: vulvar erythema
  id: KGRAG:vulvar-erythema
  parents: [HP:0010460]  # Abnormality of the female genitalia
  synonyms: [red vulva, vulval redness]
- name: Vulvodynia
  id: HP:0030943
  synonyms: [vulvar soreness, vulvar burning, vulval soreness, vaginal burning, vaginal soreness,
    vaginal irritation]
- name: warm breast
  id: KGRAG:warm-breast
  parents: [HP:0000769]  # Abnormality of the breast
  synonyms: [hot breast]
