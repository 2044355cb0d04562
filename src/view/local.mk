noinst_LIBRARIES += src/view/libview.a
src_view_libview_a_SOURCES = \
	src/view/arena.c \
	src/view/arena.h \
	src/view/board.c \
	src/view/board.h \
	src/view/board_layout.c \
	src/view/board_layout.h \
	src/view/breakout.c \
	src/view/breakout.h \
	src/view/breakout_images.c \
	src/view/breakout_images.h \
	src/view/character.c \
	src/view/character.h \
	src/view/contest.c \
	src/view/contest.h \
	src/view/effects.c \
	src/view/effects.h \
	src/view/effects_draw.c \
	src/view/effects_draw.h \
	src/view/hazard.c \
	src/view/hazard.h \
	src/view/icon.c \
	src/view/icon.h \
	src/view/item_icon.c \
	src/view/item_icon.h \
	src/view/jam.c \
	src/view/jam.h \
	src/view/map_preview.c \
	src/view/map_preview.h \
	src/view/monster.c \
	src/view/monster.h \
	src/view/player_colours.c \
	src/view/player_colours.h \
	src/view/scene.c \
	src/view/scene.h \
	src/view/terrain.c \
	src/view/terrain.h
