-- CreateTable
CREATE TABLE "Import" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "playerIds" TEXT[],
    "nightIds" TEXT[],
    "seasonIds" TEXT[],
    "filled" JSONB NOT NULL DEFAULT '[]',

    CONSTRAINT "Import_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Import_groupId_idx" ON "Import"("groupId");

-- AddForeignKey
ALTER TABLE "Import" ADD CONSTRAINT "Import_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

