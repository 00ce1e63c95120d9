package rpg_test

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

func plain(t failer, pairs ...any) *content.Project {
	return with(t, with(t, starter(), "/rules/fog", false, "/hero/attack", 999), pairs...)
}

// walk lists where the first character is after each word.
func walk(t failer, g *rpg.Game, words string) (cells string) {
	for word := range strings.FieldsSeq(words) {
		play(t, g, word)
		cells += g.Characters()[0].At.String()
	}
	return cells
}

func TestAPatrolGoesRoundWallsAndBack(t *testing.T) {
	p := town(t, plain(t), `[{"id": "guard", "trigger": "talk", "at": {"x": 2, "y": 0}, "movement": "patrol", "pace": 1,
		"route": [{"x": 4, "y": 0}], "steps": []}]`, "E#E#E", "B#EEE")
	g := played(t, p, "")
	equal(t, "its way", walk(t, g, strings.Repeat("wait ", 8)), "(2,1)(3,1)(4,1)(4,0)(4,1)(3,1)(2,1)(2,0)")
	play(t, g, "wait wait")
	equal(t, "after saving", walk(t, begin(t, p, 0, rpg.Setup{Save: g.Save()}), "wait wait"), "(4,1)(4,0)")
}

func TestAWandererKeepsToItsRangeAndToBareFloor(t *testing.T) {
	p := town(t, plain(t), `[{"id": "cat", "trigger": "talk", "at": {"x": 2, "y": 1}, "movement": "wander", "range": 1,
		"steps": []}]`,
		"EE#EE", "EEEEE", "EEMEB")
	g, met := played(t, p, ""), map[string]bool{}
	for range 200 {
		met[walk(t, g, "wait")] = true
	}
	equal(t, "its cells", fmt.Sprint(met), "map[(1,1):true (2,1):true (3,1):true]")
}

func TestAFollowerGivesWayAndAChaserStartsItsEvent(t *testing.T) {
	const follower = `[{"id": "dog", "trigger": "talk", "at": {"x": 3, "y": 0}, "movement": "follow", "pace": 1, "touch": %v,
		"steps": [{"say": {"text": "Woof"}}]}]`
	g := played(t, town(t, plain(t), fmt.Sprintf(follower, false), "EEEEB"), "")
	equal(t, "it comes, stays, and changes places", walk(t, g, "wait wait wait right"), "(2,0)(1,0)(1,0)(0,0)")
	equal(t, "the hero", g.Position(), image.Pt(1, 0))
	g = played(t, town(t, plain(t), fmt.Sprintf(follower, true), "EEEEB"), "")
	equal(t, "the chaser", play(t, g, "wait wait next wait"), "Woof")
}

func TestAFollowerGoesAroundOneWhoStandsInItsWay(t *testing.T) {
	g := played(t, town(t, plain(t), `[
		{"id": "dog", "trigger": "talk", "at": {"x": 3, "y": 0}, "movement": "follow", "pace": 1, "range": 9, "steps": []},
		{"id": "sign", "trigger": "talk", "at": {"x": 2, "y": 0}, "steps": []}]`, "EEEEB", "EEEE#"), "")
	equal(t, "its way", walk(t, g, "wait wait wait wait"), "(3,1)(2,1)(1,1)(1,0)")
}

func TestThePartyWalksBehindItsLeader(t *testing.T) {
	g := played(t, onMap(t, band(t, "/companions/monk/fromStart", true), "EEE", "EEB"), "down right up")
	equal(t, "the trail", fmt.Sprint(g.Trail()), "[(1,1) (0,1)]")
}

func TestAScenesStepsWaitInTurnAndTheDarkEndsWithTheEvent(t *testing.T) {
	p := town(t, plain(t), `[{"id": "guard", "trigger": "talk", "at": {"x": 1, "y": 0}, "steps": [
		{"move": {"who": "this", "direction": "down", "cells": 5}}, {"turn": {"who": "this", "direction": "toward"}},
		{"move": {"who": "hero", "direction": "right", "cells": 1}}, {"tint": {"seconds": 0}},
			{"fade": {"seconds": 2}}]}]`, "EEB", "#E#")
	if problems := p.Check(); slices.ContainsFunc(problems, func(p content.Problem) bool { return p.Severity == content.Error }) {
		t.Errorf("the check does not see the guard step aside: %v", problems)
	}
	g := played(t, p, "right")
	scene, _ := g.Scene()
	equal(t, "the guard stops at the edge", [2]any{g.Characters()[0].At, scene.Seconds}, [2]any{image.Pt(1, 1), content.One / 5})
	play(t, g, "next next")
	scene, _ = g.Scene()
	equal(t, "the fade", [4]any{scene.Before.Faded, scene.Faded, g.Position(), g.Characters()[0].Facing},
		[4]any{false, true, image.Pt(1, 0), rpg.Up})
	play(t, g, "next")
	equal(t, "afterwards", g.Overlay(), content.Overlay{Tint: "#202860", TintStrength: 40})
}

func TestTheHeroMakesWayForAGuardWhoStepsAside(t *testing.T) {
	p := town(t, plain(t), `[{"id": "guard", "trigger": "talk", "at": {"x": 1, "y": 0}, "steps": [
		{"move": {"who": "this", "direction": "left"}}]}]`, "EEB")
	g := played(t, p, "right next")
	equal(t, "guard and hero", [2]image.Point{g.Characters()[0].At, g.Position()}, [2]image.Point{{0, 0}, {1, 0}})
}

func TestConditionsCombineAndTextsShowValues(t *testing.T) {
	const event = `[{"id": "sign", "trigger": "talk", "at": {"x": 1, "y": 0}, "steps": [
		{"variable": {"variable": "herbs", "change": "add", "amount": 1}},
		{"if": {"test": "variable", "variable": "herbs", "compare": "exactly", "amount": 2, "join": %q,
			"more": [{"test": "item", "item": "hp-potion", "spend": true}],
			"then": [{"say": {"text": "yes {Herbs found} {hp-potion} {other}"}}], "else": [{"say": {"text": "no {HERBS}"}}]}}]}]`
	p := plain(t, "/variables", jsontext.Value(`[{"id": "herbs", "name": "Herbs found"}]`))
	for join, want := range map[content.Junction]string{
		content.AllHold:  "no 1|yes 2 0 {other}|no 3|",
		content.AnyHolds: "yes 1 0 {other}|yes 2 0 {other}|no 3|",
	} {
		g, said := played(t, town(t, p, fmt.Sprintf(event, join), "EEB"), ""), ""
		for range 3 {
			play(t, g, "right")
			talk, _ := g.Talk()
			said += talk.Text.In("en") + "|"
			play(t, g, "next")
		}
		equal(t, string(join), said, want)
	}
}

func TestBattlesComeByStepsOnlyInARegion(t *testing.T) {
	p := with(t, onMap(t, plain(t), "EEEEB"), "/maps/classic/regions",
		jsontext.Value(`[{"id": "grass", "encounters": "wilds", "steps": 10, "tiles": [".*2 0*2 ."]}]`))
	g := played(t, p, strings.Repeat("right left ", 50)+"right right")
	equal(t, "gold outside it", g.Gold(), 0)
	gaps, steps := map[int]bool{}, 1
	for i := range 4000 {
		play(t, g, [...]string{"right", "left"}[i%2])
		if steps++; g.InBattle() {
			gaps[steps], steps = true, 0
			play(t, g, "basic")
		}
	}
	if len(gaps) != 11 || !gaps[5] || !gaps[15] {
		t.Errorf("the gaps are %v", gaps)
	}
}

func lever(flag string, x int) string {
	return fmt.Sprintf(`{"id": %[1]q, "trigger": "talk", "at": {"x": %[2]d, "y": 1}, "steps": [{"if": {"test": "flag",
		"flag": %[1]q,
		"then": [{"setFlag": {"flag": %[1]q, "on": false}}], "else": [{"setFlag": {"flag": %[1]q}}]}}]}`, flag, x)
}

func TestBotsSolveEveryCombinationOfThreeLevers(t *testing.T) {
	p := plain(t, "/flags", jsontext.Value(`[{"id": "a"}, {"id": "b"}, {"id": "c"}]`))
	for answer := 1; answer < 8; answer++ {
		events := []string{lever("a", 0), lever("b", 1), lever("c", 2)}
		for i, flag := range []string{"a", "b", "c"} {
			opens := [...]string{"shownBy", "hiddenBy"}[answer>>i&1]
			events = append(events, fmt.Sprintf(`{"id": "gate-%s", "trigger": "talk", "at": {"x": %d, "y": 0}, %q: %[1]q,
				"steps": []}`,
				flag, 3+i, opens))
		}
		for _, bot := range []mode.BotName{mode.Novice, mode.Skilled} {
			g := played(t, town(t, p, "["+strings.Join(events, ",")+"]", "EEEEEEB", "EEE####"), "")
			g.Play(bot, nil)
			equal(t, fmt.Sprintf("%s with the answer %03b", bot, answer), g.Outcome(), rpg.Won)
		}
	}
}

func TestABotWaitsForAWandererInItsWayAndStopsCounting(t *testing.T) {
	p := town(t, plain(t,
		"/variables", jsontext.Value(`[{"id": "pats"}]`)), `[{"id": "cow", "trigger": "talk", "at": {"x": 2, "y": 0},
		"movement": "wander", "range": 1, "steps": [{"variable": {"variable": "pats", "change": "add"}}]}]`, "EEEEB", "##E##")
	for seed := range uint64(20) {
		g := begin(t, p, seed, rpg.Setup{})
		if steps := g.Play(mode.Novice, nil); g.Outcome() != rpg.Won || steps > 200 {
			t.Errorf("seed %d: %s after %d steps", seed, g.Outcome(), steps)
		}
	}
}

func TestBotsDoNotCollectLootForEver(t *testing.T) {
	p := town(t, plain(t, "/items/hp-potion/effects", jsontext.Value(`[]`)),
		`[{"id": "den", "trigger": "talk", "sprite": "slime", "at": {"x": 1, "y": 1},
		"steps": [{"battle": {"monster": "wild"}}, {"give": {"item": "hp-potion", "count": 1}}]}]`, "EEEEB", "#E###")
	for _, bot := range []mode.BotName{mode.Novice, mode.Skilled} {
		g := begin(t, p, 1, rpg.Setup{})
		if steps := g.Play(bot, nil); g.Outcome() != rpg.Won || steps > 200 {
			t.Errorf("%s: %s after %d steps", bot, g.Outcome(), steps)
		}
	}
}

func TestMeetingsHaveThePartyAsItComesToEachMonster(t *testing.T) {
	met, err := rpg.Meetings(context.Background(), onMap(t, plain(t), "EMB"), 3)
	if err != nil {
		t.Fatal(err)
	}
	wild, boss := met["wild"], met["boss"]
	equal(t, "levels and distances", [4]int{wild.Party[0].Level, wild.Distance, boss.Party[0].Level, boss.Distance},
		[4]int{1, 1, 2, 2})
}

func TestBotsFollowAQuestThatGoesByStages(t *testing.T) {
	stage := func(id string, x, from int, then string) string {
		return fmt.Sprintf(`{"id": %q, "trigger": "talk", "at": {"x": %d, "y": 1}, "steps": [{"if": {"test": "variable",
			"variable": "stage",
			"compare": "exactly", "amount": %d, "then": [{"variable": {"variable": "stage", "change": "set",
				"amount": %d}}%s]}}]}`,
			id, x, from, from+1, then)
	}
	events := []string{stage("third", 0, 2, `, {"ending": {}}`), stage("second", 1, 1, ""), stage("first", 2, 0, "")}
	p := town(t, plain(t, "/variables", jsontext.Value(`[{"id": "stage"}]`)), "["+strings.Join(events, ",")+"]", "EEE", "EEE")
	g := played(t, p, "")
	g.Play(mode.Novice, nil)
	equal(t, "outcome", g.Outcome(), rpg.Won)
}
