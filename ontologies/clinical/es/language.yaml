# See ../en/language.yaml for what each key means. Accents are removed before any rule applies.
name: Spanish
skipped: [de, del, el, la, los, las]
inflection:
  - ['(?<=..)ces$', z]
  - ['(?<=...)(es|os|as|o|a|e)$', '']
  - ['(?<=...[^i])s$', '']
irregular: {pies: pie, ojos: ojo, uñas: una, unas: una, niega: niega, hijos: hijo, hijas: hija}
contrasts: [[hipo, hiper], [micro, macro], [bradi, braqui, taqui], [fasi, fagi, plasi], [uri, emi]]
titles: [dr, dra, sr, sra, aprox]
joiners: [de, del, el, la, los, las, un, una, y, e, o, ni, con, sin, 'no', en, por, para, a]
