package content

import (
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// ClashesKey is the unknown member in which a merge keeps the values that it could not choose between.
const ClashesKey = "_clashes"

// The problems of a field that this version does not know.
const (
	// unknownField is a warning: the field is taken for a note, or for another program's.
	unknownField locale.ID = "content.unknown-field"
	// MisspeltField is an error: the field was meant for a real one, so no result is what the author asked for.
	MisspeltField locale.ID = "content.misspelt-field"
	// unknownInExam is an error, since marks must not rest on a setting that was passed over.
	unknownInExam locale.ID = "content.unknown-in-exam"
)

// IsUnknownField reports whether the problem is a field that this version does not know, misspelt or not.
func (p Problem) IsUnknownField() bool {
	return slices.Contains([]locale.ID{unknownField, MisspeltField, unknownInExam}, p.Message.ID)
}

// Unknown is the JSON object of a struct's members that this version does not know. It must not be changed.
func (n *Node) Unknown() jsontext.Value {
	if extra, ok := n.pointer().(interface{ unknown() jsontext.Value }); ok {
		return extra.unknown()
	}
	return nil
}

// SetUnknown replaces the unknown members of the struct at a path.
func (c *Change) SetUnknown(path Path, members jsontext.Value) {
	if n := c.node(path); n != nil {
		c.apply(c.replacement(path.Join(unknownKey), Extra{n.Unknown()}, Extra{members})...)
	}
}

func (c *checking) unknownFields(n *Node) {
	if unknown := n.Unknown(); len(unknown) > 0 {
		c.unknownMembers(n.Path(), unknown, n.Type)
	}
}

// unknownFieldsWithNoEffect visits a part that does not apply at present.
func (c *checking) unknownFieldsWithNoEffect(n *Node) bool {
	c.unknownLanguages(n)
	if n.Type.Kind == KindStruct {
		c.unknownMembers(n.Path(), n.Unknown(), nil)
	}
	return true
}

func (c *checking) unknownLanguages(n *Node) {
	text, _ := As[Text](n)
	for _, language := range text.UnknownLanguages() {
		c.warn(n.Path().Join(string(language)), unknownField, locale.String("Name", string(language)))
	}
}

// unknownMembers reports the members of an object. With no type to compare them with, it only warns.
func (c *checking) unknownMembers(at Path, unknown jsontext.Value, owner *Type) {
	var members map[string]jsontext.Value
	if len(unknown) == 0 || json.Unmarshal(unknown, &members) != nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		place, got := at.Join(name), locale.String("Name", name)
		if name == ClashesKey {
			c.warn(at, "changes.unsettled")
		} else if owner == nil || isCustomName(name) {
			c.warn(place, unknownField, got)
		} else if meant := owner.fieldMeantBy(name); meant != "" {
			c.error(place, MisspeltField, got, locale.String("Meant", meant))
		} else if Root.Join("exams").Contains(at) && members[name].Kind() != '"' {
			c.error(place, unknownInExam, got)
		} else {
			c.warn(place, unknownField, got)
		}
	}
}

// isCustomName reports whether a name is spelt as those are that an author or a tool adds on purpose.
func isCustomName(name string) bool {
	return strings.HasPrefix(name, "_") || strings.HasPrefix(name, "$") || strings.HasPrefix(name, "x-")
}

// fieldMeantBy names the field that an unknown name is a typo for, or is empty.
// A setting that belongs one level further in, as "width" does in an exam's rules, is named with that level.
func (t *Type) fieldMeantBy(name string) (meant string) {
	name = plainSpelling(name)
	least := 1 + typosAllowed(name)
	for _, f := range t.Fields {
		if count := typos(name, plainSpelling(f.Name)); count < least {
			meant, least = f.Name, count
		}
	}
	if meant != "" {
		return meant
	}
	for _, part := range t.Fields {
		for _, f := range part.Type.Fields {
			if plainSpelling(f.Name) == name && (f.Type.Kind.IsNumber() || f.Type.Kind == KindChoice || f.Type.Kind == KindBool) {
				return part.Name + "/" + f.Name
			}
		}
	}
	return ""
}

// plainSpelling drops the differences between maxHp, MaxHP and max_hp.
func plainSpelling(name string) string {
	return strings.NewReplacer("_", "", "-", "", " ", "").Replace(strings.ToLower(name))
}

// typosAllowed is fewer for a short name, which is near many others by chance.
func typosAllowed(name string) int {
	switch length := len([]rune(name)); {
	case length < 3:
		return 0
	case length < 8:
		return 1
	default:
		return 2
	}
}

// typos counts the letters that were added, dropped or changed. Two neighbours that were swapped count once.
func typos(typed, name string) int {
	for i := 1; i < len(name); i++ {
		if name[i] != name[i-1] && typed == name[:i-1]+name[i:i+1]+name[i-1:i]+name[i+1:] {
			return 1
		}
	}
	count := levenshtein.ComputeDistance(typed, name)
	if len(typed) == len(name) && len(name) <= 4 && typed[0] != name[0] {
		count++ // A short word with another first letter is another word, as "name" is beside "game".
	}
	return count
}
