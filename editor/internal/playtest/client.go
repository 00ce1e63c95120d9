// Package playtest is the editor's end of a play-test. A Client keeps a player
// running the project as it is edited, and replaces a player that dies.
package playtest

import (
	"time"

	"playbench/editor/document"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/sound"
	"playbench/runtime/wire"
)

// Client controls the play-test. Use it only on the UI thread, where it also
// calls its listeners. No method waits for the player.
type Client struct {
	launch Launcher
	player Player      // Nil until there is a project, and after giving up.
	deaths []time.Time // When players have lately died.
	commit func()      // Turns what the author is still typing into edits.

	// What a new player has to be told.
	project   *content.Project
	revision  wire.Revision
	setup     mode.Setup
	transport wire.Transport
	language  locale.Language
	width     int
	volume    sound.Volume
	pointing  wire.Pointing

	trial *trial

	status mode.Payload
	notice *locale.Message
	frame  wire.Frame

	selected          content.Path
	modifier, picking bool
	onPick            document.Listeners[content.Path]
	onDrag            document.Listeners[wire.Drag]

	timeline   wire.Timeline
	savers     []func(wire.Saved)
	onTimeline document.Signal

	onChange, onStart document.Signal
	onStatus          document.Listeners[mode.Payload]
	onLine            document.Listeners[wire.Line]
	onFrame           document.Listeners[*wire.Frame]
}

// New returns a client that will launch a player at Follow or Load, and play
// a mode unless it is told otherwise.
func New(launch Launcher, language locale.Language, first mode.Name) *Client {
	return &Client{
		launch:    launch,
		commit:    func() {},
		language:  language,
		setup:     mode.Setup{Mode: first, Seed: 1},
		transport: wire.Transport{Speed: wire.NormalSpeed},
	}
}

// Follow plays a document, with each edit that is made to it from now on.
func (c *Client) Follow(doc *document.Document) {
	c.commit = doc.Commit
	c.Load(doc.Project())
	doc.Subscribe(func(event document.Event) {
		c.EndTrial()
		if event.Opened {
			c.Load(doc.Project())
		} else {
			c.project = doc.Project()
			c.selected = event.Follow(c.selected)
			c.revise(wire.Request{Edits: event.Edits, Pointing: c.newPointing()})
		}
	})
}

// Load plays another project from its beginning. The mode and seed stay, and
// each mode's set-up, which names the old content, is dropped.
func (c *Client) Load(project *content.Project) {
	c.project = project
	c.setup = mode.Setup{Mode: c.setup.Mode, Seed: c.setup.Seed, Title: c.setup.Title}
	c.deaths, c.notice = nil, nil
	c.revise(wire.Request{Project: project, Setup: new(c.setup)})
	c.onChange.Tell()
}

// Revision is that of the first frame to show every edit and restart so far.
func (c *Client) Revision() wire.Revision { return c.revision }

// Setup is how runs start. Change a copy, and pass it to Start or Remember.
func (c *Client) Setup() mode.Setup { return c.setup }

// Start plays a new run with a set-up, and gives the game the keyboard. It
// leaves any named start, which would override the mode's part.
func (c *Client) Start(setup mode.Setup) {
	setup.Start = ""
	c.start(setup)
}

func (c *Client) start(setup mode.Setup) {
	c.commit()
	c.Remember(setup)
	c.SetPaused(false)
	c.Restart()
	c.onStart.Tell()
}

// Remember sets how later runs start, and leaves the present one alone. A named
// start is dropped when the mode is no longer its own, since no run could begin from it.
func (c *Client) Remember(setup mode.Setup) {
	if c.project != nil {
		if start := c.project.Starts.Find(setup.Start); start != nil && mode.Name(start.Mode) != setup.Mode {
			setup.Start = ""
		}
	}
	c.setup = setup
	c.send(wire.Request{Setup: &setup})
	c.onChange.Tell()
}

// Restart starts a new run, paused or not as before. It leaves the keyboard where it is.
func (c *Client) Restart() {
	c.deaths = nil
	c.revise(wire.Request{Restart: true})
	c.ClearNotice()
}

// Transport is whether and how fast the game runs.
func (c *Client) Transport() wire.Transport { return c.transport }

// SetPaused pauses or plays.
func (c *Client) SetPaused(paused bool) {
	c.setTransport(wire.Transport{Paused: paused, Speed: c.transport.Speed})
}

// SetSpeed sets the speed.
func (c *Client) SetSpeed(speed wire.Speed) {
	c.setTransport(wire.Transport{Paused: c.transport.Paused, Speed: speed})
}

func (c *Client) setTransport(transport wire.Transport) {
	if transport != c.transport {
		c.transport = transport
		c.send(wire.Request{Transport: &transport, Pointing: c.newPointing()})
		c.onChange.Tell()
	}
}

// Step pauses, and advances the run by one step.
func (c *Client) Step() {
	c.SetPaused(true)
	c.send(wire.Request{Step: true})
}

// Command changes the run as a tester may. A restart forgets it: what should
// last belongs in the set-up as well.
func (c *Client) Command(command mode.Own) { c.send(wire.Request{Command: mode.Pack(command)}) }

// Press passes on a key or a mouse button.
func (c *Client) Press(key wire.Key, down bool) {
	c.send(wire.Request{Press: &wire.Press{Key: key, Down: down}})
}

// Point passes on the mouse's position.
func (c *Client) Point(pointer wire.Pointer) { c.send(wire.Request{Pointer: &pointer}) }

// SetWidth asks for frames of a width in pixels.
func (c *Client) SetWidth(pixels int) {
	c.width = pixels
	c.send(wire.Request{Width: pixels})
}

// SetVolume sets how loud the game is.
func (c *Client) SetVolume(volume sound.Volume) {
	if volume != c.volume {
		c.volume = volume
		c.send(wire.Request{Volume: &volume})
	}
}

// Preview plays the start of a sound, even if the game is silent. An empty id stops it.
func (c *Client) Preview(id content.ID[content.Sound]) { c.send(wire.Request{Preview: &id}) }

// Status is the latest live values.
func (c *Client) Status() mode.Payload { return c.status }

// Frame is the latest frame, already while its listeners are being told.
func (c *Client) Frame() wire.Frame { return c.frame }

// Notice is why the run last started again or stopped without being asked, or nil.
func (c *Client) Notice() *locale.Message { return c.notice }

// ClearNotice forgets the notice, which the author has seen, unless it is that
// there is no player.
func (c *Client) ClearNotice() {
	if c.notice != nil && c.player != nil {
		c.setNotice(nil)
	}
}

func (c *Client) setNotice(notice *locale.Message) {
	c.notice = notice
	c.onChange.Tell()
}

// Close ends the player.
func (c *Client) Close() {
	if c.player != nil {
		c.player.Close()
	}
	c.player, c.project = nil, nil
}

func (c *Client) send(request wire.Request) {
	if c.player != nil {
		c.player.Send(request)
	}
}

func (c *Client) receive(reply wire.Reply) {
	for _, line := range reply.Lines {
		c.onLine.Tell(line)
	}
	if reply.Restarted != nil {
		c.onLine.Tell(wire.Line{Message: *reply.Restarted})
		c.setNotice(reply.Restarted)
	}
	if reply.Halted {
		c.SetPaused(true)
	}
	if reply.Status != nil {
		c.status = reply.Status
		c.onStatus.Tell(c.status)
	}
	c.receivePast(reply)
	c.receivePointing(reply)
	if reply.Frame != nil {
		c.frame = *reply.Frame
		c.onFrame.Tell(reply.Frame)
	}
}
