package app

import (
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"playbench/editor"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

// firstFrame is the unit whose value is the time at which it is printed.
const firstFrame = "ms-to-first-frame"

// trials run beside the UI thread of a real editor, from its first frame on.
func trials() map[string]func(*probe) {
	all := map[string]func(*probe){
		"launch":   func(*probe) { fmt.Println(0, firstFrame) },
		"skill":    typeInASkill,
		"monster":  typeInAMonster,
		"table":    typeInTheTable,
		"paint":    paintWalls,
		"event":    editEvent,
		"tiles":    paintTiles,
		"walk":     walk,
		"play":     countFrames,
		"fight":    countFramesOfAFight,
		"pause":    rest,
		"drag":     func(p *probe) { dragBlocks(p, 1) },
		"drag-far": func(p *probe) { dragBlocks(p, 0.3) },
		"crowd":    countCrowdedFrames,
		"trails":   dragUnderTrails,

		"react":     timeSearches,
		"searched":  countFramesAfterASearch,
		"searching": countFramesDuringASearch,

		"author":       makeAGame,
		"recover":      recoverTheLastEdit,
		"monkey":       monkeyAround,
		"save-forever": saveForever,
		"soak":         soak,
		"repaint":      compareRepaints,
		"suspend":      suspend,
	}
	maps.Copy(all, slowTrials)
	return all
}

// slowTrials is filled by the tests behind the full tag.
var slowTrials = map[string]func(*probe){}

// probe watches the frames that a window paints.
type probe struct {
	*editor.Workbench
	painted chan struct{}

	// Only the UI thread uses these.
	shown   wire.Frame
	paints  int
	awaited wire.Revision // No frame older than this is up to date.
}

func newProbe(bench *editor.Workbench) *probe {
	p := &probe{Workbench: bench, painted: make(chan struct{}, 1)}
	var painting wire.Frame
	p.Viewport().OnPaint = func() {
		painting = p.Env().Play.Frame()
		fyne.Do(func() { p.notePainted(painting) }) // This runs when the whole window has been painted.
	}
	p.Env().Play.OnFrame(func(frame *wire.Frame) {
		if painting.Number == frame.Number { // The viewport was told first, and has painted it alone.
			p.notePainted(painting)
		}
	})
	return p
}

func (p *probe) notePainted(frame wire.Frame) {
	if frame.Number != p.shown.Number {
		p.shown = frame
		p.paints++
	}
	if len(p.painted) == 0 && frame.Revision >= max(p.awaited, p.Env().Play.Revision()) {
		p.painted <- struct{}{}
	}
}

// expect has awaitPaint pass over frames before a revision. Call it on the UI thread.
func (p *probe) expect(revision wire.Revision) {
	p.awaited = revision
	if len(p.painted) > 0 {
		<-p.painted
	}
}

// awaitPaint waits until the window has painted a frame that is up to date.
func (p *probe) awaitPaint() {
	select {
	case <-p.painted:
	case <-time.After(time.Minute):
		panic("no frame was painted")
	}
}

// editEvent changes the picture of a character beside the hero, with its outline open.
func editEvent(p *probe) {
	var event content.Path
	fyne.DoAndWait(func() {
		project := p.Env().Doc.Project()
		m := project.Maps.Find(project.Defaults.Map)
		character := m.Events[len(m.Events)-1]
		event = content.EventPath(m.ID, character.ID)
		p.Reveal(event)
		setup, beside := p.Env().Play.Setup(), character.At.Point().Add(image.Pt(0, 1))
		setup = mode.Changed(setup, func(s *rpgmode.Setup) { s.From = new(content.PositionOf(beside)) })
		p.Env().Play.Start(setup)
	})
	p.timeEdits(func(c *content.Change, i int) { c.Set(event.Join("sprite"), []content.SpriteID{"elder", "guard"}[i%2]) })
}

func paintWalls(p *probe) {
	p.timeEdits(func(c *content.Change, i int) {
		cell := []content.Cell{content.CellWall, content.CellEmpty}[i%2]
		c.Paint(c.Project().Defaults.Map, image.Pt(1, 0), content.NewGrid(image.Pt(1, 1), func(image.Point) content.Cell {
			return cell
		}))
	})
}

func (p *probe) timeEdits(edit func(c *content.Change, i int)) {
	p.timeActions(func(i int) {
		fyne.Do(func() {
			if err := p.Env().Doc.Do(locale.Message{}, func(c *content.Change) { edit(c, i) }); err != nil {
				panic(err)
			}
		})
	})
}

// timeActions reports how long the window takes to paint a frame that shows the one edit that an action makes.
func (p *probe) timeActions(act func(i int)) {
	const actions = 100
	time.Sleep(time.Second)
	var delays []float64
	used := timeOf(family())
	for i := range actions {
		// An uneven gap keeps the edits from falling in step with the frames.
		time.Sleep(time.Duration(40+i*37%120) * time.Millisecond)
		fyne.DoAndWait(func() { p.expect(p.Env().Play.Revision() + 1) })
		began := time.Now()
		act(i)
		p.awaitPaint()
		delays = append(delays, milliseconds(time.Since(began)))
	}
	fmt.Println(percentile(delays, 50), "median-ms")
	fmt.Println(percentile(delays, 95), "p95-ms")
	fmt.Println(milliseconds(timeOf(family())-used)/actions, "cpu-ms/edit")
	p.printGameWidth()
}

func (p *probe) printGameWidth() {
	fyne.DoAndWait(func() { fmt.Println(p.shown.Width, "game-pixels-wide") })
}

// countFrames also reports processor time for a frame, which holds on a busy machine too.
func countFrames(p *probe) {
	type tally struct {
		drawn          uint64
		painted        int
		editor, player time.Duration
		at             time.Time
	}
	count := func() (t tally) {
		fyne.DoAndWait(func() { t.drawn, t.painted, t.at = p.Env().Play.Frame().Number, p.paints, time.Now() })
		t.editor, t.player = timeOf(family()[:1]), timeOf(family()[1:])
		return t
	}
	time.Sleep(time.Second)
	before := count()
	time.Sleep(5 * time.Second)
	after := count()
	drawn, painted, seconds := float64(after.drawn-before.drawn), float64(after.painted-before.painted),
		after.at.Sub(before.at).Seconds()
	fmt.Println(drawn/seconds, "player-frames/s")
	fmt.Println(painted/seconds, "window-frames/s")
	fmt.Println(milliseconds(after.player-before.player)/drawn, "player-cpu-ms/frame")
	fmt.Println(milliseconds(after.editor-before.editor)/painted, "window-cpu-ms/frame")
	p.printGameWidth()
}

// countCrowdedFrames waits for a boss fight's crowd to gather.
func countCrowdedFrames(p *probe) {
	var status *bossmode.Status
	for status == nil || status.Clock < 4*content.Second {
		time.Sleep(100 * time.Millisecond)
		fyne.DoAndWait(func() { status = bossmode.StatusIn(p.Env().Play.Status()) })
	}
	fmt.Println(status.Enemies, "enemies")
	fmt.Println(status.Shots, "shots")
	countFrames(p)
}

// countFramesOfAFight has a bot fight a phase, so that no two frames are alike and the pane's playhead moves.
func countFramesOfAFight(p *probe) {
	p.startFight()
	countFrames(p)
}

func (p *probe) startFight() {
	fyne.DoAndWait(func() {
		setup := p.Env().Play.Setup()
		first := p.Env().Doc.Project().Bosses[0].Phases[0].ID
		setup = mode.Changed(setup, func(s *bossmode.Setup) {
			s.Phase, s.Controls.Bot.Name, s.Controls.Aids.Invincible = first, mode.Skilled, true
		})
		p.Env().Play.Start(setup)
	})
}

func rest(p *probe) {
	const span = 10 * time.Second
	time.Sleep(2 * time.Second)
	fyne.DoAndWait(func() { p.Env().Play.SetPaused(true) })
	time.Sleep(time.Second)
	before, _ := usage()
	time.Sleep(span)
	after, megabytes := usage()
	fmt.Println(100*(after-before).Seconds()/span.Seconds(), "%-of-a-core")
	fmt.Println(megabytes, "MB")
}

// family lists this process and all that descend from it.
func family() []string {
	processes := []string{"self"}
	for i := 0; i < len(processes); i++ {
		for _, children := range procFields(processes[i] + "/task/*/children") {
			processes = append(processes, children...)
		}
	}
	return processes
}

// usage adds up the processor time and resident memory of the family.
func usage() (processor time.Duration, megabytes float64) {
	processes := family()
	processor = timeOf(processes)
	for _, process := range processes {
		for _, memory := range procFields(process + "/statm") {
			pages, _ := strconv.Atoi(memory[1])
			megabytes += float64(pages*os.Getpagesize()) / 1e6
		}
	}
	if len(processes) < 2 || processor == 0 {
		panic("/proc does not show the player's process and its time")
	}
	return processor, megabytes
}

func timeOf(processes []string) (sum time.Duration) {
	for _, process := range processes {
		for _, thread := range procFields(process + "/task/*/schedstat") {
			nanoseconds, _ := strconv.ParseInt(thread[0], 10, 64)
			sum += time.Duration(nanoseconds)
		}
	}
	return sum
}

// procFields reads the words of each file under /proc that matches a pattern.
func procFields(pattern string) (files [][]string) {
	names, _ := filepath.Glob("/proc/" + pattern)
	for _, name := range names {
		if text, err := os.ReadFile(name); err == nil {
			files = append(files, strings.Fields(string(text)))
		}
	}
	return files
}
