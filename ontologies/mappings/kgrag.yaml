# A graph that `kgrag push` wrote. The database holds its manifest, and the mapping follows from it.
format: 1
layout: kgrag
