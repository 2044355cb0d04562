noinst_LIBRARIES += src/storage/libstorage.a
src_storage_libstorage_a_SOURCES = \
	src/storage/favourite_maps.c \
	src/storage/favourite_maps.h \
	src/storage/high_scores.c \
	src/storage/high_scores.h \
	src/storage/hints_seen.c \
	src/storage/hints_seen.h \
	src/storage/local_record.c \
	src/storage/local_record.h \
	src/storage/replay_files.c \
	src/storage/replay_files.h \
	src/storage/server_list.c \
	src/storage/server_list.h \
	src/storage/settings.c \
	src/storage/settings.h \
	src/storage/storage_files.c \
	src/storage/storage_files.h \
	src/storage/stored_fields.c \
	src/storage/stored_fields.h \
	src/storage/story_medals.c \
	src/storage/story_medals.h \
	src/storage/story_save.c \
	src/storage/story_save.h \
	src/storage/user_storage.c \
	src/storage/user_storage.h \
	src/storage/versioned_ini.c \
	src/storage/versioned_ini.h
