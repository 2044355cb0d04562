noinst_LIBRARIES += src/base/libbase.a
src_base_libbase_a_SOURCES = \
	src/base/buffer.c \
	src/base/buffer.h \
	src/base/character_names.c \
	src/base/character_names.h \
	src/base/clock.c \
	src/base/clock.h \
	src/base/day.c \
	src/base/day.h \
	src/base/embedded.c \
	src/base/embedded.h \
	src/base/error.c \
	src/base/error.h \
	src/base/fd.c \
	src/base/fd.h \
	src/base/file.c \
	src/base/file.h \
	src/base/folder.c \
	src/base/folder.h \
	src/base/graphics_option.c \
	src/base/graphics_option.h \
	src/base/ini.c \
	src/base/ini.h \
	src/base/ini_change.c \
	src/base/ini_change.h \
	src/base/ini_text.c \
	src/base/ini_text.h \
	src/base/json_put.c \
	src/base/json_put.h \
	src/base/lines.c \
	src/base/lines.h \
	src/base/log.c \
	src/base/log.h \
	src/base/options.c \
	src/base/options.h \
	src/base/parse.c \
	src/base/parse.h \
	src/base/path.c \
	src/base/path.h \
	src/base/rng.c \
	src/base/rng.h \
	src/base/statistics.c \
	src/base/statistics.h \
	src/base/text.c \
	src/base/text.h \
	src/base/thread.c \
	src/base/thread.h \
	src/base/time_units.h \
	src/base/token_bucket.c \
	src/base/token_bucket.h \
	src/base/util.h \
	src/base/warning.c \
	src/base/warning.h \
	src/base/wire.c \
	src/base/wire.h \
	src/base/xdg.c \
	src/base/xdg.h
nodist_src_base_libbase_a_SOURCES = src/base/embedded_files.c
CLEANFILES += src/base/embedded_files.c

src/base/embedded_files.c: tools/embed $(game_data) Makefile
	$(AM_V_GEN)$(MKDIR_P) src/base && \
	$(SHELL) $(srcdir)/tools/embed $(srcdir) $(game_data) >$@.tmp && mv $@.tmp $@
