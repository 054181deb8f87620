"""How large an input may be. These keep every command quick; none is a rule of the game."""

NUMBER = 1_000
EXTRA_DICE = 100
COMBO_DICE = 20
ROLL_DICE = 10_000
ROLL_SIDES = 1_000_000
ROLL_LENGTH = 200
TIMES = 10_000_000
POINTS = 1_000_000
SEED = 2**53 - 1
NAME_LENGTH = 40
BATCH_LINE_BYTES = 4 * 1024
TOML_BYTES = 64 * 1024
TOML_KEY_PARTS = 100
