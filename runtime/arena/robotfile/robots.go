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
	script := []Submission{{Origin{File: file}, func() (string, error) { return readScript(path.Base(file), read) }}}
	name := strings.ToLower(path.Base(file))
	switch kind := path.Ext(name); {
	case Is(strings.TrimSuffix(name, ".txt")):
		return script
	case kind == ".txt" || kind == "":
		// A project has handlers in it too, and is no script.
		source, _ := script[0].code()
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
			return []Submission{{Origin{File: file}, failing(err)}}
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
	robots := project.OwnRobots()
	if len(robots) == 0 {
		return []Submission{{Origin{File: file, Missing: true}, failing(locale.M("arena.grade.none-own"))}}
	}
	for _, robot := range robots {
		source := string(robot.Code())
		s := Submission{Origin{File: file}, func() (string, error) { return source, nil }}
		if len(robots) > 1 {
			s.File, s.Among = file+"#"+string(robot.ID), len(robots)
		}
		found = append(found, s)
	}
	return found
}
