// Package rpgpane is the RPG's part of the play panel.
package rpgpane

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/playpanel"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/controls"
)

// PlayPanel returns that part.
func PlayPanel() playpanel.Part {
	return playpanel.Part{
		Mode: rpgmode.Mode(), NewAids: newRPGValues, Describe: describeRun,
		FromBeginning: func(setup mode.Setup) mode.Setup {
			return mode.Changed(setup, func(s *rpgmode.Setup) { s.Setup = rpg.Setup{} })
		},
		ClickWalks: isOnMap,
		Aided:      func(setup mode.Setup) bool { return rpgmode.SetupIn(setup).Bot != "" },
	}
}

func isOnMap(status mode.Payload) bool {
	s := rpgmode.StatusIn(status)
	return s != nil && s.Screen == rpg.MapScreen
}

// rpgValues shows the hero's numbers, and lets the author set them or hand over to a bot.
type rpgValues struct {
	env    *pane.Env
	object *fyne.Container
	// bot is that of the last status, which may be older than a new choice.
	bot mode.BotName

	fault                  *widget.Label
	player                 *form.Chooser
	hp, level, gold, count *controls.NumberField
	item                   *form.Chooser
	flags                  *flagRow
	// chosen is the item whose count is shown.
	chosen content.ID[content.Item]
}

func newRPGValues(env *pane.Env) playpanel.Values {
	tr := env.Tr
	v := &rpgValues{
		env: env, fault: controls.Paragraph(""), item: form.NewChooser(),
		player: form.NewChooser(), object: container.NewVBox(),
	}
	v.fault.Importance, v.fault.Hidden = widget.DangerImportance, true
	v.flags = newFlagRow(env, v.object)
	env.Doc.Subscribe(func(event document.Event) {
		if event.Touches("/items") { // A paused game sends no status.
			v.showItem()
			v.showNumbers(rpgmode.StatusIn(env.Play.Status()), env.Window.Canvas().Focused())
		}
	})
	v.hp = v.number(rpg.SetHP, 0, rpg.MaxStat)
	v.level = v.number(rpg.SetLevel, 1, rpg.MaxLevel)
	v.gold = v.number(rpg.SetGold, 0, rpg.MaxStat)
	v.count = v.number(rpg.SetCount, 0, rpg.MaxCount)

	labelled := func(label locale.ID, field *controls.NumberField) fyne.CanvasObject {
		return container.NewBorder(nil, nil, controls.NewNumberLabel(tr.T(label), field), nil, field)
	}
	v.object.Objects = []fyne.CanvasObject{
		container.NewGridWithColumns(3, labelled("field.Fighter.hp", v.hp), labelled("field.Fighter.level", v.level),
			labelled("field.Hero.gold", v.gold)),
		container.NewGridWithColumns(3, v.item, labelled("field.Carried.count", v.count), v.player),
		v.flags.Chooser,
		v.fault,
	}
	return v
}

// number returns an entry that sets one of the hero's values as it is typed.
func (v *rpgValues) number(action rpg.Action, least, most int) *controls.NumberField {
	f := form.NewNumber(&content.Field{Min: content.Whole(least), Max: content.Whole(most), Whole: true}, "")
	f.OnValue = func(value float64) {
		in := rpg.Input{Action: action, Number: int(value)}
		if action == rpg.SetCount {
			in.Item = v.chosen
		}
		v.env.Play.Command(rpgmode.Command{Input: &in})
	}
	f.OnProblem = func(err error) {
		if err != nil {
			v.fault.SetText(v.env.Tr.Cause(err))
		}
		controls.SetVisibleIn(v.object, v.fault, err != nil)
	}
	f.OnSubmitted = func(string) { v.env.Window.Canvas().Unfocus() }
	f.OnFocus = func(focused bool) {
		if !focused {
			f.Revert()
			v.showNumbers(rpgmode.StatusIn(v.env.Play.Status()), nil)
		}
	}
	return f
}

// playerOption names a bot or, for none, the author.
func (v *rpgValues) playerOption(bot mode.BotName) form.Option {
	if bot == "" {
		return form.Option{Label: v.env.Tr.T("boss.control.you")}
	}
	return form.Option{Value: string(bot), Label: v.env.Tr.T(locale.ID("boss.bot." + bot))}
}

func (v *rpgValues) players() (options []form.Option) {
	for _, bot := range append([]mode.BotName{""}, rpgmode.Mode().Bots...) {
		options = append(options, v.playerOption(bot))
	}
	return options
}

func (v *rpgValues) choosePlayer(value string) {
	bot := mode.BotName(value)
	v.env.Play.Command(rpgmode.Command{Bot: &bot})
	v.rememberBot(bot)
	v.Show(v.env.Play.Status())
}

func (v *rpgValues) rememberBot(name mode.BotName) {
	v.env.Play.Remember(mode.Changed(v.env.Play.Setup(), func(s *rpgmode.Setup) { s.Bot = name }))
}

func (v *rpgValues) items() []form.Option {
	items, _ := v.env.Doc.Project().At("/items")
	options, status := form.EntryOptions(v.env, items), rpgmode.StatusIn(v.env.Play.Status())
	for i, option := range options {
		options[i].Note = "× " + strconv.Itoa(carried(status, content.ID[content.Item](option.Value)))
	}
	return options
}

func carried(s *rpgmode.Status, item content.ID[content.Item]) int {
	if s != nil {
		if i := slices.IndexFunc(s.Bag, func(c rpg.Carried) bool { return c.Item == item }); i >= 0 {
			return s.Bag[i].Count
		}
	}
	return 0
}

func (v *rpgValues) Object() fyne.CanvasObject { return v.object }

func (v *rpgValues) Show(status mode.Payload) {
	s := rpgmode.StatusIn(status)
	if s != nil {
		v.flags.show(s.Flags)
		was := v.bot
		v.bot = s.Bot
		if v.bot == "" && was != "" && was == rpgmode.SetupIn(v.env.Play.Setup()).Bot {
			v.rememberBot("")
		}
	}
	v.player.Offer(v.env, v.playerOption(rpgmode.SetupIn(v.env.Play.Setup()).Bot), v.players, v.choosePlayer)
	v.showItem()
	v.showNumbers(s, v.env.Window.Canvas().Focused())
}

// showNumbers leaves alone the entry being typed in, whose digits run ahead of the status.
func (v *rpgValues) showNumbers(s *rpgmode.Status, typing fyne.Focusable) {
	if s == nil {
		return
	}
	values := map[*controls.NumberField]int{
		v.hp: max(0, s.Hero.HP), v.level: s.Hero.Level, v.gold: s.Hero.Gold, v.count: carried(s, v.chosen),
	}
	for f, value := range values {
		if fyne.Focusable(f) != typing {
			f.SetValue(float64(value))
		}
	}
}

func (v *rpgValues) showItem() {
	items, _ := v.env.Doc.Project().At("/items")
	item, option := items.Child(string(v.chosen)), form.Option{Label: v.env.Tr.T("rpgplay.no-items")}
	if item == nil && items.Len() > 0 {
		item = items.Element(0)
	}
	if item != nil {
		option = form.EntryOption(v.env, item)
	}
	v.chosen = content.ID[content.Item](option.Value)
	v.item.Offer(v.env, option, v.items, func(id string) {
		v.chosen = content.ID[content.Item](id)
		v.Show(v.env.Play.Status())
	})
}

func describeRun(env *pane.Env, status mode.Payload) string {
	s := rpgmode.StatusIn(status)
	if s == nil {
		return ""
	}
	tr, distance := env.Tr, locale.Int("Distance", s.Difficulty)
	if e := s.Enemy; e != nil {
		name := string(e.Monster)
		if m := env.Doc.Project().Monsters.Find(e.Monster); m != nil {
			name = tr.Text(m.ShownName())
		}
		return tr.T("rpgplay.battle", locale.String("Name", name), distance,
			locale.Int("HP", e.HP), locale.Int("MaxHP", e.MaxHP), locale.Int("Attack", e.Attack),
			locale.Int("Defense", e.Defense))
	}
	if s.Outcome != rpg.Playing {
		return tr.T(s.Outcome.Label())
	}
	return tr.T("rpgplay.map", locale.Int("X", s.At.X), locale.Int("Y", s.At.Y), distance)
}
