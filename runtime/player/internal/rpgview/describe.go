package rpgview

import (
	"cmp"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// describeItem is the author's description, over what the item does.
func describeItem(tr *locale.Translator, item *content.Item, separator string) string {
	var facts []string
	for _, e := range item.Effects {
		id := map[content.Measure]locale.ID{
			content.PercentOfCurrent: "rpg.effect.current", content.PercentOfMax: "rpg.effect.max",
		}[e.Measure]
		facts = append(facts, wordChange(tr, cmp.Or(id, "rpg.effect.points"), statValue{e.Stat, e.Amount}))
	}
	if item.Equipment != nil {
		facts = append(facts, wordChanges(tr, bonusOf(item.Equipment))...)
	}
	add := func(holds bool, fact locale.ID) {
		if holds {
			facts = append(facts, tr.T(fact))
		}
	}
	add(item.Cures, "field.Item.cures")
	add(item.Revives, "field.Item.revives")
	add(item.ForAll, "field.Item.forAll")
	add(item.UsedAtOnce(), "rpg.instant")
	return strings.TrimSpace(tr.Text(item.Description) + "\n" + strings.Join(facts, separator))
}

func wordChange(tr *locale.Translator, id locale.ID, change statValue) string {
	return tr.T(id, locale.Nested("Stat", locale.M(statLabel(change.stat))), locale.String("Amount", signed(change.value)))
}

// wordChanges leaves out those of 0.
func wordChanges(tr *locale.Translator, changes []statValue) (words []string) {
	for _, change := range changes {
		if change.value != 0 {
			words = append(words, wordChange(tr, "rpg.effect.points", change))
		}
	}
	return words
}

// describeAttack is the author's description, over the attack's target and element.
func (v *view) describeAttack(tr *locale.Translator, a *content.Attack) string {
	facts := tr.T(content.TypeOf[content.BlowTarget]().OptionLabel(string(a.Target)))
	if element := v.game.Project().Elements.Find(a.Element); element != nil {
		facts += " · " + tr.T("rpg.element", locale.Wording("Name", element.ShownName()))
	}
	return strings.TrimSpace(tr.Text(a.Description) + "\n" + facts)
}
