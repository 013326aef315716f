-- Tells every instance that there may be new work for its timers, so that none has to keep looking.
-- Postgres sends it once for a transaction, however many rows change.
CREATE FUNCTION "announce_work"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_notify('night_news', '["work"]');
  RETURN NULL;
END $$;

CREATE TRIGGER "announce_work" AFTER INSERT OR UPDATE ON "Mail" FOR EACH ROW EXECUTE FUNCTION "announce_work"();
CREATE TRIGGER "announce_work" AFTER INSERT OR UPDATE OR DELETE ON "Chase" FOR EACH ROW EXECUTE FUNCTION "announce_work"();
CREATE TRIGGER "announce_work" AFTER INSERT OR UPDATE OF "date" ON "Night" FOR EACH ROW EXECUTE FUNCTION "announce_work"();
CREATE TRIGGER "announce_work" AFTER INSERT ON "Told" FOR EACH ROW EXECUTE FUNCTION "announce_work"();
CREATE TRIGGER "announce_work" AFTER UPDATE OF "suspended" ON "Group" FOR EACH ROW EXECUTE FUNCTION "announce_work"();
CREATE TRIGGER "announce_work" AFTER INSERT OR UPDATE ON "SiteSecret" FOR EACH ROW EXECUTE FUNCTION "announce_work"();
CREATE TRIGGER "announce_work" AFTER INSERT OR UPDATE ON "BackupPlan" FOR EACH ROW EXECUTE FUNCTION "announce_work"();
CREATE TRIGGER "announce_work" AFTER INSERT OR UPDATE ON "installation" FOR EACH ROW EXECUTE FUNCTION "announce_work"();
