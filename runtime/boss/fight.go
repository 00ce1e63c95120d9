package boss

import (
	"image"
	"slices"

	"playbench/runtime/boss/internal/terrain"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Fight is one boss of a project, ready to be played. It never changes, so any
// number of runs may share it.
type Fight struct {
	// Project has the numbers of the boss mode held within their ranges.
	Project *content.Project
	Boss    *content.Boss
	Arena   *content.Map

	walls           *terrain.Walls
	spawns          []plane.Vec
	start, entrance plane.Vec
	notices         Notices
}

// Prepare readies a boss, or the project's first if id is empty. Its error is
// a locale.Message that says why the boss cannot be fought.
func Prepare(p *content.Project, id content.ID[content.Boss]) (*Fight, error) {
	if len(p.Bosses) == 0 {
		return nil, locale.M("boss.none")
	}
	if id == "" {
		id = p.Bosses[0].ID
	}
	capped := p
	parts := [...]content.Path{
		content.BossPath(id), content.BossHeroPath, "/units", content.PatternsPath, content.UpgradesPath, content.BuildsPath,
	}
	for _, part := range parts {
		capped = capped.Capped(part)
	}
	f := &Fight{Project: capped, Boss: capped.Bosses.Find(id)}
	if f.Boss == nil {
		return nil, locale.M("boss.unknown", locale.String("ID", string(id)))
	}
	f.Arena = p.Maps.Find(f.Boss.Arena)
	switch {
	case !slices.ContainsFunc(f.phases(), func(p *content.Phase) bool { return p.ID != "" }):
		return nil, locale.M("boss.no-phases")
	case p.BossHero == nil:
		return nil, locale.M("boss.no-hero")
	case f.Arena == nil:
		return nil, locale.M("boss.no-arena")
	}
	if err := content.CheckArenaSize(f.Arena); err != nil {
		return nil, *err
	}
	if capped != p {
		f.notices |= NumbersCapped
	}
	f.readArena()
	return f, nil
}

// UsedBy is the path of the unit or the pattern that a value of the content names, or empty.
func UsedBy(n *content.Node) content.Path {
	if unit, _ := content.As[content.ID[content.Unit]](n); unit != "" {
		return content.UnitPath(unit)
	}
	if pattern, _ := content.As[content.ID[content.Pattern]](n); pattern != "" {
		return content.PatternsPath.Join(string(pattern))
	}
	return ""
}

func (f *Fight) phases() content.List[content.Phase] {
	return f.Boss.Phases[:min(len(f.Boss.Phases), content.MaxPhases)]
}

func (f *Fight) readArena() {
	obstacles, size := f.Project.Obstacles(f.Arena), f.Arena.Cells.Size()
	f.walls = terrain.New(size.X, size.Y, func(x, y int) bool { return obstacles.At(image.Pt(x, y)) })
	reachable := obstacles.Reachable(f.Arena.Start.Point())
	cutOff := func(p image.Point) bool {
		if !reachable(p) {
			f.notices |= SpawnWalledIn
		}
		return !reachable(p)
	}
	spawns := slices.DeleteFunc(f.Arena.Find(content.CellSpawn), cutOff)
	// The boss enters at its own cell, or else at a spawn cell, or else at the start.
	bossCells := slices.DeleteFunc(f.Arena.Find(content.CellBoss), cutOff)
	entrance := slices.Concat(bossCells, spawns, []image.Point{f.Arena.Start.Point()})[0]
	for _, cell := range spawns {
		f.spawns = append(f.spawns, terrain.Centre(cell.X, cell.Y))
	}
	// Positions are not capped with the boss's numbers.
	inside := func(p image.Point) plane.Vec {
		return terrain.Centre(min(max(p.X, 0), size.X-1), min(max(p.Y, 0), size.Y-1))
	}
	f.start, f.entrance = inside(f.Arena.Start.Point()), inside(entrance)
	if len(spawns) == 0 && len(f.Boss.Waves) > 0 {
		f.notices |= NoSpawn
	}
}

// Size is the arena's width and height.
func (f *Fight) Size() plane.Vec { return f.walls.Size() }

// Centre is the middle of the arena, from which places are counted.
func (f *Fight) Centre() plane.Vec { return plane.Vec{X: f.Size().X / 2, Y: f.Size().Y / 2} }

func (f *Fight) bounds() plane.Box { return plane.Box{Centre: f.Centre(), Half: f.Centre()} }

// Slide moves a box as the arena's walls let it.
func (f *Fight) Slide(b *plane.Box, by plane.Vec) { f.walls.Move(b, by) }

// Fits reports whether a box is clear of the arena's walls.
func (f *Fight) Fits(b plane.Box) bool { return f.walls.Fits(b) }

// Appears is the time at which the boss appears.
func (f *Fight) Appears() content.Ticks { return content.TicksOf(f.Boss.AppearsAfter) }

// Limit is how long to let a run without a window go on: half an hour of boss fight.
func (f *Fight) Limit() content.Ticks { return f.Appears() + 1800*content.Second }

// The most that can be alive at once. Whatever would pass a cap does not appear.
const (
	MaxUnits   = 4000
	MaxHazards = 25_000 // shots, areas and cones
	maxPickups = 200
	maxEvents  = 4096 // hits and flashes reported for one tick
)

// Notices is a set of ways in which a run departs from its content.
type Notices uint8

// The notices.
const (
	NumbersCapped Notices = 1 << iota
	SpawnWalledIn
	NoSpawn
	UnitsCapped
	HazardsCapped
)

// Messages words each notice of the set.
func (n Notices) Messages() []locale.Message {
	var all []locale.Message
	for i, m := range [...]locale.Message{
		locale.M("boss.notice.numbers"), locale.M("boss.notice.walled-in"), locale.M("boss.notice.no-spawn"),
		locale.M("boss.notice.units", locale.Int("Limit", MaxUnits)),
		locale.M("boss.notice.hazards", locale.Int("Limit", MaxHazards)),
	} {
		if n&(1<<i) != 0 {
			all = append(all, m)
		}
	}
	return all
}
