if HAVE_LIBSSH
noinst_LIBRARIES += src/server/libserver.a
src_server_libserver_a_SOURCES = \
	src/server/bot_login.c \
	src/server/bot_login.h \
	src/server/commands/admin_commands.c \
	src/server/commands/bot_commands.c \
	src/server/commands/command_context.c \
	src/server/commands/command_context.h \
	src/server/commands/commands.c \
	src/server/commands/commands.h \
	src/server/commands/output_table.c \
	src/server/commands/output_table.h \
	src/server/commands/record_commands.c \
	src/server/connection.c \
	src/server/connection.h \
	src/server/counters.c \
	src/server/counters.h \
	src/server/dispatch.c \
	src/server/dispatch.h \
	src/server/links.c \
	src/server/links.h \
	src/server/login.c \
	src/server/login.h \
	src/server/metrics.c \
	src/server/metrics.h \
	src/server/player_queries.c \
	src/server/player_queries.h \
	src/server/query.c \
	src/server/query.h \
	src/server/replay_cleanup.c \
	src/server/replay_cleanup.h \
	src/server/room_queue.c \
	src/server/room_queue.h \
	src/server/server.c \
	src/server/server.h \
	src/server/state.c \
	src/server/state.h \
	src/server/text_queue.c \
	src/server/text_queue.h \
	src/server/upgrade.c \
	src/server/upgrade.h \
	src/server/write_queue.c \
	src/server/write_queue.h
endif
