package playtest

import (
	"playbench/runtime/content"
	"playbench/runtime/wire"
)

// Pointing reports that a click in the game edits and does not play: while it is paused, or the modifier is held.
func (c *Client) Pointing() bool { return c.transport.Paused || c.modifier }

// SetModifier says whether the key for pointing in a running game is held.
func (c *Client) SetModifier(held bool) {
	c.modifier = held
	c.sendPointing()
}

// Select says what the editor has open, so that the game shows its handles.
func (c *Client) Select(path content.Path) {
	c.selected = path
	c.sendPointing()
}

// Pick passes on the mouse button while Pointing. What is being typed becomes an undo step of its own first.
func (c *Client) Pick(down bool) {
	if down {
		c.commit()
	}
	c.send(wire.Request{Pick: &down})
}

// Picking reports that a listener of OnPick is running. A pane that it opens must let the run go on.
func (c *Client) Picking() bool { return c.picking }

// Lead tells the listeners of OnPick of some content, as a click on it in the game does.
func (c *Client) Lead(path content.Path) {
	c.picking = true
	c.onPick.Tell(path)
	c.picking = false
}

// OnPick calls listen with the content that made what the author clicks on, until stop is called.
func (c *Client) OnPick(listen func(content.Path)) (stop func()) { return c.onPick.Add(listen) }

// OnDrag calls listen with each value that a handle is dragged to, until stop is called.
func (c *Client) OnDrag(listen func(wire.Drag)) (stop func()) { return c.onDrag.Add(listen) }

func (c *Client) sendPointing() {
	if pointing := c.newPointing(); pointing != nil {
		c.send(wire.Request{Pointing: pointing})
	}
}

// newPointing is what the player has yet to be told, or nil. It needs no selection while nobody points.
func (c *Client) newPointing() *wire.Pointing {
	var now wire.Pointing
	if c.Pointing() {
		now = wire.Pointing{On: true, Selected: c.selected}
	}
	if now == c.pointing {
		return nil
	}
	c.pointing = now
	return &now
}

func (c *Client) receivePointing(reply wire.Reply) {
	if reply.Picked != "" {
		c.Lead(reply.Picked)
	}
	if reply.Drag != nil {
		c.onDrag.Tell(*reply.Drag)
	}
}
