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
INSERT INTO "collection_change" VALUES('animo',1,'2026-12-29T15:38:58+00:00','Imported 13 copies of 3 printings from box.csv',13,0,NULL,'{"sizes":[],"holdings":[[3,"normal","near-mint","Shoebox","","","","","",0,10],[5,"normal","near-mint","Shoebox","","","","","",0,1],[7,"normal","near-mint","Shoebox","","","","","",0,2]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',2,'2026-12-29T15:38:58+00:00','Added 2 Lv.1 Thistlet [AA-1] (foil, lightly-played) to Blue binder',2,0,NULL,'{"sizes":[],"holdings":[[1,"foil","lightly-played","Blue binder","1.10","From camp","","","",0,2]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',3,'2026-12-29T15:38:59+00:00','Sleeved Loaner (3 cards)',0,0,NULL,'{"sizes":[[2,0,3]],"holdings":[[3,"normal","near-mint","Shoebox","","","","","",0,-3],[3,"normal","near-mint","Shoebox","","","","","",2,3]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',4,'2026-12-29T15:39:00+00:00','Lent Loaner to The club',0,0,NULL,'{"sizes":[],"holdings":[],"wishes":[],"loans":[[2,null,["The club","2026-12-29"]]],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',5,'2026-12-29T15:39:01+00:00','Wished for 3 Lv.2 Thistlet [AA-2]',0,0,NULL,'{"sizes":[],"holdings":[],"wishes":[[2,false,3]],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',6,'2026-12-29T15:39:02+00:00','Added 1 Odette [AA-4] to Unsorted',1,1,NULL,'{"sizes":[],"holdings":[[4,"normal","near-mint","Unsorted","","","","","",0,1]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('animo',7,'2026-12-29T15:39:02+00:00','Undid change 6: Added 1 Odette [AA-4] to Unsorted',-1,0,6,'{}');
INSERT INTO "collection_change" VALUES('janken',1,'2026-12-29T15:39:09+00:00','Added the 48 cards of Spare to Tin',48,0,NULL,'{"sizes":[],"holdings":[[9,"normal","near-mint","Tin","","","Mia","","",0,3],[10,"normal","near-mint","Tin","","","Mia","","",0,3],[11,"normal","near-mint","Tin","","","Mia","","",0,3],[12,"normal","near-mint","Tin","","","Mia","","",0,3],[13,"normal","near-mint","Tin","","","Mia","","",0,2],[14,"normal","near-mint","Tin","","","Mia","","",0,3],[15,"normal","near-mint","Tin","","","Mia","","",0,3],[16,"normal","near-mint","Tin","","","Mia","","",0,3],[17,"normal","near-mint","Tin","","","Mia","","",0,3],[18,"normal","near-mint","Tin","","","Mia","","",0,2],[19,"normal","near-mint","Tin","","","Mia","","",0,3],[20,"normal","near-mint","Tin","","","Mia","","",0,3],[21,"normal","near-mint","Tin","","","Mia","","",0,3],[22,"normal","near-mint","Tin","","","Mia","","",0,3],[23,"normal","near-mint","Tin","","","Mia","","",0,2],[24,"normal","near-mint","Tin","","","Mia","","",0,3],[25,"normal","near-mint","Tin","","","Mia","","",0,1],[26,"normal","near-mint","Tin","","","Mia","","",0,1],[27,"normal","near-mint","Tin","","","Mia","","",0,1]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('janken',2,'2026-12-29T15:39:10+00:00','Lent 48 cards to Jo',0,0,NULL,'{"sizes":[],"holdings":[[9,"normal","near-mint","Tin","","","Mia","","",0,-3],[10,"normal","near-mint","Tin","","","Mia","","",0,-3],[11,"normal","near-mint","Tin","","","Mia","","",0,-3],[12,"normal","near-mint","Tin","","","Mia","","",0,-3],[13,"normal","near-mint","Tin","","","Mia","","",0,-2],[14,"normal","near-mint","Tin","","","Mia","","",0,-3],[15,"normal","near-mint","Tin","","","Mia","","",0,-3],[16,"normal","near-mint","Tin","","","Mia","","",0,-3],[17,"normal","near-mint","Tin","","","Mia","","",0,-3],[18,"normal","near-mint","Tin","","","Mia","","",0,-2],[19,"normal","near-mint","Tin","","","Mia","","",0,-3],[20,"normal","near-mint","Tin","","","Mia","","",0,-3],[21,"normal","near-mint","Tin","","","Mia","","",0,-3],[22,"normal","near-mint","Tin","","","Mia","","",0,-3],[23,"normal","near-mint","Tin","","","Mia","","",0,-2],[24,"normal","near-mint","Tin","","","Mia","","",0,-3],[25,"normal","near-mint","Tin","","","Mia","","",0,-1],[26,"normal","near-mint","Tin","","","Mia","","",0,-1],[27,"normal","near-mint","Tin","","","Mia","","",0,-1],[9,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[10,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[11,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[12,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[13,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,2],[14,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[15,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[16,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[17,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[18,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,2],[19,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[20,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[21,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[22,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[23,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,2],[24,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,3],[25,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,1],[26,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,1],[27,"normal","near-mint","Tin","","","Mia","Jo","2026-12-29",0,1]],"wishes":[],"loans":[],"for_decks":{}}');
INSERT INTO "collection_change" VALUES('janken',3,'2026-12-29T15:39:11+00:00','Marked Tin as not for decks',0,0,NULL,'{"sizes":[],"holdings":[],"wishes":[],"loans":[],"for_decks":{"tin":false}}');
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
INSERT INTO "deck_revision" VALUES(1,1,NULL,'2026-12-29T15:38:49+00:00','Imported from list.txt','{"name":"Zo\u00eb''s [best]","format":"tournament","notes":"","owner":"","entries":[[4,1,"main"],[1,3,"main"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,2,1,'2026-12-29T15:38:50+00:00','Changed the format to casual and the notes','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,3,2,'2026-12-29T15:38:51+00:00','Tagged Lv.1 Thistlet: core, early','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main","core","early"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,4,3,'2026-12-29T15:38:52+00:00','+1 Lv.2 Thistlet [AA-2] (maybeboard)','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main","core","early"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,9,"main"],[2,1,"maybe"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(1,5,4,'2026-12-29T15:38:53+00:00','+4 Faith [AA-3]','{"name":"Zo\u00eb''s [best]","format":"casual","notes":"For Saturday","owner":"","entries":[[4,1,"main"],[1,3,"main","core","early"],[2,2,"main"],[5,1,"main"],[6,1,"main"],[7,1,"main"],[3,13,"main"],[2,1,"maybe"]],"unknown":[[8,"Nonesuch",2,"main"]]}','');
INSERT INTO "deck_revision" VALUES(2,1,NULL,'2026-12-29T15:38:54+00:00','Created','{"name":"Loaner","format":"tournament","notes":"","owner":"","entries":[],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(2,2,1,'2026-12-29T15:38:55+00:00','+3 Faith [AA-3]','{"name":"Loaner","format":"tournament","notes":"","owner":"","entries":[[3,3,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(3,1,NULL,'2026-12-29T15:38:55+00:00','Created','{"name":"Binned","format":"tournament","notes":"","owner":"","entries":[],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(3,2,1,'2026-12-29T15:38:56+00:00','+1 Lv.1 Thistlet [AA-1]','{"name":"Binned","format":"tournament","notes":"","owner":"","entries":[[1,1,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(4,1,NULL,'2026-12-29T15:39:05+00:00','Came with the cards','{"name":"Standard","format":"standard","notes":"","owner":"","entries":[[9,3,"main"],[10,3,"main"],[11,3,"main"],[12,3,"main"],[13,2,"main"],[14,3,"main"],[15,3,"main"],[16,3,"main"],[17,3,"main"],[18,2,"main"],[19,3,"main"],[20,3,"main"],[21,3,"main"],[22,3,"main"],[23,2,"main"],[24,3,"main"],[25,1,"main"],[26,1,"main"],[27,1,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(5,1,NULL,'2026-12-29T15:39:05+00:00','Copied from Standard','{"name":"Spare","format":"standard","notes":"","owner":"","entries":[[9,3,"main"],[10,3,"main"],[11,3,"main"],[12,3,"main"],[13,2,"main"],[14,3,"main"],[15,3,"main"],[16,3,"main"],[17,3,"main"],[18,2,"main"],[19,3,"main"],[20,3,"main"],[21,3,"main"],[22,3,"main"],[23,2,"main"],[24,3,"main"],[25,1,"main"],[26,1,"main"],[27,1,"main"]],"unknown":[]}','');
INSERT INTO "deck_revision" VALUES(5,2,1,'2026-12-29T15:39:07+00:00','Changed the owner to Mia','{"name":"Spare","format":"standard","notes":"","owner":"Mia","entries":[[9,3,"main"],[10,3,"main"],[11,3,"main"],[12,3,"main"],[13,2,"main"],[14,3,"main"],[15,3,"main"],[16,3,"main"],[17,3,"main"],[18,2,"main"],[19,3,"main"],[20,3,"main"],[21,3,"main"],[22,3,"main"],[23,2,"main"],[24,3,"main"],[25,1,"main"],[26,1,"main"],[27,1,"main"]],"unknown":[]}','For camp');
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
CREATE TABLE setting (
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (game, name)
);
INSERT INTO "setting" VALUES('animo','catalogue-stamp','44309f16f075433ba944c6c86a1fb6d1');
INSERT INTO "setting" VALUES('animo','banlist','{"name": "Club list", "entries": [{"key": 2, "one_version": false, "status": "restricted", "limit": 1, "note": "", "from": null, "until": null}]}');
INSERT INTO "setting" VALUES('animo','collection-stamp','7c31d773df914c44985741b3f09bea0e');
INSERT INTO "setting" VALUES('animo','merged-cards','[["HOME-2", "Lv.1 Burdock", 7, ""]]');
INSERT INTO "setting" VALUES('janken','catalogue-stamp','e3065014cc0d425ea27ae6c2151bf0df');
INSERT INTO "setting" VALUES('janken','starter-decks','["Standard"]');
INSERT INTO "setting" VALUES('janken','collection-stamp','dd63a40ea9ee48f58b796965f493190f');
INSERT INTO "setting" VALUES('janken','not-for-decks','["tin"]');
INSERT INTO "setting" VALUES('janken','spares-keep','1');
INSERT INTO "setting" VALUES('','stamp','ad114b32c5a74c32bcc7955bfb30bb9e');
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
INSERT INTO "sheet" VALUES(1,'animo','box.csv','2026-12-29T15:38:58+00:00',0,1,'[]','');
CREATE TABLE stamp (
	value VARCHAR NOT NULL, 
	PRIMARY KEY (value)
)
 WITHOUT ROWID

;
INSERT INTO "stamp" VALUES('25155742c1324898ab63118634f40eaf');
INSERT INTO "stamp" VALUES('33c40a19c0f5461dba02fe8ef1867f71');
INSERT INTO "stamp" VALUES('39b3b22e22594043bd2bcb9a304e2378');
INSERT INTO "stamp" VALUES('4bd4203f787d445193646e699d577825');
INSERT INTO "stamp" VALUES('50efa1e4844d4450a126e5bea78c2c30');
INSERT INTO "stamp" VALUES('61f7282da894460795b34dad5a609cb0');
INSERT INTO "stamp" VALUES('69723f6facd84c28a9b65dd118877468');
INSERT INTO "stamp" VALUES('70631a61f8e64675b5ea35137757ff66');
INSERT INTO "stamp" VALUES('7789f3d1130d42118d0a025dff2879df');
INSERT INTO "stamp" VALUES('7790424d4bbf4ab6b0ac92d31ba1ed78');
INSERT INTO "stamp" VALUES('7bc48e6793c94622b9d06c415d1f2a5f');
INSERT INTO "stamp" VALUES('87c0baf8eac141d9948c30bc7c4268ec');
INSERT INTO "stamp" VALUES('88729c5f97134cdca76f6b21f7c58b87');
INSERT INTO "stamp" VALUES('92ff88f5eafc432bba62f91059173ed9');
INSERT INTO "stamp" VALUES('95d9deba929241888b0d0df262febd5b');
INSERT INTO "stamp" VALUES('a5c5f8677cfa4159abd5f9c90b6a779f');
INSERT INTO "stamp" VALUES('a62aa6024b7449d49c05204346dfc0b3');
INSERT INTO "stamp" VALUES('ad114b32c5a74c32bcc7955bfb30bb9e');
INSERT INTO "stamp" VALUES('ae8e94e2b2194a408d81b36952dfd6b0');
INSERT INTO "stamp" VALUES('aef46ebeee554f7c90d6a31b5c56d0fe');
INSERT INTO "stamp" VALUES('b49c407e87f74fbfbac1b1db824595a9');
INSERT INTO "stamp" VALUES('b4eacc3696ea44409c42510c1cf8282f');
INSERT INTO "stamp" VALUES('c61791009d634245aac194d2bba8f02c');
INSERT INTO "stamp" VALUES('c9686e48d909419781f8748c727b6fbf');
INSERT INTO "stamp" VALUES('d200186b97b9494aae70734f3e61e15d');
INSERT INTO "stamp" VALUES('d255adcbfdd84d44b0b883a10328bff6');
INSERT INTO "stamp" VALUES('d353c95fe1fe407b8998ab60b4a67613');
INSERT INTO "stamp" VALUES('e4f45ef83a39456586aa6dacbe9aabc3');
INSERT INTO "stamp" VALUES('e662162cfb2d41a4bb6b5e08ec0e63e3');
INSERT INTO "stamp" VALUES('f0b44225a9a04cb9922e4b2dcd194e34');
INSERT INTO "stamp" VALUES('ffe04572bc084304bd02a91a1fc69bc5');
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
