noinst_LIBRARIES += src/jam/rules/librules.a
src_jam_rules_librules_a_SOURCES = \
	src/jam/rules/blast.c \
	src/jam/rules/blast.h \
	src/jam/rules/cell_set.h \
	src/jam/rules/dotnet_rng.c \
	src/jam/rules/dotnet_rng.h \
	src/jam/rules/game.c \
	src/jam/rules/game.h \
	src/jam/rules/step.c
