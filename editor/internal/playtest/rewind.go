package playtest

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
)

// Timeline is the latest news of the run's past.
func (c *Client) Timeline() wire.Timeline { return c.timeline }

// OnTimeline calls listen when that has changed, until stop is called.
func (c *Client) OnTimeline(listen func()) (stop func()) { return c.onTimeline.Add(listen) }

// Seek pauses at the moment after so many steps.
func (c *Client) Seek(moment int) {
	c.SetPaused(true)
	c.send(wire.Request{Rewind: &wire.Rewind{Seek: &moment}})
}

// StepBack pauses one step earlier.
func (c *Client) StepBack() {
	c.SetPaused(true)
	c.send(wire.Request{Rewind: &wire.Rewind{Back: true}})
}

// TakeOver plays on from the moment in view, and forgets what came after it.
func (c *Client) TakeOver() { c.playOn(wire.Rewind{TakeOver: true}) }

// Redo plays the run's inputs again under the present content, against its ghost.
func (c *Client) Redo() { c.playOn(wire.Rewind{Redo: true}) }

// DropGhost stops showing the earlier run.
func (c *Client) DropGhost() { c.send(wire.Request{Rewind: &wire.Rewind{DropGhost: true}}) }

// Watch shows a run that a bot plays, from a moment of it. Later runs start with its set-up.
func (c *Client) Watch(watch wire.Watch, moment int) {
	c.Remember(watch.Setup)
	c.playOn(wire.Rewind{Watch: &watch, Seek: &moment})
}

// OpenReplay shows a replay of a mode, given as the bytes of its file.
func (c *Client) OpenReplay(name mode.Name, data []byte) {
	if setup := c.setup; setup.Mode != name {
		setup.Mode, setup.Start = name, ""
		c.Remember(setup)
	}
	c.playOn(wire.Rewind{Open: data})
}

// GoBack pauses in a run that was played by hand. Later runs start as that one did.
func (c *Client) GoBack(run wire.KeptRun) {
	c.commit()
	c.SetPaused(true)
	c.revise(wire.Request{Rewind: &wire.Rewind{GoBack: run.ID}})
	c.ClearNotice()
	c.onStart.Tell()
}

// DropOffer stops offering to go back to the latest kept run.
func (c *Client) DropOffer() { c.send(wire.Request{Rewind: &wire.Rewind{DropOffer: true}}) }

func (c *Client) playOn(request wire.Rewind) {
	c.commit()
	if c.player == nil {
		c.Restart()
	}
	c.revise(wire.Request{Rewind: &request})
	c.SetPaused(false)
	c.onStart.Tell()
}

// StartAt plays a new run from a named start, with its mode and seed.
func (c *Client) StartAt(start *content.NamedStart) {
	setup := c.setup
	setup.Mode, setup.Seed, setup.Start = mode.Name(start.Mode), uint64(max(start.Seed, 0)), start.ID
	c.start(setup)
}

// Save asks for the run or the moment in view, and later calls saved once.
func (c *Client) Save(what wire.Saving, saved func(wire.Saved)) {
	c.savers = append(c.savers, saved)
	c.send(wire.Request{Rewind: &wire.Rewind{Save: what}})
	if c.player == nil {
		c.forgetPast()
	}
}

func (c *Client) receivePast(reply wire.Reply) {
	if reply.Setup != nil {
		c.Remember(*reply.Setup)
	}
	if reply.Timeline != nil {
		c.timeline = *reply.Timeline
		c.onTimeline.Tell()
	}
	for _, saved := range reply.Saved[:min(len(reply.Saved), len(c.savers))] {
		saver := c.savers[0]
		c.savers = c.savers[1:]
		saver(saved)
	}
}

// forgetPast answers for a player that has gone.
func (c *Client) forgetPast() {
	reply := wire.Reply{Timeline: &wire.Timeline{}}
	for range c.savers {
		reply.Saved = append(reply.Saved, wire.Saved{Failure: new(locale.M("replay.no-run"))})
	}
	c.receivePast(reply)
}
