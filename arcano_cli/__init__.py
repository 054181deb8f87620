"""Dice, cards and checks for the tabletop RPG Lunar Fantasy. The game itself is `arcano_cli.rules`."""

__version__ = "6.0.0"
