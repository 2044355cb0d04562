# One non-recursive build. Each folder lists its own files in its local.mk.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	-DSYSCONFDIR='"$(sysconfdir)"' -DLOCALSTATEDIR='"$(localstatedir)"' \
	$(NCURSES_CFLAGS) $(INIH_CFLAGS) $(JANSSON_CFLAGS) $(ZLIB_CFLAGS) \
	$(LIBSSH_CFLAGS) $(SECCOMP_CFLAGS) $(SDL2_CFLAGS) $(CHECK_CFLAGS)
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS =
noinst_LIBRARIES =
check_PROGRAMS =
CLEANFILES =
EXTRA_DIST = README.md quickstart docs tools

include src/local.mk
include etc/local.mk
include tests/local.mk
