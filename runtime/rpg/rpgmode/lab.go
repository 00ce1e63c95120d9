package rpgmode

import (
	"context"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

func lab() mode.Lab {
	return mode.Lab{
		Content: []content.Path{
			"/defaults", "/rules", "/hero", "/levelUp", "/attacks", "/elements", "/items", "/shops",
			"/randomTables", "/encounterTables", "/monsters", "/maps", "/sharedEvents", "/companions", "/states", "/troops",
			"/variables",
		},
		Borrowed:    bossmode.Content(),
		Runs:        2000,
		Play:        play,
		Stages:      stages,
		Describe:    describe,
		HeroNumbers: []content.Path{"/hero/hp", "/hero/attack"},
		Starts:      starts,
		Setup: func(start, _ content.Path) mode.Own {
			return Setup{Setup: rpg.Setup{Map: content.ID[content.Map](start.Last())}}
		},
	}
}

func stages(project *content.Project, _ mode.Setup, _ mode.Game) (all []mode.Part) {
	for _, m := range project.Maps {
		if m.Use != content.MapForBoss {
			all = append(all, mode.NamedPart(m.ID, m.ShownName(), content.MapPath(m.ID)))
		}
	}
	return all
}

func starts(project *content.Project) []mode.Option {
	options := []mode.Option{{Label: locale.M("lab.start.beginning")}}
	for _, m := range project.Maps {
		if m.Use != content.MapForBoss && m.ID != project.Defaults.Map {
			options = append(options, mode.NamedOption(content.MapPath(m.ID), "lab.start.map", m.ShownName()))
		}
	}
	return options
}

// observer follows one run of the RPG.
type observer struct {
	*mode.Run
	g *rpg.Game
	// source is the monster or the trap last met, which any damage is put down to.
	source content.Text
	// beaten counts the foes beaten, and wounded is the share that the present one has lost of its foeHP.
	beaten, wounded, foeHP float64
	notices                boss.Notices
}

func play(ctx context.Context, game mode.Game, next mode.Pilot, run *mode.Run) error {
	r := observer{Run: run, g: game.(*Game).Game}
	r.look()
	r.meetFoe()
	for in, ok := next(); ok; in, ok = next() {
		fight := r.g.Fight()
		if game.Step(in) != nil {
			break
		}
		if fight != nil {
			r.noteFight(fight)
		}
		// An action fight is one step of the story, however many ticks it takes.
		if fight == nil || fight.Outcome() != boss.Playing {
			r.note(game.(*Game).Events)
		}
		r.Steps++
		if r.Steps%256 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	r.finish()
	return nil //nolint:nilerr // A bot with no input that fits leaves its run unfinished.
}

func (r *observer) look() {
	if m := r.g.Map(); m != nil && string(m.ID) != r.Stage {
		r.Enter(string(m.ID))
	}
	if r.Samples.Due(r.Duration) {
		hp, most := r.g.PartyHP()
		r.Samples.Add(int64(hp), int64(most), r.g.Hero().Level)
	}
}

func (r *observer) meetFoe() {
	hp := 0
	for _, enemy := range r.g.Enemies() {
		hp += enemy.MaxHP
	}
	r.wounded, r.foeHP = 0, float64(max(hp, 1))
}

func (r *observer) note(events []rpg.Event) {
	for i := range events {
		switch e := &events[i]; e.Kind { //nolint:exhaustive // Few of the many events bear on balance.
		case rpg.Moved:
			r.Cue = max(r.Steps-1, 0)
		case rpg.BattleBegan:
			r.noteSource(e.Name)
			r.meetFoe()
		case rpg.Drew, rpg.UsedItem:
			r.noteSource(e.Name)
		case rpg.HeroStruck:
			r.wounded = min(r.wounded+float64(e.Amount)/r.foeHP, 1)
		case rpg.BattleWon:
			r.beaten, r.wounded = r.beaten+1, 0
		case rpg.MonsterStruck:
			r.noteSource(e.User())
			r.noteDamage(int64(e.Amount))
		case rpg.Said:
			r.noteSource(content.Text{})
		case rpg.StateHurt:
			if !e.To.Monster {
				r.noteDamage(int64(e.Amount))
			}
		case rpg.StatChanged:
			if e.Stat == content.StatHP && e.Amount < 0 {
				r.noteDamage(int64(-e.Amount))
			}
		}
	}
	r.Duration++
	r.look()
}

func (r *observer) noteFight(fight *boss.Game) {
	r.noteSource(fight.Fight().Boss.ShownName())
	r.notices |= fight.Notices()
	r.Cue = max(r.Cue, r.Steps-bossmode.LeadIn)
	events := fight.Events()
	for i := range events {
		if bossmode.HurtsHero(&events[i]) {
			r.noteDamage(events[i].Amount)
		}
	}
	if fight.Outcome() != boss.Playing {
		r.beaten += bossmode.Progress(fight)
	}
}

func (r *observer) noteSource(source content.Text) {
	r.source = source
	r.Meet(mode.Cause{Key: source.In(locale.English)})
}

func (r *observer) noteDamage(damage int64) {
	r.Hurt(mode.Cause{Key: r.source.In(locale.English)}, r.source, damage)
}

func (r *observer) finish() {
	// How far a run has to go is not known, so the foes that it beat stand for how far it came.
	const scale = 10
	came := r.beaten + r.wounded
	r.Margin = came / (came + scale)
	if r.notices != 0 {
		r.Notices = r.notices.Messages()
	}
	switch hp, most := r.g.PartyHP(); r.g.Outcome() {
	case rpg.Won:
		r.Outcome, r.Margin = mode.Won, 1+float64(hp)/float64(most)
	case rpg.Lost:
		r.Outcome, r.Place = mode.Lost, mode.Place{Map: content.ID[content.Map](r.Stage), Cell: r.g.Position()}
	case rpg.Playing:
	}
}

func describe(begun mode.Game, c mode.Cause, name content.Text) mode.Part {
	project := begun.(*Game).Project()
	for _, m := range project.Monsters {
		if m.ShownName().In(locale.English) == c.Key {
			return mode.NamedPart(m.ID, name, content.Root.Join("monsters", string(m.ID)))
		}
	}
	for _, b := range project.Bosses {
		if b.ShownName().In(locale.English) == c.Key {
			return mode.NamedPart(b.ID, name, content.BossPath(b.ID))
		}
	}
	if c.Key != "" {
		return mode.NamedPart(c.Key, name, "")
	}
	return mode.Part{Name: locale.M("lab.other")}
}
