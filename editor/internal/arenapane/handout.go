package arenapane

import (
	"strings"

	"playbench/assets/examples"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// handOut saves the project that the class is given.
func handOut(env *pane.Env, id content.ID[content.Exam]) {
	env.Doc.Commit()
	exam := env.Doc.Project().Exams.Find(id)
	if exam == nil {
		return
	}
	sat, err := examOf(env, exam)
	if err != nil {
		env.Report(err)
		return
	}
	name := strings.ReplaceAll(env.Tr.T("exam.hand-out.name", locale.Wording("Exam", exam.Name)), "/", "-") + content.Extension
	env.Pick(pane.FileRequest{Purpose: pane.SaveFile, Title: "exam.hand-out.title", Extensions: []string{content.Extension}, Name: name}, func(file string) {
		err := writeHandout(env, exam, file)
		if env.Report(err); err == nil {
			tell(env, "exam.hand-out.done", locale.M("exam.hand-out.saved", locale.String("File", file), locale.String("Robots", namesOf(sat.Opponents))))
		}
	})
}

// writeHandout takes the exam, its opponents and a robot to start from, and leaves the teacher's other robots behind.
func writeHandout(env *pane.Env, exam *content.Exam, file string) error {
	if file == env.ProjectFile() {
		return locale.M("exam.hand-out.own-file")
	}
	given, err := content.Example(examples.Empty)
	if err != nil {
		return err
	}
	project := env.Doc.Project()
	starter, copied := starterOf(project, exam), *exam
	copied.Starter = starter.ID
	given.Title, given.Game = exam.Name, content.Game{Icon: "battle-machine", Arena: true}
	given.Robots, given.Exams = content.List[content.Robot]{starter}, content.List[content.Exam]{&copied}
	for _, robot := range project.Robots {
		if opponent := *robot; exam.Opposes(robot.ID) {
			opponent.Link = ""
			given.Robots = append(given.Robots, &opponent)
		}
	}
	if _, err := disk.WriteProject(file, given); err != nil {
		return err
	}
	_, err = shelfOf(file).setAside() // Any marks there are of the project that it replaced.
	return err
}

// starterOf is the robot that a student starts from. It is a copy, since the exam may have the original as an opponent.
func starterOf(project *content.Project, exam *content.Exam) *content.Robot {
	starter := &content.Robot{Color: arena.SeatColor(0), Source: content.RobotTemplate}
	if chosen := project.Robots.Find(exam.Starter); chosen != nil {
		starter.Source, starter.Blocks = chosen.Source, chosen.Blocks
	}
	starter.ID = content.ID[content.Robot](content.IDFrom("my-robot", func(id string) bool { return exam.Opposes(content.ID[content.Robot](id)) }))
	starter.Name = locale.InBoth("exam.my-robot")
	return starter
}
