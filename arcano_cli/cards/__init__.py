"""Playing cards, poker combos, and the notation that users type for them."""
