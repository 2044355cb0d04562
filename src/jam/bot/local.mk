noinst_LIBRARIES += src/jam/bot/libbot.a
src_jam_bot_libbot_a_SOURCES = \
	src/jam/bot/builtin.c \
	src/jam/bot/builtin.h \
	src/jam/bot/easy.c \
	src/jam/bot/evaluate.c \
	src/jam/bot/evaluate.h \
	src/jam/bot/forecast.c \
	src/jam/bot/forecast.h \
	src/jam/bot/hard.c
