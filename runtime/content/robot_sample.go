package content

import (
	"cmp"
	"regexp"
	"slices"
	"sync"
)

// Robots of the starter project.
const (
	ownRobot         ID[Robot] = "my-robot" // the author's own
	firstOpponent    ID[Robot] = "pacer"    // of a first match
	practiceOpponent ID[Robot] = "tracker"  // of a new exam, in the open
	champion         ID[Robot] = "champion" // of a new exam, hidden
)

var stockRobots = sync.OnceValue(func() List[Robot] { return Starter().Robots })

var sampleRobots = sync.OnceValue(func() List[Robot] {
	return slices.DeleteFunc(slices.Clone(stockRobots()), func(r *Robot) bool { return r.ID == ownRobot || r.ID == champion })
})

// Champion is the hidden opponent of a new exam, for reading only. It is no sample, and beats them all.
func Champion() *Robot { return stockRobots().Find(champion) }

// SampleRobots is the starter's lesson robots whose ids are free in the project, for reading only.
func (p *Project) SampleRobots() List[Robot] {
	return slices.DeleteFunc(slices.Clone(sampleRobots()), func(r *Robot) bool { return p.Robots.Find(r.ID) != nil })
}

// OwnRobots is those that the author wrote: no sample or new robot as it came, and no opponent that was handed out.
func (p *Project) OwnRobots() List[Robot] {
	return slices.DeleteFunc(slices.Clone(p.Robots), func(r *Robot) bool {
		sample := sampleRobots().Find(r.ID)
		if r.ID == champion {
			sample = Champion()
		}
		asItCame := sample != nil && sameButForComments(sample.Code(), r.Code()) || r.IsTemplate()
		return asItCame || p.handedOut(r.ID) || p.belongsToTask(r.ID)
	})
}

var commentLine = regexp.MustCompile(`(?m)^\s*//.*$`)

// sameButForComments knows a sample as an earlier release worded it.
func sameButForComments(a, b Script) bool {
	return commentLine.ReplaceAllString(string(a), "") == commentLine.ReplaceAllString(string(b), "")
}

// handedOut takes the first exam for the teacher's, and any other for practice. The robot
// to start from is the student's even if they have made it an opponent.
func (p *Project) handedOut(robot ID[Robot]) bool {
	return len(p.Exams) > 0 && p.Exams[0].Opposes(robot) && robot != cmp.Or(p.Exams[0].Starter, ownRobot)
}

// belongsToTask reports whether a robot is a task's starter, solution or opponent, or an answer that is still the starter.
func (p *Project) belongsToTask(robot ID[Robot]) bool {
	return slices.ContainsFunc(p.Tasks, func(t *Task) bool {
		untouched := t.Answer == robot && t.Kind == TaskGoals && p.Robots.Find(robot).Code() == p.StarterFor(t).Code()
		return t.Starter == robot || t.Solution == robot || t.Opposes(robot) || untouched
	})
}

// IncludeRobot appends the sample robot with an id, unless the project has a robot of that id.
func (c *Change) IncludeRobot(id ID[Robot]) {
	if sample := c.project.SampleRobots().Find(id); sample != nil {
		c.Insert(Root.Join("robots"), len(c.project.Robots), sample)
	}
}

// includeStock returns the id of a robot with a stock robot's code. It appends one if the project has none.
func (c *Change) includeStock(stock *Robot) ID[Robot] {
	robots := c.project.Robots
	if i := slices.IndexFunc(robots, func(r *Robot) bool { return r.Source == stock.Source && r.Blocks == nil }); i >= 0 {
		return robots[i].ID
	}
	copied := *stock
	copied.ID = robots.FreeID(string(stock.ID))
	c.Insert(Root.Join("robots"), len(robots), &copied)
	return copied.ID
}
