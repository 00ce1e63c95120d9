version: "2"

run:
  build-tags: [full]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - lll
    - makezero
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      # Our own kinds must all be listed. Those of libraries, such as keys, are too many.
      ignore-types: ^(reflect|go/|image|fyne\.io/|github\.com/|golang\.org/)
    lll:
      line-length: 130
      tab-width: 4
    gocritic:
      # Tests of what people type have spaces in their keys on purpose.
      disabled-checks: [mapKey]
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: var-naming
          arguments: [[RAM]] # Robots ram.
        - name: receiver-naming
        - name: indent-error-flow
        - name: superfluous-else
        - name: error-return
        - name: context-as-argument
    depguard:
      # Imports point one way: app → editor → widgets and runtime → assets.
      rules:
        editor:
          files: ["**/editor/**"]
          deny:
            - { pkg: playbench/app, desc: the editor does not know its program }
            - { pkg: github.com/hajimehoshi/ebiten, desc: Ebitengine runs in the child process }
            - { pkg: playbench/runtime/player, desc: Ebitengine runs in the child process }
        widgets:
          files: ["**/widgets/**"]
          deny:
            - { pkg: playbench/app, desc: widgets know nothing of the programs }
            - { pkg: playbench/editor, desc: widgets know nothing of the editor }
            - { pkg: playbench/runtime, desc: widgets know nothing of games }
            - { pkg: github.com/hajimehoshi/ebiten, desc: Ebitengine runs in the child process }
        runtime:
          files: ["**/runtime/**", "**/assets/**"]
          deny:
            - { pkg: fyne.io, desc: a game runs without Fyne }
            - { pkg: playbench/app, desc: a game runs without the editor }
            - { pkg: playbench/editor, desc: a game runs without the editor }
            - { pkg: playbench/widgets, desc: a game runs without the editor }
        manual:
          files: ["$all", "!**/app/internal/manual/**", "!$test"]
          deny:
            - { pkg: playbench/docs, desc: only the editor carries the manual }
        assets:
          files: ["**/assets/**"]
          deny:
            - { pkg: playbench/runtime, desc: assets depend on nothing }
        contract:
          files:
            - "**/runtime/mode/*.go"
            - "**/runtime/replay/*.go"
            - "**/runtime/lab/*.go"
            - "**/runtime/wire/*.go"
            - "**/runtime/player/internal/session/*.go"
            - "**/runtime/player/internal/shell/*.go"
            - "**/editor/internal/playpanel/*.go"
            - "**/editor/internal/playtest/*.go"
            - "**/editor/internal/panes/labpane/*.go"
            - "**/app/internal/cli/*.go"
            - "!$test"
          deny:
            - { pkg: playbench/runtime/rpg, desc: this works through runtime/mode }
            - { pkg: playbench/runtime/boss, desc: this works through runtime/mode }
            - { pkg: playbench/runtime/arena, desc: this works through runtime/mode }
        simulations:
          files: ["**/runtime/rpg/**", "**/runtime/boss/**", "**/runtime/arena/*.go", "!$test"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: a simulation does not draw }
            - { pkg: os, desc: a simulation does no I/O }
            - { pkg: net, desc: a simulation does no I/O }
            - { pkg: playbench/runtime/disk, desc: a simulation does no I/O }
  exclusions:
    rules:
      # Methods that only satisfy one of Fyne's interfaces need no comment of their own.
      - linters: [revive]
        text: "exported method .*\\.(CreateRenderer|MinSize|Tapped.*|DoubleTapped|Mouse.*|Drag.*|Focus.*|Typed.*|Key.*|Scrolled|Cursor|AcceptsTab) should have comment"

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [playbench]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
