MATCH (b:<<label>>) WHERE <<anchor>> RETURN b
