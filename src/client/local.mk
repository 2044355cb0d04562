noinst_LIBRARIES += src/client/libclient.a
src_client_libclient_a_SOURCES = \
	src/client/client.c \
	src/client/client.h \
	src/client/keeper_link.c \
	src/client/keeper_link.h \
	src/client/looks.c \
	src/client/looks.h
