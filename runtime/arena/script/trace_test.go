package script_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"playbench/runtime/arena"
)

// scenario is one recording of Robocode 1.9.3.9; see testdata/README.md.
type scenario struct {
	Name   string `json:"name"`
	Robots []struct {
		Start    arena.Start `json:"start"`
		Commands []string    `json:"commands"`
	} `json:"robots"`
	CommandsEndTurn int    `json:"commandsEndTurn"`
	Notes           string `json:"notes"`
	Events          []struct {
		Turn     int     `json:"turn"`
		Robot    int     `json:"robot"`
		Type     string  `json:"type"`
		Distance float64 `json:"distance"`
		Bearing  float64 `json:"bearing"`
		Heading  float64 `json:"heading"`
		Velocity float64 `json:"velocity"`
		Health   float64 `json:"hp"`
	} `json:"events"`
	Turns []struct {
		Robots  []arena.Readings `json:"robots"`
		Bullets []arena.Point    `json:"bullets"`
	} `json:"turns"`
}

func near(a, b float64) bool      { return math.Abs(a-b) <= 1e-6 }
func nearAngle(a, b float64) bool { return near(math.Remainder(a-b, 360), 0) }

func scenarios(t *testing.T) []scenario {
	t.Helper()
	data, err := os.ReadFile("testdata/robocode-traces.json")
	if err != nil {
		t.Fatal(err)
	}
	var file struct {
		Scenarios []scenario `json:"scenarios"`
	}
	if err := json.Unmarshal(data, &file); err != nil || len(file.Scenarios) < 30 {
		t.Fatalf("read %d scenarios: %v", len(file.Scenarios), err)
	}
	return file.Scenarios
}

// replay runs a scenario's commands once. The handlers only print.
func (s scenario) replay(t *testing.T, handlers string) fight {
	t.Helper()
	setup := duel()
	setup.Rules.FireAssist = false // The traces are of an AdvancedRobot, which has none.
	setup.Starts = nil
	var sources []string
	for _, robot := range s.Robots {
		setup.Starts = append(setup.Starts, &robot.Start)
		body := ""
		for _, command := range robot.Commands {
			body += "this." + command + ";"
		}
		sources = append(sources, once(body+`this.debug("done")`)+handlers)
	}
	return play(t, setup, len(s.Turns), sources...)
}

func alike(a, b arena.Readings) bool {
	return near(a.X, b.X) && near(a.Y, b.Y) && near(a.Velocity, b.Velocity) && near(a.Health, b.Health) &&
		nearAngle(a.Heading, b.Heading) && nearAngle(a.Turret, b.Turret) && nearAngle(a.Radar, b.Radar)
}

func isAt(bullet arena.Bullet, at arena.Point) bool {
	return near(bullet.X, at.X) && near(bullet.Y, at.Y)
}

func TestEveryTurnMatchesRobocode(t *testing.T) {
	for _, s := range scenarios(t) {
		t.Run(s.Name, func(t *testing.T) {
			f := s.replay(t, "")
			for i, want := range s.Turns {
				got := f.frames[i+1]
				for seat, w := range want.Robots {
					// A wall costs 0.2 in the dialect, where Robocode takes 3.
					if strings.HasPrefix(s.Name, "wall_") && w.Health < 100 {
						w.Health = 99.8
					}
					if g := got.Tanks[seat]; !alike(g, w) {
						t.Fatalf("turn %d, robot %d:\n got %+v\nwant %+v", got.Turn, seat, g, w)
					}
				}
				if !slices.EqualFunc(got.Bullets, want.Bullets, isAt) {
					t.Fatalf("turn %d: got bullets %v, want %v", got.Turn, got.Bullets, want.Bullets)
				}
			}
			end := s.CommandsEndTurn
			if strings.Contains(s.Notes, "Rounding residue") {
				end--
			}
			if got := f.notes(arena.NoteOutput, 0); len(got) != 1 || got[0].Turn != end {
				t.Errorf("the commands ended with %v, want turn %d", got, end)
			}
		})
	}
}

func TestEveryEventMatchesRobocode(t *testing.T) {
	const printing = `
		prototype.onHit = function () { this.debug('{"type":"hit"}') };
		prototype.onWallCollide = function () { this.debug('{"type":"wallCollide"}') };
		prototype.onRobotCollide = function () { this.debug('{"type":"robotCollide"}') };
		prototype.onEnemySpot = function (e) { this.debug(JSON.stringify({type: "enemySpot", distance: e.getDistance(),
			bearing: e.getBearing(), heading: e.getHeading(), velocity: e.getVelocity(), hp: e.getHp()})) };`
	for _, s := range scenarios(t) {
		t.Run(s.Name, func(t *testing.T) {
			f := s.replay(t, printing)
			got := slices.DeleteFunc(append(f.notes(arena.NoteOutput, 0), f.notes(arena.NoteOutput, 1)...),
				func(n arena.Note) bool { return n.Message.Error() == "done" })
			if len(got) != len(s.Events) {
				t.Fatalf("got %d events, want %+v", len(got), s.Events)
			}
			for _, want := range s.Events {
				i := slices.IndexFunc(got, func(n arena.Note) bool { return n.Turn == want.Turn && n.Seat == want.Robot })
				if i < 0 {
					t.Fatalf("no event for %+v", want)
				}
				g := want
				if err := json.Unmarshal([]byte(got[i].Message.Error()), &g); err != nil {
					t.Fatal(err)
				}
				if g.Type != want.Type || !near(g.Distance, want.Distance) || !near(g.Bearing, want.Bearing) ||
					!nearAngle(g.Heading, want.Heading) || !near(g.Velocity, want.Velocity) || !near(g.Health, want.Health) {
					t.Errorf("got %+v, want %+v", g, want)
				}
			}
		})
	}
}
