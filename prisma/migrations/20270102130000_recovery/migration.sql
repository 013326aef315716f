ALTER TABLE "Organizer" ADD COLUMN "archiveDownloadedAt" TIMESTAMP(3);

CREATE TABLE "SiteSecret" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "secret" TEXT NOT NULL,

    CONSTRAINT "SiteSecret_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "BackupPlan" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "key" TEXT NOT NULL,
    "bucket" JSONB,
    "printedSheet" TEXT,

    CONSTRAINT "BackupPlan_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "installation" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "mark" TEXT NOT NULL,
    "ownsUnmarked" BOOLEAN NOT NULL DEFAULT false,
    "authSecretDigest" TEXT,
    "spentResetCodes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "folderFailure" TEXT,
    "downloadedAt" TIMESTAMP(3),
    "nightsDownloaded" INTEGER NOT NULL DEFAULT 0,
    "bucketTriedAt" TIMESTAMP(3),
    "bucketFailure" TEXT,
    "uploadedDigest" TEXT,
    "uploadedAt" TIMESTAMP(3),
    "readBackAt" TIMESTAMP(3),

    CONSTRAINT "installation_pkey" PRIMARY KEY ("id")
);

-- A database that is already in use wrote the backups that have no mark. A new one takes its mark when it is first opened.
INSERT INTO "installation" ("mark", "ownsUnmarked")
SELECT left(gen_random_uuid()::text, 8), true WHERE EXISTS (SELECT FROM "Account");
