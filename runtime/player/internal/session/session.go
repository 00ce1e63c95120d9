// Package session keeps a run going: it starts and restarts it, passes it
// edits and input, and turns the time that passes into ticks. It has no window
// and no pipe.
package session

import (
	"reflect"
	"slices"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

// Session is the content, the set-up and the run that they give.
type Session struct {
	// Input takes the events for the run.
	Input input.Queue
	// Host takes what the run asks for. Its Storage and Confined may be set before the first run.
	Host Host

	modes     []Mode
	project   *content.Project
	setup     mode.Setup
	tr        *locale.Translator
	transport wire.Transport
	owed      float64 // Ticks that time has earned and that have not run.

	run      View
	failure  error         // Why there is no run.
	sought   *int          // A moment that the run has yet to go to.
	editing  time.Duration // What is left of editingTime.
	kept     keptRuns
	pointing pointing
	news     wire.Reply
	quit     bool
}

// New returns a session that waits for a project.
func New(modes []Mode) *Session {
	return &Session{modes: modes, tr: locale.New(locale.English), transport: wire.Transport{Speed: wire.NormalSpeed}}
}

// Handle obeys a request, apart from its Width and Revision, which concern
// frames. An error means that the sender's content is no longer the session's.
func (s *Session) Handle(request wire.Request) error {
	if request.Rewind == nil || request.Rewind.Seek == nil {
		s.seek()
	}
	restart := request.Restart
	if request.Project != nil {
		s.project, restart = request.Project.Capped(content.Root), true
		s.kept = keptRuns{lastID: s.kept.lastID}
	}
	project, err := replay.Edited(s.project, request.Edits)
	if err != nil {
		return err
	}
	s.project = project
	if !restart && len(request.Edits) > 0 {
		restart = !s.passEdits(request.Edits)
	}
	if request.Setup != nil {
		s.setup = *request.Setup
	}
	if restart {
		s.restart()
	}
	if request.Language != "" {
		s.tr = locale.New(request.Language)
	}
	if request.Transport != nil {
		s.setTransport(*request.Transport)
	}
	if request.Pointer != nil {
		s.Input.Point(*request.Pointer)
	}
	s.point(request)
	if request.Press != nil {
		s.Input.Press(*request.Press)
	}
	if request.Command != nil && s.run != nil {
		s.run.Command(request.Command)
	}
	if request.Rewind != nil {
		s.rewind(*request.Rewind)
	}
	if request.Step && s.run != nil {
		s.step()
	}
	s.obeyHost()
	return nil
}

// passEdits reports whether there is a run that goes on after some edits.
func (s *Session) passEdits(edits []content.Edit) bool {
	if s.run == nil {
		return false
	}
	if s.Paused() {
		s.editing = editingTime
	}
	err := s.run.Edit(s.project, edits)
	if err != nil {
		s.kept.leave(true)
		s.news.Restarted = new(locale.M("play.restarted", locale.Cause("Cause", err)))
	}
	return err == nil
}

func (s *Session) restart() {
	// The way back is not offered if the new run starts as the old one did.
	s.kept.leave(s.kept.inView != nil && !reflect.DeepEqual(s.kept.inView.setup, s.setup))
	s.begin(s.project, s.setup)
}

func (s *Session) begin(project *content.Project, setup mode.Setup) {
	s.Close()
	s.sought = nil
	s.Input.Skip()
	s.Host.Music("", "")
	m, err := s.list().Find(setup.Mode)
	if err != nil {
		s.failure = err
		return
	}
	run, err := s.modes[slices.Index(s.list(), m)].Start(project, setup, &s.Host)
	s.failure = err
	if err == nil {
		s.run = run
	}
}

func (s *Session) list() (list mode.List) {
	for _, m := range s.modes {
		list = append(list, m.Mode)
	}
	return list
}

// obeyHost does what the run has asked of its host, and reports whether it asked.
func (s *Session) obeyHost() bool {
	pause, restart, quit := s.Host.Paused, s.Host.Restarted, s.Host.Quitted
	s.Host.Paused, s.Host.Restarted, s.Host.Quitted = false, false, false
	if pause {
		s.transport.Paused, s.news.Halted = true, true
	}
	if restart || quit {
		s.restart()
	}
	s.quit = s.quit || quit
	return pause || restart || quit
}

// Project is the content as it stands, or nil before the first.
func (s *Session) Project() *content.Project { return s.project }

// Failure is why the run could not start, or nil.
func (s *Session) Failure() error { return s.failure }

// Quit reports whether a run has asked to leave the game.
func (s *Session) Quit() bool { return s.quit }

// Draw draws the run, or why there is none, on an emptied canvas.
func (s *Session) Draw(c *draw.Canvas) {
	c.Probe = s.pointing.probe()
	defer s.drawPointing(c)
	c.Reset(s.tr, s.project)
	if tape := s.tape(); tape != nil {
		c.Reset(s.tr, tape.Project())
		c.Paused, c.Editing = s.transport.Paused, s.editing > 0
		s.run.Draw(c)
		s.drawPast(c, tape)
	} else if s.run != nil {
		s.run.Draw(c)
	} else if s.failure != nil {
		c.Panel(draw.R(50, 130, 540, 220))
		c.Label(s.tr.T("play.cannotStart"), draw.R(70, 146, 500, 40), draw.Headline(draw.Gold))
		c.Paragraph(s.tr.Cause(s.failure), draw.R(74, 200, 492, 140), draw.TextStyle{Align: draw.Center})
	}
}

// Status returns the run's live values.
func (s *Session) Status() mode.Payload {
	if s.run != nil {
		if status := s.run.Status(); status != nil {
			return mode.Pack(status)
		}
	}
	return mode.Payload{}
}

// News returns what the editor has not been told yet, apart from the status
// and the picture.
func (s *Session) News() wire.Reply {
	news := s.news
	news.Lines = s.Host.Lines
	if s.Host.Dropped > 0 {
		news.Lines = append(news.Lines, wire.Line{Message: locale.M("play.linesDropped", locale.Int("Count", s.Host.Dropped))})
	}
	s.news, s.Host.Lines, s.Host.Dropped = wire.Reply{}, nil, 0
	return news
}

// Close ends the run, if there is one.
func (s *Session) Close() {
	if s.run != nil {
		s.run.Close()
		s.run = nil
	}
}
