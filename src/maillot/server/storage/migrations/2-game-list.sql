-- Copies from `tables`, so that one index gives a page of a browser's games however many it has.
ALTER TABLE members ADD COLUMN updated REAL NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN finished INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN hosting INTEGER NOT NULL DEFAULT 1;
UPDATE members SET (updated, finished, hosting) = (
    SELECT
        tables.updated,
        CASE WHEN json_valid(summary) THEN json_extract(summary, '$.over') IS 1 ELSE 0 END,
        CASE WHEN json_valid(seating) THEN json_extract(seating, '$.host') IS members.browser ELSE 1 END
    FROM tables WHERE id = members.table_id
) WHERE table_id IN (SELECT id FROM tables);
DROP INDEX members_by_browser;
CREATE INDEX members_by_browser ON members (browser, finished, updated);
