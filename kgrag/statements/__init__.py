"""From English sentences to statements about nodes."""
