-- A table cannot be altered while an earlier migration's deferred keys are waiting to be checked.
SET CONSTRAINTS ALL IMMEDIATE;

ALTER TABLE "Night" ADD COLUMN "changedAt" TIMESTAMP(3);
ALTER TABLE "Chase" ADD COLUMN "lookedAt" TIMESTAMP(3);
ALTER TABLE "Mail" ADD COLUMN "outcome" TEXT, ADD COLUMN "tells" JSONB;

CREATE TABLE "Told" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "facts" JSONB NOT NULL,
    "at" TIMESTAMP(3),
    "askedFor" TEXT,
    "askedAt" TIMESTAMP(3),
    "askedBy" "Way",

    CONSTRAINT "Told_pkey" PRIMARY KEY ("groupId","nightId","playerId")
);

-- Everyone is taken as told what is true now. The first look at each night fills those facts in, or drops the row if the night is long past.
INSERT INTO "Told" ("groupId", "nightId", "playerId", facts)
SELECT n."groupId", n.id, p.id, '{}' FROM "Night" n JOIN "Player" p ON p."groupId" = n."groupId"
WHERE n."scoringStartedAt" IS NULL AND n.status <> 'closed' AND p."retiredAt" IS NULL AND (
  p.role = 'member' AND n.kind <> 'fundraiser'
  OR EXISTS (SELECT FROM "Seat" WHERE "groupId" = n."groupId" AND "nightId" = n.id AND "playerId" = p.id)
  OR EXISTS (SELECT FROM "Ticket" WHERE "groupId" = n."groupId" AND "nightId" = n.id AND "playerId" = p.id)
  OR EXISTS (SELECT FROM "Mail" WHERE "playerId" = p.id AND "nightId" = n.id));

UPDATE "Told" t SET (at, "askedFor", "askedAt", "askedBy") = (m."sentAt", coalesce(m.letter->>'date', n.date::text), m."sentAt", m.way)
FROM "Night" n, (
  SELECT DISTINCT ON ("playerId", "nightId") * FROM "Mail"
  WHERE kind IN ('invite', 'reminder', 'sub-asked') AND "sentAt" IS NOT NULL ORDER BY "playerId", "nightId", "sentAt" DESC
) m WHERE n.id = t."nightId" AND m."playerId" = t."playerId" AND m."nightId" = t."nightId";

-- News that was still waiting becomes a fact that she lacks. An empty date stands for one that is not known.
UPDATE "Told" t SET facts = waiting.facts FROM (
  SELECT "playerId", "nightId", jsonb_object_agg(fact.key, fact.value) AS facts FROM "Mail", jsonb_each((CASE
    WHEN kind IN ('changed', 'swapped', 'replanned') THEN '{"date": ""}'
    WHEN kind = 'cancelled' THEN '{"on": true}'
    WHEN kind = 'sub-found' THEN '{"subId": "", "subs": []}'
    WHEN kind = 'sub-lost' THEN jsonb_build_object('subId', '?', 'subs', '["? "]'::jsonb)::text
    WHEN kind = 'sub-released' THEN '{"part": "sub"}'
    WHEN kind = 'seat-gone' THEN '{"part": "asked"}' END)::jsonb) fact
  WHERE "doneAt" IS NULL GROUP BY "playerId", "nightId"
) waiting WHERE waiting."playerId" = t."playerId" AND waiting."nightId" = t."nightId";

-- A swap's news was filed under the sooner of its nights, and a new plan's under its last.
UPDATE "Told" t SET facts = facts || '{"date": ""}' FROM "Mail" m
WHERE m."doneAt" IS NULL AND m."playerId" = t."playerId"
  AND (m.kind = 'swapped' AND m.letter->>'otherNightId' = t."nightId" OR m.kind = 'replanned');

DELETE FROM "Mail" WHERE kind IN ('changed', 'swapped', 'replanned', 'cancelled', 'sub-found', 'sub-lost', 'sub-released', 'seat-gone');
DELETE FROM "Chase";

CREATE INDEX "Told_groupId_playerId_idx" ON "Told"("groupId", "playerId");
ALTER TABLE "Told" ADD CONSTRAINT "Told_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Told" ADD CONSTRAINT "Told_groupId_playerId_fkey" FOREIGN KEY ("groupId", "playerId") REFERENCES "Player"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
