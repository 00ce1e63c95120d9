package mode

import (
	"context"
	"time"

	"playbench/runtime/content"
)

// Scripted is a Game that the project's robots play. It takes no input and no new seed, so it is the
// same whenever it is begun again, but its checksums may differ between kinds of processor.
// Some of its scripts may be secret.
type Scripted interface {
	// Ready waits a while for the scripts, and reports that Step will not have to.
	Ready(patience time.Duration) bool
	// MomentOf is the step at which this game, which has ended, was as far on as another is now.
	MomentOf(other Game) int
	// OwnScripts reports that its set-up brought its scripts, so that no edit reaches it.
	OwnScripts() bool
	// CheckProject says why SetProject would refuse some content, and runs no script.
	CheckProject(project *content.Project) error
	// Excerpt is the least content from which its set-up begins the same game as from a project.
	Excerpt(project *content.Project) *content.Project
	// Substitute is nil unless the game, or one from content that it has been played
	// under, gives away what the present content keeps secret.
	Substitute(present *content.Project, played []*content.Project) Substitute
	// Bookmark says where the game stands, with no secret in it, for [Scripts.BeginAt].
	Bookmark() (Setup, Value, error)
	// Close frees what the game and its clones hold. They take it up again if they are stepped.
	Close()
}

// Substitute returns the set-up of a game with its own scripts, to save in place of a secret one.
type Substitute func(ctx context.Context) (Setup, error)

// Scripts is what a mode of [Scripted] games adds.
type Scripts struct {
	// Debugged takes a set-up's own scripts for the project's that have the same code. It plays as before.
	Debugged func(setup Setup, project *content.Project) Setup
	// Recoded gives a set-up's own scripts the code of the project's that have the same names.
	Recoded func(setup Setup, project *content.Project) (Setup, error)
	// BeginAt begins the game of a bookmark, or says why the project no longer has it. No script runs before reach is called.
	BeginAt func(project *content.Project, setup Setup, bookmark Value) (game Game, reach func(), err error)
	// ServeIfChild never returns if this process was started to run scripts. A program calls it first of all.
	ServeIfChild func()
	// NewCheck returns a check of a project's scripts, which may remember what it has seen.
	NewCheck func() Check
}

// Check lists problems that a project's own check cannot find.
type Check func(ctx context.Context, project *content.Project) []content.Problem
