SHOW INDEXES YIELD type, entityType, state, labelsOrTypes, properties
WHERE type = 'RANGE' AND entityType = 'NODE' AND size(properties) = 1
RETURN labelsOrTypes[0] AS label, properties[0] AS property
