
# The command-line player, the players that exported games are made from, and the type of a project's file.
install: install-players
uninstall: uninstall-players
user-install: install-players
user-uninstall: uninstall-players
user-install user-uninstall: PREFIX = $(HOME)/.local

install-players:
	install -Dm00755 @PREFIX@/bin/playbench-player $(DESTDIR)$(PREFIX)/bin/playbench-player
	mkdir -p $(DESTDIR)$(PREFIX)/share
	cp -R @PREFIX@/share/playbench $(DESTDIR)$(PREFIX)/share
	install -Dm00644 @PREFIX@/share/mime/packages/playbench.xml $(DESTDIR)$(PREFIX)/share/mime/packages/playbench.xml
	install -Dm00644 @PREFIX@/share/applications/$(AppID).desktop $(DESTDIR)$(PREFIX)/share/applications/$(AppID).desktop
	-update-mime-database $(DESTDIR)$(PREFIX)/share/mime
	-update-desktop-database $(DESTDIR)$(PREFIX)/share/applications
uninstall-players:
	-rm -r $(DESTDIR)$(PREFIX)/bin/playbench-player $(DESTDIR)$(PREFIX)/share/playbench
	-rm $(DESTDIR)$(PREFIX)/share/mime/packages/playbench.xml
	-update-mime-database $(DESTDIR)$(PREFIX)/share/mime
