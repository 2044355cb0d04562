noinst_LIBRARIES += src/proto/libproto.a
src_proto_libproto_a_SOURCES = \
	src/proto/address.c \
	src/proto/address.h \
	src/proto/entrance.c \
	src/proto/entrance.h \
	src/proto/frame.c \
	src/proto/frame.h \
	src/proto/link.c \
	src/proto/link.h \
	src/proto/message.c \
	src/proto/message.h \
	src/proto/parcel.c \
	src/proto/parcel.h \
	src/proto/records.c \
	src/proto/records.h \
	src/proto/request.c \
	src/proto/request.h \
	src/proto/room.c \
	src/proto/room.h \
	src/proto/socket_link.c
