package content

import "time"

// Student marks a project as a class's copy, and says whose it is once they have been asked.
type Student struct {
	Name   string `json:"name"`
	Number string `json:"number"`
	// HandedIn is when they last handed in, by their own computer's clock, as in RFC 3339.
	HandedIn string `json:"handedIn,omitempty"`
	Extra
}

// HandedInAt is false if the file was never handed in.
func (s *Student) HandedInAt() (time.Time, bool) {
	at, err := time.Parse(time.RFC3339, s.HandedIn)
	return at, err == nil
}

// AnswerTo is the student's robot for a task, or nil if this is no class's copy with that task.
func (p *Project) AnswerTo(task ID[Task]) *Robot {
	if found := p.Tasks.Find(task); found != nil {
		return p.Robots.Find(found.Answer)
	}
	return nil
}
