package form

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// rewording is the typing of one wording of a text. Each key is applied to the text as it was
// before the first, so that half a word neither outdates a translation nor loses a speaker.
type rewording struct {
	path         content.Path
	language     locale.Language
	before, last content.Text
	speakers     []content.Path
	// began is the project before a run of keys with no other edit among them, and reached the one after it.
	began, reached *content.Project
}

// reword makes the edit for what now stands in the field of one language.
func (f *Form) reword(c *content.Change, path content.Path, language locale.Language, typed string) {
	n, ok := c.Project().At(path)
	if !ok {
		return
	}
	text, _ := content.As[content.Text](n)
	r := &f.rewording
	if r.path != path || r.language != language || !r.last.Equal(text) || !allExist(c.Project(), r.speakers) {
		*r = rewording{path: path, language: language, before: text, speakers: n.Speakers()}
	}
	if r.reached != c.Project() {
		r.began = c.Project()
	}
	switch {
	case typed == "" && language != f.env.Tr.Language():
		r.last = without(r.before, language)
	case f.unfolded[path]:
		r.last = content.RewordedApart(r.before, language, typed)
	default:
		r.last = content.Reworded(r.before, language, typed)
	}
	if typed == "" {
		c.SetName(r.began, path, r.before, r.speakers) // Or they would keep the last letter.
	}
	c.SetName(r.began, path, r.last, r.speakers)
	r.reached = c.Project()
}

func allExist(p *content.Project, paths []content.Path) bool {
	return !slices.ContainsFunc(paths, func(path content.Path) bool {
		_, ok := p.At(path)
		return !ok
	})
}

// without returns a text that reads in every language as it did in the other one.
func without(text content.Text, language locale.Language) content.Text {
	return locale.Plain(content.Split(text).Only(language.Other()))
}

// planText edits the wording in the editor's language. Unfolded, it has a line for the
// other language too. A text whose translation is stale unfolds by itself as the form
// turns to it, but never later, which would move the fields below.
func (f *Form) planText(l *line, n *content.Node) {
	tr, path := f.env.Tr, n.Path()
	text, _ := content.As[content.Text](n)
	stale := content.Outdated(text)
	if stale != "" && !f.bare && f.stale {
		f.unfolded[path] = true
	}
	unfolded := f.unfolded[path]
	if unfolded {
		text = content.Split(text)
	}
	f.planWording(l, n, text, tr.Language())
	if !f.bare {
		f.planChip(l, n, "languages", tr.T("form.languages"), tr.T("form.languages.help"), unfolded, func() {
			f.unfolded[path] = !unfolded
			f.Refresh()
		})
	}
	if other := tr.Language().Other(); unfolded {
		label := f.caption(n, "other language", tr.T(locale.ID("form.in."+other)), "", faint)
		f.planWording(f.add(n, l.depth+1, label), n, text, other)
	}
	if stale != "" {
		f.planFixes(l, n, fix{"form.stale.keep", content.Approved(text)}, fix{"form.stale.remove", without(text, stale)})
	} else if name, missed := n.MissedName(); missed {
		f.planFixes(l, n, fix{"form.use-name", content.Approved(name)})
	}
}

func (f *Form) planWording(l *line, n *content.Node, text content.Text, language locale.Language) {
	entry := f.planEntry(l, n, string(language), text.Only(language), func(c *content.Change, typed string) {
		f.reword(c, n.Path(), language, typed)
	})
	if standIn := text.In(language); standIn != entry.PlaceHolder {
		entry.SetPlaceHolder(standIn)
	}
}

// fix is a text that clears a problem. The catalogue explains it under label + ".help".
type fix struct {
	label locale.ID
	text  content.Text
}

// planFixes gives a line a button for each fix.
func (f *Form) planFixes(troubled *line, n *content.Node, fixes ...fix) {
	l := &line{}
	for _, r := range fixes {
		f.planChip(l, n, string(r.label), f.env.Tr.T(r.label), f.env.Tr.T(r.label+".help"), false, func() {
			edit(f.env, n, func(c *content.Change) { c.SetName(c.Project(), n.Path(), r.text, n.Speakers()) })
		})
	}
	troubled.fixes = l.cells
}
