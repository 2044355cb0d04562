noinst_LIBRARIES += src/hub/libhub.a
src_hub_libhub_a_SOURCES = \
	src/hub/absence.c \
	src/hub/absence.h \
	src/hub/chat.c \
	src/hub/chat.h \
	src/hub/command_queue.c \
	src/hub/command_queue.h \
	src/hub/host.c \
	src/hub/host.h \
	src/hub/hub.c \
	src/hub/hub.h \
	src/hub/lobby.c \
	src/hub/lobby.h \
	src/hub/local_hub.c \
	src/hub/local_hub.h \
	src/hub/player_name.c \
	src/hub/player_name.h \
	src/hub/requests.c \
	src/hub/room.c \
	src/hub/room.h \
	src/hub/room_play.c \
	src/hub/room_play.h \
	src/hub/room_restore.c \
	src/hub/room_value.c \
	src/hub/room_value.h \
	src/hub/room_view.c \
	src/hub/room_view.h \
	src/hub/seats.c \
	src/hub/seats.h \
	src/hub/state.c \
	src/hub/state.h \
	src/hub/waiting_room.c \
	src/hub/waiting_room.h
