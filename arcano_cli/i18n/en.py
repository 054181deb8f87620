"""English: alternative spellings of keywords, and error templates. All other English text is in the source."""

KEYWORDS = {
    "en": "english",
    "es": "spanish",
    "--help": "-h",
    "--all": "--everyone",
    "--defence": "--defense",
    "you": "me",
    # Cards
    "2": "deuce",
    "3": "trey",
    "10": "t",
    "j": "jack",
    "q": "queen",
    "k": "king",
    "a": "ace",
    "clubs": "club",
    "diamonds": "diamond",
    "hearts": "heart",
    "spades": "spade",
    "pair": "one_pair",
    "two_pair": "two_pairs 2_pair 2_pairs",
    "three_of_a_kind": "trips 3_of_a_kind",
    "four_of_a_kind": "quads 4_of_a_kind",
    # The book names its levels in Spanish.
    "facil": "easy",
    "dificil": "hard difficult",
    "severo": "severe",
    "extremo": "extreme",
    "imposible": "impossible",
    # Pages of the manual
    "guia": "spanish es",
    "commands": "reference",
    # An answer to --ask
    "pass": "p n no none nothing",
    "exit": "quit",
    "cancel": "stop",
    "strikes": "attacks attack",
    "up": "raise harder",
    "down": "lower easier",
}

# The name of a saved player or bar takes precedence over an alias. An alias may expand to several commands. One that is
# also a command's name applies only in the REPL. `--all` is dropped if players are named.
COMMAND_ALIASES = {
    "check": "attack, attacks, roll, test, hit, hits",
    "check --all": "all, everyone",
    "defend": "defence, defense, defends, dodge, block, parry",
    "hand new --all": "deal, deal cards, new day, new hands",
    "hand show": "cards",
    "hand donate": "give, gives",
    "hand end-turn": "end turn",
    "player set": "add, join, joins, new player, add player",
    "player list": "players, party, hands, show hands",
    "player damage": "hurt, wound, harm, dmg, hit, hits, takes, loses",
    "player heal": "cure",
    "player heal --all": "rest",
    "player boon": "bless, buff, bonus",
    "conflict start": "begin, fight, combat, new conflict, start conflict, start fight",
    "conflict effort": "effort",
    "conflict set": "threat, add",
    "conflict enemies": "enemies, monsters",
    "conflict round": "next, next round, new round, end round",
    "conflict end": "finish, won, end conflict, end fight",
    "status": "table, life, hp",
    "undo": "back, oops",
    "log": "history",
    "log --recap": "recap, summary",
    "log --stats": "stats",
}
STOP_WORDS = "a the to at on of for with and by from against vs his her their is got rolled"
LEXICON = {
    # These three classes are ordered. A / separates synonyms.
    "ordinals": "first second third fourth fifth sixth",
    "numbers": "one two three four five six seven eight nine ten",
    "ranks": "twos/deuces threes/treys fours fives sixes sevens eights nines tens jacks queens kings aces",
    "everyone": "all everyone everybody party",
    "nobody": "nobody no-one none",
    "whole hand": "all everything",
    "full": "full fully",
    "yes": "yes y",
    "and": "and plus",
    "of": "of",
    "from": "from",
    "to": "to",
    "plus": "plus",
    "with": "with",
    "over": "over",
    "high": "high",
    "high card": "high_card",
    "articles": "a an the",
    "one of": "a an",
    "several of": "both",
    "cards": "cards",
    "beside cards": "and plus with an the my i play plays use both card cards",
    "jokers": "joker jokers",
    "rolled": "rolled rolls shows",
    "no cards": "no_cards without_cards nothing",
    "you": "i me",
    "until check": "check",
    "until turn": "turn round",
    "until conflict": "conflict fight combat battle encounter",
    "until day": "day today",
    # They add nothing to an answer.
    "fillers": "an i he she my me it it's this next until till end play plays use both card cards points point",
}

# A template for each error reason. It names the option or key, the value given, and what is accepted.
ERRORS = {
    # What was typed
    "not_a_number": "{name} takes a whole number, not '{value}'.",
    "out_of_range": "{name} must be from {low} to {high}, not {value}.",
    "unknown_choice": "'{value}' is not valid for {name}. Choose from: {words}.",
    "unknown_level": "'{value}' is not a threat. Give a number or a level: {choices}.",
    "control_character": "'{value}' has a control character. Type it again without it.",
    "empty_name": "A name can't be empty.",
    "long_name": "'{value}' is too long: a name has at most {limit} characters.",
    "unknown_card": (
        "'{value}' is not a card. Write a rank (2-10, J, Q, K, A), with a suit (C, D, H, S) or without: KH, K, KK77."
    ),
    "unknown_suit": (
        "'{value}' has no valid suit. Use C (clubs, tréboles), D (diamonds, diamantes), H (hearts, corazones) or S "
        "(spades, picas), as in KH or K-corazones."
    ),
    "needs_suits": "'{value}' doesn't say which cards these are. Here each needs its suit, as in KH KS.",
    "no_card_said": "'{value}' names no card. Write them as KH, KK or pair of kings.",
    "no_jokers": "The deck has no jokers, so '{value}' can't be played. Its ranks are 2 to 10, J, Q, K and A.",
    "lone_rank": "By itself, '{value}' is not a card. Give it a suit, or put it after --cards. An Ace is A.",
    "not_a_run": (
        "'{value}' is not a run of combos, such as KK77. Put it after --cards, with 10 for a ten: --cards {ranks}."
    ),
    "no_such_straight": (
        "'{value}' is not a straight. That is five ranks in a row, from A2345 to TJQKA. Write it so, or as: straight "
        "to 9."
    ),
    "not_that_combo": (
        "'{value}' names a combo, but its cards don't make one. Name just its cards, as in pair of kings or KK, and "
        "put `and` before any others."
    ),
    "cards_run_together": (
        "In '{value}', it isn't clear which words go together. Say each card once, and put `and` between plays: KK "
        "and 5, or pair of kings and a 5."
    ),
    "cards_in_doubt": "'{value}' could mean {plays}. Write the one that you mean.",
    "count_or_card": (
        "In '{value}', a number could be a card's rank or count the cards of a suit, and the hand fits both. Write "
        "the cards by their codes."
    ),
    "too_many_phrases": "The value of --cards is too much to read as cards. Write short forms, as in KK 7 or KH KS 7C.",
    "no_such_combo": "arcano knows of no {combo} among these cards. Say which cards make it, as in {example}.",
    "several_plays": "That could be several plays: {choices}. Name the one that you mean.",
    "too_many_matches": "These words fit the hand in over {limit} ways. Give some of the cards their suits.",
    "bad_goal": "'{value}' is not a goal. Write 30 or ogro=30, and quote a name that has spaces.",
    "bar_needs_equals": "'{value}' is not a name that arcano knows. For a new bar, write {value}={size}.",
    "count_or_bar": "By itself, {n} is the size of a bar. For a pack, write {n}x{value}; for a bar, give it a name.",
    "unclear_goal": (
        "'{value}' could be one bar or several. Write numbers without separators, and bars as ogro=30 puerta=10."
    ),
    "bad_date": (
        "{name} takes evening, today, yesterday, 21:00 or a date with its year first, such as 2026-03-01; not "
        "'{value}'."
    ),
    "long_text": "{name} takes at most {limit} characters, not {count}.",
    # The rules
    "card_twice": "{card} is there twice, and a deck has each card once.",
    "rank_too_often": "A deck has {limit} cards of each rank, and this has more of {rank}. Name each card once.",
    "not_a_combo": "{cards} is not one card or one exact combo. Use --cards to have them arranged.",
    "combo_limit": (
        "{combo} can be played at most {limit} times in a check, or in a turn of a conflict. Give just the cards, as "
        "in --cards KK, to play them another way. In a conflict, `arcano hand end-turn` starts a new turn."
    ),
    "too_many_cards": "A search takes at most {limit} cards, not {count}. Name fewer with --cards, or use --play.",
    "too_many_singles": "These cards leave more singles than max_singles = {limit} allows. Play fewer cards.",
    "faces_and_rerolls": "Effort faces needed: {needed}, then up to {rerolls} for rerolls; given: {given}.",
    "wrong_reroll_count": (
        "Effort faces needed: {needed} ({dice} dice, then a reroll of each of these: {faces}); given: {given}. "
        "To keep the first faces, add --no-reroll."
    ),
    "not_an_int": "{key} must be an int, not {value}.",
    "too_small": "{key} must be at least {low}, not {value}.",
    "not_cards": "{key} must be cards as parse_cards gives them, not {value}.",
    "hand_too_large": "'{value}' holds more than {limit} cards, which is the most that a forecast takes.",
    # Dice notation
    "bad_expression": "This is not dice notation. Write something like 1d8+2, 4d6kh3 or (2d6+3)x2.",
    "not_dice": (
        "'{value}' is not dice notation. Dice are written as 1d8+2. A label takes # or --label, and a total to reach "
        "--threat."
    ),
    "long_expression": "An expression has at most {limit} characters.",
    "too_many_dice": "One command rolls at most {limit} dice, counting likely rerolls and explosions. This is {count}.",
    "dice_count": "A roll has at most {limit} dice.",
    "dice_sides": "A die has from 1 to {limit} sides.",
    "dice_kept": "Keep or drop at least 1 of these dice, and at most {limit}.",
    "two_readings": "This could be one roll, `{one}`, or two, `{two}`. Write the one you mean.",
    "too_large_to_count": (
        "This expression is too large to count exactly with --odds. For an estimate, use --times {times} instead."
    ),
    "roll_without_dice": "A space starts another roll, and each roll needs dice. To add a number, write + before it.",
    "division_by_zero": "This divides by something that could reach 0.",
    "deep_brackets": "Brackets go at most {limit} deep.",
    "open_bracket": "This bracket is never closed.",
    "modifier_twice": "Dice take each kind of modifier once.",
    "reroll_twice": "Dice take one reroll. For several faces, write r<=2.",
    "endless_roll": "This roll could never end: every face would be rolled again.",
    "unclear_keep": "This number could be the dice to keep or the start of another roll. Join it to the one you mean.",
    "nothing_to_reroll": "No face of this die fits the reroll.",
    "no_such_face": "This die has the faces 1 to {limit}.",
    "roll_number": "A number in a roll is at most {limit}.",
    "write_fate_dice": "There are no Fate dice. For 4dF, write 4d3-8.",
    "write_advantage": "For advantage write 2d20kh1, and for disadvantage 2d20kl1.",
    "write_reroll": "A reroll names a face: 4d6r1 until it is gone, or 4d6ro1 once.",
    "write_explode": "Dice explode on their highest face only: 3d6!. To multiply, put a number after the x.",
    "write_no_clamp": "A die has no minimum or maximum here, but a whole roll can: max(1d6,2) is never below 2.",
    "write_count": (
        "The only comparison counts dice that show N or more, right after them: 6d10>=7. To judge a total, write "
        "--threat N, with --odds for its chance."
    ),
    "write_keep": "To keep the highest dice write 4d6kh3, and the lowest 2d20kl1.",
    "no_roll_under": (
        "Rolling under a number isn't supported. Leave out the comparison; --odds gives the chance of each total."
    ),
    "unknown_letter": (
        "The letter {value} means nothing here. Dice are written as 1d20, and 4d6kh3 keeps the highest three."
    ),
    "write_drop": "To drop the lowest or the highest dice, write {dice}.",
    "write_times": "To repeat a roll, write --times {times}.",
    "write_label": "A label goes after dice or a number, as in 1d8[fuego]+3, or at the end after #.",
    "write_whole_numbers": "Only whole numbers are allowed, with no separators. For 1.5 times, write x3/2.",
    "write_several": "Part several rolls with a space, outside any brackets: 1d20+5 2d6.",
    "write_multiply": "To multiply, write x or * before the bracket.",
    "write_plain_dice": "Dice take plain numbers, and what keeps or drops goes right after them: 4d6kh3.",
    # The table
    "no_hand": "There is no saved hand or player. `arcano hand new` deals you in.",
    "no_you": "This batch has --no-hand, so the line must name its player with --player.",
    "no_you_to_mark": "This batch has --no-hand, so it can't say who you are. Do that from a shell.",
    "no_players": "There are no players yet. Add one with `arcano player set NAME`.",
    "name_a_player": "Missing --player. Name a player: {choices}.",
    "name_a_player_or_all": "Missing --player. Name a player, or give --all: {choices}.",
    "name_a_player_or_bar": (
        "Missing --player or --target. A conflict is running, so name a player or a bar, or give --all: {choices}."
    ),
    "unknown_player": "There is no player '{value}'. See `arcano player list`.",
    "not_in_hand": "{value} is not in the hand. Play from: {hand}.",
    "ranks_not_in_hand": "The hand doesn't hold {cards}. Play from: {hand}.",
    "empty_hand": "{card} is not in the hand, which is empty. Use `arcano hand draw` or `arcano hand new`.",
    "already_in_hand": "{card} is already in the hand, so it can't be drawn.",
    "already_discarded": "{card} is in the discard. It returns with `arcano hand recover` or a new day.",
    "rank_used_up": "That deck can't still give {cards}: it has {left} left that are neither discarded nor donated.",
    "deck_too_small": "Can't draw {count}: the deck has {left} left. Draw fewer, or use `arcano hand new`.",
    "deck_needs_the_discard": (
        "Can't draw {count}: the deck has {left} left. `arcano recover {who} --all` shuffles the discard back in."
    ),
    "no_threat": (
        "Missing --threat: no conflict is running to supply one. Give --threat N, or use `arcano conflict start`."
    ),
    "no_conflict": "No conflict is running. Begin one with `arcano conflict start 8 ogro=30`.",
    "conflict_is_over": (
        "No conflict is running, since the last one has ended. To end it in another way, go back with `arcano undo`."
    ),
    "first_conflict": "Missing --threat: there is no earlier conflict to take one from. Give a number or a level.",
    "conflict_running": "A conflict is already running. End it first, with `arcano conflict end`.",
    "conflict_won": "The conflict is won and takes no more Effort. Close it with `arcano conflict end`.",
    "no_goal": "Missing --goal. A conflict needs a bar: write ogro=30 puerta=10, or --goal 30.",
    "name_a_goal": "Say which bar, as --goal NAME=N: {choices}.",
    "name_a_target": "Several bars are left. Name one, alone or after --target: {choices}.",
    "unknown_bar": "There is no bar '{value}'. The bars are: {choices}.",
    "bar_beaten": "'{value}' is already beaten. Still standing: {choices}.",
    "bar_twice": "The bar '{value}' is there twice. Give each bar its own name.",
    "bar_named_twice": "The bar '{value}' is named twice, by itself or through its pack. Name each bar once.",
    "pack_size": "A pack has from 1 to {limit} members, not {count}.",
    "last_bar": "--remove would leave no bar. A conflict needs a bar. To close it, use `arcano conflict end`.",
    "draws_from_own_deck": (
        "'{value}' draws from their own deck. To keep track of what they drew, name it with --cards."
    ),
    "not_in_discard": "The discard doesn't hold {cards}. See `arcano hand show`.",
    "empty_discard": "The discard is empty.",
    "nothing_to_redraw": "The hand is empty, so there is nothing to redraw.",
    "too_many_donated": "The table holds {limit} donated cards, and has {count} already.",
    "own_donation": "{card} was donated, and only another player may play it.",
    "too_many_boons": "A player has at most {limit} boons. End them with --clear.",
    "everyone_is_out": "Every player is out of the fight. Name one to roll for them, or use `arcano player heal`.",
    # Files
    "no_such_file": "There is no such file.",
    "unreadable": "It can't be read ({detail}).",
    "bad_toml": "This is not valid TOML: {detail}. Write key = value, with text in quotes.",
    "unknown_key": "Unknown key '{key}'. Valid there: {keys}.",
    "misplaced_key": "'{key}' is inside a table. Move '{top}' above the first [table].",
    "key_twice": "'{key}' is there twice, in different spellings. Keep one.",
    "needs_table": "'{key}' must be a table: write [{key}] with its values below.",
    "needs_number": "'{key}' takes a whole number from {low} to {high} with no quotes, not {value}.",
    "needs_text": "'{key}' takes text in quotes, not {value}.",
    "reserved_level": "'{key}' can't name a level, since --threat gives it another meaning.",
    "rules_file_exists": "{path} already exists and was left as it is. Edit it, or see `arcano rules show`.",
    "unwritable": "Can't use {path} ({detail}). Check its permissions and free space, or use another --home.",
    "large_file": "This file may have at most {limit} KiB.",
    "deep_key": "A key has more than {limit} dotted parts.",
    "unknown_conflict": "The adventure has no conflict '{value}'. It has: {choices}.",
    "needs_conflicts": "Start each conflict with a line [[conflict]], in double brackets, and put its keys below.",
    "too_many_conflicts": "An adventure has at most {limit} conflicts.",
    "name_twice": "'{key}' is that of an earlier conflict. Give each its own.",
    "in_conflict": "conflict {value}: {cause}",
    "in_key": "'{key}': {cause}",
    "missing_key": "'{name}' is missing.",
    "needs_goals": (
        "'{key}' takes a number, or bars such as {{ puente = 10, troll = {{ size = 40, damage = \"2d6\" }} }}."
    ),
    "needs_boolean": "'{key}' takes true or false with no quotes, not {value}.",
    # The saved table
    "nothing_to_undo": "There is nothing to undo.",
    "damaged": (
        "{path} is damaged, or is not a saved table. `arcano repair` recovers the intact entries and keeps this file."
    ),
    "newer_format": "{path} is from a newer arcano (format {found}; this one reads {known}). Upgrade arcano.",
    "disk_full": "Can't save {path}: the disk is full. Nothing changed; free some space and try again.",
    "no_room_for_a_draft": (
        "A batch file works on a copy of the table in {path}, which is full. Free some space there, or set TMPDIR "
        "to another folder."
    ),
    "busy": "Another program is holding {path}. Close it and try again.",
    "table_appeared": "Another program made {path} while this batch ran. Run the batch again.",
    "nothing_to_redo": "There is nothing to redo.",
    # The command line
    "wrong_face_count": "Effort faces needed: {needed}; given: {given}.",
    "in_file": "{path}: {cause}",
    "not_utf8": "This is not UTF-8 text. Save it again with the encoding UTF-8.",
    "bad_argument": (
        "A word of this line isn't valid text. The locale is the likely cause: use one with UTF-8, such as "
        "LANG=C.UTF-8."
    ),
    "output_lost": "The result couldn't be written ({detail}). `arcano log` shows any change to the table.",
    "unknown_command": "There is no command '{value}'. See `arcano -h`.",
    "starts_with_a_bar": (
        "'{value}' is a bar, and no command. A check against it starts with `check`, or with its player."
    ),
    "unknown_option": "There is no option {value}. See `{command} --help`.",
    "part_of_an_option": "There is no option {value} here. Write it in full: {options}.",
    "option_goes_last": "There is no option {value} here. A command's own options go after it.",
    "missing": "{name} is missing. For example: {example}",
    "extra_argument": "'{value}' was not expected: it needs an option before it, or quotes. For example: {example}",
    "needs_value": "{name} needs a value.",
    "takes_no_value": "{name} takes no value.",
    "takes_no_label": "`{command}` takes no label, so '# {value}' can't follow it.",
    "exclusive": "{first} and {second} don't go together. Use one of them.",
    "requires": "{first} needs {second}.",
    "nothing_to_set": "Say what to change: --threat, --goal, --remove, --wounded, --dynamic or --own-dice.",
    "unknown_field": "This result has no field '{value}'. It has: {choices}.",
    "times_changes_table": (
        "--times would change the saved table. Give --threat and --cards, without --hand, --player or --target."
    ),
    "in_batch": "line {line}: {cause}",
    "long_line": "A line has at most {limit} KiB.",
    "open_quote": "A quote is never closed, or the line ends in a backslash.",
    "not_in_batch": "{name} can't be used in a batch.",
    "not_in_a_draft": (
        "{name} can't be used in this batch, which saves all or nothing. Give --home to `batch` itself, and run the"
        " rest alone or with `arcano batch` < FILE."
    ),
    "not_in_a_reply": "{name} can't be used through a bot.",
    "bots_undo": (
        "Through a bot, undo takes back only the one move that it has just saved, and none that dealt or drew "
        "cards. The table's owner can undo more from a shell."
    ),
    "bots_redo": "Through a bot, redo brings back only the one move that it has just undone.",
    "adventure_is_the_owners": (
        "The adventure can't be used through a bot. Its GM starts those conflicts from a shell. For a new one, "
        "write: start 8 ogro=30."
    ),
    "too_many_results": "A reply holds at most {limit} results. Ask for fewer.",
    "too_many_reply_dice": "A reply rolls at most {limit} dice. Ask for fewer.",
    "heavy_reply": "That is too much for one reply under --replies, in time or in size. Ask for it in parts.",
    "too_many_bars": "Through a bot, a conflict has at most {limit} bars.",
    "too_many_players": "Through a bot, a table has at most {limit} players.",
    "ask_needs_terminal": "--ask needs a terminal. In a script, use --roll with --cards, or --auto.",
    "bad_rerolls": "Choose up to {limit} of these faces: {faces}.",
    "check_changed": (
        "The threat or the Effort dice are no longer the same: the table changed while the question was open."
    ),
    "signed_threat": (
        "'{value}' could be a threat or a step. Drop the sign, or take steps with `arcano conflict set --threat +1`."
    ),
    "bad_value": "{name} has a bad value: {detail}.",
    "one_player_only": "{name} is for one player at a time.",
    "no_adventure": (
        "There is no adventure at {path}. `arcano docs preparing` shows how to write one. Without one, give a "
        "threat and bars: 8 ogro=30."
    ),
    "no_adventure_to_list": (
        "There is no adventure at {path}. Paste this first conflict there, and see `arcano docs preparing`:"
    ),
    "unknown_word": "'{value}' is not {nouns}.",
    "unknown_word_or_player": "'{value}' is not {nouns}. A new player's name goes after --player.",
    "unknown_word_or_label": "'{value}' is not {nouns}. Words of your own go after --label.",
    "unknown_word_or_card": (
        "'{value}' is not {nouns}. Cards are written as KK, 7, KH or pair of kings; `arcano docs cards` has every way."
    ),
    "dice_for_a_bonus": "'{value}' is not a flat bonus. More d6 of Effort go after --effort-dice.",
    "player_twice": "A player is named twice in --player. Name each one once.",
    "one_roll_only": "'{value}' is more than one roll. Join its parts with +.",
    "two_values": "'{one}' and '{two}' would both be {name}. Keep one.",
    "two_potencias": "'{one}' and '{two}' would both be {name}. The faces of real d6 go after --effort-rolls.",
    "two_threats": "'{one}' and '{two}' would both be {name}. Write the threat, then any d8, then cards: 8 6 77.",
    "lone_rank_needs_a_die": (
        "'{value}' is a card only after the d8, which is a digit from 1 to 8. Write the threat, then any d8, then "
        "cards: 8 6 9. With no d8, write {example}."
    ),
    "odds_takes_one_threat": (
        "`odds` takes one threat, and then any d8. With no threat it gives every level, as in `arcano odds KK`. A "
        "lone rank goes after --cards."
    ),
    "donated_without_choosing": (
        "--donated is for when arcano picks the cards, with --auto or --ask. To play a donated card, name it."
    ),
    "cards_for_a_group": (
        "A group check takes --auto or no cards. To use --cards or --play, check one player at a time."
    ),
    "no_party": "There are no saved players. Say how many there are with --players 4, or --potencia 3,2,2,1.",
    "empty_boon": "Say what the boon gives: --bonus, --effort-dice or --effort-bonus.",
    "endless_boon": "Say when the boon ends, with --until: {words}.",
    "nothing_to_save": (
        "No entry of {path} can be read, so it was left as it is. To start afresh, move it out of the folder."
    ),
    "key_among_bars": "'{key}' is among the bars. As a key of the conflict, it goes above them.",
    "stray_key": (
        "'{key}' is among the bars, where --write would resize it. As a key, it goes above them. If a bar is meant,"
        " write {key} = {{ size = N }}."
    ),
    "key_needs_quotes": 'line {line}: A name with an accent or a space needs quotes: write "{key}".',
    "value_needs_quotes": 'line {line}: Dice and text need quotes: write "{value}".',
    "value_on_another_line": "line {line}: Nothing follows the =. A value must start on the same line as its key.",
    "missing_comma": "line {line}: A comma is missing between two entries of a {{ }} table.",
    "missing_brace": "line {line}: A {{ is never closed. Add its }}.",
    "level_named_like_a_key": "'{key}' can't name a level, since a rules file has a table of that name.",
    "unknown_subcommand": "There is no command '{value}'. Choose from: {words}.",
    "too_few_steps": "--count is {count}, but the number of moves available is {found}. Nothing changed.",
    "pick_of_one": (
        "max() and min() choose between whole rolls, as in max(1d6,1d8). For the highest die of one, write 4d6kh1."
    ),
    "write_threat": (
        "This counts the dice that show so much, and none shows more than {limit}. To judge the total, use --threat."
    ),
    "write_pick": "For the best of several rolls write max(1d6,1d8), and for the worst min(1d6,1d8).",
    "write_divide": "Write one /, which rounds down already: 7/2 is 3.",
    "write_arithmetic": "There are no powers or remainders, only + - x and /.",
    "everyone_is_away": "Every player is away. Name one, or use `arcano player set NAME --no-away`.",
    "name_taken": "Another player is called '{value}' already.",
    "player_and_bar": "'{value}' would be the name of both a player and a standing bar. Use another name.",
    "name_with_equals": (
        "A player's name can't hold =, so '{value}' is not valid. A bar is added with `arcano conflict set`, or "
        "`arcano conflict start`."
    ),
    "name_means_you": "'{value}' stands for your own character, so it can't be a name. Choose another.",
    "joining_or_renaming": (
        "Nobody is marked as you, so '{value}' may be a player who joins, or a new name for {player}. Name the player"
        " instead of `you`."
    ),
    "unknown_boon": "There is no boon '{value}' to end. See `arcano status`.",
    "choose_one": "Choose one of: {choices}.",
    "at_the_prompt_already": "You are at the prompt already. `exit` leaves it.",
    "play_needs_terminal": "`arcano play` needs a terminal. For a script, use `arcano batch`.",
    "damage_needs_dice": (
        "'{value}' has no dice. An enemy is written ogro=25/2d6, and its damage is a roll such as 2d6."
    ),
    "negative_damage": "{value} can come to {low}, and damage can't be negative. Write max({value},0).",
    "no_enemy": "'{value}' has no damage dice, so it attacks nobody. Give --damage, or name an enemy.",
    "no_enemies": "No enemy is standing. A bar is one if it has damage dice, as ogro=25/2d6 has.",
    "potencia_for_each": "There are {count} players and {given} values of potencia. Give one for all, or one for each.",
    "win_for_each": "--win has {given} figures, and the conflicts number {count}. Give one for all, or one for each.",
    "several_readings": "'{value}' could mean several things. Write {options}.",
    "attack_or_defence": (
        "A line that starts with '{value}' and names no player could be your attack or your defence. Start it with "
        "`check` or `defend`."
    ),
    "number_in_doubt": "In '{value}', a number could be {nouns}. Say which with {options}.",
    "not_on_the_list": "There is no {value} on the list.",
    "not_saved": "Nothing was saved. {cause} Keep your die with {kept}.",
    "not_dealt": "No hand has been dealt to {value}.",
    "player_is_out": "{value} is at 0 life, and out of the fight.",
    "owner_unknown": (
        "{cause} Without it, arcano can't tell whether your sheet counts. --no-hand makes this nobody's, and needs "
        "no table."
    ),
    "what_if_in_a_conflict": (
        "You don't hold {cards}, and a what-if needs a threat of its own and no bar. Play cards that you hold, or "
        "add --no-hand to make the check nobody's."
    ),
    "nobodys_check": (
        "Missing --player or --target. This check is nobody's, so it moves only a bar that it names. Name a player or"
        " a bar ({choices}), or give it --threat {threat}."
    ),
    "not_a_pack": "--each is for a pack, and '{value}' is not one. Name the pack with no number, as in lobo.",
    "too_many_words": "A line has at most {limit} words, and a word at most {length} characters.",
    "too_many_readings": "These words could be read in over {limit} ways. Name some with their options.",
    "not_an_answer": "'{value}' doesn't answer this. Try again, or type `cancel`.",
    "die_comes_first": "'{value}' doesn't start with the d8. Give its face, and then any cards: 6 KK.",
    "attack_or_d8": (
        "In '{value}', the {face} could be the enemy's {die} or the d8. Give the {die} alone, or both dice and then "
        "the cards: 7 4 KK."
    ),
    "faces_dont_fit": "{dice} takes the face of each die, or their sum, without any modifier. Numbers given: {given}.",
    "die_or_cards": (
        "In '{value}', the number could be the d8 or part of the cards. Give the d8 first, with a comma after it. If "
        "the d8 is {die}, write: {die}, {rest}"
    ),
    "cards_are_settled": "The line has settled the cards already, so give just the d8's face.",
    "count_in_a_name": "'{value}' starts with a number. Give the name alone: how many there are is asked next.",
    "several_names": (
        "'{value}' may be several players. Give one name at a time; or for that very name, use `arcano player set`."
    ),
    "bug": "This is a bug in arcano: {detail}. `log` shows what was saved, and you can go on.",
    "question_is_open": "No check starts while a question is open. Answer it first, or type `cancel`.",
    "nothing_to_explain": "There has been no check, defence or Effort to explain since you sat down.",
    "potencia_list": "A list for --potencia takes up to {limit} plain numbers, such as 0,1,2,3, and no player.",
    "nothing_to_size": (
        "--write has nothing to write, since no conflict has `win`. Add it to the adventure, or give --win 75."
    ),
    "part_of_a_day": (
        "--write sizes whole days, since each conflict wears the party for the next. Name these, in order: "
        "{choices}. Or add --current."
    ),
    "no_size_suits": (
        "No size is won often enough in: {choices}. Nothing was written. Without --write, the forecast says why; or"
        " drop that `win`."
    ),
    "trivial_size": (
        "Only a trivial size is won often enough in: {choices}. Nothing was written. Rest the party with `new_day = "
        "true` there, raise `win` for the conflicts before it, or lower its threat."
    ),
    "sizes_not_written": (
        "The sizes can't be put into {path} safely, so it is unchanged. Paste each line into its conflict."
    ),
    "old_text_kept": "Can't write {path} ({detail}), nor put its text back. That text is safe in {copy}.",
    "no_room_for_a_copy": (
        "Can't write in the folder {path} ({detail}), where a copy of the adventure is kept while it is changed. "
        "Nothing was written. Check that folder's permissions and free space."
    ),
    "long_label": "A label has at most {limit} characters.",
    "modifier_order": (
        "arcano always rerolls, then explodes, then keeps or drops, and this has another order. If arcano's will "
        "do, write {dice}."
    ),
    "explode_or_count": (
        "This could explode on that face or more, which arcano can't do, or count the dice that show it. To count, "
        "write {dice}."
    ),
    "total_or_count": (
        "This >= could judge a total or count dice. To judge a total, use `roll` with --threat. To count, write {dice}."
    ),
    "pack_or_multiple": "'{value}' could be a pack or multiplied damage. Write {pack} or {single}.",
    "option_twice": "{one} and {two} contradict each other. Keep one.",
    "nothing_to_pick_from": (
        "--auto has no hand to pick from. Name cards or a player, or leave out --auto to play none."
    ),
    "unseen_hand": (
        "{value} has their own deck, so arcano can't see their hand. Name their cards, such as KH KS, or end the "
        "line with --cards for none."
    ),
    "comment_or_word": (
        "'{value}' could be a word or start a comment or a label. Put a space after the #, or quotes around the word."
    ),
    "nothing_to_deal": (
        "A player with their own deck is dealt nothing. Name the cards that they drew, or leave out --size."
    ),
    "long_bar": "A bar, with its name and its dice, is written in at most {limit} characters.",
}
