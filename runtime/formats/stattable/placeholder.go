package stattable

import (
	"cmp"
	"reflect"
	"slices"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// RetirePlaceholder follows a change that brought a project its first monsters.
// If the only one before was the empty project's, untouched, the weakest of the
// others becomes the default monster and the strongest the default boss, and it goes.
func RetirePlaceholder(c *content.Change, before *content.Project) (told locale.Message, retired bool) {
	monsters := c.Project().Monsters
	if len(before.Monsters) != 1 || len(monsters) < 3 {
		return told, false
	}
	empty, err := content.Example(examples.Empty)
	if err != nil || !reflect.DeepEqual(monsters[0], empty.Monsters[0]) {
		return told, false
	}
	byThreat := func(a, b *content.Monster) int { return cmp.Compare(a.HP.Base*a.Attack.Base, b.HP.Base*b.Attack.Base) }
	weakest, strongest := slices.MinFunc(monsters[1:], byThreat), slices.MaxFunc(monsters[1:], byThreat)
	placeholder := Monsters.Join(string(monsters[0].ID))
	c.Set("/defaults/boss", strongest.ID)
	for _, user := range c.Project().Users(placeholder) {
		c.Set(user, weakest.ID)
	}
	c.Remove(placeholder)
	return locale.M("stattable.placeholder-retired",
		locale.Wording("Monster", weakest.ShownName()), locale.Wording("Boss", strongest.ShownName())), true
}
