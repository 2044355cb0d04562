# Compiled into the programs, and installed for players to copy.
game_data =

other_etc =

EXTRA_DIST += $(game_data) $(other_etc)
