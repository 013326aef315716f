-- A table cannot be altered while an earlier migration's deferred keys are waiting to be checked.
SET CONSTRAINTS ALL IMMEDIATE;

ALTER TABLE "Answer" ADD COLUMN "isFromAbsence" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "isMaybe" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "note" TEXT NOT NULL DEFAULT '';

ALTER TABLE "Night" ADD COLUMN "givenUpById" TEXT,
    ADD COLUMN "notesAreShared" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Player" ADD COLUMN "byPhone" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "Absence" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "from" DATE NOT NULL,
    "to" DATE NOT NULL CONSTRAINT "Absence_dates_in_order" CHECK ("from" <= "to"),
    "subId" TEXT,

    CONSTRAINT "Absence_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Announcement" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "isForAll" BOOLEAN NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Announcement_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "Absence_groupId_playerId_idx" ON "Absence"("groupId", "playerId");

CREATE INDEX "Announcement_groupId_nightId_idx" ON "Announcement"("groupId", "nightId");

ALTER TABLE "Absence" ADD CONSTRAINT "Absence_groupId_playerId_fkey" FOREIGN KEY ("groupId", "playerId") REFERENCES "Player"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Announcement" ADD CONSTRAINT "Announcement_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

