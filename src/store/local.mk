noinst_LIBRARIES += src/store/libstore.a
src_store_libstore_a_SOURCES = \
	src/store/field.c \
	src/store/field.h \
	src/store/folder.c \
	src/store/folder.h \
	src/store/gridfile.c \
	src/store/gridfile.h \
	src/store/inifile.c \
	src/store/inifile.h \
	src/store/keeper.h \
	src/store/keeper_files.c \
	src/store/keeper_files.h \
	src/store/ledger.c \
	src/store/ledger.h \
	src/store/library.c \
	src/store/library.h \
	src/store/mapfile.c \
	src/store/mapfile.h \
	src/store/replayfile.c \
	src/store/replayfile.h \
	src/store/rulesfile.c \
	src/store/rulesfile.h \
	src/store/scores.c \
	src/store/scores.h \
	src/store/script.c \
	src/store/script.h \
	src/store/server_config.c \
	src/store/server_config.h \
	src/store/settings.c \
	src/store/settings.h \
	src/store/wallfile.c \
	src/store/wallfile.h \
	src/store/xdg.c \
	src/store/xdg.h
