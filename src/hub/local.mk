noinst_LIBRARIES += src/hub/libhub.a
src_hub_libhub_a_SOURCES = \
	src/hub/chat.c \
	src/hub/chat.h \
	src/hub/hub.c \
	src/hub/hub.h \
	src/hub/lobby.c \
	src/hub/lobby.h \
	src/hub/local.c \
	src/hub/local.h \
	src/hub/match.c \
	src/hub/match.h \
	src/hub/name.c \
	src/hub/name.h \
	src/hub/orders.c \
	src/hub/orders.h \
	src/hub/requests.c \
	src/hub/room.c \
	src/hub/room.h \
	src/hub/seats.c \
	src/hub/seats.h \
	src/hub/state.h \
	src/hub/waiting.c \
	src/hub/waiting.h
