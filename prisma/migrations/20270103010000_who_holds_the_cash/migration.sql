ALTER TABLE "Collection" ADD COLUMN "isGiven" BOOLEAN NOT NULL DEFAULT false;

-- Nothing says who took the money that is already recorded, so it has no holder.
ALTER TABLE "Payment" ADD COLUMN "holderId" TEXT;
ALTER TABLE "Payment" ADD CONSTRAINT "Payment_groupId_holderId_fkey" FOREIGN KEY ("groupId", "holderId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

CREATE TABLE "CashHandOver" (
    "id" TEXT NOT NULL,
    "groupId" TEXT NOT NULL,
    "fromId" TEXT,
    "toId" TEXT,
    "amount" INTEGER NOT NULL,
    "recordedBy" TEXT NOT NULL,
    "recordedAt" TIMESTAMP(3) NOT NULL,
    "reversesId" TEXT,

    CONSTRAINT "CashHandOver_pkey" PRIMARY KEY ("id"),
    -- Both sides can be one player, once two have been merged.
    CONSTRAINT "CashHandOver_moves_cash" CHECK ("amount" > 0 AND num_nonnulls("fromId", "toId") > 0)
);
CREATE UNIQUE INDEX "CashHandOver_groupId_id_key" ON "CashHandOver"("groupId", "id");
CREATE UNIQUE INDEX "CashHandOver_groupId_reversesId_key" ON "CashHandOver"("groupId", "reversesId");
ALTER TABLE "CashHandOver" ADD CONSTRAINT "CashHandOver_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "CashHandOver" ADD CONSTRAINT "CashHandOver_groupId_fromId_fkey" FOREIGN KEY ("groupId", "fromId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE "CashHandOver" ADD CONSTRAINT "CashHandOver_groupId_toId_fkey" FOREIGN KEY ("groupId", "toId") REFERENCES "Player"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE "CashHandOver" ADD CONSTRAINT "CashHandOver_groupId_reversesId_fkey" FOREIGN KEY ("groupId", "reversesId") REFERENCES "CashHandOver"("groupId", "id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- As before, but it now also serves a table that has no "nightId".
CREATE OR REPLACE FUNCTION "append_only"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' AND NOT EXISTS (SELECT FROM "Group" WHERE "id" = OLD."groupId") THEN
    RETURN OLD;
  END IF;
  IF TG_OP = 'DELETE' AND TG_TABLE_NAME = 'HistoryEntry' THEN
    IF OLD."nightId" IS NOT NULL AND NOT EXISTS (SELECT FROM "Night" WHERE "id" = OLD."nightId") THEN
      RETURN OLD;
    END IF;
  END IF;
  IF TG_OP = 'UPDATE' AND TG_TABLE_NAME <> 'HistoryEntry' AND EXISTS (
    SELECT FROM "Merge" WHERE "groupId" = OLD."groupId"
    AND replace(to_jsonb(OLD)::text, "goneId", "keptId") = replace(to_jsonb(NEW)::text, "goneId", "keptId")
  ) THEN
    RETURN NEW;
  END IF;
  RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END
$$;
CREATE TRIGGER "append_only" BEFORE UPDATE OR DELETE ON "CashHandOver" FOR EACH ROW EXECUTE FUNCTION "append_only"();
