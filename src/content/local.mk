noinst_LIBRARIES += src/content/libcontent.a
src_content_libcontent_a_SOURCES = \
	src/content/breakout_level_file.c \
	src/content/breakout_level_file.h \
	src/content/catalog.c \
	src/content/catalog.h \
	src/content/catalog_load.c \
	src/content/catalog_load.h \
	src/content/content_folder.c \
	src/content/content_folder.h \
	src/content/field.c \
	src/content/field.h \
	src/content/grid_file.c \
	src/content/grid_file.h \
	src/content/map_file.c \
	src/content/map_file.h \
	src/content/map_folder.c \
	src/content/map_folder.h \
	src/content/rules_file.c \
	src/content/rules_file.h \
	src/content/script_file.c \
	src/content/script_file.h \
	src/content/stage_file.c \
	src/content/stage_file.h \
	src/content/xblast_import.c \
	src/content/xblast_import.h \
	src/content/xblast_level.c \
	src/content/xblast_level.h
