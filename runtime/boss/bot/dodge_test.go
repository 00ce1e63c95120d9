package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
)

const phase = exam + "/phases/BS120"

// values are JSON by path.
type values map[content.Path]string

// standing is the starter with one phase, which stands still and does nothing but what some values add.
func standing(more ...values) *content.Project {
	bare := values{
		exam + "/phases": `[{"id": "BS120", "health": 100000, "speed": 0, "skills": []}]`, "/bossHero/skills": "[]",
	}
	p := content.Starter()
	for _, all := range append([]values{bare, {phase + "/basic": "null"}}, more...) {
		p = contenttest.Edited(p, func(c *content.Change) {
			for path, value := range all {
				c.Set(path, jsontext.Value(value))
			}
		})
	}
	return p
}

// casting gives the phase a skill, which aims at the hero unless it has an offset.
func casting(skill string) values {
	aim := content.AimAtCast
	if strings.Contains(skill, "offsetX") {
		aim = content.AimPlace
	}
	const skills = `[{"id": "skill", "trigger": "ready", "mood": "any", "aim": %q, %s}]`
	return values{phase + "/skills": fmt.Sprintf(skills, aim, skill)}
}

// taken is the damage that a bot takes in some runs of 40 s.
func taken(t *testing.T, name mode.BotName, p *content.Project) (sum int64) {
	t.Helper()
	for seed := range uint64(3) {
		game := start(t, p, seed, duel("BS120", 110))
		bot.New(mode.Bot{Name: name}, seed).Play(game, 40*content.Second, nil)
		sum += game.Summary().Taken
	}
	return sum
}

const denseRings = `"cooldown": 0.6, "windUp": 0, "recovery": 0, "actions": [{
	"aim": {"from": "target", "angle": {"from": 0, "to": 360}},
	"projectile": {"count": 30, "spread": 360, "speed": 4, "range": 400, "width": 6, "height": 6, "hit": {}}}]`

func smallHero() values { return values{"/bossHero/hitBox": "{}", "/bossHero/focus": "{}"} }

func TestTheSkilledBotTakesUnderHalfOfWhatStandingStillDoes(t *testing.T) {
	for name, skill := range map[string]string{
		"curving shots": `"cooldown": 1, "windUp": 0, "actions": [{"aim": {"from": "target", "angle": -60},
			"projectile": {"count": 3, "spread": 40,
			"speed": 9, "range": 400, "hit": {}, "actions": [{"curve": {"rate": 70}}]}}]`,
		"shots that stop and aim again": `"cooldown": 3, "actions": [{
			"projectile": {"count": 4, "spread": 360, "range": 500, "hit": {},
			"actions": [{"speedChange": {"over": 0.8}}, {"at": 1.2, "steer": {}}, {"at": 1.2, "speedChange": {"speed": 14}}]}}]`,
		"splitting shots": `"cooldown": 2, "actions": [{"projectile": {"speed": 8, "hit": {}, "actions": [
			{"at": 1, "vanish": {}}, {"at": 1, "projectile": {"count": 10, "spread": 360, "speed": 10, "hit": {}}}]}}]`,
		"a lasting beam":  `"actions": [{"beam": {"lasting": {"duration": 3, "sweep": 0, "interval": 0.5}, "hit": {}}}]`,
		"a sweeping beam": `"actions": [{"beam": {"lasting": {"duration": 3, "sweep": 180}, "hit": {}}}]`,
		"zones":           `"cooldown": 3, "windUp": 0, "actions": [{"zone": {"radius": 60, "interval": 0.5, "hit": {}}}]`,
		"a seeking zone": `"cooldown": 9, "windUp": 1, "actions": [{"zone": {"radius": 40, "duration": 8, "hit": {}, "actions": [
			{"speedChange": {"speed": 4}}, {"repeats": 40, "steer": {}}]}}]`,
		"a safe zone": `"cooldown": 7, "windUp": 3, "offsetX": {"from": -100, "to": 100}, "offsetY": 100,
			"actions": [{"zone": {"safe": true, "radius": 70, "resize": {"radius": 30, "over": 3}, "duration": 3, "hit": {}}}]`,
		"hundreds of shots": denseRings,
	} {
		for hero, more := range map[string]values{"a whole body": nil, "a small hit box": smallHero()} {
			p := standing(casting(skill), more, values{"/bossHero/punchRange": "130"}) // It stays among the shots.
			idle, skilled := taken(t, mode.Idle, p), taken(t, mode.Skilled, p)
			if skilled*2 >= idle {
				t.Errorf("%s, with %s: it took %d, and one that stands still %d", name, hero, skilled, idle)
			}
		}
	}
}

func TestTheSkilledBotFocusesAmongShots(t *testing.T) {
	game := start(t, standing(casting(denseRings), smallHero()), 1, duel("BS120", 110))
	skilled, focused := bot.New(mode.Bot{Name: mode.Skilled}, 1), 0
	for range 20 * content.Second {
		in := skilled.Next(game)
		if game.Step(in); in.Focus {
			focused++
		}
	}
	if focused == 0 {
		t.Error("it never walked slowly")
	}
}

func TestTheSkilledBotIgnoresWhatLandsInItsMomentOfSafety(t *testing.T) {
	// Nothing escapes the touch. The area lands a second later.
	const touch = `"windUp": 0, "actions": [{"touch": {"range": 0, "hit": {}}}`
	for safety, dodges := range map[string]bool{`{"time": 1.5}`: false, "null": true} {
		var games [2]*boss.Game
		for i, skill := range []string{touch + `]`, touch + `, {"area": {"fuse": 0, "hit": {}}}]`} {
			games[i] = start(t, standing(casting(skill), values{exam + "/safety": safety}), 1, duel("BS120", 30))
		}
		if tick := firstDifference(mode.Bot{Name: mode.Skilled}, games, 600); tick >= 0 != dodges {
			t.Errorf("with the safety %s, the area changed its input at tick %d", safety, tick)
		}
	}
}

func TestTheBotsBreakShieldsAndGoForAnOpenWeakPoint(t *testing.T) {
	parts := values{
		"/units":          `[{"id": "plate", "health": 150, "speed": 0}]`,
		exam + "/waves":   "[]",
		phase + "/health": "3000", phase + "/stagger": `{"after": 150, "time": 5}`,
		phase + "/parts": `[{"id": "left", "unit": "plate", "x": -120, "role": "shield"},
			{"id": "top", "unit": "plate", "x": 0, "y": -120, "role": "shield"},
			{"id": "heart", "unit": "plate", "x": 0, "y": 110, "role": "weak", "damage": 500, "onlyStaggered": true}]`,
	}
	for _, name := range []mode.BotName{mode.Skilled, mode.Novice} {
		game, weakHits := start(t, standing(parts), 1, duel("BS120", 100)), 0
		bot.New(mode.Bot{Name: name}, 1).Play(game, 60*content.Second, func() {
			for _, e := range game.Events() {
				if e.Kind == boss.EventDamage && e.Amount == 150 {
					weakHits++
				}
			}
		})
		if game.Outcome() != boss.Won || weakHits < 10 {
			t.Errorf("%s hit the weak point %d times, and ended with %+v", name, weakHits, game.Summary())
		}
	}
}
