"""The game's vector art, and the scripts that draw it."""
