-- A table cannot be altered while an earlier migration's deferred keys are waiting to be checked.
SET CONSTRAINTS ALL IMMEDIATE;

ALTER TABLE "Mail" ADD COLUMN "doubts" INTEGER NOT NULL DEFAULT 0, ADD COLUMN "confirmBy" TIMESTAMP(3);
CREATE INDEX "Mail_confirmBy_idx" ON "Mail"("confirmBy");
ALTER TABLE "Told" ADD COLUMN "maybe" JSONB NOT NULL DEFAULT '{}';
ALTER TABLE "installation" ADD COLUMN "mailFailure" TEXT, ADD COLUMN "textFailure" TEXT, ADD COLUMN "testTextReport" TEXT;
ALTER TABLE "PushSubscription" ADD COLUMN "isGone" BOOLEAN NOT NULL DEFAULT false;
