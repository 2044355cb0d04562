noinst_LIBRARIES += src/proto/libproto.a
src_proto_libproto_a_SOURCES = \
	src/proto/address.c \
	src/proto/address.h \
	src/proto/frame.h \
	src/proto/link.h \
	src/proto/message.h \
	src/proto/records.h \
	src/proto/request.h \
	src/proto/room.h
