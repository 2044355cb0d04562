noinst_LIBRARIES += src/gfx/libgfx.a
src_gfx_libgfx_a_SOURCES = \
	src/gfx/ansi_encoder.c \
	src/gfx/ansi_encoder.h \
	src/gfx/ascii_fallback.c \
	src/gfx/ascii_fallback.h \
	src/gfx/big_font.c \
	src/gfx/big_font.h \
	src/gfx/canvas.c \
	src/gfx/canvas.h \
	src/gfx/colour.c \
	src/gfx/colour.h \
	src/gfx/display_mode.c \
	src/gfx/display_mode.h \
	src/gfx/grid.c \
	src/gfx/grid.h \
	src/gfx/grid_text.c \
	src/gfx/sprite.c \
	src/gfx/sprite.h \
	src/gfx/sprite_index.c \
	src/gfx/sprite_index.h
