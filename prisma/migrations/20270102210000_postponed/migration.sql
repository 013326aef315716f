-- A table cannot be altered while an earlier migration's deferred keys are waiting to be checked.
SET CONSTRAINTS ALL IMMEDIATE;

ALTER TABLE "Night" ADD COLUMN "postponed" BOOLEAN NOT NULL DEFAULT false;
