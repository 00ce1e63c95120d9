package arenapane

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena/classlist"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/locale"
)

func (p *gradebookPane) readList(file string) {
	p.env.Doc.Commit()
	var list classlist.List
	p.start(func(context.Context, contest.Options) (err error) {
		list, err = classlist.ReadFile(file)
		return err
	}, func() {
		p.edit("gradebook.undo.list", func(class *gradebook.Class) {
			class.Name = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
			class.SetList(list)
		})
		p.similar.search()
	})
}

func (p *gradebookPane) offerFolders(at fyne.Position) {
	item := func(label locale.ID, request pane.FileRequest) *fyne.MenuItem {
		return fyne.NewMenuItem(p.env.Tr.T(label), func() { p.env.Pick(request, p.addFolder) })
	}
	p.env.ShowMenu(at,
		item("gradebook.add.folder", pane.FileRequest{Purpose: pane.ChooseFolder, Title: "grade.folder"}),
		item("gradebook.add.zip", pane.FileRequest{Purpose: pane.OpenFile, Title: "grade.zip", Extensions: []string{".zip"}}))
}

func (p *gradebookPane) addFolder(path string) {
	folders := slices.Clone(p.class.Grading.Folders)
	if !slices.ContainsFunc(folders, func(f gradebook.Folder) bool { return f.Path == path }) {
		folders = append(folders, gradebook.Folder{Path: path, Task: p.course.ForScripts()})
	}
	p.grade(folders)
}

// grade leaves the class as it is unless all goes well.
func (p *gradebookPane) grade(folders []gradebook.Folder) {
	p.env.Doc.Commit()
	earlier, course, played := p.class.Grading, p.course, 0
	var grading gradebook.Grading
	p.start(func(ctx context.Context, options contest.Options) (err error) {
		grading, played, err = gradebook.Grade(ctx, earlier, folders, course, options)
		return err
	}, func() {
		p.marks.commit()
		p.news = p.env.Tr.T("gradebook.graded", locale.Int("Files", len(grading.HandIns)), locale.Int("Played", played))
		if i := slices.IndexFunc(grading.Folders, func(f gradebook.Folder) bool { return f.Gone }); i >= 0 {
			p.failure = locale.M("gradebook.folder.gone", locale.String("Folder", grading.Folders[i].Path))
		}
		p.edit("gradebook.undo.grade", func(class *gradebook.Class) { class.SetGrading(grading) })
		p.similar.search()
	})
}

func (p *gradebookPane) title() string { return p.env.Tr.Text(p.env.Doc.Project().Title) }

func (p *gradebookPane) exportItem(label locale.ID, extension string) *fyne.MenuItem {
	return fyne.NewMenuItem(p.env.Tr.T(label), func() {
		p.env.Doc.Commit()
		name := cmp.Or(p.class.Name, p.title()) + " " + p.env.Tr.T("gradebook.tree")
		p.env.PickToSave("contest.csv.title", name, extension, func(file string) {
			p.env.ReportWritten(file, p.sheet.Export(file, p.env.Tr))
		})
	})
}

func (p *gradebookPane) writeFeedback(folder string) {
	sheet, title, tr := p.sheet, p.title(), p.env.Tr
	p.start(func(ctx context.Context, options contest.Options) error {
		return sheet.WriteFeedback(ctx, folder, title, tr, options.Progress)
	}, func() {
		saved := locale.M("gradebook.feedback.saved", locale.Int("Students", len(sheet.Rows)), locale.String("Folder", folder))
		tell(p.env, "gradebook.feedback.done", saved)
	})
}
