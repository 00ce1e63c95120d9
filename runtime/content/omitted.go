package content

import (
	"reflect"
	"strings"
	"sync"
)

// defaultValues holds, for a pointer to each struct that has defaults, the value that
// reading starts from. So a field that a file leaves out has its default, not
// zero, unless zero is what saving leaves out.
var defaultValues func() map[reflect.Type]reflect.Value

func init() { // An initialiser would refer to itself through the decoder.
	defaultValues = sync.OnceValue(func() map[reflect.Type]reflect.Value {
		all := map[reflect.Type]reflect.Value{}
		for goType, t := range types() {
			blank := &Node{Type: t, value: reflect.New(goType).Elem()}
			for _, f := range t.Fields {
				if f.initial != "" && !strings.Contains(goType.FieldByIndex(f.index).Tag.Get("json"), ",omit") {
					blank.field(f).fillDefaults()
					all[reflect.PointerTo(goType)] = blank.value
				}
			}
		}
		return all
	})
}
