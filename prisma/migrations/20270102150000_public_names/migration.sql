ALTER TABLE "Player" ADD COLUMN "publicName" TEXT;
