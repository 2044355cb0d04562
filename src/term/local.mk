noinst_LIBRARIES += src/term/libterm.a
src_term_libterm_a_SOURCES = \
	src/term/capabilities.c \
	src/term/capabilities.h \
	src/term/curses_output.c \
	src/term/curses_output.h \
	src/term/frame_pacer.c \
	src/term/frame_pacer.h \
	src/term/modes.h \
	src/term/sgr_optimise.c \
	src/term/sgr_optimise.h \
	src/term/terminal.c \
	src/term/terminal.h \
	src/term/terminfo_entry.c \
	src/term/terminfo_entry.h \
	src/term/tty.c \
	src/term/tty.h
