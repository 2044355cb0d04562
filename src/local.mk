include src/app/local.mk
include src/base/local.mk
include src/bot/local.mk
include src/breakout/local.mk
include src/client/local.mk
include src/device/local.mk
include src/gfx/local.mk
include src/hub/local.mk
include src/input/local.mk
include src/jam/local.mk
include src/proto/local.mk
include src/server/local.mk
include src/session/local.mk
include src/sim/local.mk
include src/ssh/local.mk
include src/store/local.mk
include src/term/local.mk
include src/ui/local.mk
include src/view/local.mk

# In link order: each may use only those after it.
game_archives = \
	src/client/libclient.a \
	src/ui/libui.a \
	src/jam/libjam.a \
	src/term/libterm.a \
	src/device/libdevice.a \
	src/view/libview.a \
	src/gfx/libgfx.a \
	src/store/libstore.a \
	src/input/libinput.a \
	src/hub/libhub.a \
	src/proto/libproto.a \
	src/bot/libbot.a \
	src/session/libsession.a \
	src/breakout/libbreakout.a \
	src/sim/libsim.a \
	src/base/libbase.a
game_libs = $(game_archives) $(NCURSES_LIBS) $(INIH_LIBS) $(JANSSON_LIBS) $(ZLIB_LIBS)

if HAVE_LIBSSH
server_archives = \
	src/ssh/libssh.a \
	src/server/libserver.a
server_libs = $(server_archives) $(LIBSSH_LIBS) $(SECCOMP_LIBS)
endif
