package content

import (
	"slices"
	"sync"
)

// The starter's robot that is the author's own, and the sample that a first match or exam is against.
const (
	ownRobot      ID[Robot] = "my-robot"
	firstOpponent ID[Robot] = "pacer"
)

var sampleRobots = sync.OnceValue(func() List[Robot] {
	return slices.DeleteFunc(Starter().Robots, func(r *Robot) bool { return r.ID == ownRobot })
})

// SampleRobots is the starter's lesson robots whose ids are free in the project, for reading only.
func (p *Project) SampleRobots() List[Robot] {
	return slices.DeleteFunc(slices.Clone(sampleRobots()), func(r *Robot) bool { return p.Robots.Find(r.ID) != nil })
}

// OwnRobots is those that the author wrote: neither an exam's opponent nor a sample as it came.
func (p *Project) OwnRobots() List[Robot] {
	return slices.DeleteFunc(slices.Clone(p.Robots), func(r *Robot) bool {
		sample := sampleRobots().Find(r.ID)
		return sample != nil && sample.Code() == r.Code() || slices.ContainsFunc(p.Exams, func(e *Exam) bool { return e.Opposes(r.ID) })
	})
}

// IncludeRobot appends the sample robot with an id, unless the project has a robot of that id.
func (c *Change) IncludeRobot(id ID[Robot]) {
	if sample := c.project.SampleRobots().Find(id); sample != nil {
		c.Insert(Root.Join("robots"), len(c.project.Robots), sample)
	}
}
