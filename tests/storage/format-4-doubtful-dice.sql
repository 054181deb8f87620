-- A table that 1.3.0 saved, with dice and a name that a command line no longer takes.
PRAGMA application_id = 1098015598;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE history (
    number INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    action TEXT NOT NULL,
    results TEXT NOT NULL,
    state TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
INSERT INTO "history" VALUES(1,'2026-12-31T02:41:27Z','player set','[{"schema":1,"kind":"player","name":"Ana","potencia":0,"life":30,"life_before":null,"effort_dice":0,"effort_bonus":0,"hand":[],"deck":52,"removed":false,"boons":[],"own_deck":false,"out":false,"before":null,"boons_ended":[],"points":null,"roll":null,"own_dice":false,"away":false,"checks":0,"seed":60742202818027}]','{"format":4,"players":[{"name":"Ana","deck":"5C 7C 10D 9D AC 5D JD QD 9H KC QS QC 8S QH KD 3S 2S 7H 3C 3H 3D 5H 6C 8D 9C KH JC AS 10H 8C 10S 10C 4D 5S JH 2H 8H 9S 2C 7D 7S 6H KS 4H JS 6S AH AD 4S 2D 4C 6D","hand":"","discard":"","played":[],"life":30,"potencia":0,"effort_dice":0,"effort_bonus":0,"boons":[],"own_deck":false,"own_dice":false,"away":false,"checks":0,"attacked":[],"last_attacked":null}],"conflict":null,"last_conflict":null,"donated":[]}',3086805737);
INSERT INTO "history" VALUES(2,'2026-12-31T02:41:27Z','conflict start','[{"schema":1,"kind":"conflict","base":8,"threat":8,"level":"dificil","changes":[],"effort":0,"dynamic":false,"wounded":false,"bars":[{"name":"oso","size":10,"left":10,"damage":"1d6*4","attacks":1,"pack":null},{"name":"bruja","size":9,"left":9,"damage":"1d8[aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]","attacks":1,"pack":null},{"name":"rata","size":5,"left":5,"damage":"1d20t10+5","attacks":1,"pack":null},{"name":"troll","size":20,"left":20,"damage":"4d6!kh3","attacks":1,"pack":null},{"name":"4xlobo","size":10,"left":10,"damage":null,"attacks":1,"pack":null}],"won":false,"threat_before":null,"hit":null,"verdict":null,"next_threat":null,"round":1,"name":"a","player":null,"bars_before":null,"next_conflict":null}]','{"format":4,"players":[{"name":"Ana","deck":"5C 7C 10D 9D AC 5D JD QD 9H KC QS QC 8S QH KD 3S 2S 7H 3C 3H 3D 5H 6C 8D 9C KH JC AS 10H 8C 10S 10C 4D 5S JH 2H 8H 9S 2C 7D 7S 6H KS 4H JS 6S AH AD 4S 2D 4C 6D","hand":"","discard":"","played":[],"life":30,"potencia":0,"effort_dice":0,"effort_bonus":0,"boons":[],"own_deck":false,"own_dice":false,"away":false,"checks":0,"attacked":[],"last_attacked":null}],"conflict":{"base":8,"bars":[{"name":"oso","size":10,"left":10,"damage":"1d6*4","attacks":1,"pack":null},{"name":"bruja","size":9,"left":9,"damage":"1d8[aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]","attacks":1,"pack":null},{"name":"rata","size":5,"left":5,"damage":"1d20t10+5","attacks":1,"pack":null},{"name":"troll","size":20,"left":20,"damage":"4d6!kh3","attacks":1,"pack":null},{"name":"4xlobo","size":10,"left":10,"damage":null,"attacks":1,"pack":null}],"dynamic":false,"effort":0,"wounded":false,"round":1,"name":"a","attackers":[]},"last_conflict":null,"donated":[]}',3197665018);
CREATE TABLE newest (number INTEGER, checksum INTEGER, undone INTEGER, own_checksum INTEGER);
INSERT INTO "newest" VALUES(2,3197665018,0,921173241);
CREATE TABLE undone (
    number INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    action TEXT NOT NULL,
    results TEXT NOT NULL,
    state TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
COMMIT;
