package bosspane

import (
	"context"
	"slices"
	"time"

	"playbench/editor/document"
	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/boss"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
)

const (
	// searchDelay lets an edit reach the screen, and lets the next key of a number come, before a search takes the processor.
	searchDelay = 200 * time.Millisecond
	// The wait between findings that are not complete doubles from the first to the longest, since each repaints the window.
	firstReport, longestReport = 300 * time.Millisecond, 5 * time.Second
	// mostAtOnce is how many places are searched between two chances to report. It begins with one, for a phase that is slow.
	mostAtOnce = 16
)

// question is what the time to react is wanted of.
type question struct {
	boss    content.ID[content.Boss]
	subject fairness.Subject
}

// findings is the answers to a question so far.
type findings struct {
	fight   *boss.Fight
	subject fairness.Subject
	places  []fairness.Place
	// searched is how many of the places the answers are of.
	searched int
	answers  []fairness.Answer
	// casters are the enemies as a single attack's fight begins.
	casters []boss.Body
	err     error
	// outdated is set if they are of the content before an edit.
	outdated bool
}

func (f *findings) complete() bool {
	return !f.outdated && f.searched > 0 && f.searched == len(f.places)
}

// reactionSearch keeps the findings for one question up to date, with one worker of low priority.
type reactionSearch struct {
	env     *pane.Env
	job     *background.Job
	changed func()

	asked question
	// project is the content that is being searched or has been, or nil.
	project *content.Project
	found   findings
}

func newReactionSearch(env *pane.Env, changed func()) *reactionSearch {
	s := &reactionSearch{env: env, job: background.NewJob(env.Post), changed: changed}
	env.Doc.Subscribe(func(document.Event) {
		if s.project != env.Doc.Project() { // The pane is out of view, or it would have asked again.
			s.stop()
		}
	})
	return s
}

// stop leaves complete findings for when the same question is asked again.
func (s *reactionSearch) stop() {
	if s.job.Running() {
		s.job.Stop()
		s.project = nil
	}
}

// ask returns what is known, and searches if that is not of the present content.
func (s *reactionSearch) ask(q question) *findings {
	project := s.env.Doc.Project()
	if q == s.asked && project == s.project {
		return &s.found
	}
	if q != s.asked {
		s.found = findings{}
	}
	s.asked, s.project, s.found.outdated = q, project, true
	show := func(f findings) {
		s.found = f
		s.changed()
	}
	var last findings
	s.job.StartGently(searchDelay, func(ctx context.Context) error {
		last = search(ctx, project, q, background.Progress(ctx, s.job, show))
		return nil
	}, func(error) { show(last) })
	return &s.found
}

func search(ctx context.Context, project *content.Project, q question, report func(findings)) findings {
	fight, err := boss.Prepare(project, q.boss)
	if err != nil {
		return findings{err: err}
	}
	f := findings{fight: fight, subject: q.subject, places: fairness.Places(fight, fairness.UsualPlaces)}
	if attack, single := q.subject.(fairness.Attack); single {
		f.casters = castersOf(fight, attack)
	}
	for reported, wait := time.Now(), firstReport; f.searched < len(f.places); {
		if time.Since(reported) >= wait {
			report(f)
			reported, wait = time.Now(), min(2*wait, longestReport)
		}
		next := min(f.searched+min(1+f.searched/2, mostAtOnce), len(f.places))
		answers, err := fairness.Measure(ctx, fight, q.subject, f.places[f.searched:next], 1)
		if err != nil {
			return findings{err: err}
		}
		f.searched, f.answers = next, slices.Concat(f.answers, answers)
	}
	return f
}

func castersOf(fight *boss.Fight, attack fairness.Attack) []boss.Body {
	game, err := boss.New(fight, fairness.Seed, attack.Setup(fairness.Place{}))
	if err != nil {
		return nil // The search says why.
	}
	var scene boss.Scene
	game.Step(boss.Input{HoldPunch: true})
	game.LookAtPlaces(&scene)
	return scene.Bodies
}
