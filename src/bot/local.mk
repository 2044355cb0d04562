noinst_LIBRARIES += src/bot/libbot.a
src_bot_libbot_a_SOURCES = \
	src/bot/bot.c \
	src/bot/bot.h
