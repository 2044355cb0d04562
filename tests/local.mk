# Each *_test.c is a Check program; each e2e/test_*.py drives the real programs.

TEST_EXTENSIONS = .py
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(srcdir)/build-aux/tap-driver.sh
PY_LOG_COMPILER = $(SHELL) $(srcdir)/tests/e2e/run
AM_TESTS_ENVIRONMENT = export PYTHON='$(PYTHON)' BOOM_BUILD='$(abs_builddir)' \
	BOOM_SOURCE='$(abs_srcdir)';
TESTS = $(end_to_end_tests) $(check_PROGRAMS)

end_to_end_tests = \
	tests/e2e/test_cluster.py \
	tests/e2e/test_cluster_faults.py \
	tests/e2e/test_controls.py \
	tests/e2e/test_docs.py \
	tests/e2e/test_images.py \
	tests/e2e/test_jam.py \
	tests/e2e/test_jam_watch.py \
	tests/e2e/test_join.py \
	tests/e2e/test_manual.py \
	tests/e2e/test_map_import.py \
	tests/e2e/test_outside_bots.py \
	tests/e2e/test_party.py \
	tests/e2e/test_play.py \
	tests/e2e/test_postgresql.py \
	tests/e2e/test_protocol_version.py \
	tests/e2e/test_released.py \
	tests/e2e/test_server_algorithms.py \
	tests/e2e/test_server_bots.py \
	tests/e2e/test_server_community.py \
	tests/e2e/test_server_cups.py \
	tests/e2e/test_server_daily.py \
	tests/e2e/test_server_database.py \
	tests/e2e/test_server_duel.py \
	tests/e2e/test_server_faults.py \
	tests/e2e/test_server_links.py \
	tests/e2e/test_server_operator.py \
	tests/e2e/test_server_processes.py \
	tests/e2e/test_server_proxy.py \
	tests/e2e/test_server_records.py \
	tests/e2e/test_server_rooms.py \
	tests/e2e/test_server_saves.py \
	tests/e2e/test_server_ssh.py \
	tests/e2e/test_server_sshd.py \
	tests/e2e/test_server_storage.py \
	tests/e2e/test_server_upgrade.py \
	tests/e2e/test_settings.py \
	tests/e2e/test_sim.py \
	tests/e2e/test_story.py \
	tests/e2e/test_terminals.py

if HAVE_CHECK
check_LIBRARIES = tests/support/libsupport.a
tests_support_libsupport_a_SOURCES = \
	tests/support/arena_fixture.c \
	tests/support/arena_fixture.h \
	tests/support/bot_match.c \
	tests/support/bot_match.h \
	tests/support/database.c \
	tests/support/database.h \
	tests/support/files.c \
	tests/support/files.h \
	tests/support/hub_harness.c \
	tests/support/hub_harness.h \
	tests/support/image_model.c \
	tests/support/image_model.h \
	tests/support/main.c \
	tests/support/quest_fixture.c \
	tests/support/quest_fixture.h \
	tests/support/quest_solver.c \
	tests/support/quest_solver.h \
	tests/support/screenshot.c \
	tests/support/screenshot.h \
	tests/support/suite.h \
	tests/support/terminal_model.c \
	tests/support/terminal_model.h \
	tests/support/ui_harness.c \
	tests/support/ui_harness.h
LDADD = tests/support/libsupport.a $(server_libs) $(game_libs) $(SDL2_LIBS) $(CHECK_LIBS)

tests_app_handover_test_SOURCES = tests/app/handover_test.c $(server_parser_sources)

check_PROGRAMS += \
	tests/app/handover_test \
	tests/base/file_test \
	tests/base/ini_change_test \
	tests/base/log_test \
	tests/base/parse_test \
	tests/base/text_test \
	tests/client/display_choice_test \
	tests/client/storage_remote_test \
	tests/content/catalog_load_test \
	tests/content/own_files_test \
	tests/content/stage_file_test \
	tests/device/gamepads_test \
	tests/device/sound_test \
	tests/fuzz/fuzz_test \
	tests/game/arena/bomb_test \
	tests/game/arena/contest_test \
	tests/game/arena/encoding_test \
	tests/game/arena/item_test \
	tests/game/arena/map_test \
	tests/game/arena/monster_test \
	tests/game/arena/movement_test \
	tests/game/arena/party_test \
	tests/game/arena/property_test \
	tests/game/arena/quest_test \
	tests/game/arena/round_test \
	tests/game/bot/bot_test \
	tests/game/bot/forecast_test \
	tests/game/bot/position_test \
	tests/game/bot/strength_test \
	tests/game/bot/tricks_test \
	tests/game/breakout/breakout_test \
	tests/gfx/display_mode_test \
	tests/gfx/gif_encoder_test \
	tests/gfx/grid_test \
	tests/gfx/picture_test \
	tests/hub/absence_test \
	tests/hub/bracket_test \
	tests/hub/cups_test \
	tests/hub/host_test \
	tests/hub/outside_bots_test \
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
	tests/match/battle_modes_test \
	tests/match/game_test \
	tests/match/map_rotation_test \
	tests/match/prediction_test \
	tests/match/replay_test \
	tests/match/stages_winnable_test \
	tests/match/story_test \
	tests/proto/framing_test \
	tests/storage/server_list_test \
	tests/storage/settings_test \
	tests/storage/story_save_test \
	tests/term/curses_output_test \
	tests/term/frame_output_test \
	tests/term/frame_pacer_test \
	tests/ui/challenge_test \
	tests/ui/controls_test \
	tests/ui/editor_test \
	tests/ui/island_test \
	tests/ui/match_list_test \
	tests/ui/match_test \
	tests/ui/replay_test \
	tests/ui/round_card_test \
	tests/ui/setup_test \
	tests/ui/shared_story_test \
	tests/ui/slow_motion_test \
	tests/ui/solo_test \
	tests/ui/title_test \
	tests/ui/widget_test \
	tests/view/arena_test \
	tests/view/legibility_test \
	tests/view/monster_test
if HAVE_LIBSSH
check_PROGRAMS += \
	tests/server/config/server_config_test \
	tests/server/records/cup_results_test \
	tests/server/records/db_test \
	tests/server/records/folded_names_test \
	tests/server/records/records_test \
	tests/server/records/saved_rooms_test \
	tests/server/relay_reports_test \
	tests/server/server_test \
	tests/server/ssh/client_pty_test \
	tests/server/ssh/connection_limits_test \
	tests/server/ssh/input_test \
	tests/server/ssh/link_test \
	tests/server/ssh/sandbox_test
endif
endif

EXTRA_DIST += tests/proto/version.pin
EXTRA_DIST += \
	$(end_to_end_tests) \
	tests/e2e/cluster.py \
	tests/e2e/conftest.py \
	tests/e2e/emulator.py \
	tests/e2e/image_emulator.py \
	tests/e2e/next_version.c \
	tests/e2e/player_steps.py \
	tests/e2e/postgresql.py \
	tests/e2e/run \
	tests/e2e/server.py \
	tests/e2e/terminal.py \
	tests/e2e/wild_clock.c \
	tests/fuzz/bot_targets.c \
	tests/fuzz/content_targets.c \
	tests/fuzz/findings \
	tests/fuzz/fixtures.c \
	tests/fuzz/fixtures.h \
	tests/fuzz/libfuzzer.c \
	tests/fuzz/match_targets.c \
	tests/fuzz/protocol_targets.c \
	tests/fuzz/run \
	tests/fuzz/server_targets.c \
	tests/fuzz/storage_targets.c \
	tests/fuzz/targets.c \
	tests/fuzz/targets.h \
	tests/fuzz/terminal_targets.c \
	tests/fuzz/word_targets.c \
	tests/released
