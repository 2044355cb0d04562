noinst_LIBRARIES += src/input/libinput.a
src_input_libinput_a_SOURCES = \
	src/input/bindings.c \
	src/input/bindings.h \
	src/input/decoder.c \
	src/input/decoder.h \
	src/input/devices.h \
	src/input/escape_sequence.c \
	src/input/escape_sequence.h \
	src/input/input.c \
	src/input/input.h \
	src/input/layout.c \
	src/input/layout.h \
	src/input/sound.h \
	src/input/steering.c \
	src/input/steering.h \
	src/input/step_queue.c \
	src/input/step_queue.h
