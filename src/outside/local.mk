noinst_LIBRARIES += src/outside/liboutside.a
src_outside_liboutside_a_SOURCES = \
	src/outside/answer.c \
	src/outside/answer.h \
	src/outside/bot_filter.c \
	src/outside/bot_filter.h \
	src/outside/conversation.c \
	src/outside/conversation.h \
	src/outside/program.c \
	src/outside/program.h \
	src/outside/state_lines.c \
	src/outside/state_lines.h
