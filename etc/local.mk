# Compiled into the programs, and installed for players to copy.
game_data = \
	etc/art/font.art \
	etc/art/inks.art

other_etc =

EXTRA_DIST += $(game_data) $(other_etc)
