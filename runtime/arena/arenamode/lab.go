package arenamode

import (
	"context"
	"slices"
	"sync"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

const (
	matchesPath content.Path = "/matches"
	robotsPath  content.Path = "/robots"
)

// A run is a whole match, which is won if the set-up's robot wins it, or without one the robot in the first seat.
func lab() mode.Lab {
	idle := new(idleWorkers)
	return mode.Lab{
		Content:        []content.Path{matchesPath},
		Runs:           20,
		Play:           idle.play,
		Close:          idle.close,
		StepsPerSecond: arena.TurnsPerSecond,
		Duels:          &mode.Duels{Players: players, Play: playDuels, Setup: duelAt},
		Starts:         matches,
		Heroes:         robots,
		Setup: func(match, robot content.Path) mode.Own {
			return Setup{Match: content.ID[content.Match](match.Last()), Robot: content.ID[content.Robot](robot.Last())}
		},
		Played:   playedMatch,
		StartFor: func(_ *content.Project, number content.Path, _ mode.Setup) content.Path { return number.Head(2) },
	}
}

func playedMatch(project *content.Project, setup mode.Setup) content.Path {
	if match := SetupIn(setup).MatchIn(project); match != nil {
		return matchesPath.Join(string(match.ID))
	}
	return ""
}

// idleWorkers keeps worker processes from one run to the next, since one takes longer to start than a round to play.
type idleWorkers struct {
	mu  sync.Mutex
	all []*worker.Worker
}

func (w *idleWorkers) take() *worker.Worker {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.all) == 0 {
		return new(worker.Worker)
	}
	taken := w.all[0]
	w.all = w.all[1:]
	return taken
}

func (w *idleWorkers) put(idle *worker.Worker) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.all = append(w.all, idle)
}

func (w *idleWorkers) close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, idle := range w.all {
		idle.Close()
	}
	w.all = nil
}

// play asks only for the result of each round, which is much quicker than stepping through its frames.
func (w *idleWorkers) play(ctx context.Context, game mode.Game, _ mode.Pilot, run *mode.Run) error {
	g, player := game.(*Game), w.take()
	defer w.put(player)
	for !g.Over() {
		outcome, err := player.Play(ctx, worker.Job{Match: *g.Match, Round: len(g.Rounds), Quiet: true}, nil)
		if err != nil {
			return err
		}
		g.endRound(outcome, nil)
	}
	seat := max(0, slices.IndexFunc(g.Match.Entrants, func(e arena.Entrant) bool { return e.Robot == g.asked.Robot }))
	result, total := g.Result(), 1.0
	for _, score := range result.Scores {
		total += score.Total()
	}
	run.Steps, run.Duration = result.Turns, result.Turns
	run.Outcome, run.Margin = mode.Lost, result.Scores[seat].Total()/total
	if result.Winner == seat {
		run.Outcome, run.Margin = mode.Won, 1+run.Margin
	}
	for _, entrant := range g.Match.Entrants {
		if entrant.Fault != nil {
			robot, cause := locale.String("Robot", entrant.Name), locale.Nested("Cause", entrant.Fault.In(entrant.File))
			run.Notices = append(run.Notices, locale.M("arena.line.disqualified", robot, cause))
		}
	}
	return nil
}

func matches(project *content.Project) (options []mode.Option) {
	for _, m := range project.Matches {
		options = append(options, mode.NamedOption(matchesPath.Join(string(m.ID)), "lab.start.match", m.ShownName()))
	}
	if options == nil {
		return []mode.Option{{Label: locale.M("lab.start.standard")}}
	}
	return options
}

func robots(project *content.Project) []mode.Option {
	options := []mode.Option{{Label: locale.M("lab.first-seat")}}
	for _, robot := range players(project) {
		options = append(options, mode.Option{Path: robot.Path, Label: robot.Name})
	}
	return options
}

func players(project *content.Project) (all []mode.Part) {
	for _, robot := range project.Robots {
		all = append(all, mode.NamedPart(robot.ID, robot.ShownName(), robotsPath.Join(string(robot.ID))))
	}
	return all
}

// duelSetup is a single round by the rules of the set-up's match.
func duelSetup(project *content.Project, setup mode.Setup) arena.Setup {
	duel := arena.Setup{Rules: arena.StandardRules(), Win: content.WinSingle, Rounds: 1, Seed: int64(setup.Seed)}
	if match := SetupIn(setup).MatchIn(project); match != nil {
		duel.Rules = arena.RulesOf(match.Rules)
	}
	return duel
}

func duelAt(project *content.Project, setup mode.Setup, seated [2]int, language locale.Language) mode.Setup {
	match := arena.Match{Setup: duelSetup(project, setup)}
	for _, robot := range seated {
		match.Entrants = append(match.Entrants, arena.EntrantOf(project.Robots[robot], language))
	}
	return mode.Changed(setup, func(s *Setup) { s.Given = &match })
}

func playDuels(
	ctx context.Context, project *content.Project, setup mode.Setup, jobs int, won mode.DuelWon,
) error {
	var entrants []arena.Entrant
	for _, robot := range project.Robots {
		entrants = append(entrants, arena.EntrantOf(robot, locale.English))
	}
	tournament, err := contest.RoundRobin(ctx, duelSetup(project, setup), entrants, contest.Options{Jobs: jobs})
	for _, duel := range tournament.Duels {
		for half, report := range duel.Halves {
			if seat := report.Result.Winner; seat != arena.Nobody {
				winner := (seat + half) % 2
				won(duel.Entrants[winner], duel.Entrants[1-winner], seat)
			}
		}
	}
	return err
}
