package lab

import (
	"context"
	"image"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
)

// Waves is the stage of a boss run before the boss appears. No phase can have that id.
const Waves = "@waves"

type bossGame struct {
	starter
	fight *boss.Fight
}

func (b *bossGame) play(ctx context.Context, seed uint64) (*run, error) {
	begun, err := b.begin(seed)
	if err != nil {
		return nil, err
	}
	g, player, r := begun.(*replay.Boss).Game, bot.New(b.job.Bot, seed), &run{seed: seed, stage: Waves}
	if s := g.Standing(); s.Place >= 0 {
		r.stage = string(s.Order[s.Place].ID)
	}
	var scene boss.Scene
	for limit := int(b.fight.Limit()); r.ticks < limit && g.Outcome() == boss.Playing; r.ticks++ {
		if r.ticks%int(content.Second) == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if r.trace.due(r.ticks) {
			g.Look(&scene)
			r.trace.add(sampleOf(scene.Hero.Health, scene.Hero.MaxHealth, g.Progress().Level))
		}
		r.cue = max(r.ticks-leadIn, 0)
		g.Step(player.Next(g))
		b.note(r, g.Events())
	}
	g.Look(&scene)
	b.finish(r, g, &scene.Hero)
	return r, nil
}

func (b *bossGame) note(r *run, events []boss.Event) {
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == boss.EventPhase:
			r.enter(string(e.Phase))
		case e.Kind == boss.EventSpawn || e.Kind == boss.EventSummon:
			r.meet(cause{by: string(e.Unit)})
		case hurtsHero(e) && b.fight.Project.Units.Find(content.ID[content.Unit](e.By)) != nil:
			r.hurt(cause{by: e.By}, content.Text{}, e.Amount)
		case hurtsHero(e):
			r.hurt(cause{stage: b.caster(r, e.By), by: e.By}, content.Text{}, e.Amount)
		}
	}
	// A run that starts at the boss has its first phase by the end of its first tick.
	if r.ticks == 0 {
		r.enter(r.stage)
	}
}

// caster is the latest phase to have a skill, whose shots may outlast it.
func (b *bossGame) caster(r *run, skill string) string {
	for _, stage := range slices.Backward(r.stages) {
		if phase := b.fight.Boss.Phases.Find(content.ID[content.Phase](stage.key)); phase != nil && phase.Skills.Find(content.ID[content.Skill](skill)) != nil {
			return stage.key
		}
	}
	return r.stage
}

func hurtsHero(e *boss.Event) bool { return e.Kind == boss.EventDamage && e.Target == "hero" }

func (b *bossGame) finish(r *run, g *boss.Game, hero *boss.Body) {
	r.duration, r.notices = int(g.Summary().FightTicks), g.Notices()
	r.outcome, r.margin = Unfinished, fightProgress(g)
	switch g.Outcome() {
	case boss.Won:
		r.outcome, r.margin = Won, 1+float64(hero.Health)/float64(max(hero.MaxHealth, 1))
	case boss.Lost:
		at, size, cells := hero.Box.Centre, b.fight.Size(), b.fight.Arena.Cells.Size()
		r.outcome = Lost
		r.place = Place{b.fight.Arena.ID, image.Pt(int(int64(at.X)*int64(cells.X)/int64(size.X)), int(int64(at.Y)*int64(cells.Y)/int64(size.Y)))}
	case boss.Playing:
	}
}

// fightProgress goes from 0 to 1 through the waves and then each phase's health.
func fightProgress(g *boss.Game) float64 {
	s := g.Standing()
	through := 1 - float64(s.Countdown)/float64(max(g.Fight().Appears(), 1))
	if s.Place >= 0 {
		through = float64(s.Place) + 2 - float64(s.Health)/float64(max(s.MaxHealth, 1))
	}
	return through / float64(len(s.Order)+1)
}

func (b *bossGame) phasePath(id string) content.Path {
	return content.BossPath(b.fight.Boss.ID).Join("phases", id)
}

func (b *bossGame) describe(c cause, _ content.Text) Part {
	if unit := b.fight.Project.Units.Find(content.ID[content.Unit](c.by)); unit != nil {
		return Part{ID: c.by, Name: named(unit.ShownName()), Path: content.Root.Join("units", c.by)}
	}
	part := Part{ID: c.stage + "/" + c.by, Name: named(locale.Plain(c.by))}
	if phase := b.fight.Boss.Phases.Find(content.ID[content.Phase](c.stage)); phase != nil {
		if skill := phase.Skills.Find(content.ID[content.Skill](c.by)); skill != nil {
			part.Name, part.Path = named(skill.ShownName()), b.phasePath(c.stage).Join("skills", c.by)
			if b.hasNamesake(skill) {
				part.Name = locale.M("lab.skill-of", locale.Wording("Phase", phase.ShownName()), locale.Nested("Skill", part.Name))
			}
		} else if c.by == "basic" {
			part.Name, part.Path = locale.M("lab.basic", locale.Wording("Phase", phase.ShownName())), b.phasePath(c.stage).Join("basic")
		}
	}
	return part
}

// hasNamesake reports whether another of the boss's skills has the same name, as those made from one template do.
func (b *bossGame) hasNamesake(skill *content.Skill) bool {
	name, count := skill.ShownName(), 0
	for _, phase := range b.fight.Boss.Phases {
		for _, other := range phase.Skills {
			if slices.ContainsFunc(locale.Languages(), func(l locale.Language) bool { return other.ShownName().In(l) == name.In(l) }) {
				count++
			}
		}
	}
	return count > 1
}
