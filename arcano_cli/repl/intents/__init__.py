"""Maps free text to commands: entities are extracted from the input and assigned to the slots of an intent."""
