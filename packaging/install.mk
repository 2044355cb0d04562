# What is installed beside the programs. Distributions rename `boom` with
# --program-transform-name, so everything that names the command follows the transform.

dist_man_MANS = man/boom.6 man/boom-jam.6 man/boom-maps.5 man/boom-rules.5 man/boom-stages.5 \
	man/boom-bots.7
dist_doc_DATA = NEWS README.md
nobase_dist_doc_DATA = docs/architecture.md docs/art.md docs/boom.gif docs/bots.md docs/extending.md \
	docs/jam.md docs/packaging.md docs/performance.md docs/security.md docs/server.md \
	docs/cluster.md docs/community.md docs/graphics.png docs/story.md

exampledir = $(docdir)/examples
dist_example_DATA = examples/bot.c examples/bot.py examples/starter.c examples/starter.py etc/boom.ini

if HAVE_LIBSSH
dist_man_MANS += man/boomd.6 man/boomd.ini.5
dist_example_DATA += etc/boomd.ini etc/boomd.service etc/sshd-boom.conf etc/fail2ban-boomd.conf \
	etc/haproxy-boom.cfg
endif

icondir = $(datadir)/icons/hicolor/scalable/apps
dist_icon_DATA = packaging/desktop/boom-game.svg

EXTRA_DIST += packaging

# Each is TEMPLATE:DESTINATION, where the destination may use the names below.
filled_in = \
	"desktop/boom-game.desktop:applications/boom-game.desktop" \
	"desktop/boom-game.metainfo.xml:metainfo/org.boom_game.boom.metainfo.xml" \
	"completions/bash:bash-completion/completions/$$boom" \
	"completions/bash:bash-completion/completions/$$jam" \
	"completions/zsh:zsh/site-functions/_$$boom" \
	"completions/fish:fish/vendor_completions.d/$$boom.fish" \
	"completions/fish:fish/vendor_completions.d/$$jam.fish"
if HAVE_LIBSSH
filled_in += \
	"completions/bash:bash-completion/completions/$$boomd" \
	"completions/fish:fish/vendor_completions.d/$$boomd.fish"
endif

installed_names = \
	boom=`echo boom | $(SED) '$(transform)'` && \
	boomd=`echo boomd | $(SED) '$(transform)'` && \
	jam=`echo boom-jam | $(SED) '$(transform)'`

install-data-local:
	@$(installed_names) && for pair in $(filled_in); do \
		target="$(DESTDIR)$(datadir)/$${pair#*:}" && echo " install $$target" && \
		$(MKDIR_P) "$${target%/*}" && \
		$(SED) -e "s|@BOOM@|$$boom|g" -e "s|@BOOMD@|$$boomd|g" -e "s|@JAM@|$$jam|g" \
			-e 's|@BINDIR@|$(bindir)|g' "$(srcdir)/packaging/$${pair%%:*}" >"$$target" && \
		chmod 644 "$$target" || exit; \
	done
	@for file in $(game_data); do \
		target="$(DESTDIR)$(pkgdatadir)/$${file#etc/}" && \
		$(MKDIR_P) "$${target%/*}" && $(INSTALL_DATA) "$(srcdir)/$$file" "$$target" || exit; \
	done

uninstall-local:
	@$(installed_names) && for pair in $(filled_in); do \
		rm -f "$(DESTDIR)$(datadir)/$${pair#*:}"; \
	done
	@for file in $(game_data); do rm -f "$(DESTDIR)$(pkgdatadir)/$${file#etc/}"; done
