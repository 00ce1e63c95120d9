package playtest

import (
	"slices"
	"time"

	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
)

// Player is a running player.
type Player interface {
	// Send queues a request and returns at once.
	Send(request wire.Request)
	// Close ends the player, after which it reports nothing.
	Close()
}

// Launcher starts a player without waiting for it. The player later calls
// replied and, once at most, died, both on the UI thread.
type Launcher func(replied func(wire.Reply), died func(cause error)) Player

// A player that dies this often is not replaced until the author does something.
const (
	mostDeaths  = 3
	deathWindow = 30 * time.Second
)

// revise sends a request that the next frame must show. If there is no player
// it launches one instead: the author may just have mended what killed it.
func (c *Client) revise(request wire.Request) {
	c.revision++
	request.Revision = c.revision
	if c.player != nil {
		c.player.Send(request)
	} else if c.project != nil {
		c.relaunch()
		c.ClearNotice()
	}
}

func (c *Client) relaunch() {
	c.player = c.launch(c.receive, c.died)
	c.player.Send(wire.Request{
		Project: c.project, Revision: c.revision, Setup: new(c.setup),
		Language: c.language, Transport: new(c.transport), Width: c.width, Volume: new(c.volume), Pointing: new(c.pointing),
	})
}

func (c *Client) died(cause error) {
	c.player = nil
	c.forgetPast()
	notice := locale.M("play.gaveUp")
	c.deaths = slices.DeleteFunc(append(c.deaths, time.Now()), func(at time.Time) bool { return time.Since(at) > deathWindow })
	if len(c.deaths) < mostDeaths {
		notice = locale.M("play.replaced")
		c.relaunch()
	}
	c.receive(wire.Reply{
		Status: mode.Payload{},
		Lines: []wire.Line{{
			Message: locale.M("play.died", locale.Nested("Notice", notice), locale.Cause("Cause", cause)),
			Error:   true,
		}},
	})
	c.setNotice(&notice)
}
