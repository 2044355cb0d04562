if HAVE_LIBSSH
noinst_LIBRARIES += src/server/ssh/libssh.a
src_server_ssh_libssh_a_SOURCES = \
	src/server/ssh/auth.c \
	src/server/ssh/auth.h \
	src/server/ssh/channel.c \
	src/server/ssh/channel.h \
	src/server/ssh/child_process.c \
	src/server/ssh/child_process.h \
	src/server/ssh/client_offer.c \
	src/server/ssh/client_offer.h \
	src/server/ssh/client_pty.c \
	src/server/ssh/client_pty.h \
	src/server/ssh/connection_limits.c \
	src/server/ssh/connection_limits.h \
	src/server/ssh/hostkey.c \
	src/server/ssh/hostkey.h \
	src/server/ssh/keepalive.c \
	src/server/ssh/keepalive.h \
	src/server/ssh/libssh.h \
	src/server/ssh/listen_sockets.c \
	src/server/ssh/listen_sockets.h \
	src/server/ssh/listener.c \
	src/server/ssh/listener.h \
	src/server/ssh/proxy_header.c \
	src/server/ssh/proxy_header.h \
	src/server/ssh/proxy_queue.c \
	src/server/ssh/proxy_queue.h \
	src/server/ssh/reject.c \
	src/server/ssh/reject.h \
	src/server/ssh/relay.c \
	src/server/ssh/relay.h \
	src/server/ssh/relay_fds.h \
	src/server/ssh/sandbox.c \
	src/server/ssh/sandbox.h \
	src/server/ssh/seccomp_filter.c \
	src/server/ssh/seccomp_filter.h \
	src/server/ssh/service.c \
	src/server/ssh/service.h \
	src/server/ssh/spawner.c \
	src/server/ssh/spawner.h \
	src/server/ssh/terminal_reset.c \
	src/server/ssh/terminal_reset.h \
	src/server/ssh/typeahead.c \
	src/server/ssh/typeahead.h \
	src/server/ssh/warm_up.c \
	src/server/ssh/warm_up.h
endif
