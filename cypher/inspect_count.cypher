// With at most one label in the pattern, the server answers from its counts and reads nothing.
MATCH <<pattern>> RETURN count(*) AS count
