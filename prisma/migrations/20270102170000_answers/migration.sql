-- A table cannot be altered while an earlier migration's deferred keys are waiting to be checked.
SET CONSTRAINTS ALL IMMEDIATE;

CREATE TABLE "Answer" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "coming" BOOLEAN NOT NULL,
    "forPlayerId" TEXT,
    "plusOnes" INTEGER NOT NULL DEFAULT 0,
    "at" TIMESTAMP(3) NOT NULL,
    "isSecondhand" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Answer_pkey" PRIMARY KEY ("groupId","nightId","playerId","date")
);

-- Until the first score, every seat was an answer, and was shown as one for the night's present date.
INSERT INTO "Answer"
SELECT s."groupId", "nightId", "playerId", date, playing, "forPlayerId", "plusOnes", coalesce("answeredAt", date), "isSecondhand"
FROM "Seat" s JOIN "Night" n ON n.id = s."nightId" WHERE "answeredAt" IS NOT NULL OR "scoringStartedAt" IS NULL;

ALTER TABLE "Seat" DROP COLUMN "answeredAt", DROP COLUMN "isSecondhand";

-- A merge keeps rows as they were, for its undo.
UPDATE "Merge" m SET "wayBack" = "wayBack" || jsonb_build_object(
  'seats', (SELECT coalesce(jsonb_agg(seat - '{answeredAt,isSecondhand}'::text[]), '[]') FROM jsonb_array_elements("wayBack"->'seats') seat),
  'answers', (SELECT coalesce(jsonb_agg(jsonb_build_object('groupId', m."groupId", 'nightId', n.id, 'playerId', seat->'playerId',
      'date', n.date, 'coming', seat->'playing', 'at', coalesce(seat->>'answeredAt', n.date::text))), '[]')
    FROM jsonb_array_elements("wayBack"->'seats') seat JOIN "Night" n ON n.id = seat->>'nightId'),
  'moves', "wayBack"->'moves' || jsonb_build_object('answers', coalesce("wayBack"#>'{moves,seats}', '{"moved": [], "stayed": []}')));

CREATE INDEX "Answer_groupId_playerId_idx" ON "Answer"("groupId", "playerId");
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_groupId_playerId_fkey" FOREIGN KEY ("groupId", "playerId") REFERENCES "Player"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
