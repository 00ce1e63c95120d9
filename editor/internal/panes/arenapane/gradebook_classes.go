package arenapane

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"playbench/editor/internal/form"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

func (p *gradebookPane) firstClass() *gradebook.Class {
	if len(p.classes) == 0 {
		return gradebook.NewClass()
	}
	return p.classes[0]
}

// choose puts a class in view.
func (p *gradebookPane) choose(class *gradebook.Class) {
	p.marks.commit()
	p.job.stop()
	p.class, p.failure, p.news, p.similar.found = class, nil, "", nil
	p.closeReport()
	p.refresh()
	p.marks.search.SetText("")
	p.similar.search()
}

func dated(name string, when time.Time) string {
	if when.IsZero() {
		return name
	}
	return name + " · " + when.Local().Format("2006-01-02 15:04")
}

// offerClasses lists the classes, and then what can be done with them.
func (p *gradebookPane) offerClasses() {
	tr := p.env.Tr
	var options []form.Option
	var actions []func()
	add := func(label string, action func()) {
		options, actions = append(options, form.Option{Value: strconv.Itoa(len(options)), Label: label}), append(actions, action)
	}
	for _, class := range p.classes {
		add(dated(cmp.Or(class.Name, tr.T("gradebook.class")), class.Grading.When), func() { p.choose(class) })
	}
	add(tr.T("gradebook.class.new"), func() { p.choose(gradebook.NewClass()) })
	shown := options[len(options)-1]
	add(tr.T("grade.earlier"), p.findEarlier)
	if i := slices.Index(p.classes, p.class); i >= 0 {
		shown = form.Option{Value: options[i].Value, Label: cmp.Or(p.class.Name, tr.T("gradebook.class"))}
		add(tr.T("gradebook.class.delete"), p.askToDelete)
	}
	p.chooser.Offer(p.env, shown, func() []form.Option { return options }, func(value string) {
		i, _ := strconv.Atoi(value) // It is one of the values above.
		actions[i]()
	})
}

func (p *gradebookPane) askToDelete() {
	tr, class := p.env.Tr, p.class
	controls.Ask(p.env.Window, tr.T("gradebook.tree"),
		controls.DialogText(tr.T("gradebook.class.delete.ask", locale.String("Class", class.Name))),
		controls.Choice{Label: tr.T("shell.cancel"), Main: true},
		controls.Choice{Label: tr.T("gradebook.delete"), Danger: true, Run: func() {
			p.marks.commit()
			p.record("", "gradebook.undo.delete", class, class.Clone(), nil)
			p.remove(class)
		}})
}

// findEarlier offers the marks of a project that has since been moved, or was never saved.
func (p *gradebookPane) findEarlier() {
	var found []gradebook.Stored
	folder := marksFolder()
	p.start(func(context.Context, contest.Options) error {
		if found = earlierMarks(folder); len(found) == 0 {
			return locale.M("grade.earlier.none")
		}
		return nil
	}, func() { p.offerEarlier(found) })
}

func (p *gradebookPane) offerEarlier(found []gradebook.Stored) {
	options := make([]form.Option, len(found))
	for i, kept := range found {
		var names []string
		for _, class := range kept.Classes {
			names = append(names, class.Name)
		}
		project := p.env.Tr.T("window.untitled")
		if kept.Project != "" {
			project = filepath.Base(kept.Project)
		}
		options[i] = form.Option{Value: strconv.Itoa(i), Label: dated(strings.Join(names, ", "), kept.Classes[0].Grading.When),
			Note: project}
	}
	form.Choose(p.env, form.Below(p.chooser), options, "", func(chosen string) {
		i, _ := strconv.Atoi(chosen) // It is one of the values above.
		for _, class := range slices.Backward(found[i].Classes) {
			p.choose(class)
			// A copy must not replace a class that this project already has.
			p.edit("gradebook.undo.earlier", func(c *gradebook.Class) { c.ID = gradebook.NewClass().ID })
		}
	})
}
