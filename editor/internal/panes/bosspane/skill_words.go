package bosspane

import (
	"strings"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/formats/bosstable"
	"playbench/runtime/locale"
)

const separatorDot = "  ·  "

// amount words a number with its unit. A scaled one has its three strengths, as in "120 / 84 / 48 HP".
func (e *skillEditor) amount(n *content.Node) string {
	scalable, _ := content.As[content.Scalable](n)
	if scalable.Above > 0 {
		return bosstable.WithUnit(scalable.Value.String()+"~"+scalable.Top().Value.String(), n.Field.Unit, e.env.Tr)
	}
	return bosstable.WithUnit(e.samples(scalable.Scaled, n.Weakened), n.Field.Unit, e.env.Tr)
}

func (e *skillEditor) seconds(time content.Decimal) string {
	const hundredth = content.One / 100
	return bosstable.WithUnit(((time + hundredth/2) / hundredth * hundredth).String(), "unit.seconds", e.env.Tr)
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
	if n == nil || !n.Applies() || n.Number() == neutral && !varies(n) {
		return nil
	}
	return []string{n.Title(e.env.Tr) + " " + e.amount(n)}
}

func varies(n *content.Node) bool {
	number, _ := content.As[content.Scalable](n)
	return number.Above > 0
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
	return strings.Join(append(clauses, e.clause(skill.Child("healthBelow"), 100*content.One)...), separatorDot)
}

// summary says how often an action is released, and how it steers or what its hit does.
func (e *skillEditor) summary(action *content.Node) string {
	var clauses []string
	if repeats := action.Child("repeats"); repeats.Number() > content.One {
		times, every := locale.String("Times", e.amount(repeats)), locale.String("Every", e.amount(action.Child("every")))
		clauses = append(clauses, e.env.Tr.T("skill.repeats", times, every))
	}
	for _, steering := range [...]*content.Node{
		action.Below("speedChange", "speed"), action.Below("curve", "rate"),
		action.Below("drift", "x"), action.Below("drift", "y"),
	} {
		if steering != nil {
			clauses = append(clauses, steering.Title(e.env.Tr)+" "+e.amount(steering))
		}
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
	return strings.Join(clauses, separatorDot)
}
