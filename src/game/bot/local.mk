noinst_LIBRARIES += src/game/bot/libbot.a
src_game_bot_libbot_a_SOURCES = \
	src/game/bot/bitboards.c \
	src/game/bot/bitboards.h \
	src/game/bot/bombing.c \
	src/game/bot/bombing.h \
	src/game/bot/bot.c \
	src/game/bot/bot.h \
	src/game/bot/context.c \
	src/game/bot/context.h \
	src/game/bot/easy_level.c \
	src/game/bot/easy_level.h \
	src/game/bot/evaluate.c \
	src/game/bot/evaluate.h \
	src/game/bot/forecast.c \
	src/game/bot/forecast.h \
	src/game/bot/goal.c \
	src/game/bot/goal.h \
	src/game/bot/move.c \
	src/game/bot/move.h \
	src/game/bot/position.c \
	src/game/bot/position.h \
	src/game/bot/reach.c \
	src/game/bot/reach.h \
	src/game/bot/revenge.c \
	src/game/bot/revenge.h \
	src/game/bot/search.c \
	src/game/bot/search.h \
	src/game/bot/skill.c \
	src/game/bot/skill.h \
	src/game/bot/tactics.c \
	src/game/bot/tactics.h \
	src/game/bot/threats.c \
	src/game/bot/threats.h \
	src/game/bot/tile_set.h
