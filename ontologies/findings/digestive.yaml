# What the phrases of the illness scripts mean: digestive.
# Model-written; no clinician has reviewed this file. docs/illness-scripts.md explains the fields.

- name: Abdominal cramps
  id: HP:0032155
  synonyms: [stomach cramps, crampy abdominal pain, abdominal cramping, tummy cramps, griping]
- name: Abdominal distention
  id: HP:0003270
  synonyms: [bloated, swollen belly, swollen abdomen, increased abdominal girth, abdominal fullness,
    swollen tummy]
- name: Abdominal guarding
  id: HP:0032546
  synonyms: [guarding, voluntary guarding, involuntary guarding]
- name: Abdominal mass
  id: HP:0031500
  synonyms: [palpable abdominal mass, lump in the abdomen, lump in the tummy]
- name: Abdominal pain
  id: HP:0002027
  synonyms: [belly ache, tummy ache, stomach ache, abdo pain, abd pain, tummy pain, belly pain,
    abdominal discomfort, sore tummy, stomach hurts, sore stomach]
- name: Abdominal rigidity
  id: HP:0032545
  synonyms: [board-like abdomen]
- name: abdominal tenderness
  id: KGRAG:abdominal-tenderness
  parents: [HP:0002027]  # Abdominal pain
  synonyms: [tender abdomen, abdomen tender, abdomen tender to palpation, tummy tender]
- name: Acholic stools
  id: HP:0011985
  synonyms: [pale stools, clay-colored stools, light-colored stools, putty-coloured stools]
- name: anal itching
  id: KGRAG:anal-itching
  parents: [HP:0011458, HP:0000989]  # Abdominal symptom; Pruritus
  synonyms: [pruritus ani, itchy bottom, itchy anus, perianal itching]
- name: Anal pain
  id: HP:0500005
  synonyms: [sore bottom, perianal pain, pain in the back passage]
- name: Ascites
  id: HP:0001541
  synonyms: [shifting dullness, fluid wave, fluid thrill, fluid in the abdomen]
- name: belching
  id: KGRAG:belching
  parents: [HP:0011458]  # Abdominal symptom
  synonyms: [burping, eructation, burps]
- name: Bilious emesis
  id: HP:0034754
  synonyms: [bilious vomiting, green vomit, bile-stained vomit, vomiting bile]
- name: Bladder pain
  id: HP:0032171
  parents: [KGRAG:suprapubic-pain]  # suprapubic pain
- name: blood on toilet paper
  id: KGRAG:blood-on-toilet-paper
  parents: [HP:0002573]  # Hematochezia
  synonyms: [blood on wiping, blood when wiping]
- name: Bloody diarrhea
  id: HP:0025085
  synonyms: [bloody diarrhoea, diarrhea with blood, dysentery]
- name: Bowel incontinence
  id: HP:0002607
  synonyms: [soiling, stool incontinence]
- name: Bowel urgency
  id: HP:0012701
  synonyms: [urgent bowel movements, rushing to the toilet]
- name: bulge larger on standing
  id: KGRAG:bulge-larger-on-standing
  parents: [HP:0004298]  # Abnormality of the abdominal wall
  synonyms: [bulge on straining, bulge with coughing, lump disappears lying down]
- name: change in bowel habit
  id: KGRAG:change-in-bowel-habit
  parents: [HP:0011458]  # Abdominal symptom
  synonyms: [altered bowel habit, change in bowel movements]
- name: Cholelithiasis
  id: HP:0001081
  synonyms: [gallstones on ultrasound, stones in the gallbladder, gallbladder stones]
  in_scripts: [early gallstones]
- name: Chronic diarrhea
  id: HP:0002028
  synonyms: [persistent diarrhea, diarrhea for months]
- name: coffee-ground emesis
  id: KGRAG:coffee-ground-emesis
  parents: [HP:0002248]  # Hematemesis
  synonyms: [coffee-ground vomit, vomit like coffee grounds]
- name: Conjunctival icterus
  id: HP:0032106
  parents: [HP:0000952]  # Jaundice
  synonyms: [yellow eyes, icteric sclerae, yellowing of the eyes]
- name: Constipation
  id: HP:0002019
  synonyms: [constipated, hard stools, infrequent stools, bowels not opening,
    difficulty passing stool, pellet-like stools, bunged up]
  in_scripts: [infrequent bowel movements]
- name: cough impulse
  id: KGRAG:cough-impulse
  parents: [HP:0004298]  # Abnormality of the abdominal wall
- name: Diarrhea
  id: HP:0002014
  synonyms: [loose stools, loose motions, runny stools, the runs, loose bowel movements, runny poo,
    frequent stools, increased stool frequency]
- name: diffuse abdominal tenderness
  id: KGRAG:diffuse-abdominal-tenderness
  parents: [KGRAG:abdominal-tenderness]  # abdominal tenderness
  synonyms: [generalized abdominal tenderness, diffusely tender abdomen]
- name: dilated small bowel loops
  id: KGRAG:dilated-small-bowel-loops
  parents: [HP:0025031]  # Abnormality of the digestive system
  synonyms: [dilated loops of bowel, distended bowel loops, dilated bowel loops]
- name: Dyspepsia
  id: HP:0410281
  synonyms: [upset stomach]
- name: Dysphagia
  id: HP:0002015
  synonyms: [trouble swallowing, hard to swallow, swallowing problems, food sticking sensation,
    food sticking, food gets stuck, swallowing disorder]
- name: dysphagia to solids
  id: KGRAG:dysphagia-to-solids
  parents: [HP:0002015]  # Dysphagia
  synonyms: [difficulty swallowing solids, solid food dysphagia]
- name: Early satiety
  id: HP:0033842
  synonyms: [feels full quickly, full after a few bites, getting full easily]
- name: empty rectum
  id: KGRAG:empty-rectum
  parents: [HP:0025031]  # Abnormality of the digestive system
  synonyms: [empty rectal vault]
- name: Epigastric pain
  id: HP:0410019
  parents: [KGRAG:upper-abdominal-pain]  # upper abdominal pain
  synonyms: [epigastric discomfort, pain in the pit of the stomach, upper middle abdominal pain,
    midepigastric pain]
- name: epigastric tenderness
  id: KGRAG:epigastric-tenderness
  parents: [KGRAG:abdominal-tenderness, HP:0410019]  # abdominal tenderness; Epigastric pain
  synonyms: [tender epigastrium, tender in the epigastrium]
- name: Flatulence
  id: HP:0033589
  synonyms: [passing wind, excess gas, gassy, passing a lot of gas, farting, excessive wind]
- name: foul-smelling stool
  id: KGRAG:foul-smelling-stool
  parents: [HP:0011458]  # Abdominal symptom
  synonyms: [offensive stools, smelly stools, malodorous stool]
- name: Gastroesophageal reflux
  id: HP:0002020
  synonyms: [reflux symptoms, retrosternal burning, burning in the chest, pyrosis,
    burning behind the breastbone]
  in_scripts: [sibling or parent with reflux]
- name: Gastrointestinal hemorrhage
  id: HP:0002239
  synonyms: [GI bleed, GI bleeding]
- name: groin lump
  id: KGRAG:groin-lump
  parents: [HP:0004298]  # Abnormality of the abdominal wall
  synonyms: [groin bulge, inguinal mass, groin swelling, inguinal bulge, lump in the groin,
    inguinal swelling]
- name: Halitosis
  id: HP:0100812
  synonyms: [foul breath, smelly breath]
- name: Hematemesis
  id: HP:0002248
  synonyms: [vomited blood, blood in vomit, haematemesis, bloody vomit, throwing up blood,
    bloody emesis]
- name: Hematochezia
  id: HP:0002573
  synonyms: [bloody stool, blood in stool, bright red blood per rectum, BRBPR, PR bleeding,
    bleeding from the back passage, blood in poo, fresh blood in stool, passing blood per rectum]
- name: Hepatomegaly
  id: HP:0002240
  synonyms: [palpable liver, liver edge palpable, liver enlargement]
- name: hiccups
  id: KGRAG:hiccups
  parents: [HP:0011458]  # Abdominal symptom
  synonyms: [hiccoughs, singultus]
- name: High-pitched bowel sounds
  id: HP:6000633
  synonyms: [tinkling bowel sounds]
- name: Hyperactive bowel sounds
  id: HP:0030143
  synonyms: [stomach rumbling, gurgling stomach]
- name: Hypoactive bowel sounds
  id: HP:0030144
  synonyms: [reduced bowel sounds, absent bowel sounds, sluggish bowel sounds,
    diminished bowel sounds, silent abdomen]
- name: incomplete evacuation
  id: KGRAG:incomplete-evacuation
  parents: [HP:0011458]  # Abdominal symptom
  synonyms: [feeling of incomplete bowel emptying, sense of incomplete defecation]
- name: Jaundice
  id: HP:0000952
  synonyms: [jaundiced, icteric, mild jaundice, turned yellow]
- name: left lower quadrant pain
  id: KGRAG:left-lower-quadrant-pain
  parents: [KGRAG:lower-abdominal-pain]  # lower abdominal pain
  synonyms: [LLQ pain, left iliac fossa pain, LIF pain, left lower abdominal pain,
    lower left abdominal pain, left lower quadrant abdominal pain]
- name: left lower quadrant tenderness
  id: KGRAG:left-lower-quadrant-tenderness
  parents: [KGRAG:lower-abdominal-tenderness, KGRAG:left-lower-quadrant-pain]  # lower abdominal tenderness; left lower quadrant pain
  synonyms: [LLQ tenderness, LIF tenderness, tender LIF]
- name: left upper quadrant pain
  id: KGRAG:left-upper-quadrant-pain
  parents: [KGRAG:upper-abdominal-pain]  # upper abdominal pain
  synonyms: [LUQ pain, left upper abdominal pain, pain under the left ribs,
    left upper quadrant discomfort]
- name: liver metastases
  id: KGRAG:liver-metastases
  parents: [HP:0002896]  # Neoplasm of the liver
  synonyms: [hepatic metastases, liver mets]
- name: lower abdominal pain
  id: KGRAG:lower-abdominal-pain
  parents: [HP:0002027]  # Abdominal pain
  synonyms: [lower abdo pain, lower belly pain, lower tummy pain, pain in the lower abdomen,
    hypogastric pain, lower abdominal discomfort]
- name: lower abdominal tenderness
  id: KGRAG:lower-abdominal-tenderness
  parents: [KGRAG:lower-abdominal-pain, KGRAG:abdominal-tenderness]  # lower abdominal pain; abdominal tenderness
  synonyms: [tender lower abdomen]
- name: massive splenomegaly
  id: KGRAG:massive-splenomegaly
  parents: [HP:0001744]  # Splenomegaly
- name: Melena
  id: HP:0002249
  synonyms: [black stools, black tarry stools, tarry stools, melaena, dark tarry stool, black poo]
- name: Mucus in stool
  id: HP:6000686
  synonyms: [mucoid stool, slimy stools, passing mucus]
- name: narrow stools
  id: KGRAG:narrow-stools
  parents: [KGRAG:change-in-bowel-habit]  # change in bowel habit
  synonyms: [pencil-thin stools, ribbon stools, reduced stool caliber]
- name: Nausea
  id: HP:0002018
  synonyms: [nauseous, nauseated, feeling sick, feel sick, queasy, sick to my stomach, felt sick]
- name: nocturnal diarrhea
  id: KGRAG:nocturnal-diarrhea
  parents: [HP:0002014]  # Diarrhea
  synonyms: [diarrhea at night, waking to open bowels]
- name: Obstipation
  id: HP:0034782
  synonyms: [unable to pass gas, not passing flatus, absolute constipation, not passing wind,
    no flatus]
- name: Odynophagia
  id: HP:0032043
  synonyms: [pain on swallowing, hurts to swallow, pain with swallowing]
- name: Painful defecation
  id: HP:6000222
  synonyms: [pain on passing stool, painful bowel movements, pain on opening bowels,
    pain with defecation]
  in_scripts: [dyschezia]
- name: palpable gallbladder
  id: KGRAG:palpable-gallbladder
  parents: [HP:0025031]  # Abnormality of the digestive system
  synonyms: [Courvoisier sign]
- name: periumbilical pain
  id: KGRAG:periumbilical-pain
  parents: [HP:0002027]  # Abdominal pain
  synonyms: [pain around the belly button, central abdominal pain, pain around the navel,
    umbilical pain, periumbilical abdominal pain]
- name: pneumoperitoneum
  id: KGRAG:pneumoperitoneum
  parents: [HP:0025031]  # Abnormality of the digestive system
  synonyms: [free air under diaphragm, free intraperitoneal air, subdiaphragmatic free air,
    free air in the abdomen]
- name: positive fecal occult blood
  id: KGRAG:positive-fecal-occult-blood
  parents: [HP:0002239]  # Gastrointestinal hemorrhage
  synonyms: [heme-positive stool, guaiac-positive stool, positive FIT, FOBT positive,
    occult blood in stool]
- name: Postprandial fullness
  id: HP:0033843
  synonyms: [uncomfortably full after meals]
- name: progressive dysphagia
  id: KGRAG:progressive-dysphagia
  parents: [HP:0002015]  # Dysphagia
  synonyms: [worsening difficulty swallowing]
- name: rebound tenderness
  id: KGRAG:rebound-tenderness
  parents: [KGRAG:abdominal-tenderness]  # abdominal tenderness
  synonyms: [rebound pain, peritonism, peritoneal signs, percussion tenderness, Blumberg sign,
    guarding and rebound]
- name: reduced anal tone
  id: KGRAG:reduced-anal-tone
  parents: [HP:0025031]  # Abnormality of the digestive system
  synonyms: [decreased rectal tone, lax anal sphincter, loss of anal tone]
- name: regurgitation
  id: KGRAG:regurgitation
  parents: [HP:0011458]  # Abdominal symptom
  synonyms: [spitting up, food coming back up, posseting, bringing food back up]
- name: retching
  id: KGRAG:retching
  parents: [HP:0011458]  # Abdominal symptom
  synonyms: [dry heaving, dry heaves]
- name: right lower quadrant pain
  id: KGRAG:right-lower-quadrant-pain
  parents: [KGRAG:lower-abdominal-pain]  # lower abdominal pain
  synonyms: [RLQ pain, right iliac fossa pain, RIF pain, right lower abdominal pain,
    lower right abdominal pain, right lower quadrant abdominal pain]
- name: right lower quadrant tenderness
  id: KGRAG:right-lower-quadrant-tenderness
  parents: [KGRAG:lower-abdominal-tenderness, KGRAG:right-lower-quadrant-pain]  # lower abdominal tenderness; right lower quadrant pain
  synonyms: [RLQ tenderness, RIF tenderness, tender RIF, McBurney point tenderness,
    tender at McBurney's point]
- name: right upper quadrant pain
  id: KGRAG:right-upper-quadrant-pain
  parents: [KGRAG:upper-abdominal-pain]  # upper abdominal pain
  synonyms: [RUQ pain, right upper quadrant discomfort, pain under the right ribs,
    right upper abdominal pain, right hypochondrial pain, right subcostal pain,
    right upper quadrant abdominal pain]
- name: right upper quadrant tenderness
  id: KGRAG:right-upper-quadrant-tenderness
  parents: [KGRAG:abdominal-tenderness, KGRAG:right-upper-quadrant-pain]  # abdominal tenderness; right upper quadrant pain
  synonyms: [RUQ tenderness, tender RUQ, tender in the right upper quadrant]
- name: slow eating
  id: KGRAG:slow-eating
  parents: [HP:0002015]  # Dysphagia
- name: Splenomegaly
  id: HP:0001744
  synonyms: [palpable spleen, enlarged spleen, spleen tip palpable]
- name: Steatorrhea
  id: HP:0002570
  synonyms: [oily stools, floating stools, greasy bulky stools, stools hard to flush,
    pale greasy stools]
- name: straining at stool
  id: KGRAG:straining-at-stool
  parents: [HP:0011458]  # Abdominal symptom
  synonyms: [straining to defecate, straining on the toilet, straining with bowel movements]
- name: suprapubic pain
  id: KGRAG:suprapubic-pain
  parents: [KGRAG:lower-abdominal-pain]  # lower abdominal pain
  synonyms: [suprapubic discomfort, pain over the bladder, suprapubic pressure]
- name: suprapubic tenderness
  id: KGRAG:suprapubic-tenderness
  parents: [KGRAG:lower-abdominal-tenderness, KGRAG:suprapubic-pain]  # lower abdominal tenderness; suprapubic pain
  synonyms: [tender suprapubically, tender over the bladder]
- name: tender hepatomegaly
  id: KGRAG:tender-hepatomegaly
  parents: [HP:0002240]  # Hepatomegaly
  synonyms: [tender liver, tender enlarged liver]
- name: Tenesmus
  id: HP:0012702
  synonyms: [constant urge to defecate]
- name: tympanitic abdomen
  id: KGRAG:tympanitic-abdomen
  parents: [HP:0003270]  # Abdominal distention
  synonyms: [tympanic abdomen, abdomen tympanitic to percussion]
- name: upper abdominal pain
  id: KGRAG:upper-abdominal-pain
  parents: [HP:0002027]  # Abdominal pain
  synonyms: [pain in the upper abdomen, upper tummy pain, upper belly pain]
- name: Vomiting
  id: HP:0002013
  synonyms: [vomited, threw up, being sick, puking, can't keep anything down, vomit]
  in_scripts: [prolonged vomiting]
- name: watery diarrhea
  id: KGRAG:watery-diarrhea
  parents: [HP:0002014]  # Diarrhea
  synonyms: [watery stools, liquid stools, watery diarrhoea, non-bloody diarrhea]
