package boss

import (
	"cmp"
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// tally counts one kind of minion until the boss appears.
type tally struct {
	unit            content.ID[content.Unit]
	spawned, killed int64
}

func (g *Game) tallyOf(unit content.ID[content.Unit]) int {
	return slices.IndexFunc(g.tallies, func(t tally) bool { return t.unit == unit })
}

// Factor is a phase's factor as it stands. It is settled once the boss appears.
func (g *Game) Factor(phase *content.Phase) content.Factor {
	if r := g.aids.KillRatio; r != nil {
		return g.fight.Boss.Factor(int64(min(max(*r, 0), content.One)), int64(content.One))
	}
	if i := g.tallyOf(phase.Minion); i >= 0 {
		return g.fight.Boss.Factor(g.tallies[i].killed, g.tallies[i].spawned)
	}
	return content.Unscaled
}

// compileRules reads the content afresh. Nothing is weakened before the boss appears.
func (g *Game) compileRules() {
	g.ranks = g.growth.ranks(g.fight.Project)
	g.rules = newRuleSet(g.fight, g.ranks, g.aids, func(phase *content.Phase) content.Factor {
		if g.boss == 0 {
			return content.Unscaled
		}
		return g.Factor(phase)
	})
	g.rules.kind(kindKey{Unit: g.trial}) // While the set may still grow.
	g.order = slices.Clone(g.rules.Phases)
	switch g.fight.Boss.Order {
	case content.OrderByID:
		slices.SortFunc(g.order, func(a, b *actorKind) int { return cmp.Compare(a.Phase, b.Phase) })
	case content.OrderShuffled:
		draw := forOrder.Draws(g.shuffle)
		slices.SortFunc(g.order, func(a, b *actorKind) int {
			return cmp.Compare(draw.Text(string(a.Phase)), draw.Text(string(b.Phase)))
		})
	case content.OrderListed:
	}
}

// placeOf is a phase's position in the order, or -1.
func (g *Game) placeOf(phase content.ID[content.Phase]) int {
	return slices.IndexFunc(g.order, func(k *actorKind) bool { return k.Phase == phase })
}

func (g *Game) spawnEnemies() {
	if g.trial != "" {
		g.spawnTrial()
		return
	}
	g.spawnWaves()
	if g.boss == 0 && g.Clock() >= g.fight.Appears() {
		g.spawnBoss()
	}
}

func (g *Game) spawnWaves() {
	now := g.Clock()
	if g.aids.NoMinions || len(g.fight.spawns) == 0 || len(g.rules.Waves) == 0 || now%g.rules.WaveBeat != 0 {
		return
	}
	for i := range g.rules.Waves {
		w := &g.rules.Waves[i]
		underWay := now >= w.From && (now <= w.Until || w.Until == 0)
		if underWay && (now-w.From)%w.Every == 0 {
			g.spawnGroup(w)
		}
	}
}

func (g *Game) spawnGroup(w *waveRule) {
	draws := forSpawn.Draws(g.seed).Text(string(w.Kind.Unit)).With(int64(g.Clock()))
	for n := range int64(w.Count) {
		const scatter = 8 * plane.P // so that those who share a spawn point can be told apart
		draw := func(what, below int64) int64 { return draws.With(n, what).Below(below) }
		offset := func(what int64) plane.Length { return plane.Length(draw(what, int64(2*scatter))) - scatter }
		at := g.fight.spawns[draw(0, int64(len(g.fight.spawns)))]
		minion := g.spawn(w.Kind, at.Add(plane.Vec{X: offset(1), Y: offset(2)}), false)
		if minion == nil {
			return
		}
		minion.fromWave = true
		g.reportUnit(EventSpawn, minion)
		if g.boss == 0 {
			if g.tallyOf(w.Kind.Unit) < 0 {
				g.tallies = append(g.tallies, tally{unit: w.Kind.Unit})
			}
			g.tallies[g.tallyOf(w.Kind.Unit)].spawned++
		}
	}
}

// spawnTrial stands in for the waves and the boss while one unit is being tried.
func (g *Game) spawnTrial() {
	g.skipped--
	if g.tick%content.Second != 0 || slices.ContainsFunc(g.actors, func(a actor) bool { return !a.friendly }) {
		return
	}
	if kind := g.rules.kind(kindKey{Unit: g.trial}); kind != nil {
		g.reportUnit(EventSpawn, g.spawn(kind, g.fight.entrance, false))
	}
}

func (g *Game) spawnBoss() {
	g.addSpawned()
	g.boss = g.serials + 1
	if mayWeaken := g.tick > 0 || g.aids.KillRatio != nil; mayWeaken {
		g.reloadRules()
	}
	kind, at := g.order[max(0, g.placeOf(g.opening))], g.fight.entrance
	if g.distance != nil {
		hero, gap := g.actors[0].box, min(max(*g.distance, 0), 10_000*content.One)
		at = hero.Centre.Sub(plane.Vec{X: hero.Half.X + kind.Half.X + lengthOf(gap)})
	}
	g.reportPhase(g.spawn(kind, at, false))
	g.addSpawned()
	g.fitParts()
}

func (g *Game) reportPhase(boss *actor) {
	kind := boss.kind
	g.report(Event{
		Kind: EventPhase, Phase: kind.Phase, Path: kind.Path, Amount: kind.Health, Color: kind.Color, At: boss.box.Centre,
	})
}

// removeDead deals with those who died in this tick, and clears away remains that have finished.
func (g *Game) removeDead() {
	someGone := false
	for i := 1; i < len(g.actors); i++ {
		a := &g.actors[i]
		someGone = someGone || a.gone()
		if a.dead {
			g.endHolds(a)
			if a.serial == g.boss {
				g.endPhase(a)
			} else {
				g.killUnit(a)
			}
		}
	}
	if someGone {
		g.removeRemains()
	}
	if g.actors[0].dead {
		g.summary.Outcome = Lost
	}
}

func (g *Game) removeRemains() {
	kept := 1
	for i := 1; i < len(g.actors); i++ {
		if a := &g.actors[i]; !a.remains || a.casting() {
			if kept != i {
				g.actors[kept] = *a
			}
			kept++
		}
	}
	g.actors = g.actors[:kept]
}

func (a *actor) casting() bool {
	for i := range a.kind.Skills {
		if c := &a.casts[i]; c.running || c.pending > 0 {
			return true
		}
	}
	return false
}

// becomeRemains turns an actor into remains that have only their skills on death to cast.
func (a *actor) becomeRemains() {
	a.dead, a.remains, a.swinging = false, true, false
	a.casts, a.rush, a.shove = [content.MaxSkills]cast{}, rush{}, shove{}
	a.stopGliding()
	a.trigger(content.TriggerDeath)
}

func (g *Game) endPhase(boss *actor) {
	g.summary.PhasesBeaten++
	next := g.placeOf(boss.kind.Phase) + 1
	if next == len(g.order) {
		g.summary.Outcome = Won
		return
	}
	remains := g.spawn(boss.kind, boss.box.Centre, false)
	remains.damage = boss.damage
	remains.becomeRemains()
	g.removeParts()
	boss.begin(g.order[next], g.tick+content.TicksOf(g.fight.Boss.Idle))
	g.fitParts()
	g.reportPhase(boss)
}

func (g *Game) killUnit(unit *actor) {
	kind := unit.kind
	g.report(Event{
		Kind: EventDeath, Unit: kind.Unit, Part: g.partID(unit),
		Color: kind.Color, At: unit.box.Centre, Shape: plane.Around(unit.box, 0),
	})
	if summoner := g.find(unit.summoner); summoner != nil && !summoner.gone() {
		summoner.trigger(content.TriggerSummonDies)
	}
	if unit.part > 0 {
		g.breakPart(unit)
	}
	unit.becomeRemains()
	if !unit.slain {
		return
	}
	g.summary.Kills++
	if unit.fromWave && !kind.Mad && g.boss == 0 {
		g.summary.CalmKills++
		g.tallies[g.tallyOf(kind.Unit)].killed++
	}
	g.drop(unit)
}
