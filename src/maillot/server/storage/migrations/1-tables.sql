CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL, -- counts changes, so that two servers never overwrite each other
    updated REAL NOT NULL,
    due REAL,                  -- when the server must act unasked; NULL while it waits for a person
    summary TEXT NOT NULL,
    seating TEXT NOT NULL
);
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
CREATE TABLE records (         -- the game as it was when the table was made
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    record TEXT NOT NULL
);
CREATE TABLE moves (           -- and each move since
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    answered_by INTEGER,       -- the seat, if a person chose the move
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE members (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    browser TEXT NOT NULL,     -- the hash of its token
    PRIMARY KEY (table_id, browser)
) WITHOUT ROWID;
CREATE INDEX members_by_browser ON members (browser);
CREATE TABLE chat (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
