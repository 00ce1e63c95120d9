package arenaview

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
)

func playedOut(t *testing.T, play contest.Format) *contest.Record {
	t.Helper()
	setup := arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore, Rounds: 2, Seed: 1}
	setup.Rules.Turns = 200
	var entrants []arena.Entrant
	for _, id := range []content.ID[content.Robot]{"ace", "sniper", "tracker", "rammer", "spinner"} {
		entrants = append(entrants, arena.EntrantOf(content.Starter().Robots.Find(id), locale.English))
	}
	played, err := play(t.Context(), setup, entrants, contest.Options{Jobs: 1})
	if err != nil {
		t.Fatal(err)
	}
	return contest.RecordOf(played, setup, entrants)
}

func project(t *testing.T, record *contest.Record, shown int) *final {
	t.Helper()
	view, err := Start(content.Starter(), mode.Setup{}.Playing(arenamode.Final{Record: record, Shown: shown}.Setup()),
		&session.Host{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(view.Close)
	return view.(*final)
}

func pictureOf(f *final) *draw.Canvas {
	c := draw.NewCanvas(locale.New(locale.English))
	f.Draw(c)
	return c
}

func press(f *final, label locale.ID) {
	buttons := f.buttons()
	buttons[slices.IndexFunc(buttons, func(b draw.Button) bool { return b.Label.ID == label })].Choose()
}

func TestAFinalLooksTheSameWhateverTheResultsThatAreYetToCome(t *testing.T) {
	for _, format := range []contest.Format{contest.RoundRobin, contest.Knockout} {
		record := playedOut(t, format)
		for shown := range record.Fixtures {
			other := *record
			other.Fixtures, other.Standings = slices.Clone(record.Fixtures), nil
			for i := shown; i < len(other.Fixtures); i++ {
				f := &other.Fixtures[i]
				f.Winner, f.Points, f.RoundsWon = 1-max(0, f.Winner), [2][2]float64{}, [2]int{}
			}
			if !pictureOf(project(t, record, shown)).Equal(pictureOf(project(t, &other, shown))) {
				t.Errorf("after %d results it shows %q", shown, pictureOf(project(t, record, shown)).Texts())
			}
		}
	}
}

func TestAFinalsRunningScoreEndsAtTheResultAndTheWinnerOnThePodium(t *testing.T) {
	record := playedOut(t, contest.Knockout)
	f := project(t, record, len(record.Fixtures)-1)
	press(f, "final.play")
	fixture, points := f.next(), f.points()
	if points != [2]float64{} {
		t.Errorf("it starts at %v", points)
	}
	for f.scene == fightScene {
		points = f.points()
		f.Tick(&input.Snapshot{})
	}
	if int(points[0]) != int(fixture.Total(0)) || int(points[1]) != int(fixture.Total(1)) || points == [2]float64{} {
		t.Errorf("it ran to %v, and the result is %v", points, fixture.Points)
	}
	winner := f.name(record.Standings[0].Entrant)
	if texts := strings.Join(pictureOf(f).Texts(), "|"); !strings.Contains(texts, "Final|") || !strings.Contains(texts, winner) {
		t.Errorf("the result is %q", texts)
	}
	press(f, "final.go-on")
	if texts := pictureOf(f).Texts(); !slices.Equal(texts[:3], []string{"Podium", "1", winner}) {
		t.Errorf("the podium is %q", texts)
	}
}

func TestNamesOnTheFieldNeverOverlapOrLeaveIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		room := draw.R(0, 52, draw.Width, 398)
		var taken []draw.Rect
		for range 4 {
			at := draw.Pt(rapid.Float64Range(0, room.W).Draw(t, "x"), room.Y+rapid.Float64Range(12, room.H-12).Draw(t, "y"))
			tag := placeTag(draw.R(at.X-110, at.Y-50, 220, 31), at.Y+30, room, taken)
			overlaps := slices.ContainsFunc(taken, func(other draw.Rect) bool {
				return max(other.X-tag.X, tag.X-other.X) < 219.9 && max(other.Y-tag.Y, tag.Y-other.Y) < 30.9
			})
			if overlaps || keptIn(tag, room) != tag {
				t.Fatalf("%v is placed among %v", tag, taken)
			}
			taken = append(taken, tag)
		}
	})
}

func TestAMatchOnTheProjectorPlaysWithoutPausing(t *testing.T) {
	f := project(t, playedOut(t, contest.Knockout), 0)
	press(f, "final.play")
	for f.fight.game.Frame.Turn < 20 && !f.host.Paused {
		f.Tick(&input.Snapshot{})
	}
	if f.host.Paused {
		t.Errorf("it paused in turn %d", f.fight.game.Frame.Turn)
	}
}
