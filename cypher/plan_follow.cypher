UNWIND <<source>> AS a MATCH (a:<<near>>)<<arrow>>(b:<<far>>)<<where>> RETURN DISTINCT b
