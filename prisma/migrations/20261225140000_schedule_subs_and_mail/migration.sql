-- AlterTable
ALTER TABLE "Group" ADD COLUMN     "pattern" JSONB,
ADD COLUMN     "silenceIsYes" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "Night" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "address" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "blockedMonths" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
ADD COLUMN     "calendarToken" TEXT,
ADD COLUMN     "excused" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "hasKit" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "wantsMail" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "wishedMonths" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "requestId" TEXT;

-- CreateTable
CREATE TABLE "SubRequest" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "forPlayerId" TEXT,

    CONSTRAINT "SubRequest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SubAsk" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "requestId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,

    CONSTRAINT "SubAsk_pkey" PRIMARY KEY ("groupId","nightId","requestId","playerId")
);

-- CreateTable
CREATE TABLE "Swap" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "offeredNightId" TEXT NOT NULL,
    "askedNightId" TEXT NOT NULL,

    CONSTRAINT "Swap_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Dish" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "broughtById" TEXT,

    CONSTRAINT "Dish_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT NOT NULL,
    "groupId" TEXT,
    "letter" JSONB NOT NULL,
    "key" TEXT NOT NULL,
    "tryAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "failure" TEXT,
    "doneAt" TIMESTAMP(3),

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "SubRequest_token_key" ON "SubRequest"("token");

-- CreateIndex
CREATE UNIQUE INDEX "SubRequest_groupId_nightId_id_key" ON "SubRequest"("groupId", "nightId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "SubRequest_nightId_forPlayerId_key" ON "SubRequest"("nightId", "forPlayerId");

-- CreateIndex
CREATE INDEX "SubAsk_groupId_playerId_idx" ON "SubAsk"("groupId", "playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Swap_groupId_offeredNightId_askedNightId_key" ON "Swap"("groupId", "offeredNightId", "askedNightId");

-- CreateIndex
CREATE INDEX "Dish_groupId_nightId_idx" ON "Dish"("groupId", "nightId");

-- CreateIndex
CREATE UNIQUE INDEX "Mail_key_key" ON "Mail"("key");

-- CreateIndex
CREATE INDEX "Mail_doneAt_tryAt_idx" ON "Mail"("doneAt", "tryAt");

-- CreateIndex
CREATE INDEX "Mail_groupId_idx" ON "Mail"("groupId");

-- CreateIndex
CREATE UNIQUE INDEX "Player_calendarToken_key" ON "Player"("calendarToken");

-- CreateIndex
CREATE UNIQUE INDEX "Seat_groupId_nightId_requestId_key" ON "Seat"("groupId", "nightId", "requestId");

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_groupId_nightId_requestId_fkey" FOREIGN KEY ("groupId", "nightId", "requestId") REFERENCES "SubRequest"("groupId", "nightId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "SubRequest" ADD CONSTRAINT "SubRequest_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SubRequest" ADD CONSTRAINT "SubRequest_groupId_forPlayerId_fkey" FOREIGN KEY ("groupId", "forPlayerId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "SubAsk" ADD CONSTRAINT "SubAsk_groupId_nightId_requestId_fkey" FOREIGN KEY ("groupId", "nightId", "requestId") REFERENCES "SubRequest"("groupId", "nightId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SubAsk" ADD CONSTRAINT "SubAsk_groupId_playerId_fkey" FOREIGN KEY ("groupId", "playerId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Swap" ADD CONSTRAINT "Swap_groupId_offeredNightId_fkey" FOREIGN KEY ("groupId", "offeredNightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Swap" ADD CONSTRAINT "Swap_groupId_askedNightId_fkey" FOREIGN KEY ("groupId", "askedNightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Dish" ADD CONSTRAINT "Dish_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Dish" ADD CONSTRAINT "Dish_groupId_broughtById_fkey" FOREIGN KEY ("groupId", "broughtById") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Player" ADD CONSTRAINT "Player_months" CHECK (
  "blockedMonths" || "wishedMonths" <@ '{1,2,3,4,5,6,7,8,9,10,11,12}' AND NOT "blockedMonths" && "wishedMonths"
);

ALTER TABLE "Seat" ADD CONSTRAINT "Seat_fills_request_by_playing" CHECK ("requestId" IS NULL OR "playing");

ALTER TABLE "Swap" ADD CONSTRAINT "Swap_two_nights" CHECK ("offeredNightId" <> "askedNightId");

CREATE UNIQUE INDEX "Player_one_has_kit" ON "Player" ("groupId") WHERE "hasKit";
