"""The lines that the recorded release's manual shows, in its examples, its tables and its help.

Each scenario starts in an empty campaign, once for every form. A line that uses chance has been given a seed, and a
forecast fewer trials.
"""

from pathlib import Path

FORMS = ["--json", "--csv", "-q"]

FILES = {
    "mine.toml": """\
combo_cards = "none"
[cards]
A = 3
[combos.straight]
multiplier = 3
effort_dice = 1
draw = 1
note = "Activa una habilidad"
[threats]
facil = 6
normal = 8
dificil = 9
""",
    "ambush.txt": """\
# The ambush at the ford
player set "Ana María" --potencia 3
hand new --all
conflict start severo troll=40 --dynamic
roll 2d6   # goblins who tag along
""",
    "seated.txt": """\
hand new --all
arcano check Ana 8 --auto max
note El troll "huye"
# a comment
roll 1d100
""",
    "bad.txt": "note uno\nundo 5\nnote dos\n",
    "chat.txt": "roll 2d6\n\nroll 1d20 1d4\n8 KH KS --label salto\n8 KH --roll 3 # bow\nnote uno\n",
    "home/adventure.toml": """\
[[conflict]]
name = "lobos"
threat = "dificil"
win = 90
goals = { lobo = { size = 10, damage = "1d6", count = 4 } }

[[conflict]]
name = "río"
threat = "facil"
win = 70

[[conflict]]
name = "troll"
threat = "dificil"
win = 55
goals = "troll=40/2d6 puente=10"
""",
}

NOTATION = """
2d6 d8 d% 0d6 1d20+5 2d8kh1+3 (2d6+3)x2 7/2+d4 4d6r1 4d6r<3 4d6r<=2 4d6r>5 4d6r>=5 4d6ro1 2d6ro<2 3d6! 3d6!!
max(1d6,1d8) min(1d20+5,15) 4d6kh3 4d6k3 2d20kl1 4d6dl1 4d6d1 4d6dh1 6d10t7 6d10>=7 1d8[fuego]+3 4d6r1!kh3 5d10x10
1d10r1 1d1*3/2*2 4d3-8
"""
PARTY = [
    "player set Ana --potencia 3 --seed 1",
    "player set Beto --potencia 2 --own-deck --own-dice --seed 2",
    "player set Cira --seed 3",
    "deal --seed 4",
    "hand new Ana KH KS 7C 7D 3C --seed 5",
]
QUICK = "--trials 150 --seed 1"

CARD_PHRASES = (
    """
KH KS|KhKs|K♥|10S|TS|king of hearts|dama de picas|K|K K|A|king|rey|KK|777|KK77|1010|34567|TJQKA|two kings|three 7s
pair of 7s|trío de 7|full de reyes y sietes|kings|damas|straight to 9|escalera al 9|escalera del 3 al 7|259JKH
259JK hearts|color 2 5 9 J K de corazones|259JK de corazones|par de reyes|pair of kings|KH, KS|KK and 77
rey y dama|AS|as|as ks|♥K|deuce|trey|high card ace|carta alta: rey|A-2-3-4-5|set of sevens|pair, tens|KK pair
kings full of sevens|full house, queens over tens|ace high straight|pair, kings|pair and kings|A 7|666|KK 7S|a 7
tres seis|kings and 7s|KK plus 2|wheel|pocket aces
""".strip()
    .replace("\n", "|")
    .split("|")
)

SCENARIOS = {
    "a real table": [
        *(f"{start} {phrase} --seed 1" for phrase in CARD_PHRASES for start in ("8 6", "check -t8 -r6 --cards")),
        *(f"check -t8 -r6 --cards {phrase} --seed 1" for phrase in ("7", "a", "K77")),
        *("8 77 --seed 1", "8 5 --seed 1", "hard 6 pair of kings --seed 1", "11 4 straight to 9 --no-effort"),
        *("77 8", "8 3 kings", "8 2 pair", "8 --cards KH KS 6"),
    ],
    "the order of numbers": [
        *(f"8 6 {cards} --seed 1" for cards in ("7", "KK 5", "siete", "a seven", "3 kings", "KK +2")),
        *("8 5 5", "8 A 2 3 4 5", "8 2 and KK", "8 --cards KK 6", "9 9", "8 KK 6 --seed 1"),
        *PARTY,
        "start 8 ogro=900/1d1 2xlobo=900/1d1",
        *(
            f"{line} --seed 1"
            for line in (
                *("Beto ogro 5 K 2", "Beto ogro 6 KK", "Beto 8 6 KK", "Beto 6 7", "Beto lobo 2 KK", "Beto ogro 7 7"),
                *("Ana ogro 6", "Ana 8 KK", "Beto ogro 9", "Ana 8", "Beto 9 6 KK", "Beto ogro 12"),
                *("ogro Beto 7 4 KK", "ogro Beto 7 KK", "Ana ogro severo 6", "Ana ogro --threat 6 KH KS"),
            )
        ),
    ],
    "the mark of you": [
        *("player set you --name Selene --potencia 3 --seed 1", "player set Beto --seed 2", "effort --rolls 4"),
        *("player set Beto --you", "effort --rolls 4", "player set Beto --no-you", "effort --rolls 4", "status"),
        *("player set --all --potencia +1", "player set Selene --you", "player remove Selene", "player list"),
    ],
    "ranks from a hand": [
        *("hand new KH KS 7C 7D 7H AS 2H 5H 9H --seed 1", "8 6 pair"),
        *(
            item
            for phrase in ("kings", "K", "as", "trips", "flush", "two pair", "flush, ace high")
            for item in (f"9 5 {phrase} --seed 1", "undo")
        ),
        "discard 77",
    ],
    "real cards in a conflict": [
        *PARTY,
        "start 8 ogro=60/1d6 2xlobo=10/1d6",
        *("check Beto ogro 1010 -r5 --no-effort", "Beto ogro 9 6 KK --seed 1", "Ana ogro -t6 KH KS --seed 1"),
        *("Ana ogro 77", "Ana ogro 6 KK"),
    ],
    "checks": [
        "check --threat 8 --cards KH KS --seed 1",
        "check --threat 8 --cards KH KS --potencia 3 --seed 42",
        "8 KH KS --seed 2",
        "check severo +1 KH --roll 6 --seed 3",
        "check 8 --roll 6 --play KH --play 7C 7D --effort-rolls 3 5",
        "check --threat 8 --roll 6 --cards 7C 7D KH KS --seed 4",
        "check 8 KH KS --label salto --seed 42 --brief",
        "hard king of hearts, K♠ -r6 --seed 1",
        "check 8 AS --seed 1",
        "check 8 as ks --seed 1",
        "check severo --roll 3 --exit-status",
        "check 8 KH KS --times 4 --seed 1",
        "check 8 +2 KH --seed 5",
        "check 8 KH --bonus 1 --bonus 2 --seed 5",
        "check 8 KH KS 7C 7D 3C --auto success --seed 6",
        "check 8 KH KS 7C 7D 3C --auto max --seed 6",
        "check 8 KH KS 7C 7D 3C --auto pace --checks 3 --seed 6",
        "check 6 10S JS QS KS AS --no-reroll --effort-dice 2 --effort-bonus 1 --seed 7",
        "check 8 10D 10S -r5 --no-effort",
        "check hard kh TS K♠ Q-corazones --seed 8",
        "check DIFÍCIL king of hearts --seed 9",
        "chequeo difícil KH KS --potencia 3 --semilla 42 --idioma es",
        "defend KH KS --damage 2d6 --seed 1",
    ],
    "effort and threat": [
        "effort --potencia 3 --crit 2 --seed 1",
        "effort 3 x2 --seed 2",
        "effort x5 --rolls 2 6 5 4 1",
        "effort --multiple 6 --dice 1 --bonus 2 --seed 3",
        "effort --multiple 0 --seed 3",
        "effort --crit 0 --times 3 --seed 3",
        "threat",
        "threat --level severo",
        "threat severo",
        "threat 8 --effort 12 --wounded",
        "threat 8 --previous easy",
    ],
    "rolls": [
        *(f"roll '{expression}' --seed {seed}" for seed, expression in enumerate(NOTATION.split())),
        "1d20+5 2d6+3 --seed 1",
        "1d20+5 2d6x10 --semilla 1",
        "roll '1d20+5, d8' --seed 1",
        "roll '1d20+5 # ataque' --seed 1",
        "roll '4d6r1!kh3' --seed 4 --label fuerza",
        "1d20+5 --threat 15 --seed 42",
        "roll 1d20+5 --threat 25 --exit-status --seed 1",
        "roll 2d8kh1+3 --times 3 --seed 7",
        "roll 2d4kh1+1d4 --odds",
        "roll 4d6dl1 --odds --threat 15",
    ],
    "odds and advice": [
        "odds 8 KH KS --potencia 3",
        "odds KH KS",
        "odds 8 KH KS 7C 7D 3C --auto success",
        "odds brutal --opening-hand",
        "odds 8 KH KS --potencia 0,1,2,3",
        "advise 8 KH KS 7C 7D 3C --roll 6",
        "advise 8 KH KS 7C 7D 3C --potencia 3 --checks 3",
    ],
    "a rules file": [
        "rules show",
        "rules sheet",
        "--rules mine.toml check normal AS 2C 3D 4S 5H 6H --roll 3 --seed 1",
        "--rules mine.toml rules show",
        "--rules my-rules.toml rules init",
    ],
    "one hand": [
        "hand new --seed 1",
        "new --cards KH KS 3C 7D QS --seed 2",
        "check --threat 8 --cards KH KS --seed 3",
        "advise 8 --roll 5",
        "odds 8",
        "odds 8 --auto max",
        "check --hand 8 KH --seed 4",
        "hand draw 2",
        "hand discard 3C 7D QS",
        "hand recover QS",
        "hand recover 3C --to hand",
        "hand recover --all --seed 5",
        "check 8 --auto max --seed 6",
        "hand show",
        "conflict start 8 ogro=90",
        "check AH AS --seed 7",
        "check ogro AH AS --seed 8",
    ],
    "a day": [
        "hand new --seed 23",
        "hand new KH KS 7C 7D 3C --seed 1",
        "player set you --potencia 3",
        "check --threat 8 --cards KH KS --seed 42",
        "advise 8 --roll 5",
        "check 8 --roll 4 --auto success --seed 1 --brief",
        "8 KH KS --seed 42 --brief",
        "8 KH KS --no-hand --seed 1",
        "check 8 KH KS --times 2 --seed 1",
        "odds 8 KH KS",
        "effort --crit 2 --seed 1",
        "effort --potencia 3 --crit 2 --seed 1",
        *("hand show", "hand draw 2", "undo", "hand end-turn", "hand new --seed 2"),
    ],
    "a named character": [
        "player set you --name Selene --potencia 3 --seed 1",
        "hand new --seed 23",
        *("8 KC --seed 42", "8 AC AD --seed 42", "8 AC AD --seed 42", "8 --no-ask --seed 1", "8 --roll 6 --seed 1"),
        *("hand", "draw 2", "damage 5", "undo", "effort --crit 2 --seed 1", "effort Selene 3 x2 --seed 1"),
        *("odds 8", "odds 22", "player set you --own-dice", "player remove yo"),
    ],
    "a table of one": [
        "player set Ana --potencia 3 --seed 1",
        "start 8 ogro=60/1d6",
        *("check ogro --seed 1", "defend ogro --seed 2", "check Ana ogro --seed 3", "damage Ana 3"),
        *("defend ogro --seed 4", "ogro Ana --seed 5", "Ana ogro -t6 --seed 6", "Ana ogro --threat 22 --seed 7"),
    ],
    "a pack": ["start 8 ogro=25/2d6 2xlobo=10/1d6", "damage --each lobo 6", "heal --each lobo 1d4 --seed 1", "status"],
    "an evening": [
        *PARTY,
        "conflict start 8 3xlobo=10/1d6 ogro=90/2d6 puerta=6 --dynamic",
        *("advise Ana --checks 3 --roll 4", "advise Ana Cira --roll 6", "odds 8 Ana Cira", "odds 8 --all"),
        *("check Ana ogro 7C 7D --seed 1", "Ana lobo1 --seed 2", "check -t8 -pAna -r6 --seed 3"),
        *("check Beto 10D 10S ogro -r5 --no-effort", "conflict effort 6 ogro Beto"),
        *("defend Ana ogro +2 KH --seed 4", "lobo2 Ana +1 --seed 5", "lobo2 Cira --threat 2d12kl1 --seed 6"),
        *("defend --all ogro --seed 7", "defend Ana --damage 3d6 --seed 8", "heal --all full", "ronda"),
        *("conflict enemies --auto success --seed 9", "conflict enemies --seed 10", "next"),
        "hand new Ana KS 3C --seed 11",
        *("draw Ana 2", "draw --all", "discard Ana 3C", "hand new Beto 9C 9H QS --seed 11", "draw Beto QD"),
        *("hand donate Ana KS", "recover Ana 3C --to hand", "redraw Ana --seed 12", "end-turn Ana"),
        *("check --all lobo --auto success --seed 13", "check Cira ogro --auto max --donated --seed 14"),
        *("damage Ana ogro puerta 2d6 --seed 15", "heal ogro 5", "player heal --all 1d8 --seed 16"),
        *("player damage --all 2d6+1 --seed 17", "damage Ana 3", "undo", "redo", "undo 3"),
        *("boon Ana +1 turn --label Furia", "player boon Ana conflict --effort-dice 1"),
        *("boon Ana --clear --label Furia", "boon Ana --clear"),
        *("player set Ana --potencia +1", "player set Ana --life 12", "player set Cira --away"),
        *("player set Cira --no-away", "player set Ana --name Anna", "hand end-turn --all"),
        *("conflict set 2xlobo=10 ogro=+5 bruja=9/0 --remove puerta", "conflict set +1", "conflict set --wounded"),
        *("conflict set brutal", "conflict show", "status", "player list", "hand show Cira"),
        *('note "El troll huye"', "conflict end easy", "log 2", "log Cira 1", "log --stats", "recap"),
        *("player remove Cira", "--home home repair"),
    ],
    "a group at one bar": [*PARTY, "conflict start 8 ogro=60 --dynamic", "check --all --roll 8 --potencia 9 --seed 1"],
    "an enemy that has attacked": [*PARTY, "start 8 ogro=60/1d6", "defend Ana --seed 1", "conflict enemies --seed 2"],
    "a hand among a party": [*PARTY, "hand new --seed 6", "odds 8 --all"],
    "preparing": [
        f"forecast --potencia 3,2,2,1 {QUICK}",
        f"forecast --players 4 --win 90,70,55 --rounds 4 {QUICK}",
        f"forecast lobos río --players 4 {QUICK}",
        f"forecast 9 bruja=55/2d6 --players 4 --potencia 2 --what-if {QUICK}",
        f"forecast dificil --players 4 --potencia 2 {QUICK}",
        f"forecast all --players 2 --checks 2 --draws 1 --auto max {QUICK}",
        *PARTY,
        f"forecast 9 ogro=40/2d6 --win 60 {QUICK}",
        f"forecast 8 --current {QUICK}",
        *("conflict start lobos lobo=+5", "conflict end hard", "conflict start troll", "conflict list"),
        f"forecast --potencia 3,2,2,1 --write {QUICK}",
        "conflict list",
    ],
    "batches": [
        "batch ambush.txt --seed 7 --dry-run",
        *PARTY,
        "batch seated.txt --seed 7",
        "--home other batch bad.txt --keep-going",
        "--home third batch bad.txt",
        "--home third log",
    ],
    "a bot": ["batch chat.txt --replies --no-hand --seed 7"],
    "refusals": ["8 KP", "roll 4dF", "roll 1d20+5 d8", "roll d1!", "check 8 --ask", "play", "undo", "docs nothing"],
}


def write_files(directory):
    Path(directory, "home").mkdir()
    for name, text in FILES.items():
        Path(directory, name).write_text(text, "utf-8")
