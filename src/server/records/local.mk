if HAVE_LIBSSH
noinst_LIBRARIES += src/server/records/librecords.a
src_server_records_librecords_a_SOURCES = \
	src/server/records/bans.c \
	src/server/records/bans.h \
	src/server/records/bots.c \
	src/server/records/bots.h \
	src/server/records/chosen_codes.c \
	src/server/records/chosen_codes.h \
	src/server/records/cup_results.c \
	src/server/records/cup_results.h \
	src/server/records/db.c \
	src/server/records/db.h \
	src/server/records/db_copy.c \
	src/server/records/db_copy.h \
	src/server/records/db_engine.h \
	src/server/records/db_open.c \
	src/server/records/db_postgresql.c \
	src/server/records/db_sqlite.c \
	src/server/records/db_worker.c \
	src/server/records/db_worker.h \
	src/server/records/folded_names.c \
	src/server/records/folded_names.h \
	src/server/records/keys.c \
	src/server/records/keys.h \
	src/server/records/matches.c \
	src/server/records/matches.h \
	src/server/records/players.c \
	src/server/records/players.h \
	src/server/records/rating.c \
	src/server/records/rating.h \
	src/server/records/reports.c \
	src/server/records/reports.h \
	src/server/records/rounds.c \
	src/server/records/rounds.h \
	src/server/records/saved_rooms.c \
	src/server/records/saved_rooms.h \
	src/server/records/schema.c \
	src/server/records/schema.h \
	src/server/records/sql_dialect.c \
	src/server/records/sql_dialect.h \
	src/server/records/texts.c \
	src/server/records/texts.h \
	src/server/records/uploads.c \
	src/server/records/uploads.h \
	src/server/records/write_ids.c \
	src/server/records/write_ids.h
endif
