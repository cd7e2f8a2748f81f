-- How far each player has followed a table: moves, stages' results, and lines of chat.
ALTER TABLE members ADD COLUMN seen_played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN seen_stages INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN seen_chat INTEGER NOT NULL DEFAULT 0;
-- A game that ended before this was kept holds no news.
UPDATE members SET
    seen_stages = (SELECT json_extract(summary, '$.stages') FROM tables WHERE id = members.table_id),
    seen_chat = (SELECT coalesce(max(number), 0) FROM chat WHERE table_id = members.table_id)
WHERE finished;
-- League rides, and games that a guest has removed, are not in the list.
ALTER TABLE members ADD COLUMN listed INTEGER NOT NULL DEFAULT 1;
DROP INDEX members_by_browser;
CREATE INDEX members_by_browser ON members (browser, listed, finished, updated);
ALTER TABLE chat ADD COLUMN player TEXT;
ALTER TABLE chat ADD COLUMN key TEXT; -- the sender's name for the line, so that a retry is not a second one
CREATE INDEX chat_by_player ON chat (player) WHERE player IS NOT NULL;
CREATE TABLE heartbeat (             -- when the server was last known to run, while a move clock did
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at REAL NOT NULL
);
