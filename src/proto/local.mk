noinst_LIBRARIES += src/proto/libproto.a
src_proto_libproto_a_SOURCES = \
	src/proto/community.c \
	src/proto/community.h \
	src/proto/cup.c \
	src/proto/cup.h \
	src/proto/cup_records.c \
	src/proto/cup_records.h \
	src/proto/fdpass.c \
	src/proto/fdpass.h \
	src/proto/framing.c \
	src/proto/framing.h \
	src/proto/hub_client.c \
	src/proto/hub_client.h \
	src/proto/hub_client_socket.c \
	src/proto/message.c \
	src/proto/message.h \
	src/proto/network_address.c \
	src/proto/network_address.h \
	src/proto/outside_bot.c \
	src/proto/outside_bot.h \
	src/proto/protocol_filter.c \
	src/proto/protocol_filter.h \
	src/proto/records.c \
	src/proto/records.h \
	src/proto/relay_report.h \
	src/proto/request.c \
	src/proto/request.h \
	src/proto/room.c \
	src/proto/room.h \
	src/proto/ssh_command.c \
	src/proto/ssh_command.h \
	src/proto/ssh_target.c \
	src/proto/ssh_target.h \
	src/proto/stream_filter.h \
	src/proto/version.c \
	src/proto/version.h
