-- A table cannot be altered while an earlier migration's deferred keys are waiting to be checked.
SET CONSTRAINTS ALL IMMEDIATE;

CREATE TYPE "LinkStatus" AS ENUM ('active', 'claim', 'refused');
ALTER TABLE "Account" ADD COLUMN     "resetKey" TEXT NOT NULL DEFAULT '';
ALTER TABLE "HistoryEntry" ADD COLUMN     "aboutId" TEXT,
ADD COLUMN     "afterOf" TEXT,
ADD COLUMN     "beforeOf" TEXT,
ADD COLUMN     "linkId" TEXT;
ALTER TABLE "Organizer" ADD COLUMN     "arrivalsSeenAt" TIMESTAMP(3);
ALTER TABLE "PushSubscription" ADD COLUMN     "linkId" TEXT;
ALTER TABLE "Seat" ADD COLUMN     "isSecondhand" BOOLEAN NOT NULL DEFAULT false;
CREATE TABLE "Link" (
    "id" TEXT NOT NULL,
    "groupId" TEXT,
    "kind" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "parentId" TEXT,
    "slot" TEXT,
    "playerId" TEXT,
    "nightId" TEXT,
    "accountId" TEXT,
    "via" TEXT,
    "status" "LinkStatus" NOT NULL DEFAULT 'active',
    "name" TEXT NOT NULL DEFAULT '',
    "olderKeys" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "usedAt" TIMESTAMP(3),
    "closedAt" TIMESTAMP(3),
    "expiresAt" TIMESTAMP(3),

    CONSTRAINT "Link_pkey" PRIMARY KEY ("id")
);
CREATE TABLE "LinkWrite" (
    "groupId" TEXT NOT NULL,
    "thing" TEXT NOT NULL,
    "rowId" TEXT NOT NULL,
    "field" TEXT NOT NULL,
    "depth" INTEGER NOT NULL DEFAULT 1,
    "linkId" TEXT NOT NULL,
    "was" JSONB,

    CONSTRAINT "LinkWrite_pkey" PRIMARY KEY ("groupId","thing","rowId","field","depth")
);

-- Each token becomes a row. A row takes the id of what it came from, with a letter added where that has several.
INSERT INTO "Link" (id, "groupId", kind, token, name, "expiresAt", slot)
SELECT id, "groupId", CASE WHEN "groupId" IS NULL THEN 'set-up' ELSE 'organizer' END, token, name, "expiresAt",
  CASE WHEN "groupId" IS NULL THEN 'site' END
FROM "Invitation";

-- While the group's link was closed, hosting wishes were signed with the word null in its place.
INSERT INTO "Link" (id, "groupId", kind, token, slot, "olderKeys", "createdAt", "closedAt", "usedAt")
SELECT id, id, 'group', coalesce("joinToken", replace(gen_random_uuid()::text, '-', '')), id,
  CASE WHEN "joinToken" IS NULL THEN ARRAY['null'] ELSE '{}' END, "createdAt",
  CASE WHEN "joinToken" IS NULL THEN "createdAt" END,
  greatest(
    (SELECT max("createdAt") FROM "Device" WHERE "groupId" = g.id AND "detailsWere" IS NOT NULL),
    (SELECT max(at) FROM "HistoryEntry" WHERE "groupId" = g.id AND "nightId" IS NULL AND subject = 'The group’s link'))
FROM "Group" g;

INSERT INTO "Link" (id, "groupId", kind, token, slot)
SELECT id || 'S', id, 'standings', "publicToken", id FROM "Group" WHERE "publicToken" IS NOT NULL;

INSERT INTO "Link" (id, "groupId", kind, token, slot, "nightId")
SELECT id, "groupId", 'invitation', "inviteToken", id, id FROM "Night"
UNION ALL SELECT id || 'R', "groupId", 'room', "roomToken", id, id FROM "Night" WHERE "roomToken" IS NOT NULL
UNION ALL SELECT id, "groupId", 'sign-up', token, "nightId", "nightId" FROM "Collection" WHERE token IS NOT NULL AND "nightId" IS NOT NULL
UNION ALL SELECT id, "groupId", CASE WHEN "inTheOpen" THEN 'open-sub-request' ELSE 'sub-request' END, token, id, "nightId" FROM "SubRequest";

INSERT INTO "Link" (id, "groupId", kind, token, "playerId", name, "createdAt", "usedAt", via, status)
SELECT id, "groupId", 'phone', token, "playerId", name, "createdAt", "createdAt",
  CASE WHEN "detailsWere" IS NULL THEN 'address' ELSE 'group' END,
  (CASE WHEN admitted THEN 'active' WHEN NOT admitted THEN 'refused' ELSE 'claim' END)::"LinkStatus"
FROM "Device";

-- Nothing says which phone saw a player's calendar or got her messages. They go with the first that took her name,
-- and so does her personal link if a notice may have carried it there.
CREATE TEMPORARY TABLE first_phone AS
SELECT DISTINCT ON (p.id) p.id AS "playerId", d.id, d."detailsWere",
  d."detailsWere" IS NOT NULL
    AND (p."textNumber" IS NOT NULL OR EXISTS (SELECT FROM "PushSubscription" WHERE "playerId" = p.id)
      OR p.email IS DISTINCT FROM d."detailsWere"->>'email' OR p.phone IS DISTINCT FROM d."detailsWere"->>'phone')
    AND EXISTS (SELECT FROM "Mail" WHERE "playerId" = p.id AND "sentAt" >= d."createdAt") AS "mayHaveHerLink"
FROM "Player" p JOIN "Device" d ON d."playerId" = p.id AND d.admitted
ORDER BY p.id, d."detailsWere" IS NULL, d.id;

INSERT INTO "Link" (id, "groupId", kind, token, slot, "playerId", "usedAt", "parentId")
SELECT p.id, "groupId", 'personal', "linkToken", p.id, p.id, "joinedAt", CASE WHEN f."mayHaveHerLink" THEN f.id END
FROM "Player" p LEFT JOIN first_phone f ON f."playerId" = p.id WHERE "linkToken" IS NOT NULL;

-- Her own invitations were signed with her personal link, and her swap and stop-mail links with nothing.
INSERT INTO "Link" (id, "groupId", kind, token, slot, "playerId", "parentId", "olderKeys")
SELECT p.id || 'M', "groupId", 'messages', replace(gen_random_uuid()::text, '-', ''), p.id || ' older', p.id,
  coalesce(f.id, p.id), ARRAY["linkToken", '']
FROM "Player" p LEFT JOIN first_phone f ON f."playerId" = p.id WHERE "linkToken" IS NOT NULL;

INSERT INTO "Link" (id, "groupId", kind, token, slot, "playerId", "parentId")
SELECT p.id || 'C', "groupId", 'calendar', "calendarToken",
  concat_ws(' ', p.id, CASE WHEN NOT EXISTS (SELECT FROM "Organizer" WHERE "playerId" = p.id) THEN coalesce(f.id, p.id) END),
  p.id, coalesce(f.id, p.id)
FROM "Player" p LEFT JOIN first_phone f ON f."playerId" = p.id WHERE "calendarToken" IS NOT NULL AND "linkToken" IS NOT NULL;

UPDATE "PushSubscription" s SET "linkId" = f.id FROM first_phone f WHERE f."playerId" = s."playerId";

INSERT INTO "LinkWrite" ("groupId", thing, "rowId", field, "linkId", was)
SELECT p."groupId", 'player', p.id, detail.key, f.id, detail.value
FROM first_phone f JOIN "Player" p ON p.id = f."playerId",
  jsonb_each(f."detailsWere" || '{"textNumber": null, "textsAgreedAt": null}') detail
WHERE to_jsonb(p)->detail.key <> detail.value AND p.name = coalesce((
  SELECT actor FROM "HistoryEntry" WHERE "groupId" = p."groupId" AND "nightId" IS NULL
    AND subject = p.name || CASE detail.key WHEN 'email' THEN '’s e-mail' WHEN 'phone' THEN '’s phone' END
  ORDER BY id DESC LIMIT 1), p.name);

INSERT INTO "LinkWrite" ("groupId", thing, "rowId", field, "linkId")
SELECT "groupId", 'way', "linkId", CASE field WHEN 'email' THEN 'mail' ELSE 'text' END, "linkId"
FROM "LinkWrite" WHERE field IN ('email', 'textNumber')
UNION SELECT "groupId", 'way', "linkId", 'push', "linkId" FROM "PushSubscription" WHERE "linkId" IS NOT NULL;

-- A name that was picked on an invitation has no phone to its name yet, and must still be able to change its answer.
UPDATE "Seat" s SET "isSecondhand" = true FROM "Player" p, "Night" n
WHERE p.id = s."playerId" AND n.id = s."nightId" AND n."scoringStartedAt" IS NULL AND (
  SELECT actor FROM "HistoryEntry" WHERE "groupId" = s."groupId" AND "nightId" = n.id AND subject = p.name
  ORDER BY id DESC LIMIT 1) = 'By the invitation as ' || p.name;

DROP TABLE first_phone;

INSERT INTO "Link" (id, "groupId", kind, token, slot, "playerId", "usedAt")
SELECT id, "groupId", 'personal', "linkToken", "goneId", "keptId", ("wayBack"#>>'{player,joinedAt}')::timestamp
FROM "Merge" WHERE "linkToken" IS NOT NULL;

-- Undoing a merge now gives those links back as it does her phones, and finds no token among her columns.
UPDATE "Merge" SET "wayBack" = "wayBack" || jsonb_build_object(
  'player', ("wayBack"->'player') - '{linkToken,calendarToken,joinedAt}'::text[],
  'fields', jsonb_path_query_array("wayBack", '$.fields[*] ? (@.field != "calendarToken" && @.field != "joinedAt")'),
  'moves', "wayBack"->'moves' || jsonb_build_object('phones', jsonb_build_object('stayed', '[]'::jsonb,
    'moved', jsonb_path_query_array("wayBack", '$.moves.phones.moved[*]')
      || jsonb_path_query_array("wayBack", '$.moves.merges.moved[*]') || to_jsonb(id))));

DROP TRIGGER "end_merged_links" ON "Player";
DROP FUNCTION "end_merged_links";
ALTER TABLE "Collection" DROP COLUMN "token";
ALTER TABLE "Group" DROP COLUMN "joinToken",
DROP COLUMN "publicToken";
ALTER TABLE "Merge" DROP COLUMN "linkToken";
ALTER TABLE "Night" DROP COLUMN "inviteToken",
DROP COLUMN "roomToken";
ALTER TABLE "Player" DROP COLUMN "calendarToken",
DROP COLUMN "joinedAt",
DROP COLUMN "linkToken";
ALTER TABLE "SubRequest" DROP COLUMN "inTheOpen",
DROP COLUMN "token";
DROP TABLE "Device";
DROP TABLE "Invitation";

CREATE UNIQUE INDEX "Link_token_key" ON "Link"("token");
CREATE INDEX "Link_groupId_parentId_idx" ON "Link"("groupId", "parentId");
CREATE INDEX "Link_groupId_playerId_idx" ON "Link"("groupId", "playerId");
CREATE INDEX "Link_groupId_nightId_idx" ON "Link"("groupId", "nightId");
CREATE INDEX "Link_accountId_idx" ON "Link"("accountId");
CREATE UNIQUE INDEX "Link_groupId_id_key" ON "Link"("groupId", "id");
CREATE UNIQUE INDEX "Link_kind_slot_key" ON "Link"("kind", "slot");
CREATE INDEX "LinkWrite_groupId_linkId_idx" ON "LinkWrite"("groupId", "linkId");
ALTER TABLE "Link" ADD CONSTRAINT "Link_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Link" ADD CONSTRAINT "Link_groupId_parentId_fkey" FOREIGN KEY ("groupId", "parentId") REFERENCES "Link"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE "Link" ADD CONSTRAINT "Link_groupId_playerId_fkey" FOREIGN KEY ("groupId", "playerId") REFERENCES "Player"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Link" ADD CONSTRAINT "Link_groupId_nightId_fkey" FOREIGN KEY ("groupId", "nightId") REFERENCES "Night"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Link" ADD CONSTRAINT "Link_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "LinkWrite" ADD CONSTRAINT "LinkWrite_groupId_linkId_fkey" FOREIGN KEY ("groupId", "linkId") REFERENCES "Link"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "PushSubscription" ADD CONSTRAINT "PushSubscription_groupId_linkId_fkey" FOREIGN KEY ("groupId", "linkId") REFERENCES "Link"("groupId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Link"
  ADD CONSTRAINT "Link_in_a_group" CHECK (("groupId" IS NULL) = (kind = 'set-up')),
  ADD CONSTRAINT "Link_phone_is_someone" CHECK (kind <> 'phone' OR status <> 'active' OR "playerId" IS NOT NULL);

-- A merge changes whom an entry is about.
DROP TRIGGER "only_erased" ON "HistoryEntry";
CREATE TRIGGER "only_erased" BEFORE UPDATE ON "HistoryEntry" FOR EACH ROW WHEN (
  to_jsonb(NEW) - '{before,after,aboutId,beforeOf,afterOf}'::text[] <> to_jsonb(OLD) - '{before,after,aboutId,beforeOf,afterOf}'::text[]
  OR (NEW."before" IS DISTINCT FROM OLD."before" AND NEW."before" IS DISTINCT FROM 'erased')
  OR (NEW."after" IS DISTINCT FROM OLD."after" AND NEW."after" IS DISTINCT FROM 'erased')
) EXECUTE FUNCTION "append_only"();
