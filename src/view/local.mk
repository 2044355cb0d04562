noinst_LIBRARIES += src/view/libview.a
src_view_libview_a_SOURCES = \
	src/view/arena.c \
	src/view/arena.h \
	src/view/badge.c \
	src/view/badge.h \
	src/view/board.c \
	src/view/board.h \
	src/view/breakout.c \
	src/view/breakout.h \
	src/view/brush.h \
	src/view/effects.c \
	src/view/effects.h \
	src/view/figure.c \
	src/view/ground.c \
	src/view/ground.h \
	src/view/hazard.c \
	src/view/icon.c \
	src/view/icon.h \
	src/view/jam.c \
	src/view/jam.h \
	src/view/livery.c \
	src/view/monster.c \
	src/view/monster.h \
	src/view/preview.c \
	src/view/scale.c \
	src/view/scale.h \
	src/view/scenery.c \
	src/view/scenery.h \
	src/view/sparks.c \
	src/view/sparks.h \
	src/view/terrain.c
