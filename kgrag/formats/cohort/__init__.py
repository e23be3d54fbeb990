"""Tables of notes, as hospitals keep them: grouped, cut off in time, masked and labelled."""
