package lab

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// dialAt returns the dial that a path stands for, or nil.
func (j Job) dialAt(path content.Path) *mode.Dial {
	dials := j.Mode.Lab.Dials
	if i := slices.IndexFunc(dials, func(d mode.Dial) bool { return d.Path == path }); i >= 0 {
		return &dials[i]
	}
	return nil
}

// Dials lists the paths of the mode's dials.
func (j Job) Dials() (paths []content.Path) {
	for _, dial := range j.Mode.Lab.Dials {
		paths = append(paths, dial.Path)
	}
	return paths
}

// Setting is a number of the project, with the value that it has and the one that it is given.
type Setting struct {
	Path content.Path    `json:"path"`
	Old  content.Decimal `json:"old"`
	New  content.Decimal `json:"new"`
}

// Settings is what some values mean for the project. A number that is named by itself is left out of a dial.
func (j Job) Settings(numbers []Range, values []content.Decimal) (settings []Setting) {
	for i, r := range numbers {
		dial := j.dialAt(r.Path)
		if dial == nil {
			if n, _ := j.Number(r.Path); r.Path != Reaction {
				settings = append(settings, Setting{r.Path, n.Value, values[i]})
			}
			continue
		}
		for _, n := range dial.Numbers(j.Project, j.Stages()) {
			if path := n.Path(); !slices.ContainsFunc(numbers, func(other Range) bool { return other.Path == path }) {
				turned := roundTo(n.Number()*values[i]/content.Whole(100), content.One)
				settings = append(settings, Setting{path, n.Number(), min(max(turned, content.One), n.Field.Max)})
			}
		}
	}
	return settings
}

// Unedited refuses settings whose numbers the author has changed or moved since they were
// worked out. Those of the same numbers that were applied last, if any, do not count as a change.
func Unedited(p *content.Project, settings, applied []Setting) error {
	for i, s := range settings {
		n, ok := p.At(s.Path)
		unedited := ok && (n.Number() == s.Old || applied != nil && n.Number() == applied[i].New)
		if !unedited {
			return locale.M("lab.edited", locale.String("Path", string(s.Path)))
		}
	}
	return nil
}

// Apply makes some settings.
func Apply(c *content.Change, settings []Setting) {
	for _, s := range settings {
		c.SetNumber(s.Path, s.New)
	}
}
