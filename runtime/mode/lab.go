package mode

import (
	"context"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Lab is what the balance lab needs of a mode. All but Content, Runs and Play may be left zero.
type Lab struct {
	// Content is the top-level parts of a project whose numbers are the mode's. Borrowed
	// is those of another mode on which its balance also depends.
	Content, Borrowed []content.Path
	// Runs is enough for a figure, and few enough to wait for.
	Runs int
	// Play plays a game that has just begun until it ends or the inputs do, and notes how that went.
	// They come from a bot or from a replay, which may also edit the game between two steps.
	Play func(ctx context.Context, game Game, next Pilot, run *Run) error
	// Opening is set if runs begin with a long part that some numbers cannot touch.
	Opening *Opening
	// Close frees what Play keeps from one run to the next. It is called when a job ends.
	Close func()

	// StepsPerSecond is set if a run's Duration is a time, and not a number of inputs.
	StepsPerSecond int
	// Stages lists the parts of a game in the order of the content. Begun is a game of the set-up, or nil.
	Stages func(project *content.Project, setup Setup, begun Game) []Part
	// Describe names a cause, given a game of the job and what the first run that it hurt called it.
	// It must be set if Play notes any cause.
	Describe func(begun Game, cause Cause, name content.Text) Part
	// Reaction is set if the bots have a reaction time, up to MaxReaction. It returns that of a bot.
	Reaction    func(bot Bot) content.Ticks
	MaxReaction content.Ticks
	// Dials turn many numbers at once. The first is the one to tune a win rate with, and the last a duration.
	Dials []Dial
	// HeroNumbers tell against every cause. A search for a mode without Dials falls back on them.
	HeroNumbers []content.Path
	// Duels is set if the project has players of its own that can be set against each other.
	Duels *Duels

	// Starts and Heroes list where runs can start and whom they can follow, the usual first.
	Starts, Heroes func(project *content.Project) []Option
	// Setup returns the mode's part of a set-up for one of each.
	Setup func(start, hero content.Path) Own
	// Played is the entry that a set-up plays, where the others of its list take no part. It is empty if that is not known.
	Played func(project *content.Project, setup Setup) content.Path
	// StartFor is the start that shows what a number does, for an author who is playing a set-up.
	StartFor func(project *content.Project, number content.Path, playing Setup) content.Path
}

// Opening is the first part of a run, which is played once for all the values that a later number is given.
type Opening struct {
	// Ignores reports that a number has no effect on it.
	Ignores func(number content.Path) bool
	// Play is [Lab.Play] for a bot, as far as the opening goes.
	Play func(ctx context.Context, game Game, bot Bot, run *Run) (Rest, error)
}

// Rest plays on from an opening in the content of another game, and notes that in a copy of the opening's run.
// It may be called many times, also at once.
type Rest func(ctx context.Context, in Game, run *Run) error

// Option is one of a few things to choose from.
type Option struct {
	Path  content.Path
	Label locale.Message
}

// NamedOption is an option whose label takes an entry's name.
func NamedOption(path content.Path, label locale.ID, name content.Text) Option {
	return Option{path, locale.M(label, locale.Wording("Name", name))}
}

// Part is a stage of a game, or a cause of harm.
type Part struct {
	// ID tells it from the others, also in another version of the project.
	ID   string         `json:"id"`
	Name locale.Message `json:"name"`
	// Path is where its numbers are, or empty.
	Path content.Path `json:"path"`
}

// NamedPart is a part that has a name in the content.
func NamedPart[S ~string](id S, name content.Text, path content.Path) Part {
	return Part{string(id), locale.M("lab.name", locale.Wording("Name", name)), path}
}

// Dial is a percentage that turns many numbers together, and so keeps their proportions.
type Dial struct {
	// Path stands for it, and has the form "/@name".
	Path content.Path
	// Spread is how many times lower and higher than now it is usually tried.
	Spread content.Decimal
	// Numbers lists those that it turns in a game of some stages.
	Numbers func(project *content.Project, stages []Part) []*content.Node
}

// Duels sets a project's players against each other, two at a time.
type Duels struct {
	// Players lists them. The rest count in this order.
	Players func(project *content.Project) []Part
	// Play has each pair fight with the set-up's seed from both seats, on so many jobs, and reports each win.
	Play func(ctx context.Context, project *content.Project, setup Setup, jobs int, won DuelWon) error
	// Setup is that of one such fight.
	Setup func(project *content.Project, setup Setup, seated [2]int, language locale.Language) Setup
}

// DuelWon is told who won a duel, against whom and from which seat.
type DuelWon func(winner, loser, seat int)

// DependsOn reports whether the mode's balance depends on the content at a path.
func (l *Lab) DependsOn(path content.Path) bool {
	return slices.Contains(l.Content, path.Head(1)) || slices.Contains(l.Borrowed, path.Head(1))
}

// Tunable reports whether a value is a number of some mode's rules, which the lab can vary.
func (l List) Tunable(n *content.Node) bool { return IsRule(n) && l.Owner(n.Path()) != nil }

// IsRule reports whether a value is a number that an author sets, and not part of a position.
func IsRule(n *content.Node) bool {
	if !n.Present() || !n.Type.Kind.IsNumber() || !n.Applies() || n.Field.Hidden {
		return false
	}
	within := n.Parent().Type
	return within != content.TypeOf[content.Position]() && within != content.TypeOf[content.SeatStart]()
}

// Attacks lists the damage of each attack within some content.
func Attacks(within *content.Node) (damages []*content.Node) {
	within.Walk(func(n *content.Node) bool {
		if IsRule(n) && n.Key() == "damage" && n.Field.Unit == "unit.hp" && n.Number() > 0 {
			damages = append(damages, n)
		}
		return n.Applies()
	})
	return damages
}
