PRAGMA application_id = 1097754989;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE collection_change (
	game VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	made_at VARCHAR NOT NULL, 
	description VARCHAR NOT NULL, 
	copies INTEGER NOT NULL, 
	digest VARCHAR NOT NULL, 
	undone BOOLEAN NOT NULL, 
	target INTEGER, 
	delta VARCHAR NOT NULL, 
	PRIMARY KEY (game, number)
);
INSERT INTO "collection_change" VALUES('animo',1,'2026-12-29T14:07:29+00:00','Imported 13 copies of 3 printings from box.csv',13,'fd16257f84606ff80751397aba34730eba5b3408205148c3ad2bca7470f597c4',0,NULL,'{"sizes":[],"holdings":[[3,"normal","near-mint","Shoebox","","","","","",0,10],[5,"normal","near-mint","Shoebox","","","","","",0,1],[7,"normal","near-mint","Shoebox","","","","","",0,2]],"wishes":[],"loans":[]}');
INSERT INTO "collection_change" VALUES('animo',2,'2026-12-29T14:07:29+00:00','Added 2 Lv.1 Thistlet [AA-1] (foil, lightly-played) to Blue binder',2,'',0,NULL,'{"sizes":[],"holdings":[[1,"foil","lightly-played","Blue binder","1.10","From camp","","","",0,2]],"wishes":[],"loans":[]}');
INSERT INTO "collection_change" VALUES('animo',3,'2026-12-29T14:07:29+00:00','Sleeved Loaner (3 cards)',0,'',0,NULL,'{"sizes":[[2,0,3]],"holdings":[[3,"normal","near-mint","Shoebox","","","","","",0,-3],[3,"normal","near-mint","Shoebox","","","","","",2,3]],"wishes":[],"loans":[]}');
INSERT INTO "collection_change" VALUES('animo',4,'2026-12-29T14:07:29+00:00','Lent Loaner to The club',0,'',0,NULL,'{"sizes":[],"holdings":[],"wishes":[],"loans":[[2,null,["The club","2026-12-29"]]]}');
INSERT INTO "collection_change" VALUES('animo',5,'2026-12-29T14:07:29+00:00','Wished for 3 Lv.2 Thistlet [AA-2]',0,'',0,NULL,'{"sizes":[],"holdings":[],"wishes":[[2,false,3]],"loans":[]}');
INSERT INTO "collection_change" VALUES('animo',6,'2026-12-29T14:07:29+00:00','Added 1 Odette [AA-4] to Unsorted',1,'',1,NULL,'{"sizes":[],"holdings":[[4,"normal","near-mint","Unsorted","","","","","",0,1]],"wishes":[],"loans":[]}');
INSERT INTO "collection_change" VALUES('animo',7,'2026-12-29T14:07:29+00:00','Undid change 6: Added 1 Odette [AA-4] to Unsorted',-1,'',0,6,'{}');
CREATE TABLE deck (
	"key" INTEGER NOT NULL, 
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	folded_name VARCHAR NOT NULL, 
	deleted BOOLEAN NOT NULL, 
	head INTEGER NOT NULL, 
	redo VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "deck" VALUES(1,'animo','Zoë''s [best]','zoe''s [best]',0,4,'[5]');
INSERT INTO "deck" VALUES(2,'animo','Loaner','loaner',0,2,'[]');
INSERT INTO "deck" VALUES(3,'animo','Binned','binned',1,2,'[]');
INSERT INTO "deck" VALUES(4,'janken','Standard','standard',0,1,'[]');
INSERT INTO "deck" VALUES(5,'janken','Spare','spare',0,1,'[]');
CREATE TABLE deck_revision (
	deck INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	parent INTEGER, 
	made_at VARCHAR NOT NULL, 
	description VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, name VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (deck, number), 
	FOREIGN KEY(deck) REFERENCES deck ("key")
);
INSERT INTO "deck_revision" VALUES(1,1,NULL,'2026-12-29T14:07:29+00:00','Imported from list.txt','{"name":"Zo\u00eb''s [best]","format":"tournament","notes":"","owner":"","entries":[[4,1,"main"],[1,3,"main"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,2,1,'2026-12-29T14:07:29+00:00','Changed the format to casual and the notes','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,3,2,'2026-12-29T14:07:29+00:00','Tagged Lv.1 Thistlet: core, early','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main","core","early"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,4,3,'2026-12-29T14:07:29+00:00','+1 Lv.2 Thistlet [AA-2] (maybeboard)','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main","core","early"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"],[2,1,"maybe"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,5,4,'2026-12-29T14:07:29+00:00','+4 Faith [AA-3]','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main","core","early"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,13,"main"],[2,1,"maybe"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(2,1,NULL,'2026-12-29T14:07:29+00:00','Created','{"name":"Loaner","format":"tournament","notes":"","owner":"","entries":[],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(2,2,1,'2026-12-29T14:07:29+00:00','+3 Faith [AA-3]','{"name":"Loaner","format":"tournament","notes":"","owner":"","entries":[[3,3,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(3,1,NULL,'2026-12-29T14:07:29+00:00','Created','{"name":"Binned","format":"tournament","notes":"","owner":"","entries":[],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(3,2,1,'2026-12-29T14:07:29+00:00','+1 Lv.1 Thistlet [AA-1]','{"name":"Binned","format":"tournament","notes":"","owner":"","entries":[[1,1,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(4,1,NULL,'2026-12-29T14:07:30+00:00','Came with the cards','{"name":"Standard","format":"standard","notes":"","owner":"","entries":[[9,3,"main"],[10,3,"main"],[11,3,"main"],[12,3,"main"],[13,2,"main"],[14,3,"main"],[15,3,"main"],[16,3,"main"],[17,3,"main"],[18,2,"main"],[19,3,"main"],[20,3,"main"],[21,3,"main"],[22,3,"main"],[23,2,"main"],[24,3,"main"],[25,1,"main"],[26,1,"main"],[27,1,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(5,1,NULL,'2026-12-29T14:07:30+00:00','Copied from Standard','{"name":"Spare","format":"standard","notes":"","owner":"","entries":[[9,3,"main"],[10,3,"main"],[11,3,"main"],[12,3,"main"],[13,2,"main"],[14,3,"main"],[15,3,"main"],[16,3,"main"],[17,3,"main"],[18,2,"main"],[19,3,"main"],[20,3,"main"],[21,3,"main"],[22,3,"main"],[23,2,"main"],[24,3,"main"],[25,1,"main"],[26,1,"main"],[27,1,"main"]],"unknown":[]}','');
CREATE TABLE "holding" (
	game VARCHAR NOT NULL, 
	printing INTEGER NOT NULL, 
	finish VARCHAR NOT NULL, 
	condition VARCHAR NOT NULL, 
	location VARCHAR NOT NULL, 
	price VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	owner VARCHAR NOT NULL, 
	lent_to VARCHAR NOT NULL, 
	lent_on VARCHAR NOT NULL, 
	deck INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (game, printing, finish, condition, location, price, note, owner, lent_to, lent_on, deck), 
	CONSTRAINT holding_count CHECK (count > 0), 
	FOREIGN KEY(printing) REFERENCES printing ("key")
)
 WITHOUT ROWID

;
INSERT INTO "holding" VALUES('animo',1,'foil','lightly-played','Blue binder','1.10','From camp','','','',0,2);
INSERT INTO "holding" VALUES('animo',3,'normal','near-mint','Shoebox','','','','','',0,7);
INSERT INTO "holding" VALUES('animo',3,'normal','near-mint','Shoebox','','','','','',2,3);
INSERT INTO "holding" VALUES('animo',5,'normal','near-mint','Shoebox','','','','','',0,1);
INSERT INTO "holding" VALUES('animo',8,'normal','near-mint','Shoebox','','','','','',0,2);
CREATE TABLE loan (
	deck INTEGER NOT NULL, 
	borrower VARCHAR NOT NULL, 
	since VARCHAR NOT NULL, 
	PRIMARY KEY (deck), 
	FOREIGN KEY(deck) REFERENCES deck ("key")
);
INSERT INTO "loan" VALUES(2,'The club','2026-12-29');
CREATE TABLE printing (
	"key" INTEGER NOT NULL, 
	game VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	"set" VARCHAR NOT NULL, 
	number VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	version VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	plugin_name VARCHAR NOT NULL, 
	image VARCHAR NOT NULL, 
	details VARCHAR NOT NULL, 
	script VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	retired BOOLEAN NOT NULL, 
	position INTEGER NOT NULL, 
	merged_into INTEGER, 
	PRIMARY KEY ("key"), 
	CONSTRAINT printing_id UNIQUE (game, id), 
	FOREIGN KEY(merged_into) REFERENCES printing ("key")
);
INSERT INTO "printing" VALUES(1,'animo','AA-1','Lv.1 Thistlet','AA','1','virtuous','Lv.1 Thistlet/8e1b58df','','Thistlet 1','a.jpg','{"base":"Thistlet","rank":"","type":"faith","level":1,"points":4,"printed_points":"4","cost":"F","fellowship":null,"fellowship_points":null,"timing":null,"unique":null,"weakness":null,"weakness_type":null,"consequence":null,"discard_bonus":null,"discard_bonus_count":0,"verse":"","attribute":"","artist":"","errata":"","scripture":null}','','plugin',0,1,NULL);
INSERT INTO "printing" VALUES(2,'animo','AA-2','Lv.2 Thistlet','AA','2','virtuous','Lv.2 Thistlet/9d2f5bd2','','Thistlet 2','b.jpg','{"base":"Thistlet","rank":"","type":"faith","level":2,"points":9,"printed_points":"9","cost":"FF","fellowship":null,"fellowship_points":null,"timing":null,"unique":null,"weakness":null,"weakness_type":null,"consequence":null,"discard_bonus":null,"discard_bonus_count":0,"verse":"","attribute":"","artist":"","errata":"","scripture":null}','','plugin',0,2,NULL);
INSERT INTO "printing" VALUES(3,'animo','AA-3','Faith','AA','3','power','Faith/2032c687','','Faith','c.jpg','{"base":"Faith","rank":"","type":"faith","level":null,"points":null,"printed_points":"","cost":"","fellowship":null,"fellowship_points":null,"timing":null,"unique":null,"weakness":null,"weakness_type":null,"consequence":null,"discard_bonus":null,"discard_bonus_count":0,"verse":"","attribute":"","artist":"","errata":"","scripture":null}','','plugin',0,3,NULL);
INSERT INTO "printing" VALUES(4,'animo','AA-4','Odette','AA','4','truth-seeker','Odette/1eb3414b','','Odette','d.jpg','{"base":"Odette","rank":"","type":"faith","level":null,"points":null,"printed_points":"","cost":"","fellowship":null,"fellowship_points":null,"timing":null,"unique":null,"weakness":null,"weakness_type":null,"consequence":null,"discard_bonus":null,"discard_bonus_count":0,"verse":"","attribute":"","artist":"","errata":"","scripture":null}','','plugin',0,4,NULL);
INSERT INTO "printing" VALUES(5,'animo','AA-5','Lv.1 Marrowl','AA','5','virtuous','Lv.1 Marrowl/d0f08145','','Marrowl 1','e.jpg','{"base":"Marrowl","rank":"","type":"hope","level":1,"points":6,"printed_points":"6","cost":"HU","fellowship":null,"fellowship_points":null,"timing":null,"unique":null,"weakness":null,"weakness_type":null,"consequence":null,"discard_bonus":null,"discard_bonus_count":0,"verse":"","attribute":"","artist":"","errata":"","scripture":null}','','plugin',1,5,NULL);
INSERT INTO "printing" VALUES(6,'animo','HOME-1','Lv.1 Ponderowl','HOME','1','virtuous','Lv.1 Ponderowl/77f0776a','ACTION: Draw one.','Ponderowl','','{"base":"Ponderowl","rank":"","type":"wisdom","level":1,"points":6,"printed_points":"6","cost":"U","fellowship":null,"fellowship_points":null,"timing":"action","unique":null,"weakness":null,"weakness_type":null,"consequence":null,"discard_bonus":null,"discard_bonus_count":0,"verse":"","attribute":"","artist":"","errata":"","scripture":null}','when activated: draw 1','user',0,6,NULL);
INSERT INTO "printing" VALUES(7,'animo','	7','Lv.1 Burdock','HOME','2','virtuous','Lv.1 Burdock/a404e71d','','Burdock','','{"base":"Burdock","rank":"","type":"faith","level":1,"points":5,"printed_points":"5","cost":"F","fellowship":null,"fellowship_points":null,"timing":null,"unique":null,"weakness":null,"weakness_type":null,"consequence":null,"discard_bonus":null,"discard_bonus_count":0,"verse":"","attribute":"","artist":"","errata":"","scripture":null}','','user',0,7,8);
INSERT INTO "printing" VALUES(8,'animo','AA-6','Lv.1 Burdock','AA','6','virtuous','Lv.1 Burdock/a404e71d','','Burdock 1','f.jpg','{"base":"Burdock","rank":"","type":"faith","level":1,"points":5,"printed_points":"5","cost":"F","fellowship":null,"fellowship_points":null,"timing":null,"unique":null,"weakness":null,"weakness_type":null,"consequence":null,"discard_bonus":null,"discard_bonus_count":0,"verse":"","attribute":"","artist":"","errata":"","scripture":null}','','plugin',0,9,NULL);
INSERT INTO "printing" VALUES(9,'janken','R1','Lv.1 Rock','JANKEN','R1','rock','Lv.1 Rock','Wins against Scissors and Unknown cards, for 2 damage.','Lv.1 Rock','','{"level":1,"damage":2}','','built-in',0,10,NULL);
INSERT INTO "printing" VALUES(10,'janken','R2','Lv.2 Rock','JANKEN','R2','rock','Lv.2 Rock','Wins against Scissors and Unknown cards, for 3 damage.','Lv.2 Rock','','{"level":2,"damage":3}','','built-in',0,11,NULL);
INSERT INTO "printing" VALUES(11,'janken','R3','Lv.3 Rock','JANKEN','R3','rock','Lv.3 Rock','Wins against Scissors and Unknown cards, for 4 damage.','Lv.3 Rock','','{"level":3,"damage":4}','','built-in',0,12,NULL);
INSERT INTO "printing" VALUES(12,'janken','R4','Lv.4 Rock','JANKEN','R4','rock','Lv.4 Rock','Wins against Scissors and Unknown cards, for 5 damage.','Lv.4 Rock','','{"level":4,"damage":5}','','built-in',0,13,NULL);
INSERT INTO "printing" VALUES(13,'janken','R5','Lv.5 Rock','JANKEN','R5','rock','Lv.5 Rock','Wins against Scissors and Unknown cards, for 6 damage.','Lv.5 Rock','','{"level":5,"damage":6}','','built-in',0,14,NULL);
INSERT INTO "printing" VALUES(14,'janken','P1','Lv.1 Paper','JANKEN','P1','paper','Lv.1 Paper','Wins against Rock and Unknown cards, for 2 damage.','Lv.1 Paper','','{"level":1,"damage":2}','','built-in',0,15,NULL);
INSERT INTO "printing" VALUES(15,'janken','P2','Lv.2 Paper','JANKEN','P2','paper','Lv.2 Paper','Wins against Rock and Unknown cards, for 3 damage.','Lv.2 Paper','','{"level":2,"damage":3}','','built-in',0,16,NULL);
INSERT INTO "printing" VALUES(16,'janken','P3','Lv.3 Paper','JANKEN','P3','paper','Lv.3 Paper','Wins against Rock and Unknown cards, for 4 damage.','Lv.3 Paper','','{"level":3,"damage":4}','','built-in',0,17,NULL);
INSERT INTO "printing" VALUES(17,'janken','P4','Lv.4 Paper','JANKEN','P4','paper','Lv.4 Paper','Wins against Rock and Unknown cards, for 5 damage.','Lv.4 Paper','','{"level":4,"damage":5}','','built-in',0,18,NULL);
INSERT INTO "printing" VALUES(18,'janken','P5','Lv.5 Paper','JANKEN','P5','paper','Lv.5 Paper','Wins against Rock and Unknown cards, for 6 damage.','Lv.5 Paper','','{"level":5,"damage":6}','','built-in',0,19,NULL);
INSERT INTO "printing" VALUES(19,'janken','S1','Lv.1 Scissors','JANKEN','S1','scissors','Lv.1 Scissors','Wins against Paper and Unknown cards, for 2 damage.','Lv.1 Scissors','','{"level":1,"damage":2}','','built-in',0,20,NULL);
INSERT INTO "printing" VALUES(20,'janken','S2','Lv.2 Scissors','JANKEN','S2','scissors','Lv.2 Scissors','Wins against Paper and Unknown cards, for 3 damage.','Lv.2 Scissors','','{"level":2,"damage":3}','','built-in',0,21,NULL);
INSERT INTO "printing" VALUES(21,'janken','S3','Lv.3 Scissors','JANKEN','S3','scissors','Lv.3 Scissors','Wins against Paper and Unknown cards, for 4 damage.','Lv.3 Scissors','','{"level":3,"damage":4}','','built-in',0,22,NULL);
INSERT INTO "printing" VALUES(22,'janken','S4','Lv.4 Scissors','JANKEN','S4','scissors','Lv.4 Scissors','Wins against Paper and Unknown cards, for 5 damage.','Lv.4 Scissors','','{"level":4,"damage":5}','','built-in',0,23,NULL);
INSERT INTO "printing" VALUES(23,'janken','S5','Lv.5 Scissors','JANKEN','S5','scissors','Lv.5 Scissors','Wins against Paper and Unknown cards, for 6 damage.','Lv.5 Scissors','','{"level":5,"damage":6}','','built-in',0,24,NULL);
INSERT INTO "printing" VALUES(24,'janken','DIVINE','Divine','JANKEN','DIVINE','divine','Divine','Wins against every element, for 6 damage. Three together make God Light.','Divine','','{"level":5,"damage":6}','','built-in',0,25,NULL);
INSERT INTO "printing" VALUES(25,'janken','VOID','VOID','JANKEN','VOID','unknown','VOID','Wins only against Divine, for 1 damage. Beside DARK it makes an Eclipse, and all three Unknown cards make a Great Eclipse.','VOID','','{"level":0,"damage":1}','','built-in',0,26,NULL);
INSERT INTO "printing" VALUES(26,'janken','ABYSS','ABYSS','JANKEN','ABYSS','unknown','ABYSS','Wins only against Divine, for 1 damage. Beside DARK it makes an Eclipse, and all three Unknown cards make a Great Eclipse.','ABYSS','','{"level":0,"damage":1}','','built-in',0,27,NULL);
INSERT INTO "printing" VALUES(27,'janken','DARK','DARK','JANKEN','DARK','unknown','DARK','Wins only against Divine, for 1 damage. Beside VOID or ABYSS it makes an Eclipse, and all three Unknown cards make a Great Eclipse.','DARK','','{"level":0,"damage":1}','','built-in',0,28,NULL);
CREATE TABLE setting (
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (game, name)
);
INSERT INTO "setting" VALUES('animo','catalogue-stamp','8ed9f85609ec465ea66a303288e52653');
INSERT INTO "setting" VALUES('animo','banlist','{"name": "Club list", "entries": [{"key": 2, "one_version": false, "status": "restricted", "limit": 1, "note": "", "from": null, "until": null}]}');
INSERT INTO "setting" VALUES('animo','collection-stamp','be3f4fa4fe4541e9a81e195680c33d3b');
INSERT INTO "setting" VALUES('animo','merged-cards','[["HOME-2", "Lv.1 Burdock", 7]]');
INSERT INTO "setting" VALUES('janken','catalogue-stamp','f33b4cfaa2a64a729dfdc4c5feba7e85');
INSERT INTO "setting" VALUES('janken','starter-decks','["Standard"]');
INSERT INTO "setting" VALUES('','stamp','6b0898f548874ada8544b266009d8496');
CREATE TABLE sheet (
	"key" INTEGER NOT NULL, 
	game VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	made_at VARCHAR NOT NULL, 
	exported BOOLEAN NOT NULL, 
	change INTEGER NOT NULL, 
	replaces VARCHAR NOT NULL, 
	rows VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE stamp (
	value VARCHAR NOT NULL, 
	PRIMARY KEY (value)
)
 WITHOUT ROWID

;
INSERT INTO "stamp" VALUES('001ad37b7c824cf0adcdb1b5ae71d5e3');
INSERT INTO "stamp" VALUES('2c80e16e749047dc8617de6b3facd1f6');
INSERT INTO "stamp" VALUES('3218378e8a094ed89b1dab821981b9b3');
INSERT INTO "stamp" VALUES('46a6d1239a0442969aa0fbb30c038766');
INSERT INTO "stamp" VALUES('5cc7a3db7a09422692f410119bd56eaf');
INSERT INTO "stamp" VALUES('5e8de73270a74094983ee96fe38e93af');
INSERT INTO "stamp" VALUES('5eb9071ff5c54ed2abcbf5e96b9c85f1');
INSERT INTO "stamp" VALUES('68fbd4e4cd6e4285933a6ca61efb9085');
INSERT INTO "stamp" VALUES('6b0898f548874ada8544b266009d8496');
INSERT INTO "stamp" VALUES('7d000f869efb4416b701401a73fca9a4');
INSERT INTO "stamp" VALUES('7fa7e06cbf284b73b3eb137a760d1295');
INSERT INTO "stamp" VALUES('8fbf6e7e72b2461d8008baabbc2fa418');
INSERT INTO "stamp" VALUES('9b289b111bb04e009e4e7f7e4f668469');
INSERT INTO "stamp" VALUES('b062ee23794d4baea6a9ebe710a0f2df');
INSERT INTO "stamp" VALUES('b59be8d9a4634e2990193d92096d9d34');
INSERT INTO "stamp" VALUES('b6f7e62bc6af4f799115f893c36480df');
INSERT INTO "stamp" VALUES('c53f2e98d3384a8ab299db3821d0ed56');
INSERT INTO "stamp" VALUES('ca7fecfd1a984d8aa07ce1313310ffe9');
INSERT INTO "stamp" VALUES('d480bd3a1f4847cd87f61acaf350348f');
INSERT INTO "stamp" VALUES('d525cbb024cd46f58720d329dfece4be');
INSERT INTO "stamp" VALUES('ea95ee49e4454a5884188bfbd5c2060e');
INSERT INTO "stamp" VALUES('ec86b1d8ffd34a278e474552f3a878f0');
INSERT INTO "stamp" VALUES('f2a6aaaff55f4ae9a0cbf71ec438cb9f');
INSERT INTO "stamp" VALUES('f5fd2e979f3947048425f9667b04b638');
INSERT INTO "stamp" VALUES('fed249d983b54f5db9bb7e5035eb2523');
CREATE TABLE wish (
	game VARCHAR NOT NULL, 
	printing INTEGER NOT NULL, 
	exact BOOLEAN NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (game, printing, exact), 
	CONSTRAINT wish_count CHECK (count > 0), 
	FOREIGN KEY(printing) REFERENCES printing ("key")
);
INSERT INTO "wish" VALUES('animo',2,0,3);
CREATE UNIQUE INDEX deck_name ON deck (game, folded_name) WHERE NOT deleted;
CREATE INDEX collection_change_digest ON collection_change (game, digest);
COMMIT;
