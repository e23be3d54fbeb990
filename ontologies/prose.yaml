# The small words by which a question is turned into a statement, a long sentence is divided into
# its facts, and a claim is compared with a passage. Words are separated by spaces.

copulas: is are was were
perfects: has have had
supports: do does did
modals: can could may might will would should must
determiners: a an the any some another this these those its their
pronouns: it they there you we i one he she
# A question asks about one person's case if it has one of `first_person`, or "I" after an auxiliary
# or a subordinator. It does not if it only asks what is possible, or has a clause that is the real
# question: "am I right that…?"
first_person: me my
subordinators: if when while because since once after before
possibility: can could may might
complementisers: that whether
# With these a sentence goes on about the subject of the one before.
anaphors: it they
demonstratives: this these
relatives: which that who
prepositions: >-
  about across after against among as at before between by during for from in into like of on over
  than through to under upon via with within without
conjunctions: and or
adverbs: also still always often ever never not only more less most part being better
# How a word after "is" may end, if it is what is said of the subject.
predicative_endings: ed ing ive ent ant al ble ary ic ful ous ar er own en ound afe are ommon
irregular_participles: been become undergone shown given taken found known made led seen
# Verbs that the list of everyday words does not show to be verbs.
verbs: be have give lead hold bind confer prolong become undergo make take occur get come go
# Words that only ask for an answer.
tags: [yes or no, true or false, is it true that, is that true, is this true]
# In a statement, a question's "any" is this.
asserted: {any: some}

# A sentence with one of these reports what others say, or that nobody knows. It settles nothing.
hearsay: [claim|claims|claimed|believe|believes|insist|insists|assume|assumed that,
  claim|claims|claimed|touted|marketed|promoted to, touted|promoted as,
  not|never yet? been studied|tested|evaluated|assessed|investigated]

# The check by wording may leave out a passage's words from one of these to the next.
phrase_breaks: ", : ( ) – — and or that which include includes including"
# Stop words that change what a sentence says: "is caused by" is not "causes".
significant: after all before by fewer from less more most only some than
# These deny, and say nothing more.
bare_denials: no not never neither nor none cannot
# With these an LLM says where it read something.
attributions: according passage passages said says states text

# A premise must have a claim's names: its symbols and numbers, the words of a node of these types,
name_types: disease phenotype gene protein drug drug_class anatomy cellular_component inheritance
# and words that are not everyday words, unless they end as a verb or an adverb does.
unnamed_endings: ed ing ly ate ates ize izes ise ises ify ifies
# These are never names.
generic: >-
  condition disease disorder illness syndrome treatment therapy drug protein gene cell patient
  human cancer tumor tumour infection symptom
# Before a noun, a word with one of these endings says what kind of thing it is. A premise about the
# same thing may lack it, and say otherwise: "viral infection", "bacterial infection".
adjective_endings: al ive ic ant ous
# These turn the word after them into its opposite.
negative_prefixes: non
# And so do these, as part of the word.
reversing_prefixes: un dis in
# After a verb, these show that it reads the same both ways.
mutual: with to
# A premise that has a word of one side, and none of the other, supports no claim with the other.
opposites:
  - - increase raise elevate enhance promote higher high greater more longer improve better positive
      positively activate upregulate stimulate induce accelerate agonist gain
    - decrease reduce reduction lower low less fewer shorter worsen worse negative negatively inhibit
      downregulate suppress prevent impair slow antagonist loss
# Before the doer of a passive verb.
agents: by
indefinite: a an
# Denied, these deny only that something holds without exception.
universals: all always every everyone invariably necessarily
# Beside a denial, these make it one of some cases only.
existentials: some sometimes occasionally several many may might could
# A claim with one of these may speak of what a premise calls absent.
privatives: absence deficiency deficient loss deletion knockout depletion
