package content

import (
	"cmp"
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

// OwnRobots is those that the author wrote: no sample or new robot as it came, and no opponent that was handed out.
func (p *Project) OwnRobots() List[Robot] {
	return slices.DeleteFunc(slices.Clone(p.Robots), func(r *Robot) bool {
		sample := sampleRobots().Find(r.ID)
		return sample != nil && sample.Code() == r.Code() || r.IsTemplate() || p.handedOut(r.ID)
	})
}

// handedOut takes the first exam for the teacher's, and any other for practice. The robot
// to start from is the student's even if they have made it an opponent.
func (p *Project) handedOut(robot ID[Robot]) bool {
	return len(p.Exams) > 0 && p.Exams[0].Opposes(robot) && robot != cmp.Or(p.Exams[0].Starter, ownRobot)
}

// IncludeRobot appends the sample robot with an id, unless the project has a robot of that id.
func (c *Change) IncludeRobot(id ID[Robot]) {
	if sample := c.project.SampleRobots().Find(id); sample != nil {
		c.Insert(Root.Join("robots"), len(c.project.Robots), sample)
	}
}
