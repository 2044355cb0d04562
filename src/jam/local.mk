noinst_LIBRARIES += src/jam/libjam.a
src_jam_libjam_a_SOURCES = \
	src/jam/bot_connection.c \
	src/jam/bot_connection.h \
	src/jam/bot_message.c \
	src/jam/bot_message.h \
	src/jam/config.c \
	src/jam/config.h \
	src/jam/json.c \
	src/jam/json.h \
	src/jam/match.c \
	src/jam/match.h \
	src/jam/record.c \
	src/jam/record.h \
	src/jam/record_read.c \
	src/jam/record_verify.c \
	src/jam/record_write.c \
	src/jam/state_json.c \
	src/jam/state_json.h
