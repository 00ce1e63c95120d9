//go:build full

package main_test

import (
	"bytes"
	"encoding/base64"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/standalone"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild()
	m.Run()
}

func pageOf(t *testing.T, project *content.Project) []byte {
	t.Helper()
	path, err := standalone.Export(t.Context(), project, standalone.Options{
		Target: standalone.Web, Players: standalone.Players{Folder: filepath.Join(checkout, "players")},
		To: t.TempDir(), Language: locale.English,
	})
	must(t, err)
	page, err := os.ReadFile(path)
	must(t, err)
	t.Logf("the page has %d bytes", len(page))
	return page
}

const (
	stick       = `document.querySelector("#stick")`
	firstInMenu = `document.querySelector("#menu button")`
)

func TestEveryModeIsPlayedByTouchAlone(t *testing.T) {
	p := openOnAPhone(t, pageOf(t, content.Starter()))
	p.find(button("Boss fight"))
	p.picture("title")
	p.tapAt(spot{X: 195, Y: 302 * 390 / 640}) // The picture's own button.
	p.tap("Start")
	left, dash := p.find(stick), p.find(button("Dash"))
	left.X, dash.ID = left.X-50, 1
	p.touch(left)
	p.touch(left, dash)
	p.await(button("Dash") + `.classList.contains("dim")`)
	p.picture("boss")
	p.touch()
	p.hold(844, 360)
	p.await(`document.querySelector("canvas").height == 720`)
	p.picture("boss-sideways")
	p.tap("Pause")
	p.tap("Quit")

	p.tap("Robot arena")
	p.await("!" + button("Robot arena"))
	p.tapAt(p.find(firstInMenu))
	p.find(button("Leave"))
	p.picture("arena-sideways")
	p.tap("Skip to the end")
	p.await("!" + button("Skip to the end"))
	p.hold(390, 750)
	p.await(`document.querySelector("canvas").width == 780`)
	p.picture("arena")
	p.tap("Leave")
	p.tap("Settings")
	p.find(button("Music +"))
	p.picture("settings")
	p.tap("Back")
	p.tap("Quit")

	p.tap("Adventure")
	p.await("!" + button("Adventure"))
	p.tapAt(p.find(firstInMenu))
	down := p.find(stick)
	p.picture("map")
	down.Y += 50
	p.touch(down)
	p.await(stick + ".hidden") // A battle has begun.
	p.touch()
	p.picture("battle")
	won := within(time.Minute, func() bool {
		p.tapAt(spot{X: 100, Y: 490}) // The first command, under the caption.
		// A tap that comes after the last blow may open the map's menu.
		return p.await(`String(!`+stick+`.hidden || !!`+button("Back")+`)`) == `"true"`
	})
	if !won {
		t.Error("the battle never ended")
	}
}

func TestAPartyFightsAndShopsByTouchAlone(t *testing.T) {
	party, err := content.Example("party")
	must(t, err)
	p := openOnAPhone(t, pageOf(t, contenttest.Edited(party, func(c *content.Change) {
		c.Set("/hero/attack", 999)
		c.Set("/hero/speed", 999)
		c.Set("/rules/missChance", 0)
		c.Set("/maps/town/events/opening/steps", jsontext.Value(`[{"say": {"text": "Wolves at the gate!"}},
			{"battle": {"against": "troop", "troop": "strays"}}, {"shop": {"shop": "`+party.Shops[0].ID+`"}}]`))
	})))
	p.tap("Start")
	p.await(captionHas("Wolves at the gate!"))
	p.picture("party-talk")
	within(time.Minute, func() bool { // The first tap may only finish the writing.
		p.tapAt(spot{X: 195, Y: 20})
		return !p.has(button("Next"))
	})
	p.find(button("Strike"))
	p.picture("party-battle")
	p.tap("Strike")
	p.await(captionHas("Target: "))
	p.tap("Back")
	p.tap("Strike")
	p.await(captionHas("Target: "))
	p.picture("party-target")
	shopping := within(time.Minute, func() bool {
		if p.has(button("Sell")) {
			return true
		}
		p.tapAt(spot{X: 100, Y: 490}) // The first command, or the first target.
		return false
	})
	if !shopping {
		t.Fatal("the battle never ended")
	}
	p.await(captionHas("Gold: "))
	p.picture("party-shop")
	p.tap("Leave")
	p.tap("Menu")
	p.tap("Items")
	p.await("!" + button("Items"))
	p.picture("party-items")
	p.tap("Back")
	p.find(button("Items")) // Until the menu is back, the next tap would aim at the button that is going.
	p.tap("Back")
	p.find(stick)
}

func captionHas(words string) string {
	return `document.querySelector("#caption").textContent.includes("` + words + `")`
}

// An export refuses such a robot, unless it goes wrong only in a round that the trial did not play.
func TestARobotThatNeverEndsLeavesThePageAlive(t *testing.T) {
	archive, err := disk.PackGame(contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(content.GamePath, content.Game{Icon: "slime", Arena: true})
		for _, robot := range c.Project().Robots {
			c.Set(content.Root.Join("robots", string(robot.ID), "source"), content.Script("prototype.onIdle = function () {};"))
		}
		stuck := string(c.Project().Matches[0].Seats[0].Robot)
		c.Set(content.Root.Join("robots", stuck, "source"), content.Script("prototype.onIdle = function () { for (;;) {} };"))
	}))
	must(t, err)
	page := pageOf(t, content.Starter())
	carried := regexp.MustCompile(`id="game"[^>]*>([^<]+)`).FindSubmatch(page)[1]
	p := openOnAPhone(t, bytes.Replace(page, carried, base64.StdEncoding.AppendEncode(nil, archive), 1))
	p.tapAt(p.find(firstInMenu))
	p.tap("Leave")
	p.await("!" + button("Leave"))
	p.tapAt(p.find(firstInMenu))
	p.tap("Skip to the end")
	p.await("!" + button("Skip round"))
	p.picture("stuck")
}
