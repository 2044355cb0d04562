noinst_LIBRARIES += src/runner/librunner.a
src_runner_librunner_a_SOURCES = \
	src/runner/process.c \
	src/runner/process.h \
	src/runner/stop_signal.c \
	src/runner/stop_signal.h \
	src/runner/supervisor.c \
	src/runner/supervisor.h
