AC_PREREQ([2.69])
AC_INIT([boom], [1.1.0], [], [boom-game])
AC_CONFIG_SRCDIR([src/base/rng.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_PROG_SED
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg.m4 is missing: install pkg-config])])
PKG_PROG_PKG_CONFIG

dnl Warnings are always on. They are errors only on request, so that a newer compiler
dnl never breaks a user's build.
AC_ARG_ENABLE([werror],
    [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARN_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes"
WARN_CFLAGS="$WARN_CFLAGS -Wformat=2 -Wwrite-strings -Wundef -Wvla -Wpointer-arith"
dnl Names and messages are cut to fit their buffers on purpose.
WARN_CFLAGS="$WARN_CFLAGS -Wno-format-truncation"
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#ifndef __clang__
#error not clang
#endif]])], [WARN_CFLAGS="$WARN_CFLAGS -Wno-unknown-warning-option -Wno-gnu-zero-variadic-macro-arguments"])
AS_IF([test "x$enable_werror" = xyes], [WARN_CFLAGS="$WARN_CFLAGS -Werror"])
AC_SUBST([WARN_CFLAGS])

AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([dlopen], [dl])
AC_SEARCH_LIBS([openpty], [util])
AC_CHECK_HEADERS([pty.h util.h libutil.h sys/prctl.h linux/landlock.h])
AC_CHECK_FUNCS([closefrom setresuid getpeereid])

PKG_CHECK_MODULES([NCURSES], [ncursesw])
PKG_CHECK_MODULES([INIH], [inih])
PKG_CHECK_MODULES([UTF8PROC], [libutf8proc])
PKG_CHECK_MODULES([JANSSON], [jansson])
PKG_CHECK_MODULES([ZLIB], [zlib])
AC_CHECK_LIB([gif], [EGifOpen], [AC_SUBST([GIF_LIBS], [-lgif])], [AC_MSG_ERROR([giflib is needed])])

dnl BOOM_OPTIONAL(option, VARIABLE, pkg-config modules, what it brings)
dnl Adds --with-option=yes|no|check, and defines HAVE_VARIABLE for C and for Automake.
AC_DEFUN([BOOM_OPTIONAL], [
    AC_ARG_WITH([$1], [AS_HELP_STRING([--with-$1=yes|no|check], [$4 (default: check)])],
        [], [with_$1=check])
    AS_CASE([$with_$1],
        [yes], [PKG_CHECK_MODULES([$2], [$3])],
        [check], [PKG_CHECK_MODULES([$2], [$3], [with_$1=yes], [with_$1=no])],
        [no], [],
        [AC_MSG_ERROR([--with-$1 takes yes, no or check, not '$with_$1'])])
    AS_IF([test "x$with_$1" = xyes], [AC_DEFINE([HAVE_$2], [1], [Define to build $4.])])
    AM_CONDITIONAL([HAVE_$2], [test "x$with_$1" = xyes])])

BOOM_OPTIONAL([libssh], [LIBSSH], [libssh >= 0.9 libevent_core >= 2.1 libevent_extra >= 2.1 sqlite3 >= 3.35], [the server])
BOOM_OPTIONAL([postgresql], [POSTGRESQL], [libpq libssl >= 1.1.1 libevent_openssl >= 2.1], [records in PostgreSQL, and clusters])
BOOM_OPTIONAL([seccomp], [SECCOMP], [libseccomp], [the server's system call filters])
BOOM_OPTIONAL([sdl2], [SDL2], [sdl2 >= 2.0.14], [sound and gamepads])
BOOM_OPTIONAL([check], [CHECK], [check >= 0.12], [the unit tests])

dnl The first python3 on PATH is often a private build without the system's modules.
AC_ARG_VAR([PYTHON], [Python 3 with pytest and pyte, for the end-to-end tests])
AC_CACHE_CHECK([for Python with pytest and pyte], [ac_cv_path_PYTHON],
    [AC_PATH_PROGS_FEATURE_CHECK([PYTHON], [python3],
        [AS_IF(["$ac_path_PYTHON" -c 'import pytest, pyte' 2>/dev/null],
            [ac_cv_path_PYTHON=$ac_path_PYTHON ac_path_PYTHON_found=:])],
        [ac_cv_path_PYTHON=no], [$PATH$PATH_SEPARATOR/usr/bin])])
AC_SUBST([PYTHON], [$ac_cv_path_PYTHON])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AC_MSG_NOTICE([server: $with_libssh; system call filters: $with_seccomp; sound and gamepads: $with_sdl2])
AC_MSG_NOTICE([PostgreSQL: $with_postgresql; unit tests: $with_check; end-to-end tests: $PYTHON])
