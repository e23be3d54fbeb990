CREATE INDEX IF NOT EXISTS FOR (a:<<label>>) ON (a.id)
