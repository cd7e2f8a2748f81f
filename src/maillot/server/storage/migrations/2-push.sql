CREATE TABLE push_subscriptions (
    device TEXT PRIMARY KEY,   -- one each, since Safari's service never reports a dead one
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE push_key (        -- the server signs with it; a new one would void every subscription
    only INTEGER PRIMARY KEY CHECK (only = 1),
    pem TEXT NOT NULL
);
