package script_test

import (
	"math"
	"testing"
)

func TestFireAssistAimsOnlyAShotOnSightFromAnAlignedTurret(t *testing.T) {
	const (
		sweep   = "prototype.onIdle = function () { this.turnTurretRight(3600); };"
		onSight = "prototype.onEnemySpot = function () { this.shoot(1); };"
		// The other robot stands due east, and a turret that turns 20 degrees at a time never points there.
		east = 90.0
	)
	for name, c := range map[string]struct {
		source       string
		rule, helped bool
	}{
		"on sight":         {sweep + onSight, true, true},
		"without the rule": {sweep + onSight, false, false},
		"a turn later":     {sweep + "prototype.onEnemySpot = function () { this.turnLeft(0); this.shoot(1); };", true, false},
		"radar askew": {
			"prototype.onIdle = function () { this.turnRadarRight(1); this.turnTurretRight(3600); };" + onSight, true, false,
		},
		"from onIdle": {"prototype.onIdle = function () { this.turnTurretRight(20);" +
			"if (this.seen) this.shoot(1); this.seen = false; };" +
			"prototype.onEnemySpot = function () { this.seen = true; };", true, false},
	} {
		setup := duel(at(100, 300, 0), at(700, 300, 0))
		setup.Rules.FireAssist = c.rule
		got, want := math.NaN(), east
		frames := play(t, setup, 100, c.source, sitter).frames
		for turn, frame := range frames {
			if len(frame.Bullets) == 0 {
				continue
			}
			step := frame.Bullets[0].Step
			got = math.Atan2(step.X, -step.Y) * 180 / math.Pi
			if !c.helped {
				want = frames[turn-1].Tanks[0].Turret
			}
			break
		}
		if !(math.Abs(got-want) < 1e-6) {
			t.Errorf("%s: the shot left at %v, want %v", name, got, want)
		}
	}
}
