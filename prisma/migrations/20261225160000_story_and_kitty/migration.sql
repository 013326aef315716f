-- AlterTable
ALTER TABLE "Payment" ADD COLUMN     "reversesId" TEXT,
ADD COLUMN     "seasonId" TEXT;

-- AlterTable
ALTER TABLE "Season" ADD COLUMN     "decisions" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "plannedEnd" DATE,
ADD COLUMN     "prizePlan" JSONB;

-- CreateTable
CREATE TABLE "Champion" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "season" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "Champion_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Champion_groupId_idx" ON "Champion"("groupId");

-- CreateIndex
CREATE UNIQUE INDEX "Payment_groupId_id_key" ON "Payment"("groupId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Payment_groupId_reversesId_key" ON "Payment"("groupId", "reversesId");

-- CreateIndex
CREATE UNIQUE INDEX "Season_groupId_id_key" ON "Season"("groupId", "id");

-- AddForeignKey
ALTER TABLE "Payment" ADD CONSTRAINT "Payment_groupId_seasonId_fkey" FOREIGN KEY ("groupId", "seasonId") REFERENCES "Season"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Payment" ADD CONSTRAINT "Payment_groupId_reversesId_fkey" FOREIGN KEY ("groupId", "reversesId") REFERENCES "Payment"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Champion" ADD CONSTRAINT "Champion_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Payment" ADD CONSTRAINT "Payment_has_its_occasion" CHECK (
  num_nonnulls("nightId", "seasonId") = CASE "kind" WHEN 'other' THEN 0 ELSE 1 END
);

UPDATE "Group" SET "prizePlan" = '{"subOwes": true, "absentOwes": false}' || "prizePlan";
UPDATE "Night" SET "prizePlan" = '{"subOwes": true, "absentOwes": false}' || "prizePlan" WHERE "prizePlan" IS NOT NULL;
