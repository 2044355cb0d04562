noinst_LIBRARIES += src/ui/libui.a
src_ui_libui_a_SOURCES = \
	src/ui/dialog.c \
	src/ui/dialog.h \
	src/ui/frame.c \
	src/ui/frame.h \
	src/ui/help.h \
	src/ui/match/feed.h \
	src/ui/match/match.h \
	src/ui/match/panel.h \
	src/ui/menu.c \
	src/ui/menu.h \
	src/ui/online/front.h \
	src/ui/replay/viewer.h \
	src/ui/screen.c \
	src/ui/screen.h \
	src/ui/settings/keys_screen.c \
	src/ui/settings/keys_screen.h \
	src/ui/settings/sample.c \
	src/ui/settings/sample.h \
	src/ui/settings/settings_screen.c \
	src/ui/settings/settings_screen.h \
	src/ui/setup/setup_screen.h \
	src/ui/textbox.c \
	src/ui/textbox.h \
	src/ui/title.h \
	src/ui/ui.c \
	src/ui/ui.h
