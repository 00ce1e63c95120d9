package bosspane

import (
	_ "embed"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

//go:embed skill_templates.json
var skillsJSON []byte

// skillTemplate is a skill of the gallery. It says only how it differs from a new
// skill. The catalogue words template.ID and template.ID.help.
type skillTemplate struct {
	ID    string         `json:"id"`
	Skill jsontext.Value `json:"skill"`
	// Unit, for a summon, is the new unit that it brings.
	Unit jsontext.Value `json:"unit"`
}

// skillTemplates lists the gallery. The file is embedded and tested, so it panics only if the build is broken.
func skillTemplates() []skillTemplate {
	var skills []skillTemplate
	if err := json.Unmarshal(skillsJSON, &skills, json.RejectUnknownMembers(true)); err != nil {
		panic(err)
	}
	return skills
}

func skillNamed(id string) skillTemplate {
	skills := skillTemplates()
	return skills[slices.IndexFunc(skills, func(s skillTemplate) bool { return s.ID == id })]
}

// Name is the template's entry in the catalogue.
func (s skillTemplate) Name() locale.ID { return locale.ID("template." + s.ID) }

// Help says what the skill does.
func (s skillTemplate) Help() locale.ID { return s.Name() + ".help" }

// addTo gives the skill to a phase, a unit or the hero, and returns its path.
// A phase with no description takes the template's.
func (s skillTemplate) addTo(c *content.Change, owner content.Path) content.Path {
	skill := addNamed(c, owner.Join("skills"), s.Name())
	overlay(c, skill, string(s.Skill))
	if owner == content.BossHeroPath {
		// An enemy gives warning and stands still, but a player's skill should answer at once.
		overlay(c, skill, `{"windUp": 0, "recovery": 0, "mayMove": true, "mayAttack": true}`)
	}
	if s.Unit != nil {
		unit := addNamed(c, "/units", "template.helper")
		overlay(c, unit, string(s.Unit))
		c.Set(skill.Join("actions", "0", "summon", "unit"), unit.Last())
	}
	if phase, ok := content.Get[content.Phase](c.Project(), owner); ok && phase.Description.In(locale.English) == "" {
		c.Set(owner.Join("description"), inBothLanguages(s.Help(), ""))
	}
	return skill
}

// addAutoShot gives the hero a shot that fires by itself, and returns its path.
func addAutoShot(c *content.Change) content.Path {
	skill := skillNamed("aimed-shot").addTo(c, content.BossHeroPath)
	c.Set(skill.Join("trigger"), content.TriggerAuto)
	c.SetNumber(skill.Join("within"), 200*content.One)
	return skill
}

// overlay changes those fields of the value at a path that some JSON names. A part that is left out is
// included, and the elements of a list are added as new ones.
func overlay(c *content.Change, path content.Path, text string) {
	node, ok := c.Project().At(path)
	switch {
	case ok && node.Type.Kind == content.KindStruct:
		var fields map[string]jsontext.Value
		c.Fail(json.Unmarshal([]byte(text), &fields))
		c.Include(path)
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			overlay(c, path.Join(name), string(fields[name]))
		}
	case ok && node.Type.Kind == content.KindList:
		var elements []jsontext.Value
		c.Fail(json.Unmarshal([]byte(text), &elements))
		for _, element := range elements {
			overlay(c, c.Add(path), string(element))
		}
	default:
		c.Set(path, jsontext.Value(text))
	}
}
