CREATE TABLE "Question" (
    "id" TEXT NOT NULL,
    "state" JSONB NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Question_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "Night" ADD COLUMN "lot" INTEGER NOT NULL DEFAULT 0, ADD COLUMN "championsWere" TEXT;
UPDATE "Night" SET "lot" = abs(hashtext("id") % 1000000);

ALTER TABLE "Seat"
  ALTER COLUMN "lot" SET DEFAULT 0,
  ADD COLUMN "tookTravelerInLastRound" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Scorecard"
  ADD COLUMN "takes" INTEGER,
  ADD CONSTRAINT "Scorecard_no_negative_takes" CHECK ("takes" >= 0);

ALTER TABLE "Season"
  ADD COLUMN "rankedBy" TEXT,
  DROP CONSTRAINT "Season_ranking",
  ADD CONSTRAINT "Season_ranking" CHECK (
    "rankBy" IN ('wins', 'win-rate', 'buncos', 'prizes', 'every-prize') AND "subCards" IN ('apart', 'member') AND "minNights" >= 1
  ),
  ADD CONSTRAINT "Season_ranked_by" CHECK ("rankedBy" IN ('wins', 'win-rate', 'buncos', 'prizes', 'every-prize'));

-- A season that is over keeps its champion. It went by every prize won, unless some card had the figure that it ranks by.
UPDATE "Season" season SET "rankedBy" = CASE
    WHEN "rankBy" <> 'prizes' AND EXISTS (
      SELECT FROM "Night" night
      JOIN "Seat" seat ON seat."groupId" = night."groupId" AND seat."nightId" = night."id" AND seat."playing"
      JOIN "Scorecard" card USING ("nightId", "playerId")
      WHERE night."groupId" = season."groupId" AND night."counts" AND (night."status" = 'closed' OR night."reopened")
        AND night."date" BETWEEN season."startsOn" AND season."endsOn"
        AND (card."wins" IS NOT NULL OR card."marks" ~ '[WL]' OR season."rankBy" = 'buncos' AND card."buncos" > 0)
    ) THEN "rankBy"
    ELSE 'every-prize'
  END
WHERE ("plannedEnd" IS NOT NULL OR "endsOn" < CURRENT_DATE) AND EXISTS (
  SELECT FROM "Night" night
  WHERE night."groupId" = season."groupId" AND night."counts" AND (night."status" = 'closed' OR night."reopened")
    AND night."date" BETWEEN season."startsOn" AND season."endsOn"
);
