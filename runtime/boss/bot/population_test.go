package bot

import (
	"slices"
	"testing"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

func TestThePopulationHasTheSpreadThatAuthorsAreToldOf(t *testing.T) {
	var reactions []content.Ticks
	var misjudges []plane.Length
	var lapses []int64
	for seed := range uint64(2000) {
		player := traitsOf(mode.Bot{Name: mode.Population}, seed)
		reactions = append(reactions, player.late+player.every/2)
		misjudges, lapses = append(misjudges, player.misjudge), append(lapses, player.lapses)
		if skill := mode.SkillOf(seed); skill >= 80 && player.late > 17 || skill < 20 && player.late < 17 {
			t.Errorf("a player of skill %d is %+v", skill, player)
		}
	}
	slices.Sort(reactions)
	if got := [...]content.Ticks{reactions[0], reactions[1000], reactions[1999]}; got != [...]content.Ticks{12, 20, 30} {
		t.Errorf("the quickest, middle and slowest reactions are %v ticks, want 0.2, 0.33 and 0.5 s", got)
	}
	if slices.Min(misjudges)/plane.P != 3 || slices.Max(misjudges) != 9*plane.P {
		t.Errorf("they misjudge by %d to %d", slices.Min(misjudges), slices.Max(misjudges))
	}
	if slices.Min(lapses) != 0 || slices.Max(lapses) != 10 {
		t.Errorf("they look away for %d%% to %d%% of the time", slices.Min(lapses), slices.Max(lapses))
	}
}

func TestAnyHundredSeedsCoverAllSkillsEvenly(t *testing.T) {
	for _, first := range []uint64{1, 777, 1 << 40} {
		var fifths [5]int
		for seed := first; seed < first+100; seed++ {
			fifths[mode.SkillOf(seed)/20]++
		}
		if slices.Min(fifths[:]) < 18 || slices.Max(fifths[:]) > 22 {
			t.Errorf("from seed %d the fifths have %v players", first, fifths)
		}
	}
}
