Name:           boom-game
Version:        1.1.0
Release:        1%{?dist}
Summary:        Bomb-dropping arena game for the terminal
License:        MIT
URL:            https://example.org/boom-game
Source0:        %{url}/%{name}-%{version}.tar.gz

BuildRequires:  gcc
BuildRequires:  make
BuildRequires:  giflib-devel
BuildRequires:  pkgconfig(check)
BuildRequires:  pkgconfig(inih)
BuildRequires:  pkgconfig(jansson)
BuildRequires:  pkgconfig(libevent_core)
BuildRequires:  pkgconfig(libevent_extra)
BuildRequires:  pkgconfig(libevent_openssl)
BuildRequires:  pkgconfig(libpq)
BuildRequires:  pkgconfig(libseccomp)
BuildRequires:  pkgconfig(libssh)
BuildRequires:  pkgconfig(libssl)
BuildRequires:  pkgconfig(libutf8proc)
BuildRequires:  pkgconfig(ncursesw)
BuildRequires:  pkgconfig(sdl2)
BuildRequires:  pkgconfig(sqlite3) >= 3.35
BuildRequires:  pkgconfig(zlib)
BuildRequires:  systemd-rpm-macros
Requires:       hicolor-icon-theme
Recommends:     openssh-clients
Recommends:     SDL2

%description
Blow up crates for power-ups, corner your opponents and keep out of the fire.
There are battles, teams and tournaments, four levels of bots, a story, a daily
challenge, replays and a map editor. The command is boom-game.

%package server
Summary:        SSH server for the boom arena game
Requires(pre):  shadow-utils

%description server
Lets anyone with a stock ssh client play boom, with rooms, chat, ratings,
cups and leagues.

%prep
%autosetup

%build
# A boot manager owns the name boom.
%configure --program-transform-name='s/^boom$/boom-game/' --docdir=%{_docdir}/%{name} \
    --with-libssh --with-postgresql --with-sdl2 PYTHON=no
%make_build

%install
%make_install
install -Dm644 etc/boomd.ini %{buildroot}%{_sysconfdir}/%{name}/boomd.ini
install -Dm644 etc/boomd.service %{buildroot}%{_unitdir}/boomd.service
sed -i 's|/usr/games|%{_bindir}|' %{buildroot}%{_unitdir}/boomd.service

%check
%make_build check

%pre server
getent passwd _boom >/dev/null ||
    useradd --system --user-group --home-dir %{_sharedstatedir}/%{name} --shell /sbin/nologin _boom

%post server
%systemd_post boomd.service

%preun server
%systemd_preun boomd.service

%postun server
%systemd_postun_with_restart boomd.service

%files
%license COPYING
%doc %{_docdir}/%{name}
%{_bindir}/boom-*
%{_datadir}/%{name}
%{_datadir}/applications/%{name}.desktop
%{_datadir}/bash-completion/completions/boom-*
%{_datadir}/fish/vendor_completions.d/boom-*
%{_datadir}/icons/hicolor/scalable/apps/%{name}.svg
%{_datadir}/metainfo/*.metainfo.xml
%{_datadir}/zsh/site-functions/_%{name}
%{_mandir}/man[567]/boom-*

%files server
%license COPYING
%doc NEWS docs/cluster.md docs/community.md docs/security.md docs/server.md
%dir %{_sysconfdir}/%{name}
%config(noreplace) %{_sysconfdir}/%{name}/boomd.ini
%{_bindir}/boomd
%{_datadir}/bash-completion/completions/boomd
%{_datadir}/fish/vendor_completions.d/boomd.fish
%{_mandir}/man[56]/boomd.*
%{_unitdir}/boomd.service

%changelog
* Thu Dec 31 2026 The boom authors <boom-game@example.org> - 1.1.0-1
- New upstream release

* Fri Dec 25 2026 The boom authors <boom-game@example.org> - 1.0.0-1
- Initial release
