// Corrections to Legion HQ's card file, one card a line, in the form that docs/legion-units.md gives.
// They are model-labelled, from two fan transcriptions and scans of the cards.
R"facts(
{"id":"an","name":"1.4 FD Laser Cannon Team","weapons":[{"name":"1.4 FD Laser Cannon","was":{"dice":""},"dice":"5b"}],"basis":"two sources"}
{"id":"ao","name":"AT-RT","stats":{"hitsurge":"c","defsurge":"b"},"was":{"stats":{"hitsurge":"h","defsurge":""}},"weapons":[{"name":"A300 Blaster Rifle","was":null,"range":[1,3],"dice":"2w"}],"basis":"two sources"}
{"id":"av","name":"Director Orson Krennic","stats":{"defense":"w"},"was":{"stats":{"defense":"r"}},"basis":"two sources"}
{"id":"aw","name":"Boba Fett","weapons":[{"name":"Fett's EE-3 Carbine","was":{"dice":""},"dice":"2b"}],"basis":"two sources"}
{"id":"bb","name":"Scout Troopers","stats":{"minicount":1},"was":{"stats":{"minicount":4}},"basis":"two sources"}
{"id":"bd","name":"Imperial Death Troopers","stats":{"hitsurge":"h"},"was":{"stats":{"hitsurge":"c"}},"basis":"two sources"}
{"id":"be","name":"E-Web Heavy Blaster Team","weapons":[{"name":"E-Web Heavy Blaster","was":{"dice":"1r"},"dice":"1r2b2w"}],"basis":"two sources"}
{"id":"db","name":"Emergency Stims","unmodelled":{"text":"puts off 2 wounds","when":["defending"]},"basis":"two sources"}
{"id":"df","name":"Tenacity","gives":[{"when":["melee","hurt"],"dice":"1r"}],"basis":"two sources"}
{"id":"dg","name":"On The Hunt","unmodelled":{"text":"can give aim tokens","when":["attacking"]},"basis":"two sources"}
{"id":"dh","name":"Duck and Cover","gives":[{"when":["ranged"],"duck-and-cover":true}],"basis":"two sources"}
{"id":"dj","name":"Fragmentation Grenades","gives":[{"weapon":"Frag Grenade","attack-surge":"crit"}],"basis":"two sources"}
{"id":"dq","name":"Overcharged Generator","uses":"exhaust","gives":[{"when":["fixed"],"dice":"1b","impact":1}],"basis":"two sources"}
{"id":"dr","name":"Barrage Generator","uses":"exhaust","gives":[{"when":["fixed"],"dice":"2w","suppressive":true}],"basis":"two sources"}
{"id":"du","name":"Force Reflexes","unmodelled":{"text":"can give dodge tokens","when":["defending","not high velocity"]},"basis":"two sources"}
{"id":"dv","name":"Saber Throw","weapons":[{"name":"Thrown Lightsaber","was":null,"range":[1,2],"dice":"half"}],"basis":"two sources"}
{"id":"dx","name":"Anger","unmodelled":{"text":"can give aim tokens","when":["attacking"]},"basis":"two sources"}
{"id":"dy","name":"Force Choke","unmodelled":{"text":"deals a wound outside any attack","when":["activating","not one attack","range 1","trooper"]},"basis":"two sources"}
{"id":"eb","name":"The Darksaber","disputed":{"text":"an older printing gives Immune: Melee Pierce","when":["defending","melee","pierce"]},"basis":"disputed"}
{"id":"ec","name":"MPL-57 Ion Trooper","weapons":[{"name":"MPL-57 Ion Blaster","was":{"range":[0,3]},"range":[1,3]}],"basis":"two sources"}
{"id":"ee","name":"Bowcaster Wookiee","weapons":[{"name":"Bowcaster","was":{"range":[0,3]},"range":[1,3]}],"basis":"two sources"}
{"id":"ef","name":"Proton Charge Saboteur","weapons":[{"name":"Proton Charge","was":{"keywords":{"Assault":1}},"keywords":{"Assault":0}}],"gives":[{"when":["ranged"],"weapon":"Proton Charge","assault":1}],"basis":"two sources"}
{"id":"en","name":"Sonic Charge Saboteur","gives":[{"when":["ranged"],"weapon":"Sonic Charge","assault":1}],"basis":"two sources"}
{"id":"er","name":"Rebel Officer","gives":[{"courage":1}],"basis":"two sources"}
{"id":"ew","name":"Imperial Officer","gives":[{"courage":1}],"basis":"two sources"}
{"id":"fl","name":"General Weiss","keywords":{"Arsenal":2},"was":{"keywords":{"Arsenal":true}},"basis":"two sources"}
{"id":"fr","name":"BARC Ion Gunner","weapons":[{"name":"Ion Rifle","was":null,"range":[1,3],"dice":"3b1w","keywords":{"Fixed":"Front, Rear","Critical":1,"Impact":1,"Ion":1}}],"basis":"two sources"}
{"id":"fs","name":"BARC RPS-6 Gunner","weapons":[{"name":"RPS-6 Rocket Launcher","was":null,"range":[2,4],"dice":"1r1b1w","keywords":{"Impact":2}}],"basis":"two sources"}
{"id":"ft","name":"DF-90 Mortar Trooper","weapons":[{"name":"E-22 Blaster Rifle","was":{"range":[0]},"range":[0,3]}],"basis":"two sources"}
{"id":"ga","name":"B2 Super Battle Droids","weapons":[{"name":"Arm Cannons","was":{"range":[0]},"range":[0,2]}],"basis":"two sources"}
{"id":"gl","name":"DT-F16","wounds":2,"basis":"one source"}
{"id":"gn","name":"E-11D Focused Fire Configuration","uses":"exhaust","basis":"one source"}
{"id":"go","name":"Imperial Hammers Elite Armor Pilot","gives":[{"attack-surge":"hit"}],"basis":"two sources"}
{"id":"gq","name":"RPS-6 Rocket Gunner","weapons":[{"name":"RPS-6 Rocket Launcher","was":null,"range":[2,4],"dice":"1r1b1w","keywords":{"Impact":2}}],"basis":"two sources"}
{"id":"gr","name":"A-300 Rifle Gunner","weapons":[{"name":"A300 Blaster Rifle","was":null,"range":[1,3],"dice":"2w"}],"basis":"two sources"}
{"id":"gv","name":"Rebel Veterans","stats":{"courage":1},"was":{"stats":{"courage":2}},"basis":"two sources"}
{"id":"he","name":"Tauntaun Riders","stats":{"hp":4,"courage":2},"was":{"stats":{"hp":1,"courage":1}},"basis":"two sources"}
{"id":"ia","name":"General Grievous","weapons":[{"name":"\"\"","was":{"range":[0]},"range":[0,2]}],"basis":"two sources"}
{"id":"id","name":"BARC Twin Laser Gunner","weapons":[{"name":"Twin Laser Cannon","was":null,"range":[1,3],"dice":"2b2w","keywords":{"Fixed":"Front, Rear"}}],"basis":"two sources"}
{"id":"ie","name":"Droidekas","stats":{"courage":2},"was":{"stats":{"courage":0}},"weapons":[{"name":"Dual Twin Blaster Cannons","was":{"range":[1,3]},"range":[0,3]}],"basis":"two sources"}
{"id":"if","name":"Mark II Medium Blaster Trooper","weapons":[{"name":"Mark II Medium Blaster","was":{"dice":""},"dice":"4b"},{"name":"A-280 Blaster Rifle","was":{"dice":"1b"},"dice":""}],"basis":"two sources"}
{"id":"iw","name":"E-5s B1 Battle Droid","weapons":[{"name":"E-5s Sniper Rifle","was":{"dice":"1r1b"},"dice":"1r1w"}],"basis":"two sources"}
{"id":"jb","name":"Offensive Push","keywords":{"Tactical":0},"was":{"keywords":{"Tactical":true}},"uses":"exhaust","gives":[{"when":["moved"],"aim":1}],"basis":"two sources"}
{"id":"jg","name":"R2-D2","weapons":[{"name":"Electro-Shock","was":{"range":[0]},"range":[0,1]}],"basis":"two sources"}
{"id":"jh","name":"R2-D2","weapons":[{"name":"Electro-Shock","was":{"range":[0]},"range":[0,1]}],"basis":"two sources"}
{"id":"ji","name":"C-3PO","weapons":[{"name":"Clumsy Kick","was":null,"range":[0,0],"dice":"1w"}],"basis":"two sources"}
{"id":"jj","name":"C-3PO","weapons":[{"name":"Clumsy Kick","was":null,"range":[0,0],"dice":"1w"}],"basis":"one source"}
{"id":"jp","name":"Rebel Trooper Specialist","unmodelled":[{"text":"can give tokens","when":["attacking"]},{"text":"can give tokens","when":["defending"]}],"basis":"two sources"}
{"id":"jq","name":"Stormtrooper Specialist","unmodelled":[{"text":"can give tokens","when":["attacking"]},{"text":"can give tokens","when":["defending"]}],"basis":"two sources"}
{"id":"jy","name":"Clone Specialist","unmodelled":[{"text":"can give tokens","when":["attacking"]},{"text":"can give tokens","when":["defending"]}],"basis":"two sources"}
{"id":"kg","name":"Iden Versio","keywords":{"Sharpshooter":1},"was":{"keywords":{"Sharpshooter":0}},"basis":"two sources"}
{"id":"kl","name":"Veteran Clone Pilot","unmodelled":[{"text":"can give tokens","when":["attacking"]},{"text":"can give tokens","when":["defending"]}],"basis":"two sources"}
{"id":"kq","name":"Lok Durd","uses":"exhaust","gives":[{"suppressive":true}],"basis":"two sources"}
{"id":"ks","name":"Plo Koon","keywords":{"Agile":0},"was":{"keywords":{"Agile":true}},"unmodelled":{"text":"can give dodge tokens","when":["defending","not high velocity"]},"basis":"two sources"}
{"id":"kx","name":"Cad Bane","stats":{"hitsurge":"c"},"was":{"stats":{"hitsurge":"h"}},"basis":"two sources"}
{"id":"ky","name":"ARC Troopers","keywords":{"Defend":1},"was":{"keywords":{"Defend":0}},"weapons":[{"name":"DC-17 Hand Blasters","was":{"range":[0]},"range":[0,2]}],"basis":"two sources"}
{"id":"kz","name":"ARC Troopers","weapons":[{"name":"DC-17 Hand Blasters","was":{"range":[0]},"range":[0,2]}],"basis":"two sources"}
{"id":"lc","name":"BX Deflector Shields","keywords":{"Shielded":2,"Recharge":2},"was":{"keywords":{"Shielded":0,"Recharge":true}},"basis":"two sources"}
{"id":"lg","name":"Fives","wounds":2,"gives":[{"courage":1}],"basis":"one source"}
{"id":"lh","name":"Echo","wounds":2,"basis":"one source"}
{"id":"li","name":"Situational Awareness","keywords":{"Outmaneuver":true},"was":{"keywords":{"Outmaneuver":0}},"basis":"two sources"}
{"id":"ll","name":"Electro Gauntlets","uses":"exhaust","basis":"one source"}
{"id":"lv","name":"K-2SO","weapons":[{"name":"Overwhelm","was":{"keywords":{"Lethal":1}},"keywords":{"Lethal":0}}],"basis":"two sources"}
{"id":"lw","name":"Iden's ID10 Seeker Droid","weapons":[{"name":"Electro-Shock","was":{"range":"- 1"},"range":[0,1]}],"basis":"two sources"}
{"id":"me","name":"Gideon Hask","wounds":2,"gives":[{"courage":1}],"basis":"one source"}
{"id":"mf","name":"Del Meeko","wounds":2,"basis":"one source"}
{"id":"mj","name":"Dioxis Mine Saboteur","weapons":[{"name":"Dioxis Mine Saboteur","was":{"keywords":{"Assault":"1"}},"keywords":{"Assault":0}}],"gives":[{"when":["ranged"],"weapon":"Dioxis Mine Saboteur","assault":1}],"basis":"two sources"}
{"id":"mq","name":"T-Series Tactical Droid","wounds":1,"sidearm":"ranged","basis":"one source"}
{"id":"ms","name":"Offensive Stance","gives":[{"when":["aimed","not flipped"],"aim":1},{"when":["dodged","flipped"],"dodge":1}],"unmodelled":[{"text":"its first face forbids spending dodge tokens","when":["defending","not flipped","tokens"]},{"text":"its second face forbids spending aim tokens","when":["attacking","flipped","tokens"]}],"basis":"one source"}
{"id":"nd","name":"Force Barrier","gives":[{"when":["guarding"],"force-barrier":true}],"basis":"two sources"}
{"id":"nk","name":"DRK-1 Sith Probe Droids","stats":{"hitsurge":"h","defsurge":"b"},"was":{"stats":{"hitsurge":"","defsurge":""}},"weapons":[{"name":"Electro-stun Micro Blaster","was":{"range":[0]},"range":[0,2]}],"basis":"two sources"}
{"id":"oe","name":"Viper Recon Droid","wounds":1,"basis":"one source"}
{"id":"of","name":"PK-Series Worker Droid","wounds":1,"basis":"one source"}
{"id":"og","name":"EV-Series Medical Droid","wounds":1,"basis":"one source"}
{"id":"oz","name":"Unstable Astromech","unmodelled":{"text":"can give an extra attack","when":["activating","not one attack"]},"basis":"two sources"}
{"id":"pf","name":"Battle Shield Wookiee","keywords":{"Armor":0},"was":{"keywords":{"Armor":true}},"gives":[{"when":["flipped"],"armor":1}],"basis":"two sources"}
{"id":"ps","name":"Into the Fray","unmodelled":[{"text":"can give surge tokens","when":["attacking"]},{"text":"can give surge tokens","when":["defending"]}],"basis":"two sources"}
{"id":"pt","name":"Protector","unmodelled":{"text":"lets a Guardian take crits","when":["guarding"]},"basis":"two sources"}
{"id":"qi","name":"Gnasp Gunner","weapons":[{"name":"Heavy Bowcaster","was":null,"range":[1,3],"dice":"2r2b","keywords":{"Fixed":"Rear","Impact":1,"Pierce":1}}],"basis":"two sources"}
{"id":"qn","name":"Attack Protocols","keywords":{"Precise":2},"was":{"keywords":{"Precise":true}},"basis":"two sources"}
{"id":"qp","name":"Gnasp Bombardier","weapons":[{"name":"Thermal Detonators","was":null,"range":[0,0],"dice":"2r2w","keywords":{"Overrun":2,"Suppressive":true}}],"basis":"two sources"}
{"id":"qv","name":"Twin Blaster Cannons","keywords":{"Gunslinger":0},"was":{"keywords":{"Gunslinger":true}},"basis":"two sources"}
{"id":"qx","name":"Twin Missile Pods","keywords":{"Gunslinger":0},"was":{"keywords":{"Gunslinger":true}},"basis":"two sources"}
{"id":"ra","name":"Black Sun Vigo","weapons":[{"name":"Martial Arts","was":{"dice":"3b"},"dice":""},{"name":"Vigo's BH-4 Double Blaster","was":{"range":[1,2]},"range":[0,2]}],"basis":"two sources"}
{"id":"ri","name":"Pyke Syndicate Foot Soldier","keywords":{"Cache":"Aim 1"},"was":{"keywords":{"Cache":true}},"basis":"two sources"}
{"id":"rj","name":"Pyke Syndicate Capo","keywords":{"Independent":"Surge 1"},"was":{"keywords":{"Independent":true}},"gives":[{"courage":1}],"basis":"two sources"}
{"id":"rk","name":"Black Sun Enforcer","keywords":{"Cache":"Dodge 1"},"was":{"keywords":{"Cache":true}},"basis":"two sources"}
{"id":"rl","name":"Black Sun Vigo","keywords":{"Independent":"Surge 1"},"was":{"keywords":{"Independent":true}},"gives":[{"courage":1}],"basis":"two sources"}
{"id":"ro","name":"Prepared Supplies","keywords":{"Cache":"Dodge 1"},"was":{"keywords":{"Cache":true}},"basis":"two sources"}
{"id":"rq","name":"The Darksaber (Maul)","gives":[{"attack-surge":"crit"}],"basis":"one source"}
{"id":"ru","name":"Up Close and Personal","unmodelled":{"text":"can give dodge tokens","when":["defending","not high velocity"]},"basis":"two sources"}
{"id":"sb","name":"Mandalorian Super Commando","keywords":{"Cache":"Surge 2"},"was":{"keywords":{"Cache":true}},"basis":"two sources"}
{"id":"sc","name":"Super Commando Gunslinger","unmodelled":{"text":"its text was not checked"},"basis":"one source"}
{"id":"sd","name":"Super Commando Marksman","unmodelled":{"text":"its text was not checked"},"basis":"one source"}
{"id":"se","name":"Rook Kast","wounds":2,"basis":"one source"}
{"id":"sf","name":"Emergency Transponder","unmodelled":[{"text":"can give tokens","when":["attacking"]},{"text":"can give tokens","when":["defending"]}],"basis":"two sources"}
{"id":"sn","name":"Frenzied Gunner","unmodelled":{"text":"adds a die of a random colour","when":["attacking","ranged"]},"basis":"two sources"}
{"id":"sr","name":"Stormtroopers","stats":{"minicount":3},"was":{"stats":{"minicount":4}},"basis":"two sources"}
{"id":"ti","name":"IG-88","keywords":{"Arsenal":2},"was":{"keywords":{"Arsenal":0}},"weapons":[{"name":"Modified DLT-20A Rifle","was":{"dice":""},"dice":"2b1w"}],"basis":"two sources"}
{"id":"tj","name":"IG-11","weapons":[{"name":"Modified DLT-20A Rifle","was":{"dice":""},"dice":"2b1w"}],"basis":"two sources"}
{"id":"to","name":"Din's Amban Rifle","unmodelled":{"text":"deals a wound outside any attack","when":["activating","not one attack"]},"basis":"two sources"}
{"id":"ub","name":"\"Bounty\" Programming","unmodelled":{"text":"gives Pierce 1 or Suppressive, by its bounty","when":["attacking"]},"basis":"two sources"}
{"id":"uj","name":"The Darksaber (Gideon)","keywords":{"Immune: Pierce":0,"Immune: Melee Pierce":true},"was":{"keywords":{"Immune: Pierce":true,"Immune: Melee Pierce":0}},"basis":"two sources"}
{"id":"vj","name":"Chewbacca","weapons":[{"name":"Grenade Launcher","was":{"range":[0],"keywords":{"Fixed":"Front, Blast","Blast":0}},"range":[0,2],"keywords":{"Fixed":"Front","Blast":true}},{"name":"88 Twin Light Blaster","was":{"range":[0]},"range":[0,3]},{"name":"MS-4 Twin Blaster","was":{"dice":"2r","keywords":{"Fixed":"Front, Impact 3","Impact":0}},"dice":"2r2b2w","keywords":{"Fixed":"Front","Impact":3}}],"basis":"two sources"}
{"id":"vp","name":"Forest Dwellers","unmodelled":{"text":"can give dodge tokens","when":["defending","not high velocity"]},"basis":"two sources"}
{"id":"wa","name":"Secret Ingredients","unmodelled":[{"text":"can give tokens","when":["attacking"]},{"text":"can give tokens","when":["defending"]}],"basis":"two sources"}
{"id":"we","name":"Major Marquand","weapons":[{"name":"Grenade Launcher","was":{"range":[0],"keywords":{"Fixed":"Front, Blast","Blast":0}},"range":[0,2],"keywords":{"Fixed":"Front","Blast":true}},{"name":"88 Twin Light Blaster","was":{"range":[0]},"range":[0,3]},{"name":"MS-4 Twin Blaster","was":{"dice":"2r","keywords":{"Fixed":"Front, Impact 3","Impact":0}},"dice":"2r2b2w","keywords":{"Fixed":"Front","Impact":3}}],"basis":"two sources"}
{"id":"wn","name":"Poggle the Lesser","stats":{"defense":"r"},"was":{"stats":{"defense":"w"}},"basis":"two sources"}
{"id":"wr","name":"Force Pike Warrior","weapons":[{"name":"Force Pike (overrun)","was":null,"range":[0,0],"dice":"1b2w","keywords":{"Overrun":1,"Suppressive":true}}],"basis":"one source"}
{"id":"xd","name":"IG-100 MagnaGuard","stats":{"minicount":4},"was":{"stats":{"minicount":3}},"basis":"two sources"}
{"id":"xk","name":"DC-17m ICWS Config","weapons":[{"name":"DC-17m ICWS Sniper","was":{"keywords":{"Lethal":"1"}},"keywords":{"Lethal":0}}],"uses":"exhaust","gives":[{"weapon":"DC-17m ICWS Sniper","lethal":1}],"basis":"one source"}
{"id":"xl","name":"Katarn Pattern Armor","uses":"expend","gives":[{"when":["not melee"],"wound-cap":1}],"basis":"two sources"}
{"id":"xq","name":"Echo","keywords":{"Reliable":3},"was":{"keywords":{"Reliable":true}},"basis":"two sources"}
{"id":"xr","name":"Hunter","unmodelled":{"text":"deals a wound outside any attack","when":["activating","not one attack"]},"basis":"two sources"}
{"id":"xs","name":"Wrecker","wounds":3,"basis":"one source"}
{"id":"xt","name":"Tech","keywords":{"Cache":"Aim 1 and Dodge 1"},"was":{"keywords":{"Cache":true}},"basis":"two sources"}
{"id":"xu","name":"Crosshair","weapons":[{"name":"Crosshair","was":{"keywords":{"Critical":1}},"keywords":{"Critical":0}}],"gives":[{"when":["alone"],"weapon":"Crosshair","critical":1}],"basis":"two sources"}
{"id":"xw","name":"Omega","weapons":[{"name":"Zygerrian Energy Bow","was":null,"range":[0,2],"dice":"2w"}],"basis":"two sources"}
{"id":"yb","name":"KX-Series Security Droids","adds":2,"basis":"two sources"}
{"id":"yc","name":"Shoretrooper Squad","adds":5,"basis":"two sources"}
{"id":"yd","name":"Snowtrooper Squad","adds":5,"basis":"two sources"}
{"id":"ye","name":"Stormtrooper Marksman","unmodelled":{"text":"deals a wound outside any attack","when":["activating","not one attack"]},"basis":"two sources"}
{"id":"yf","name":"Stormtrooper Squad","adds":5,"basis":"two sources"}
{"id":"yg","name":"Astromech","unmodelled":{"text":"can give dodge tokens","when":["defending","not high velocity"]},"basis":"two sources"}
{"id":"yh","name":"Ewok Skirmisher Squad","adds":4,"basis":"two sources"}
{"id":"yi","name":"Ewok Slinger Squad","adds":4,"basis":"two sources"}
{"id":"yj","name":"Fleet Trooper Squad","adds":5,"basis":"two sources"}
{"id":"yk","name":"Rebel Marksman","unmodelled":{"text":"deals a wound outside any attack","when":["activating","not one attack"]},"basis":"two sources"}
{"id":"yl","name":"Rebel Trooper Squad","adds":5,"basis":"two sources"}
{"id":"yn","name":"B1 Battle Droid Squad","adds":7,"basis":"two sources"}
{"id":"yo","name":"B2 Super Battle Droid Squad","adds":4,"basis":"two sources"}
{"id":"yp","name":"Geonosian Warrior Squad","adds":5,"basis":"two sources"}
{"id":"yq","name":"Heavy Laser Cannon","disputed":{"text":"it may have Impact 3","when":["attacking"],"weapon":"Heavy Laser Cannon"},"basis":"disputed"}
{"id":"ys","name":"Clone Trooper Infantry Squad","adds":5,"basis":"two sources"}
{"id":"Am","name":"Rebel Veteran Squad","adds":5,"basis":"two sources"}
{"id":"Aw","name":"Aqua Droids","disputed":{"text":"its courage may be 2","when":["defending","ranged","suppression"]},"basis":"disputed"}
{"id":"Az","name":"Jedi Guardian","unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Bb","name":"ARF Trooper Duo","keywords":{"Cache":"Surge 1"},"was":{"keywords":{"Cache":true}},"adds":2,"basis":"one source"}
{"id":"Bd","name":"Ahsoka Tano","keywords":{"Independent":"Dodge 1"},"was":{"keywords":{"Independent":true}},"unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Bj","name":"Hondo Ohnaka","weapons":[{"name":"Weequay's Cunning","was":{"range":[0]},"range":[0,1]},{"name":"Hondo's Blaster","was":{"dice":"1r3b"},"dice":"3b1w"}],"basis":"two sources"}
{"id":"Bl","name":"Strike Team Leader","unmodelled":{"text":"lets special forces give Backup","when":["other units"]},"basis":"two sources"}
{"id":"Bm","name":"Mission Objective","unmodelled":{"text":"gives one reroll near an objective","when":["attacking"]},"basis":"two sources"}
{"id":"Bq","name":"Dug In","gives":[{"dug-in":true}],"basis":"two sources"}
{"id":"Bt","name":"Clairvoyance","unmodelled":[{"text":"rerolls one whole roll","when":["attacking"]},{"text":"rerolls one whole roll","when":["defending"]}],"basis":"two sources"}
{"id":"Bu","name":"Spotter Uplink","keywords":{"Sharpshooter":0},"was":{"keywords":{"Sharpshooter":true}},"unmodelled":{"text":"gives allies Sharpshooter 1","when":["other units"]},"basis":"two sources"}
{"id":"Bv","name":"Door Gunners","weapons":[{"name":"Mounted Blaster","was":null,"range":[1,2],"dice":"2b2w","keywords":{"Fixed":"Sides"}}],"unmodelled":{"text":"can give an extra attack","when":["activating","not one attack"]},"basis":"two sources"}
{"id":"Cc","name":"Combat Armor","gives":[{"defense":"red","defense-surge":"none"}],"basis":"one source"}
{"id":"Cd","name":"Combat Armor","gives":[{"defense":"red","defense-surge":"none"}],"basis":"one source"}
{"id":"Ce","name":"Academy Trained","gives":[{"courage":1}],"basis":"one source"}
{"id":"Ch","name":"Platoon Commander","keywords":{"Retinue":0},"was":{"keywords":{"Retinue":"Imperial Agent"}},"gives":[{"when":["melee"],"attack-surge":"crit","defense-surge":"block"}],"basis":"one source"}
{"id":"Cr","name":"Proven Tactician","unmodelled":{"text":"its text was not checked"},"basis":"one source"}
{"id":"Cs","name":"Reluctant Hero","unmodelled":{"text":"gives Critical 1 for each of its suppression tokens","when":["attacking"]},"basis":"one source"}
{"id":"De","name":"Jedi Guardian","gives":[{"attack-surge":"hit"},{"when":["melee"],"lethal":1}],"basis":"one source"}
{"id":"Dh","name":"Double-Bladed Lightsaber","keywords":{"Tactical":0},"was":{"keywords":{"Tactical":1}},"gives":[{"when":["moved","has Charge"],"aim":1}],"basis":"one source"}
{"id":"Di","name":"Jedi Training","keywords":{"Outmaneuver":0},"was":{"keywords":{"Outmaneuver":true}},"gives":[{"when":["melee"],"critical":1},{"when":["has Block"],"outmaneuver":true}],"basis":"one source"}
{"id":"Dj","name":"Jedi Training","keywords":{"Outmaneuver":0},"was":{"keywords":{"Outmaneuver":true}},"basis":"one source"}
{"id":"Dy","name":"Enhanced Combat Subroutines","gives":[{"lethal":1}],"basis":"one source"}
{"id":"Ef","name":"General Grievous","disputed":{"text":"the Overrun weapon may serve in melee too","when":["activating","melee"]},"basis":"disputed"}
{"id":"Ek","name":"Turbo-Charge","unmodelled":{"text":"its text was not checked"},"basis":"one source"}
{"id":"El","name":"Clone Trooper Marksmen Squad","adds":5,"basis":"one source"}
{"id":"En","name":"Kraken","wounds":1,"unmodelled":{"text":"upgrades a die for each lost miniature","when":["attacking","hurt"]},"basis":"one source"}
{"id":"Eo","name":"Agent Kallus","wounds":1,"sidearm":"ranged","gives":[{"courage":1}],"basis":"one source"}
{"id":"Ep","name":"Clone Captain Rex","wounds":2,"gives":[{"courage":1}],"basis":"one source"}
{"id":"Eq","name":"Cassian Andor","keywords":{"Uncanny Luck":0},"was":{"keywords":{"Uncanny Luck":"1"}},"face":"A280 Sniper Config","gives":[{"courage":1}],"unmodelled":[{"text":"its second face has Uncanny Luck 1, and no Low Profile","when":["defending","flipped"]},{"text":"its second face adds a white die for each lost miniature","when":["attacking","hurt"]}],"basis":"one source"}
{"id":"Fc","name":"Han Solo","weapons":[{"name":"Han's DL-44 Blaster","was":{"range":[1,2]},"range":[0,2]}],"basis":"two sources"}
{"id":"Fe","name":"WLO-5 Speeder Tank","weapons":[{"name":"Heavy Laser Cannon","was":{"range":[1,2]},"range":[1,3]}],"basis":"two sources"}
{"id":"Fj","name":"Black Sun Crew","unmodelled":[{"text":"can give tokens","when":["attacking"]},{"text":"can give tokens","when":["defending"]}],"basis":"one source"}
{"id":"Fk","name":"Pyke Syndicate Crew","unmodelled":[{"text":"can give tokens","when":["attacking"]},{"text":"can give tokens","when":["defending"]}],"basis":"one source"}
{"id":"Fl","name":"Weequay Crew","unmodelled":[{"text":"can give tokens","when":["attacking"]},{"text":"can give tokens","when":["defending"]}],"basis":"one source"}
{"id":"Fo","name":"IG-100 MagnaGuard Pilot","unmodelled":{"text":"its text was not checked"},"disputed":{"text":"it may give Immune: Melee Pierce","when":["defending","melee","pierce"]},"basis":"disputed"}
{"id":"Fp","name":"Mace Windu","disputed":{"text":"his courage may be 3","when":["defending","ranged","suppression"]},"basis":"disputed"}
{"id":"Fq","name":"General Tagge","weapons":[{"name":"Tagge's Blaster","was":{"dice":"3r"},"dice":"3b"}],"basis":"two sources"}
{"id":"Fr","name":"Logistical Prowess","keywords":{"Cache":"Aim 1 and Dodge 1"},"was":{"keywords":{"Cache":true}},"basis":"one source"}
{"id":"Gp","name":"Weequay Pirate Squad","adds":3,"basis":"one source"}
{"id":"Gy","name":"You're Not All the Same to Me","keywords":{"Retinue":0},"was":{"keywords":{"Retinue":"Plo Koon"}},"basis":"one source"}
{"id":"Ha","name":"Shaak Ti","unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Hj","name":"Anakin Skywalker","disputed":{"text":"the Overrun weapon may serve in melee too","when":["activating","melee"]},"basis":"disputed"}
{"id":"Hk","name":"Jedi Knight","disputed":{"text":"the Overrun weapon may serve in melee too","when":["activating","melee"]},"basis":"disputed"}
{"id":"Ho","name":"Din Djarin","unmodelled":[{"text":"can give surge tokens","when":["attacking"]},{"text":"can give surge tokens","when":["defending"]},{"text":"the wound threshold of its miniature was not found","when":["defending"]}],"disputed":{"text":"it may have no Blast","when":["attacking"],"weapon":"Din's Blaster Pistol"},"basis":"disputed"}
{"id":"Hp","name":"The Armorer","gives":[{"courage":1}],"unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Hs","name":"Mandalorian Warriors","weapons":[{"name":"GALAAR-15 Carbines","was":{"keywords":{"Long Shot":true}},"keywords":{"Long Shot":0}}],"basis":"two sources"}
{"id":"Ia","name":"Clan Wren Veterans","stats":{"minicount":4},"was":{"stats":{"minicount":3}},"basis":"two sources"}
{"id":"Id","name":"Han & Chewie","unmodelled":{"text":"its wounds and weapons are on two cards that the file lacks"},"basis":"two sources"}
{"id":"Ig","name":"DC-15x ARC Trooper Gunner","weapons":[{"name":"DC-15 Blaster Rifles","was":{"dice":"1r3b1w"},"dice":"3b1w"}],"basis":"two sources"}
{"id":"Ih","name":"Imperial Probe Droid","unmodelled":{"text":"can give aim tokens","when":["attacking"]},"basis":"two sources"}
{"id":"Ii","name":"Pyke Syndicate Foot Soldier Squad","adds":5,"basis":"two sources"}
{"id":"Ik","name":"Seventh Sister","wounds":1,"basis":"one source"}
{"id":"Il","name":"Jyn Erso","keywords":{"Danger Sense":2},"was":{"keywords":{"Danger Sense":true}},"basis":"two sources"}
{"id":"Im","name":"Luke Skywalker","sidearm":"melee","gives":[{"courage":1}],"basis":"two sources"}
{"id":"In","name":"Obi-Wan Kenobi","keywords":{"Immune: Pierce":true,"Immune: Melee Pierce":0},"was":{"keywords":{"Immune: Pierce":0,"Immune: Melee Pierce":true}},"uses":"exhaust","gives":[{"soresu":true}],"basis":"two sources"}
{"id":"Io","name":"Clone Commander Cody","weapons":[{"name":"Cody's DC-15 Rifle","was":{"keywords":{"Impact":true}},"keywords":{"Impact":1}}],"basis":"two sources"}
{"id":"Ip","name":"Asajj Ventress","gives":[{"when":["suppressed"],"upgrade":4}],"basis":"two sources"}
{"id":"Iq","name":"General Grievous","wounds":2,"gives":[{"upgrade":3}],"basis":"one source"}
{"id":"Ir","name":"Chewbacca","gives":[{"upgrade":"minis","defense-upgrade":"minis"}],"basis":"two sources"}
{"id":"Is","name":"Geonosian Warriors","stats":{"hitsurge":"h"},"was":{"stats":{"hitsurge":""}},"basis":"two sources"}
{"id":"Iw","name":"Mandalorian Initiate Squad","adds":4,"basis":"one source"}
{"id":"Iz","name":"SHUKUR-05 Repeater","disputed":{"text":"it may have 3 black dice","when":["attacking"],"weapon":"SHUKUR-05 Repeater"},"basis":"disputed"}
{"id":"Jg","name":"Axe Woves","keywords":{"Independent":"Aim 1 or Dodge 1"},"was":{"keywords":{"Independent":true}},"unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Jh","name":"Bo-Katan Kryze","unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Ji","name":"Paz Vizsla","unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Jx","name":"Rook Kast","unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Kd","name":"Super Commando Gunslinger","unmodelled":{"text":"its text was not checked"},"basis":"one source"}
{"id":"Ke","name":"Super Commando Marksman","unmodelled":{"text":"its text was not checked"},"basis":"one source"}
{"id":"Kf","name":"Combat Shields","keywords":{"Shielded":2},"was":{"keywords":{"Shielded":true}},"basis":"one source"}
{"id":"Kg","name":"Jetpack Rockets","disputed":{"text":"the rockets may be expended","when":["attacking","rounds"],"weapon":"Jetpack Rockets"},"basis":"disputed"}
{"id":"Kj","name":"Flame Projector","weapons":[{"name":"Flame Projector","limit":1}],"basis":"one source"}
{"id":"Kl","name":"Gar Saxon","unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Km","name":"Sabine Wren","unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Kp","name":"The Darksaber","unmodelled":{"text":"its text was not checked"},"basis":"one source"}
{"id":"Kq","name":"The Darksaber","unmodelled":{"text":"its text was not checked"},"basis":"one source"}
{"id":"Kr","name":"Ursa Wren","keywords":{"Defend":1},"was":{"keywords":{"Defend":2}},"gives":[{"courage":1}],"basis":"two sources"}
{"id":"Ks","name":"Guild Member","unmodelled":[{"text":"can give tokens","when":["attacking"]},{"text":"can give tokens","when":["defending"]}],"basis":"one source"}
{"id":"Kw","name":"Vibrosword","unmodelled":{"text":"lets shields work in melee","when":["defending","melee"]},"basis":"one source"}
{"id":"Kx","name":"Dual Armaments","unmodelled":{"text":"its text was not checked"},"basis":"one source"}
{"id":"Lc","name":"War Party Leader","unmodelled":{"text":"its text was not checked"},"basis":"one source"}
{"id":"Ld","name":"Full Beskar Armor","gives":[{"defense-surge":"block"}],"basis":"one source"}
{"id":"Le","name":"Flame Projector","weapons":[{"name":"Flame Projector","limit":1}],"basis":"one source"}
{"id":"Lf","name":"Tools of the Trade, Jetpack Rockets","disputed":{"text":"the rockets may be expended","when":["attacking","rounds"],"weapon":"Jetpack Rockets"},"basis":"disputed"}
{"id":"Lh","name":"Superior Equipment","gives":[{"when":["ranged"],"defense-upgrade":2}],"basis":"one source"}
{"id":"Li","name":"Force Enhanced Defense","disputed":{"text":"its shield may return each round","when":["defending","ranged","rounds"]},"basis":"disputed"}
{"id":"Lk","name":"Battlemind","uses":"exhaust","gives":[{"upgrade":2}],"basis":"one source"}
{"id":"Ln","name":"Force Absorb","unmodelled":{"text":"spares a nearby unit 1 hit","when":["guarding"]},"basis":"one source"}
{"id":"Lo","name":"Despair","unmodelled":{"text":"worsens a defense die of an engaged enemy","when":["attacking","melee"]},"basis":"one source"}
{"id":"Lp","name":"Hatred","unmodelled":{"text":"upgrades a melee die for each of its wounds","when":["attacking","melee","hurt"]},"basis":"one source"}
{"id":"Lq","name":"Force Drain","unmodelled":[{"text":"poisons outside any attack","when":["activating","not one attack"]},{"text":"heals outside any attack","when":["defending","rounds"]}],"basis":"one source"}
{"id":"Ls","name":"Hit the Dirt","uses":"expend","gives":[{"dug-in":true}],"basis":"one source"}
{"id":"Lt","name":"Lying In Wait","keywords":{"Low Profile":0},"was":{"keywords":{"Low Profile":true}},"gives":[{"when":["no order"],"low-profile":true}],"basis":"one source"}
{"id":"Lu","name":"Stuck In","unmodelled":{"text":"can give dodge tokens","when":["defending","not high velocity"]},"basis":"one source"}
{"id":"Ly","name":"Adaptive Combat Network","unmodelled":{"text":"can give aim tokens","when":["attacking"]},"basis":"one source"}
{"id":"Lz","name":"Squadron Leader","unmodelled":{"text":"gives rerolls from its squadron","when":["attacking"]},"basis":"one source"}
{"id":"Ma","name":"High Speed Tracking","unmodelled":{"text":"gives Blast against flyers","when":["attacking","vehicle","cover"]},"basis":"one source"}
{"id":"Mb","name":"Tank Hunting Munitions","uses":"expend","gives":[{"impact":2},{"when":["vehicle"],"upgrade":2}],"basis":"one source"}
{"id":"Mc","name":"Overcharged Blaster Packs","uses":"expend","gives":[{"when":["trooper"],"upgrade":2},{"overwhelm":true}],"basis":"one source"}
{"id":"Me","name":"Fire Control","unmodelled":{"text":"upgrades 2 dice of an ally","when":["other units"]},"basis":"one source"}
{"id":"Mg","name":"Mace Windu","unmodelled":{"text":"the wound threshold of its miniature was not found","when":["defending"]},"basis":"one source"}
{"id":"Mh","name":"Plo Koon","unmodelled":[{"text":"cancels 2 hits, in melee too","when":["defending"]},{"text":"the wound threshold of its miniature was not found","when":["defending"]}],"basis":"one source"}
{"id":"Mi","name":"Ki-Adi-Mundi","unmodelled":[{"text":"can give surge tokens","when":["attacking"]},{"text":"can give surge tokens","when":["defending"]},{"text":"the wound threshold of its miniature was not found","when":["defending"]}],"basis":"one source"}
)facts"
