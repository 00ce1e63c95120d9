package eventpane

import (
	"image"
	"strings"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

// stepSprites are the pictures of steps that have none of their own.
var stepSprites = map[string]content.SpriteID{
	"say": "scroll", "choice": "sign", "if": "key", "setFlag": "start", "give": "chest-open", "take": "chest",
	"gold": "coin", "heal": "potion-red", "battle": "sword", "bossFight": "boss-gate", "shop": "shop",
	"teleport": "portal", "music": "note", "run": "paper", "erase": "slash", "ending": "star",
}

func picture(env *pane.Env, sprite content.SpriteID) image.Image {
	return mapart.Sprite(env.Doc.Project(), sprite).Frame(0)
}

// optionOf describes a map's event or a shared one: its name and picture, and where and when it starts.
func optionOf(env *pane.Env, event *content.Node) form.Option {
	option := form.Option{Value: event.Key(), Label: event.Title(env.Tr), Picture: picture(env, "scroll")}
	e, onMap := content.As[content.Event](event)
	if !onMap {
		return option
	}
	if option.Note, _ = form.Describe(env, event.Child("trigger")); e.Placed() {
		option.Note = env.Tr.T("story.at", locale.Int("X", e.At.X), locale.Int("Y", e.At.Y)) + " · " + option.Note
	}
	if e.Sprite != "" && event.Child("sprite").Applies() {
		option.Picture = picture(env, e.Sprite)
	}
	return option
}

// Gist words the first of an event's steps, up to a number of them.
func Gist(env *pane.Env, event *content.Node, most int) (lines []string) {
	steps := event.Child("steps")
	for i := range min(steps.Len(), most) {
		words, _ := wordStep(env, steps.Element(i))
		lines = append(lines, words)
	}
	return lines
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// wordStep says what a step does. Its message may use any of the step's fields, by its name with a capital.
func wordStep(env *pane.Env, step *content.Node) (string, image.Image) {
	body := bodyOf(step)
	if body == nil {
		return env.Tr.T("story.step.unknown"), nil
	}
	shown := picture(env, stepSprites[body.Key()])
	var args []locale.Arg
	for field := range body.Children() {
		if kind := field.Type.Kind; kind == content.KindList || kind == content.KindStruct || !field.Applies() {
			continue
		}
		words, own := form.Describe(env, field)
		if own != nil {
			shown = own
		}
		if field.Type.Kind.IsNumber() {
			words = strings.TrimPrefix(words, "-") // The wording tells a gain from a loss.
		}
		name := field.Key()
		if name == "count" {
			name = "amount" // Count would ask for a plural form.
		}
		args = append(args, locale.String(strings.ToUpper(name[:1])+name[1:], oneLine(words)))
	}
	s, _ := content.As[content.Step](step)
	if s.Teleport != nil && s.Teleport.To != nil {
		args = append(args, locale.Int("X", s.Teleport.To.X), locale.Int("Y", s.Teleport.To.Y))
	}
	words := env.Tr.T(locale.ID("story.step."+body.Key()+variant(env.Tr, &s)), args...)
	if s.If != nil && s.If.Spend && body.Child("spend").Applies() {
		words = env.Tr.T("story.step.if.spend", locale.String("Test", words))
	}
	return words, shown
}

// variant ends the id of a step's message, where its kind has several.
func variant(tr *locale.Translator, s *content.Step) string {
	switch speech := speechOf(s); {
	case speech != nil && tr.Text(speech.Text) == "":
		return ".empty"
	case speech != nil && tr.Text(speech.Speaker) == "":
		return ".narration"
	case s.If != nil && s.If.Test == content.TestItem && s.If.Amount == 1:
		return ".one"
	case s.If != nil:
		return "." + string(s.If.Test)
	case s.Give != nil && s.Give.Count == 1, s.Take != nil && s.Take.Count == 1:
		return ".one"
	case s.SetFlag != nil && !s.SetFlag.On:
		return ".off"
	case s.Gold != nil && s.Gold.Amount < 0:
		return ".take"
	case s.Teleport != nil && s.Teleport.To == nil:
		return ".start"
	case s.Ending != nil && !s.Ending.Won:
		return ".lost"
	default:
		return ""
	}
}

func speechOf(s *content.Step) *content.Speech {
	switch {
	case s.Say != nil:
		return &s.Say.Speech
	case s.Choice != nil:
		return &s.Choice.Speech
	default:
		return nil
	}
}

// conditions words the flags that show and hide an event or an answer.
func conditions(env *pane.Env, n *content.Node) (parts []string) {
	for _, name := range []string{"shownBy", "hiddenBy"} {
		if field := n.Child(name); field != nil && field.String() != "" {
			flag, _ := form.Describe(env, field)
			parts = append(parts, env.Tr.T(locale.ID("story.when."+name), locale.String("Flag", flag)))
		}
	}
	return parts
}
