package arenamode

import (
	"context"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

const (
	// RecordedRounds is the most rounds in a replay that has robots' moves in place of their code.
	RecordedRounds = 3
	// firstOpenSeed is the seed of an exam's replay, and is past any that an exam can have.
	//
	// The graded rounds cannot be given out in any form: seeds are few enough to try them
	// all, so a single start position or value of Math.random would tell which it is.
	firstOpenSeed = 1 << 32
	// openSeeds is how many are tried in search of rounds that show a student's mistake.
	openSeeds = 10
)

// secretMatch is a match that a replay must not hold as it is.
type secretMatch struct {
	match arena.Match
	// hidden is the seats whose code must not be given away.
	hidden []int
	// troubled is set if the code in the first seat is known to make a mistake.
	troubled bool
}

// Substitute is nil unless the game is an exam or has seated a hidden opponent of one. It then has
// only a few rounds with that code left out, as [ForStudent] does.
func (g *Game) Substitute(present *content.Project, played []*content.Project) mode.Substitute {
	seatsHidden := func(project *content.Project) bool {
		match, _ := matchOf(project, g.setup) // One that cannot be played seats nobody.
		return len(hiddenSeats(match, present)) > 0
	}
	hidden := hiddenSeats(*g.Match, present)
	if len(hidden) == 0 && !slices.ContainsFunc(played, seatsHidden) {
		return nil
	}
	secret := secretMatch{match: *g.Match, hidden: hidden, troubled: g.Errors[0] != nil}
	return func(ctx context.Context) (mode.Setup, error) {
		match, err := secret.withMoves(ctx)
		return Given(match), err
	}
}

func hiddenSeats(match arena.Match, project *content.Project) (seats []int) {
	for seat, entrant := range match.Entrants {
		if entrant.Moves == nil && (match.Exam && seat > 0 || project.Hides(entrant.Robot)) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// ForStudent records a few rounds of an exam for the student in its first seat. It holds their code and the
// others' moves, and the rounds are not those that were graded. If their code is troubled by a mistake, it
// looks for rounds that show one.
func ForStudent(ctx context.Context, exam arena.Match, troubled bool) (*replay.Recording, error) {
	exam.Exam = true
	secret := secretMatch{match: exam, hidden: hiddenSeats(exam, &content.Project{}), troubled: troubled}
	secret.match.Exam = exam.Setup.Lesson == nil // Students have the seed of a task of goals.
	match, err := secret.withMoves(ctx)
	if err != nil {
		return nil, err
	}
	return Record(ctx, match)
}

// withMoves is the match's first rounds, with moves in place of the hidden robots' code.
func (s secretMatch) withMoves(ctx context.Context) (arena.Match, error) {
	var w worker.Worker
	defer w.Close()
	match := s.match
	match.Exam, match.Setup.Rounds = false, min(match.Setup.Rounds, RecordedRounds)
	match.Entrants = slices.Clone(match.Entrants)
	for seat := range match.Entrants {
		if entrant := &match.Entrants[seat]; entrant.Source != "" {
			entrant.Fault = nil // It happened in rounds that may not be these.
		}
	}
	for try := int64(0); ; try++ {
		if s.match.Exam {
			match.Setup.Seed = firstOpenSeed + try
		}
		recorded, troubled, err := recordMoves(ctx, &w, match, s.hidden)
		lookFurther := s.match.Exam && s.troubled && !troubled && try+1 < openSeeds
		if err != nil || !lookFurther {
			return recorded, err
		}
	}
}

// recordMoves plays a match, and also reports whether the code in its first seat made a mistake.
func recordMoves(ctx context.Context, w *worker.Worker, match arena.Match, hidden []int) (_ arena.Match, troubled bool, _ error) {
	moves := make([]arena.Moves, len(match.Entrants))
	for round := range match.Setup.Rounds {
		played := make([][]arena.Move, len(match.Entrants))
		outcome, err := w.Record(ctx, worker.Job{Match: match, Round: round, Quiet: true}, func(seat int, move arena.Move) {
			played[seat] = append(played[seat], move)
		})
		if err != nil {
			return arena.Match{}, false, err
		}
		fault := outcome.Fault
		if fault != nil && slices.Contains(hidden, fault.Seat) {
			unexplained := arena.Note{Kind: arena.NoteDisqualified, Seat: fault.Seat, Message: locale.M("replay.withheld")}
			return recordMoves(ctx, w, match.Without(unexplained), hidden)
		}
		for seat := range moves {
			moves[seat].Rounds = append(moves[seat].Rounds, played[seat])
		}
		troubled = troubled || slices.ContainsFunc(outcome.Notes, func(n arena.Note) bool { return n.Seat == 0 && n.Alarms() })
		if fault != nil {
			troubled = true
			break
		}
	}
	match.Entrants = slices.Clone(match.Entrants)
	for _, seat := range hidden {
		was := match.Entrants[seat]
		match.Entrants[seat] = arena.Entrant{Name: was.Name, Color: was.Color, Fault: was.Fault, Moves: &moves[seat]}
	}
	return match, troubled, nil
}

// bookmark is a named start of a secret match. It holds no code and no seed, and leads
// to the same round and turn of the match as the project has it by then.
type bookmark struct {
	Round int `json:"round"`
	Turn  int `json:"turn"`
}

// Bookmark refuses a given match, which the project could not begin again.
func (g *Game) Bookmark() (mode.Setup, mode.Value, error) {
	s := g.asked
	s.Final = nil
	if s.Given != nil {
		return mode.Setup{}, mode.Value{}, locale.M("replay.start.secret")
	}
	if s.ExamIn(g.project) == nil {
		s.Exam = ""
		if match := s.MatchIn(g.project); match != nil {
			s.Match = match.ID
		}
	}
	return g.setup.With(s), mode.ValueOf(bookmark{Round: g.Round, Turn: g.Frame.Turn}), nil
}

// beginAt reaches the bookmark, or the end of its round if that now comes sooner.
func beginAt(project *content.Project, setup mode.Setup, stored mode.Value) (_ mode.Game, reach func(), _ error) {
	b, err := mode.Read[bookmark](stored)
	if err != nil {
		return nil, nil, locale.M("replay.damaged")
	}
	asked := SetupIn(setup)
	lostExam := asked.Exam != "" && asked.ExamIn(project) == nil
	lostMatch := asked.Exam == "" && asked.TaskIn(project) == nil && asked.Match != "" && project.Matches.Find(asked.Match) == nil
	if lostExam || lostMatch {
		return nil, nil, locale.M("replay.start.lost-match")
	}
	game, err := begin(project, setup)
	if err != nil {
		return nil, nil, err
	}
	g := game.(*Game)
	if b.Round >= g.Match.Setup.Rounds {
		return nil, nil, locale.M("replay.start.lost-round", locale.Int("Round", b.Round+1))
	}
	return g, func() {
		for !g.Over() && (g.Round < b.Round || g.Stage == Fighting && g.Frame.Turn < b.Turn) {
			_ = g.Step(nil) // The arena takes no input that could misfit.
		}
	}, nil
}
