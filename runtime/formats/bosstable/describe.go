package bosstable

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Describe words what a phase does under a factor. A field's name in braces in
// the author's description becomes that number: the phase's first that is
// marked as scaled, or else its first that is not 0, with skills and their patterns
// before the basic attack.
func Describe(p *content.Project, phase content.Path, f content.Factor, tr *locale.Translator) string {
	node, ok := p.At(phase)
	if !ok {
		return ""
	}
	numbers := numbersOf(p, node)
	description, _ := content.As[content.Text](node.Child("description"))
	return placeholder.ReplaceAllStringFunc(tr.Text(description), func(word string) string {
		i := slices.IndexFunc(numbers, func(n *content.Node) bool { return strings.EqualFold("{"+n.Field.Name+"}", word) })
		if i < 0 {
			return word
		}
		return briefly(p, numbers[i], f)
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
func numbersOf(p *content.Project, phase *content.Node) []*content.Node {
	var scaled, fixed []*content.Node
	var patterns []content.Path
	collect := func(n *content.Node) bool {
		switch used := boss.UsedBy(n); {
		case !n.Applies():
			return false
		case content.PatternsPath.Contains(used) && !slices.Contains(patterns, used):
			patterns = append(patterns, used)
		case !n.Type.Kind.IsNumber() || n.Number() == 0 && !isRange(n):
		case isScaled(n):
			scaled = append(scaled, n)
		default:
			fixed = append(fixed, n)
		}
		return true
	}
	phase.Child("skills").Walk(collect)
	for walked := 0; walked != len(patterns); walked++ { // One may add more.
		if pattern, ok := p.At(patterns[walked]); ok {
			pattern.Walk(collect)
		}
	}
	phase.Walk(func(n *content.Node) bool { return n.Type.Kind != content.KindList && collect(n) })
	return append(scaled, fixed...)
}

func isScaled(n *content.Node) bool {
	s, _ := content.As[content.Scalable](n)
	return s.Scaled
}

func isRange(n *content.Node) bool {
	s, _ := content.As[content.Scalable](n)
	return s.Above > 0
}

// upperEnd returns a draft of a range that is its greatest value alone.
func upperEnd(p *content.Project, n *content.Node) *content.Node {
	s, _ := content.As[content.Scalable](n)
	return p.Change().Draft(n, nil, s.Top())
}

// briefly writes a number under a factor, or both ends of a range.
func briefly(p *content.Project, n *content.Node, f content.Factor) string {
	if isRange(n) {
		return brief(n.Weakened(f)) + "–" + brief(upperEnd(p, n).Weakened(f))
	}
	return brief(n.Weakened(f))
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
