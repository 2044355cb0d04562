noinst_LIBRARIES += src/client/libclient.a
src_client_libclient_a_SOURCES = \
	src/client/client.c \
	src/client/client.h \
	src/client/display_choice.c \
	src/client/display_choice.h \
	src/client/storage_remote.c \
	src/client/storage_remote.h
