# Each *_test.c is a Check program; each e2e/test_*.py drives the real programs.

TEST_EXTENSIONS = .py
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(srcdir)/build-aux/tap-driver.sh
PY_LOG_COMPILER = $(SHELL) $(srcdir)/tests/e2e/run
AM_TESTS_ENVIRONMENT = export PYTHON='$(PYTHON)' BOOM_BUILD='$(abs_builddir)' \
	BOOM_SOURCE='$(abs_srcdir)';
TESTS = $(end_to_end_tests) $(check_PROGRAMS)

end_to_end_tests = \
	tests/e2e/test_controls.py \
	tests/e2e/test_jam.py \
	tests/e2e/test_jam_watch.py \
	tests/e2e/test_manual.py \
	tests/e2e/test_play.py \
	tests/e2e/test_server_duel.py \
	tests/e2e/test_server_faults.py \
	tests/e2e/test_server_operator.py \
	tests/e2e/test_server_records.py \
	tests/e2e/test_server_rooms.py \
	tests/e2e/test_server_ssh.py \
	tests/e2e/test_server_sshd.py \
	tests/e2e/test_server_storage.py \
	tests/e2e/test_settings.py \
	tests/e2e/test_sim.py \
	tests/e2e/test_story.py \
	tests/e2e/test_terminals.py

if HAVE_CHECK
check_LIBRARIES = tests/support/libsupport.a
tests_support_libsupport_a_SOURCES = \
	tests/support/arcade.c \
	tests/support/arcade.h \
	tests/support/club.c \
	tests/support/club.h \
	tests/support/drill.c \
	tests/support/drill.h \
	tests/support/files.c \
	tests/support/files.h \
	tests/support/main.c \
	tests/support/photo.c \
	tests/support/photo.h \
	tests/support/pilot.c \
	tests/support/pilot.h \
	tests/support/quest_drill.c \
	tests/support/quest_drill.h \
	tests/support/spar.c \
	tests/support/spar.h \
	tests/support/suite.h
LDADD = tests/support/libsupport.a $(server_libs) $(game_libs) $(SDL2_LIBS) $(CHECK_LIBS)

check_PROGRAMS += \
	tests/base/file_test \
	tests/base/log_test \
	tests/base/parse_test \
	tests/base/text_test \
	tests/bot/bot_test \
	tests/bot/forecast_test \
	tests/bot/position_test \
	tests/bot/strength_test \
	tests/breakout/breakout_test \
	tests/client/keeper_link_test \
	tests/client/looks_test \
	tests/device/pads_test \
	tests/device/sound_test \
	tests/fuzz/fuzz_test \
	tests/gfx/grid_test \
	tests/gfx/look_test \
	tests/hub/play_test \
	tests/hub/quick_test \
	tests/hub/rooms_test \
	tests/input/decoder_test \
	tests/input/steering_test \
	tests/jam/builtin_test \
	tests/jam/match_test \
	tests/jam/message_test \
	tests/jam/record_test \
	tests/jam/rules_test \
	tests/proto/frame_test \
	tests/session/pilot_test \
	tests/session/replay_test \
	tests/session/story_test \
	tests/session/versus_test \
	tests/sim/bomb_test \
	tests/sim/codec_test \
	tests/sim/item_test \
	tests/sim/map_test \
	tests/sim/monster_test \
	tests/sim/property_test \
	tests/sim/quest_test \
	tests/sim/round_test \
	tests/sim/walk_test \
	tests/store/library_test \
	tests/store/save_test \
	tests/store/server_config_test \
	tests/store/settings_test \
	tests/store/stagefile_test \
	tests/term/pacer_test \
	tests/term/painter_test \
	tests/ui/editor_test \
	tests/ui/match_test \
	tests/ui/replay_test \
	tests/ui/setup_test \
	tests/ui/solo_test \
	tests/ui/title_test \
	tests/ui/widget_test \
	tests/view/arena_test \
	tests/view/monster_test \
	tests/view/telling_test
if HAVE_LIBSSH
check_PROGRAMS += \
	tests/server/records_test \
	tests/server/server_test \
	tests/ssh/gate_test \
	tests/ssh/input_test \
	tests/ssh/sandbox_test
endif
endif

EXTRA_DIST += \
	$(end_to_end_tests) \
	tests/e2e/conftest.py \
	tests/e2e/emulator.py \
	tests/e2e/run \
	tests/e2e/server.py \
	tests/e2e/terminal.py \
	tests/e2e/wild_clock.c \
	tests/fuzz/findings/map.binary \
	tests/fuzz/libfuzzer.c \
	tests/fuzz/run \
	tests/fuzz/targets.c \
	tests/fuzz/targets.h \
	tests/released/battle-1.replay \
	tests/released/boomd-1.ini \
	tests/released/boomd-1.sql \
	tests/released/breakout-1.replay \
	tests/released/hunt-1.replay \
	tests/released/jam-replay-1.json.gz \
	tests/released/map-1.map \
	tests/released/rules-1.ini \
	tests/released/scores-1.ini \
	tests/released/settings-1.ini \
	tests/released/setup-1.ini \
	tests/released/stage-1.stage \
	tests/released/story-1.ini \
	tests/released/story-1.replay \
	tests/released/story-boss-1.replay \
	tests/released/teams-1.replay \
	tests/released/tournament-1.replay \
	tests/released/wall-1.wall
