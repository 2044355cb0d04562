noinst_LIBRARIES += src/match/libmatch.a
src_match_libmatch_a_SOURCES = \
	src/match/arena_ops.c \
	src/match/battle_modes.c \
	src/match/breakout_mode.c \
	src/match/breakout_ops.c \
	src/match/challenge_modes.c \
	src/match/challenge_modes.h \
	src/match/coop.c \
	src/match/coop.h \
	src/match/coop_progress.c \
	src/match/coop_progress.h \
	src/match/game.h \
	src/match/hunt_mode.c \
	src/match/hunt_mode.h \
	src/match/map_rotation.c \
	src/match/map_rotation.h \
	src/match/mode.c \
	src/match/mode.h \
	src/match/prediction.c \
	src/match/prediction.h \
	src/match/replay.c \
	src/match/replay.h \
	src/match/session.c \
	src/match/session.h \
	src/match/session_state.c \
	src/match/session_state.h \
	src/match/session_value.c \
	src/match/session_value.h \
	src/match/setup.c \
	src/match/setup.h \
	src/match/standings.c \
	src/match/standings.h \
	src/match/story_mode.c \
	src/match/story_mode.h
