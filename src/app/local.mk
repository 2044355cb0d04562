bin_PROGRAMS += boom-jam
boom_jam_SOURCES = \
	src/app/boom-jam/log.c \
	src/app/boom-jam/log.h \
	src/app/boom-jam/main.c \
	src/app/boom-jam/request.c \
	src/app/boom-jam/request.h \
	src/app/boom-jam/series.c \
	src/app/boom-jam/series.h \
	src/app/boom-jam/standings.c \
	src/app/boom-jam/standings.h
boom_jam_LDADD = $(game_libs)
boom_jam_DEPENDENCIES = $(game_archives)
