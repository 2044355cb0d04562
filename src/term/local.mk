noinst_LIBRARIES += src/term/libterm.a
src_term_libterm_a_SOURCES = \
	src/term/capabilities.c \
	src/term/capabilities.h \
	src/term/curses_output.c \
	src/term/curses_output.h \
	src/term/frame_output.c \
	src/term/frame_output.h \
	src/term/frame_pacer.c \
	src/term/frame_pacer.h \
	src/term/graphics_support.c \
	src/term/graphics_support.h \
	src/term/kitty_output.c \
	src/term/kitty_output.h \
	src/term/modes.h \
	src/term/sixel_output.c \
	src/term/sixel_output.h \
	src/term/terminal.c \
	src/term/terminal.h \
	src/term/tty.c \
	src/term/tty.h
