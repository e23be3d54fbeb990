UNWIND <<source>> AS b
RETURN DISTINCT <<id>> AS id, <<name>> AS name ORDER BY id
