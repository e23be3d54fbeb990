RETURN COUNT { UNWIND <<source>> AS b RETURN DISTINCT <<id>> AS id } AS count
