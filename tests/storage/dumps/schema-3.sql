PRAGMA application_id = 1097754989;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE "collection_change" (
	game VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	made_at VARCHAR NOT NULL, 
	description VARCHAR NOT NULL, 
	copies INTEGER NOT NULL, 
	undone BOOLEAN NOT NULL, 
	target INTEGER, 
	delta VARCHAR NOT NULL, 
	PRIMARY KEY (game, number)
);
INSERT INTO "collection_change" VALUES('animo',1,'2026-12-29T17:08:19+00:00','Imported 13 copies of 3 printings from box.csv',13,0,NULL,'{"sizes":[],"holdings":[[3,"normal","near-mint","Shoebox","","","","","",0,10],[5,"normal","near-mint","Shoebox","","","","","",0,1],[7,"normal","near-mint","Shoebox","","","","","",0,2]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',2,'2026-12-29T17:08:20+00:00','Added 2 Lv.1 Thistlet [AA-1] (foil, lightly-played) to Blue binder',2,0,NULL,'{"sizes":[],"holdings":[[1,"foil","lightly-played","Blue binder","1.10","From camp","","","",0,2]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',3,'2026-12-29T17:08:20+00:00','Sleeved Loaner (3 cards)',0,0,NULL,'{"sizes":[[2,0,3]],"holdings":[[3,"normal","near-mint","Shoebox","","","","","",0,-3],[3,"normal","near-mint","Shoebox","","","","","",2,3]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',4,'2026-12-29T17:08:20+00:00','Lent Loaner to The club',0,0,NULL,'{"sizes":[],"holdings":[],"wishes":[],"loans":[[2,null,["The club","2026-12-29"]]],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',5,'2026-12-29T17:08:20+00:00','Wished for 3 Lv.2 Thistlet [AA-2]',0,0,NULL,'{"sizes":[],"holdings":[],"wishes":[[2,false,3]],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',6,'2026-12-29T17:08:20+00:00','Added 1 Odette [AA-4] to Unsorted',1,1,NULL,'{"sizes":[],"holdings":[[4,"normal","near-mint","Unsorted","","","","","",0,1]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',7,'2026-12-29T17:08:20+00:00','Undid change 6: Added 1 Odette [AA-4] to Unsorted',-1,0,6,'{}');
INSERT INTO "collection_change" VALUES('janken',1,'2026-12-29T17:08:21+00:00','Added the 48 cards of Spare to Tin',48,0,NULL,'{"sizes":[],"holdings":[[9,"normal","near-mint","Tin","","","Mia","","",0,3],[10,"normal","near-mint","Tin","","","Mia","","",0,3],[11,"normal","near-mint","Tin","","","Mia","","",0,3],[12,"normal","near-mint","Tin","","","Mia","","",0,3],[13,"normal","near-mint","Tin","","","Mia","","",0,2],[14,"normal","near-mint","Tin","","","Mia","","",0,3],[15,"normal","near-mint","Tin","","","Mia","","",0,3],[16,"normal","near-mint","Tin","","","Mia","","",0,3],[17,"normal","near-mint","Tin","","","Mia","","",0,3],[18,"normal","near-mint","Tin","","","Mia","","",0,2],[19,"normal","near-mint","Tin","","","Mia","","",0,3],[20,"normal","near-mint","Tin","","","Mia","","",0,3],[21,"normal","near-mint","Tin","","","Mia","","",0,3],[22,"normal","near-mint","Tin","","","Mia","","",0,3],[23,"normal","near-mint","Tin","","","Mia","","",0,2],[24,"normal","near-mint","Tin","","","Mia","","",0,3],[25,"normal","near-mint","Tin","","","Mia","","",0,1],[26,"normal","near-mint","Tin","","","Mia","","",0,1],[27,"normal","near-mint","Tin","","","Mia","","",0,1]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('janken',2,'2026-12-29T17:08:21+00:00','Lent 48 cards to Jo',0,0,NULL,'{"sizes":[],"holdings":[[9,"normal","near-mint","Tin","","","Mia","","",0,-3],[10,"normal","near-mint","Tin","","","Mia","","",0,-3],[11,"normal","near-mint","Tin","","","Mia","","",0,-3],[12,"normal","near-mint","Tin","","","Mia","","",0,-3],[13,"normal","near-mint","Tin","","","Mia","","",0,-2],[14,"normal","near-mint","Tin","","","Mia","","",0,-3],[15,"normal","near-mint","Tin","","","Mia","","",0,-3],[16,"normal","near-mint","Tin","","","Mia","","",0,-3],[17,"normal","near-mint","Tin","","","Mia","","",0,-3],[18,"normal","near-mint","Tin","","","Mia","","",0,-2],[19,"normal","near-mint","Tin","","","Mia","","",0,-3],[20,"normal","near-mint","Tin","","","Mia","","",0,-3],[21,"normal","near-mint","Tin","","","Mia","","",0,-3],[22,"normal","near-mint","Tin","","","Mia","","",0,-3],[23,"normal","near-mint","Tin","","","Mia","","",0,-2],[24,"normal","near-mint","Tin","","","Mia","","",0,-3],[25,"normal","near-mint","Tin","","","Mia","","",0,-1],[26,"normal","near-mint","Tin","","","Mia","","",0,-1],[27,"normal","near-mint","Tin","","","Mia","","",0,-1],[9,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[10,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[11,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[12,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[13,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,2],[14,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[15,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[16,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[17,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[18,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,2],[19,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[20,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[21,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[22,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[23,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,2],[24,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[25,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,1],[26,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,1],[27,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,1]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('janken',3,'2026-12-29T17:08:22+00:00','Marked Tin as not for decks',0,0,NULL,'{"sizes":[],"holdings":[],"wishes":[],"loans":[],"for_decks":{"tin":false}}');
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
INSERT INTO "deck" VALUES(5,'janken','Spare','spare',0,2,'[]');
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
INSERT INTO "deck_revision" VALUES(1,1,NULL,'2026-12-29T17:08:18+00:00','Imported from list.txt','{"name":"Zo\u00eb''s [best]","format":"tournament","notes":"","owner":"","entries":[[4,1,"main"],[1,3,"main"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,2,1,'2026-12-29T17:08:18+00:00','Changed the format to casual and the notes','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,3,2,'2026-12-29T17:08:18+00:00','Tagged Lv.1 Thistlet: core, early','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main","core","early"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,4,3,'2026-12-29T17:08:18+00:00','+1 Lv.2 Thistlet [AA-2] (maybeboard)','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main","core","early"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"],[2,1,"maybe"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,5,4,'2026-12-29T17:08:18+00:00','+4 Faith [AA-3]','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main","core","early"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,13,"main"],[2,1,"maybe"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(2,1,NULL,'2026-12-29T17:08:19+00:00','Created','{"name":"Loaner","format":"tournament","notes":"","owner":"","entries":[],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(2,2,1,'2026-12-29T17:08:19+00:00','+3 Faith [AA-3]','{"name":"Loaner","format":"tournament","notes":"","owner":"","entries":[[3,3,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(3,1,NULL,'2026-12-29T17:08:19+00:00','Created','{"name":"Binned","format":"tournament","notes":"","owner":"","entries":[],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(3,2,1,'2026-12-29T17:08:19+00:00','+1 Lv.1 Thistlet [AA-1]','{"name":"Binned","format":"tournament","notes":"","owner":"","entries":[[1,1,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(4,1,NULL,'2026-12-29T17:08:21+00:00','Came with the cards','{"name":"Standard","format":"standard","notes":"","owner":"","entries":[[9,3,"main"],[10,3,"main"],[11,3,"main"],[12,3,"main"],[13,2,"main"],[14,3,"main"],[15,3,"main"],[16,3,"main"],[17,3,"main"],[18,2,"main"],[19,3,"main"],[20,3,"main"],[21,3,"main"],[22,3,"main"],[23,2,"main"],[24,3,"main"],[25,1,"main"],[26,1,"main"],[27,1,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(5,1,NULL,'2026-12-29T17:08:21+00:00','Copied from Standard','{"name":"Spare","format":"standard","notes":"","owner":"","entries":[[9,3,"main"],[10,3,"main"],[11,3,"main"],[12,3,"main"],[13,2,"main"],[14,3,"main"],[15,3,"main"],[16,3,"main"],[17,3,"main"],[18,2,"main"],[19,3,"main"],[20,3,"main"],[21,3,"main"],[22,3,"main"],[23,2,"main"],[24,3,"main"],[25,1,"main"],[26,1,"main"],[27,1,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(5,2,1,'2026-12-29T17:08:21+00:00','Changed the owner to Mia','{"name":"Spare","format":"standard","notes":"","owner":"Mia","entries":[[9,3,"main"],[10,3,"main"],[11,3,"main"],[12,3,"main"],[13,2,"main"],[14,3,"main"],[15,3,"main"],[16,3,"main"],[17,3,"main"],[18,2,"main"],[19,3,"main"],[20,3,"main"],[21,3,"main"],[22,3,"main"],[23,2,"main"],[24,3,"main"],[25,1,"main"],[26,1,"main"],[27,1,"main"]],"unknown":[]}','For camp');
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
INSERT INTO "holding" VALUES('janken',9,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',10,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',11,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',12,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',13,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,2);
INSERT INTO "holding" VALUES('janken',14,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',15,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',16,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',17,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',18,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,2);
INSERT INTO "holding" VALUES('janken',19,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',20,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',21,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',22,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',23,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,2);
INSERT INTO "holding" VALUES('janken',24,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,3);
INSERT INTO "holding" VALUES('janken',25,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,1);
INSERT INTO "holding" VALUES('janken',26,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,1);
INSERT INTO "holding" VALUES('janken',27,'normal','near-mint','Tin','','','Mia','Jo','2026-12-29',0,1);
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
CREATE TABLE saved_game (
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	summary VARCHAR NOT NULL, 
	body BLOB NOT NULL, 
	PRIMARY KEY (game, name)
);
INSERT INTO "saved_game" VALUES('animo','2026-12-29-b3b11d50','{"version":1,"saved_at":"2026-12-29T17:08:22.377770Z","seats":[{"name":"Zoë''s [best]","player":"person","deck_key":1},{"name":"Loaner","player":"person","deck_key":2}],"moment":"Turn 1, game over","over":true,"winner":0,"counts":true}',X'789CED97DD6EDA3014805FC5F2CD6ED242420294BBEE4F9BB4ADBBE86E5621E4C427C523D8CC3FB0A9EA13ED31F6623B2684041A5A364D9A26A15C24E7D7C7C79FECF88E1A004E47614073A5E7CCD211CD9871ACA0A811DAA0A21BD08516D20A796BE8E8E68E0A0CA09797673DF4916C0E28BD66C24E513460D7366F71F314344ADE6D26A40F5AA815AA02BA046D8492556027EAF6A2AC3F1CA0C9C2379F02BF1685BB1572B2378298B35B2F67E75F16B72873B04C1458D81D4D99697A6A26676526FB7DE10DF9C650C0120A3A92AE2870148553335BC94F14F8A4D2FAE84C994D453914855A99A95854FEB566B29BC88A39F6AB929C145F1D54D20AD84C8231FBF2A4ACB354664A1AC020996D555C988C693E499574A65539C99493E592F916435936B3568BD4D94AD456543302AD9965E5B7C9B45858A737E3DD579AD2AAB4C0D5F06BB85E16DF5FB0427B78725618C03586EF74D4BB0F6A40FA3520EF96E72179EE3457D9EC0027FD9A93A5D0D6299C641395668A0E8BBB310C42FE08311B571236A8C90F5253D7F61437610D4DD2424C5223F3FAC4CC31CC0C9BCC247BCCBC675AAB55718099E4186636293ABC9B7787619C3CC2CCC675871938C84C5DDB0366A60A5F6DC8F45B90E9D7C8BCF97462E6103356BB0A99648BCC9BABF7AFCEC23D683E2AC961071BEFD604273C069C6D9ACE60907707833EABD1B97C71FDF6EAC388BCD46C459484F3072C358BA8586AC5A8E9F800A495305CCDFF04A53F2489B2CCFA1EFCFF34ADA620899FCD92618F4684FBA50A9B8C39B3FE1D69DD95FACD5D691FB0EB2916532059EDDBD2517455393A4308D364C8F347F6A5CA776763620737A64679BF719AC52D3CC5A7D3EC374FB3B0C94DB4C34DF41437D1D3DCD4393A173CCA939447C7701335B849FF063751CDCD450B37170D6E4EE01C054ED40427AEC1B9C275B2708098B826068F473B3DC3FBDC6CEF8E5526E88490F6E2304E1FC1653B54850A3F88CAD6F574CDFA07ACC4F763AC1D0BF237F29B6EB0FF844114F48278FD24F8F4C741E935C6B8B95AC2268E82E467588CA4DE50286CE50DBD46998423F259FDFCF1CC909B148C1D63256457B33E4F0D49C8BA0EFFFF5305BE534CAE19249B4F3277C696E76F1210EC11B153201CF07636658668278972B60A24C278F1BC65C89590262018E2E30B8649F1D78B1490A3F7F8FE17ACA87F9E');
CREATE TABLE setting (
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (game, name)
);
INSERT INTO "setting" VALUES('animo','catalogue-stamp','9d2ac87890e442fdabf1aaa3ee331863');
INSERT INTO "setting" VALUES('animo','banlist','{"name": "Club list", "entries": [{"key": 2, "one_version": false, "status": "restricted", "limit": 1, "note": "", "from": null, "until": null}]}');
INSERT INTO "setting" VALUES('animo','collection-stamp','8f61c7b4a4f84906af37c8935fdbb070');
INSERT INTO "setting" VALUES('animo','merged-cards','[["HOME-2", "Lv.1 Burdock", 7, ""]]');
INSERT INTO "setting" VALUES('janken','catalogue-stamp','0219566e6356444890ee78b4c66d395a');
INSERT INTO "setting" VALUES('janken','starter-decks','["Standard"]');
INSERT INTO "setting" VALUES('janken','collection-stamp','a9501add629b450da2bcab7610ef24dc');
INSERT INTO "setting" VALUES('janken','not-for-decks','["tin"]');
INSERT INTO "setting" VALUES('janken','spares-keep','1');
INSERT INTO "setting" VALUES('','stamp','6b3e9ca4d90d40e4845644270cec0e98');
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
INSERT INTO "sheet" VALUES(1,'animo','box.csv','2026-12-29T17:08:19+00:00',0,1,'[]','');
CREATE TABLE stamp (
	value VARCHAR NOT NULL, 
	PRIMARY KEY (value)
)
 WITHOUT ROWID

;
INSERT INTO "stamp" VALUES('0b4d9068cfac4018898f13eb365f9aea');
INSERT INTO "stamp" VALUES('1b719bcfe41a49eab5727dc389a5fae9');
INSERT INTO "stamp" VALUES('2ab0bd4386cd4940af6f08ca8b0da663');
INSERT INTO "stamp" VALUES('2b4108d1c4694e1189354a20014954a4');
INSERT INTO "stamp" VALUES('2b9d56eef2514270b447cdc5dec09ad6');
INSERT INTO "stamp" VALUES('357528e62a29403b880ee83ecf674988');
INSERT INTO "stamp" VALUES('374769131f494fa19b8e6d921788533e');
INSERT INTO "stamp" VALUES('37f5de6534e94d58beb78bb6ec17a6f5');
INSERT INTO "stamp" VALUES('3e6ccacb934c4f6e9bb0fe5efefd8e30');
INSERT INTO "stamp" VALUES('443d948cf97c4c788a0d1865b2a54640');
INSERT INTO "stamp" VALUES('6b29510d3a1344fea08d165f06c8f761');
INSERT INTO "stamp" VALUES('6b3e9ca4d90d40e4845644270cec0e98');
INSERT INTO "stamp" VALUES('6c4c3f4fd6e840a3a26e268c6d1b4dd3');
INSERT INTO "stamp" VALUES('75edd5dcfb054cb383c194ce21ca0592');
INSERT INTO "stamp" VALUES('77d66ed36e414c0e9706073e84f00c57');
INSERT INTO "stamp" VALUES('800bc1af1cff47a6ad05c7acc35cbbe8');
INSERT INTO "stamp" VALUES('8085bff0122c464c83e2202f1de6337b');
INSERT INTO "stamp" VALUES('9a9e755341114e0a80355b7c24193f60');
INSERT INTO "stamp" VALUES('a57fd3481ced4163900ada61b1d25d06');
INSERT INTO "stamp" VALUES('a98a528ea5704b02a469cc89ceb60660');
INSERT INTO "stamp" VALUES('b4ffae5144494e8cb5beeca949e66ad7');
INSERT INTO "stamp" VALUES('be9b1768b4db452db18472ee510d9b6a');
INSERT INTO "stamp" VALUES('c1e992653f504278b2770be6209ea2e5');
INSERT INTO "stamp" VALUES('c4b98ae6ca5544819a8161a0de9f1e69');
INSERT INTO "stamp" VALUES('cbf756f63c52401b9544d2135d177f66');
INSERT INTO "stamp" VALUES('cea5c2cbf2564920ad04e04490ae1641');
INSERT INTO "stamp" VALUES('cea7d1d9feb4449ba6e74b493a789df8');
INSERT INTO "stamp" VALUES('e6307006aa2845d5bd16715a4a014cd9');
INSERT INTO "stamp" VALUES('ea4debe38ae743719ba6b3e7787004e0');
INSERT INTO "stamp" VALUES('ecf3cb49ba8f4620ab1949a25d66604b');
INSERT INTO "stamp" VALUES('f04b526f82b141dba3c8e196e50b8453');
INSERT INTO "stamp" VALUES('faf5094043494789b1f3fd9821b4a538');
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
COMMIT;
