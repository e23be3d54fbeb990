# See ../en/language.yaml for what each key means. Each Chinese character is read as a word.
name: Chinese
skipped: [的]
# Characters in another order are another word.
fixed_order: true
# A full comma begins a new statement. The items of a list are parted by 、.
commas_end_cues: true
