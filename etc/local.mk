# Compiled into the programs, and installed for players to copy.
game_data = \
	etc/art/crates.art \
	etc/art/floors.art \
	etc/art/font.art \
	etc/art/inks.art \
	etc/art/monsters.art \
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
	etc/rules/league.ini \
	etc/stages/1-1-lights-out.stage \
	etc/stages/1-2-block-c.stage \
	etc/stages/1-3-the-laundry.stage \
	etc/stages/1-4-the-kennels.stage \
	etc/stages/1-5-the-warden.stage \
	etc/stages/2-1-fresh-air.stage \
	etc/stages/2-2-the-running-track.stage \
	etc/stages/2-3-the-allotments.stage \
	etc/stages/2-4-the-wire.stage \
	etc/stages/2-5-the-watchtower.stage \
	etc/stages/3-1-downstream.stage \
	etc/stages/3-2-the-sluices.stage \
	etc/stages/3-3-those-who-tried.stage \
	etc/stages/3-4-the-maelstrom.stage \
	etc/stages/3-5-old-gullet.stage \
	etc/stages/4-1-black-ice.stage \
	etc/stages/4-2-the-cold-store.stage \
	etc/stages/4-3-the-long-pier.stage \
	etc/stages/4-4-all-hands.stage \
	etc/stages/4-5-the-kraken.stage

other_etc = \
	etc/boom.ini \
	etc/boomd.ini \
	etc/boomd.service \
	etc/fail2ban-boomd.conf \
	etc/sshd-boom.conf

EXTRA_DIST += $(game_data) $(other_etc)
