package content_test

import (
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/content"
)

func TestAHandOutHasNoHiddenOpponentSeedOrPath(t *testing.T) {
	classroom, err := content.FromExample(examples.Classroom, "")
	if err != nil || classroom.Exams[0].Seed == 1 {
		t.Fatalf("the classroom has the example's seed: %v", err)
	}
	c := classroom.Change()
	c.Set("/robots/tracker/link", "/home/kim/tracker.js")
	c.Set("/robots/my-robot/link", "/home/kim/starter.js")
	c.Set("/exams/midterm/seed", 987654321)
	teacher := c.Project()
	given, err := teacher.HandOut(teacher.Exams[0])
	if err != nil || len(given.Check()) > 0 {
		t.Fatal(err, given.Check())
	}
	for _, secret := range []string{"/home/kim", "987654321", "hampion", "coolAt", "Pacer"} {
		if strings.Contains(string(encode(t, given)), secret) {
			t.Errorf("it holds %q", secret)
		}
	}
	again, _ := teacher.HandOut(teacher.Exams[0])
	if again.Exams[0].Seed == given.Exams[0].Seed {
		t.Error("its seed follows from the teacher's")
	}
	handout := given.Exams[0].Handout
	if handout.Hidden != 1 || len(handout.Opponents) != 1 || len(teacher.Exams[0].Opponents) != 2 {
		t.Errorf("got %+v", handout)
	}
}

func TestAnExamIsNotHandedOutWithNoPracticeOrAHiddenStarter(t *testing.T) {
	for want, edit := range map[string]func(*content.Change){
		"Every opponent is hidden": func(c *content.Change) { c.Set("/exams/midterm/opponents/0/hidden", true) },
		"is a hidden opponent":     func(c *content.Change) { c.Set("/exams/midterm/starter", "champion") },
	} {
		c := content.Starter().Change()
		edit(c)
		if _, err := c.Project().HandOut(c.Project().Exams[0]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOneExamDoesNotHandOutTheHiddenOpponentOfAnother(t *testing.T) {
	for _, field := range []string{"starter", "opponents/0/robot"} {
		c := content.Starter().Change()
		quiz := c.Add("/exams")
		c.Set(quiz.Join("opponents"), []content.Opponent{{Robot: "pacer"}})
		c.Set(quiz+"/"+content.Path(field), "champion")
		project := c.Project()
		if _, err := project.HandOut(project.Exams[1]); err == nil || !strings.Contains(err.Error(), "a hidden opponent") {
			t.Errorf("as its %s: got %v", field, err)
		}
	}
}
