# How words of this language are compared. Each language is a folder like this one.
name: English

# Left out when names are compared: "hypoplasia of the thumb" is "thumb hypoplasia".
skipped: [of, the]

# Both sides of every comparison are rewritten by these, so a result need not be a real word.
spelling:
  - ['(?<=.)oe(?=[a-rt-z]|s.)|^oe', e]
  - ['ae(?=.)', e]
  - ['(?<=...)our(?=$|s$|al|ed|ation|less)', or]
  - ['(?<=..[tb])re(?=s?$)', er]
  - ['(?<=...)is(?=e[sd]?$|ations?$|ing$)', iz]
  - ['leuc(?=[oe])', leuk]
  - [sulph, sulf]
  - [cyclovir, ciclovir]
  - ['^grey', gray]
  - ['^disk', disc]

# The first of these that fits makes a singular and its plural the same.
inflection:
  - ['(?<=..)ies$', y]
  - ['(?<=ss|sh|ch)es$', '']
  - ['(?<=x)es$', '']
  - ['(?<=...[oy]s)(es|is)$', '']
  - ['(?<=oma)ta$', '']
  - ['(?<=...)ae$', a]
  - ['(?<=...)(uses|i)$', us]
  - ['(?<=..[^siu])s$', '']

irregular:
  feet: foot
  teeth: tooth
  testes: testis
  phalanges: phalanx
  metaphyses: metaphys
  metastases: metastasis
  ganglia: ganglion
  diverticula: diverticulum
  septa: septum
  atria: atrium
  foramina: foramen
  varices: varix
  helices: helix
  irides: iris
  irises: iris
  lenses: lens
  calves: calf
  halluces: hallux
  apices: apex
  cortices: cortex
  calices: calyx
  calyces: calyx
  nares: naris
  headaches: headache
  aches: ache
  abscesses: abscess
  fontanel: fontanelle
  fontanels: fontanelle
  children: child
  women: woman
  men: man
  aids: aids
  i: '1'
  ii: '2'
  iii: '3'
  iv: '4'
  v: '5'
  vi: '6'
  vii: '7'
  viii: '8'
  ix: '9'
  xi: '11'
  xii: '12'
  xiii: '13'
  α: alpha
  β: beta
  γ: gamma
  δ: delta
  κ: kappa

# A disease is also known without these: "Alzheimer's", "Marfan".
disease_heads: [disease, syndrome]

# A finding is also known by what these make of its names.
rewordings:
  - ['^(\S+ .+) on (?:imaging|CT|MRI|ultrasound|X-ray|radiograph|ECG|echocardiogram|endoscopy)$', '\1']
  - ['^[Pp]ositive (.+ sign)$', '\1']
  - ['^(.+) heart murmur$', '\1 murmur']
  - ['^[Ff]eeling (.+)$', 'feels \1']
  - ['^[Ff]eeling (.+)$', 'felt \1']
  - ['^[Aa]bsent (.+ (?:waves|sounds|reflex|reflexes|pulses?))$', 'no \1']

# A word like this is a medical term, and not somebody's name, even where it has a capital.
technical: '^(hyp[oe]|dys|poly|micro|macro|pseudo|neuro|osteo)|(emia|uria|itis|[oy]s|oma|pathy|plasia|trophy|megaly|penia|algia|dactyly|cephaly|otic|omic|emic|ous|ity|ism|tion|[^n]ia|ase|ular|ated|ing)$(?<=.......)'

# Parts of words that differ by a letter or two and mean different things: never a typing error.
contrasts:
  - [hypo, hyper]
  - [micro, macro]
  - [brady, brachy, tachy]
  - [inter, intra]
  - [abduc, adduc]
  - [ureter, urethr]
  - [phasi, phagi, plasi]
  - [troph, trop]
  - [ile, ili]
  - [myo, myelo, myco]
  - [uria, emia]
  - [ase, ose]
  - [endo, exo, eso, ecto]
  - [kalem, calcem]
  - [thyro, thymo]
  - [ectasi, ectomi]

# A full stop after one of these does not end a sentence.
titles: [dr, mr, mrs, ms, prof, st, vs, fig, eg, ie, e.g, i.e, approx, al, pt, ref, wt, ht]

# A line that ends with one of these goes on in the next.
joiners: [of, the, a, an, and, or, nor, with, without, no, not, for, in, on, to, by, at, is, are, was,
  were, has, have, had, denies, denied, any, his, her, from, as, but]

# Brands that are also words or first names, beside those in words.txt.
brand_words: [allay, amanda, amen, android, camila, concerto, creston, ella, emend, endeavor, entrust,
  factive, fad, fractal, heather, lamar, muse, nikita, nix, pam, polaris, portia, precept, prelude,
  sonata, tabloid, tandem, venter, volley, yasmin]

# Near one of these, a gene's alias or a word like WAS is a gene.
gene_words: [gene, pathogenic, mutation, variant, allele, exon, deletion, duplication, protein, expression, locus,
  mutant, mutated, heterozygous, homozygous, hemizygous, biallelic, sequencing, amplification, fusion]

# Without such a word, these are what a clinician means by them, and not the genes.
clinical_acronyms: [CAT, CBC, CRP, HR, MB, CP, PC, AR, MAP, CAD, ACE, PAH, ESR, AFP, PTH, GGT, ALB, MPO, HP, TG, SDS,
  PIP, MAX, ICU, NHS, CS, GC, TH, SI, FH, KL, MS, PRL, TPO, NPS, DST, LPA, SPR, IMPACT]
