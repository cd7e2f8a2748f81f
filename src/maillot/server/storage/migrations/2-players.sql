-- A device with no row is the only device of the player whose id is its own. So every hash that schema 1
-- stored for a browser names a player, and a visitor who only looks costs no write.
CREATE TABLE devices (
    id TEXT PRIMARY KEY,       -- the hash of its cookie
    player TEXT NOT NULL,
    label TEXT NOT NULL DEFAULT '',
    added REAL
) WITHOUT ROWID;
CREATE INDEX devices_by_player ON devices (player);
CREATE TABLE profiles (
    player TEXT PRIMARY KEY,
    profile TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE device_links (    -- at most one a player, good for one device
    player TEXT PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,  -- its hash
    expires REAL NOT NULL,
    taken_by TEXT
) WITHOUT ROWID;
