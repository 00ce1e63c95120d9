package lab

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// The dials are percentages that turn many numbers of the job's boss together, and so keep its proportions.
const (
	// AllDamage is every blow of the boss and of the units that it can bring.
	AllDamage content.Path = "/@damage"
	// AllHealth is the health of every phase.
	AllHealth content.Path = "/@health"
)

// Dials lists the dials.
func Dials() []content.Path { return []content.Path{AllDamage, AllHealth} }

func isDial(path content.Path) bool { return slices.Contains(Dials(), path) }

func (j Job) dial(path content.Path) (Number, error) {
	if len(j.turnedBy(path)) == 0 {
		return Number{}, locale.M("lab.no-number", locale.String("Path", string(path)))
	}
	return Number{path, &content.Field{Unit: "unit.percent", Min: content.One, Max: content.Whole(10_000)}, content.Whole(100)}, nil
}

// turnedBy lists the numbers of a dial.
func (j Job) turnedBy(dial content.Path) (numbers []*content.Node) {
	if j.Setup.Mode != wire.Boss {
		return nil
	}
	var owners []content.Path
	for _, stage := range j.Stages() {
		owners = append(owners, stage.Path)
	}
	for i := 0; i < len(owners); i++ {
		owner, ok := j.Project.At(owners[i])
		switch {
		case !ok:
		case dial == AllDamage:
			numbers = append(numbers, Blows(owner)...)
			owner.Walk(func(n *content.Node) bool {
				if unit, is := content.As[content.ID[content.Unit]](n); is && unit != "" && !slices.Contains(owners, content.UnitPath(unit)) {
					owners = append(owners, content.UnitPath(unit))
				}
				return n.Applies()
			})
		case owner.Type == content.TypeOf[content.Phase]():
			numbers = append(numbers, owner.Child("health"))
		}
	}
	return numbers
}

// Blows lists the damage of each attack within a part of the boss mode.
func Blows(part *content.Node) (blows []*content.Node) {
	part.Walk(func(n *content.Node) bool {
		if Tunable(n) && n.Key() == "damage" && n.Field.Unit == "unit.hp" && n.Number() > 0 {
			blows = append(blows, n)
		}
		return n.Applies()
	})
	return blows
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
		if !isDial(r.Path) {
			if n, _ := j.Number(r.Path); r.Path != Reaction {
				settings = append(settings, Setting{r.Path, n.Value, values[i]})
			}
			continue
		}
		for _, n := range j.turnedBy(r.Path) {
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
		if n, ok := p.At(s.Path); !ok || n.Number() != s.Old && (applied == nil || n.Number() != applied[i].New) {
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
