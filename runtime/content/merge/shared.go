package merge

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"playbench/runtime/content"
)

// shared holds, by list and id, the project's own entries that are the same in every version. Most of a large
// project is. They are read as an id alone, and put back whole at the end.
type shared map[*content.Field]map[string]reflect.Value

// sharedAmong leaves out entries with a grid, a picture or the like, which are few, and slow to compare.
func sharedAmong(projects ...*content.Project) shared {
	projects = slices.DeleteFunc(projects, func(p *content.Project) bool { return p == nil })
	isOpaque := func(f *content.Field) bool { return f.Type.Kind == content.KindOpaque }
	all := shared{}
	for _, list := range content.TypeOf[content.Project]().Fields {
		entry := list.Type.Element
		if entry == nil || !entry.IsEntry() || slices.ContainsFunc(entry.Fields, isOpaque) {
			continue
		}
		same := entriesByID(projects[0], list)
		for _, p := range projects[1:] {
			others := entriesByID(p, list)
			for id, one := range same {
				if other, ok := others[id]; !ok || !reflect.DeepEqual(one.Interface(), other.Interface()) {
					delete(same, id)
				}
			}
		}
		all[list] = same
	}
	return all
}

// entriesByID has none for a list in which two entries share an id.
func entriesByID(p *content.Project, list *content.Field) map[string]reflect.Value {
	entries := map[string]reflect.Value{}
	for _, entry := range fieldOf(reflect.ValueOf(p).Elem(), list.Name).Seq2() {
		id := fieldOf(entry.Elem(), "id").String()
		if entries[id].IsValid() {
			return nil
		}
		entries[id] = entry
	}
	return entries
}

// fieldIndexes holds, for each struct's Go type, the indexes of its fields by their names in JSON.
var fieldIndexes sync.Map

func fieldOf(owner reflect.Value, name string) reflect.Value {
	known, ok := fieldIndexes.Load(owner.Type())
	if !ok {
		indexes := map[string][]int{}
		for _, f := range reflect.VisibleFields(owner.Type()) {
			written, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			indexes[written] = f.Index
		}
		known, _ = fieldIndexes.LoadOrStore(owner.Type(), indexes)
	}
	return owner.FieldByIndex(known.(map[string][]int)[name])
}

// project reads a root back, and uses it up. It fails if that would pass a limit.
// Shared entries and tiles are large, and go round the JSON that the rest is read from.
func (s shared) project(root *value) (*content.Project, error) {
	tiles := map[*value]*grid{}
	root.walk(func(v *value) bool {
		if v.grid != nil && !v.grid.isCells && tiles[v] == nil && content.CheckMapSize(v.grid.size) == nil {
			tiles[v], v.grid = v.grid, &grid{}
		}
		return true
	})
	p, err := content.DecodeAsStored(root.appendJSON(nil))
	if err != nil {
		return nil, err
	}
	var restore func(v *value, into reflect.Value)
	restore = func(v *value, into reflect.Value) {
		switch {
		case v == nil, v.t == content.TypeOf[content.Objects](): // Reading has sorted those.
		case tiles[v] != nil:
			reflect.Indirect(into).Set(reflect.ValueOf(content.Tiles{Grid: tiles[v].tiles()}))
		case v.isStruct() && s[v.field] != nil && s[v.field][v.key()].IsValid():
			into.Set(s[v.field][v.key()])
		case v.isStruct():
			for i, f := range v.t.Fields {
				restore(v.parts[i], fieldOf(reflect.Indirect(into), f.Name))
			}
		default:
			for i, element := range v.parts {
				restore(element, into.Index(i))
			}
		}
	}
	restore(root, reflect.ValueOf(p))
	return p, nil
}
