"""Every phrase that the manual allows for a play, generated without the product's help."""

from collections import Counter

from ... import oracle

WORDS = {
    "en": {
        "one": "2 3 4 5 6 7 8 9 10 jack queen king ace",
        "many": "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces",
        "counts": "- one two three four",
        "suits": "clubs diamonds hearts spades",
        "of": "of",
        "and": "and",
        "pair": ["pair of {}", "a pair of {}"],
        "three_of_a_kind": ["three of a kind of {}", "trips of {}"],
        "four_of_a_kind": ["quads of {}", "4 of a kind of {}"],
        "two_pair": ["two pair of {} and {}", "two pair, {} and {}"],
        "full_house": ["full house of {} and {}"],
        "straight": ["straight to {1}", "straight from {0} to {1}"],
        "flush": "flush",
    },
    "es": {
        "one": "2 3 4 5 6 7 8 9 10 jota dama rey A",
        "many": "doses treses cuatros cincos seises sietes ochos nueves dieces jotas damas reyes ases",
        "counts": "- un dos tres cuatro",
        "suits": "tréboles diamantes corazones picas",
        "of": "de",
        "and": "y",
        "pair": ["par de {}", "una pareja de {}"],
        "three_of_a_kind": ["trío de {}"],
        "four_of_a_kind": ["póker de {}"],
        "two_pair": ["doble par de {} y {}"],
        "full_house": ["full de {} y {}"],
        "straight": ["escalera al {1}", "escalera del {0} al {1}"],
        "flush": "color",
    },
}


def list_phrases(play, language):
    """Return the phrases for a single or one combo. Those of a flush keep its suit."""
    words, combo_type = WORDS[language], oracle.classify_combo(play) if len(play) > 1 else "single"
    one, many = (dict(enumerate(words[key].split(), start=2)) for key in ("one", "many"))
    suits = dict(zip("CDHS", words["suits"].split(), strict=True))
    letters = [oracle.NAMES[card.rank] for card in play]
    codes = [letter + card.suit for letter, card in zip(letters, play, strict=True)]
    variants = [" ".join(codes), ", ".join(codes), "".join(code.capitalize() for code in codes)]
    variants.append(f" {words['and']} ".join(f"{one[card.rank]} {words['of']} {suits[card.suit]}" for card in play))
    if "flush" in combo_type:
        run, suit = "".join(letters), play[0].suit
        spaced = f"{words['flush']} {' '.join(letters)} {words['of']} {suits[suit]}"
        return [*variants, run + suit, f"{run} {suits[suit]}", spaced]
    variants += [" ".join(letters), f" {words['and']} ".join(one[card.rank] for card in play)]
    if combo_type == "single":
        return variants
    variants += ["".join(letters), "".join(letters).replace("10", "T").lower()]
    sets = Counter(card.rank for card in play).most_common()
    if combo_type == "straight":
        ranks = sorted(rank for rank, _ in sets)
        low, high = (14, 5) if ranks[-2:] == [5, 14] else (ranks[0], ranks[-1])
        return variants + [variant.format(one[low], one[high]) for variant in words[combo_type]]
    s_plural = {rank: f"{name}s" for rank, name in oracle.NAMES.items()}
    for plural in (many, s_plural):
        variants.append(f" {words['and']} ".join(f"{words['counts'].split()[n]} {plural[rank]}" for rank, n in sets))
        variants += [variant.format(*(plural[rank] for rank, _ in sets)) for variant in words[combo_type]]
    return [*variants, words[combo_type][0].format(*(one[rank] for rank, _ in sets))]


def generate_hand_and_play(rng):
    """Return a hand from a corner of the deck where combos are common, and a single or a combo that it holds."""
    ranks, suits = rng.choice(oracle.CORNERS)
    corner = [oracle.Card(rank, suit) for rank in ranks for suit in suits]
    hand = tuple(rng.sample(corner, rng.randint(5, 8)))
    plays = {group for split in oracle.iter_partitions(hand) for group in split}
    size = rng.choice(sorted({len(play) for play in plays}))
    return hand, rng.choice(sorted(play for play in plays if len(play) == size))
