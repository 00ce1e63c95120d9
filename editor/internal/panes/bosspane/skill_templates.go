package bosspane

import (
	_ "embed"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

//go:embed skill_templates.json
var skillsJSON []byte

// skillTemplate is a skill of the gallery. Its parts say only how it differs from a new
// skill and a new action. The catalogue words template.ID and template.ID.help.
type skillTemplate struct {
	ID string `json:"id"`
	// Kind is the action's oneof field.
	Kind  string         `json:"kind"`
	Skill jsontext.Value `json:"skill"`
	// Actions are all of the one kind.
	Actions []jsontext.Value `json:"actions"`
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
	overlay[content.Skill](c, skill, string(s.Skill))
	if owner == content.BossHeroPath {
		// An enemy gives warning and stands still, but a player's skill should answer at once.
		overlay[content.Skill](c, skill, `{"windUp": 0, "recovery": 0, "mayMove": true, "mayAttack": true}`)
	}
	for _, fields := range s.Actions {
		action := c.Add(skill.Join("actions"))
		c.Include(action.Join(s.Kind))
		overlay[content.Action](c, action, string(fields))
		if s.Unit != nil {
			unit := addNamed(c, "/units", "template.helper")
			overlay[content.Unit](c, unit, string(s.Unit))
			c.Set(action.Join(s.Kind, "unit"), unit.Last())
		}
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

// overlay changes those fields of the T at a path that a JSON object names.
func overlay[T any](c *content.Change, path content.Path, fields string) {
	node, ok := c.Project().At(path)
	if !ok {
		return // The change has failed already.
	}
	// Decoding makes a deep copy, so that the project's own value stays as it is.
	var value T
	before, err := json.Marshal(node)
	c.Fail(err)
	c.Fail(json.Unmarshal(before, &value))
	c.Fail(json.Unmarshal([]byte(fields), &value))
	c.Set(path, &value)
}
