noinst_LIBRARIES += src/gfx/libgfx.a
src_gfx_libgfx_a_SOURCES = \
	src/gfx/ansi.c \
	src/gfx/ansi.h \
	src/gfx/ascii.c \
	src/gfx/ascii.h \
	src/gfx/canvas.c \
	src/gfx/canvas.h \
	src/gfx/colour.c \
	src/gfx/colour.h \
	src/gfx/grid.c \
	src/gfx/grid.h \
	src/gfx/lettering.c \
	src/gfx/lettering.h \
	src/gfx/look.c \
	src/gfx/look.h \
	src/gfx/sheet.c \
	src/gfx/sheet.h \
	src/gfx/sprite.c \
	src/gfx/sprite.h \
	src/gfx/writing.c
