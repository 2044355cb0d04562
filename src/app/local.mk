bin_PROGRAMS += boom
boom_SOURCES = \
	src/app/boom/cabinet.c \
	src/app/boom/cabinet.h \
	src/app/boom/choices.c \
	src/app/boom/choices.h \
	src/app/boom/commands.h \
	src/app/boom/main.c \
	src/app/boom/map.c \
	src/app/boom/map_edit.c \
	src/app/boom/play.c \
	src/app/boom/recorder.c \
	src/app/boom/recorder.h \
	src/app/boom/replay.c \
	src/app/boom/sim.c \
	src/app/boom/sim.h \
	src/app/boom/sim_games.c \
	src/app/boom/sim_script.c \
	src/app/boom/solo.c \
	src/app/boom/solo.h
boom_LDADD = $(game_libs)
boom_DEPENDENCIES = $(game_archives)

bin_PROGRAMS += boom-jam
boom_jam_SOURCES = \
	src/app/boom-jam/game_log.c \
	src/app/boom-jam/game_log.h \
	src/app/boom-jam/invocation.c \
	src/app/boom-jam/invocation.h \
	src/app/boom-jam/main.c \
	src/app/boom-jam/series.c \
	src/app/boom-jam/series.h \
	src/app/boom-jam/standings.c \
	src/app/boom-jam/standings.h \
	src/app/boom-jam/watch.c \
	src/app/boom-jam/watch.h
boom_jam_LDADD = $(game_libs)
boom_jam_DEPENDENCIES = $(game_archives)

if HAVE_LIBSSH
bin_PROGRAMS += boomd
boomd_SOURCES = \
	src/app/boomd/account.c \
	src/app/boomd/account.h \
	src/app/boomd/configure.c \
	src/app/boomd/configure.h \
	src/app/boomd/forced.c \
	src/app/boomd/forced.h \
	src/app/boomd/hatch.c \
	src/app/boomd/hatch.h \
	src/app/boomd/main.c \
	src/app/boomd/screen.c \
	src/app/boomd/screen.h \
	src/app/boomd/serve.c \
	src/app/boomd/serve.h \
	src/app/boomd/state.c \
	src/app/boomd/state.h
boomd_LDADD = $(server_libs) $(game_libs)
boomd_DEPENDENCIES = $(server_archives) $(game_archives)
endif
