-- Keys that never cascade are deferred, so that a whole group can still be deleted in one statement.

CREATE TYPE "PlayerRole" AS ENUM ('member', 'sub', 'guest');

CREATE TYPE "NightStatus" AS ENUM ('planned', 'open', 'closed', 'cancelled');

CREATE TYPE "CardSource" AS ENUM ('hostess', 'player', 'marks');

CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "passwordVersion" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Group" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "prizePlan" JSONB NOT NULL,
    "publicToken" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Group_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Organizer" (
    "groupId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "playerId" TEXT,

    CONSTRAINT "Organizer_pkey" PRIMARY KEY ("groupId","accountId")
);

CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "groupId" TEXT,
    "name" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3),

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" "PlayerRole" NOT NULL,
    "email" TEXT,
    "phone" TEXT,
    "linkToken" TEXT,
    "joinedAt" TIMESTAMP(3),
    "retiredAt" TIMESTAMP(3),
    "guestNightId" TEXT,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Season" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "startsOn" DATE NOT NULL,
    "endsOn" DATE NOT NULL,
    "rankBy" TEXT NOT NULL,
    "minNights" INTEGER NOT NULL,
    "subCards" TEXT NOT NULL,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Night" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "time" TEXT NOT NULL,
    "place" TEXT NOT NULL DEFAULT '',
    "theme" TEXT NOT NULL DEFAULT '',
    "notes" TEXT NOT NULL DEFAULT '',
    "status" "NightStatus" NOT NULL DEFAULT 'planned',
    "counts" BOOLEAN NOT NULL DEFAULT true,
    "rules" JSONB,
    "prizePlan" JSONB,
    "roundsPlayed" INTEGER,
    "tableLimit" INTEGER,
    "scoringStartedAt" TIMESTAMP(3),
    "scorekeeperId" TEXT,
    "roomToken" TEXT,

    CONSTRAINT "Night_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Host" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "lead" BOOLEAN NOT NULL,

    CONSTRAINT "Host_pkey" PRIMARY KEY ("groupId","nightId","playerId")
);

CREATE TABLE "Seat" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "playing" BOOLEAN NOT NULL,
    "role" "PlayerRole" NOT NULL,
    "forPlayerId" TEXT,
    "playedPart" BOOLEAN NOT NULL DEFAULT false,
    "buyIn" INTEGER,
    "owedById" TEXT,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("groupId","nightId","playerId")
);

CREATE TABLE "Scorecard" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "source" "CardSource" NOT NULL,
    "marks" TEXT NOT NULL DEFAULT '',
    "wins" INTEGER,
    "losses" INTEGER,
    "satOut" INTEGER,
    "buncos" INTEGER,
    "babies" INTEGER,
    "wipeOuts" INTEGER,
    "points" INTEGER,
    "version" INTEGER NOT NULL DEFAULT 1,
    "writtenBy" TEXT NOT NULL,

    CONSTRAINT "Scorecard_pkey" PRIMARY KEY ("groupId","nightId","playerId","source")
);

CREATE TABLE "CardOperation" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "id" TEXT NOT NULL,

    CONSTRAINT "CardOperation_pkey" PRIMARY KEY ("groupId","nightId","playerId","id")
);

CREATE TABLE "Decision" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "prizeId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "winnerId" TEXT,
    "between" TEXT[],

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("groupId","nightId","prizeId")
);

CREATE TABLE "Payment" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "amount" INTEGER NOT NULL,
    "nightId" TEXT,
    "playerId" TEXT,
    "note" TEXT NOT NULL DEFAULT '',
    "recordedBy" TEXT NOT NULL,
    "recordedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Payment_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "TableSeat" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "table" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,

    CONSTRAINT "TableSeat_pkey" PRIMARY KEY ("groupId","nightId","round","table","seat")
);

CREATE TABLE "PlayEvent" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "sequence" SERIAL NOT NULL,
    "round" INTEGER NOT NULL,
    "table" INTEGER NOT NULL,
    "event" JSONB NOT NULL,
    "actor" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PlayEvent_pkey" PRIMARY KEY ("groupId","nightId","id")
);

CREATE TABLE "HistoryEntry" (
    "id" SERIAL NOT NULL,
    "groupId" TEXT NOT NULL,
    "nightId" TEXT,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actor" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "before" TEXT,
    "after" TEXT,

    CONSTRAINT "HistoryEntry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Receipt" (
    "id" TEXT NOT NULL,
    "result" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Account_email_key" ON "Account"("email");

CREATE UNIQUE INDEX "Group_publicToken_key" ON "Group"("publicToken");

CREATE INDEX "Organizer_accountId_idx" ON "Organizer"("accountId");

CREATE UNIQUE INDEX "Organizer_groupId_playerId_key" ON "Organizer"("groupId", "playerId");

CREATE UNIQUE INDEX "Invitation_token_key" ON "Invitation"("token");

CREATE INDEX "Invitation_groupId_idx" ON "Invitation"("groupId");

CREATE UNIQUE INDEX "Player_linkToken_key" ON "Player"("linkToken");

CREATE UNIQUE INDEX "Player_groupId_id_key" ON "Player"("groupId", "id");

CREATE INDEX "Season_groupId_startsOn_idx" ON "Season"("groupId", "startsOn");

CREATE UNIQUE INDEX "Night_roomToken_key" ON "Night"("roomToken");

CREATE INDEX "Night_groupId_date_idx" ON "Night"("groupId", "date");

CREATE UNIQUE INDEX "Night_groupId_id_key" ON "Night"("groupId", "id");

CREATE INDEX "Host_groupId_playerId_idx" ON "Host"("groupId", "playerId");

CREATE INDEX "Seat_groupId_playerId_idx" ON "Seat"("groupId", "playerId");

CREATE UNIQUE INDEX "Seat_nightId_forPlayerId_key" ON "Seat"("nightId", "forPlayerId");

CREATE INDEX "Payment_groupId_nightId_idx" ON "Payment"("groupId", "nightId");

CREATE UNIQUE INDEX "TableSeat_nightId_round_playerId_key" ON "TableSeat"("nightId", "round", "playerId");

CREATE INDEX "PlayEvent_nightId_round_table_idx" ON "PlayEvent"("nightId", "round", "table");

CREATE INDEX "HistoryEntry_groupId_nightId_id_idx" ON "HistoryEntry"("groupId", "nightId", "id");

CREATE INDEX "Receipt_createdAt_idx" ON "Receipt"("createdAt");

ALTER TABLE "Organizer" ADD CONSTRAINT "Organizer_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Organizer" ADD CONSTRAINT "Organizer_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Organizer" ADD CONSTRAINT "Organizer_groupId_playerId_fkey" FOREIGN KEY ("groupId", "playerId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Player" ADD CONSTRAINT "Player_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Player" ADD CONSTRAINT "Player_groupId_guestNightId_fkey" FOREIGN KEY ("groupId", "guestNightId") REFERENCES "Night"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "Season" ADD CONSTRAINT "Season_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Night" ADD CONSTRAINT "Night_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Night" ADD CONSTRAINT "Night_groupId_scorekeeperId_fkey" FOREIGN KEY ("groupId", "scorekeeperId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "Host" ADD CONSTRAINT "Host_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Host" ADD CONSTRAINT "Host_groupId_playerId_fkey" FOREIGN KEY ("groupId", "playerId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "Seat" ADD CONSTRAINT "Seat_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Seat" ADD CONSTRAINT "Seat_groupId_playerId_fkey" FOREIGN KEY ("groupId", "playerId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "Seat" ADD CONSTRAINT "Seat_groupId_forPlayerId_fkey" FOREIGN KEY ("groupId", "forPlayerId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "Seat" ADD CONSTRAINT "Seat_groupId_owedById_fkey" FOREIGN KEY ("groupId", "owedById") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "Scorecard" ADD CONSTRAINT "Scorecard_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Scorecard" ADD CONSTRAINT "Scorecard_groupId_nightId_playerId_fkey" FOREIGN KEY ("groupId", "nightId", "playerId") REFERENCES "Seat"("groupId", "nightId", "playerId") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "CardOperation" ADD CONSTRAINT "CardOperation_groupId_nightId_playerId_fkey" FOREIGN KEY ("groupId", "nightId", "playerId") REFERENCES "Seat"("groupId", "nightId", "playerId") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Decision" ADD CONSTRAINT "Decision_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Decision" ADD CONSTRAINT "Decision_groupId_winnerId_fkey" FOREIGN KEY ("groupId", "winnerId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "Payment" ADD CONSTRAINT "Payment_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Payment" ADD CONSTRAINT "Payment_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "Payment" ADD CONSTRAINT "Payment_groupId_playerId_fkey" FOREIGN KEY ("groupId", "playerId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "TableSeat" ADD CONSTRAINT "TableSeat_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "TableSeat" ADD CONSTRAINT "TableSeat_groupId_playerId_fkey" FOREIGN KEY ("groupId", "playerId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE "PlayEvent" ADD CONSTRAINT "PlayEvent_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "HistoryEntry" ADD CONSTRAINT "HistoryEntry_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "HistoryEntry" ADD CONSTRAINT "HistoryEntry_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- What Prisma's schema cannot say.

ALTER TABLE "Account" ADD CONSTRAINT "Account_email_lower_case" CHECK ("email" = lower("email" COLLATE "C"));

CREATE UNIQUE INDEX "Invitation_one_set_up_link" ON "Invitation" ((true)) WHERE "groupId" IS NULL;

ALTER TABLE "Player"
  ADD CONSTRAINT "Player_name_length" CHECK (char_length("name") BETWEEN 1 AND 100),
  ADD CONSTRAINT "Player_email_lower_case" CHECK ("email" = lower("email" COLLATE "C")),
  ADD CONSTRAINT "Player_guest_has_night" CHECK (("role" = 'guest') = ("guestNightId" IS NOT NULL)),
  ADD CONSTRAINT "Player_guest_has_no_link" CHECK (("role" = 'guest') = ("linkToken" IS NULL));

-- A range of one value lets the exclusion compare groups without the btree_gist extension.
CREATE TYPE "textrange" AS RANGE (subtype = text, collation = "C");
ALTER TABLE "Season"
  ADD CONSTRAINT "Season_dates_in_order" CHECK ("startsOn" <= "endsOn"),
  ADD CONSTRAINT "Season_ranking" CHECK (
    "rankBy" IN ('wins', 'win-rate', 'buncos') AND "subCards" IN ('apart', 'member') AND "minNights" >= 1
  ),
  ADD CONSTRAINT "Season_no_overlap" EXCLUDE USING gist (
    textrange("groupId", "groupId", '[]') WITH &&,
    daterange("startsOn", "endsOn", '[]') WITH &&
  );

ALTER TABLE "Night"
  ADD CONSTRAINT "Night_time" CHECK ("time" ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'),
  ADD CONSTRAINT "Night_rounds" CHECK ("roundsPlayed" BETWEEN 1 AND 60),
  ADD CONSTRAINT "Night_tables" CHECK ("tableLimit" >= 1),
  ADD CONSTRAINT "Night_copies_together" CHECK (("rules" IS NULL) = ("prizePlan" IS NULL)),
  ADD CONSTRAINT "Night_scored_has_own_rules" CHECK ("scoringStartedAt" IS NULL OR "rules" IS NOT NULL),
  ADD CONSTRAINT "Night_closed_was_scored" CHECK ("status" <> 'closed' OR "scoringStartedAt" IS NOT NULL);

CREATE UNIQUE INDEX "Host_one_hostess" ON "Host" ("nightId") WHERE "lead";

ALTER TABLE "Seat"
  ADD CONSTRAINT "Seat_stands_in_for_another" CHECK (
    "forPlayerId" IS NULL OR ("forPlayerId" <> "playerId" AND "role" <> 'member' AND "playing")
  ),
  ADD CONSTRAINT "Seat_buy_in" CHECK ("buyIn" >= 0);

ALTER TABLE "Scorecard"
  ADD CONSTRAINT "Scorecard_no_negative_count" CHECK (
    least("wins", "losses", "satOut", "buncos", "babies", "wipeOuts", "points") >= 0
  ),
  ADD CONSTRAINT "Scorecard_marks" CHECK ("marks" ~ '^[WLS-]{0,60}$'),
  ADD CONSTRAINT "Scorecard_marks_or_totals" CHECK (CASE "source" WHEN 'marks' THEN "wins" IS NULL ELSE "marks" = '' END),
  ADD CONSTRAINT "Scorecard_totals_have_wins" CHECK ("wins" IS NOT NULL OR ("losses" IS NULL AND "satOut" IS NULL));

ALTER TABLE "Decision" ADD CONSTRAINT "Decision_fits_its_kind" CHECK (
  ("kind" = 'traveler') = ("prizeId" = '') AND CASE
    WHEN "kind" IN ('roll-off', 'draw') THEN coalesce("winnerId" = ANY ("between"), false)
    WHEN "kind" = 'split' THEN "winnerId" IS NULL
    ELSE "kind" IN ('named', 'traveler')
  END
);

ALTER TABLE "Payment"
  ADD CONSTRAINT "Payment_amount" CHECK ("amount" <> 0),
  ADD CONSTRAINT "Payment_kind" CHECK ("kind" IN ('buy-in', 'prize', 'gift-cost', 'other'));

ALTER TABLE "TableSeat"
  ADD CONSTRAINT "TableSeat_place" CHECK ("round" BETWEEN 1 AND 60 AND "table" >= 1 AND "seat" BETWEEN 1 AND 4);

ALTER TABLE "PlayEvent" ADD CONSTRAINT "PlayEvent_place" CHECK ("round" BETWEEN 1 AND 60 AND "table" >= 1);

-- A row of these tables goes only when its whole group does.
CREATE FUNCTION "append_only"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' AND NOT EXISTS (SELECT FROM "Group" WHERE "id" = OLD."groupId") THEN
    RETURN OLD;
  END IF;
  RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END
$$;
CREATE TRIGGER "append_only" BEFORE UPDATE OR DELETE ON "Payment" FOR EACH ROW EXECUTE FUNCTION "append_only"();
CREATE TRIGGER "append_only" BEFORE UPDATE OR DELETE ON "PlayEvent" FOR EACH ROW EXECUTE FUNCTION "append_only"();
CREATE TRIGGER "append_only" BEFORE UPDATE OR DELETE ON "HistoryEntry" FOR EACH ROW EXECUTE FUNCTION "append_only"();
