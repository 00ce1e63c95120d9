package bossmode

import (
	"cmp"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// waves is the stage before the boss appears. No phase can have that id.
const waves = "@waves"

// The dials.
const (
	// AllDamage is every attack of the boss, of the units that it can bring and of the patterns that they play.
	AllDamage content.Path = "/@damage"
	// AllHealth is the health of every phase.
	AllHealth content.Path = "/@health"
)

// Content lists the parts of a project that belong to the boss fight.
func Content() []content.Path {
	return []content.Path{"/bossHero", "/bosses", "/units", content.PatternsPath, "/upgrades", "/builds"}
}

func lab() mode.Lab {
	return mode.Lab{
		Content:        Content(),
		Runs:           200,
		Play:           play,
		Opening:        &mode.Opening{Ignores: ofPhase, Play: playWaves},
		StepsPerSecond: int(content.Second),
		Stages:         stages,
		Describe:       describe,
		Reaction:       bot.Lateness,
		MaxReaction:    bot.MaxReaction,
		Dials: []mode.Dial{
			{Path: AllDamage, Spread: 10, Numbers: allDamage},
			{Path: AllHealth, Spread: 4, Numbers: allHealth},
		},
		Starts:   starts,
		Heroes:   builds,
		Setup:    setupAt,
		Played:   playedBoss,
		StartFor: startFor,
	}
}

func playedBoss(project *content.Project, setup mode.Setup) content.Path {
	if len(project.Bosses) == 0 {
		return ""
	}
	return content.BossPath(cmp.Or(project.Bosses.Find(SetupIn(setup).Boss), project.Bosses[0]).ID)
}

// stages lists the waves and the phases of the boss. A named start may be with any boss.
func stages(project *content.Project, setup mode.Setup, begun mode.Game) (all []mode.Part) {
	bosses, id := project.Bosses, SetupIn(setup).Boss
	if begun != nil {
		id = begun.(Game).Fight().Boss.ID
	}
	if chosen := bosses.Find(id); chosen != nil {
		bosses = content.List[content.Boss]{chosen}
	} else if setup.Start == "" {
		bosses = bosses[:min(len(bosses), 1)]
	}
	for i, b := range bosses {
		if i == 0 {
			all = append(all, mode.Part{ID: waves, Name: locale.M("lab.waves"), Path: content.BossPath(b.ID).Join("waves")})
		}
		for _, phase := range b.Phases {
			all = append(all, mode.NamedPart(phase.ID, phase.ShownName(), content.PhasePath(b.ID, phase.ID)))
		}
	}
	return all
}

func allDamage(project *content.Project, stages []mode.Part) (numbers []*content.Node) {
	var owners []content.Path
	for _, stage := range stages {
		owners = append(owners, stage.Path)
	}
	for i := 0; i < len(owners); i++ {
		owner, ok := project.At(owners[i])
		if !ok {
			continue
		}
		numbers = append(numbers, mode.Attacks(owner)...)
		owner.Walk(func(n *content.Node) bool {
			if used := boss.UsedBy(n); used != "" && !slices.Contains(owners, used) {
				owners = append(owners, used)
			}
			return n.Applies()
		})
	}
	return numbers
}

func allHealth(project *content.Project, stages []mode.Part) (numbers []*content.Node) {
	for _, stage := range stages {
		if health, ok := project.At(stage.Path.Join("health")); ok && stage.ID != waves {
			numbers = append(numbers, health)
		}
	}
	return numbers
}

func starts(project *content.Project) []mode.Option {
	options := []mode.Option{{Label: locale.M("lab.start.beginning")}}
	for i, b := range project.Bosses {
		if against := mode.NamedOption(content.BossPath(b.ID), "lab.start.boss", b.ShownName()); i > 0 {
			options = append(options, against)
		} else if len(project.Bosses) > 1 {
			options[0].Label = against.Label
		}
		for _, phase := range b.Phases {
			options = append(options, mode.NamedOption(content.PhasePath(b.ID, phase.ID), "lab.start.phase", phase.ShownName()))
		}
	}
	return options
}

func builds(project *content.Project) []mode.Option {
	options := []mode.Option{{Label: locale.M("lab.no-build")}}
	for _, b := range project.Builds {
		options = append(options, mode.NamedOption(content.BuildsPath.Join(string(b.ID)), "lab.name", b.ShownName()))
	}
	return options
}

func setupAt(start, build content.Path) mode.Own {
	setup := Setup{Boss: content.ID[content.Boss](start.Head(2).Last()), Build: content.ID[content.Build](build.Last())}
	if start != start.Head(2) {
		setup.Phase = content.ID[content.Phase](start.Last())
	}
	return setup
}

// startFor is the boss that a number belongs to. For one of a unit or of the hero, it is the boss being played.
func startFor(project *content.Project, number content.Path, playing mode.Setup) content.Path {
	id := SetupIn(playing).Boss
	if owner, ok := content.Get[content.Boss](project, number.Head(2)); ok {
		id = owner.ID
	}
	if project.Bosses.Find(id) == nil || id == project.Bosses[0].ID {
		return ""
	}
	return content.BossPath(id)
}
