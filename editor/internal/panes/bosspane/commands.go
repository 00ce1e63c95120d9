package bosspane

import (
	"cmp"

	"playbench/editor/internal/pane"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// labelFor words a verb such as tree.add for a type of content.
func labelFor[T any](verb locale.ID) locale.Message { return pane.ActionOn(verb, content.TypeOf[T]()) }

// listFull is the refusal of an entry past a list's limit.
func listFull(limit int) error { return locale.M("bosspane.full", locale.Int("Limit", limit)) }

func refuseIfFull(c *content.Change, length, limit int) {
	if length >= limit {
		c.Fail(listFull(limit))
	}
}

// building is an edit that returns the path to go to after it.
type building = func(*content.Change) content.Path

func duplicating(path content.Path) building {
	return func(c *content.Change) content.Path { return c.Duplicate(path) }
}

func moving(path content.Path, to int) building {
	return func(c *content.Change) content.Path { return c.Move(path, to) }
}

func removing(path, goTo content.Path) building {
	return func(c *content.Change) content.Path {
		c.Remove(path)
		return goTo
	}
}

// edit makes one undo step, and reveals the path that it returns.
func edit(env *pane.Env, label locale.Message, build building) {
	env.EditAndShow(label, env.Reveal, build)
}

// setWithin sets a number to the nearest that its field allows, since a drag can go anywhere.
func setWithin(c *content.Change, path content.Path, number content.Decimal) {
	if n, ok := c.Project().At(path); ok {
		c.SetNumber(path, min(max(number, n.Field.Min), n.Field.Max))
	}
}

// playedBoss is the boss that the play-test fights, or nil if the project has none.
func playedBoss(env *pane.Env) *content.Boss {
	bosses := env.Doc.Project().Bosses
	if chosen := bosses.Find(bossmode.SetupIn(env.Play.Setup()).Boss); chosen != nil || len(bosses) == 0 {
		return chosen
	}
	return bosses[0]
}

// startRun starts a run of the boss mode, with the tester's switches as they are, and
// the tester's build unless it names another. Neither side dies until the author moves.
func startRun(env *pane.Env, start bossmode.Setup) {
	env.Doc.Commit()
	setup := env.Play.Setup()
	start.Build, start.Controls = cmp.Or(start.Build, bossmode.SetupIn(setup).Build), bossmode.SetupIn(setup).Controls
	start.Controls.Waiting = true
	env.Play.Start(setup.Playing(start))
}

// preview has the game show a caster: a phase, the phase that a unit is a part of, or else the unit alone.
func preview(env *pane.Env, caster content.Path) {
	if caster.Parent() != "/units" {
		previewPhase(env, caster)
	} else if phase := phaseWith(env.Doc.Project(), playedBoss(env), caster); phase != "" {
		previewPhase(env, phase)
	} else {
		tryUnit(env, caster)
	}
}

// tryUnit starts a fight against a unit alone, or against the phase that it is a part of.
func tryUnit(env *pane.Env, unit content.Path) {
	start := bossmode.Setup{Boss: bossmode.SetupIn(env.Play.Setup()).Boss, Minion: content.ID[content.Unit](unit.Last())}
	if phase := phaseWith(env.Doc.Project(), playedBoss(env), unit); phase != "" {
		start = bossmode.Setup{Boss: content.ID[content.Boss](phase.Head(2).Last())}
		start.Phase = content.ID[content.Phase](phase.Last())
	}
	startRun(env, start)
}

// previewPhase takes the boss fight in view to the phase at a path, unless it is no phase or is being
// fought already. The keyboard stays where it is.
func previewPhase(env *pane.Env, path content.Path) {
	phase, ok := content.Get[content.Phase](env.Doc.Project(), path)
	setup, status := env.Play.Setup(), bossmode.StatusIn(env.Play.Status())
	beingFought := status != nil && status.Phase == phase.ID && status.Outcome == boss.Playing
	if !ok || setup.Mode != bossmode.Name || beingFought {
		return
	}
	setup.Start = ""
	id := content.ID[content.Boss](path.Head(2).Last())
	played := bossmode.SetupIn(setup)
	played.Controls.Waiting = true
	env.Play.Remember(setup.With(bossmode.Setup{Boss: id, Phase: phase.ID, Build: played.Build, Controls: played.Controls}))
	env.Play.Restart()
}
