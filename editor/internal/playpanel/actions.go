package playpanel

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"playbench/runtime/mode"
	"playbench/runtime/wire"
)

// focusGame turns from editing to playing: what the author was still typing
// becomes an edit, and the game gets the keyboard.
func (p *Panel) focusGame() {
	p.env.Doc.Commit()
	p.takeKeyboard()
}

func (p *Panel) togglePause() {
	p.focusGame()
	p.play.SetPaused(!p.play.Transport().Paused)
}

func (p *Panel) step() {
	p.focusGame()
	p.play.Step()
}

func (p *Panel) restart() {
	p.focusGame()
	p.play.Restart()
}

func (p *Panel) switchMode(name mode.Name) {
	if p.play.Setup().Mode == name {
		return
	}
	p.OnMode(name)
	setup := p.play.Setup()
	setup.Mode = name
	p.play.Start(setup)
}

// beginning is the set-up that starts the mode at its beginning, and whether
// that differs from the present one.
func (p *Panel) beginning() (mode.Setup, bool) {
	setup := p.play.Setup()
	setup.Start = ""
	if fromBeginning := p.part().FromBeginning; fromBeginning != nil {
		setup = fromBeginning(setup)
	}
	return setup, !reflect.DeepEqual(setup, p.play.Setup())
}

func (p *Panel) playFromBeginning() {
	setup, _ := p.beginning()
	p.play.Start(setup)
}

func (p *Panel) setSeed(seed uint64) {
	if setup := p.play.Setup(); setup.Seed != seed {
		setup.Seed = seed
		p.play.Remember(setup)
		p.play.Restart()
	}
}

// pickNewSeed picks a seed that is short enough to note down.
func (p *Panel) pickNewSeed() {
	p.focusGame()
	const seeds = 10_000
	p.setSeed((p.play.Setup().Seed + 1 + rand.Uint64N(seeds-1)) % seeds) //nolint:gosec // A seed is no secret.
}

func (p *Panel) setTitle(title bool) {
	if setup := p.play.Setup(); setup.Title != title {
		setup.Title = title
		p.play.Start(setup)
	}
}

func speeds() []wire.Speed {
	return []wire.Speed{10, 25, 50, wire.NormalSpeed, 200, 400, 1000, wire.FlatOut}
}

func (p *Panel) shiftSpeed(by int) {
	all := speeds()
	i, _ := slices.BinarySearch(all, p.play.Transport().Speed)
	p.play.SetSpeed(all[max(0, min(i+by, len(all)-1))])
}
