noinst_LIBRARIES += src/server/config/libconfig.a
src_server_config_libconfig_a_SOURCES = \
	src/server/config/address_list.c \
	src/server/config/address_list.h \
	src/server/config/authorized_keys.c \
	src/server/config/authorized_keys.h \
	src/server/config/database_uri.c \
	src/server/config/database_uri.h \
	src/server/config/server_config.c \
	src/server/config/server_config.h
