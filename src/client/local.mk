noinst_LIBRARIES += src/client/libclient.a
src_client_libclient_a_SOURCES = \
	src/client/client.c \
	src/client/client.h \
	src/client/display_choice.c \
	src/client/display_choice.h \
	src/client/server_link.c \
	src/client/server_link.h \
	src/client/ssh_process.c \
	src/client/ssh_process.h \
	src/client/storage_remote.c \
	src/client/storage_remote.h \
	src/client/storage_split.c \
	src/client/storage_split.h
