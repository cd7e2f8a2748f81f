CREATE TABLE items (           -- each version of a stage, tour, rule set or score sheet
    player TEXT NOT NULL,
    shelf TEXT NOT NULL,
    id TEXT NOT NULL,
    revision INTEGER NOT NULL,
    fate TEXT,                 -- NULL for the current version; in the bin, 'deleted' or 'replaced'
    binned REAL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    saved REAL NOT NULL,
    digest TEXT NOT NULL,
    size INTEGER NOT NULL,
    content TEXT NOT NULL,     -- last, so that reading the rest does not load it
    UNIQUE (player, shelf, id, revision)
);
CREATE UNIQUE INDEX current_items ON items (player, shelf, id) WHERE fate IS NULL;
CREATE TABLE moved_items (     -- what has come from a browser's storage, and so never comes again
    player TEXT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (player, digest)
) WITHOUT ROWID;
CREATE TABLE items_total (size INTEGER NOT NULL);
INSERT INTO items_total VALUES (0);
CREATE TRIGGER item_added AFTER INSERT ON items BEGIN
    UPDATE items_total SET size = size + new.size;
END;
CREATE TRIGGER item_dropped AFTER DELETE ON items BEGIN
    UPDATE items_total SET size = size - old.size;
END;
