if HAVE_LIBSSH
noinst_LIBRARIES += src/ssh/libssh.a
src_ssh_libssh_a_SOURCES = \
	src/ssh/backstage.c \
	src/ssh/backstage.h \
	src/ssh/doorstep.c \
	src/ssh/doorstep.h \
	src/ssh/filter.c \
	src/ssh/filter.h \
	src/ssh/gate.c \
	src/ssh/gate.h \
	src/ssh/host.c \
	src/ssh/host.h \
	src/ssh/library.h \
	src/ssh/listener.c \
	src/ssh/listener.h \
	src/ssh/login.c \
	src/ssh/login.h \
	src/ssh/ports.c \
	src/ssh/ports.h \
	src/ssh/process.c \
	src/ssh/process.h \
	src/ssh/relay.c \
	src/ssh/relay.h \
	src/ssh/sandbox.c \
	src/ssh/sandbox.h \
	src/ssh/spawner.c \
	src/ssh/spawner.h \
	src/ssh/typeahead.c \
	src/ssh/typeahead.h \
	src/ssh/visit.c \
	src/ssh/visit.h
endif
