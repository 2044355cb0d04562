# `make bench` and `make soak`. docs/performance.md has the results and the method.

EXTRA_PROGRAMS += bench/picture bench/jam-strength
bench_picture_LDADD = $(game_libs)
bench_picture_DEPENDENCIES = $(game_archives)
bench_jam_strength_LDADD = $(game_libs)
bench_jam_strength_DEPENDENCIES = $(game_archives)

bench_python = BOOM_BUILD=. python3 -B $(srcdir)/bench

# One after the other, even under `make -j`.
bench:
	$(MAKE) $(AM_MAKEFLAGS) bench-game
	$(MAKE) $(AM_MAKEFLAGS) bench-server

bench-game: all
	$(MAKE) $(AM_MAKEFLAGS) bench/picture
	bench/picture
	$(bench_python)/many_maps.py
	CC='$(CC)' $(srcdir)/bench/outside ./boom
	CC='$(CC)' $(srcdir)/bench/jam ./boom-jam

# How well the bots play, for docs/bots.md. It takes too long to be part of `bench`.
bench-bots: all
	$(bench_python)/bots.py

if HAVE_LIBSSH
EXTRA_PROGRAMS += bench/crowd
bench_crowd_SOURCES = bench/crowd.c bench/crowd_client.h bench/crowd_join.c bench/crowd_link.c \
	bench/crowd_link.h bench/crowd_probe.c bench/crowd_probe.h bench/crowd_terminal.c
bench_crowd_LDADD = $(game_libs) $(LIBSSH_LIBS)
bench_crowd_DEPENDENCIES = $(game_archives)

EXTRA_PROGRAMS += bench/large-database bench/ratings
bench_large_database_LDADD = $(server_libs) $(game_libs)
bench_large_database_DEPENDENCIES = $(server_archives) $(game_archives)
bench_ratings_LDADD = $(server_libs) $(game_libs)
bench_ratings_DEPENDENCIES = $(server_archives) $(game_archives)

EXTRA_PROGRAMS += bench/round-trip
bench_round_trip_LDADD = $(game_libs)
bench_round_trip_DEPENDENCIES = $(game_archives)

# For docs/cluster.md. It needs PostgreSQL and HAProxy, and so is not part of `bench`.
bench-cluster: all
	$(MAKE) $(AM_MAKEFLAGS) bench/crowd bench/round-trip
	$(bench_python)/cluster.py

bench-records: all
	$(MAKE) $(AM_MAKEFLAGS) bench/large-database bench/ratings
	bench/ratings
	$(srcdir)/bench/records bench/large-database

bench-server: all
	$(MAKE) $(AM_MAKEFLAGS) bench-records
	$(MAKE) $(AM_MAKEFLAGS) bench/crowd
	$(bench_python)/rest.py
	$(bench_python)/traffic.py
	$(bench_python)/load.py
	$(bench_python)/faults.py
	$(bench_python)/upgrade.py
	$(bench_python)/slow_link.py
	BOOM_BUILD=. $(PYTHON) -B $(srcdir)/bench/aim.py
	BOOM_BUILD=. $(PYTHON) -B $(srcdir)/bench/join.py

soak: all
	$(MAKE) $(AM_MAKEFLAGS) bench/crowd
	$(bench_python)/soak.py
else
bench-server:
	@echo 'The server was not built, so it is not measured.'
endif

EXTRA_DIST += $(srcdir)/bench/*.py bench/jam bench/outside bench/laps.ini bench/laps.map
EXTRA_DIST += bench/aim.ini bench/aim.map bench/records bench/soak.ini bench/sprint.ini
.PHONY: bench bench-records bench-bots bench-cluster bench-game bench-server soak
