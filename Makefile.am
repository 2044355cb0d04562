# One non-recursive build. Each folder lists its own files in its local.mk.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	-DSYSCONFDIR='"$(sysconfdir)"' -DLOCALSTATEDIR='"$(localstatedir)"' \
	$(NCURSES_CFLAGS) $(INIH_CFLAGS) $(UTF8PROC_CFLAGS) $(JANSSON_CFLAGS) $(ZLIB_CFLAGS) \
	$(LIBSSH_CFLAGS) $(POSTGRESQL_CFLAGS) $(SECCOMP_CFLAGS) $(SDL2_CFLAGS) $(CHECK_CFLAGS)
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS =
noinst_LIBRARIES =
check_PROGRAMS =
EXTRA_PROGRAMS =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = quickstart tools

include src/local.mk
include etc/local.mk
include tests/local.mk
include bench/bench.mk
include packaging/install.mk

# These parsers of the server need no libssh, so every build fuzzes them.
server_parser_sources = src/app/boomd/handover.c src/server/cluster/frame_bodies.c \
	src/server/commands/command_words.c src/server/config/authorized_keys.c \
	src/server/ssh/child_process.c src/server/ssh/client_offer.c src/server/ssh/proxy_header.c

fuzz_sources = $(server_parser_sources) \
	tests/fuzz/bot_targets.c \
	tests/fuzz/content_targets.c \
	tests/fuzz/fixtures.c \
	tests/fuzz/fixtures.h \
	tests/fuzz/match_targets.c \
	tests/fuzz/protocol_targets.c \
	tests/fuzz/server_targets.c \
	tests/fuzz/storage_targets.c \
	tests/fuzz/targets.c \
	tests/fuzz/targets.h \
	tests/fuzz/terminal_targets.c \
	tests/fuzz/word_targets.c

tests_fuzz_fuzz_test_SOURCES = tests/fuzz/fuzz_test.c $(fuzz_sources)

# For tests/fuzz/run, which configures with clang.
EXTRA_PROGRAMS += fuzzer
fuzzer_SOURCES = tests/fuzz/libfuzzer.c $(fuzz_sources)
fuzzer_LDADD = $(game_libs)
fuzzer_DEPENDENCIES = $(game_archives)
fuzzer_LDFLAGS = -fsanitize=fuzzer

if HAVE_LIBSSH
# For the tests of an upgrade: a server whose protocol has another version.
EXTRA_PROGRAMS += tests/e2e/boomd-next
tests_e2e_boomd_next_SOURCES = tests/e2e/next_version.c $(boomd_SOURCES)
tests_e2e_boomd_next_LDADD = $(boomd_LDADD)
tests_e2e_boomd_next_DEPENDENCIES = $(boomd_DEPENDENCIES)
check_DATA = tests/e2e/boomd-next$(EXEEXT)
endif
