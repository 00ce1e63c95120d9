package gradebook

import (
	"bytes"
	"context"
	_ "embed" // For the page.
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/contest"
	"playbench/runtime/disk"
	"playbench/runtime/internal/batch"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
)

//go:embed feedback.html
var pageTemplate string

// FeedbackPage is the name of the page in each student's folder.
const FeedbackPage = "feedback.html"

// page is all that a student is told. Nothing else is in the template's reach.
type page struct {
	Language                locale.Language
	Title, Student, Total   string
	Comment, CommentHeading string
	Tasks                   []pageTask
}

type pageTask struct {
	Name, Mark, Comment, Problem string
	Reasons                      []string
	Code                         []pageLine
	// Replay is the name of a file beside the page, or empty.
	Replay, ReplayText string
}

type pageLine struct {
	Text   string
	Faulty bool
}

// WriteFeedback gives each student a folder within one, with their page and a replay of each of their robots.
func (s *Sheet) WriteFeedback(
	ctx context.Context, folder, title string, tr *locale.Translator, progress func(done, total int),
) error {
	layout, err := template.New("").Parse(pageTemplate)
	if err != nil {
		return err
	}
	var folders []string
	taken := map[string]bool{}
	for _, row := range s.Rows {
		folders = append(folders, filepath.Join(folder, freeName(row.Student.String(), taken)))
	}
	return batch.InOrder(ctx, runtime.NumCPU(), len(s.Rows), func(ctx context.Context, _, i int) (int, error) {
		return i + 1, s.writeStudent(ctx, folders[i], s.Rows[i], layout, title, tr)
	}, func(done int) bool {
		progress(done, len(s.Rows))
		return true
	})
}

func (s *Sheet) writeStudent(
	ctx context.Context, folder string, row Row, layout *template.Template, title string, tr *locale.Translator,
) error {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return disk.Error(folder, err)
	}
	tasks, err := s.writeTasks(ctx, folder, row, tr)
	if err != nil {
		return err
	}
	var html bytes.Buffer
	err = layout.Execute(&html, page{
		Language: tr.Language(), Title: title, Student: row.Student.String(),
		Total:   tr.T("gradebook.total", locale.String("Marks", Figure(row.Total))),
		Comment: row.Comment, CommentHeading: tr.T("feedback.comment"), Tasks: tasks,
	})
	if err != nil {
		return err
	}
	return disk.Write(filepath.Join(folder, FeedbackPage), html.Bytes())
}

func (s *Sheet) writeTasks(ctx context.Context, folder string, row Row, tr *locale.Translator) (tasks []pageTask, err error) {
	taken := map[string]bool{}
	for i, column := range s.Columns {
		cell, name := row.Cells[i], freeName(string(column.ID), taken)+replay.Extension
		// One from an earlier time may be of a file that has since been matched to somebody else.
		if err := os.Remove(filepath.Join(folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, disk.Error(filepath.Join(folder, name), err)
		}
		if !column.Begun {
			continue
		}
		task := taskPage(cell, column, tr)
		if cell.HasRobot() && cell.Mark.Status.Scored() {
			match := column.Terms.Match(cell.Work)
			match.Entrants[0].Name, match.Entrants[0].File = row.Student.String(), string(column.ID)+".js"
			recording, err := arenamode.ForStudent(ctx, match, cell.Mark.Trouble != nil)
			if err != nil {
				return nil, locale.At(row.Student.String(), err)
			}
			if err := recording.Write(filepath.Join(folder, name)); err != nil {
				return nil, err
			}
			task.Replay, task.ReplayText = name, tr.T("feedback.replay")
		}
		tasks = append(tasks, task)
	}
	return tasks, nil
}

func taskPage(cell Cell, column Column, tr *locale.Translator) pageTask {
	marks, full := locale.String("Marks", Figure(cell.Marks)), locale.String("Full", Figure(column.Terms.FullMarks()))
	task := pageTask{
		Name: column.Name, Mark: tr.T("grade.mark", marks, full), Comment: cell.Note.Comment,
		Problem: cell.Problem(tr), Reasons: cell.Reasons(tr, column),
	}
	if adjustment := cell.Adjustment(tr); adjustment != "" {
		task.Reasons = append(task.Reasons, adjustment)
	}
	if !cell.HasRobot() {
		return task
	}
	trouble := cell.Mark.Trouble
	if trouble == nil && cell.Mark.Status == contest.Warned {
		task.Problem = "" // It is about an opponent, and may quote its code.
	}
	for i, line := range strings.Split(strings.TrimRight(cell.Source(), "\n"), "\n") {
		task.Code = append(task.Code, pageLine{line, trouble != nil && trouble.Line == i+1})
	}
	return task
}

var (
	notInFileNames = regexp.MustCompile(`[<>:"/\\|?*#%\x00-\x1f]|^[. ]|[. ]$`)
	windowsDevice  = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

// freeName makes a name one that any system allows for a file, and that is not yet taken in either letter case.
func freeName(name string, taken map[string]bool) string {
	const longest = 60
	name = notInFileNames.ReplaceAllString(locale.Abridge(name, longest), "_")
	if name == "" || windowsDevice.MatchString(name) {
		name = "_" + name
	}
	free := name
	for n := 2; taken[strings.ToLower(free)]; n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	taken[strings.ToLower(free)] = true
	return free
}
