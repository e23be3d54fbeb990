UNWIND <<source>> AS a MATCH (a) (()<<arrow>>(child)<<where>>){0,<<depth>>} (b) RETURN DISTINCT b
