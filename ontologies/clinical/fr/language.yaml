# See ../en/language.yaml for what each key means. Accents are removed before any rule applies.
name: French
skipped: [de, du, des, d, le, la, les, l]
inflection:
  - ['(?<=...)aux$', al]
  - ['(?<=...)(ees|ee|es|e|s|x)$', '']
irregular: {yeux: oeil, mais: mais, sans: sans, fils: fils, pas: pas}
contrasts: [[hypo, hyper], [micro, macro], [brady, brachy, tachy], [phasi, phagi, plasi], [uri, emi]]
titles: [dr, m, mme, pr, env]
joiners: [de, du, des, le, la, les, un, une, et, ou, ni, avec, sans, pas, en, par, pour, à]
