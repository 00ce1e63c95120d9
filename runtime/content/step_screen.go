package content

// Overlay is what steps have laid over the game. A fade and a picture end with their event, and a tint stays.
type Overlay struct {
	Faded bool  `json:"faded,omitzero"`
	Tint  Color `json:"tint,omitzero"`
	// TintStrength is in percent.
	TintStrength int      `json:"tintStrength,omitzero"`
	Picture      SpriteID `json:"picture,omitzero"`
	// PictureSize is in percent of the screen.
	PictureSize int `json:"pictureSize,omitzero"`
}

// Scene is a change of the screen that takes time. It ends with an overlay.
type Scene struct {
	Seconds Decimal
	// Shake is in pixels.
	Shake int
	Overlay
}

// Duration is how long a step holds its event up.
type Duration struct {
	Seconds Decimal `json:"seconds" field:"max=60,default=0.5,unit=seconds"`
}

func (Duration) summary() StepSummary { return StepSummary{Waits: WaitsForScene} }

// WaitStep lets time pass.
type WaitStep struct {
	Duration
	Extra
}

func (s *WaitStep) perform(g StepRunner) { g.Play(Scene{Seconds: s.Seconds, Overlay: g.Overlay()}) }

func (*WaitStep) line(w stepWords) StepLine { return w.line("coffee", "story.step.wait") }

// FadeStep fades the screen to black, or back.
type FadeStep struct {
	Out bool `json:"out" field:"default=true"`
	Duration
	Extra
}

func (s *FadeStep) perform(g StepRunner) {
	overlay := g.Overlay()
	overlay.Faded = s.Out
	g.Play(Scene{Seconds: s.Seconds, Overlay: overlay})
}

func (s *FadeStep) line(w stepWords) StepLine {
	if s.Out {
		return w.line("lantern-dark", "story.step.fade")
	}
	return w.line("lantern-dark", "story.step.fade.in")
}

// TintStep lays a colour over the map and its battles, until another takes its place.
type TintStep struct {
	Color    Color `json:"color" field:"default=#202860"`
	Strength int   `json:"strength" field:"max=90,default=40,unit=percent"`
	Duration
	Extra
}

func (s *TintStep) perform(g StepRunner) {
	overlay := g.Overlay()
	overlay.Tint, overlay.TintStrength = s.Color, s.Strength
	g.Play(Scene{Seconds: s.Seconds, Overlay: overlay})
}

func (s *TintStep) line(w stepWords) StepLine {
	if s.Strength == 0 {
		return w.line("lantern", "story.step.tint.off")
	}
	return w.line("lantern", "story.step.tint")
}

// ShakeStep shakes the screen.
type ShakeStep struct {
	Power int `json:"power" field:"min=1,max=32,default=6,unit=pixels"`
	Duration
	Extra
}

func (s *ShakeStep) perform(g StepRunner) {
	g.Play(Scene{Seconds: s.Seconds, Shake: s.Power, Overlay: g.Overlay()})
}

func (*ShakeStep) line(w stepWords) StepLine { return w.line("rock", "story.step.shake") }

// PictureStep shows a picture in the middle of the screen, or with none takes it away.
type PictureStep struct {
	Picture SpriteID `json:"picture,omitempty" field:"optional,default=star"`
	Size    int      `json:"size" field:"min=5,max=100,default=40,unit=percent"`
	Duration
	Extra
}

func (s *PictureStep) perform(g StepRunner) {
	overlay := g.Overlay()
	overlay.Picture, overlay.PictureSize = s.Picture, s.Size
	g.Play(Scene{Seconds: s.Seconds, Overlay: overlay})
}

func (s *PictureStep) line(w stepWords) StepLine {
	if s.Picture == "" {
		return w.line("pencil", "story.step.picture.off")
	}
	return w.line("pencil", "story.step.picture")
}
