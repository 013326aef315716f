-- AlterEnum
ALTER TYPE "CardSource" ADD VALUE 'table';

-- AlterTable
ALTER TABLE "Night" ADD COLUMN     "onPaper" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "hadTraveler" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "left" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Round" (
    "groupId" TEXT NOT NULL,
    "nightId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "tables" INTEGER NOT NULL,
    "sittingOut" TEXT[],
    "drawnAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Round_pkey" PRIMARY KEY ("groupId","nightId","number")
);

-- AddForeignKey
ALTER TABLE "TableSeat" ADD CONSTRAINT "TableSeat_groupId_nightId_round_fkey" FOREIGN KEY ("groupId", "nightId", "round") REFERENCES "Round"("groupId", "nightId", "number") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Scorecard" DROP CONSTRAINT "Scorecard_marks_or_totals";
ALTER TABLE "Scorecard" ADD CONSTRAINT "Scorecard_marks_or_totals" CHECK (
  CASE WHEN "source" IN ('hostess', 'player') THEN "marks" = '' ELSE "wins" IS NULL END
);

ALTER TABLE "Round" ADD CONSTRAINT "Round_size" CHECK ("number" BETWEEN 1 AND 60 AND "tables" BETWEEN 1 AND 100);

UPDATE "Night" SET "roomToken" = replace(gen_random_uuid()::text, '-', '') WHERE "roomToken" IS NULL;
