ALTER TABLE "Payment" ADD COLUMN "claimedToId" TEXT;
