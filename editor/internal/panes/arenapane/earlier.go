package arenapane

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"playbench/editor/internal/form"
	"playbench/runtime/arena/contest"
	"playbench/runtime/locale"
)

// earlierMarks is the books of every exam in every marks file in a folder, the latest exam first.
func earlierMarks(folder string) (exams []storedMarks) {
	files, _ := os.ReadDir(folder) // There is none before the first grading.
	for _, file := range files {
		kept, _ := marksFile{file: filepath.Join(folder, file.Name())}.read() // Its own project tells of one that is damaged.
		for _, book := range kept.Books {
			if books := kept.of(book.ExamID); books[0] == book {
				exams = append(exams, storedMarks{Project: kept.Project, Books: books})
			}
		}
	}
	slices.SortStableFunc(exams, func(a, b storedMarks) int { return b.Books[0].When.Compare(a.Books[0].When) })
	return exams
}

// findEarlier offers the marks of a project that has since been moved, or was never saved.
func (g *grading) findEarlier() {
	var exams []storedMarks
	folder := marksFolder()
	g.job.start(func(context.Context, contest.Options) error {
		exams = earlierMarks(folder)
		return nil
	}, func(err error) {
		g.failure = err
		if err == nil && len(exams) == 0 {
			g.failure = locale.M("grade.earlier.none")
		}
		g.refresh()
		if g.failure == nil {
			g.offerEarlier(exams)
		}
	})
}

func (g *grading) offerEarlier(exams []storedMarks) {
	options := make([]form.Option, len(exams))
	for i, exam := range exams {
		var classes []string
		for _, book := range exam.Books {
			classes = append(classes, className(book))
		}
		project := g.env.Tr.T("window.untitled")
		if exam.Project != "" {
			project = filepath.Base(exam.Project)
		}
		label, note := dated(strings.Join(classes, ", "), exam.Books[0]), project+" · "+string(exam.Books[0].ExamID)
		options[i] = form.Option{Value: strconv.Itoa(i), Label: label, Note: note}
	}
	form.Choose(g.env, form.Below(g.earlier), options, "", func(chosen string) {
		i, _ := strconv.Atoi(chosen) // It is one of the values above.
		g.books = exams[i].Books
		g.keep()
		g.choose(0)
		g.refresh()
	})
}
