noinst_LIBRARIES += src/breakout/libbreakout.a
src_breakout_libbreakout_a_SOURCES = \
	src/breakout/ball.c \
	src/breakout/ball.h \
	src/breakout/breakout.c \
	src/breakout/breakout.h
