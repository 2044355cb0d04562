if HAVE_LIBSSH
noinst_LIBRARIES += src/server/libserver.a
src_server_libserver_a_SOURCES = \
	src/server/commands/admin_commands.c \
	src/server/commands/admin_commands.h \
	src/server/commands/command_context.c \
	src/server/commands/command_context.h \
	src/server/commands/output_table.c \
	src/server/commands/output_table.h \
	src/server/commands/player_commands.c \
	src/server/commands/player_commands.h \
	src/server/connection.c \
	src/server/connection.h \
	src/server/dispatch.c \
	src/server/dispatch.h \
	src/server/login.c \
	src/server/login.h \
	src/server/queries.c \
	src/server/queries.h \
	src/server/server.c \
	src/server/server.h \
	src/server/state.h \
	src/server/write_queue.c \
	src/server/write_queue.h
endif
