bin_PROGRAMS += boom
boom_SOURCES = \
	src/app/boom/bot.c \
	src/app/boom/bot_bridge.c \
	src/app/boom/bot_bridge.h \
	src/app/boom/commands.h \
	src/app/boom/game_options.c \
	src/app/boom/game_options.h \
	src/app/boom/join.c \
	src/app/boom/live_bots.c \
	src/app/boom/live_bots.h \
	src/app/boom/local_game.c \
	src/app/boom/local_game.h \
	src/app/boom/main.c \
	src/app/boom/map.c \
	src/app/boom/map_edit.c \
	src/app/boom/map_import.c \
	src/app/boom/online_game.c \
	src/app/boom/online_game.h \
	src/app/boom/play.c \
	src/app/boom/replay.c \
	src/app/boom/replay_saver.c \
	src/app/boom/replay_saver.h \
	src/app/boom/sim.c \
	src/app/boom/sim.h \
	src/app/boom/sim_games.c \
	src/app/boom/sim_round.c \
	src/app/boom/sim_round.h \
	src/app/boom/sim_script.c
boom_LDADD = $(game_libs)
boom_DEPENDENCIES = $(game_archives)

bin_PROGRAMS += boom-jam
boom_jam_SOURCES = \
	src/app/boom-jam/game_log.c \
	src/app/boom-jam/game_log.h \
	src/app/boom-jam/main.c \
	src/app/boom-jam/options.c \
	src/app/boom-jam/options.h \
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
	src/app/boomd/config_sources.c \
	src/app/boomd/config_sources.h \
	src/app/boomd/force_command.c \
	src/app/boomd/force_command.h \
	src/app/boomd/handover.c \
	src/app/boomd/handover.h \
	src/app/boomd/hub_socket.c \
	src/app/boomd/hub_socket.h \
	src/app/boomd/main.c \
	src/app/boomd/members.c \
	src/app/boomd/members.h \
	src/app/boomd/public_key.c \
	src/app/boomd/public_key.h \
	src/app/boomd/remote_client.c \
	src/app/boomd/remote_client.h \
	src/app/boomd/serve.c \
	src/app/boomd/serve.h \
	src/app/boomd/state_dir.c \
	src/app/boomd/state_dir.h \
	src/app/boomd/stdio_stream.c \
	src/app/boomd/stdio_stream.h \
	src/app/boomd/system_user.c \
	src/app/boomd/system_user.h \
	src/app/boomd/tcp_ports.c \
	src/app/boomd/tcp_ports.h
boomd_LDADD = $(server_libs) $(game_libs)
boomd_DEPENDENCIES = $(server_archives) $(game_archives)
endif
