include src/app/local.mk
include src/base/local.mk
include src/client/local.mk
include src/content/local.mk
include src/device/local.mk
include src/game/arena/local.mk
include src/game/bot/local.mk
include src/game/breakout/local.mk
include src/gfx/local.mk
include src/hub/local.mk
include src/input/local.mk
include src/jam/bot/local.mk
include src/jam/local.mk
include src/jam/rules/local.mk
include src/match/local.mk
include src/outside/local.mk
include src/proto/local.mk
include src/runner/local.mk
include src/server/config/local.mk
include src/server/local.mk
include src/server/records/local.mk
include src/server/ssh/local.mk
include src/storage/local.mk
include src/term/local.mk
include src/ui/local.mk
include src/view/local.mk

# In link order: each may use only those after it.
game_archives = \
	src/server/config/libconfig.a \
	src/client/libclient.a \
	src/ui/libui.a \
	src/jam/libjam.a \
	src/jam/bot/libbot.a \
	src/jam/rules/librules.a \
	src/outside/liboutside.a \
	src/runner/librunner.a \
	src/term/libterm.a \
	src/device/libdevice.a \
	src/view/libview.a \
	src/gfx/libgfx.a \
	src/storage/libstorage.a \
	src/input/libinput.a \
	src/hub/libhub.a \
	src/proto/libproto.a \
	src/game/bot/libbot.a \
	src/match/libmatch.a \
	src/content/libcontent.a \
	src/game/breakout/libbreakout.a \
	src/game/arena/libarena.a \
	src/base/libbase.a
game_libs = $(game_archives) $(NCURSES_LIBS) $(INIH_LIBS) $(UTF8PROC_LIBS) \
	$(JANSSON_LIBS) $(ZLIB_LIBS) $(GIF_LIBS)

if HAVE_LIBSSH
server_archives = \
	src/server/ssh/libssh.a \
	src/server/libserver.a \
	src/server/records/librecords.a
server_libs = $(server_archives) $(LIBSSH_LIBS) $(POSTGRESQL_LIBS) $(SECCOMP_LIBS)
endif
