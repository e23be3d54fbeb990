# How the name of a medicine is cut down to its active ingredients, which are the graph's drugs.

# Salts, esters and hydrates. They are taken off the end of a name.
salts: [acetate, acetonide, adipate, anhydrous, arginine, aspartate, benzathine, benzoate, besilate,
  besylate, bitartrate, bromide, butyrate, calcium, camsylate, caproate, carbonate, cation, chloride, choline,
  citrate, cypionate, decanoate, diacetate, dihydrate, dihydrochloride, dimaleate, dimeglumine,
  dimesylate, diolamine, diphosphate, dipotassium, dipropionate, disodium, ditosylate, edisylate,
  enanthate, epolamine, erbumine, esylate, estolate, ethanolate, ethylsuccinate, fumarate, furoate,
  gluceptate, gluconate, hcl, hemifumarate, hemihydrate, hemisulfate, heptahydrate, hexacetonide,
  hexahydrate, hippurate, hyclate, hydrate, hydrobromide, hydrochloride, iodide, isethionate,
  lactate, lactobionate, lysine, magnesium, malate, maleate, meglumine, mesilate, mesylate,
  methylsulfate, monohydrate, monohydrochloride, monosodium, napsylate, nitrate, olamine, oxalate,
  palmitate, pamoate, pentahydrate, phosphate, pivalate, polistirex, potassium, propanediol,
  propionate, saccharate, sesquihydrate, sodium, stearate, succinate, sulfate, sulphate, tannate,
  tartrate, tetrahydrate, tosilate, tosylate, trihydrate, trihydrochloride, trisodium, tromethamine,
  undecanoate, valerate, xinafoate, zinc, cilexetil, medoxomil, axetil, proxetil, pivoxil,
  etexilate, marboxil, recombinant, acetonate, alfadex, betadex, bisulfate, diaspartate, difumarate,
  ditartrate, ditromethamine, etabonate, ethanesulfonate, glucuronate, hemipentahydrate,
  kamedoxomil, lauroxil, macrocrystalline, medocaril, mesylates, methanesulfonate, microcrystalline,
  microsize, monosulfate, nafate, probutate, sorbitex, strontium, synthetic, tebutate,
  terephthalate, tetrahydrochloride, tetraphosphate, trifenatate, ultramicrocrystalline,
  ultramicrosize, d-tartrate, l-malate, s-malate, l-lysine, l-proline]
hydrates: [anhydrous, dihydrate, hemihydrate, heptahydrate, hexahydrate, hydrate, monohydrate,
  pentahydrate, sesquihydrate, tetrahydrate, trihydrate]

# These are not drugs without the salt that follows them: sodium chloride, dimethyl fumarate.
bases: [aluminium, aluminum, ammonium, amyl, barium, benzyl, bismuth, calcium, chromic, chromium,
  copper, cupric, dibasic, dimethyl, diroximel, disodium, ethyl, ferric, ferrous, gallium, glyceryl,
  hydrogen, iron, isopropyl, lanthanum, magnesium, manganese, methyl, monobasic, monomethyl,
  potassium, radium, rubidium, silver, sodium, stannous, strontium, thallous, zinc]

# Taken out first: the braces of a set, remarks in brackets, and the four letters that FDA adds to a biologic's name.
remarks: '^anhydrous |, unspecified(?: form)?|, \(\+/-\)-$| resin complex| dimethyl sulfoxide|^\{[''"]|[''"]\}$|\[[^\]]*\]|\((?:as |genetical|recombinant|\d[+-]\))[^)]*\)?|(?<=[a-z\d-]{4})-(?!alfa|beta)[a-z]{4}(?=\s*(?:$|[;,]| and ))'

# Between the ingredients of a combination.
separators: '\s*(?:;|[''"], [''"]|\s/\s|\s?\+\s?(?=[a-z]{3}))\s*'
# These part ingredients only if every part is a known one: "estrogens, conjugated" is one.
weak_separators: '\s*(?:,\s*(?:and\s)?|\sand\s|/)\s*'

# A mixture of more ingredients than this, such as a solution of salts, is not a node of its own.
most_ingredients: 4

# Names of one drug that FDA's table of substances does not join, each with its name there.
same: {l-dopa: levodopa, vitamin c: ascorbic acid, l-lysine: lysine, l-arginine: arginine,
  l-cysteine: cysteine, l-tyrosine: tyrosine, phylloquinone: phytonadione, cefradine: cephradine,
  methylthioninium: methylene blue, ethacrynate: ethacrynic acid, meclofenamate: meclofenamic acid,
  tetrahydrobiopterin: sapropterin, methotrimeprazine: levomepromazine, calcidiol: calcifediol,
  homoharringtonine: omacetaxine mepesuccinate, omacetaxine: omacetaxine mepesuccinate,
  conjugated estrogens: "estrogens, conjugated", divalproex: valproic acid, tioguanine: thioguanine,
  valproate: valproic acid, sodium valproate: valproic acid,
  actinomycin d: dactinomycin, fingolimod lauryl: fingolimod, carbenicillin indanyl: carbenicillin,
  dexamethasone cipecilate: dexamethasone, sacubitril valsartan: sacubitril / valsartan}
