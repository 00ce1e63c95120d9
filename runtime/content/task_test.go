package content_test

import (
	"testing"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

func TestADeadlineLastsToTheEndOfItsDayOrMinute(t *testing.T) {
	for deadline, want := range map[content.Deadline]string{
		"2027-03-02": "2027-03-03 00:00:00", "2027-3-2 17:30": "2027-03-02 17:31:00", "": "", "2027-02-30": "", "Friday": "",
	} {
		late, ok := deadline.In(time.UTC)
		if ok != (want != "") || ok && late.Format(time.DateTime) != want {
			t.Errorf("%q: got %v, %v", deadline, late, ok)
		}
	}
}

func TestATaskThatNobodyCouldPassIsAProblem(t *testing.T) {
	for want, edit := range map[locale.ID]func(c *content.Change, task content.Path){
		"":                         func(*content.Change, content.Path) {},
		"task.problem.no-opponent": func(c *content.Change, task content.Path) { c.Set(task+"/goals/0/kind", "win") },
		"task.problem.outside":     func(c *content.Change, task content.Path) { c.Set(task+"/goals/0/x", 900) },
		"task.problem.no-goals":    func(c *content.Change, task content.Path) { c.Remove(task + "/goals/0") },
		"task.problem.deadline":    func(c *content.Change, task content.Path) { c.Set(task+"/deadline", "soon") },
		"arena.setup.outside":      func(c *content.Change, task content.Path) { c.Set(task+"/start/x", 3) },
	} {
		c := content.Starter().Change()
		edit(c, c.Add("/tasks"))
		problems := c.Project().Check()
		if want == "" && len(problems) > 0 || want != "" && (len(problems) != 1 || problems[0].Message.ID != want) {
			t.Errorf("got %v, want %q", problems, want)
		}
	}
}
