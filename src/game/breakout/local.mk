noinst_LIBRARIES += src/game/breakout/libbreakout.a
src_game_breakout_libbreakout_a_SOURCES = \
	src/game/breakout/breakout.c \
	src/game/breakout/breakout.h \
	src/game/breakout/predict.c \
	src/game/breakout/predict.h
