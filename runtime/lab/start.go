package lab

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

// starter begins the runs of a job just as the viewport would, so that any can be watched.
type starter struct {
	job Job
	// first is a run that has not been played, and never is.
	first replay.Game
}

func newStarter(job Job) (starter, error) {
	first, err := replay.Begin(job.Project, job.Setup)
	return starter{job, first}, err
}

func (s starter) begin(seed uint64) (replay.Game, error) {
	if setup := s.job.Setup; setup.Start == "" {
		setup.Seed = seed
		return replay.Begin(s.job.Project, setup)
	}
	// Reaching a named start takes as long as playing up to it.
	g := s.first.Clone()
	g.Reseed(seed)
	return g, nil
}

// Stages lists, in the order of the content, the RPG's maps, or the waves and
// the phases of the job's boss. A named start may be with any boss.
func (j Job) Stages() []Part {
	var all []Part
	if j.Setup.Mode == wire.RPG {
		for _, m := range j.Project.Maps {
			if m.Use != content.MapForBoss {
				all = append(all, Part{ID: string(m.ID), Name: named(m.ShownName()), Path: content.MapPath(m.ID)})
			}
		}
		return all
	}
	bosses := j.Project.Bosses
	if chosen := bosses.Find(j.Setup.Boss.Boss); chosen != nil {
		bosses = content.List[content.Boss]{chosen}
	} else if j.Setup.Start == "" {
		bosses = bosses[:min(len(bosses), 1)]
	}
	for i, b := range bosses {
		if i == 0 {
			all = append(all, Part{ID: Waves, Name: locale.M("lab.waves"), Path: content.BossPath(b.ID).Join("waves")})
		}
		for _, phase := range b.Phases {
			all = append(all, Part{ID: string(phase.ID), Name: named(phase.ShownName()), Path: content.BossPath(b.ID).Join("phases", string(phase.ID))})
		}
	}
	return all
}
