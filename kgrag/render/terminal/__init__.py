"""Results as Rich renderables. Each drawing is a generator of what to print, in order."""
