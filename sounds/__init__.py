"""The game's sounds, as OGG files, and the scripts that synthesise them."""
