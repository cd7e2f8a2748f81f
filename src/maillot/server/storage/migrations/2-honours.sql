CREATE TABLE honours (         -- they outlast their tables
    player TEXT NOT NULL,
    race TEXT NOT NULL,        -- the same on every server that the race is imported to
    table_id TEXT REFERENCES tables ON DELETE SET NULL,
    at REAL NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (player, race)
) WITHOUT ROWID;
CREATE INDEX honours_by_table ON honours (table_id);
CREATE TABLE honours_due (     -- games from before there were honours, each replayed once when asked for
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO honours_due
SELECT id FROM tables
WHERE CASE WHEN json_valid(summary) THEN json_extract(summary, '$.over') OR json_extract(summary, '$.stage') END;
CREATE TABLE imported_games (  -- so that importing a file twice doubles none
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    race TEXT NOT NULL
) WITHOUT ROWID;
