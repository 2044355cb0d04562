noinst_LIBRARIES += src/term/libterm.a
src_term_libterm_a_SOURCES = \
	src/term/description.c \
	src/term/description.h \
	src/term/dialect.c \
	src/term/dialect.h \
	src/term/modes.h \
	src/term/pacer.c \
	src/term/pacer.h \
	src/term/painter.c \
	src/term/painter.h \
	src/term/terminal.c \
	src/term/terminal.h \
	src/term/thrift.c \
	src/term/thrift.h \
	src/term/tty.c \
	src/term/tty.h
