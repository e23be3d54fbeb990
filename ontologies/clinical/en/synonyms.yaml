# What clinicians and patients write for a finding, where HPO has no such synonym.
# Model-labelled. An id that a graph lacks is passed over.
HP:0004691:  # 2-3 toe syndactyly
  ["2,3 syndactyly", "2,3 toe syndactyly", syndactyly of toes 2 and 3]
HP:0032155:  # Abdominal cramps
  [stomach cramps, abdominal cramping]
HP:0003270:  # Abdominal distention
  [bloated, swollen abdomen, swollen belly, distended belly]
HP:0032546:  # Abdominal guarding
  [guarding]
HP:0031500:  # Abdominal mass
  [mass in the abdomen, lump in the abdomen]
HP:0002027:  # Abdominal pain
  [abd pain, belly pain, tummy pain, stomach ache, abdominal ache, tummy ache]
HP:0008066:  # Abnormal blistering of the skin
  [bullae, bullous lesions, blistering]
HP:0003111:  # Abnormal blood ion concentration
  [electrolyte imbalance, electrolyte abnormalities, dyselectrolytemia]
HP:0012443:  # Abnormal brain morphology
  [brain malformations, brain anomalies, cerebral malformations]
HP:0002500:  # Abnormal cerebral white matter morphology
  [white matter changes, white matter lesions, white matter disease]
HP:0001999:  # Abnormal facial shape
  [dysmorphic, dysmorphic features, dysmorphic face, dysmorphism, characteristic facies,
   characteristic facial features, distinctive facial features, craniofacial dysmorphism,
   unusual face, peculiar facies, characteristic facial appearance]
HP:0001760:  # Abnormal foot morphology
  [foot malformations, foot anomalies]
HP:0001627:  # Abnormal heart morphology
  [CHD, cardiac malformation, cardiac defect, heart malformation,
   congenital malformation of the heart]
HP:0000377:  # Abnormal pinna morphology
  [misshapen ears]
HP:0007256:  # Abnormal pyramidal sign
  [pyramidal weakness]
HP:0000772:  # Abnormal rib morphology
  [rib malformations, abnormal ribs]
HP:0002167:  # Abnormal speech pattern
  [speech impediment]
HP:0001172:  # Abnormal thumb morphology
  [thumb anomalies, thumb malformations]
HP:0003468:  # Abnormal vertebral morphology
  [vertebral defects, vertebral malformations]
HP:0040064:  # Abnormality of limbs
  [limb defects, limb malformations, limb deformities]
HP:0100022:  # Abnormality of movement
  [abnormal movements]
HP:0001000:  # Abnormality of skin pigmentation
  [pigmentary anomalies, pigmentary abnormalities]
HP:0004378:  # Abnormality of the anus
  [anal anomalies, anal malformations]
HP:0000164:  # Abnormality of the dentition
  [tooth anomalies]
HP:0000478:  # Abnormality of the eye
  [ocular abnormalities, ocular anomalies, eye anomalies, ocular manifestations, ocular involvement,
   eye defects, ocular defects]
HP:0000078:  # Abnormality of the genital system
  [genital malformations]
HP:0000119:  # Abnormality of the genitourinary system
  [genitourinary anomalies, genitourinary malformations]
HP:0001155:  # Abnormality of the hand
  [hand malformations]
HP:0000077:  # Abnormality of the kidney
  [renal involvement, renal abnormalities, renal defects]
HP:0000707:  # Abnormality of the nervous system
  [neurological signs, neurological symptoms, neurological manifestations, neurological involvement,
   neurological deficits, neurological impairment]
HP:0000924:  # Abnormality of the skeletal system
  [skeletal malformations, skeletal defects, skeletal deformities, skeletal involvement,
   skeletal manifestations, bone abnormalities]
HP:0000951:  # Abnormality of the skin
  [skin manifestations, cutaneous manifestations, cutaneous abnormalities, skin involvement]
HP:0000079:  # Abnormality of the urinary system
  [urinary tract malformations]
HP:0001344:  # Absent speech
  [non-verbal, no speech, no words, does not speak, unable to speak, never spoke]
HP:0011985:  # Acholic stools
  [pale stools, light-colored stools]
HP:0001063:  # Acrocyanosis
  [blue hands, blue fingers, blue extremities]
HP:0001919:  # Acute kidney injury
  [acute renal impairment]
HP:0001181:  # Adducted thumb
  [cortical thumb, thumb held in palm, indwelling thumb]
HP:0000718:  # Aggressive behavior
  [aggressive, violent outbursts]
HP:0000713:  # Agitation
  [agitated]
HP:0001596:  # Alopecia
  [bald patches, balding, hair falling out]
HP:0000141:  # Amenorrhea
  [absent periods, no periods]
HP:0001903:  # Anemia
  [anemic, low hemoglobin, low blood count]
HP:0100665:  # Angioedema
  [swelling of the lips and tongue]
HP:0000970:  # Anhidrosis
  [does not sweat, doesn't sweat, unable to sweat, cannot sweat, never sweats, inability to sweat]
HP:0001785:  # Ankle swelling
  [swollen ankles]
HP:0010296:  # Ankyloglossia
  [tethered tongue]
HP:0002039:  # Anorexia
  [not eating]
HP:0001545:  # Anteriorly placed anus
  [anterior anus]
HP:0000463:  # Anteverted nares
  [upturned nose tip, upturned tip, anteverted nasal tip]
HP:0003493:  # Antinuclear antibody positivity
  [positive ANA, ANA positive]
HP:0100519:  # Anuria
  [anuric, no urine output]
HP:0000739:  # Anxiety
  [anxious]
HP:0002616:  # Aortic root aneurysm
  [dilated aortic root, aortic root enlargement]
HP:0002381:  # Aphasia
  [dysphasia]
HP:0002104:  # Apnea
  [apneic, stopped breathing, pauses in breathing]
HP:0012389:  # Appendicular hypotonia
  [decreased appendicular tone, low appendicular tone]
HP:0001166:  # Arachnodactyly
  [long thin fingers, spidery fingers]
HP:0001284:  # Areflexia
  [absent DTRs, reflexes could not be elicited, areflexic]
HP:0011675:  # Arrhythmia
  [irregular rhythm, dysrhythmia, irregular pulse, abnormal heart rhythm]
HP:0002829:  # Arthralgia
  [painful joints, joint ache, aching joints, sore joints, polyarthralgia]
HP:0001541:  # Ascites
  [abdominal fluid, free peritoneal fluid, ascitic fluid]
HP:0025406:  # Asthenia
  [adynamia]
HP:0410260:  # Asymmetrical gluteal crease
  [asymmetric gluteal cleft, deviated gluteal cleft]
HP:0001251:  # Ataxia
  [ataxic movements]
HP:0005110:  # Atrial fibrillation
  [AFib, A-fib]
HP:0009907:  # Attached earlobe
  [attached lobes, attached lobules]
HP:0000708:  # Atypical behavior
  [behavior problems, behavioral issues, behavioral difficulties, challenging behavior]
HP:0000729:  # Autistic behavior
  [autistic features, autistic traits]
HP:0008936:  # Axial hypotonia
  [low truncal tone, decreased central tone, decreased axial tone, slip through]
HP:0003487:  # Babinski sign
  [upgoing plantars, upgoing toes, extensor plantars, positive Babinski, Babinski,
   Babinski reflex, Babinski response]
HP:0003418:  # Back pain
  [backache, back ache]
HP:0008711:  # Benign prostatic hyperplasia
  [prostate hyperplasia, enlarged prostate, BPH]
HP:0000892:  # Bifid ribs
  [splayed ribs]
HP:0002069:  # Bilateral tonic-clonic seizure
  [GTCS, tonic-clonic seizure]
HP:0000618:  # Blindness
  [blind]
HP:0025085:  # Bloody diarrhea
  [dysentery]
HP:0000592:  # Blue sclerae
  [blue-gray sclera]
HP:0000622:  # Blurred vision
  [blurry vision, blurring of vision]
HP:0020110:  # Bone fracture
  [fracture, fractured, broken bones]
HP:0002653:  # Bone pain
  [bony pain]
HP:0000248:  # Brachycephaly
  [brachycephalic]
HP:0001662:  # Bradycardia
  [bradycardic, slow pulse, slow heart rate]
HP:0030692:  # Brain neoplasm
  [intracranial tumors]
HP:0009795:  # Branchial fistula
  [cervical fistulae]
HP:0011310:  # Bridged palmar crease
  [bridged crease, bridged transverse crease]
HP:0001348:  # Brisk reflexes
  [brisk DTRs, brisk tendon reflexes]
HP:0000455:  # Broad nasal tip
  [broad tip, wide tip]
HP:0000978:  # Bruising susceptibility
  [bruising, bruise]
HP:0000414:  # Bulbous nose
  [bulbous tip, round nasal tip, rounded nasal tip]
HP:0004326:  # Cachexia
  [emaciated, emaciation, cachectic]
HP:0000957:  # Cafe-au-lait spot
  [CALM, cafe au lait, CAL spot, CAL macule, cafe au lait patch]
HP:0005462:  # Calcification of falx cerebri
  [falx calcification, calcified falx]
HP:0008981:  # Calf muscle hypertrophy
  [enlarged calves, large calves]
HP:0003707:  # Calf muscle pseudohypertrophy
  [calf pseudohypertrophy]
HP:0001695:  # Cardiac arrest
  [cardiopulmonary arrest, asystole]
HP:0001640:  # Cardiomegaly
  [cardiac enlargement, enlarged cardiac silhouette]
HP:0000670:  # Carious teeth
  [rotten teeth]
HP:0001272:  # Cerebellar atrophy
  [cerebellar volume loss]
HP:0002059:  # Cerebral atrophy
  [cerebral volume loss]
HP:0025289:  # Cervical lymphadenopathy
  [enlarged cervical lymph nodes, neck nodes]
HP:0100749:  # Chest pain
  [pain in the chest]
HP:0031352:  # Chest tightness
  [tight chest, chest pressure]
HP:0025143:  # Chills
  [shivers]
HP:0001081:  # Cholelithiasis
  [gall stones]
HP:0004209:  # Clinodactyly of the 5th finger
  [fifth digit clinodactyly, incurved fifth finger, curved fifth finger]
HP:0008665:  # Clitoral hypertrophy
  [large clitoris]
HP:0001217:  # Clubbing
  [clubbed, nail clubbing]
HP:0002312:  # Clumsiness
  [clumsy]
HP:0000280:  # Coarse facial features
  [coarse features]
HP:0100543:  # Cognitive impairment
  [cognitive difficulties, cognitive dysfunction, cognitive problems]
HP:0002396:  # Cogwheel rigidity
  [cogwheeling]
HP:0200063:  # Colorectal polyposis
  [colonic polyposis, multiple colonic polyps]
HP:0001259:  # Coma
  [comatose]
HP:0001289:  # Confusion
  [confused]
HP:0001635:  # Congestive heart failure
  [cardiac decompensation, HFrEF]
HP:0030953:  # Conjunctival hyperemia
  [injected conjunctiva, bloodshot eyes]
HP:0002019:  # Constipation
  [constipated, hard stools]
HP:0007957:  # Corneal opacity
  [hazy cornea]
HP:0001677:  # Coronary artery atherosclerosis
  [coronary artery disease, CAD]
HP:0030830:  # Crackles
  [coarse crepitations]
HP:0000028:  # Cryptorchidism
  [undescended testicle, testes not palpable, nonpalpable testes, non-palpable testes,
   testes not descended, inguinal testes, empty scrotum, testes in the inguinal canal]
HP:0000378:  # Cupped ear
  [cupped helix, cupping of the ear]
HP:0000992:  # Cutaneous photosensitivity
  [sunburns easily]
HP:0000965:  # Cutis marmorata
  [mottled skin, mottling, skin mottling]
HP:0000961:  # Cyanosis
  [cyanotic, blue lips, turned blue, dusky, bluish discoloration]
HP:0032563:  # Dacryocytosis
  [teardrop cells]
HP:0040319:  # Dark urine
  [tea-colored urine, cola-colored urine, dark colored urine, brown urine]
HP:0004325:  # Decreased body weight
  [thin for age]
HP:0046504:  # Decreased libido
  [decreased sex drive, loss of sex drive]
HP:0001410:  # Decreased liver function
  [impaired liver function, hepatic dysfunction]
HP:0003199:  # Decreased muscle mass
  [reduced muscle bulk, decreased muscle bulk, low muscle bulk, little muscle mass]
HP:0008734:  # Decreased testicular size
  [reduced testicular volume]
HP:0006191:  # Deep palmar crease
  [deep creases of the palms, deep hand creases]
HP:0002002:  # Deep philtrum
  [prominent philtral pillars, well grooved philtrum, deeply grooved philtrum]
HP:0001869:  # Deep plantar creases
  [deep sole creases, deep foot creases]
HP:0002625:  # Deep venous thrombosis
  [DVT]
HP:0001814:  # Deep-set nails
  [deepset nails]
HP:0000490:  # Deeply set eye
  [deepset eyes]
HP:0001944:  # Dehydration
  [dehydrated]
HP:0031936:  # Delayed ability to walk
  [late walking, late walker, walked late, late to walk]
HP:0012448:  # Delayed myelination
  [delayed myelin maturation]
HP:0002750:  # Delayed skeletal maturation
  [bone age delay]
HP:0000750:  # Delayed speech and language development
  [late talker, late to talk, delayed language, speech impairment]
HP:0000678:  # Dental crowding
  [crowded dentition]
HP:0005280:  # Depressed nasal bridge
  [flat bridge, depressed bridge]
HP:0000437:  # Depressed nasal tip
  [flat tip]
HP:0000716:  # Depression
  [low mood, depressed mood, feeling depressed, major depression]
HP:0002376:  # Developmental regression
  [loss of skills, lost milestones, regression, loss of acquired skills]
HP:0000819:  # Diabetes mellitus
  [diabetes, diabetic, DM]
HP:0001953:  # Diabetic ketoacidosis
  [DKA]
HP:0002014:  # Diarrhea
  [loose stools, loose motions, runny stools]
HP:0001540:  # Diastasis recti
  [rectus diastasis, diastasis]
HP:0003551:  # Difficulty climbing stairs
  [trouble climbing stairs, unable to climb stairs]
HP:4000214:  # Diminished breath sounds
  [reduced air entry, diminished air entry]
HP:0000651:  # Diplopia
  [seeing double]
HP:0001519:  # Disproportionate tall stature
  [marfanoid build]
HP:0002460:  # Distal muscle weakness
  [distal weakness]
HP:0000268:  # Dolichocephaly
  [dolichocephalic, elongated head, long head shape]
HP:0000494:  # Downslanted palpebral fissures
  [downslant, down slant, downslanting, downslanting eyes, down slanting eyes, downward slant,
   downslanted eyes]
HP:0002714:  # Downturned corners of mouth
  [down turned mouth, down turned corners, downturned corners, downturned lips]
HP:0002307:  # Drooling
  [drools, excessive drooling]
HP:0002329:  # Drowsiness
  [drowsy, somnolent]
HP:0010526:  # Dysgraphia
  [difficulty writing]
HP:0001310:  # Dysmetria
  [past pointing, past-pointing]
HP:0002015:  # Dysphagia
  [trouble swallowing, unable to swallow, food sticking, swallowing problems]
HP:0002094:  # Dyspnea
  [SOB, short of breath, breathless, breathlessness, out of breath, dyspneic, breathing problems,
   problems breathing, hard time breathing]
HP:0100518:  # Dysuria
  [burning urination, burning on urination, burning micturition, pain on urination]
HP:0030766:  # Ear pain
  [earache]
HP:0033842:  # Early satiety
  [feeling full quickly]
HP:0031364:  # Ecchymosis
  [ecchymotic]
HP:0001083:  # Ectopia lentis
  [dislocated lens, subluxed lens, subluxated lens, displaced lens]
HP:0000964:  # Eczematoid dermatitis
  [eczematous rash, eczematous]
HP:0000969:  # Edema
  [swelling, edematous, puffiness, swollen]
HP:0007514:  # Edema of the dorsum of hands
  [puffy hands]
HP:0002353:  # EEG abnormality
  [EEG anomalies, characteristic EEG pattern]
HP:0010845:  # EEG with generalized slow activity
  [diffuse slowing, generalized slowing, background slowing]
HP:0003236:  # Elevated circulating creatine kinase concentration
  [hyperCKemia]
HP:0002910:  # Elevated circulating hepatic transaminase concentration
  [transaminitis, deranged liver function tests, elevated LFTs, abnormal LFTs,
   elevated aminotransferases]
HP:0030848:  # Elevated jugular venous pressure
  [JVD, raised JVP, elevated JVP, jugular venous distension]
HP:0000712:  # Emotional lability
  [labile mood]
HP:0010677:  # Enuresis nocturna
  [bedwetting, bed wetting]
HP:0410019:  # Epigastric pain
  [epigastric discomfort, upper abdominal discomfort]
HP:0009926:  # Epiphora
  [watering eyes]
HP:0002574:  # Episodic abdominal pain
  [recurrent abdominal pain]
HP:0000421:  # Epistaxis
  [bleeding from the nose]
HP:0010783:  # Erythema
  [redness, erythematous, red skin, reddened skin]
HP:0002040:  # Esophageal varix
  [variceal bleeding]
HP:0002263:  # Exaggerated cupid's bow
  [cupid's bow, cupid bow lip]
HP:0001262:  # Excessive daytime somnolence
  [daytime sleepiness]
HP:0003546:  # Exercise intolerance
  [reduced exercise tolerance, decreased exercise capacity]
HP:0002875:  # Exertional dyspnea
  [DOE, SOBOE, dyspnea on exertion, shortness of breath on exertion, breathless on exertion,
   respiratory distress on exertion, shortness of breath with activity]
HP:0000324:  # Facial asymmetry
  [asymmetric face, asymmetrical face]
HP:0000282:  # Facial edema
  [swollen face]
HP:0010628:  # Facial palsy
  [facial nerve weakness]
HP:0001508:  # Failure to thrive
  [poor growth and weight gain, not gaining weight, slow weight gain, failing to thrive,
   inadequate weight gain]
HP:0002380:  # Fasciculations
  [muscle twitching]
HP:0012378:  # Fatigue
  [exhaustion, exhausted, fatigued, lack of energy, low energy, worn out]
HP:0011968:  # Feeding difficulties
  [difficulty feeding, poor feeder, trouble feeding, feeding intolerance]
HP:0001945:  # Fever
  [febrile, high temperature, feverish, pyrexial, raised temperature, elevated temperature]
HP:0011705:  # First degree atrioventricular block
  [first degree heart block]
HP:0030157:  # Flank pain
  [loin pain]
HP:0005469:  # Flat occiput
  [occipital flattening, posterior flattening]
HP:0033589:  # Flatulence
  [passing gas, gassy]
HP:0031284:  # Flushing
  [facial flushing, hot flushes]
HP:0009027:  # Foot dorsiflexor weakness
  [dropped foot]
HP:0002359:  # Frequent falls
  [recurrent falls, repeated falls, multiple falls, falls frequently]
HP:0002007:  # Frontal bossing
  [bossed forehead, forehead bossing, bossing]
HP:0000293:  # Full cheeks
  [plump cheeks, prominent cheeks]
HP:0001288:  # Gait disturbance
  [difficulty walking, trouble walking, walking problems, gait disorder, difficulty with ambulation]
HP:0002141:  # Gait imbalance
  [poor balance, loss of balance, balance problems, off balance, imbalance while walking]
HP:0002020:  # Gastroesophageal reflux
  [reflux, reflux disease]
HP:0033113:  # Gallop rhythm
  [gallop]
HP:0002239:  # Gastrointestinal hemorrhage
  [GI bleed]
HP:0011471:  # Gastrostomy tube feeding in infancy
  [G-tube, gastrostomy, PEG tube, gastrostomy tube]
HP:0007430:  # Generalized edema
  [whole body edema, diffuse edema]
HP:0007513:  # Generalized hypopigmentation
  [fair complexion]
HP:0003324:  # Generalized muscle weakness
  [general weakness, diffuse weakness]
HP:0002123:  # Generalized myoclonic seizure
  [myoclonic epilepsy]
HP:0002857:  # Genu valgum
  [knock kneed, valgus knees]
HP:0002970:  # Genu varum
  [bowlegged, varus knees]
HP:0000212:  # Gingival overgrowth
  [gingival hypertrophy]
HP:0001263:  # Global developmental delay
  [developmentally delayed, slow to develop, global delay, late milestones, psychomotor retardation]
HP:0000853:  # Goiter
  [enlarged thyroid, thyromegaly, thyroid enlargement]
HP:0003391:  # Gowers sign
  [Gowers maneuver, positive Gowers]
HP:0025179:  # Ground-glass opacification
  [ground glass]
HP:0001510:  # Growth delay
  [growth restriction, stunting, slow growth]
HP:0000738:  # Hallucinations
  [seeing things]
HP:0001188:  # Hand clenching
  [clenched fists]
HP:0033660:  # Hand paresthesia
  [hand numbness, numbness of the hands]
HP:0002378:  # Hand tremor
  [shaky hands, shaking hands]
HP:0040082:  # Happy demeanor
  [happy disposition, happy personality]
HP:0002315:  # Headache
  [head pain, cephalgia, head hurts, head ache]
HP:0000364:  # Hearing abnormality
  [auditory abnormalities]
HP:0000365:  # Hearing impairment
  [hard of hearing, deaf, poor hearing, reduced hearing, decreased hearing, hearing difficulty,
   hearing problems, impaired hearing, failed hearing screen, cannot hear, unable to hear]
HP:0030148:  # Heart murmur
  [murmur]
HP:0002046:  # Heat intolerance
  [cannot tolerate heat]
HP:0002248:  # Hematemesis
  [bloody vomit, coffee ground vomit]
HP:0002573:  # Hematochezia
  [bright red blood per rectum, BRBPR, blood-stained stools]
HP:0000790:  # Hematuria
  [blood in your urine, blood in my urine]
HP:0001528:  # Hemihypertrophy
  [hemihyperplasia, lateralized overgrowth]
HP:0001269:  # Hemiparesis
  [left sided weakness, right sided weakness, one sided weakness]
HP:0001878:  # Hemolytic anemia
  [hemolysis]
HP:0002105:  # Hemoptysis
  [bloody sputum, blood-streaked sputum, blood in sputum]
HP:0001397:  # Hepatic steatosis
  [NAFLD, fatty liver disease]
HP:0002240:  # Hepatomegaly
  [liver enlargement, big liver, palpable liver, liver palpable below the costal margin,
   liver edge below the costal margin]
HP:0001433:  # Hepatosplenomegaly
  [HSM]
HP:0000218:  # High palate
  [highly arched palate, arched palate, vaulted palate]
HP:0002553:  # Highly arched eyebrow
  [arched brows]
HP:0001007:  # Hirsutism
  [hirsute]
HP:0001609:  # Hoarse voice
  [hoarse, raspy voice]
HP:0030820:  # Hooded eyelid
  [hooding, hooded lids, eyelid hooding]
HP:0000126:  # Hydronephrosis
  [pelvicalyceal dilatation, dilated renal pelvis]
HP:0000752:  # Hyperactivity
  [hyperactive, overactivity]
HP:0012416:  # Hypercapnia
  [CO2 retention]
HP:0000974:  # Hyperextensible skin
  [stretchy skin, elastic skin]
HP:0003074:  # Hyperglycemia
  [hyperglycemic]
HP:0000975:  # Hyperhidrosis
  [diaphoretic, sweats, sweaty, heavy sweating]
HP:0030890:  # Hyperintensity of cerebral white matter on MRI
  [white matter signal abnormality]
HP:0003077:  # Hyperlipidemia
  [HLD, high lipids]
HP:0001034:  # Hypermelanotic macule
  [brown macule]
HP:0000540:  # Hypermetropia
  [long sighted, hyperopic]
HP:0000953:  # Hyperpigmentation of the skin
  [hyperpigmentation, darkening of the skin, hyperpigmented]
HP:0001347:  # Hyperreflexia
  [exaggerated reflexes, hyperactive reflexes, increased DTRs, hyperreflexic]
HP:0000316:  # Hypertelorism
  [wide spaced eyes, hyperteloric, eyes far apart]
HP:0000822:  # Hypertension
  [HTN, hypertensive, elevated blood pressure, raised blood pressure, high BP, elevated BP]
HP:0000836:  # Hyperthyroidism
  [hyperthyroid, thyrotoxicosis]
HP:0001276:  # Hypertonia
  [increased tone, high tone, raised tone, hypertonic]
HP:0000998:  # Hypertrichosis
  [hairy, excess hair, excessive body hair]
HP:0001639:  # Hypertrophic cardiomyopathy
  [HOCM]
HP:0033748:  # Hypoesthesia
  [numb, decreased sensation, reduced sensation, diminished sensation]
HP:0001943:  # Hypoglycemia
  [hypoglycemic, low blood glucose]
HP:0000338:  # Hypomimic face
  [masked facies, mask-like face, reduced facial expression]
HP:0001010:  # Hypopigmentation of the skin
  [hypopigmented]
HP:0020073:  # Hypopigmented macule
  [hypopigmented spot, ash leaf macule]
HP:0001265:  # Hyporeflexia
  [diminished reflexes, reduced reflexes, sluggish reflexes, hypoactive reflexes, decreased DTRs]
HP:0000601:  # Hypotelorism
  [close set eyes, hypoteloric, narrow set eyes]
HP:0002615:  # Hypotension
  [hypotensive, low BP]
HP:0000821:  # Hypothyroidism
  [hypothyroid]
HP:0001252:  # Hypotonia
  [floppy, floppiness, low tone, decreased tone, reduced tone, poor tone, poor muscle tone,
   hypotonic]
HP:0012418:  # Hypoxemia
  [hypoxic, desaturation, low oxygen saturation, low oxygen]
HP:0010831:  # Impaired proprioception
  [loss of joint position sense, impaired position sense]
HP:0002495:  # Impaired vibratory sensation
  [loss of vibration sense]
HP:0002540:  # Inability to walk
  [unable to walk, non-ambulant, cannot walk, nonambulatory, never walked, does not walk,
   can't walk]
HP:0002311:  # Incoordination
  [uncoordinated movements]
HP:0012771:  # Increased arm span
  [arm span greater than height, arm span exceeds height]
HP:0004324:  # Increased body weight
  [gained weight, gaining weight]
HP:0011001:  # Increased bone mineral density
  [sclerotic bones]
HP:0002151:  # Increased circulating lactate concentration
  [hyperlactatemia]
HP:0002516:  # Increased intracranial pressure
  [raised ICP, elevated ICP]
HP:0003573:  # Increased total bilirubin
  [raised total bilirubin]
HP:0000789:  # Infertility
  [unable to conceive, subfertility]
HP:0100876:  # Infra-orbital crease
  [creases under the eyes]
HP:0100785:  # Insomnia
  [cannot sleep, unable to sleep, sleeplessness]
HP:0001249:  # Intellectual disability
  [mentally retarded, intellectually disabled, mental handicap, low IQ]
HP:0010864:  # Intellectual disability, severe
  [severe intellectual impairment, severe learning disability]
HP:0011182:  # Interictal epileptiform activity
  [epileptiform discharges, epileptiform activity]
HP:0004417:  # Intermittent claudication
  [claudication]
HP:0001511:  # Intrauterine growth retardation
  [fetal growth restriction, FGR]
HP:0004305:  # Involuntary movements
  [jerky movements]
HP:0000737:  # Irritability
  [fussy, fussiness]
HP:0000952:  # Jaundice
  [jaundiced, icteric, yellow eyes, yellowish skin, icteric sclera]
HP:0001382:  # Joint hypermobility
  [loose joints, hypermobile joints, hyperflexible joints, hypermobility, hypermobile]
HP:0001387:  # Joint stiffness
  [stiffness of joints, morning stiffness]
HP:0001386:  # Joint swelling
  [swollen joints]
HP:0002808:  # Kyphosis
  [stooped back, kyphotic]
HP:0009748:  # Large earlobe
  [fleshy lobes, large lobes, large lobules]
HP:0001520:  # Large for gestational age
  [LGA]
HP:0011713:  # Left bundle branch block
  [LBBB]
HP:4000141:  # Left ventricular dilatation
  [dilated left ventricle]
HP:0001712:  # Left ventricular hypertrophy
  [LVH, left ventricle hypertrophy]
HP:0001254:  # Lethargy
  [lethargic, listless, sluggishness]
HP:0002509:  # Limb hypertonia
  [increased appendicular tone, increased tone in the extremities]
HP:0009763:  # Limb pain
  [arm pain, pain in the legs]
HP:0001376:  # Limitation of joint mobility
  [limited range of motion, restricted range of motion, decreased range of motion,
   reduced range of movement, limited ROM, decreased ROM]
HP:0031510:  # Linear earlobe crease
  [ear crease, ear lobe crease, creased earlobe]
HP:0011355:  # Localized skin lesion
  [skin lesions, cutaneous lesions]
HP:0000527:  # Long eyelashes
  [long lashes]
HP:0002505:  # Loss of ambulation
  [wheelchair bound, wheelchair dependent, lost the ability to walk]
HP:0007185:  # Loss of consciousness
  [unconscious, lost consciousness, LOC, blackout]
HP:0003419:  # Low back pain
  [lumbar pain, LBP]
HP:0000369:  # Low-set ears
  [low lying ears, low placed ears, low positioned ears]
HP:0100559:  # Lower limb asymmetry
  [leg longer than the other, leg asymmetry]
HP:0007340:  # Lower limb muscle weakness
  [weak legs]
HP:0002716:  # Lymphadenopathy
  [enlarged lymph nodes, swollen glands, palpable lymph nodes, adenopathy, lymph node enlargement,
   enlarged nodes, swollen lymph glands]
HP:0000256:  # Macrocephaly
  [macrocephalic, enlarged head]
HP:0000158:  # Macroglossia
  [big tongue, thick tongue]
HP:0012587:  # Macroscopic hematuria
  [frank hematuria, visible hematuria]
HP:0033834:  # Malaise
  [feeling unwell, felt unwell, generally unwell]
HP:0004395:  # Malnutrition
  [malnourished, undernourished]
HP:0200057:  # Marcus Gunn pupil
  [RAPD]
HP:0002249:  # Melena
  [black stools, tarry stools, black tarry stools]
HP:0002354:  # Memory impairment
  [forgetful, memory difficulties, memory deficit, memory decline]
HP:0000132:  # Menorrhagia
  [heavy periods, heavy menstrual bleeding, heavy menses]
HP:0001268:  # Mental deterioration
  [declining cognition]
HP:0000252:  # Microcephaly
  [microcephalic, small head size]
HP:0000347:  # Micrognathia
  [micrognathic, undersized jaw]
HP:0000054:  # Micropenis
  [small phallus]
HP:0011800:  # Midface retrusion
  [midface flattening, retruded midface]
HP:0000616:  # Miosis
  [pinpoint pupils]
HP:0001634:  # Mitral valve prolapse
  [MVP]
HP:0011369:  # Mongolian blue spot
  [dermal melanocytosis, slate gray patch, slate gray nevus]
HP:0500011:  # Moon facies
  [cushingoid face]
HP:0000733:  # Motor stereotypy
  [hand flapping, stereotypies]
HP:0011834:  # Moyamoya phenomenon
  [moyamoya, moyamoya disease, moyamoya syndrome]
HP:0003394:  # Muscle spasm
  [cramps, spasms, cramping]
HP:0001324:  # Muscle weakness
  [weak muscles, reduced muscle strength, decreased strength, reduced power, motor weakness,
   loss of strength]
HP:0003326:  # Myalgia
  [aching muscles, sore muscles, painful muscles, achy]
HP:0001658:  # Myocardial infarction
  [STEMI, NSTEMI]
HP:0000545:  # Myopia
  [short sighted, shortsightedness, myopic]
HP:0000341:  # Narrow forehead
  [temporal narrowing, narrow temples]
HP:0001742:  # Nasal congestion
  [blocked nose, stuffed nose]
HP:0040288:  # Nasogastric tube feeding
  [NG tube, nasogastric tube]
HP:0002018:  # Nausea
  [nauseated, nauseous, feeling sick, queasy, sick to the stomach]
HP:0002017:  # Nausea and vomiting
  [N/V]
HP:0002643:  # Neonatal respiratory distress
  [respiratory distress at birth]
HP:0002664:  # Neoplasm
  [malignancy, malignant tumor]
HP:0100006:  # Neoplasm of the central nervous system
  [CNS tumors]
HP:0100526:  # Neoplasm of the lung
  [lung mass]
HP:0008069:  # Neoplasm of the skin
  [cutaneous tumors]
HP:0006753:  # Neoplasm of the stomach
  [gastric mass, gastric tumor, stomach mass]
HP:0030166:  # Night sweats
  [nocturnal sweating, sweating at night]
HP:0000017:  # Nocturia
  [nocturnal urination, urinating at night]
HP:0031246:  # Nonproductive cough
  [non-productive cough]
HP:0031179:  # Nuchal rigidity
  [meningismus]
HP:0001054:  # Numerous nevi
  [multiple nevi, multiple moles]
HP:0001513:  # Obesity
  [obese]
HP:0002870:  # Obstructive sleep apnea
  [OSA]
HP:0200026:  # Ocular pain
  [painful eye]
HP:0010603:  # Odontogenic keratocysts of the jaw
  [odontogenic keratocysts, keratocysts]
HP:0000876:  # Oligomenorrhea
  [infrequent periods]
HP:0100520:  # Oliguria
  [reduced urine output, low urine output, oliguric, infrequent urination, urinating less often]
HP:0000194:  # Open mouth
  [mouth held open, open mouth posture]
HP:0000602:  # Ophthalmoplegia
  [restricted eye movements]
HP:0000543:  # Optic disc pallor
  [pale discs, pale optic nerve]
HP:0012764:  # Orthopnea
  [breathless lying flat]
HP:0001278:  # Orthostatic hypotension
  [postural drop]
HP:0002758:  # Osteoarthritis
  [degenerative arthritis]
HP:0002797:  # Osteolysis
  [lytic lesions, osteolytic lesions, lytic bone lesions]
HP:0000388:  # Otitis media
  [ear infection]
HP:0000396:  # Overfolded helix
  [folded helix, folded over helix, overfolding of the helix]
HP:0010557:  # Overlapping fingers
  [finger overlaps, overriding fingers]
HP:0001845:  # Overlapping toe
  [toe overlaps, toes override]
HP:0012531:  # Pain
  [painful, aching, ache]
HP:0000980:  # Pallor
  [pale, looked pale]
HP:0100540:  # Palpebral edema
  [eyelid swelling, swollen eyelids]
HP:0001962:  # Palpitations
  [heart pounding, fluttering heart]
HP:0001876:  # Pancytopenia
  [trilineage cytopenia]
HP:0001085:  # Papilledema
  [optic disc swelling, optic disc edema, swollen optic discs]
HP:0002385:  # Paraparesis
  [weakness of both legs]
HP:0003401:  # Paresthesia
  [tingling sensation, prickling]
HP:0000749:  # Paroxysmal bursts of laughter
  [bursts of laughter, outbursts of laughter]
HP:0012763:  # Paroxysmal dyspnea
  [PND]
HP:0001643:  # Patent ductus arteriosus
  [patent duct, persistent ductus]
HP:0001655:  # Patent foramen ovale
  [PFO]
HP:0002756:  # Pathologic fracture
  [fragility fracture]
HP:0000768:  # Pectus carinatum
  [protruding sternum, protruding chest]
HP:0000767:  # Pectus excavatum
  [sunken chest, sunken sternum, concave chest, pectus excavatum deformity, depressed sternum]
HP:0010741:  # Pedal edema
  [leg swelling, swollen legs, swollen feet, foot swelling, lower extremity edema, lower limb edema,
   ankle edema, puffy feet, lower extremity swelling]
HP:0000629:  # Periorbital fullness
  [full eyelids]
HP:0001761:  # Pes cavus
  [high arches]
HP:0001763:  # Pes planus
  [flat arches, flatfoot]
HP:0000967:  # Petechiae
  [petechial rash, petechial, petechial hemorrhages]
HP:0033050:  # Pharyngalgia
  [painful throat, scratchy throat]
HP:0000613:  # Photophobia
  [sensitivity to light, light sensitivity]
HP:0001357:  # Plagiocephaly
  [plagiocephalic, asymmetric head shape]
HP:0002202:  # Pleural effusion
  [pleural fluid]
HP:0033771:  # Pleuritic chest pain
  [pleuritic pain, chest pain when you breathe, chest pain when breathing,
   chest pain on inspiration, chest pain with breathing, chest hurts when I breathe]
HP:0002090:  # Pneumonia
  [chest infection, lung infection]
HP:0100515:  # Pollakisuria
  [urinary frequency, frequency of urination, urinating often, urge to urinate often, peeing often,
   frequent urge to urinate]
HP:0001959:  # Polydipsia
  [excessive thirst, increased thirst, very thirsty, thirsty, thirst]
HP:0002591:  # Polyphagia
  [very hungry]
HP:0000103:  # Polyuria
  [passing a lot of urine, excessive urination]
HP:0004396:  # Poor appetite
  [reduced appetite, poor oral intake, decreased oral intake, reduced oral intake, lack of appetite]
HP:0002421:  # Poor head control
  [unable to hold head up]
HP:0002465:  # Poor speech
  [limited speech, limited verbal communication, few words]
HP:0002033:  # Poor suck
  [weak suck, difficulty sucking, poor latch]
HP:0001058:  # Poor wound healing
  [delayed wound healing, slow healing wounds, sores that heal slowly, slow-healing sores]
HP:0032366:  # Positive direct antiglobulin test
  [positive Coombs test, Coombs positive, positive DAT]
HP:0000358:  # Posteriorly rotated ears
  [posterior rotation, retroverted ears]
HP:0004467:  # Preauricular pit
  [pre-auricular pit]
HP:0000384:  # Preauricular skin tag
  [pre-auricular tag, tag in front of the ear, pre-auricular skin tag]
HP:0001622:  # Premature birth
  [preterm, born prematurely, prematurity, born preterm]
HP:0006682:  # Premature ventricular contraction
  [PVCs]
HP:0031245:  # Productive cough
  [cough with sputum, sputum production, coughing up phlegm, phlegm, expectoration]
HP:0006579:  # Prolonged neonatal jaundice
  [prolonged jaundice]
HP:0001657:  # Prolonged QT interval
  [prolonged QTc, QT prolongation, QTc prolongation, long QT]
HP:0012428:  # Prominent calcaneus
  [prominent heel]
HP:0001212:  # Prominent fingertip pads
  [fetal pads, fetal finger pads, fingertip pads]
HP:0005487:  # Prominent metopic ridge
  [metopic ridge, metopic ridging, ridged metopic suture, metopic prominence]
HP:0001015:  # Prominent superficial veins
  [visible veins]
HP:0000520:  # Proptosis
  [proptotic]
HP:0000411:  # Protruding ear
  [ears stick out, outstanding ears]
HP:0010808:  # Protruding tongue
  [tongue thrust]
HP:0001538:  # Protuberant abdomen
  [protruding abdomen, prominent abdomen]
HP:0003701:  # Proximal muscle weakness
  [proximal weakness]
HP:0000989:  # Pruritus
  [itch, itchy, itchiness, pruritic]
HP:0000709:  # Psychosis
  [psychotic symptoms]
HP:0000508:  # Ptosis
  [droopy eyelids, drooping eyelids, lid droop, eyelid droop, ptotic eyelid]
HP:0002092:  # Pulmonary arterial hypertension
  [pulmonary hypertension, PAH]
HP:0100598:  # Pulmonary edema
  [fluid in the lungs]
HP:0002204:  # Pulmonary embolism
  [pulmonary emboli]
HP:0002113:  # Pulmonary infiltrates
  [infiltrates]
HP:0033608:  # Pulmonary nodule
  [lung nodule]
HP:0000979:  # Purpura
  [purpuric rash, purpuric]
HP:0034427:  # Purulent eye discharge
  [pus from the eye]
HP:0030880:  # Raynaud phenomenon
  [Raynaud's]
HP:0002757:  # Recurrent fractures
  [repeated fractures]
HP:0002719:  # Recurrent infections
  [repeated infections]
HP:0002788:  # Recurrent upper respiratory tract infections
  [frequent colds]
HP:0025337:  # Red eye
  [reddening of the eyes, redness of the eyes]
HP:0004349:  # Reduced bone mineral density
  [low bone density, low bone mass]
HP:0004372:  # Reduced consciousness
  [altered mental status, altered consciousness, decreased level of consciousness,
   altered sensorium, impaired consciousness, obtunded, AMS]
HP:0000817:  # Reduced eye contact
  [avoids eye contact, limited eye contact, no eye contact]
HP:0012664:  # Reduced left ventricular ejection fraction
  [low ejection fraction, reduced EF, reduced LVEF]
HP:0003758:  # Reduced subcutaneous adipose tissue
  [little subcutaneous fat, paucity of subcutaneous fat]
HP:0007663:  # Reduced visual acuity
  [decreased vision, diminished vision, reduced vision]
HP:0005989:  # Redundant neck skin
  [extra nuchal skin, excess skin at the nape, redundant nuchal fold, loose neck skin]
HP:0004482:  # Relative macrocephaly
  [head appears large for body, relatively macrocephalic]
HP:0000083:  # Renal insufficiency
  [renal impairment, impaired renal function, kidney dysfunction, reduced kidney function,
   renal dysfunction, deranged renal function, kidney failure, decreased kidney function]
HP:0002098:  # Respiratory distress
  [increased work of breathing]
HP:0004887:  # Respiratory failure requiring assisted ventilation
  [on mechanical ventilation, mechanically ventilated, ventilator dependent,
   required mechanical ventilation]
HP:0000278:  # Retrognathia
  [recessed chin, recessed jaw, retrognathic, set back chin, retruded chin]
HP:0002923:  # Rheumatoid factor positive
  [positive RF]
HP:0031417:  # Rhinorrhea
  [running nose]
HP:0010823:  # Ridged cranial sutures
  [sutural ridging, ridged sutures, sagittal ridging, suture ridging]
HP:0011712:  # Right bundle branch block
  [RBBB]
HP:0000960:  # Sacral dimple
  [sacral pit, coccygeal dimple, coccygeal pit]
HP:0004532:  # Sacral hypertrichosis
  [sacral hair tuft, tuft of hair over the sacrum]
HP:0001852:  # Sandal gap
  [sandal toe gap, wide gap between toes 1 and 2, sandal gap toes]
HP:0040189:  # Scaling skin
  [flaky skin, scaly, skin peeling]
HP:0025063:  # Scaphoid abdomen
  [sunken abdomen]
HP:0100699:  # Scarring
  [scar, scarred, surgical scar]
HP:0002650:  # Scoliosis
  [spinal curvature, scoliotic]
HP:0005484:  # Secondary microcephaly
  [slowing head growth, slowed head growth]
HP:0001250:  # Seizure
  [convulsion, fits, epileptic fit, seizure disorder, seizure activity, convulsive episode,
   epileptic]
HP:0000407:  # Sensorineural hearing impairment
  [SNHL]
HP:0100806:  # Sepsis
  [septic, septicemia]
HP:0031273:  # Shock
  [circulatory collapse]
HP:0000736:  # Short attention span
  [difficulty concentrating, inattention, inattentive]
HP:0004322:  # Short stature
  [low stature, short for age, short height, reduced height, small for age, below average height]
HP:0020206:  # Simple ear
  [simplified ear, simple helix, simplified helix]
HP:0000954:  # Single transverse palmar crease
  [single crease, transverse crease, single transverse crease]
HP:0003202:  # Skeletal muscle atrophy
  [wasted muscles]
HP:0000988:  # Skin rash
  [skin eruption, eruption]
HP:0200042:  # Skin ulcer
  [ulcerated skin, cutaneous ulcer, leg ulcer]
HP:0002360:  # Sleep abnormality
  [poor sleep, sleep problems, disturbed sleep, sleep disorder]
HP:0001533:  # Slender build
  [thin habitus]
HP:0000340:  # Sloping forehead
  [sloped forehead, backward sloping forehead]
HP:0001350:  # Slurred speech
  [slurring, slurred words]
HP:0000237:  # Small anterior fontanelle
  [pinpoint anterior fontanelle, fingertip anterior fontanelle, small AF]
HP:0001518:  # Small for gestational age
  [SGA]
HP:0012737:  # Small intestinal polyp
  [small bowel polyps]
HP:0000319:  # Smooth philtrum
  [flattened philtrum, featureless philtrum]
HP:0025095:  # Sneeze
  [sneezing]
HP:0008070:  # Sparse hair
  [thinning hair, scant hair]
HP:0001285:  # Spastic tetraparesis
  [spasticity of all four limbs]
HP:0001328:  # Specific learning disability
  [learning difficulties, learning disability, learning problems]
HP:0003306:  # Spinal rigidity
  [back stiffness, stiff back]
HP:0001744:  # Splenomegaly
  [enlarged spleen, palpable spleen, spleen enlargement, palpable spleen tip]
HP:0012250:  # ST segment depression
  [ST depression]
HP:0012251:  # ST segment elevation
  [ST elevation]
HP:0003774:  # Stage 5 chronic kidney disease
  [ESRD, ESKD, end stage kidney disease]
HP:0000486:  # Strabismus
  [crossed eyes, dysconjugate gaze, disconjugate gaze, eye misalignment]
HP:0001297:  # Stroke
  [CVA]
HP:0001482:  # Subcutaneous nodule
  [lump under the skin]
HP:5201016:  # Submucous cleft palate
  [submucous cleft]
HP:0031589:  # Suicidal ideation
  [thoughts of suicide]
HP:0002558:  # Supernumerary nipple
  [extra nipple, third nipple]
HP:0001279:  # Syncope
  [fainted, passed out, syncopal episode, pass out]
HP:0000664:  # Synophrys
  [eyebrows meet in the midline, joined eyebrows]
HP:0031664:  # Systolic heart murmur
  [systolic murmur, ejection systolic murmur, pansystolic murmur]
HP:0010872:  # T-wave inversion
  [inverted T waves]
HP:0001649:  # Tachycardia
  [tachycardic, rapid pulse, rapid heart rate, rapid heartbeat, racing heartbeat]
HP:0002789:  # Tachypnea
  [tachypneic, fast breathing]
HP:0001762:  # Talipes equinovarus
  [clubbed foot]
HP:0000098:  # Tall stature
  [tall, tall for age, very tall]
HP:0001009:  # Telangiectasia
  [telangiectatic]
HP:0010804:  # Tented upper lip vermilion
  [tented lip]
HP:0001636:  # Tetralogy of Fallot
  [TOF]
HP:0002273:  # Tetraparesis
  [weakness of all four limbs]
HP:0000391:  # Thickened helices
  [fleshy helix]
HP:0000219:  # Thin upper lip vermilion
  [thin upper vermilion, thin upper vermillion]
HP:0001709:  # Third degree atrioventricular block
  [complete AV block]
HP:0001873:  # Thrombocytopenia
  [low platelets, thrombocytopenic]
HP:0000360:  # Tinnitus
  [ringing ears]
HP:0030051:  # Tip-toe gait
  [walks on toes, tiptoeing]
HP:0001337:  # Tremor
  [shaking, trembling, tremulous, shakiness, tremulousness]
HP:0100651:  # Type I diabetes mellitus
  [T1DM, T1D, IDDM]
HP:0005978:  # Type II diabetes mellitus
  [T2DM, T2D, DM2]
HP:0000430:  # Underdeveloped nasal alae
  [hypoplastic alae, small alae, hypoplastic ala nasi, small alae nasi]
HP:0002317:  # Unsteady gait
  [unsteadiness, unsteady on feet, wobbly gait, unsteady]
HP:0009909:  # Uplifted earlobe
  [upturned lobes, uplifted lobes, upturned lobules]
HP:0003484:  # Upper limb muscle weakness
  [arm weakness, upper extremity weakness]
HP:0000582:  # Upslanted palpebral fissure
  [upslant, up slant, upslanting, upslanting eyes, up slanting eyes, upward slant, upslanted eyes,
   up slanting palpebral fissures, up slanted palpebral fissures]
HP:0000019:  # Urinary hesitancy
  [trouble starting a urine stream]
HP:0000016:  # Urinary retention
  [unable to pass urine, inability to urinate]
HP:0001025:  # Urticaria
  [wheals, welts, urticarial rash]
HP:0001663:  # Ventricular fibrillation
  [VF, V-fib]
HP:0004756:  # Ventricular tachycardia
  [VT, V-tach]
HP:0002119:  # Ventriculomegaly
  [dilated lateral ventricles]
HP:0002321:  # Vertigo
  [dizzy, lightheadedness, light-headed, room spinning, giddiness]
HP:0009588:  # Vestibular schwannoma
  [acoustic neurinoma, acoustic tumors]
HP:0000505:  # Visual impairment
  [poor eyesight, vision problems, visual difficulties, low vision]
HP:0000572:  # Visual loss
  [loss of sight]
HP:0002013:  # Vomiting
  [vomited, vomits, threw up, being sick]
HP:0001612:  # Weak cry
  [feeble cry]
HP:0001824:  # Weight loss
  [lost weight, losing weight, unintentional weight loss, lose weight]
HP:0030828:  # Wheezing
  [wheeze, wheezy]
HP:0000260:  # Wide anterior fontanel
  [large AF, wide AF]
HP:0010537:  # Wide cranial sutures
  [split sutures, splayed sutures, separated sutures, widely split sutures]
HP:0006610:  # Wide intermamillary distance
  [wide set nipples, widely set nipples]
HP:0000431:  # Wide nasal bridge
  [broad bridge, wide bridge, wide nasal root]
HP:0002224:  # Woolly hair
  [kinky hair]
HP:0000217:  # Xerostomia
  [dryness of the mouth]

# Everyday and British names of medicines that DrugBank names otherwise.
DrugBank:DB00945: [aspirin, ASA]  # Acetylsalicylic acid
DrugBank:DB00316: [paracetamol, Tylenol]  # Acetaminophen
DrugBank:DB00668: [adrenaline]  # Epinephrine
DrugBank:DB00368: [noradrenaline]  # Norepinephrine
DrugBank:DB01235: [levodopa]  # L-DOPA
DrugBank:DB00313: [valproate, sodium valproate, divalproex, Depakote]  # Valproic Acid
DrugBank:DB01001: [albuterol, Ventolin]  # Salbutamol
DrugBank:DB00695: [frusemide, Lasix]  # Furosemide
DrugBank:DB00682: [Coumadin]  # Warfarin
DrugBank:DB01050: [Advil, Motrin]  # Ibuprofen
DrugBank:DB00091: [ciclosporin, cyclosporin]  # Cyclosporine
DrugBank:DB01045: [rifampin]  # Rifampicin
DrugBank:DB01016: [glibenclamide]  # Glyburide
DrugBank:DB00281: [lignocaine]  # Lidocaine
DrugBank:DB00451: [thyroxine, Synthroid]  # Levothyroxine
DrugBank:DB00999: [HCTZ]  # Hydrochlorothiazide
DrugBank:DB01076: [Lipitor]  # Atorvastatin
DrugBank:DB00641: [Zocor]  # Simvastatin
DrugBank:DB00758: [Plavix]  # Clopidogrel
DrugBank:DB00331: [Glucophage]  # Metformin
DrugBank:DB00338: [Prilosec]  # Omeprazole
DrugBank:DB00472: [Prozac]  # Fluoxetine
DrugBank:DB01104: [Zoloft]  # Sertraline
DrugBank:DB00829: [Valium]  # Diazepam
DrugBank:DB00404: [Xanax]  # Alprazolam
DrugBank:DB00186: [Ativan]  # Lorazepam
DrugBank:DB01202: [Keppra]  # Levetiracetam
DrugBank:DB00252: [Dilantin]  # Phenytoin
DrugBank:DB00564: [Tegretol]  # Carbamazepine
DrugBank:DB00555: [Lamictal]  # Lamotrigine
DrugBank:DB01174: [phenobarbitone]  # Phenobarbital
DrugBank:DB00203: [Viagra]  # Sildenafil
DrugBank:DB00843: [Aricept]  # Donepezil
DrugBank:DB00422: [Ritalin]  # Methylphenidate
DrugBank:DB00454: [meperidine]  # Pethidine
DrugBank:DB00727: [glyceryl trinitrate]  # Nitroglycerin
DrugBank:DB00688: [mycophenolate, CellCept]  # Mycophenolate mofetil
DrugBank:DB01005: [hydroxycarbamide]  # Hydroxyurea
DrugBank:DB00544: [5-FU, 5-fluorouracil]  # Fluorouracil
DrugBank:DB01033: [6-mercaptopurine]  # Mercaptopurine
DrugBank:DB00619: [Gleevec]  # Imatinib
DrugBank:DB00904: [Zofran]  # Ondansetron
DrugBank:DB01075: [Benadryl]  # Diphenhydramine
DrugBank:DB06605: [Eliquis]  # Apixaban
DrugBank:DB06228: [Xarelto]  # Rivaroxaban
DrugBank:DB00169: [colecalciferol, vitamin D3]  # Cholecalciferol
DrugBank:DB00244: [mesalamine]  # Mesalazine
DrugBank:DB01053: [penicillin G]  # Benzylpenicillin
DrugBank:DB00982: [Accutane]  # Isotretinoin
DrugBank:DB01611: [Plaquenil]  # Hydroxychloroquine

# What genes and their proteins are usually called, where HGNC names them otherwise.
NCBIGene:348: [APOE4, APOE2, APOE3, APOE e4, APOE ε4, apolipoprotein E4]  # APOE
NCBIGene:4137: [tau protein, tau]  # MAPT
NCBIGene:351:  # APP
  [amyloid precursor protein, amyloid beta, beta-amyloid, amyloid-β, β-amyloid, Abeta, Aβ]
NCBIGene:23621: [beta-secretase]  # BACE1
NCBIGene:590: [butyrylcholinesterase, pseudocholinesterase]  # BCHE
NCBIGene:43: [acetylcholinesterase]  # ACHE
NCBIGene:7157: [p53]  # TP53
NCBIGene:5742: [cyclooxygenase-1]  # PTGS1
NCBIGene:5743: [cyclooxygenase-2]  # PTGS2
NCBIGene:3156: [HMG-CoA reductase]  # HMGCR
NCBIGene:1756: [dystrophin]  # DMD
NCBIGene:3064: [huntingtin]  # HTT
NCBIGene:2395: [frataxin]  # FXN
NCBIGene:7422: [vascular endothelial growth factor]  # VEGFA
NCBIGene:3791: [VEGF receptor 2]  # KDR
NCBIGene:1636: [angiotensin-converting enzyme]  # ACE
NCBIGene:6532: [serotonin transporter]  # SLC6A4
NCBIGene:6531: [dopamine transporter]  # SLC6A3
NCBIGene:6530: [norepinephrine transporter, noradrenaline transporter]  # SLC6A2
NCBIGene:2157: [factor VIII]  # F8
NCBIGene:2158: [factor IX]  # F9
NCBIGene:2159: [factor X, factor Xa]  # F10
NCBIGene:2153: [factor V]  # F5
NCBIGene:2147: [thrombin, prothrombin, prothrombin gene]  # F2
NCBIGene:1588: [aromatase]  # CYP19A1
NCBIGene:2099: [estrogen receptor alpha, estrogen receptor]  # ESR1
NCBIGene:2908: [glucocorticoid receptor]  # NR3C1
NCBIGene:4306: [mineralocorticoid receptor]  # NR3C2
NCBIGene:5468: [PPAR gamma]  # PPARG
NCBIGene:7498: [xanthine oxidase]  # XDH
NCBIGene:4988: [mu opioid receptor, μ-opioid receptor]  # OPRM1
NCBIGene:4986: [kappa opioid receptor]  # OPRK1
NCBIGene:4985: [delta opioid receptor]  # OPRD1
NCBIGene:153: [beta-1 adrenergic receptor, beta-1 receptor]  # ADRB1
NCBIGene:154: [beta-2 adrenergic receptor, beta-2 receptor]  # ADRB2
NCBIGene:185: [angiotensin II type 1 receptor, AT1 receptor]  # AGTR1
NCBIGene:1813: [D2 receptor]  # DRD2
NCBIGene:3269: [H1 receptor]  # HRH1
NCBIGene:3274: [H2 receptor]  # HRH2
NCBIGene:3350: [5-HT1A receptor, serotonin 1A receptor]  # HTR1A
NCBIGene:3356: [5-HT2A receptor, serotonin 2A receptor]  # HTR2A
NCBIGene:1268: [CB1 receptor]  # CNR1
NCBIGene:2629: [glucocerebrosidase]  # GBA1
NCBIGene:2717: [alpha-galactosidase A]  # GLA
NCBIGene:2548: [acid alpha-glucosidase, acid maltase]  # GAA
NCBIGene:3073: [hexosaminidase A]  # HEXA
NCBIGene:8654: [PDE5, phosphodiesterase 5]  # PDE5A
NCBIGene:5621: [prion protein]  # PRNP
NCBIGene:5071: [parkin]  # PRKN
NCBIGene:4763: [neurofibromin]  # NF1
NCBIGene:2896: [progranulin]  # GRN
NCBIGene:2200: [fibrillin]  # FBN1
NCBIGene:5243: [P-glycoprotein]  # ABCB1
NCBIGene:3757: [hERG channel]  # KCNH2
NCBIGene:79001: [vitamin K epoxide reductase]  # VKORC1
NCBIGene:7298: [thymidylate synthase]  # TYMS
NCBIGene:7150: [topoisomerase I]  # TOP1
NCBIGene:3043: [beta-globin]  # HBB
NCBIGene:5265: [alpha-1 antitrypsin gene]  # SERPINA1
NCBIGene:3949: [LDL receptor]  # LDLR
NCBIGene:1956: [EGF receptor]  # EGFR
NCBIGene:2740: [GLP-1 receptor]  # GLP1R
NCBIGene:7124: [tumor necrosis factor alpha]  # TNF
