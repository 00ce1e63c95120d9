package monsterpane

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
	"playbench/widgets/chart"
)

// matchup is a monster and a hero, with the distance that the author has chosen.
type matchup struct {
	project  *content.Project
	monster  *content.Monster
	party    []rpg.Hero
	distance int
}

// figures is all that can be plotted of one distance.
type figures struct {
	rpg.MonsterStats
	rpg.Fight
}

func (m matchup) at(distance int) figures {
	stats := rpg.MonsterAt(m.monster, distance)
	return figures{stats, rpg.Forecast(m.project, m.party, stats)}
}

func (m matchup) partyHP() (hp int) {
	for _, hero := range m.party[:min(len(m.party), content.PartySize)] {
		hp += hero.HP
	}
	return hp
}

func (m matchup) verdict(tr *locale.Translator) string {
	r := m.at(m.distance)
	blows := func(n int) locale.Message {
		if n == rpg.Never {
			return locale.M("monsters.never")
		}
		return locale.M("monsters.blows", locale.Int("Blows", n))
	}
	outcome := locale.M("monsters.hero-loses")
	if r.HeroWins {
		outcome = locale.M("monsters.hero-wins", locale.Int("Lost", r.HPLost), locale.Int("HP", m.partyHP()))
	} else if r.BlowsToBeKilled == rpg.Never {
		outcome = locale.M("monsters.stalemate")
	}
	return tr.T("monsters.verdict", locale.Nested("Kill", blows(r.BlowsToKill)),
		locale.Nested("Killed", blows(r.BlowsToBeKilled)), locale.Nested("Outcome", outcome))
}

// distances spans the first map and the chosen distance, in a few dozen steps at most.
func (m matchup) distances() []int {
	const shortest, mostPoints = 10, 60
	far := max(shortest, m.distance)
	if home := m.project.Maps.Find(m.project.Defaults.Map); home != nil {
		size := home.Cells.Size()
		far = max(far, home.BaseDifficulty+max(home.Start.X, size.X-1-home.Start.X)+max(home.Start.Y, size.Y-1-home.Start.Y))
	}
	var all []int
	for d := 0; d < far; d += 1 + far/mostPoints {
		all = append(all, d)
	}
	return append(all, far)
}

type series struct {
	name  locale.ID
	value func(figures) int
}

// plotView is a set of series that share a scale.
type plotView struct {
	title  locale.ID
	series []series
	// blows leaves out the distances at which a fighter cannot kill at all.
	blows bool
}

func plotViews() []plotView {
	return []plotView{
		{title: "monsters.plot.stats", series: []series{
			{"field.Monster.hp", func(r figures) int { return r.HP }},
			{"field.Monster.attack", func(r figures) int { return r.Attack }},
			{"field.Monster.defense", func(r figures) int { return r.Defense }},
		}},
		{title: "monsters.plot.blows", blows: true, series: []series{
			{"monsters.to-kill", func(r figures) int { return r.BlowsToKill }},
			{"monsters.to-be-killed", func(r figures) int { return r.BlowsToBeKilled }},
		}},
		{title: "monsters.plot.rewards", series: []series{
			{"field.Monster.gold", func(r figures) int { return r.Gold }},
			{"field.Monster.exp", func(r figures) int { return r.Exp }},
		}},
	}
}

func (m matchup) plot(view plotView, tr *locale.Translator) chart.Lines {
	distances := m.distances()
	plot := chart.Lines{
		X:      chart.Axis{Title: tr.T("monsters.distance"), Whole: true, Max: float64(distances[len(distances)-1])},
		Y:      chart.Axis{Whole: true},
		XMarks: []chart.Mark{{At: float64(m.distance)}},
	}
	for _, s := range view.series {
		line := chart.Line{Name: tr.T(s.name)}
		for _, d := range distances {
			if value := s.value(m.at(d)); !view.blows || value != rpg.Never {
				line.Points = append(line.Points, chart.Point{X: float64(d), Y: float64(value)})
			}
		}
		plot.Series = append(plot.Series, line)
	}
	return plot
}
