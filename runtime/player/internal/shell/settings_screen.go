package shell

import (
	"math"
	"slices"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/wire"
)

type settingsScreen struct {
	menu draw.Menu
	// binding is the game's key for which the next key pressed is wanted, or empty.
	binding wire.Key
	// clash says what the last key that was chosen was already for, or is empty.
	clash locale.Message
	// samples let the player hear the volume that they set.
	samples []content.Cue
	// replayNote says where the replay went, or why it was not saved.
	replayNote string
}

func (s *Shell) toggleSettings() {
	if s.settings == nil {
		s.settings = &settingsScreen{}
	} else {
		s.settings = nil
	}
}

func (s *Shell) nextLanguage() {
	all := locale.Languages()
	language := all[(slices.Index(all, s.tr.Language())+1)%len(all)]
	s.change(func(to *Settings) { to.Language = language })
	s.tr = locale.New(language)
	if s.game != nil {
		s.failure = s.game.Handle(wire.Request{Language: language})
	}
}

func volumeNames() [2]locale.ID { return [...]locale.ID{"game.music", "game.effects"} }

// volumeRows are where the music's and the effects' volumes are set.
func volumeRows() [2]draw.Rect {
	return [...]draw.Rect{draw.R(40, 96, 560, 30), draw.R(40, 130, 560, 30)}
}

func (s *Shell) volumeButtons() []draw.Button {
	var buttons []draw.Button
	volume := &s.chosen.Volume
	for i, level := range []*int{&volume.Music, &volume.Effects} {
		row := volumeRows()[i]
		nudge := func(label string, x float64, by int) draw.Button {
			return draw.Button{
				Rect: draw.R(x, row.Y, 44, row.H), Label: draw.Worded(locale.Plain(label)),
				Alone: locale.M("game.volume", locale.Nested("Name", locale.M(volumeNames()[i])), locale.String("Sign", label)),
				Choose: func() {
					s.change(func(*Settings) { *level = max(0, min(*level+by, 100)) })
					if level == &volume.Effects {
						s.settings.samples = []content.Cue{content.CueCoin}
					}
				},
			}
		}
		buttons = append(buttons, nudge("−", 170, -10), nudge("+", 556, +10))
	}
	return buttons
}

// impactButtons each take one effect from full to half to off.
func (s *Shell) impactButtons() (buttons []draw.Button) {
	impact := &s.chosen.Impact
	labels := [...]locale.ID{"game.flash", "game.particles", "game.freeze", "game.shake"}
	for i, strength := range [...]*session.Strength{&impact.Flash, &impact.Particles, &impact.Freeze, &impact.Shake} {
		note := draw.Worded(locale.Plain(strconv.Itoa(int(100*strength.Share())) + "%"))
		if *strength == session.Off {
			note = locale.M("game.switch.false")
		}
		buttons = append(buttons, draw.Button{Label: locale.M(labels[i]), Note: note, Choose: func() {
			s.change(func(*Settings) { *strength = strength.Next() })
		}})
	}
	return draw.Arrange(buttons, draw.R(40, 166, 560, 32), len(buttons), 4)
}

func (s *Shell) settingsButtons() []draw.Button {
	tr, now := s.tr, s.chosen
	top := draw.R(40, 58, 560, 32).Grid(2, 2, 8)
	button := func(place draw.Rect, label locale.ID, note locale.Message, choose func()) draw.Button {
		return draw.Button{Rect: place, Label: locale.M(label), Note: note, Choose: choose}
	}
	fullScreen := locale.M(locale.ID("game.switch." + strconv.FormatBool(now.FullScreen)))
	buttons := []draw.Button{
		button(top[0], "game.full-screen", fullScreen, func() { s.SetFullScreen(!now.FullScreen) }),
		button(top[1], "game.language", locale.M(locale.ID("language."+tr.Language())), s.nextLanguage),
	}
	buttons = append(buttons, s.volumeButtons()...)
	buttons = append(buttons, s.impactButtons()...)
	if !s.touch {
		buttons = append(buttons, s.keyButtons()...)
	}
	bottom := draw.R(40, 430, 560, 34).Grid(2, 2, 8)
	if s.game != nil {
		buttons = append(buttons, button(bottom[0], "game.save-replay", locale.Message{}, s.saveReplay))
	}
	return append(buttons, button(bottom[1], "game.back", locale.Message{}, s.toggleSettings))
}

func (s *Shell) operateSettings(in *input.Snapshot) {
	chosen := s.settings.menu.Update(in, s.settingsButtons())
	if !chosen && in.Cancelled() {
		s.toggleSettings()
	}
}

func (s *Shell) drawSettings(c *draw.Canvas) {
	c.Fill(draw.Screen(), draw.Night.Fade(0.6))
	c.Panel(draw.Screen().Inset(8))
	c.Label(c.Tr.T("game.settings"), draw.R(40, 18, 560, 38), draw.Headline(draw.Gold))
	volume := s.chosen.Volume
	for i, label := range volumeNames() {
		row, level := volumeRows()[i], [...]int{volume.Music, volume.Effects}[i]
		c.Label(c.Tr.T(label), row, draw.TextStyle{})
		c.Bar(draw.R(224, row.Y+7, 268, 16), float64(level)/100, draw.Green)
		c.Label(strconv.Itoa(level)+"%", draw.R(492, row.Y, 56, row.H), draw.TextStyle{Align: draw.Right})
	}
	if !s.touch {
		s.drawKeyHeading(c)
	}
	c.Controls = draw.Controls{} // The game's would act under the settings.
	note, style := c.Tr.T("game.fixed-keys"), draw.TextStyle{Size: draw.Small, Color: draw.Muted}
	switch {
	case s.settings.replayNote != "":
		note, style.Color = s.settings.replayNote, draw.Gold
	case s.unkept != nil:
		note, style.Color = c.Tr.T("game.unkept", locale.Cause("Cause", s.unkept)), draw.Orange
	case s.touch:
		note = ""
	}
	c.Paragraph(note, draw.R(40, 387, 560, 40), style)
	c.TouchCaption(note)
	c.Menu(s.settings.menu, s.settingsButtons())
}

func gear() draw.Rect { return draw.R(draw.Width-26, draw.Height-26, 24, 24) }

// drawGear leaves out the gear's name where the game has written something.
func drawGear(c *draw.Canvas, lit, named bool) {
	name, style := c.Tr.T("game.settings")+" ("+string(settingsKey)+")", draw.TextStyle{Size: draw.Small, Shadow: true}
	width := style.Width(name) + 4
	if place := draw.R(gear().X-width, gear().Y, width, gear().H); (named || lit) && !c.HasText(place) {
		c.Label(name, place, style)
	}
	middle, color := gear().Middle(), draw.Muted
	if lit {
		color = draw.Gold
	}
	c.Disc(middle, 12, draw.Night.Fade(0.8))
	c.Ring(middle, 5, 3.5, color)
	for tooth := range 8 {
		y, x := math.Sincos(float64(tooth) * math.Pi / 4)
		c.Line(middle.Add(6*x, 6*y), middle.Add(9.5*x, 9.5*y), 3, color)
	}
}
