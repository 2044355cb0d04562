noinst_LIBRARIES += src/device/libdevice.a
src_device_libdevice_a_SOURCES = \
	src/device/gamepads.c \
	src/device/gamepads.h \
	src/device/mixer.c \
	src/device/mixer.h \
	src/device/sdl.c \
	src/device/sdl.h \
	src/device/sdl_loader.c \
	src/device/sdl_loader.h \
	src/device/speaker.c \
	src/device/speaker.h \
	src/device/synth.c \
	src/device/synth.h
