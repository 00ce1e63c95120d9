package lab

import (
	"context"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/runtime/rpg"
)

type rpgGame struct{ starter }

// rpgRun follows one run of the RPG.
type rpgRun struct {
	*run
	g *rpg.Game
	// source is the monster or the trap last met, which any damage is put down to.
	source content.Text
	// felled counts the foes beaten, and wounded is the share that the present one has lost of its foeHP.
	felled, wounded, foeHP float64
}

func (p rpgGame) play(ctx context.Context, seed uint64) (*run, error) {
	begun, err := p.begin(seed)
	if err != nil {
		return nil, err
	}
	r := rpgRun{run: &run{seed: seed, outcome: Unfinished}, g: begun.(*replay.RPG).Game}
	r.look()
	r.meetFoe()
	for player := rpg.NewBot(rpg.BotName(p.job.Bot.Name)); ; {
		in, ok := player.Next(r.g)
		if !ok {
			break
		}
		fight := r.g.Fight()
		events, err := r.g.Step(in)
		if err != nil {
			break
		}
		if fight != nil {
			r.noteFight(fight)
		}
		// An action fight is one step of the story, however many ticks it takes.
		if fight == nil || fight.Outcome() != boss.Playing {
			r.note(events)
		}
		if r.ticks++; r.ticks%256 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	r.finish()
	return r.run, nil //nolint:nilerr // A bot with no input that fits leaves its run unfinished.
}

func (r *rpgRun) look() {
	if m := r.g.Map(); m != nil && string(m.ID) != r.stage {
		r.enter(string(m.ID))
	}
	if r.trace.due(r.duration) {
		hero := r.g.Hero()
		r.trace.add(sampleOf(int64(hero.HP), int64(hero.MaxHP), hero.Level))
	}
}

func (r *rpgRun) meetFoe() {
	enemy, _ := r.g.Enemy()
	r.wounded, r.foeHP = 0, float64(max(enemy.MaxHP, 1))
}

func (r *rpgRun) note(events []rpg.Event) {
	for i := range events {
		switch e := &events[i]; e.Kind {
		case rpg.Moved:
			r.cue = max(r.ticks-1, 0)
		case rpg.BattleBegan:
			r.face(e.Name)
			r.meetFoe()
		case rpg.Drew, rpg.UsedItem:
			r.face(e.Name)
		case rpg.HeroStruck:
			r.wounded = min(r.wounded+float64(e.Amount)/r.foeHP, 1)
		case rpg.MonsterFell:
			r.felled, r.wounded = r.felled+1, 0
		case rpg.MonsterStruck:
			r.face(e.Name)
			r.suffer(int64(e.Amount))
		case rpg.Said:
			r.face(content.Text{})
		case rpg.PoisonHurt:
			if e.OnHero {
				r.suffer(int64(e.Amount))
			}
		case rpg.StatChanged:
			if e.Stat == content.StatHP && e.Amount < 0 {
				r.suffer(int64(-e.Amount))
			}
		default:
		}
	}
	r.duration++
	r.look()
}

func (r *rpgRun) noteFight(fight *boss.Game) {
	r.face(fight.Fight().Boss.ShownName())
	r.notices |= fight.Notices()
	r.cue = max(r.cue, r.ticks-leadIn)
	events := fight.Events()
	for i := range events {
		if hurtsHero(&events[i]) {
			r.suffer(events[i].Amount)
		}
	}
	if fight.Outcome() != boss.Playing {
		r.felled += fightProgress(fight)
	}
}

func (r *rpgRun) face(source content.Text) {
	r.source = source
	r.meet(cause{by: source.In(locale.English)})
}

func (r *rpgRun) suffer(damage int64) {
	r.hurt(cause{by: r.source.In(locale.English)}, r.source, damage)
}

func (r *rpgRun) finish() {
	// How far a run has to go is not known, so the foes that it beat stand for how far it came.
	const scale = 10
	came := r.felled + r.wounded
	r.margin = came / (came + scale)
	switch hero := r.g.Hero(); r.g.Outcome() {
	case rpg.Won:
		r.outcome, r.margin = Won, 1+float64(hero.HP)/float64(max(hero.MaxHP, 1))
	case rpg.Lost:
		r.outcome, r.place = Lost, Place{content.ID[content.Map](r.stage), r.g.Position()}
	case rpg.Playing:
	}
}

func (p rpgGame) describe(c cause, name content.Text) Part {
	for _, m := range p.job.Project.Monsters {
		if m.ShownName().In(locale.English) == c.by {
			return Part{ID: string(m.ID), Name: named(name), Path: content.Root.Join("monsters", string(m.ID))}
		}
	}
	for _, b := range p.job.Project.Bosses {
		if b.ShownName().In(locale.English) == c.by {
			return Part{ID: string(b.ID), Name: named(name), Path: content.BossPath(b.ID)}
		}
	}
	if c.by != "" {
		return Part{ID: c.by, Name: named(name)}
	}
	return Part{Name: locale.M("lab.other")}
}
