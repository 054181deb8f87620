"""Spanish, in the rulebook's terms. A test fails when anything is missing or left over."""

# What may be typed, without capitals or accents. These words work whatever the language in use.
KEYWORDS = {
    "en": "en ingles",
    "es": "es espanol",
    # Commands
    "check": "chequeo",
    "effort": "esfuerzo",
    "threat": "amenaza",
    "hand": "mano",
    "player": "jugador",
    "conflict": "conflicto",
    "log": "registro",
    "undo": "deshacer",
    "odds": "probabilidades",
    "advise": "consejo",
    "roll": "tirar",
    "batch": "lote",
    "rules": "reglas",
    "docs": "manual",
    "completion": "completar",
    "help": "ayuda",
    "new": "nueva",
    "show": "ver mostrar",
    "draw": "robar",
    "discard": "descartar",
    "end-turn": "fin-turno",
    "set": "fijar",
    "damage": "herir dano",
    "heal": "curar",
    "list": "lista",
    "remove": "quitar",
    "start": "iniciar",
    "end": "terminar",
    "init": "crear",
    "status": "estado",
    "redo": "rehacer",
    "note": "nota",
    "repair": "reparar",
    "recover": "recuperar",
    "redraw": "cambiar",
    "donate": "donar",
    "boon": "ventaja bendicion",
    "round": "ronda",
    "enemies": "enemigos",
    "forecast": "pronostico",
    "sheet": "hoja",
    # Options
    "--all": "--todos",
    "--ask": "--preguntar",
    "--no-ask": "--sin-preguntar",
    "--auto": "--auto",
    "--bonus": "--bono",
    "--brief": "--breve",
    "--cards": "--cartas",
    "--checks": "--chequeos",
    "--clear": "--borrar",
    "--crit": "--critico",
    "--csv": "--csv",
    "--current": "--actuales",
    "--dice": "--dados-extra",
    "--donated": "--donadas",
    "--draws": "--robos",
    "--dry-run": "--ensayo",
    "--dynamic": "--dinamica",
    "--no-dynamic": "--sin-dinamica",
    "--effort": "--esfuerzo",
    "--effort-bonus": "--bono-esfuerzo",
    "--effort-dice": "--dados-esfuerzo",
    "--effort-rolls": "--caras",
    "--exit-status": "--estado-salida",
    "--field": "--campo",
    "--file": "--archivo",
    "--goal": "--barra",
    "--hand": "--mano",
    "--hand-size": "--cartas-iniciales",
    "--help": "--ayuda",
    "--home": "--carpeta",
    "--json": "--json",
    "--keep-going": "--seguir",
    "--label": "--etiqueta",
    "--lang": "--idioma",
    "--last": "--ultimas",
    "--level": "--nivel",
    "--life": "--vida",
    "--markdown": "--markdown",
    "--multiple": "--multiplo",
    "--no-effort": "--sin-esfuerzo",
    "--no-own-deck": "--sin-mazo-propio",
    "--no-reroll": "--sin-repetir",
    "--odds": "--probabilidades",
    "--opening-hand": "--mano-inicial",
    "--own-deck": "--mazo-propio",
    "--play": "--jugada",
    "--player": "--jugador",
    "--players": "--jugadores",
    "--potencia": "--potencia",
    "--previous": "--anterior",
    "--quiet": "--escueto",
    "--remove": "--quitar",
    "--roll": "--dado",
    "--replies": "--respuestas",
    "--rolls": "--caras",
    "--rounds": "--rondas",
    "--rules": "--reglas",
    "--seed": "--semilla",
    "--since": "--desde",
    "--size": "--cantidad",
    "--stats": "--estadisticas",
    "--target": "--objetivo",
    "--threat": "--amenaza",
    "--times": "--veces",
    "--to": "--destino",
    "--trials": "--pruebas",
    "--until": "--hasta",
    "--verdict": "--veredicto",
    "--version": "--version",
    "--wounded": "--herido",
    # Choices
    "all": "todas todo",
    "easy": "facil",
    "fair": "justo",
    "hard": "dificil",
    "success": "exito",
    "max": "maximo",
    "pace": "ritmo",
    "full": "completo completa",
    "deck": "mazo",
    "turn": "turno",
    "day": "dia",
    "today": "hoy",
    "yesterday": "ayer",
    "pass": "paso pasar ninguno ninguna nada",
    "guia": "guia espanol",
    # Cards
    "j": "jota",
    "q": "reina dama",
    "k": "rey",
    "a": "as",
    "clubs": "treboles trebol",
    "diamonds": "diamantes diamante",
    "hearts": "corazones corazon",
    "spades": "picas pica espadas",
    # Keys of an adventure file
    "name": "nombre",
    "goals": "barras objetivos",
    "dynamic": "dinamica",
    "rounds": "rondas",
    "draws": "robos",
    "new_day": "nuevo_dia",
    "win": "ganar",
    "count": "cantidad",
    # Combos, in a rules file
    "pair": "par pareja",
    "three_of_a_kind": "trio",
    "two_pair": "doble_par doble_pareja dobles_parejas dos_pares dos_parejas 2_pares 2_parejas",
    "straight": "escalera",
    "flush": "color",
    "full_house": "full",
    "four_of_a_kind": "poker",
    "straight_flush": "escalera_de_color",
    "royal_flush": "escalera_real",
    "--conflict": "--conflicto",
    "--count": "--cantidad",
    "--points": "--puntos",
    "play": "jugar",
    "exit": "salir",
    "why": "por_que porque",
    "evening": "velada noche",
    "--own-dice": "--dados-propios",
    "--no-own-dice": "--sin-dados-propios",
    "--away": "--ausente",
    "--no-away": "--presente",
    "--name": "--nombre",
    "--steps": "--pasos",
    "--recap": "--resumen",
    "defend": "defender",
    "--damage": "--dano",
    "--defence": "--defensa",
    "--write": "--escribir",
    "--win": "--ganar",
    "--what-if": "--y-si",
    "size": "puntos tamano",
    "attacks": "ataques",
    "cancel": "cancelar",
    "strikes": "ataca atacar",
    "up": "sube subir arriba",
    "down": "baja bajar abajo",
    "you": "tu yo",
    "--you": "--tu --yo",
    "--no-you": "--no-tu --no-yo",
    "--no-hand": "--sin-mano",
    "--each": "--cada",
}

COMMAND_ALIASES = {
    "check": "atacar, ataca, ataque, tirada, tira, prueba, golpear, golpea",
    "check --all": "todos",
    "defend": "defensa, defiende, esquivar, bloquear",
    "hand new --all": "repartir, reparte, repartir cartas, nuevo dia, nuevas manos",
    "hand show": "cartas",
    "hand draw": "roba",
    "hand donate": "dar, regalar",
    "hand end-turn": "fin, fin turno, terminar turno",
    "player set": "anadir, agregar, nuevo jugador, nueva jugadora, anadir jugador",
    "player list": "jugadores, grupo, manos",
    "player damage": "danar, hiere, herida, golpear, golpea, recibe, pierde",
    "player heal": "sanar",
    "player heal --all": "descansar, descanso",
    "player boon": "bendecir, bono",
    "conflict start": "empezar, comenzar, combate, pelea, nuevo conflicto, iniciar conflicto, empezar combate",
    "conflict set": "anadir, agregar",
    "conflict enemies": "enemigos, monstruos",
    "conflict round": "siguiente, siguiente ronda, nueva ronda",
    "conflict end": "acabar, fin, ganamos, terminar conflicto, terminar combate",
    "status": "mesa, vida",
    "undo": "atras",
    "log": "historial",
    "log --recap": "resumen",
    "log --stats": "estadisticas",
}
STOP_WORDS = "a al el la los las le se un una de del en con por para y contra su sus saca saco"
LEXICON = {
    "numbers": "uno dos tres cuatro cinco seis siete ocho nueve diez",
    "ordinals": "primer segundo tercer cuarto quinto sexto",
    "ranks": "doses treses cuatros cincos seises sietes ochos nueves dieces jotas reinas/damas reyes ases",
    "everyone": "todos todas grupo",
    "nobody": "nadie ninguno",
    "whole hand": "todas todo todos toda",
    "full": "completo completa tope",
    "yes": "si s",
    "and": "y mas",
    "of": "de",
    "from": "de del desde",
    "to": "a al hasta",
    "plus": "mas",
    "with": "con",
    "over": "sobre",
    "high": "alta",
    "high card": "carta_alta",
    "articles": "un una el la los las",
    "one of": "un una el la",
    "several of": "los las mis ambas",
    "cards": "cartas",
    "beside cards": "y mas con un una el la los las mi mis juego juega uso ambas carta cartas",
    "jokers": "comodin comodines",
    "rolled": "saca saco saque tira tiro tire",
    "no cards": "sin_cartas nada",
    "you": "yo me",
    "until check": "chequeo tirada",
    "until turn": "turno ronda",
    "until conflict": "conflicto combate pelea lucha batalla",
    "until day": "dia hoy",
    "fillers": (
        "mi mis este esta proximo siguiente hasta fin final sale salio juego juega uso ambas carta cartas mano puntos"
    ),
}

ERRORS = {
    # What was typed
    "not_a_number": "{name} necesita un número entero, no '{value}'.",
    "out_of_range": "{name} debe estar entre {low} y {high}; {value} no vale.",
    "unknown_choice": "'{value}' no vale para {name}. Elige entre: {words}.",
    "unknown_level": "'{value}' no es una Amenaza. Indica un número o un nivel: {choices}.",
    "control_character": "'{value}' lleva un carácter de control. Escríbelo de nuevo sin él.",
    "empty_name": "Un nombre no puede estar vacío.",
    "long_name": "'{value}' es demasiado largo: un nombre tiene {limit} caracteres como máximo.",
    "unknown_card": (
        "'{value}' no es una carta. Escribe un valor (2-10, J, Q, K, A), con palo (C, D, H, S) o sin él: KH, K, KK77."
    ),
    "unknown_suit": (
        "'{value}' no tiene un palo válido. Usa C (tréboles), D (diamantes), H (corazones) o S (picas), como en KH "
        "o K-corazones."
    ),
    "needs_suits": "'{value}' no dice qué cartas son. Aquí cada una necesita su palo, como en KH KS.",
    "no_card_said": "'{value}' no nombra ninguna carta. Escríbelas como KH, KK o par de reyes.",
    "no_jokers": (
        "El Mazo no tiene comodines, así que '{value}' no se juega. Sus valores van del 2 al 10, más J, Q, K y A."
    ),
    "lone_rank": "Suelto, '{value}' no es una carta. Dale un palo, o ponlo tras --cartas. Un As es A.",
    "not_a_run": (
        "'{value}' no es una serie de combos, como KK77. Ponla tras --cartas, con 10 para el diez: --cartas {ranks}."
    ),
    "no_such_straight": (
        "'{value}' no es una Escalera. Son cinco valores seguidos, de A2345 a TJQKA. Escríbela así, o como: escalera "
        "al 9."
    ),
    "not_that_combo": (
        "'{value}' nombra un combo, pero sus cartas no lo forman. Nombra solo las suyas, como en par de reyes o KK, y"
        " pon `y` ante las demás."
    ),
    "cards_run_together": (
        "En '{value}' no está claro qué palabras van juntas. Di cada carta una vez, y pon `y` entre las jugadas: KK y"
        " 5, o par de reyes y un 5."
    ),
    "cards_in_doubt": "'{value}' podría ser {plays}. Escribe lo que quieras decir.",
    "count_or_card": (
        "En '{value}', un número puede ser el valor de una carta o contar las cartas de un palo, y la mano admite "
        "ambas cosas. Escribe las cartas con sus códigos."
    ),
    "too_many_phrases": (
        "El valor de --cartas es demasiado largo para leerlo. Escribe formas breves, como KK 7 o KH KS 7C."
    ),
    "no_such_combo": (
        "arcano no conoce ese combo ({combo}) entre estas cartas. Di qué cartas lo forman, como en {example}."
    ),
    "several_plays": "Eso podrían ser varias jugadas: {choices}. Nombra la que quieras.",
    "too_many_matches": "Estas palabras encajan con la mano de más de {limit} maneras. Dale su palo a algunas cartas.",
    "bad_goal": "'{value}' no es una barra. Escribe 30 o bien ogro=30, con comillas si el nombre lleva espacios.",
    "bar_needs_equals": "arcano no conoce el nombre '{value}'. Para una barra nueva, escribe {value}={size}.",
    "count_or_bar": (
        "Suelto, {n} es el tamaño de una barra. Para una manada, escribe {n}x{value}; para una barra, dale un nombre."
    ),
    "unclear_goal": (
        "'{value}' podría ser una barra o varias. Escribe los números sin separadores, y las barras como ogro=30 "
        "puerta=10."
    ),
    "bad_date": (
        "{name} necesita velada, hoy, ayer, 21:00 o una fecha con el año primero, como 2026-03-01; no '{value}'."
    ),
    "long_text": "{name} admite {limit} caracteres como máximo, no {count}.",
    # The rules
    "card_twice": "{card} aparece dos veces, y el Mazo tiene una de cada carta.",
    "rank_too_often": (
        "El Mazo tiene {limit} cartas de cada valor, y aquí hay más de {rank}. Nombra cada carta una vez."
    ),
    "not_a_combo": "{cards} no es una carta suelta ni un combo exacto. Usa --cartas para que se combinen solas.",
    "combo_limit": (
        "{combo} se juega como mucho {limit} veces en un Chequeo, o en un turno de un conflicto. Di solo las cartas, "
        "como en --cartas KK, para jugarlas de otra forma. En un conflicto, `arcano mano fin-turno` empieza otro "
        "turno."
    ),
    "too_many_cards": (
        "Una búsqueda admite hasta {limit} cartas, no {count}. Nombra menos con --cartas, o usa --jugada."
    ),
    "too_many_singles": "Estas cartas dejan más sueltas de las que permite max_singles = {limit}. Juega menos cartas.",
    "faces_and_rerolls": (
        "Caras de Esfuerzo necesarias: {needed}, y luego hasta {rerolls} de repetición; indicadas: {given}."
    ),
    "wrong_reroll_count": (
        "Caras de Esfuerzo necesarias: {needed} ({dice} dados y la repetición de cada uno de estos: {faces}); "
        "indicadas: {given}. Para conservar las primeras, añade --sin-repetir."
    ),
    "not_an_int": "{key} debe ser un int, no {value}.",
    "too_small": "{key} debe ser al menos {low}, no {value}.",
    "not_cards": "{key} deben ser cartas como las da parse_cards, no {value}.",
    "hand_too_large": "'{value}' tiene más de {limit} cartas, el máximo que admite un pronóstico.",
    # Dice notation
    "bad_expression": "Esto no es una tirada. Escribe algo como 1d8+2, 4d6kh3 o (2d6+3)x2.",
    "not_dice": (
        "'{value}' no son dados. Los dados se escriben como 1d8+2. Una etiqueta lleva # o --etiqueta, y un total que "
        "alcanzar, --amenaza."
    ),
    "long_expression": "Una expresión tiene {limit} caracteres como máximo.",
    "too_many_dice": (
        "Un comando tira {limit} dados como máximo, contando las repeticiones y explosiones probables. Aquí son "
        "{count}."
    ),
    "dice_count": "Una tirada tiene {limit} dados como máximo.",
    "dice_sides": "Un dado tiene entre 1 y {limit} caras.",
    "dice_kept": "Conserva o descarta al menos 1 de estos dados, y como máximo {limit}.",
    "two_readings": "Esto podría ser una tirada, `{one}`, o dos, `{two}`. Escribe la que quieras.",
    "too_large_to_count": (
        "Esta expresión es demasiado grande para calcularla con --probabilidades. Para una estimación, usa --veces "
        "{times}."
    ),
    "roll_without_dice": (
        "Un espacio empieza otra tirada, y cada tirada necesita dados. Para sumar un número, escribe + delante."
    ),
    "division_by_zero": "Esto divide entre algo que podría llegar a 0.",
    "deep_brackets": "Los paréntesis se anidan hasta {limit} veces.",
    "open_bracket": "Este paréntesis no se cierra.",
    "modifier_twice": "Los dados admiten cada tipo de modificador una sola vez.",
    "reroll_twice": "Los dados admiten una sola repetición. Para varias caras, escribe r<=2.",
    "endless_roll": "Esta tirada no terminaría nunca: todas las caras se volverían a tirar.",
    "unclear_keep": (
        "Este número puede ser los dados que se conservan o el inicio de otra tirada. Únelo a lo que quieras decir."
    ),
    "nothing_to_reroll": "Ninguna cara de este dado cumple la condición de la repetición.",
    "no_such_face": "Este dado tiene las caras de 1 a {limit}.",
    "roll_number": "Un número en una tirada es como máximo {limit}.",
    "write_fate_dice": "No hay dados Fate. Para 4dF, escribe 4d3-8.",
    "write_advantage": "Para tirar con ventaja escribe 2d20kh1, y con desventaja 2d20kl1.",
    "write_reroll": "Una repetición nombra una cara: 4d6r1 hasta que no salga, o 4d6ro1 una sola vez.",
    "write_explode": "Los dados solo explotan en su cara más alta: 3d6!. Para multiplicar, pon un número tras la x.",
    "write_no_clamp": "Aquí un dado no tiene mínimo ni máximo, pero una tirada sí: max(1d6,2) nunca baja de 2.",
    "write_count": (
        "La única comparación cuenta los dados que muestran N o más, justo tras ellos: 6d10>=7. Para juzgar un "
        "total, escribe --amenaza N, con --probabilidades para calcularlo."
    ),
    "write_keep": "Para conservar los dados más altos escribe 4d6kh3, y los más bajos 2d20kl1.",
    "no_roll_under": (
        "No se admiten las tiradas por debajo de un número. Quita la comparación; --probabilidades da la probabilidad"
        " de cada total."
    ),
    "unknown_letter": (
        "La letra {value} no significa nada aquí. Los dados se escriben 1d20, y 4d6kh3 conserva los tres más altos."
    ),
    "write_drop": "Para descartar los dados más bajos o los más altos, escribe {dice}.",
    "write_times": "Para repetir una tirada, escribe --veces {times}.",
    "write_label": "Una etiqueta va tras los dados o un número, como en 1d8[fuego]+3, o al final tras #.",
    "write_whole_numbers": "Solo valen números enteros, sin separadores. Para 1,5 veces, escribe x3/2.",
    "write_several": "Separa varias tiradas con un espacio, fuera de los paréntesis: 1d20+5 2d6.",
    "write_multiply": "Para multiplicar, escribe x o * antes del paréntesis.",
    "write_plain_dice": "Los dados llevan números simples, y lo que conserva o descarta va justo tras ellos: 4d6kh3.",
    # The table
    "no_hand": "No hay mano ni jugador guardados. `arcano mano nueva` te reparte una.",
    "no_you": "Este lote lleva --sin-mano, así que la línea debe nombrar a su jugador con --jugador.",
    "no_you_to_mark": "Este lote lleva --sin-mano, así que no puede decir quién eres tú. Hazlo desde una terminal.",
    "no_players": "Aún no hay jugadores. Añade uno con `arcano jugador fijar NOMBRE`.",
    "name_a_player": "Falta --jugador. Nombra a un jugador: {choices}.",
    "name_a_player_or_all": "Falta --jugador. Nombra a un jugador, o indica --todos: {choices}.",
    "name_a_player_or_bar": (
        "Falta --jugador u --objetivo. Hay un conflicto en curso: nombra a un jugador o una barra, o indica --todos: "
        "{choices}."
    ),
    "unknown_player": "No existe el jugador '{value}'. Consulta `arcano jugador lista`.",
    "not_in_hand": "{value} no está en la mano. Juega de entre: {hand}.",
    "ranks_not_in_hand": "La mano no tiene {cards}. Juega de entre: {hand}.",
    "empty_hand": "{card} no está en la mano, que está vacía. Usa `arcano mano robar` o `arcano mano nueva`.",
    "already_in_hand": "{card} ya está en la mano, así que no se puede robar.",
    "already_discarded": "{card} está en el Descarte. Vuelve con `arcano mano recuperar` o con un nuevo día.",
    "rank_used_up": "Ese Mazo ya no puede dar {cards}: le quedan {left} sin descartar ni donar.",
    "deck_too_small": "No se pueden robar {count}: en el Mazo quedan {left}. Roba menos, o usa `arcano mano nueva`.",
    "deck_needs_the_discard": (
        "No se pueden robar {count}: en el Mazo quedan {left}. `arcano recuperar {who} --todos` baraja en él el "
        "descarte."
    ),
    "no_threat": (
        "Falta --amenaza: no hay un conflicto en curso que la aporte. Indica --amenaza N, o usa `arcano conflicto "
        "iniciar`."
    ),
    "no_conflict": "No hay un conflicto en curso. Empieza uno con `arcano conflicto iniciar 8 ogro=30`.",
    "conflict_is_over": (
        "No hay un conflicto en curso, pues el último ya terminó. Para terminarlo de otro modo, retrocede con "
        "`arcano deshacer`."
    ),
    "first_conflict": "Falta --amenaza: no hay un conflicto anterior del que tomarla. Indica un número o un nivel.",
    "conflict_running": "Ya hay un conflicto en curso. Termínalo antes, con `arcano conflicto terminar`.",
    "conflict_won": "El conflicto está ganado y no admite más Esfuerzo. Ciérralo con `arcano conflicto terminar`.",
    "no_goal": "Falta --barra. Un conflicto necesita una barra: escribe ogro=30 puerta=10, o --barra 30.",
    "name_a_goal": "Indica qué barra, como --barra NOMBRE=N: {choices}.",
    "name_a_target": "Quedan varias barras. Nombra una, sola o tras --objetivo: {choices}.",
    "unknown_bar": "No existe la barra '{value}'. Las barras son: {choices}.",
    "bar_beaten": "La barra '{value}' ya está vencida. Siguen en pie: {choices}.",
    "bar_twice": "La barra '{value}' aparece dos veces. Dale a cada una su propio nombre.",
    "bar_named_twice": "La barra '{value}' se nombra dos veces, sola o con su manada. Nombra cada barra una vez.",
    "pack_size": "Una manada tiene de 1 a {limit} miembros, no {count}.",
    "last_bar": (
        "--quitar no dejaría ninguna barra, y un conflicto necesita una. Para cerrarlo, usa `arcano conflicto "
        "terminar`."
    ),
    "draws_from_own_deck": "'{value}' roba de su propio Mazo. Para anotar lo que robó, nómbralo con --cartas.",
    "not_in_discard": "El Descarte no tiene {cards}. Consulta `arcano mano ver`.",
    "empty_discard": "El Descarte está vacío.",
    "nothing_to_redraw": "La mano está vacía, así que no hay nada que cambiar.",
    "too_many_donated": "En la mesa caben {limit} cartas donadas, y ya hay {count}.",
    "own_donation": "{card} se donó, y solo otro jugador puede jugarla.",
    "too_many_boons": "Un jugador tiene {limit} ventajas como máximo. Termínalas con --borrar.",
    "everyone_is_out": (
        "Todos los jugadores están fuera de combate. Nombra a uno para tirar por él, o usa `arcano jugador curar`."
    ),
    # Files
    "no_such_file": "El archivo no existe.",
    "unreadable": "No se puede leer ({detail}).",
    "bad_toml": "Esto no es TOML válido: {detail}. Escribe clave = valor, con el texto entre comillas.",
    "unknown_key": "Clave desconocida: '{key}'. Ahí valen: {keys}.",
    "misplaced_key": "'{key}' está dentro de una tabla. Pon '{top}' antes de la primera [tabla].",
    "key_twice": "'{key}' aparece dos veces, escrita de distinto modo. Deja una.",
    "needs_table": "'{key}' debe ser una tabla: escribe [{key}] y sus valores debajo.",
    "needs_number": "'{key}' necesita un número entero entre {low} y {high} y sin comillas, no {value}.",
    "needs_text": "'{key}' necesita un texto entre comillas, no {value}.",
    "reserved_level": "'{key}' no sirve como nombre de nivel, porque --amenaza le da otro significado.",
    "rules_file_exists": "{path} ya existe y se dejó como estaba. Edítalo, o consulta `arcano reglas ver`.",
    "unwritable": "No se puede usar {path} ({detail}). Revisa los permisos y el espacio libre, o usa otra --carpeta.",
    "large_file": "Este archivo puede ocupar {limit} KiB como máximo.",
    "deep_key": "Una clave tiene más de {limit} partes separadas por puntos.",
    "unknown_conflict": "La aventura no tiene el conflicto '{value}'. Tiene: {choices}.",
    "needs_conflicts": (
        "Empieza cada conflicto con una línea [[conflicto]], con corchetes dobles, y pon sus claves debajo."
    ),
    "too_many_conflicts": "Una aventura tiene {limit} conflictos como máximo.",
    "name_twice": "'{key}' es el de un conflicto anterior. Dale a cada uno el suyo.",
    "in_conflict": "conflicto {value}: {cause}",
    "in_key": "'{key}': {cause}",
    "missing_key": "Falta '{name}'.",
    "needs_goals": (
        "'{key}' necesita un número, o barras como {{ puente = 10, troll = {{ puntos = 40, dano = \"2d6\" }} }}."
    ),
    "needs_boolean": "'{key}' necesita true o false sin comillas, no {value}.",
    # The saved table
    "nothing_to_undo": "No hay nada que deshacer.",
    "damaged": (
        "{path} está dañado o no es una mesa guardada. `arcano reparar` rescata lo sano y conserva este archivo."
    ),
    "newer_format": "{path} es de un arcano más nuevo (formato {found}; este lee el {known}). Actualiza arcano.",
    "disk_full": (
        "No se puede guardar {path}: el disco está lleno. No cambió nada; libera espacio y vuelve a intentarlo."
    ),
    "no_room_for_a_draft": (
        "Un lote trabaja sobre una copia de la mesa en {path}, donde no queda sitio. Libera espacio allí, o define "
        "TMPDIR con otra carpeta."
    ),
    "busy": "Otro programa tiene ocupado {path}. Ciérralo y vuelve a intentarlo.",
    "table_appeared": "Otro programa creó {path} mientras corría este lote. Vuelve a ejecutarlo.",
    "nothing_to_redo": "No hay nada que rehacer.",
    # The command line
    "wrong_face_count": "Caras de Esfuerzo necesarias: {needed}; indicadas: {given}.",
    "in_file": "{path}: {cause}",
    "not_utf8": "Esto no es texto UTF-8. Guárdalo de nuevo con la codificación UTF-8.",
    "bad_argument": (
        "Una palabra de esta línea no es texto válido. La causa más probable es la configuración regional: usa una "
        "con UTF-8, como LANG=es_ES.UTF-8."
    ),
    "output_lost": "No se pudo escribir el resultado ({detail}). `arcano registro` muestra si cambió la mesa.",
    "unknown_command": "No existe el comando '{value}'. Consulta `arcano -h`.",
    "starts_with_a_bar": (
        "'{value}' es una barra, no un comando. Un Chequeo contra ella empieza por `chequeo`, o por su jugador."
    ),
    "unknown_option": "No existe la opción {value}. Consulta `{command} --ayuda`.",
    "part_of_an_option": "Aquí no existe la opción {value}. Escríbela entera: {options}.",
    "option_goes_last": "Aquí no existe la opción {value}. Las opciones propias de un comando van después de él.",
    "missing": "Falta {name}. Por ejemplo: {example}",
    "extra_argument": "Sobra '{value}': le falta una opción delante, o comillas. Por ejemplo: {example}",
    "needs_value": "{name} necesita un valor.",
    "takes_no_value": "{name} no lleva valor.",
    "takes_no_label": "`{command}` no admite etiqueta, así que no puede seguirle '# {value}'.",
    "exclusive": "{first} y {second} no se pueden combinar. Elige una de las dos.",
    "requires": "{first} necesita {second}.",
    "nothing_to_set": "Indica qué cambiar: --amenaza, --barra, --quitar, --herido, --dinamica o --dados-propios.",
    "unknown_field": "Este resultado no tiene el campo '{value}'. Tiene: {choices}.",
    "times_changes_table": (
        "--veces cambiaría la mesa guardada. Indica --amenaza y --cartas, sin --mano, --jugador ni --objetivo."
    ),
    "in_batch": "línea {line}: {cause}",
    "long_line": "Una línea ocupa {limit} KiB como máximo.",
    "open_quote": "Hay unas comillas sin cerrar, o la línea termina en una barra invertida.",
    "not_in_batch": "{name} no se puede usar en un lote.",
    "not_in_a_draft": (
        "{name} no vale en este lote, que guarda todo o nada. Dale --carpeta al propio `lote`, y ejecuta lo demás "
        "aparte o con `arcano lote` < ARCHIVO."
    ),
    "not_in_a_reply": "{name} no se puede usar a través de un bot.",
    "bots_undo": (
        "A través de un bot, deshacer solo revierte el último movimiento que él guardó, y ninguno que repartiera o "
        "robara cartas. Quien lleva la mesa puede deshacer más desde su terminal."
    ),
    "bots_redo": "A través de un bot, rehacer solo recupera el movimiento que él acaba de deshacer.",
    "adventure_is_the_owners": (
        "La aventura no se puede usar a través de un bot. Quien dirige inicia esos conflictos desde su terminal. "
        "Para uno nuevo, escribe: iniciar 8 ogro=30."
    ),
    "too_many_results": "Una respuesta admite {limit} resultados como máximo. Pide menos.",
    "too_many_reply_dice": "Una respuesta tira {limit} dados como máximo. Pide menos.",
    "heavy_reply": "Es demasiado para una sola respuesta de --respuestas, en tiempo o en tamaño. Pídelo por partes.",
    "too_many_bars": "A través de un bot, un conflicto tiene {limit} barras como máximo.",
    "too_many_players": "A través de un bot, una mesa tiene {limit} jugadores como máximo.",
    "ask_needs_terminal": "--preguntar necesita una terminal. En un script, usa --dado con --cartas, o --auto.",
    "bad_rerolls": "Elige hasta {limit} de estas caras: {faces}.",
    "check_changed": "La Amenaza o los dados de Esfuerzo ya no son los mismos: la mesa cambió con la pregunta abierta.",
    "signed_threat": (
        "'{value}' podría ser una Amenaza o un cambio de nivel. Quita el signo, o cambia de nivel con `arcano "
        "conflicto fijar --amenaza +1`."
    ),
    "bad_value": "El valor de {name} no vale: {detail}.",
    "one_player_only": "{name} es para un solo jugador cada vez.",
    "no_adventure": (
        "No hay una aventura en {path}. `arcano manual guia` enseña a escribirla. Sin ella, indica Amenaza y "
        "barras: 8 ogro=30."
    ),
    "no_adventure_to_list": (
        "No hay una aventura en {path}. Pega allí este primer conflicto, y consulta `arcano manual guia`:"
    ),
    "unknown_word": "'{value}' no es {nouns}.",
    "unknown_word_or_player": "'{value}' no es {nouns}. El nombre de un jugador nuevo va tras --jugador.",
    "unknown_word_or_label": "'{value}' no es {nouns}. Tus propias palabras van tras --etiqueta.",
    "unknown_word_or_card": (
        "'{value}' no es {nouns}. Las cartas se escriben como KK, 7, KH o par de reyes; `arcano manual cards` tiene "
        "todas las formas."
    ),
    "dice_for_a_bonus": "'{value}' no es un bono fijo. Los d6 de más del Esfuerzo van tras --dados-esfuerzo.",
    "player_twice": "Un jugador aparece dos veces en --jugador. Nombra a cada uno una sola vez.",
    "one_roll_only": "'{value}' es más de una tirada. Une sus partes con +.",
    "two_values": "'{one}' y '{two}' serían los dos {name}. Deja uno.",
    "two_potencias": "'{one}' y '{two}' serían ambos {name}. Las caras de los d6 reales van tras --caras.",
    "two_threats": "'{one}' y '{two}' serían ambos {name}. Escribe la Amenaza, luego el d8 y luego las cartas: 8 6 77.",
    "lone_rank_needs_a_die": (
        "'{value}' solo es una carta después del d8, que es una cifra del 1 al 8. Escribe la Amenaza, luego el d8 si "
        "lo hay, y luego las cartas: 8 6 9. Sin d8, escribe {example}."
    ),
    "odds_takes_one_threat": (
        "`probabilidades` lleva una sola Amenaza, y luego el d8. Sin Amenaza da todos los niveles, como en `arcano "
        "probabilidades KK`. Un valor suelto va tras --cartas."
    ),
    "donated_without_choosing": (
        "--donadas sirve cuando arcano elige las cartas, con --auto o --preguntar. Para jugar una carta donada, "
        "nómbrala."
    ),
    "cards_for_a_group": (
        "Un Chequeo de grupo lleva --auto o ninguna carta. Para usar --cartas o --jugada, hazlo de uno en uno."
    ),
    "no_party": "No hay jugadores guardados. Indica cuántos son con --jugadores 4, o con --potencia 3,2,2,1.",
    "empty_boon": "Indica qué da la ventaja: --bono, --dados-esfuerzo o --bono-esfuerzo.",
    "endless_boon": "Indica cuándo termina la ventaja, con --hasta: {words}.",
    "nothing_to_save": (
        "No se puede leer ninguna entrada de {path}, así que se dejó como estaba. Para empezar de cero, sácalo de "
        "la carpeta."
    ),
    "key_among_bars": "'{key}' está entre las barras. Como clave del conflicto, va antes de ellas.",
    "stray_key": (
        "'{key}' está entre las barras, donde --escribir le cambiaría el tamaño. Como clave, va encima de ellas. Si"
        " es una barra, escribe {key} = {{ puntos = N }}."
    ),
    "key_needs_quotes": 'línea {line}: Un nombre con tilde o con espacios necesita comillas: escribe "{key}".',
    "value_needs_quotes": 'línea {line}: Los dados y el texto necesitan comillas: escribe "{value}".',
    "value_on_another_line": "línea {line}: No hay nada tras el =. El valor debe empezar en la línea de su clave.",
    "missing_comma": "línea {line}: Falta una coma entre dos entradas de una tabla {{ }}.",
    "missing_brace": "línea {line}: Hay una {{ sin cerrar. Añade su }}.",
    "level_named_like_a_key": "'{key}' no sirve como nombre de nivel, porque el archivo de reglas tiene una tabla así.",
    "unknown_subcommand": "No existe el comando '{value}'. Elige entre: {words}.",
    "too_few_steps": "--cantidad es {count}, pero el número de movimientos disponibles es {found}. No cambió nada.",
    "pick_of_one": (
        "max() y min() eligen entre tiradas enteras, como en max(1d6,1d8). Para el dado más alto de una, escribe "
        "4d6kh1."
    ),
    "write_threat": (
        "Esto cuenta los dados que muestran tanto, y ninguno pasa de {limit}. Para juzgar el total, usa --amenaza."
    ),
    "write_pick": "Para la mejor de varias tiradas escribe max(1d6,1d8), y para la peor min(1d6,1d8).",
    "write_divide": "Escribe una sola /, que ya redondea hacia abajo: 7/2 es 3.",
    "write_arithmetic": "No hay potencias ni restos, solo + - x y /.",
    "everyone_is_away": (
        "Todos los jugadores están ausentes. Nombra a uno, o usa `arcano jugador fijar NOMBRE --presente`."
    ),
    "name_taken": "Ya hay otro jugador que se llama '{value}'.",
    "player_and_bar": "'{value}' sería el nombre de un jugador y de una barra en pie a la vez. Usa otro nombre.",
    "name_with_equals": (
        "El nombre de un jugador no puede llevar =, así que '{value}' no vale. Una barra se añade con `arcano "
        "conflicto fijar`, o con `arcano conflicto iniciar`."
    ),
    "name_means_you": "'{value}' designa a tu propio personaje, así que no puede ser un nombre. Elige otro.",
    "joining_or_renaming": (
        "Nadie tiene tu marca, así que '{value}' puede ser alguien que se une o el nuevo nombre de {player}. Escribe "
        "su nombre en vez de `yo`."
    ),
    "unknown_boon": "No hay una ventaja '{value}' que terminar. Consulta `arcano estado`.",
    "choose_one": "Elige entre: {choices}.",
    "at_the_prompt_already": "Ya estás en `jugar`. Se sale con `salir`.",
    "play_needs_terminal": "`arcano jugar` necesita una terminal. Para un script, usa `arcano lote`.",
    "damage_needs_dice": (
        "'{value}' no tiene dados. Un enemigo se escribe ogro=25/2d6, y su daño es una tirada como 2d6."
    ),
    "negative_damage": "{value} puede dar {low}, y el daño no puede ser negativo. Escribe max({value},0).",
    "no_enemy": "'{value}' no tiene dados de daño, así que no ataca. Indica --dano, o nombra a un enemigo.",
    "no_enemies": "No queda ningún enemigo en pie. Una barra lo es si tiene dados de daño, como ogro=25/2d6.",
    "potencia_for_each": (
        "Hay {count} jugadores y {given} valores de potencia. Indica uno para todos, o uno para cada uno."
    ),
    "win_for_each": (
        "--ganar lleva {given} cifras, y los conflictos son {count}. Indica una para todos, o una para cada uno."
    ),
    "several_readings": "'{value}' puede significar varias cosas. Escribe {options}.",
    "attack_or_defence": (
        "Una línea que empieza por '{value}' y no nombra a un jugador podría ser tu ataque o tu defensa. Empiézala "
        "con `chequeo` o `defender`."
    ),
    "number_in_doubt": "En '{value}', un número podría ser {nouns}. Acláralo con {options}.",
    "not_on_the_list": "No hay un {value} en la lista.",
    "not_saved": "No se guardó nada. {cause} Conserva tu dado con {kept}.",
    "not_dealt": "No se ha repartido mano a {value}.",
    "player_is_out": "{value} tiene 0 de vida y está fuera de combate.",
    "owner_unknown": (
        "{cause} Sin ella, arcano no sabe si cuenta tu hoja. Con --sin-mano no es de nadie, y no necesita la mesa."
    ),
    "what_if_in_a_conflict": (
        "No tienes {cards}, y un supuesto necesita su propia Amenaza y ninguna barra. Juega cartas que tengas, o "
        "añade --sin-mano para que el Chequeo no sea de nadie."
    ),
    "nobodys_check": (
        "Falta --jugador u --objetivo. Este Chequeo no es de nadie, así que solo mueve una barra que nombre. Nombra a"
        " un jugador o una barra ({choices}), o dale --amenaza {threat}."
    ),
    "not_a_pack": "--cada es para una manada, y '{value}' no lo es. Nombra la manada sin número, como en lobo.",
    "too_many_words": "Una línea tiene {limit} palabras como máximo, y una palabra {length} caracteres.",
    "too_many_readings": "Estas palabras admiten más de {limit} lecturas. Escribe algunas con su opción.",
    "not_an_answer": "'{value}' no responde a esto. Prueba otra vez, o escribe `cancelar`.",
    "die_comes_first": "'{value}' no empieza por el d8. Indica su cara, y luego las cartas: 6 KK.",
    "attack_or_d8": (
        "En '{value}', el {face} podría ser el {die} del enemigo o el d8. Indica solo el {die}, o los dos dados y "
        "luego las cartas: 7 4 KK."
    ),
    "faces_dont_fit": "{dice} necesita la cara de cada dado, o su suma, sin modificador. Números indicados: {given}.",
    "die_or_cards": (
        "En '{value}', el número podría ser el d8 o parte de las cartas. Da primero el d8, con una coma detrás. Si el"
        " d8 es {die}, escribe: {die}, {rest}"
    ),
    "cards_are_settled": "La línea ya ha decidido las cartas, así que indica solo la cara del d8.",
    "count_in_a_name": "'{value}' empieza por un número. Da solo el nombre: cuántos son se pregunta después.",
    "several_names": (
        "'{value}' podrían ser varios jugadores. Da un nombre cada vez; o, para ese nombre exacto, usa `arcano "
        "jugador fijar`."
    ),
    "bug": "Esto es un fallo de arcano: {detail}. `registro` muestra lo que se guardó, y puedes seguir.",
    "question_is_open": "No empieza ningún Chequeo con una pregunta abierta. Respóndela antes, o escribe `cancelar`.",
    "nothing_to_explain": "Desde que empezaste no ha habido ningún Chequeo, defensa ni Esfuerzo que explicar.",
    "potencia_list": "Una lista de --potencia admite hasta {limit} números simples, como 0,1,2,3, y ningún jugador.",
    "nothing_to_size": (
        "--escribir no tiene nada que escribir, porque ningún conflicto tiene `ganar`. Añádelo a la aventura, o pon"
        " --ganar 75."
    ),
    "part_of_a_day": (
        "--escribir ajusta días enteros, pues cada conflicto desgasta al grupo para el siguiente. Nombra estos, en "
        "orden: {choices}. O añade --actuales."
    ),
    "no_size_suits": (
        "Ningún tamaño se gana tantas veces en: {choices}. No se escribió nada. Sin --escribir, el pronóstico dice "
        "por qué; o quita ese `ganar`."
    ),
    "trivial_size": (
        "Solo un tamaño trivial se gana lo bastante en: {choices}. No se escribió nada. Deja descansar al grupo con "
        "`nuevo_dia = true` ahí, sube `ganar` en los conflictos anteriores o baja su Amenaza."
    ),
    "sizes_not_written": (
        "No se pueden escribir los tamaños en {path} con seguridad, así que no ha cambiado. Pega cada línea en su "
        "conflicto."
    ),
    "old_text_kept": "No se puede escribir {path} ({detail}) ni devolverle su texto. Ese texto está a salvo en {copy}.",
    "no_room_for_a_copy": (
        "No se puede escribir en la carpeta {path} ({detail}), donde se guarda una copia de la aventura mientras se "
        "cambia. No se escribió nada. Revisa los permisos y el espacio libre de esa carpeta."
    ),
    "long_label": "Una etiqueta tiene como máximo {limit} caracteres.",
    "modifier_order": (
        "arcano siempre repite, luego explota y luego conserva o quita, y esto lleva otro orden. Si te vale el de "
        "arcano, escribe {dice}."
    ),
    "explode_or_count": (
        "Esto podría explotar con esa cara o más, lo que arcano no hace, o contar los dados que la sacan. Para "
        "contar, escribe {dice}."
    ),
    "total_or_count": (
        "Este >= podría comparar un total o contar dados. Para comparar un total, usa `tirar` con --amenaza. Para "
        "contar, escribe {dice}."
    ),
    "pack_or_multiple": "'{value}' podría ser una manada o daño multiplicado. Escribe {pack} o {single}.",
    "option_twice": "{one} y {two} se contradicen. Deja solo uno.",
    "nothing_to_pick_from": (
        "--auto no tiene mano de la que elegir. Nombra cartas o un jugador, o quita --auto para no jugar ninguna."
    ),
    "unseen_hand": (
        "{value} usa su propio mazo, así que arcano no ve su mano. Nombra sus cartas, como KH KS, o termina la "
        "línea con --cartas si no hay ninguna."
    ),
    "comment_or_word": (
        "'{value}' podría ser una palabra, o empezar un comentario o una etiqueta. Pon un espacio tras el #, o "
        "comillas a la palabra."
    ),
    "nothing_to_deal": (
        "A quien usa su propio mazo no se le reparte. Nombra las cartas que ha robado, o quita --cantidad."
    ),
    "long_bar": "Una barra, con su nombre y sus dados, se escribe en {limit} caracteres como máximo.",
}

TEXT = {
    # Help
    "Dice, cards and checks for the tabletop RPG Lunar Fantasy. An unofficial aid.": (
        "Dados, cartas y Chequeos para el juego de rol Lunar Fantasy (ayuda no oficial)."
    ),
    "Print JSON, one object a line.": "Escribe JSON, un objeto por línea.",
    "Print CSV, with a header.": "Escribe CSV, con encabezado.",
    "Print Markdown, for a chat or for notes.": "Escribe Markdown, para un chat o para notas.",
    "Print only the bare result.": "Escribe solo el resultado.",
    "Print one JSON value, by its dotted path.": "Escribe un solo valor del JSON, según su ruta con puntos.",
    "The campaign's folder (ARCANO_HOME).": "La carpeta de la campaña (ARCANO_HOME).",
    "Another rules file (ARCANO_RULES).": "Otro archivo de reglas (ARCANO_RULES).",
    "The language (ARCANO_LANG).": "El idioma (ARCANO_LANG).",
    "Show the version.": "Muestra la versión.",
    "KEY": "CLAVE",
    "DIR": "CARPETA",
    "FILE": "ARCHIVO",
    "Roll a d8, play cards on it, and roll the Effort of a success.": (
        "Tira un d8, juega cartas y, si hay éxito, tira el Esfuerzo."
    ),
    (
        "Bare numbers are the threat, a real d8, and then cards. In a conflict, a player with their own dice leaves "
        "out the threat."
    ): (
        "Los números sueltos son la Amenaza, un d8 real y luego las cartas. En un conflicto, quien tiene dados "
        "propios omite la Amenaza."
    ),
    (
        "With no name it is yours: it uses your sheet and spends your cards. Name none, and on a terminal a player "
        "sees the die before choosing. Name one that you lack, and it is a what-if, which changes nothing. Loose "
        "cards are arranged for the best total. With a bar, or with no threat, the Effort comes off the running "
        "conflict."
    ): (
        "Sin nombre es tuyo: usa tu hoja y gasta tus cartas. Si no nombras ninguna, en un terminal cada jugador ve "
        "el dado antes de elegir. Si nombras una que no tienes, es un supuesto, y no cambia nada. Las cartas "
        "sueltas se combinan para lograr el mejor total. Con una barra, o sin Amenaza, el Esfuerzo se resta del "
        "conflicto en curso."
    ),
    "The threat to beat.": "La Amenaza a vencer.",
    "Cards, such as KK or KH 10S.": "Cartas, como KK o KH 10S.",
    "A saved player. Repeat it for several.": "Un jugador guardado. Repítela para indicar varios.",
    "The bar that takes the Effort.": "La barra que recibe el Esfuerzo.",
    "The face of a real d8.": "La cara de un d8 real.",
    "Potencia, added once to the Effort.": "La Potencia, que se suma una vez al Esfuerzo.",
    "Extra d6 of Effort.": "Dados d6 adicionales de Esfuerzo.",
    "A flat bonus to the Effort.": "Un bono fijo al Esfuerzo.",
    "Keep the first faces, even with rerolls earned.": "Conserva las primeras caras aunque puedas repetir dados.",
    "Choose from the donated cards too.": "Elige también entre las cartas donadas.",
    "One single card or one exact combo, as declared. Repeatable.": (
        "Una carta suelta o un combo exacto, tal como se declara. Se puede repetir."
    ),
    "Pick cards after the die: the fewest, the best, or the best over --checks.": (
        "Elige cartas tras el dado: las justas, las mejores, o las mejores para los --chequeos que quedan."
    ),
    "How many checks the hand must last.": "Cuántos Chequeos debe durar la mano.",
    "For every player.": "Para todos los jugadores.",
    "Real d6: each die's first face, then the rerolls.": (
        "Dados d6 reales: la primera cara de cada uno y luego las repeticiones."
    ),
    "Roll no Effort; say what to roll.": "No tira el Esfuerzo; dice qué tirar.",
    "A few words to show with it.": "Unas palabras para acompañarlo.",
    "One line for each roll, check or odds.": "Una línea por tirada, Chequeo o probabilidad.",
    "Repeat so many times, a line each.": "Repite tantas veces, con una línea cada una.",
    "The same seed gives the same dice.": "La misma semilla da los mismos dados.",
    "WORD": "PALABRA",
    "LEVEL": "NIVEL",
    "CARD": "CARTA",
    "NAME": "NOMBRE",
    "BAR": "BARRA",
    "FACE": "CARA",
    "TEXT": "TEXTO",
    "Roll Effort (the book's Esfuerzo): 1d6, more on a critical, plus Potencia.": (
        "Tira el Esfuerzo: 1d6, más dados si es Crítico, más la Potencia."
    ),
    "Show a threat, or the whole scale, and the total for each critical.": (
        "Muestra una Amenaza, o la escala, y el total de cada Crítico."
    ),
    "The base threat; by default, the whole scale.": "La Amenaza base; por defecto, toda la escala.",
    "The conflict's Effort so far.": "El Esfuerzo acumulado en el conflicto.",
    "A player has fallen to 10 life or less.": "Un jugador ha quedado con 10 de vida o menos.",
    "How the last conflict went.": "Cómo fue el último conflicto.",
    "Deal, show and change a saved hand.": "Reparte, muestra y cambia una mano guardada.",
    "Start a day: shuffle all 52 cards and deal a hand.": "Empieza un día: revuelve las 52 cartas y reparte una mano.",
    "How many cards to deal; by default, 5.": "Cuántas cartas repartir; por defecto, 5.",
    "The very cards that a real deck gave.": "Las cartas que salieron de un Mazo real.",
    "Show the cards and the combos they hold.": "Muestra las cartas y los combos que forman.",
    "A saved player.": "Un jugador guardado.",
    "Draw cards from the deck.": "Roba cartas del Mazo.",
    "How many cards; by default, 1.": "Cuántas cartas; por defecto, 1.",
    "Discard cards without playing them.": "Manda cartas al Descarte sin jugarlas.",
    "The cards to discard.": "Las cartas que van al Descarte.",
    "Take cards back from the discard.": "Recupera cartas del Descarte.",
    "Cards in the discard.": "Cartas del Descarte.",
    "Where they go; by default, under the deck.": "Adónde van; por defecto, al fondo del Mazo.",
    "Shuffle the whole discard into the deck.": "Revuelve todo el Descarte con el Mazo.",
    "Shuffle the hand into the deck, and draw as many cards.": (
        "Revuelve la mano con el Mazo y roba otras tantas cartas."
    ),
    "Lay a card on the table for another player.": "Deja una carta en la mesa para otro jugador.",
    "The card to give.": "La carta que se dona.",
    "End a turn, so that every combo may be played again.": (
        "Termina el turno, y todos los combos se pueden volver a jugar."
    ),
    "Roll any other dice.": "Tira cualquier otro dado.",
    "One roll or several.": "Una tirada o varias.",
    "Roll nothing; give the exact chance of each total.": "No tira; da la probabilidad exacta de cada total.",
    "EXPRESSION": "EXPRESIÓN",
    "Show the whole table on one screen.": "Muestra toda la mesa en una pantalla.",
    "Keep the players' sheets, life and boons.": "Lleva las hojas, la vida y las ventajas de los jugadores.",
    "Add a player, or change their sheet.": "Añade un jugador o cambia su hoja.",
    "+N adds to a value, and -N takes from it.": "+N suma a un valor, y -N le resta.",
    "The player's name.": "El nombre del jugador.",
    "Life, from 0 to 30.": "La vida, de 0 a 30.",
    "The defensive skill, added to each defence.": "La habilidad defensiva, que se suma a cada defensa.",
    "They play from a real deck, and are dealt nothing.": "Juega con un Mazo real, y no se le reparte.",
    "DICE": "DADOS",
    "What it ends with.": "Con qué termina.",
    "Show the whole party.": "Muestra a todo el grupo.",
    "Remove a player and their cards.": "Quita a un jugador y sus cartas.",
    "Run a conflict: its bars and its threat.": "Lleva un conflicto: sus barras y su Amenaza.",
    "Begin a conflict.": "Empieza un conflicto.",
    "Without --threat, the last conflict's verdict moves the adventure's threat, or else the last base, by a step.": (
        "Sin --amenaza, el veredicto del último conflicto mueve un nivel la Amenaza de la aventura o, si no, la "
        "base anterior."
    ),
    "A conflict of the adventure.": "Un conflicto de la aventura.",
    "The adventure; by default, adventure.toml in the campaign's folder.": (
        "La aventura; por defecto, adventure.toml en la carpeta de la campaña."
    ),
    "The base threat.": "La Amenaza base.",
    "Let Effort and wounds move the threat.": "Deja que el Esfuerzo y las heridas muevan la Amenaza.",
    "List the adventure's conflicts.": "Lista los conflictos de la aventura.",
    "Show the bars, the threat, and why it stands there.": "Muestra las barras, la Amenaza y por qué está ahí.",
    "Take Effort that was rolled with real dice off a bar.": "Resta de una barra el Esfuerzo tirado con dados reales.",
    "The Effort, with Potencia. -N moves a bar back.": "El Esfuerzo, con la Potencia. -N hace retroceder una barra.",
    "Change the base threat or the bars, or mark a wound.": "Cambia la Amenaza base o las barras, o anota una herida.",
    "With a sign, --threat takes so many steps along the scale, and --goal adds to a bar or takes from it.": (
        "Con signo, --amenaza sube o baja tantos niveles en la escala, y --barra suma a una barra o le resta."
    ),
    "End everyone's turn, and count the round.": "Termina el turno de todos y cuenta la ronda.",
    "Close the conflict, won or not.": "Cierra el conflicto, ganado o no.",
    "Too easy raises the next base a step; too hard lowers it.": (
        "Con facil, la siguiente base sube un nivel; con dificil, baja."
    ),
    "Bring back what undo took, until the next move.": "Rehace lo deshecho, mientras no haya otro movimiento.",
    "Write a line in the log.": "Escribe una línea en el registro.",
    "What to remember.": "Lo que hay que recordar.",
    "List what has happened at the table.": "Lista lo que ha pasado en la mesa.",
    "Only the newest so many.": "Solo las N entradas más recientes.",
    "Add up each player's checks, Effort and damage.": "Suma los Chequeos, el Esfuerzo y el daño de cada jugador.",
    "Give the exact odds of a check: success, each critical, and the Effort.": (
        "Da las probabilidades exactas de un Chequeo: éxito, cada Crítico y Esfuerzo."
    ),
    "Pick cards after the die: the fewest that succeed, or the most Effort.": (
        "Elige cartas tras el dado: las justas para el éxito, o el mayor Esfuerzo."
    ),
    "Over every fresh hand of five cards.": "Sobre todas las manos iniciales de cinco cartas.",
    "Say which cards are worth spending, and when to hold them.": (
        "Dice qué cartas vale la pena gastar y cuándo guardarlas."
    ),
    "Without --roll it covers every face. With --checks it adds the play that gives the most over so many checks.": (
        "Sin --dado cubre todas las caras. Con --chequeos añade la jugada que más rinde a lo largo de tantos Chequeos."
    ),
    "Estimate what a party can do in a conflict, or a whole adventure.": (
        "Estima lo que logra un grupo en un conflicto o una aventura."
    ),
    "A threat, or each level, instead of the adventure.": "Una Amenaza, o cada nivel, en lugar de la aventura.",
    "So many, instead of the saved ones.": "Tantos jugadores, en lugar de los guardados.",
    "Rounds a conflict; by default, 3.": "Rondas por conflicto; por defecto, 3.",
    "Checks a turn; by default, 3.": "Chequeos por turno; por defecto, 3.",
    "Cards drawn a turn; by default, none.": "Cartas robadas por turno; por defecto, ninguna.",
    "How they pick cards; by default, the fewest that succeed.": (
        "Cómo eligen cartas; por defecto, las justas para el éxito."
    ),
    "Cards in a fresh hand; by default, 5.": "Cartas de una mano nueva; por defecto, 5.",
    "Start from the saved hands, not fresh ones.": "Parte de las manos guardadas, no de manos nuevas.",
    "How often to play it; by default, 5000.": "Cuántas veces se juega; por defecto, 5000.",
    "Run many commands in one process, one a line, as you would type them.": (
        "Ejecuta muchos comandos en un solo proceso, uno por línea, como los escribirías."
    ),
    "The commands; by default, standard input.": "Los comandos; por defecto, la entrada estándar.",
    "Report a bad line and go on.": "Avisa de una línea errónea y sigue.",
    "Run on a copy of the table, and save nothing.": "Usa una copia de la mesa y no guarda nada.",
    "See the values in force, or start a rules file of your own.": (
        "Consulta los valores vigentes o empieza tu propio archivo de reglas."
    ),
    "List every value in force and its source: the book, a house default or the rules file.": (
        "Lista cada valor vigente y su origen: el libro, la casa o el archivo de reglas."
    ),
    "Give the rules in force as one page to print.": "Da las reglas vigentes en una página para imprimir.",
    "Write a commented rules file to edit. An existing one is never replaced.": (
        "Escribe un archivo de reglas comentado para que lo edites. Nunca reemplaza uno existente."
    ),
    "Read the manual.": "Muestra el manual. La página en español es `guia`.",
    "A page of the manual; by default, their list.": "Una página del manual; por defecto, la lista.",
    "TOPIC": "TEMA",
    "Print a shell's script for Tab completion.": "Escribe el script para completar con Tab.",
    "`arcano docs shell` says where it goes.": "`arcano manual shell` dice dónde ponerlo.",
    "Your shell.": "Tu intérprete de comandos.",
    "Recover the intact entries of a damaged table.": "Rescata lo que está sano de una mesa dañada.",
    "The damaged file is kept beside the new one. An intact table is left as it is.": (
        "El archivo dañado se conserva junto al nuevo. Una mesa sana se deja como está."
    ),
    # Results, notes and questions
    "Pair": "Par",
    "Three of a kind": "Trío",
    "Two pair": "Doble par",
    "Straight": "Escalera",
    "Flush": "Color",
    "Full house": "Full",
    "Four of a kind": "Póker",
    "Straight flush": "Escalera de color",
    "Royal flush": "Escalera real",
    "Faces of your {dice} (Enter rolls them):": "Caras de tus {dice} (Enter los tira):",
    "New faces for {faces} (Enter rolls them):": (
        "Repite los dados con {faces} y escribe sus caras nuevas (Enter los tira):"
    ),
    "New face for {faces} (Enter rolls it):": "Repite el dado con {faces} y escribe su cara nueva (Enter lo tira):",
    "Effort": "Esfuerzo",
    "reroll up to {n}": "puedes repetir hasta {n}",
    "Faces to reroll (0 for none; Enter: {faces}):": (
        "Escribe las caras que repites, como 1 2 (0 para ninguna; Enter repite {faces}):"
    ),
    "--effort-rolls is ignored, since a failure rolls no Effort.": (
        "--caras se ignora, porque con un fallo no se tira el Esfuerzo."
    ),
    "--damage is ignored, since only a player's first attack on an enemy risks damage.": (
        "--dano se ignora, porque solo el primer ataque de un jugador a un enemigo puede costarle vida."
    ),
    "Working...": "Trabajando...",
    "More was left out. Ask for less.": "Se ha omitido el resto. Pide menos.",
    "line {n}": "línea {n}",
    "Note:": "Nota:",
    "waiting for another program to let go of {path}": "esperando a que otro programa suelte {path}",
    "COMMAND": "COMANDO",
    "[OPTIONS]": "[OPCIONES]",
    "Examples:": "Ejemplos:",
    "Usage:": "Uso:",
    "Commands:": "Comandos:",
    "Options:": "Opciones:",
    "Options of every command:": "Opciones de todos los comandos:",
    "Every command also takes: {options}": "Todos los comandos admiten además: {options}",
    "(required)": "(obligatoria)",
    "standard input": "entrada estándar",
    "At the table:": "En la mesa:",
    "Preparing:": "Para preparar:",
    "More:": "Más:",
    "this was a dry run, and nothing was saved.": "fue un ensayo, y no se guardó nada.",
    "No bar moves without Effort. Record it with `arcano conflict effort`.": (
        "Sin Esfuerzo no se mueve ninguna barra. Anótalo con `arcano conflicto esfuerzo`."
    ),
    "{name} is at 0 life, and takes no part.": "{name} tiene 0 de vida y no participa.",
    "out of the fight": "fuera de combate",
    "Did you mean {value}?": "¿Quisiste decir {value}?",
    "{low} to {high}": "{low} a {high}",
    "Chance": "Prob.",
    "Or more": "O más",
    "Life": "Vida",
    "Defence": "Defensa",
    "defence {n}": "defensa {n}",
    "Effort dice": "Dados de Esfuerzo",
    "Effort bonus": "Bono de Esfuerzo",
    "the fewest cards that succeed": "las cartas justas para el éxito",
    "played for the most Effort": "jugando por el mayor Esfuerzo",
    "critical ×{n}": "Crítico ×{n}",
    "success": "éxito",
    "failure": "fallo",
    "Boon": "Ventaja",
    "* house rule: see `arcano docs rules`": "* regla de la casa: consulta `arcano manual guia`",
    "Rolls": "Tiradas",
    "mean {mean:.2f}, from {low} to {high}": "media {mean:.2f}, de {low} a {high}",
    "No play succeeds on this die. Keep your cards.": "Ninguna jugada logra el éxito con este dado. Guarda tus cartas.",
    "Run `arcano donate NAME CARD` in another terminal, and then play the card here.": (
        "Ejecuta `arcano donar NOMBRE CARTA` en otro terminal, y luego juégala aquí."
    ),
    "Type `arcano donate NAME CARD` here.": "Escribe aquí `arcano donar NOMBRE CARTA`.",
    "It fails unless someone donates a card: {names}.": "Falla salvo que alguien done una carta: {names}.",
    "--donated adds these": "--donadas las añade",
    "No play of these cards alone succeeds on this die.": (
        "Ninguna jugada con solo estas cartas logra el éxito con este dado."
    ),
    "no cards": "sin cartas",
    "mean Effort {mean:.1f}; keeps {cards}": "Esfuerzo medio {mean:.1f}; en mano: {cards}",
    "Threat": "Amenaza",
    "Cards": "Cartas",
    "{n} reroll": "{n} repetición",
    "{n} rerolls": "{n} repeticiones",
    "Play": "Jugada",
    "Result": "Resultado",
    "The cheapest success, then the best play, with mean Effort. --roll lists those between.": (
        "El éxito más barato y la mejor jugada, con su Esfuerzo medio. --dado lista las intermedias."
    ),
    "Paced over {checks}: {cards}": "Con ritmo para {checks}: {cards}",
    "mean Effort {mean:.1f} in all": "Esfuerzo medio {mean:.1f} en total",
    "Paced play": "Jugada con ritmo",
    "Effects": "Efectos",
    "In all": "En total",
    "Mean Effort over {checks}: {mean:.1f}": "Esfuerzo medio en {checks}: {mean:.1f}",
    "{n} check": "{n} Chequeo",
    "{n} checks": "{n} Chequeos",
    "the limit is {limit} a turn": "el límite es de {limit} por turno",
    "Ruled out": "Sin jugar",
    "Bonus": "Bono",
    "added before multiplying": "se suma antes de multiplicar",
    "best card of the play": "mejor carta de la jugada",
    "adds nothing: it replaces the {bonus:+} of {card}": "no suma nada: sustituye al {bonus:+} de {card}",
    "adds nothing under your rules": "no suma nada con tus reglas",
    "combo cards count too": "las cartas del combo también suman",
    "adds {n} to the multiplier": "suma {n} al multiplicador",
    "stacked": "acumulado",
    "only the highest multiplier counts": "solo cuenta el multiplicador más alto",
    "{total} against {threat}": "{total} contra {threat}",
    "Effort {n}": "Esfuerzo {n}",
    "draw {n} card": "roba {n} carta",
    "draw {n} cards": "roba {n} cartas",
    "Potencia {n:+} for good": "Potencia {n:+} para siempre",
    "roll {dice}": "tirar {dice}",
    "Sheet": "Hoja",
    "{values} replaced for this check": "este Chequeo reemplaza {values}",
    "name a bar to hit it": "nombra una barra para golpearla",
    "use `arcano conflict effort`": "usa `arcano conflicto esfuerzo`",
    "Conflict": "Conflicto",
    "no bar moved": "ninguna barra se movió",
    "A check with its own threat moves no bar:": "Un Chequeo con su propia Amenaza no mueve ninguna barra:",
    "Donated": "Donadas",
    "the deck ran out": "se acabó el Mazo",
    "Drawn": "Robadas",
    "Hand": "Mano",
    "threat {n}": "Amenaza {n}",
    "conflict won": "conflicto ganado",
    "Base": "Base",
    "removed": "retirada",
    "goal": "objetivo",
    "beaten": "vencida",
    "stays at {threat}": "sigue en {threat}",
    "close it with `arcano conflict end`": "ciérralo con `arcano conflicto terminar`",
    "won": "ganado",
    "Ended": "Termina",
    "Note": "Nota",
    "dynamic": "dinámica",
    "So far": "Hasta ahora",
    "round {round}, total Effort {effort}": "ronda {round}, Esfuerzo total {effort}",
    "Wound": "Herida",
    "fixed threat": "Amenaza fija",
    "Dice": "Dados",
    "real dice for the enemies": "dados reales para los enemigos",
    "arcano rolls for the enemies": "arcano tira por los enemigos",
    "dynamic threat": "Amenaza dinámica",
    "Rule": "Regla",
    "marked": "anotada",
    "Nothing changed.": "No cambió nada.",
    "every combo may be played again": "todos los combos se pueden volver a jugar",
    "Round {n}": "Ronda {n}",
    "ended, not won": "terminado sin ganar",
    "ended, won": "terminado y ganado",
    "the same base": "la misma base",
    "Next threat": "Nueva Amenaza",
    "a reroll stands even if lower": "la repetición vale aunque sea menor",
    "never below 0": "nunca menos de 0",
    "critical": "Crítico",
    "extra": "extra",
    "bonus": "bono",
    "Error:": "Error:",
    "{n} round": "{n} ronda",
    "{n} rounds": "{n} rondas",
    "A bar of {n} falls nine times in ten": "Una barra de {n} cae nueve de cada diez veces",
    ", {half} half the time, {seldom} one time in ten.": "; de {half}, la mitad; de {seldom}, una de cada diez.",
    "Won {share} of the time": "Se gana el {share} de las veces",
    "In {rounds} at {threat}": "En {rounds} contra {threat}",
    "Round": "Ronda",
    "The chance of beating {bars} in {rounds}": "La probabilidad de vencer {bars} en {rounds}",
    "The bar that falls in {rounds}": "La barra que cae en {rounds}",
    "9 in 10": "9 de 10",
    "Half": "Mitad",
    "1 in 10": "1 de 10",
    "Won": "Ganado",
    "hands as the last conflict left them": "las manos que dejó el conflicto anterior",
    "the saved hands": "las manos guardadas",
    "fresh hands of {n}": "manos nuevas de {n}",
    "{n} player": "{n} jugador",
    "{n} players": "{n} jugadores",
    "{n} check a turn": "{n} Chequeo por turno",
    "{n} checks a turn": "{n} Chequeos por turno",
    "{n} draw a turn": "{n} robo por turno",
    "{n} draws a turn": "{n} robos por turno",
    "no draws": "sin robos",
    "±{points:.1f} points on a chance, ±{effort:.1f} on mean Effort (95%, {trials} trials)": (
        "±{points:.1f} puntos en una probabilidad, ±{effort:.1f} en el Esfuerzo medio (95%, {trials} pruebas)"
    ),
    "Assumed": "Supone",
    "Left out": "Omite",
    "enemies, wounds, mana, abilities, boons and donations": (
        "enemigos, heridas, maná, habilidades, ventajas y donaciones"
    ),
    "Margin": "Margen",
    "(own deck)": "(Mazo propio)",
    "Player": "Jugador",
    "Discarded": "Descartadas",
    "Recovered": "Recuperadas",
    "Life is unchanged. To restore it: {command}": "La vida no cambia. Para recuperarla: {command}",
    "under the deck; for the hand, undo and add --to hand": (
        "al fondo del Mazo; para la mano, deshaz y añade --destino mano"
    ),
    "deal with `arcano hand new`": "reparte con `arcano mano nueva`",
    "Deck": "Mazo",
    "{n} card": "{n} carta",
    "{n} cards": "{n} cartas",
    "Discard": "Descarte",
    "This turn": "Este turno",
    "and {n} more": "y {n} más",
    "no more this turn": "agotado este turno",
    "Combos": "Combos",
    "none": "ninguno",
    "{boon} ended": "termina {boon}",
    "New turn: every combo may be played again.": "Nuevo turno: todos los combos se pueden volver a jugar.",
    "No entries to show.": "No hay entradas que mostrar.",
    "Checks": "Chequeos",
    "Successes": "Éxitos",
    "Criticals": "Críticos",
    "Damage": "Daño",
    "Undone": "Deshecho",
    "Redone": "Rehecho",
    "Noted": "Anotado",
    "any fresh hand of five": "cualquier mano inicial de cinco",
    "This holds for one check only, since hands don't refill. For a day, see `arcano forecast`.": (
        "Esto vale para un solo Chequeo, porque las manos no se reponen. Para un día, usa `arcano pronostico`."
    ),
    "Success": "Éxito",
    "Critical ×{n}": "Crítico ×{n}",
    "Mean Effort": "Esfuerzo medio",
    "mean Effort {mean:.1f}": "Esfuerzo medio {mean:.1f}",
    "critical {share}": "Crítico {share}",
    "a failure counts as 0": "un fallo cuenta como 0",
    "×2 to ×4: exactly that critical. Effort: the mean, a failure as 0.": (
        "×2 a ×4: justo ese Crítico. Esfuerzo: la media, con el fallo como 0."
    ),
    "new day": "nuevo día",
    "named, not dealt": "nombradas, no repartidas",
    "next check": "próximo Chequeo",
    "this turn": "este turno",
    "this conflict": "este conflicto",
    "today": "hoy",
    "out": "fuera de combate",
    "new at the table": "se une a la mesa",
    "For a new day: {command}": "Para un nuevo día: {command}",
    "{name}'s cards are as they left them.": "Las cartas de {name} siguen como las dejó.",
    "With several players, a line needs a name: {name} 8.": (
        "Con varios jugadores, cada línea necesita un nombre: {name} 8."
    ),
    "Boons": "Ventajas",
    "Roll": "Tirada",
    "There are no players yet. Add one with `arcano player set NAME`.": (
        "Aún no hay jugadores. Añade uno con `arcano jugador fijar NOMBRE`."
    ),
    "{against} with {cards}": "{against} con {cards}",
    "{n} in hand": "{n} en mano",
    "redraws the hand": "cambia la mano",
    "draws {cards}": "roba {cards}",
    "discards {cards}": "descarta {cards}",
    "recovers {cards}": "recupera {cards}",
    "donates {cards}": "dona {cards}",
    "ends the turn": "termina el turno",
    "life {n}": "vida {n}",
    "takes {n} damage": "recibe {n} de daño",
    "heals {n}": "se cura {n}",
    "gains {boon}": "gana {boon}",
    "loses every boon": "pierde todas sus ventajas",
    "leaves the table": "deja la mesa",
    "joins the table": "se une a la mesa",
    "A conflict begins": "Empieza un conflicto",
    "A bar slips back {n}": "Una barra retrocede {n}",
    "The conflict ends in victory": "El conflicto termina en victoria",
    "The conflict ends unwon": "El conflicto termina sin ganarse",
    "next threat {n}": "siguiente Amenaza {n}",
    "The conflict changes": "El conflicto cambia",
    "{bar} is gone": "se retira {bar}",
    "{n} entry": "{n} entrada",
    "{n} entries": "{n} entradas",
    "Nothing to repair: {entries}, all intact.": "Nada que reparar: {entries}, sin daños.",
    "entries {numbers}": "las entradas {numbers}",
    "{n} that were undone": "{n} que estaban deshechas",
    "Saved": "Rescatado",
    "Lost": "Perdido",
    "nothing": "nada",
    "The table is as its last intact entry left it; see `arcano status`.": (
        "La mesa queda como la dejó su última entrada sana; consulta `arcano estado`."
    ),
    "The damaged file is kept as {path}": "El archivo dañado se conserva como {path}",
    "faces in [ ] are dropped": "las caras entre [ ] no cuentan",
    "Total": "Total",
    "book": "libro",
    "house default": "valor de la casa",
    "rules file": "archivo de reglas",
    (
        "Rules for arcano. To change a value, remove the # before it and write yours.\nWhatever stays commented "
        "keeps its default. `arcano rules show` checks this file."
    ): (
        "Reglas para arcano. Para cambiar un valor, quita el # que lo precede y escribe el tuyo.\nLo que siga "
        "comentado conserva su valor. `arcano reglas ver` comprueba este archivo."
    ),
    'Which cards inside combos add their bonus: "best", "none" or "all".': (
        'Qué cartas de los combos suman su bono: "best" (la mejor), "none" (ninguna) o "all" (todas).'
    ),
    "How often one type of combo may be played in a turn.": (
        "Cuántas veces se puede jugar un mismo tipo de combo en un turno."
    ),
    'How several multipliers join: "multiply", "add" for 1 + the sum of (multiplier - 1), or "highest".': (
        'Cómo se juntan varios multiplicadores: "multiply", "add" para 1 + la suma de (multiplicador - 1), o "highest".'
    ),
    "The most single cards in one check. Left out, there is no limit.": (
        "El máximo de cartas sueltas en un Chequeo. Si se omite, no hay límite."
    ),
    "Each rank's bonus.": "El bono de cada carta.",
    "Rules file: {path}": "Archivo de reglas: {path}",
    "No rules file is in use.": "No se está usando un archivo de reglas.",
    "no limit": "sin límite",
    "Key": "Clave",
    "Value": "Valor",
    "Source": "Origen",
    "`arcano rules init` writes one for you to edit.": "`arcano reglas crear` escribe uno para que lo edites.",
    "an example": "un ejemplo",
    "Wrote {path}": "Se escribió {path}",
    "Open it in any editor, remove the # before a value and write yours.": (
        "Ábrelo con cualquier editor, quita el # que precede a un valor y escribe el tuyo."
    ),
    "A check": "Un Chequeo",
    "Roll a d8, then choose cards. They are spent, win or lose.": "Tira un d8 y elige cartas. Se gastan aunque falles.",
    "Total = (d8 + cards + bonus{mark}) × combos.": "Total = (d8 + cartas + bono{mark}) × combos.",
    "Meet the threat to roll Effort: 1d6 + Potencia.": "Si igualas la Amenaza, tira Esfuerzo: 1d6 + Potencia.",
    "2, 3 or 4 times the threat adds 1d6, 2d6 or 3d6.": "2, 3 o 4 veces la Amenaza añade 1d6, 2d6 o 3d6.",
    "Each multiple past 4 rerolls a die, none twice.": "Cada múltiplo tras el 4 repite un dado, ninguno dos veces.",
    "Level": "Nivel",
    "Combo": "Combo",
    "Cards: {bonuses}.": "Cartas: {bonuses}.",
    "In combos only the best card adds, if no single is as good.": (
        "En los combos solo suma la mejor carta, si ninguna suelta la iguala."
    ),
    "Cards in combos add nothing.": "Las cartas de los combos no suman.",
    "Cards in combos add their bonus too.": "Las cartas de los combos también suman su bono.",
    "Several combos multiply each other.": "Varios combos se multiplican entre sí.",
    "With several combos, only the highest multiplier counts.": (
        "Con varios combos, solo cuenta el multiplicador más alto."
    ),
    "With several combos, each adds its multiplier less 1.": (
        "Con varios combos, cada uno suma su multiplicador menos 1."
    ),
    "Each type of combo: at most {n} a turn.": "Cada tipo de combo: como máximo {n} por turno.",
    "Single cards: at most {n} a check.": "Cartas sueltas: como máximo {n} por Chequeo.",
    "{n:+} to the d8": "{n:+} al d8",
    "+{n}d6 Effort": "+{n}d6 de Esfuerzo",
    "{n:+} Effort": "{n:+} de Esfuerzo",
    "No conflict is running.": "No hay un conflicto en curso.",
    "the last conflict was too easy": "el último conflicto fue demasiado fácil",
    "the last conflict was too hard": "el último conflicto fue demasiado difícil",
    "total Effort reached {rise}": "el Esfuerzo total llegó a {rise}",
    "total Effort reached {end}: the rise is over": "el Esfuerzo total llegó a {end}: acabó la subida",
    "a player fell to {life} life or less": "un jugador quedó con {life} de vida o menos",
    "the scale has no step that way": "la escala no sigue en ese sentido",
    "{n:+} step": "{n:+} nivel",
    "no step": "ninguno",
    "Change": "Cambio",
    "{n} or more": "{n} o más",
    "Crit ×{n}": "Crít. ×{n}",
    "Potencia": "Potencia",
    "Own deck": "Mazo propio",
    "in {conflict}, '{key}' is taken for a bar. As a key, it goes above the bars.": (
        "en {conflict}, '{key}' se toma por una barra. Como clave, va antes de las barras."
    ),
    "{name} is new. If you meant {near}, use `arcano undo`.": (
        "{name} es un nombre nuevo. Si querías decir {near}, usa `arcano deshacer`."
    ),
    "{name} comes after {others} that day, which this leaves out: the party would be more worn.": (
        "{name} viene después de {others} ese día, y aquí no se cuenta: el grupo llegaría más gastado."
    ),
    "Held": "Guardadas",
    "worth more in the checks to come": "valen más en los Chequeos que quedan",
    "holds {cards} for later": "guarda {cards} para después",
    "Next": "Sigue",
    "Otherwise": "Si no",
    "for one that isn't prepared": "para uno sin preparar",
    "yes": "sí",
    "no": "no",
    "The points, or dice to roll once.": "Los puntos, o dados que se tiran una vez.",
    "Take back the last move, or the last so many.": "Deshace el último movimiento, o los últimos tantos.",
    "How many moves; by default, 1.": "Cuántos movimientos; por defecto, 1.",
    "A conflict of the adventure; by default, all in order.": (
        "Un conflicto de la aventura; por defecto, todos en orden."
    ),
    "Show the short help, or all of it.": "Muestra la ayuda breve, o toda.",
    "Choosing cards:": "Para elegir cartas:",
    "The sheet:": "La hoja:",
    "Real dice:": "Dados reales:",
    "Output and scripts:": "Salida y scripts:",
    "or": "o",
    "A WORD is {kinds}.": "Una PALABRA es {kinds}.",
    "Shorter: `arcano 8 6 KK`, `arcano 2d6+3`, `arcano damage Ana 3`.": (
        "Más corto: `arcano 8 6 KK`, `arcano 2d6+3`, `arcano herir Ana 3`."
    ),
    "Each command has -h, and --help has everything.": "Cada comando tiene -h, y --ayuda lo muestra todo.",
    "--help has everything.": "--ayuda lo muestra todo.",
    "a saved player": "un jugador guardado",
    "a bar": "una barra",
    "a threat": "una Amenaza",
    "a card": "una carta",
    "part of a bar's name": "parte del nombre de una barra",
    "part of the cards": "parte de las cartas",
    "the d8": "el d8",
    "the threat": "la Amenaza",
    "a real d8's face": "la cara de un d8 real",
    "a bonus such as +2": "un bono como +2",
    "a bar such as ogro=20": "una barra como ogro=20",
    "a prepared conflict": "un conflicto preparado",
    "a count": "una cantidad",
    "a number": "un número",
    "dice": "una tirada",
    "the Potencia": "la Potencia",
    "a critical such as x2": "un Crítico como x2",
    "steps such as +1": "un cambio de nivel como +1",
    "a verdict": "un veredicto",
    "a player's name, saved or new": "el nombre de un jugador, guardado o nuevo",
    "what it ends with": "aquello con lo que termina",
    "The total to reach.": "El total que hay que alcanzar.",
    "Exit with status 1 on a failure.": "Termina con estado 1 si hay un fallo.",
    "{share} to reach {threat}": "{share} de llegar a {threat}",
    "At the prompt, show every step of a result.": "En `arcano jugar`, muestra cada paso del resultado.",
    "Ask them what their real dice show.": "Se le pregunta qué muestran sus dados reales.",
    "Ask what the enemies' real d12 and damage dice show.": (
        "Pregunta qué sacan el d12 y los dados de daño reales de los enemigos."
    ),
    "Leave them out of --all and of forecasts.": "No cuenta para --todos ni para los pronósticos.",
    "A line that names nobody is theirs.": "Una línea que no nombra a nadie es suya.",
    "`player set you` marks that player as you, whoever joins later.": (
        "`jugador fijar tú` marca a ese jugador como tú, se una quien se una después."
    ),
    "A new name. They keep all else.": "Un nombre nuevo. Conserva todo lo demás.",
    "Give players a bonus that ends by itself.": "Da a los jugadores un bono que termina solo.",
    "End all of their boons now, or the one with this --label.": (
        "Termina todas sus ventajas, o la que tenga esta --etiqueta."
    ),
    "Only from then on, in local time: evening, today, 21:00 or 2026-03-01.": (
        "Solo desde entonces, en hora local: velada, hoy, 21:00 o 2026-03-01."
    ),
    "Tell the evening in a few lines, to post.": "Cuenta la velada en pocas líneas, para el chat.",
    "WHEN": "CUÁNDO",
    "Own dice": "Dados propios",
    "Away": "Ausente",
    "Play:": "Jugada:",
    "donated {cards}": "donadas {cards}",
    "still on the table: {cards}": "sigue en la mesa: {cards}",
    "enough already; cards may make it a critical": "ya basta; con cartas puede ser Crítico",
    "needs {n:+}, or any {combo}": "falta {n:+}, o cualquier {combo}",
    "needs {n:+}": "falta {n:+}",
    "played": "jugado",
    "{n} check this turn": "{n} Chequeo este turno",
    "{n} checks this turn": "{n} Chequeos este turno",
    "away": "ausente",
    "own dice": "dados propios",
    "this is you": "eres tú",
    "is now you": "ahora eres tú",
    "is no longer marked as you": "ya no lleva tu marca",
    "formerly {name}": "antes {name}",
    "loses {boon}": "pierde {boon}",
    "own deck": "Mazo propio",
    "{names} fell.": "Cayó {names}.",
    "{successes} of {checks}": "supera {successes} de {checks}",
    "{n} critical": "{n} Crítico",
    "{n} criticals": "{n} Críticos",
    "took {n} damage": "recibe {n} de daño",
    "and": "y",
    "won in {rounds}.": "victoria en {rounds}.",
    "not won in {rounds} ({bars}).": "sin victoria tras {rounds} ({bars}).",
    "still going after {rounds} ({bars}).": "sigue tras {rounds} ({bars}).",
    "Best blow: {blow}.": "Mejor golpe: {blow}.",
    "{names} went down.": "Cayeron {names}.",
    "{name}'s d8 (Enter rolls it):": "d8 de {name} (Enter lo tira):",
    "Defend against an enemy's attack, or take its damage.": "Defiende del ataque de un enemigo, o recibe su daño.",
    (
        "The enemy rolls the threat, and the player makes a check against it, adding their saved defensive "
        "skill. An interrupted enemy rolls 2d12kl1. In a group, each player faces an attack of their own."
    ): (
        "El enemigo tira la Amenaza, y el jugador hace un Chequeo contra ella, sumando su habilidad defensiva "
        "guardada. Un enemigo interrumpido tira 2d12kl1. En un grupo, cada jugador recibe su propio ataque."
    ),
    "The enemy's attack; by default, 1d12.": "El ataque del enemigo; por defecto, 1d12.",
    "What a failure costs; by default, the enemy's.": "El daño de un fallo; por defecto, el del enemigo.",
    "The enemy that attacks.": "El enemigo que ataca.",
    "Play the fewest cards that succeed.": "Juega las cartas justas para el éxito.",
    "Everyone's Potencia, or each one's: 3,2,2,1.": "La Potencia de todos, o de cada uno: 3,2,2,1.",
    "Show how much rests on how people play.": "Muestra cuánto depende de cómo se juegue.",
    "PERCENT": "PORCENTAJE",
    "{n} attacks of {dice}": "{n} ataques de {dice}",
    "deals {dice}": "hace {dice}",
    "failing costs {dice} life": "fallar cuesta {dice} de vida",
    "enough already": "ya basta",
    "the game's price for a failed first attack": "el precio que pone el juego a fallar el primer ataque",
    "{n} damage": "{n} de daño",
    "Attack": "Ataque",
    "the threat to beat": "la Amenaza a vencer",
    "none rolled": "no se tira",
    "give its dice with --damage": "indica sus dados con --dano",
    "the game's price for a failed defence": "el precio que pone el juego a fallar la defensa",
    "defends": "se defiende",
    "defence {total} against {threat} ({enemy}'s roll)": "defensa {total} contra {threat} (lo que sacó {enemy})",
    "fails to defend": "no logra defenderse",
    "one check fewer a turn": "un Chequeo menos por turno",
    "one draw more a turn": "un robo más por turno",
    "one player fewer": "un jugador menos",
    "No size is won {share} of the time. These are the smallest bars:": (
        "Ningún tamaño se gana el {share} de las veces. Estas son las barras más pequeñas:"
    ),
    ", with {life:.0f} life left on average; someone falls {fell} of the time, and everyone {wiped}.": (
        ", con {life:.0f} de vida de media (cae alguien: {fell}; caen todos: {wiped})."
    ),
    "damage": "dano",
    "What if": "Y si",
    "Fell": "Caídas",
    "Median Effort": "Esfuerzo mediano",
    "enemies attack at random": "los enemigos atacan al azar",
    "healing, mana, abilities, boons and donations": "curación, maná, habilidades, ventajas y donaciones",
    "how people play matters more: see --what-if": "pesa más cómo se juegue: consulta --y-si",
    "No conflict, check or note to tell of.": "No hay conflictos, chequeos ni notas que contar.",
    "so it earns Effort": "así que logra Esfuerzo",
    "so one more d6": "así que un d6 más",
    "so {n} more d6": "así que {n} d6 más",
    "and one reroll": "y una repetición",
    "and up to {n} rerolls": "y hasta {n} repeticiones",
    "so no damage": "así que no hay daño",
    "{n} short": "a {n} del éxito",
    "a defence has no critical": "una defensa no tiene Crítico",
    "Extra dice": "Dados extra",
    "Reroll": "Repetición",
    "added once": "se suma una vez",
    "Bars: 30, puerta=10, an enemy as ogro=30/2d6, or a pack as 4xlobo=10/1d6.": (
        "Barras: 30, puerta=10, un enemigo como ogro=30/2d6 o una manada como 4xlobo=10/1d6."
    ),
    "A bar. Repeat it for several.": "Una barra. Repítela para varias.",
    "full": "completo",
    "The points, dice to roll once, or all that was lost.": (
        "Los puntos, dados que se tiran una vez, o todo lo perdido."
    ),
    "Take life from players, or points from bars.": "Quita vida a jugadores, o puntos a barras.",
    "Falling to 10 or less lowers a dynamic threat. At 0 a player is out of the fight. For a bar it counts as "
    "Effort.": (
        "Quedarse a 10 o menos baja una Amenaza dinámica. Con 0, el jugador queda fuera de combate. En una barra "
        "cuenta como Esfuerzo."
    ),
    "Give life back, up to 30, or points to bars.": "Devuelve vida, hasta 30, o puntos a barras.",
    "Only bars that fall to one blow are won so often.": "Solo se ganan tantas veces unas barras que caen de un golpe.",
    "Each player arrives with {cards:.1f} cards and {life:.0f} life.": (
        "Cada jugador llega con {cards:.1f} cartas y {life:.0f} de vida."
    ),
    "Lower the threat, ease an earlier conflict, or start a new day.": (
        "Baja la Amenaza, suaviza un conflicto anterior o empieza un nuevo día."
    ),
    "Lower the threat, or allow more rounds.": "Baja la Amenaza o da más rondas.",
    "Find the bars that are won so often: 75, or each its own, 90,70,55.": (
        "Busca las barras que se ganan tantas veces: 75, o una cifra por conflicto, 90,70,55."
    ),
    (
        "It plays a simple model many times, with hands that don't refill and enemies that strike back. It never "
        "changes the table. A conflict that has `win` in the adventure is sized to be won so often."
    ): (
        "Juega muchas veces un modelo sencillo, con manos que no se reponen y enemigos que responden. Nunca cambia "
        "la mesa. Un conflicto con `ganar` en la aventura se ajusta para ganarse tantas veces."
    ),
    "nobody": "nadie",
    "{name}'s target (Enter: {bar}):": "Objetivo de {name} (Enter: {bar}):",
    "Keep your die with {options}.": "Conserva tu dado con {options}.",
    "Cards (such as KK, or KH 10S):": "Cartas (como KK, o KH 10S):",
    "everyone": "todo el mundo",
    "tell the evening": "contar la velada",
    "add a player, or change a sheet": "añadir o editar",
    "deal a new day": "repartir un nuevo día",
    "threat 8, and four wolves": "Amenaza 8, cuatro lobos",
    "Ana attacks": "Ana ataca",
    "`why` shows the steps of the last result.": "`por qué` muestra los pasos del último resultado.",
    "with a real d8 and real cards": "con un d8 real y cartas reales",
    "lobo2 attacks": "lobo2 ataca",
    "every enemy attacks": "atacan todos",
    "the next round": "siguiente ronda",
    "hurt a player or a bar": "a un jugador o una barra",
    "cards from her deck": "cartas de su Mazo",
    "even after a die is seen": "aun con el dado a la vista",
    "won or not": "ganado o no",
    "take back the last move": "deshacer la última jugada",
    "Enter lists what comes next, and a number chooses.": "Enter muestra qué sigue, y un número elige.",
    "Put -h after a command for more. `exit` leaves.": "Con -h tras un comando hay más. Se sale con `salir`.",
    "Which?": "¿Cuál?",
    "Cancelled, and not saved.": "Cancelado, y sin guardar.",
    "Enter lists what comes next; `help` explains, and `exit` leaves.": (
        "Enter muestra qué sigue; `ayuda` explica y `salir` termina."
    ),
    "{name} draws from their own deck.": "{name} roba de su propio Mazo.",
    "nothing is left for {names} to strike.": "no queda nada en pie para {names}.",
    "Type a number, cards or a command. Enter plays none.": (
        "Escribe un número, cartas o un comando. Enter no juega nada."
    ),
    "Run an evening from one prompt, which shows what comes next.": (
        "Lleva una velada desde una sola línea, que muestra qué sigue."
    ),
    (
        "Press Enter for a numbered list, or type the same commands, without `arcano` and without a shell's quotes."
        " You are asked for whatever a line lacks. `help` explains, and `exit` leaves."
    ): (
        "Pulsa Enter para ver una lista numerada, o escribe los mismos comandos, sin `arcano` y sin comillas. Lo "
        "que le falte a una línea se pregunta. `ayuda` explica y `salir` termina."
    ),
    "and {n} to redo": "y {n} para rehacer",
    "Unknown": "No se sabe",
    "whether there were later entries, played or undone": "si había entradas posteriores, jugadas o deshechas",
    (
        "Join dice and numbers with + - x / and brackets. After dice, khN and klN keep the highest or lowest, dhN "
        "and dlN drop them, ! explodes, !! does so into the same die, rN rerolls a face, roN does so once, and tN "
        "counts the dice that show N or more. max(A,B) and min(A,B) take the best or the worst of whole rolls. A "
        "label goes in square brackets after any part, or after # at the end."
    ): (
        "Une dados y números con + - x / y paréntesis. Tras los dados, khN y klN conservan los más altos o los más "
        "bajos, dhN y dlN los descartan, ! los hace explotar, !! suma la explosión al mismo dado, rN repite una "
        "cara, roN la repite una sola vez y tN cuenta los que muestran N o más. max(A,B) y min(A,B) toman la mejor "
        "o la peor de varias tiradas. Una etiqueta va entre corchetes tras cualquier parte, o al final tras #."
    ),
    "no checks": "ningún chequeo",
    "this is {n} characters, and Discord takes {limit}. Post it in parts, or ask for less.": (
        "son {n} caracteres, y Discord admite {limit}. Publícalo por partes, o pide menos."
    ),
    "You": "Tú",
    "{name} left the table. `arcano undo` takes that back.": (
        "Fuera de la mesa: {name}. Se revierte con `arcano deshacer`."
    ),
    "A flat bonus to the d8. Several add up.": "Un bono fijo al d8. Si hay varios, se suman.",
    "you have played {cards}": "ya jugaste {cards}",
    "you don't hold {cards}": "no tienes {cards}",
    "so nothing is spent": "así que no se gasta nada",
    "your die": "tu dado",
    "your dice": "tus dados",
    "real dice": "dados reales",
    "every enemy has attacked this round. `arcano conflict round` begins the next.": (
        "todos los enemigos han atacado ya en esta ronda. `arcano conflicto ronda` empieza la siguiente."
    ),
    "Play the enemies' turn: each one makes the attacks that it has left.": (
        "Juega el turno de los enemigos: los ataques que les quedan."
    ),
    (
        "Each attack is on a player in the fight, picked at random (a house rule), who defends as with `defend`. On"
        " a terminal you are asked whom each attacks, unless --auto is given."
    ): (
        "Cada ataque va contra un jugador en combate, elegido al azar (regla de la casa), que se defiende como con "
        "`defender`. En un terminal se pregunta a quién ataca cada uno, salvo con --auto."
    ),
    "For every member of a pack that stands.": "Para cada miembro de una manada que siga en pie.",
    "{who} is dealt a new hand": "{who} recibe una mano nueva",
    "deal shuffle new day morning": "reparte repartir baraja nueva nuevo dia mano",
    "{who} attacks {bar}": "{who} ataca a {bar}",
    "attack hit strike shoot stab slash swing bite cast": "ataca atacar golpea dispara pega lanza muerde embiste",
    "{who} makes a check against {threat}": "{who} hace un Chequeo contra {threat}",
    "check test try roll": "chequeo prueba intenta tira tirada",
    "{who} takes {points} damage": "{who} recibe {points} de daño",
    "damage hurt wound take lose hit deal": "dano herir hiere herida recibe pierde sufre golpea",
    "each {bar} takes {points} damage": "cada {bar} recibe {points} de daño",
    "damage hurt wound take lose each": "dano herir hiere recibe pierde sufre cada",
    "{who} is healed by {points}": "{who} recupera {points} de vida",
    "heal cure recover regain rest potion": "cura curar sana recupera descansa pocion",
    "each {bar} is healed by {points}": "cada {bar} recupera {points} de vida",
    "heal cure recover regain each": "cura curar sana recupera cada",
    "{bar} attacks {who}": "{bar} ataca a {who}",
    "attack hit strike shoot stab slash swing bite cast defend dodge block": (
        "ataca atacar golpea dispara pega lanza muerde embiste defiende defensa esquiva"
    ),
    "the enemies attack": "atacan los enemigos",
    "enemies monsters attack": "enemigos monstruos atacan",
    "the next round begins": "empieza la ronda siguiente",
    "round next": "ronda siguiente",
    "the conflict ends": "termina el conflicto",
    "end over finish won flee": "termina fin acaba ganamos huyen",
    "{who} joins the table": "{who} se une a la mesa",
    "add join new player": "anadir anade une llega nuevo nueva jugador",
    "{who} joins, with real cards and dice": "{who} se une, con Mazo y dados reales",
    "add join new player real": "anadir anade une llega nuevo jugador reales",
    "the conflict {name} begins": "empieza el conflicto {name}",
    "adventure prepared next": "aventura preparado siguiente",
    "a new conflict begins": "empieza un conflicto nuevo",
    "start begin fight combat conflict battle ambush": "empieza inicia comienza combate pelea conflicto emboscada",
    "recap summary": "resumen",
    "{who} draws {count}": "{who} roba {count}",
    "draw cards": "roba robar cartas",
    "show the hand of {who}": "ver la mano de {who}",
    "hand cards hold show": "mano cartas tiene ver muestra",
    "{who} gets {bonus} on the d8": "{who} gana {bonus} al d8",
    "boon bless curse bonus buff get": "ventaja bendicion bendice maldicion bono gana",
    "{who} gets {bonus} Effort": "{who} gana {bonus} de Esfuerzo",
    "boon bless bonus buff get effort": "ventaja bendicion bendice bono gana esfuerzo",
    "{who} gets +{count}d6 Effort": "{who} gana +{count}d6 de Esfuerzo",
    "{who} loses every boon": "{who} pierde sus ventajas",
    "clear dispel boon": "borrar disipa ventajas",
    "{who} donates {cards}": "{who} dona {cards}",
    "donate give pass lend": "dona donar da dar regala pasa presta",
    "{who} discards {cards}": "{who} descarta {cards}",
    "discard drop": "descarta descartar",
    "{who} puts {cards} back in the deck": "{who} devuelve {cards} al Mazo",
    "recover back": "recupera devuelve",
    "{who} shuffles the discard back in": "{who} baraja el Descarte en su Mazo",
    "shuffle discard": "baraja descarte",
    "{who} swaps the whole hand": "{who} cambia toda la mano",
    "redraw swap mulligan": "cambia cambiar",
    "{who} ends the turn": "{who} termina el turno",
    "end turn done": "termina turno fin",
    "{bar} takes {points} Effort": "{bar} recibe {points} de Esfuerzo",
    "effort progress": "esfuerzo avanza",
    "show the sheet of {who}": "ver la hoja de {who}",
    "sheet show": "hoja ver",
    "{who} has Potencia {number}": "{who} tiene Potencia {number}",
    "potencia power": "potencia",
    "{who} gains {number} Potencia": "{who} gana {number} de Potencia",
    "level potencia": "nivel sube potencia",
    "{who} has {number} life": "{who} tiene {number} de vida",
    "life hp health": "vida",
    "{who} has a defensive skill of {number}": "{who} tiene una habilidad defensiva de {number}",
    "skill defensive defence": "habilidad defensiva defensa",
    "{who} rolls real dice": "{who} tira dados reales",
    "own real dice": "propios reales dados",
    "gm real": "master reales",
    "the enemies roll real dice": "los enemigos tiran dados reales",
    "{who} plays from a real deck": "{who} juega con un Mazo real",
    "own real deck": "propio real mazo",
    "{who} is away": "{who} está ausente",
    "away absent leave": "ausente falta marcha",
    "{who} is back": "{who} está de vuelta",
    "back return": "vuelve presente",
    "{bars} is added or changed": "se añade o cambia {bars}",
    "add appear arrive new enemy bar": "anadir anade aparece llega nuevo enemigo barra",
    "{bar} leaves the conflict": "{bar} deja el conflicto",
    "flee escape leave run away": "huye escapa marcha",
    "the threat goes up a step": "la Amenaza sube un nivel",
    "threat up raise harder": "amenaza sube",
    "the threat goes down a step": "la Amenaza baja un nivel",
    "threat down lower easier": "amenaza baja",
    "the threat becomes {threat}": "la Amenaza pasa a {threat}",
    "the threat becomes fixed": "la Amenaza pasa a ser fija",
    "fixed static": "fija estatica",
    "dynamic moving": "dinamica movil",
    "the threat becomes dynamic": "la Amenaza pasa a ser dinámica",
    "threat": "amenaza",
    "roll dice": "tira tirar dados",
    "tell the odds of {who}": "ver las probabilidades de {who}",
    "odds chance likely": "probabilidad posibilidad",
    "write a note": "escribir una nota",
    "note write remember": "nota anota apunta",
    "show the whole table": "ver toda la mesa",
    "status table life how": "estado mesa vida como",
    "list what has happened": "ver lo que ha pasado",
    "log history": "registro historial",
    "undo back oops mistake": "deshacer deshaz atras error equivoque",
    "bring back what was undone": "rehacer lo deshecho",
    "redo": "rehacer rehaz",
    "Which cards:": "Qué cartas:",
    "Which row:": "Qué fila:",
    "an enemy": "un enemigo",
    "the enemy": "el enemigo",
    "{enemy} attacks {name} with {n}": "{enemy} ataca a {name} con un {n}",
    "stopped after {n} of them, which are saved. The rest were not made.": (
        "interrumpido tras {n}, que quedan guardados. Los demás no se hicieron."
    ),
    "Your {dice} alone (Enter rolls):": "Tus {dice}, sin sumar nada (Enter los tira):",
    "Your 1d6 alone (Enter rolls):": "Tu d6, sin sumar nada (Enter lo tira):",
    "Which enemy attacks:": "Qué enemigo ataca:",
    "{title}, {dice} alone: faces or sum (Enter rolls):": (
        "{title}, {dice} sin modificador: caras o suma (Enter los tira):"
    ),
    "{title}, {dice} alone (Enter rolls):": "{title}, {dice} sin sumar nada (Enter lo tira):",
    "{enemy}'s damage": "Daño de {enemy}",
    "{enemy}'s attack": "Ataque de {enemy}",
    "Which bar:": "Qué barra:",
    "{name}'s target:": "Objetivo de {name}:",
    "{enemy} attacks (Enter: at random):": "{enemy} ataca a (Enter: al azar):",
    "A new day begins, with new hands and full life": "Empieza un nuevo día, con manos nuevas y toda la vida",
    "each of {names}": "cada cual ({names})",
    "the card {rank}": "la carta {rank}",
    "someone": "alguien",
    "Who:": "Quién:",
    "Name:": "Nombre:",
    "Which pack:": "Qué manada:",
    "member of a pack": "miembro de una manada",
    "a bar or an enemy": "una barra o un enemigo",
    "Threat (such as 8, or severo):": "Amenaza (como 8, o severo):",
    "Points (such as 5, or 2d6):": "Puntos (como 5, o 2d6):",
    "Points (such as 5, 2d6 or full):": "Puntos (5, 2d6 o completo):",
    "Effort (with Potencia):": "Esfuerzo (con la Potencia):",
    "Dice (such as 2d6+3):": "Dados (como 2d6+3):",
    "cards": "cartas",
    "Potencia:": "Potencia:",
    "Life (0 to 30):": "Vida (de 0 a 30):",
    "Defensive skill:": "Habilidad defensiva:",
    "Bonus (such as +2):": "Bono (como +2):",
    "Dice (such as 1d6):": "Dados (como 1d6):",
    "Until the end of:": "Hasta el final de:",
    "for the {value}": "por un {value}",
    "the d8 shows {value}": "el d8 saca {value}",
    "with {value}": "con {value}",
    "threat {value}": "Amenaza {value}",
    "against {value}": "contra {value}",
    "for {value} damage": "por {value} de daño",
    "with Potencia {value}": "con Potencia {value}",
    "it was {value}": "fue {value}",
    "by {value}": "de {value}",
    "your character": "tu personaje",
    "{name} (removed)": "{name} (ya no está)",
    "{who} is renamed {name}": "{who} pasa a llamarse {name}",
    "Nothing was chosen.": "No se eligió nada.",
    "something else": "otra cosa",
    "Threat (Enter: {n}):": "Amenaza (Enter: {n}):",
    "Potencia (Enter: 0):": "Potencia (Enter: 0):",
    "Another (Enter: no more):": "Otra (Enter: ninguna más):",
    "How many (Enter: 1):": "Cuántos (Enter: 1):",
    "Points of each:": "Puntos de cada uno:",
    "Or say who does what, and choose. Or type a command:": "O di quién hace qué, y elige. O escribe un comando:",
    "Bar or enemy (a name):": "Barra o enemigo (un nombre):",
    "Damage dice (Enter: none):": "Dados de daño (Enter: nada):",
    "The critical: 2 to 4 add dice, more earn rerolls.": "El Crítico: de 2 a 4 suman dados; más, repeticiones.",
    "A check's multiple: as --crit, but 0 is a failure.": (
        "El múltiplo de un Chequeo: como --critico, pero 0 es un fallo."
    ),
    "since the check failed": "porque el Chequeo falló",
    "Potencia, or a list for a row each: 0,1,2,3.": "La Potencia, o una lista para una fila por cada una: 0,1,2,3.",
    "P: the mean Effort with that Potencia, a failure as 0.": (
        "P: el Esfuerzo medio con esa Potencia; un fallo cuenta 0."
    ),
    "the batch stopped early, so nothing was saved to the table.": (
        "el lote se detuvo antes de tiempo, así que no se guardó nada en la mesa."
    ),
    "the lines before it were run, and what they changed is saved.": (
        "las líneas anteriores se ejecutaron, y lo que cambiaron está guardado."
    ),
    "A file saves all of its changes, or none if a line is bad. Blank lines and # comments are skipped. The "
    "output options and --seed given here apply to every line.": (
        "Un archivo guarda todos sus cambios, o ninguno si una línea falla. Se saltan las líneas vacías y los "
        "comentarios con #. Las opciones de salida y --semilla que des aquí valen para todas las líneas."
    ),
    "For a bot: answer every line with one line of JSON.": "Para un bot: responde a cada línea con una línea de JSON.",
    "forecast aims for {share}": "el pronóstico busca un {share}",
    "Sized to {sizes}": "Con {sizes}",
    "as written ({sizes}), won {share} of the time.": (
        "tal como está escrito ({sizes}), se gana el {share} de las veces."
    ),
    "it has no bars as written.": "no tiene barras escritas.",
    "Put the sizes that are found into the adventure.": "Escribe en la aventura los tamaños que encuentre.",
    "to be won {share} of the time, the file now says {sizes}.": (
        "para ganarlo el {share} de las veces, el archivo dice ahora {sizes}."
    ),
    "the threat changes ({value})": "la amenaza cambia ({value})",
    "{n} of {count} {name} beaten": "bajas: {n} de {count} {name}",
    "{name} has their own deck, which arcano can't see, so no cards count for them.": (
        "{name} usa su propio mazo, que arcano no ve, así que no le cuenta ninguna carta."
    ),
    "check": "Chequeo",
    "turn": "turno",
    "conflict": "conflicto",
    "day": "día",
    "easy": "fácil",
    "fair": "justo",
    "hard": "difícil",
    "Insist that it is yours, and never a what-if.": "Exige que sea tuyo, y nunca un supuesto.",
    "Make it nobody's: use no sheet, and spend no card.": "No es de nadie: no usa hoja ni gasta cartas.",
    "{name} joins beside your own character, which now stays out of fights. If you are {name}, use `arcano "
    "undo` and then `arcano player set you` with --name. If you have no character, use `arcano player remove "
    "you`.": (
        "{name} se une junto a tu propio personaje, que ahora queda fuera de los combates. Si tú eres {name}, usa "
        "`arcano deshacer` y luego `arcano jugador fijar tu` con --nombre. Si no tienes personaje, usa `arcano "
        "jugador quitar tu`."
    ),
    "Nobody": "Nadie",
    (
        "Without a threat or a bar, or with the threat `all`, it covers the whole scale. With no name it is yours. "
        "Cards that you name are all spent, unless --auto picks from them. Name none, and a player's hand or a "
        "fresh one is played by --auto max."
    ): (
        "Sin Amenaza ni barra, o con la Amenaza `todas`, cubre toda la escala. Sin nombre es tuyo. Las cartas que "
        "nombres se gastan todas, salvo que --auto elija entre ellas. Si no nombras ninguna, la mano de un jugador, "
        "o una nueva, se juega con --auto maximo."
    ),
    "sheet and boons included": "con hoja y ventajas",
    "It uses your sheet and boons, or those of the player that you name, and changes nothing.": (
        "Usa tu hoja y tus ventajas, o las del jugador que nombres, y no cambia nada."
    ),
    "See the die first, then choose cards; or ask nothing.": "Ver el dado y luego elegir cartas; o no preguntar nada.",
    "On a terminal, a player with their own dice is asked what they show.": (
        "En una terminal, a quien tiene dados propios se le pregunta qué sacan."
    ),
    "Ask what real d6 show; or ask nothing.": "Pregunta qué sacan unos d6 reales; o no pregunta nada.",
    "Bare numbers are the enemy's roll, a real d8, and then cards.": (
        "Los números sueltos son la tirada del enemigo, un d8 real y luego las cartas."
    ),
    "Your d8 (Enter rolls it):": "Tu d8 (Enter lo tira):",
    "Type a number or cards. Enter plays none.": "Escribe un número o cartas. Enter no juega nada.",
    "Type cards, such as KK or straight to 9. Enter plays none.": (
        "Escribe cartas, como KK o escalera al 9. Enter no juega nada."
    ),
    "Would write {path}": "Se escribiría {path}",
    "the batch had reached its end, and all of it was saved.": "el lote ya había terminado, y se guardó entero.",
    "Any level here replaces the whole scale, so remove the # from every level you keep.": (
        "Cualquier nivel de aquí sustituye toda la escala: quita el # de cada nivel que conserves."
    ),
    "For {share}, make it {sizes}.": "Para el {share}, pon {sizes}.",
    "--write does that.": "--escribir lo hace.",
    "a new day begins. Use `arcano hand new --all` and `arcano player heal --all full`.": (
        "empieza un nuevo día. Usa `arcano mano nueva --todos` y `arcano jugador curar --todos completo`."
    ),
    "Names may be cut short, and Ctrl-C cancels a line.": "Los nombres se pueden abreviar, y Ctrl-C cancela una línea.",
    "Bars to take away.": "Barras que quitar.",
    "{move} (has acted)": "{move} (ya actuó)",
    "{move} (moves no bar)": "{move} (no mueve barras)",
    "{move} (leaves out {words})": "{move} (omite {words})",
    "What each combo does. `bonus` is added before multiplying; `effort_dice` and `effort_bonus`\nadd to the "
    "Effort; `draw` takes cards after the check; `note` is shown in the breakdown;\n`potencia` raises a saved "
    "player's Potencia for good.": (
        "Lo que hace cada combo. `bonus` se suma antes de multiplicar; `effort_dice` y `effort_bonus`\naumentan el "
        "Esfuerzo; `draw` roba cartas tras el Chequeo; `note` aparece en el desglose;\n`potencia` sube para siempre "
        "la Potencia de un jugador guardado."
    ),
}
