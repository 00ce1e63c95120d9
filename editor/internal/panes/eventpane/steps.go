package eventpane

import (
	"cmp"
	"slices"

	"playbench/editor/internal/destination"
	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// edit makes an undo step at the chosen row, and chooses the row of the path that it returns.
func (e *editor) edit(label locale.ID, build func(c *content.Change, r row) content.Path) {
	choose := func(path content.Path) { e.choose(rowOf(e.rows, path)) }
	e.env.EditAndShow(locale.M(label), choose, func(c *content.Change) content.Path { return build(c, e.rows[e.chosen]) })
}

// focusWords gives the keyboard to the chosen row's words, if it has any.
func (e *editor) focusWords() { e.form.Focus(e.form.Path().Join("text")) }

func (e *editor) offerSteps() {
	var options []form.Option
	for _, kind := range content.TypeOf[content.Step]().Fields {
		if kind.OneOf && content.StepFits(kind, e.event) {
			label, help, icon := e.env.Tr.T(kind.Label), e.env.Tr.T(kind.Help), picture(e.env, content.StepSprite(kind))
			options = append(options, form.Option{Value: kind.Name, Label: label, Note: help, Picture: icon})
		}
	}
	form.Choose(e.env, form.Below(e.bar.add), options, "", e.add)
}

func (e *editor) add(kind string) {
	e.edit("story.add-step", func(c *content.Change, r row) content.Path {
		list, _ := c.Project().At(r.list)
		step := c.Insert(r.list, r.position, list.NewElement())
		c.Include(step.Join(kind))
		if _, speaks := c.Project().At(step.Join(kind, "speaker")); speaks {
			last := e.lastSpeech()
			c.Set(step.Join(kind, "speaker"), last.Speaker)
			c.Set(step.Join(kind, "portrait"), last.Portrait)
		}
		if kind == "party" {
			c.Set(step.Join(kind, "companion"), likelyToJoin(c.Project()))
		}
		return step
	})
	e.focusWords()
}

// likelyToJoin is the last companion who is not in the party from the start, or else the last of all.
func likelyToJoin(p *content.Project) (id content.ID[content.Companion]) {
	for _, companion := range slices.Backward(p.Companions) {
		if !companion.FromStart {
			return companion.ID
		}
		id = cmp.Or(id, companion.ID)
	}
	return id
}

// lastSpeech is the last one above the chosen row or, from the top row, in the whole event.
func (e *editor) lastSpeech() content.Speech {
	above := e.rows
	if e.chosen > 0 {
		above = above[:e.chosen+1]
	}
	for _, r := range slices.Backward(above) {
		if speech := r.summary().Speech; speech != nil {
			return *speech
		}
	}
	return content.Speech{}
}

func (e *editor) move(by int) {
	e.edit("story.move", func(c *content.Change, r row) content.Path {
		return c.Move(r.path, min(max(r.node.Position()+by, 0), r.node.Parent().Len()-1))
	})
}

func (e *editor) duplicate() {
	e.edit("form.duplicate", func(c *content.Change, r row) content.Path { return c.Duplicate(r.path) })
}

func (e *editor) remove(label locale.ID) {
	e.edit(label, func(c *content.Change, r row) content.Path {
		c.Remove(r.path)
		return r.path.Parent().Index(max(min(r.node.Position(), r.node.Parent().Len()-2), 0))
	})
}

func (e *editor) copy() {
	step, _ := content.As[content.Step](e.rows[e.chosen].node)
	e.copied = &step
	e.refresh()
}

func (e *editor) cut() {
	e.copy()
	e.remove("story.cut")
}

func (e *editor) paste() {
	e.edit("story.paste", func(c *content.Change, r row) content.Path { return c.Insert(r.list, r.position, e.copied) })
}

// offerExtra shows the button for what a row needs beyond its form, if anything.
func (e *editor) offerExtra(r row) {
	var label locale.ID
	switch step := r.summary(); {
	case step.Speech != nil && r.edited().Child("answers") != nil:
		label, e.extra.OnTapped = "story.add-answer", func() { e.addAnswer(r.edited().Path().Join("answers")) }
	case r.role == headRow && r.patrols():
		label, e.extra.OnTapped = "story.route", func() { e.env.Reveal(r.path.Join("route")) }
	case r.role == answerRow:
		label, e.extra.OnTapped = "story.add-answer", func() { e.addAnswer(r.path.Parent()) }
	case step.Teleport != nil:
		label, e.extra.OnTapped = "story.point", func() { e.askDestination(r.edited().Path(), *step.Teleport) }
	case step.Runs != "" && e.env.Doc.Project().SharedEvents.Find(step.Runs) != nil:
		label, e.extra.OnTapped = "story.open-shared", func() { e.env.Reveal(content.SharedEventPath(step.Runs)) }
	}
	if label != "" && e.extra.Text != e.env.Tr.T(label) {
		e.extra.SetText(e.env.Tr.T(label))
	}
	controls.SetVisible(e.extra, label != "")
	e.heading.Refresh()
}

func (e *editor) addAnswer(answers content.Path) {
	e.edit("story.add-answer", func(c *content.Change, _ row) content.Path { return c.Add(answers) })
	e.focusWords()
}

func (e *editor) askDestination(teleport content.Path, now content.TeleportStep) {
	apply := func(c *content.Change, to destination.Answer) {
		c.Set(teleport.Join("map"), to.Map)
		c.Set(teleport.Join("to"), to.Cell)
	}
	destination.Ask(e.env, destination.Request{Title: "field.Step.teleport", Now: now, Apply: apply})
}
