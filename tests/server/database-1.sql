PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE chat (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        at REAL NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "chat" VALUES('d7fc6777b904fa2384ad',1,0,'Vélos Mistral','À demain',1.79817376015441131591e+09);
CREATE TABLE members (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        browser TEXT NOT NULL,     -- the hash of its token
        PRIMARY KEY (table_id, browser)
    ) WITHOUT ROWID;
INSERT INTO "members" VALUES('1aaa8f7a2a5217f7b2a2','2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e');
INSERT INTO "members" VALUES('501d2fb81fadfe72a416','2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e');
INSERT INTO "members" VALUES('d7fc6777b904fa2384ad','2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e');
CREATE TABLE moves (           -- and each move since
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        answered_by INTEGER,       -- the seat, if a person chose the move
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('1aaa8f7a2a5217f7b2a2',0,'["ride"]',NULL);
INSERT INTO "moves" VALUES('1aaa8f7a2a5217f7b2a2',1,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('1aaa8f7a2a5217f7b2a2',2,'["wheel"]',0);
INSERT INTO "moves" VALUES('1aaa8f7a2a5217f7b2a2',3,'["wheel", 2]',0);
INSERT INTO "moves" VALUES('1aaa8f7a2a5217f7b2a2',4,'["ride", 3]',0);
INSERT INTO "moves" VALUES('1aaa8f7a2a5217f7b2a2',5,'["ride"]',NULL);
INSERT INTO "moves" VALUES('1aaa8f7a2a5217f7b2a2',6,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',0,'["place:0"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',1,'["place:4"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',2,'["place:1"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',3,'["place:5"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',4,'["place:2"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',5,'["place:6", 67]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',6,'["ride", 8]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',7,'["ride", 22]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',8,'["ride", 58]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',9,'["ride", 60]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',10,'["ride", 61]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',11,'["ride", 35]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',12,'["ride", 66]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',13,'["ride", 56]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',14,'["ride"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',15,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',16,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',17,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',18,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',19,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',20,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',21,'["wheel", 19]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',22,'["ride"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',23,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',24,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',25,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',26,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',27,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',28,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',29,'["wheel", 32]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',30,'["ride"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',31,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',32,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',33,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',34,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',35,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',36,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',37,'["wheel", 26]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',38,'["ride"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',39,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',40,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',41,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',42,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',43,'["wheel"]',NULL);
INSERT INTO "moves" VALUES('501d2fb81fadfe72a416',44,'["wheel"]',NULL);
CREATE TABLE records (         -- the game as it was when the table was made
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        record TEXT NOT NULL
    );
INSERT INTO "records" VALUES('501d2fb81fadfe72a416','{"format": 1, "rules_version": 1, "setup": {"game": "aqlt", "title": "Kermesse", "format": "tour", "stages": [{"game": "aqlt", "name": "Kermesse", "road": [{"length": 16, "terrain": "flat"}]}], "openers": 0, "rules": {"game": "aqlt", "deck": [{"count": 8, "kind": "pace", "flat": 2, "climb": 1, "descent": 3}, {"count": 10, "kind": "pace", "flat": 2, "climb": 2, "descent": 4}, {"count": 14, "kind": "pace", "flat": 3, "climb": 1, "descent": 4}, {"count": 19, "kind": "pace", "flat": 3, "climb": 2, "descent": 4}, {"count": 5, "kind": "pace", "flat": 3, "climb": 3, "descent": 5}, {"count": 5, "kind": "pace", "flat": 4, "climb": 2, "descent": 5}, {"count": 3, "kind": "pace", "flat": 4, "climb": 3, "descent": 5}, {"count": 4, "kind": "breakaway", "flat": 3, "climb": 2, "descent": 4}, {"count": 2, "kind": "puncture", "flat": 3, "climb": 2, "descent": 4}, {"count": 1, "kind": "crash", "flat": 3, "climb": 2, "descent": 4}, {"count": 1, "kind": "blackout", "flat": 3, "climb": 2, "descent": 4}], "corner_seconds": [1, 2, 3, 4, 5, 6, 7, 8, 9], "trumps": [{"name": "Great Escape", "count": 1, "value": 5, "escape": true}, {"name": "Attack", "count": 2, "value": 2}, {"name": "Climber", "count": 1, "value": 3, "on": "climb"}, {"name": "Sprinter", "count": 1, "value": 3, "on": "flat"}, {"name": "Spare Wheel", "count": 1, "answers": "puncture"}, {"name": "Doctor", "count": 1, "answers": "crash"}, {"name": "Musette", "count": 1, "answers": "blackout"}], "width": {"flat": 4, "climb": 3, "descent": 3}, "start": {"small_field": 12}, "moving": {"breakaway_bonus": 2, "reach": 2, "climb_reach": 1, "climb_wheel": 2, "shelter": 1, "blackout_slip": 2, "remedy_cost": 1}, "broom_wagon": {"delay": 4, "speed": 2, "seconds": 300}, "timing": {"two_turns": 40, "team_riders": 3}, "points": {"finish": [10, 8, 6, 5, 4, 3, 2, 1], "big_climb_length": 8, "big_climb": [10, 8, 6, 5, 4, 3, 2, 1], "small_climb": [4, 2, 1]}}, "options": {"broom_wagon": false, "timing": "example"}, "teams": [{"name": "V\u00e9los Mistral", "riders": ["Firmin Cabassol", "Marius Pradelou", "Honor\u00e9 Bastidon", "L\u00e9on Garrigou"]}, {"name": "Caf\u00e9 Z\u00e9nith", "riders": ["Aldo Brunacci", "Nino Tazzini", "Remo Falchetto", "Ugo Serravento"]}]}, "opening": [], "moves": []}');
INSERT INTO "records" VALUES('1aaa8f7a2a5217f7b2a2','{"format": 1, "rules_version": 1, "setup": {"game": "etapa", "title": "Kermesse", "format": "tour", "stages": [{"game": "etapa", "name": "Kermesse", "road": [{"length": 60, "terrain": "flat"}]}], "openers": 0, "rules": {"game": "etapa", "hands": {"three": ["+2", "+4", "+6", "+2e1", "+4e2", "+6e3", "slow", "slow", "slow"], "two": ["+2", "+2e1", "+6", "+6e3", "slow", "slow"], "one": ["+2e1", "+6", "slow"]}, "terrain": {"flat": {"move": 2, "cobbled_move": 1, "width": 4, "draft": "anyone", "top_card": 6, "wall": false, "seconds": 72, "cobbled_seconds": 108, "difficulty": 0}, "downhill": {"move": 4, "cobbled_move": 3, "width": 4, "draft": "anyone", "top_card": 6, "wall": false, "seconds": 44, "cobbled_seconds": 66, "difficulty": 0}, "easy": {"move": 1, "cobbled_move": 0, "width": 4, "draft": "anyone", "top_card": 6, "wall": false, "seconds": 120, "cobbled_seconds": 180, "difficulty": 1}, "normal": {"move": 0, "cobbled_move": 0, "width": 3, "draft": "anyone", "top_card": 6, "wall": false, "seconds": 144, "cobbled_seconds": 216, "difficulty": 2}, "hard": {"move": 0, "cobbled_move": 0, "width": 3, "draft": "team", "top_card": 4, "wall": true, "seconds": 180, "cobbled_seconds": 270, "difficulty": 3}, "extra": {"move": 0, "cobbled_move": 0, "width": 3, "draft": "nobody", "top_card": 0, "wall": true, "seconds": 240, "cobbled_seconds": 360, "difficulty": 4}}, "cobbles": {"width": 2, "draft": "nobody", "top_card": 0, "wall": true}, "moving": {"reach": 2, "flat_reach": 0, "wall_cost": 2}, "mishaps": {"cobbles": ["injury", "fall", "puncture", "none", "none", "none"], "tarmac": ["puncture", "none", "none", "none", "none", "none"], "injury_cost": 1, "car_busy": 1}, "timing": {"round_seconds": 60, "split_fields": 2, "split_seconds": 10, "most_split_seconds": 50, "zone": 25, "zone_reach": 2}, "time_limit": {"flat": 10, "hilly": 12, "mountain": 14, "cobbled": 14}, "kinds": {"mountain_difficulty": 18, "cobbled_fields": 10}, "jerseys": {"yellow": {"card": "+2e1", "on": "any"}, "green": {"card": "+4", "on": "flat"}, "polka_dot": {"card": "+4", "on": "uphill"}, "white": {"card": "+2", "on": "any"}}, "points": {"finish": [20, 17, 15, 13, 11, 10, 9, 8, 7, 6], "sprint": [6, 4, 2], "climbs": [{"difficulty": 30, "points": [15, 12, 10, 8, 6, 4]}, {"difficulty": 18, "points": [10, 8, 6, 4, 2]}, {"difficulty": 9, "points": [5, 3, 2, 1]}, {"difficulty": 4, "points": [2, 1]}]}, "trial": {"fields_per_km": 5, "check_spacing": 60, "cards": ["+2", "+4", "+6", "+2e1", "+4e2", "+6e3"], "sets": 6, "take": 2, "champion_extra": 1, "throw_seconds": 20, "most_beyond": 19}, "weather": {"stretch": 30, "pack": ["calm", "calm", "calm", "tailwind", "headwind", "heat", "crosswind", "rain"], "tailwind": 1, "headwind": -1, "heat": -1, "crosswind_reach": 0}}, "options": {"level": "beginner", "doping": "team", "weather": false, "worlds": false, "road_champion": 0, "trial_champion": 0, "downhill_times": "corrected"}, "teams": [{"name": "Meteor Lipnice", "riders": ["Vil\u00e9m V\u011btrn\u00edk", "Otakar Kope\u010dek", "Bohu\u0161 Rovina"]}, {"name": "Caff\u00e8 Fulmine", "riders": ["Tullio Saettini", "Ennio Tornante", "Lapo Ventosi"]}]}, "opening": [3, 1, 5, 5, 2, 6, 6, 3, 3, 4, 6, 5, 1, 1, 6], "moves": []}');
INSERT INTO "records" VALUES('d7fc6777b904fa2384ad','{"format": 1, "rules_version": 1, "setup": {"game": "aqlt", "title": "Kermesse", "format": "tour", "stages": [{"game": "aqlt", "name": "Kermesse", "road": [{"length": 16, "terrain": "flat"}]}], "openers": 0, "rules": {"game": "aqlt", "deck": [{"count": 8, "kind": "pace", "flat": 2, "climb": 1, "descent": 3}, {"count": 10, "kind": "pace", "flat": 2, "climb": 2, "descent": 4}, {"count": 14, "kind": "pace", "flat": 3, "climb": 1, "descent": 4}, {"count": 19, "kind": "pace", "flat": 3, "climb": 2, "descent": 4}, {"count": 5, "kind": "pace", "flat": 3, "climb": 3, "descent": 5}, {"count": 5, "kind": "pace", "flat": 4, "climb": 2, "descent": 5}, {"count": 3, "kind": "pace", "flat": 4, "climb": 3, "descent": 5}, {"count": 4, "kind": "breakaway", "flat": 3, "climb": 2, "descent": 4}, {"count": 2, "kind": "puncture", "flat": 3, "climb": 2, "descent": 4}, {"count": 1, "kind": "crash", "flat": 3, "climb": 2, "descent": 4}, {"count": 1, "kind": "blackout", "flat": 3, "climb": 2, "descent": 4}], "corner_seconds": [1, 2, 3, 4, 5, 6, 7, 8, 9], "trumps": [{"name": "Great Escape", "count": 1, "value": 5, "escape": true}, {"name": "Attack", "count": 2, "value": 2}, {"name": "Climber", "count": 1, "value": 3, "on": "climb"}, {"name": "Sprinter", "count": 1, "value": 3, "on": "flat"}, {"name": "Spare Wheel", "count": 1, "answers": "puncture"}, {"name": "Doctor", "count": 1, "answers": "crash"}, {"name": "Musette", "count": 1, "answers": "blackout"}], "width": {"flat": 4, "climb": 3, "descent": 3}, "start": {"small_field": 12}, "moving": {"breakaway_bonus": 2, "reach": 2, "climb_reach": 1, "climb_wheel": 2, "shelter": 1, "blackout_slip": 2, "remedy_cost": 1}, "broom_wagon": {"delay": 4, "speed": 2, "seconds": 300}, "timing": {"two_turns": 40, "team_riders": 3}, "points": {"finish": [10, 8, 6, 5, 4, 3, 2, 1], "big_climb_length": 8, "big_climb": [10, 8, 6, 5, 4, 3, 2, 1], "small_climb": [4, 2, 1]}}, "options": {"broom_wagon": false, "timing": "example"}, "teams": [{"name": "V\u00e9los Mistral", "riders": ["Firmin Cabassol", "Marius Pradelou", "Honor\u00e9 Bastidon", "L\u00e9on Garrigou", "C\u00e9sar Olivade"]}, {"name": "Caf\u00e9 Z\u00e9nith", "riders": ["Aldo Brunacci", "Nino Tazzini", "Remo Falchetto", "Ugo Serravento", "Dino Moravalle"]}]}, "opening": [], "moves": []}');
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL, -- counts changes, so that two servers never overwrite each other
        updated REAL NOT NULL,
        due REAL,                  -- when the server must act unasked; NULL while it waits for a person
        summary TEXT NOT NULL,
        seating TEXT NOT NULL
    );
INSERT INTO "tables" VALUES('501d2fb81fadfe72a416',4,1.79817375983786821363e+09,NULL,'{"game":"aqlt","title":"Kermesse","stage":0,"stages":1,"played":45,"over":true,"winner":0,"asking":null}','{"seats":[{"name":"Vélos Mistral","riders":["Firmin Cabassol","Marius Pradelou","Honoré Bastidon","Léon Garrigou"],"orders":["matters","matters","matters","matters"],"auto_place":true,"holder":"2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e","link":null,"bot":null,"open":false,"riding_out":false,"skipping":false},{"name":"Café Zénith","riders":["Aldo Brunacci","Nino Tazzini","Remo Falchetto","Ugo Serravento"],"orders":["matters","matters","matters","matters"],"auto_place":true,"holder":null,"link":null,"bot":"club","open":false,"riding_out":false,"skipping":false}],"host":"2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e","host_link":null,"online":false,"guided":false,"practice":false,"hints":true,"clock":null,"started":true,"paused":false,"take_backs":0,"rematch":null}');
INSERT INTO "tables" VALUES('1aaa8f7a2a5217f7b2a2',5,1.79817376008555340769e+09,NULL,'{"game":"etapa","title":"Kermesse","stage":0,"stages":1,"played":7,"over":false,"winner":null,"asking":0}','{"seats":[{"name":"Meteor Lipnice","riders":["Vilém Větrník","Otakar Kopeček","Bohuš Rovina"],"orders":["always","always","always"],"auto_place":true,"holder":"2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e","link":null,"bot":null,"open":false,"riding_out":false,"skipping":false},{"name":"Caffè Fulmine","riders":["Tullio Saettini","Ennio Tornante","Lapo Ventosi"],"orders":["always","always","always"],"auto_place":true,"holder":null,"link":null,"bot":"club","open":false,"riding_out":false,"skipping":false}],"host":"2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e","host_link":null,"online":false,"guided":false,"practice":false,"hints":true,"clock":null,"started":true,"paused":false,"take_backs":0,"rematch":null}');
INSERT INTO "tables" VALUES('d7fc6777b904fa2384ad',3,1.798173760169065237e+09,NULL,'{"game":"aqlt","title":"Kermesse","stage":0,"stages":1,"played":0,"over":false,"winner":null,"asking":null}','{"seats":[{"name":"Vélos Mistral","riders":["Firmin Cabassol","Marius Pradelou","Honoré Bastidon","Léon Garrigou","César Olivade"],"orders":["matters","matters","matters","matters","matters"],"auto_place":true,"holder":"2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e","link":"cd4a20ee6f70d81689769ee2dd98ad1a095642f36248771cab8dcf562fac67a5","bot":null,"open":false,"riding_out":false,"skipping":false},{"name":"Café Zénith","riders":["Aldo Brunacci","Nino Tazzini","Remo Falchetto","Ugo Serravento","Dino Moravalle"],"orders":["matters","matters","matters","matters","matters"],"auto_place":true,"holder":null,"link":null,"bot":null,"open":true,"riding_out":false,"skipping":false}],"host":"2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e","host_link":"cd4a20ee6f70d81689769ee2dd98ad1a095642f36248771cab8dcf562fac67a5","online":true,"guided":false,"practice":false,"hints":false,"clock":null,"started":false,"paused":false,"take_backs":0,"rematch":null}');
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX members_by_browser ON members (browser);
COMMIT;
