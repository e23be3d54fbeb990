MATCH (a:<<label>>) RETURN properties(a) AS properties LIMIT $limit
