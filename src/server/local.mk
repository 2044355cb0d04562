if HAVE_LIBSSH
noinst_LIBRARIES += src/server/libserver.a
src_server_libserver_a_SOURCES = \
	src/server/admin.c \
	src/server/admin.h \
	src/server/call.c \
	src/server/call.h \
	src/server/clerk.c \
	src/server/clerk.h \
	src/server/commands.c \
	src/server/commands.h \
	src/server/connection.c \
	src/server/connection.h \
	src/server/db.c \
	src/server/db.h \
	src/server/desk.c \
	src/server/desk.h \
	src/server/login.c \
	src/server/login.h \
	src/server/lookup.c \
	src/server/lookup.h \
	src/server/players.c \
	src/server/players.h \
	src/server/rating.c \
	src/server/rating.h \
	src/server/recorder.c \
	src/server/recorder.h \
	src/server/rounds.c \
	src/server/rounds.h \
	src/server/sanctions.c \
	src/server/sanctions.h \
	src/server/server.c \
	src/server/server.h \
	src/server/state.h \
	src/server/table.c \
	src/server/table.h
endif
