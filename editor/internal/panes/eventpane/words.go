package eventpane

import (
	"image"
	"slices"
	"strings"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

func picture(env *pane.Env, sprite content.SpriteID) image.Image {
	return mapart.Sprite(env.Doc.Project(), sprite).Frame(0)
}

// optionOf describes a map's event or a shared one: its name and picture, and where and when it starts.
func optionOf(env *pane.Env, event *content.Node) form.Option {
	option := form.Option{Value: event.Key(), Label: event.Title(env.Tr), Picture: picture(env, "scroll")}
	if trigger := event.Child("trigger"); trigger != nil {
		option.Note, _ = form.Describe(env, trigger)
	}
	e, onMap := content.As[content.Event](event)
	if !onMap {
		return option
	}
	if e.Placed() {
		option.Note = env.Tr.T("story.at", locale.Int("X", e.At.X), locale.Int("Y", e.At.Y)) + " · " + option.Note
	}
	if e.Sprite != "" && event.Child("sprite").Applies() {
		option.Picture = picture(env, e.Sprite)
	}
	return option
}

// FirstLines words the first of an event's steps, up to a number of them.
func FirstLines(env *pane.Env, event *content.Node, most int) (lines []string) {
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
	args, shown := wordFields(env, fieldsOf(step))
	s, _ := content.As[content.Step](step)
	if s.If != nil {
		args = append(args, locale.String("More", wordFurtherConditions(env, step.Child("if"))))
	}
	line := s.Line(env.Tr.Language(), args)
	if shown == nil && line.Sprite != "" {
		shown = picture(env, line.Sprite)
	}
	return env.Tr.Message(line.Words), shown
}

func wordFurtherConditions(env *pane.Env, test *content.Node) string {
	junction := locale.ID("story.step.if.and")
	if test.Child("join").String() == string(content.AnyHolds) {
		junction = "story.step.if.or"
	}
	var parts []string
	for n := range test.Child("more").Children() {
		condition, _ := content.As[content.FurtherCondition](n)
		args, _ := wordFields(env, slices.Collect(n.Children()))
		parts = append(parts, env.Tr.T(junction, locale.Nested("Test", condition.Words(args))))
	}
	return strings.Join(parts, ", ")
}

// wordFields also returns the picture of the last field that has one.
func wordFields(env *pane.Env, fields []*content.Node) (args []locale.Arg, shown image.Image) {
	for _, field := range fields {
		kind := field.Type.Kind
		if kind == content.KindList || kind == content.KindStruct || !field.Applies() {
			continue
		}
		words, own := form.Describe(env, field)
		if own != nil {
			shown = own
		}
		if kind.IsNumber() {
			words = strings.TrimPrefix(words, "-") // The wording tells a gain from a loss.
		}
		name := field.Key()
		if name == "count" {
			name = "amount" // Count would ask for a plural form.
		}
		args = append(args, locale.String(strings.ToUpper(name[:1])+name[1:], oneLine(words)))
	}
	return args, shown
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
