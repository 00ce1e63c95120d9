
# The command-line player, and the players that exported games are made from.
install: install-players
uninstall: uninstall-players
user-install: install-players
user-uninstall: uninstall-players
user-install user-uninstall: PREFIX = $(HOME)/.local

install-players:
	install -Dm00755 @PREFIX@/bin/playbench-player $(DESTDIR)$(PREFIX)/bin/playbench-player
	mkdir -p $(DESTDIR)$(PREFIX)/share
	cp -R @PREFIX@/share/playbench $(DESTDIR)$(PREFIX)/share
uninstall-players:
	-rm -r $(DESTDIR)$(PREFIX)/bin/playbench-player $(DESTDIR)$(PREFIX)/share/playbench
