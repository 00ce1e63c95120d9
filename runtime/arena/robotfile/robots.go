package robotfile

import (
	"path"
	"regexp"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// handler is what tells a robot from a note.
var handler = regexp.MustCompile(`prototype\s*\.\s*on[A-Z]\w*\s*=`)

// robotsIn finds the robots in a file: a script, a script that was saved as text, or a whole project.
func robotsIn(file string, read reader) []Submission {
	code := func() (string, error) { return readScript(path.Base(file), read) }
	script := []Submission{{Origin: Origin{File: file}, code: code}}
	name := strings.ToLower(path.Base(file))
	switch kind := path.Ext(name); {
	case Is(strings.TrimSuffix(name, ".txt")):
		return script
	case kind == ".txt" || kind == "":
		// A project has handlers in it too, and is no script.
		source, _ := code()
		if !strings.HasPrefix(source, "{") && handler.MatchString(source) {
			return script
		}
		fallthrough
	case kind == ".json" || kind == ".playbench":
		project, err := readProject(read)
		if err == nil {
			return robotsOf(file, project)
		}
		if strings.Contains(name, ".playbench") {
			return []Submission{unreadable(Origin{File: file}, err)}
		}
	}
	return nil
}

func readProject(read reader) (*content.Project, error) {
	data, err := read(content.MaxBundleBytes)
	if err != nil {
		return nil, err
	}
	return content.Decode(data)
}

// robotsOf keeps the code, since a project is slow to read again.
func robotsOf(file string, project *content.Project) (found []Submission) {
	origin, robots := Origin{File: file}, project.OwnRobots()
	if student := project.Student; student != nil {
		origin.Signed = Signature{Number: strings.TrimSpace(student.Number), Name: strings.TrimSpace(student.Name)}
		origin.When, _ = student.HandedInAt() // It is zero in a file that was only saved.
		robots = nil
	}
	if answers := answersIn(project); answers != nil {
		s := WithCode(origin, string(answers[len(answers)-1].Robot.Code()))
		s.Answers = answers
		return []Submission{s}
	}
	if len(robots) == 0 {
		origin.Missing = true
		return []Submission{unreadable(origin, locale.M("arena.grade.none-own"))}
	}
	for _, robot := range robots {
		s := WithCode(origin, string(robot.Code()))
		if len(robots) > 1 {
			s.File, s.Among = file+"#"+string(robot.ID), len(robots)
		}
		found = append(found, s)
	}
	return found
}

func answersIn(project *content.Project) (answers []Answer) {
	for _, task := range project.Tasks {
		if robot := project.AnswerTo(task.ID); robot != nil && !robot.IsTemplate() {
			answers = append(answers, Answer{Task: task.ID, Exam: task.Exam, Robot: robot})
		}
	}
	return answers
}
