# The words that searching and quoting text depend on.

# A full stop after one of these ends no sentence.
abbreviations: >-
  al approx ca cf dr drs e.g eq fig figs i.e i.m i.p i.v inc jr mr mrs ms prof ref resp sp spp st
  subsp u.k u.s var viz vol vs
