CREATE TABLE leagues (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL DEFAULT 0, -- counts the changes that its page shows
    due REAL,                  -- when a stage must next be announced or settled
    league TEXT NOT NULL
);
CREATE INDEX leagues_by_due ON leagues (due) WHERE due IS NOT NULL;
CREATE TABLE league_setups (   -- apart, since it is large and never changes
    league TEXT PRIMARY KEY REFERENCES leagues ON DELETE CASCADE,
    setup TEXT NOT NULL
);
CREATE TABLE league_members (
    league TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    player TEXT NOT NULL,
    member TEXT NOT NULL,
    PRIMARY KEY (league, number),
    UNIQUE (player, league)
);
CREATE TABLE league_rides (
    league TEXT NOT NULL,
    member INTEGER NOT NULL,
    stage INTEGER NOT NULL,
    riding_at TEXT,            -- its table, until it has a result
    rate_at REAL,              -- its place in the coach's queue, until it is rated
    ride TEXT NOT NULL,
    PRIMARY KEY (league, member, stage),
    FOREIGN KEY (league, member) REFERENCES league_members ON DELETE CASCADE
);
CREATE INDEX league_rides_by_stage ON league_rides (league, stage);
CREATE INDEX league_rides_under_way ON league_rides (riding_at) WHERE riding_at IS NOT NULL;
CREATE INDEX league_rides_to_rate ON league_rides (rate_at) WHERE rate_at IS NOT NULL;
CREATE TABLE league_chat (
    league TEXT NOT NULL,
    number INTEGER NOT NULL,
    member INTEGER NOT NULL,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    key TEXT,                  -- chosen by the sender, so that a line sent twice is posted once
    PRIMARY KEY (league, number),
    FOREIGN KEY (league, member) REFERENCES league_members ON DELETE CASCADE
) WITHOUT ROWID;
