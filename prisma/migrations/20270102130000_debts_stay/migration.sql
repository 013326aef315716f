ALTER TABLE "Night" ADD COLUMN "memberIds" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- A night that has taken money keeps its price.
UPDATE "Night" night SET "rules" = owner."rules", "prizePlan" = owner."prizePlan"
FROM "Group" owner
WHERE owner."id" = night."groupId" AND night."rules" IS NULL AND night."kind" IN ('game', 'club') AND night."id" IN (
  SELECT "nightId" FROM "Payment" UNION SELECT "nightId" FROM "PaymentClaim"
);

ALTER TABLE "Payment"
  ADD COLUMN "isWriteOff" BOOLEAN NOT NULL DEFAULT false,
  ADD CONSTRAINT "Payment_writes_off_a_debt" CHECK (NOT "isWriteOff" OR "kind" <> 'other'),
  DROP CONSTRAINT "Payment_has_its_occasion",
  ADD CONSTRAINT "Payment_has_its_occasion" CHECK (
    CASE "kind" WHEN 'other' THEN "seasonId" IS NULL
    ELSE num_nonnulls("nightId", "seasonId", "collectionId") = 1 END
  );

-- A party's costs were known by their note.
ALTER TABLE "Payment" DISABLE TRIGGER "append_only";
UPDATE "Payment" payment SET "nightId" = (
  SELECT min("id") FROM "Night"
  WHERE "groupId" = payment."groupId" AND "kind" = 'party' AND payment."note" = 'The party on ' || to_char("date", 'Mon FMDD, YYYY')
) WHERE "kind" = 'other' AND "note" LIKE 'The party on %';
SET CONSTRAINTS ALL IMMEDIATE;
ALTER TABLE "Payment" ENABLE TRIGGER "append_only";
SET CONSTRAINTS ALL DEFERRED;

-- Today's members were asked until it was finished, and whoever has paid in full was asked too.
ALTER TABLE "Collection" ADD COLUMN "payerIds" TEXT[] DEFAULT ARRAY[]::TEXT[];
ALTER TABLE "Ticket" ADD COLUMN "price" INTEGER NOT NULL DEFAULT 0, ADD CONSTRAINT "Ticket_price" CHECK ("price" >= 0);

UPDATE "Collection" collection SET "payerIds" = ARRAY(
  SELECT "id" FROM "Player" player
  WHERE "groupId" = collection."groupId" AND (
    NOT collection."finished" AND "role" = 'member' AND "retiredAt" IS NULL AND "id" IS DISTINCT FROM collection."forPlayerId"
    OR collection."amount" = (SELECT sum("amount") FROM "Payment" WHERE "collectionId" = collection."id" AND "playerId" = player."id")
  ) ORDER BY "id"
) WHERE "kind" IN ('dues', 'gift');

-- Finishing a fundraiser let off whatever had not been paid.
UPDATE "Ticket" ticket SET "price" = CASE
    WHEN collection."finished" THEN greatest(0, (SELECT sum("amount") FROM "Payment" WHERE "collectionId" = collection."id" AND "playerId" = ticket."playerId"))
    ELSE collection."amount"
  END
FROM "Collection" collection WHERE collection."nightId" = ticket."nightId";
