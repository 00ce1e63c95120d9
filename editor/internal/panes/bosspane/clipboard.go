package bosspane

import (
	"bytes"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-json-experiment/json"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// The clipboard holds a small project: a skill as its hero's or a phase as its boss's, with the entries that this needs.
const (
	copiedSkills content.Path = content.BossHeroPath + "/skills"
	copiedPhases content.Path = "/bosses/copied/phases"
)

// neededLists are the lists whose entries travel with a copy.
func neededLists() []content.Path {
	return []content.Path{content.PicturesPath, content.SoundsPath, content.PatternsPath, "/units"}
}

func clipboardText() string { return fyne.CurrentApp().Clipboard().Content() }

// copyItem puts the skill or the phase at a path on the clipboard.
func copyItem(env *pane.Env, label locale.ID, path content.Path) *fyne.MenuItem {
	return fyne.NewMenuItem(env.Tr.T(label), func() {
		env.Doc.Commit()
		data, err := excerpt(env.Doc.Project(), path)
		env.Report(err)
		if err == nil {
			fyne.CurrentApp().Clipboard().SetContent(string(data))
		}
	})
}

func excerpt(p *content.Project, path content.Path) ([]byte, error) {
	small := &content.Project{Format: content.Format}
	if skill, ok := content.Get[content.Skill](p, path); ok {
		skill.Upgrade = ""
		if skill.HitsOf != skill.ID {
			skill.HitsOf = ""
		}
		small.BossHero = &content.BossHero{Skills: content.List[content.Skill]{&skill}}
	} else if phase, ok := content.Get[content.Phase](p, path); ok {
		boss := &content.Boss{Phases: content.List[content.Phase]{&phase}}
		boss.ID = "copied"
		small.Bosses = content.List[content.Boss]{boss}
	}
	c := small.Change()
	for _, need := range needs(p, path) {
		entry, _ := p.At(need)
		list, _ := c.Project().At(need.Parent())
		c.Insert(need.Parent(), list.Len(), entry)
	}
	small, _, err := c.Result()
	if err != nil {
		return nil, err
	}
	return small.Public().Encode()
}

// needs lists the entries that something refers to, itself or through those.
func needs(p *content.Project, path content.Path) []content.Path {
	found := []content.Path{path}
	for i := 0; i < len(found); i++ {
		entry, _ := p.At(found[i])
		entry.Walk(func(n *content.Node) bool {
			need := referredTo(n)
			if _, exists := p.At(need); exists && slices.Contains(neededLists(), need.Parent()) && !slices.Contains(found, need) {
				found = append(found, need)
			}
			return true
		})
	}
	return found[1:]
}

// referredTo is the entry that a reference or a sprite names, or else the root.
func referredTo(n *content.Node) content.Path {
	if picture, own := content.SpriteID(n.String()).Picture(); own && n.Type.Kind == content.KindSprite {
		return content.PicturePath(picture)
	}
	if n.Type.Kind == content.KindReference && n.Targets() != nil {
		return n.Targets().Path().Join(n.String())
	}
	return content.Root
}

// pasteSkill gives a caster the skill in a text from the clipboard, and returns its path.
func pasteSkill(c *content.Change, text string, owner content.Path) content.Path {
	path := paste(c, text, copiedSkills, owner.Join("skills"), content.MaxSkills, locale.M("skill.paste.none"))
	trigger, ok := c.Project().At(path.Join("trigger"))
	if ok && (trigger.String() == string(content.TriggerSequence) || !offered(trigger, trigger.String())) {
		c.Set(trigger.Path(), content.TriggerReady) // What set it off has stayed behind.
	}
	return path
}

// pastePhase gives a boss the phase in a text from the clipboard, and returns its path.
func pastePhase(c *content.Change, text string, boss content.Path) content.Path {
	return paste(c, text, copiedPhases, boss.Join("phases"), content.MaxPhases, locale.M("bosspane.paste.none"))
}

// paste appends the entry of one list of a copy to a list of the project, with what it needs.
func paste(c *content.Change, text string, from, to content.Path, limit int, none error) content.Path {
	copied, err := content.Decode([]byte(text))
	if err != nil {
		c.Fail(none)
		return to
	}
	if list, ok := copied.At(from); !ok || list.Len() != 1 {
		c.Fail(none)
		return to
	}
	list, _ := c.Project().At(to)
	refuseIfFull(c, list.Len(), limit)
	renaming := copied.Public().Change() // A link in someone else's text would read a file of this computer.
	resolveClashes(renaming, c.Project().Public())
	source, _ := renaming.Project().At(from)
	path := renameApart(renaming, source.Element(0), list)
	if copied, _, err = renaming.Result(); err != nil {
		c.Fail(err)
		return to
	}
	for _, need := range needs(copied, path) {
		if _, has := c.Project().At(need); !has {
			entry, _ := copied.At(need)
			known, _ := c.Project().At(need.Parent())
			c.Insert(need.Parent(), known.Len(), entry)
		}
	}
	entry, _ := copied.At(path)
	return c.Insert(to, list.Len(), entry)
}

// resolveClashes renames the entries of a copy whose ids mean something else in a project.
// Each rename changes the entries that refer to it, which may then clash in their turn.
func resolveClashes(copied *content.Change, project *content.Project) {
	for again := true; again; {
		again = false
		for _, path := range neededLists() {
			known, _ := project.At(path)
			list, _ := copied.Project().At(path)
			for i := range list.Len() {
				list, _ = copied.Project().At(path)
				if entry := list.Element(i); differs(entry, known.Child(entry.Key())) {
					renameApart(copied, entry, known)
					_, _, err := copied.Result()
					again = err == nil
				}
			}
		}
	}
}

func differs(entry, other *content.Node) bool {
	if other == nil {
		return false
	}
	a, errA := json.Marshal(entry, json.Deterministic(true))
	b, errB := json.Marshal(other, json.Deterministic(true))
	return errA != nil || errB != nil || !bytes.Equal(a, b)
}

// renameApart numbers an entry's id and name if a list has that id, and returns its path.
func renameApart(c *content.Change, entry, list *content.Node) content.Path {
	if list.Child(entry.Key()) == nil {
		return entry.Path()
	}
	id := content.IDFrom(entry.Key(), func(id string) bool {
		return strings.EqualFold(id, entry.Key()) || list.Child(id) != nil || entry.Parent().Child(id) != nil
	})
	name, _ := content.As[content.Text](entry.Child("name"))
	for _, language := range locale.Languages() {
		if words := name.Only(language); words != "" {
			name = name.With(language, words+" "+id[strings.LastIndex(id, "-")+1:])
		}
	}
	c.Set(entry.Path().Join("name"), name)
	return c.Rename(entry.Path(), id)
}
