"""Help, made from what the commands declare, and each shell's script for Tab."""
