# Compiled into the programs, and installed for players to copy.
game_data = \
	etc/art/crates.art \
	etc/art/floors.art \
	etc/art/font.art \
	etc/art/inks.art \
	etc/art/people.art \
	etc/art/things.art \
	etc/art/walls.art \
	etc/breakout/1-plaster.wall \
	etc/breakout/2-bars.wall \
	etc/breakout/3-watchtower.wall \
	etc/breakout/4-padlock.wall \
	etc/breakout/5-bomb.wall \
	etc/maps/bridges.map \
	etc/maps/caldera.map \
	etc/maps/catacombs.map \
	etc/maps/classic.map \
	etc/maps/colosseum.map \
	etc/maps/duel.map \
	etc/maps/foundry.map \
	etc/maps/glacier.map \
	etc/maps/hedges.map \
	etc/maps/oasis.map \
	etc/maps/orchard.map \
	etc/maps/rink.map \
	etc/maps/warehouse.map \
	etc/maps/wormhole.map \
	etc/rules/bubble.ini \
	etc/rules/classic.ini \
	etc/rules/league.ini

other_etc = \
	etc/boom.ini \
	etc/boomd.ini \
	etc/boomd.service \
	etc/fail2ban-boomd.conf \
	etc/sshd-boom.conf

EXTRA_DIST += $(game_data) $(other_etc)
