package content

import (
	"slices"
	"sync"

	"playbench/runtime/locale"
)

// newCharacterName is what a new character is called, and speaks as.
var newCharacterName = sync.OnceValue(func() Text { return locale.InBoth("event.character") })

// matchesName reports whether a speaker reads as a name does, or did before a copy got its number.
func matchesName(speaker, name Text) bool {
	for _, language := range locale.Languages() {
		said, named := speaker.In(language), name.In(language)
		if said == "" || said != named && said != unnumbered(named) {
			return false
		}
	}
	return true
}

// Speakers lists the speakers of the lines that belong to the hero, a monster or a character,
// given the node of its name. For any other text it lists none.
func (n *Node) Speakers() []Path {
	owner := n.parent
	speaks := slices.Contains([]*Type{TypeOf[Event](), TypeOf[Hero](), TypeOf[Companion](), TypeOf[Monster]()}, owner.Type)
	if !speaks || n.Key() != "name" {
		return nil
	}
	name, _ := As[Text](n)
	var own, elsewhere []Path
	unique := !matchesName(newCharacterName(), name)
	for _, event := range n.everyEvent() {
		if event.Path() == owner.Path() {
			own = append(spokenAs(event, name), spokenAs(event, newCharacterName())...)
			continue
		}
		other, _ := As[Text](event.Child("name"))
		if event.Type == owner.Type && (matchesName(other, name) || matchesName(name, other)) {
			unique = false
		}
		elsewhere = append(elsewhere, spokenAs(event, name)...)
	}
	if unique {
		return append(own, elsewhere...)
	}
	return own
}

// everyEvent lists the shared events, the maps' and the monsters' of the project that n is in.
func (n *Node) everyEvent() []*Node {
	root := n
	for root.parent != nil {
		root = root.parent
	}
	events := slices.Collect(root.Child("sharedEvents").Children())
	for _, owners := range [...]string{"maps", "monsters"} {
		for owner := range root.Child(owners).Children() {
			events = slices.AppendSeq(events, owner.Child("events").Children())
		}
	}
	return events
}

func spokenAs(event *Node, name Text) (speakers []Path) {
	event.Walk(func(n *Node) bool {
		speaker, ok := As[Text](n)
		if ok && n.Key() == "speaker" && matchesName(speaker, name) {
			speakers = append(speakers, n.Path())
		}
		return true
	})
	return speakers
}

// MissedName returns a character's name, if n is one of its speakers and is still that of a
// new character although the author has renamed it. Format 1 left speakers so.
func (n *Node) MissedName() (Text, bool) {
	speaker, _ := As[Text](n)
	if n.Field.Name != "speaker" || !isStock(speaker, locale.English) || !matchesName(speaker, newCharacterName()) {
		return Text{}, false
	}
	for above := n; above != nil; above = above.parent {
		if event, ok := As[Event](above); ok {
			renamed := !isStock(event.Name, locale.English) || !isStock(event.Name, locale.Korean)
			return event.Name, renamed && event.Name.In(locale.English) != "" && !matchesName(speaker, event.Name)
		}
	}
	return Text{}, false
}

// SetName sets a text, and the placeholders and speakers that go by it. While it is blank the speakers stay as they are.
// Before is the project as it was when the typing of the name began, so that half a name changes no text for good.
func (c *Change) SetName(before *Project, path Path, name Text, speakers []Path) {
	c.Set(path, name)
	if path.Last() == "name" {
		c.keepPlaceholders(before, path.Parent(), path.Parent())
	}
	if name.In(locale.English) == "" {
		return
	}
	for _, speaker := range speakers {
		c.Set(speaker, Approved(name))
	}
}
