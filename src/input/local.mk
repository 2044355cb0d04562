noinst_LIBRARIES += src/input/libinput.a
src_input_libinput_a_SOURCES = \
	src/input/bindings.h \
	src/input/devices.h \
	src/input/input.c \
	src/input/input.h \
	src/input/sound.h \
	src/input/steering.h
