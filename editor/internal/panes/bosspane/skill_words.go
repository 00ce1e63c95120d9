package bosspane

import (
	"strings"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/formats/bosstable"
	"playbench/runtime/locale"
)

// amount words a number with its unit. A scaled one has its three strengths, as in "120 / 84 / 48 HP".
func (e *skillEditor) amount(n *content.Node) string {
	scalable, _ := content.As[content.Scalable](n)
	return bosstable.WithUnit(e.samples(scalable.Scaled, n.Weakened), n.Field.Unit, e.env.Tr)
}

func (e *skillEditor) lengthText(length content.Scalable) string {
	return bosstable.WithUnit(e.samples(length.Scaled, length.At), "unit.pixels", e.env.Tr)
}

func (e *skillEditor) samples(scaled bool, at func(content.Factor) content.Decimal) string {
	if owner, ok := e.env.Doc.Project().At(e.owner); !scaled || !ok || !owner.CanWeaken() {
		return at(content.Unscaled).String()
	}
	var values []string
	for _, factor := range e.boss().Samples() {
		values = append(values, at(factor).String())
	}
	return strings.Join(values, " / ")
}

// clause words a field with its value, unless it does not apply or has the value that means nothing.
func (e *skillEditor) clause(n *content.Node, neutral content.Decimal) []string {
	if n == nil || !n.Applies() || n.Number() == neutral {
		return nil
	}
	return []string{n.Title(e.env.Tr) + " " + e.amount(n)}
}

// conditions says when the skill in view is cast.
func (e *skillEditor) conditions() string {
	skill, _ := e.env.Doc.Project().At(e.tab)
	var clauses []string
	if trigger := skill.Child("trigger"); trigger.String() != string(content.TriggerReady) {
		clauses = append(clauses, e.env.Tr.T(trigger.Type.OptionLabel(trigger.String())))
	}
	for _, field := range [...]string{"cooldown", "hits", "within", "beyond", "quiet"} {
		clauses = append(clauses, e.clause(skill.Child(field), 0)...)
	}
	return strings.Join(append(clauses, e.clause(skill.Child("healthBelow"), 100*content.One)...), "  ·  ")
}

// summary says how often an action is released and what its hit does.
func (e *skillEditor) summary(action *content.Node) string {
	var clauses []string
	if repeats := action.Child("repeats"); repeats.Number() > content.One {
		times, every := locale.String("Times", e.amount(repeats)), locale.String("Every", e.amount(action.Child("every")))
		clauses = append(clauses, e.env.Tr.T("skill.repeats", times, every))
	}
	if kind := form.KindOf(action); kind != nil && kind.Child("hit") != nil {
		whom := kind.Child("whom")
		onlyHeals := whom != nil && whom.String() != string(content.WhomFoes)
		for _, field := range [...]string{"damage", "heal", "root"} {
			if !onlyHeals || field == "heal" {
				clauses = append(clauses, e.clause(kind.Child("hit").Child(field), 0)...)
			}
		}
	}
	return strings.Join(clauses, "  ·  ")
}
