noinst_LIBRARIES += src/session/libsession.a
src_session_libsession_a_SOURCES = \
	src/session/catalog.c \
	src/session/catalog.h \
	src/session/hunt.c \
	src/session/hunt.h \
	src/session/mode.c \
	src/session/mode.h \
	src/session/party.c \
	src/session/party.h \
	src/session/progress.c \
	src/session/progress.h \
	src/session/replay.c \
	src/session/replay.h \
	src/session/scene.c \
	src/session/scene.h \
	src/session/session.c \
	src/session/session.h \
	src/session/setup.c \
	src/session/setup.h \
	src/session/story.c \
	src/session/story.h \
	src/session/versus.c \
	src/session/versus.h \
	src/session/wall.c \
	src/session/wall.h
