PREFIX ?= /usr/local
EXE := $(shell go env GOEXE 2>/dev/null)
LINK := -ldflags='-s -w'
# Tools are pinned in a module of their own, so that they add nothing to the product's.
TOOL := go tool -modfile=tools/go.mod

# Property tests draw the same cases on every run. Set RAPID_SEED=0 to draw new ones.
export RAPID_SEED ?= 1
# The program that times Robocode. Without it, make bench leaves that comparison out.
export ROBOCODE_PEER ?= $(abspath ../shared/tools/robocode-peer/run)

.PHONY: build run install players package test test-full bench screenshots tour fuzz lint art generate clean

build: ## Build both programs into bin/
	@scripts/setup build
	go build $(LINK) -o bin/playbench$(EXE) .
	CGO_ENABLED=0 go build $(LINK) -o bin/playbench-player$(EXE) ./app/player

run: build ## Open the editor on the starter project
	@scripts/run

install: build players ## Copy both programs to PREFIX/bin, and the players to PREFIX/share
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/playbench"
	install bin/playbench$(EXE) bin/playbench-player$(EXE) "$(DESTDIR)$(PREFIX)/bin"
	cp -R players "$(DESTDIR)$(PREFIX)/share/playbench"

players: ## Build every player that exported games are made from. An export builds the one that it needs.
	go run ./app/players

# A Mac packages for macOS; Linux packages for itself and for Windows.
SYSTEMS ?= $(if $(filter Darwin,$(shell uname -s)),macos,linux windows)

package: ## Package the editor into dist/
	@scripts/setup build package
	go run ./app/players
	for system in $(SYSTEMS); do scripts/package $$system || exit; done

test: ## Run the tests, the real window's too
	@scripts/setup build desktop
	scripts/desktop go test $(LINK) ./...

test-full: package ## Also run the tests that are slow or need other programs
	@scripts/setup build desktop full
	scripts/desktop go test $(LINK) -p 1 -tags full -skip Monkey -timeout 60m ./...
	scripts/desktop go test $(LINK) -race -tags full -run Monkey -timeout 120m ./app

bench: ## Run the benchmarks, one package at a time
	@scripts/setup build desktop
	scripts/desktop go test $(LINK) -p 1 -run '^$$' -bench '$(or $(BENCH),.)' -timeout 3h ./...

fuzz: ## Fuzz each parser, for FUZZTIME each
	@scripts/setup build
	scripts/fuzz $(or $(FUZZTIME),30s) '$(FUZZ)'

screenshots: ## Remake the manual's pictures in docs/pictures
	@scripts/setup build desktop
	MANUAL_PICTURES="$(CURDIR)/docs/pictures" \
		scripts/desktop go test $(LINK) -tags full -count 1 -run 'ManualsScenes/$(SCENES)' -timeout 60m ./app
	$(if $(SCENES),,scripts/phone-picture)

tour: ## Take a picture of every pane, dialog and game screen into screenshots/
	@scripts/setup build desktop
	TOUR_FOLDER="$(CURDIR)/screenshots" TOUR_LANGUAGE=$(WORDS) TOUR_THEME=$(THEME) TOUR_SCALE=$(SCALE) TOUR_EXAMPLES="$(EXAMPLES)" TOUR_PARTS="$(PARTS)" \
		scripts/desktop go test $(LINK) -tags full -count 1 -run FitsTheWindow -timeout 60m ./app

lint: ## Type-check and lint all code, tests too
	@scripts/setup build
	go build ./...
	go vet -tags full ./...
	$(TOOL) golangci-lint run ./...
	go tool -modfile=tools/actionlint/go.mod actionlint

art: ## Draw the built-in tilesets, faces, large monsters and backdrops again
	go run ./scripts/art
	UPDATE_PICTURES=1 go test ./assets/sprites

generate: ## Rewrite the examples and the schema after a change to the content's types
	go test ./runtime/content -run Examples -update
	go run ./app/player schema > docs/playbench.schema.json

clean:
	rm -rf bin dist players
