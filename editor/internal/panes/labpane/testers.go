package labpane

import (
	"context"
	"strings"

	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
)

// toggleTesters asks for a folder of replays, or takes away those that are shown.
func (p *Pane) toggleTesters() {
	if p.game.testers == nil {
		p.env.Pick(pane.FileRequest{Purpose: pane.ChooseFolder, Title: "lab.replays.pick"}, p.addTesters)
		return
	}
	p.stopReading()
	p.game.testers = nil
	p.refreshResults()
}

// addTesters counts the replays in a folder, in the game that they are of. The bots play too, if they have not.
func (p *Pane) addTesters(folder string) {
	files, err := lab.ReplaysIn(folder)
	if err != nil {
		p.env.Report(err)
		return
	}
	if first, _, err := replay.Read(p.env.Modes, files[0]); err == nil {
		p.use(first.Mode.Name)
		if played := first.Mode.Lab.Played; played != nil && played(first.Project, first.Setup) != p.played() {
			p.game.start = p.subjectFor(played(first.Project, first.Setup)).start
		}
	}
	if p.game.mode.Scripts != nil {
		p.env.Report(locale.M("lab.replays.scripted"))
		p.refresh()
		return
	}
	p.stopReading()
	d := p.game
	p.turnTo(playTab)
	e := &experiment{job: p.job(), subject: p.tr.T("lab.testers")}
	e.job.Replays, d.testers = files, e

	var result lab.Result
	p.reading.Start(func(ctx context.Context) (err error) {
		report := background.Progress(ctx, p.reading, func(soFar lab.Result) {
			e.result = &soFar
			p.refreshResults()
		})
		result, err = lab.DoInChild(ctx, p.env.Program, e.job, report)
		return err
	}, func(err error) {
		e.result = &result
		if err != nil {
			d.testers = nil
			p.env.Report(err)
		}
		p.refreshResults()
	})
	if d.results[playTab] == nil && p.running == nil {
		p.run()
	}
	p.refreshResults()
}

// played is the boss that runs would now be against.
func (p *Pane) played() content.Path {
	job := p.job()
	return job.Mode.Lab.Played(job.Project, job.Setup)
}

// stopReading also drops the replays that were not all counted.
func (p *Pane) stopReading() {
	p.reading.Stop()
	for _, d := range p.games {
		if e := d.testers; e != nil && (e.result == nil || e.result.Progress < 1) {
			d.testers = nil
		}
	}
}

// testersFindings words the replays of the game in view.
func (p *Pane) testersFindings() (lines []string) {
	e := p.game.testers
	if e == nil || p.game.tab != playTab {
		return nil
	}
	if e.result == nil {
		return []string{p.tr.T("lab.replays.reading")}
	}
	r := e.result.Report
	subject, wins := locale.String("Subject", e.subject), locale.Int("Wins", r.Won.Runs)
	sentences := []string{p.tr.T("lab.found.wins", subject, wins, locale.Int("Runs", r.Runs))}
	if r.Unfinished.Runs > 0 {
		sentences = append(sentences, p.tr.T("lab.replays.quit", locale.Int("Runs", r.Unfinished.Runs)))
	}
	lines = []string{strings.Join(sentences, " ")}
	for _, notice := range r.Notices {
		lines = append(lines, p.tr.Message(notice))
	}
	return lines
}

// watchReplay shows a tester's run, from its cue.
func (p *Pane) watchReplay(job lab.Job, run lab.Example) {
	_, data, err := replay.Read(p.env.Modes, job.Replays[run.Seed])
	p.env.Report(err)
	if err == nil {
		p.env.Play.OpenReplay(job.Mode.Name, data)
		p.env.Play.Seek(run.Cue)
		p.env.Play.SetPaused(false)
	}
}
