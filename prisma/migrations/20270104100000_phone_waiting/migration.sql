-- The letter that says that a phone is waiting to be let in has a plainer name.
UPDATE "Mail"
SET kind = 'phone-waiting', letter = letter || '{"kind": "phone-waiting"}', key = replace(key, '"knock"', '"phone-waiting"')
WHERE kind = 'knock';
