package lab

import (
	"context"
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playbench/runtime/disk"
	"playbench/runtime/internal/batch"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

// ReplaysIn lists the replays in a folder and in the folders directly within it, such as one for each tester.
func ReplaysIn(folder string) ([]string, error) {
	files, err := replaysWithin(folder, 1)
	if err == nil && len(files) == 0 {
		err = locale.M("lab.replays.none", locale.String("Path", folder))
	}
	return files, err
}

func replaysWithin(folder string, depth int) (files []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, disk.Error(folder, err)
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if entry.IsDir() && depth > 0 {
			within, _ := replaysWithin(path, depth-1) // One that cannot be listed does not hold up the rest.
			files = append(files, within...)
		} else if !entry.IsDir() && strings.EqualFold(filepath.Ext(path), replay.Extension) {
			files = append(files, path)
		}
	}
	return files, nil
}

// replayed is the run of a replay, or why it does not count.
type replayed struct {
	file     string
	run      *mode.Run
	checksum [sha256.Size]byte
	// older is set if it was played with other numbers than the job's.
	older   bool
	refusal error
}

func (w *work) countReplays(ctx context.Context) error {
	if w.Mode.Scripts != nil {
		return locale.M("lab.replays.scripted")
	}
	w.Bot = mode.Bot{}
	t := w.newTrial(nil, nil, 0)
	if w.failure != nil {
		return w.failure
	}
	var refused, older int
	var firstRefusal error
	w.figures = func() Result {
		report := t.report()
		if refused > 0 {
			count, cause := locale.Int("Count", refused), locale.Cause("Cause", firstRefusal)
			report.Notices = append(report.Notices, locale.M("lab.replays.skipped", count, cause))
		}
		if older > 0 {
			report.Notices = append(report.Notices, locale.M("lab.replays.older", locale.Int("Count", older)))
		}
		return Result{Progress: float64(report.Runs+refused) / float64(len(w.Replays)), Report: report}
	}
	numbers := w.numberValues()
	play := func(ctx context.Context, _, i int) (replayed, error) {
		r := w.playReplay(ctx, i, numbers)
		r.file = filepath.Base(w.Replays[i])
		return r, ctx.Err()
	}
	counted := map[[sha256.Size]byte]bool{}
	return batch.InOrder(ctx, w.Jobs, len(w.Replays), play, func(r replayed) bool {
		if r.refusal == nil && counted[r.checksum] {
			r.refusal = locale.M("lab.replays.copy")
		}
		if r.refusal == nil {
			counted[r.checksum] = true
			t.sums.add(r.run)
		} else if refused++; refused == 1 {
			firstRefusal = locale.ErrorAt(r.file, r.refusal)
		}
		if r.refusal == nil && r.older {
			older++
		}
		w.reportProgress()
		return true
	})
}

// playReplay plays the ith in the content that it was recorded in.
func (j Job) playReplay(ctx context.Context, i int, numbers []Setting) replayed {
	data, err := disk.Read(j.Replays[i], replay.MaxBytes)
	if err != nil {
		return replayed{refusal: err}
	}
	recording, err := replay.Decode(mode.List{j.Mode}, data)
	why, _ := errors.AsType[locale.Message](err)
	if why.ID == "play.unknownMode" || err == nil && !j.playsSameAs(recording) {
		err = locale.M("lab.replays.other-game")
	}
	if err != nil {
		return replayed{refusal: err}
	}
	run := &mode.Run{Seed: uint64(i), Outcome: mode.Unfinished} //nolint:gosec // It is not negative.
	err = recording.Follow(func(game mode.Game, next mode.Pilot) error { return j.Mode.Lab.Play(ctx, game, next, run) })
	j.Project = recording.Project
	return replayed{run: run, checksum: sha256.Sum256(data), older: !slices.Equal(j.numberValues(), numbers), refusal: err}
}

func (j Job) playsSameAs(r *replay.Recording) bool {
	played := j.Mode.Lab.Played
	return played == nil || played(j.Project, j.Setup) == played(r.Project, r.Setup)
}

func (j Job) numberValues() (values []Setting) {
	for _, n := range j.Numbers() {
		values = append(values, Setting{Path: n.Path(), Old: n.Number()})
	}
	return values
}
