package playtest

import (
	"playbench/runtime/content"
	"playbench/runtime/wire"
)

// trial is edits that the player has and the document does not.
type trial struct {
	before *content.Project
	edits  []content.Edit
}

// Try makes a change for the player alone, in place of any earlier one. It lasts until EndTrial or the document's next edit.
func (c *Client) Try(build func(*content.Change)) error {
	c.EndTrial()
	change := c.project.Change()
	build(change)
	tried, edits, err := change.Result()
	if err != nil {
		return err
	}
	c.trial, c.project = &trial{c.project, edits}, tried
	c.revise(wire.Request{Edits: edits})
	return nil
}

// Trying reports whether the player has a change that the document lacks.
func (c *Client) Trying() bool { return c.trial != nil }

// EndTrial has the player play the document's project again.
func (c *Client) EndTrial() {
	if ended := c.trial; ended != nil {
		c.trial, c.project = nil, ended.before
		c.revise(wire.Request{Edits: content.Inverse(ended.edits)})
	}
}
