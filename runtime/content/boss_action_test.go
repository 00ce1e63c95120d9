package content_test

import (
	"reflect"
	"testing"

	"playbench/runtime/content"
)

// A new action that is left out of Action.Hit would compile, and do no damage.
func TestEveryActionThatHasAHitGivesIt(t *testing.T) {
	for field := range reflect.TypeFor[content.Action]().Fields() {
		if field.Tag.Get("field") != "oneof" {
			continue
		}
		var action content.Action
		part := reflect.New(field.Type.Elem())
		reflect.ValueOf(&action).Elem().FieldByIndex(field.Index).Set(part)
		var want *content.Hit
		if hit := part.Elem().FieldByName("Hit"); hit.IsValid() {
			want, _ = reflect.TypeAssert[*content.Hit](hit.Addr())
		}
		if action.Hit() != want {
			t.Errorf("Action.Hit has no case for %s", field.Name)
		}
	}
}
