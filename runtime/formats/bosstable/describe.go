package bosstable

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Describe words what a phase does under a factor. A field's name in braces in
// the author's description becomes that number: the phase's first that is
// marked as scaled, or else its first that is not 0, with skills before the
// basic attack.
func Describe(p *content.Project, phase content.Path, f content.Factor, tr *locale.Translator) string {
	node, ok := p.At(phase)
	if !ok {
		return ""
	}
	numbers := numbersOf(node)
	description, _ := content.As[content.Text](node.Child("description"))
	return placeholder.ReplaceAllStringFunc(tr.Text(description), func(word string) string {
		i := slices.IndexFunc(numbers, func(n *content.Node) bool { return strings.EqualFold("{"+n.Field.Name+"}", word) })
		if i < 0 {
			return word
		}
		return brief(numbers[i].Weakened(f))
	})
}

// WithUnit writes a number with its unit, which may be empty. Only a unit in Latin letters stands apart.
func WithUnit(number string, unit locale.ID, tr *locale.Translator) string {
	if unit == "" {
		return number
	}
	words := tr.T(unit)
	if first, _ := utf8.DecodeRuneInString(words); unicode.Is(unicode.Latin, first) {
		return number + " " + words
	}
	return number + words
}

// numbersOf lists a phase's numbers other than 0, in the order in which a name picks among them.
func numbersOf(phase *content.Node) []*content.Node {
	var scaled, fixed []*content.Node
	collect := func(n *content.Node) bool {
		switch {
		case !n.Applies():
			return false
		case !n.Type.Kind.IsNumber() || n.Number() == 0:
		case isScaled(n):
			scaled = append(scaled, n)
		default:
			fixed = append(fixed, n)
		}
		return true
	}
	phase.Child("skills").Walk(collect)
	phase.Walk(func(n *content.Node) bool { return n.Type.Kind != content.KindList && collect(n) })
	return append(scaled, fixed...)
}

func isScaled(n *content.Node) bool {
	s, _ := content.As[content.Scalable](n)
	return s.Scaled
}

// brief rounds to a tenth, which is all that a player can use.
func brief(d content.Decimal) string {
	return (content.Whole((d * 10).Round()) / 10).String()
}

// DescribeUpgrade words what a rank of an upgrade gives, a line for each thing.
func DescribeUpgrade(p *content.Project, id content.ID[content.Upgrade], rank int, tr *locale.Translator) string {
	node, ok := p.At(content.UpgradesPath.Join(string(id)))
	if !ok || p.BossHero == nil {
		return ""
	}
	var lines []string
	fields := []string{"damage", "haste", "range", "shots", "health", "speed"}
	for _, skill := range p.BossHero.Skills {
		if skill.Upgrade == id && rank == 1 {
			lines = append(lines, tr.T("boss.upgrade.teaches", locale.Wording("Skill", skill.Name)))
			fields = []string{"health", "speed"}
		} else if skill.Upgrade == id {
			lines = append(lines, tr.Text(skill.Name)+":")
		}
	}
	for _, name := range fields {
		if n := node.Child(name); n.Number() > 0 {
			line := tr.T(n.Field.Label) + " +" + n.Number().String()
			if n.Field.Unit == "unit.percent" {
				line += "%"
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
