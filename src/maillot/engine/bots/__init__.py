"""Players that the engine supplies. None of them reads a game's chance."""
