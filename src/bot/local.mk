noinst_LIBRARIES += src/bot/libbot.a
src_bot_libbot_a_SOURCES = \
	src/bot/board.c \
	src/bot/board.h \
	src/bot/bot.c \
	src/bot/bot.h \
	src/bot/easy.c \
	src/bot/easy.h \
	src/bot/flood.c \
	src/bot/flood.h \
	src/bot/forecast.c \
	src/bot/forecast.h \
	src/bot/ghost.c \
	src/bot/ghost.h \
	src/bot/goal.c \
	src/bot/goal.h \
	src/bot/judge.c \
	src/bot/judge.h \
	src/bot/mind.c \
	src/bot/mind.h \
	src/bot/move.c \
	src/bot/move.h \
	src/bot/remote.c \
	src/bot/remote.h \
	src/bot/tactics.c \
	src/bot/tactics.h \
	src/bot/tileset.h
