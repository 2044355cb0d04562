noinst_LIBRARIES += src/gfx/libgfx.a
src_gfx_libgfx_a_SOURCES = \
	src/gfx/ansi_encoder.c \
	src/gfx/ansi_encoder.h \
	src/gfx/ascii_fallback.c \
	src/gfx/ascii_fallback.h \
	src/gfx/big_font.c \
	src/gfx/big_font.h \
	src/gfx/bitmap.c \
	src/gfx/bitmap.h \
	src/gfx/block_canvas.c \
	src/gfx/block_canvas.h \
	src/gfx/colour.c \
	src/gfx/colour.h \
	src/gfx/display_mode.c \
	src/gfx/display_mode.h \
	src/gfx/gif_encoder.c \
	src/gfx/gif_encoder.h \
	src/gfx/grid.c \
	src/gfx/grid.h \
	src/gfx/grid_text.c \
	src/gfx/indexed_palette.c \
	src/gfx/indexed_palette.h \
	src/gfx/picture.c \
	src/gfx/picture.h \
	src/gfx/pixel_layer.c \
	src/gfx/pixel_layer.h \
	src/gfx/placement.c \
	src/gfx/placement.h \
	src/gfx/rect.h \
	src/gfx/sprite.c \
	src/gfx/sprite.h \
	src/gfx/sprite_list.c \
	src/gfx/sprite_list.h
