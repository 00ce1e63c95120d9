package app

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"playbench/assets/examples"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
)

// saveExample writes an example into a folder, and returns its path.
func saveExample(t testing.TB, folder string, id examples.ID) string {
	t.Helper()
	path := filepath.Join(folder, string(id)+content.Extension)
	data, err := examples.Bundle(id)
	if err == nil {
		err = disk.Write(path, data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnEditorKilledWhileItSavesLeavesAProjectThatOpens(t *testing.T) {
	path := saveExample(t, t.TempDir(), examples.Starter)
	moments, gold := rand.New(rand.NewPCG(1, 0)), 0
	for kill := range kills {
		editor := editorOn(t, t.TempDir(), "save-forever", path)
		out, _ := editor.StdoutPipe()
		if err := editor.Start(); err != nil {
			t.Fatal(err)
		}
		if lines := bufio.NewScanner(out); !lines.Scan() {
			t.Fatal("the editor ended before it saved")
		}
		time.Sleep(time.Duration(moments.IntN(60_000)) * time.Microsecond)
		_ = editor.Process.Kill()
		_ = editor.Wait()
		project, _, err := disk.ReadProject(path)
		if err != nil || project.Hero.Gold <= gold {
			t.Fatalf("after kill %d the last save is lost: %v", kill, err)
		}
		gold = project.Hero.Gold
	}
}

func (p *probe) edit(build func(c *content.Change)) {
	if err := p.Env().Doc.Do(locale.Message{}, build); err != nil {
		panic(err)
	}
}

func saveForever(p *probe) {
	fyne.DoAndWait(func() {
		for {
			p.edit(func(c *content.Change) { c.Set("/hero/gold", c.Project().Hero.Gold+1) })
			p.menuItem("Save").Action()
			fmt.Println("saved")
		}
	})
}

// soakVariable is how long BenchmarkSoak goes on, such as 1h. With none, a soak is three rounds.
const soakVariable = "SOAK"

func TestPlayingAndEditingLeaveNoGoroutineOrProcessBehind(t *testing.T) {
	succeed(t, editorOn(t, t.TempDir(), "soak"), "MB-gained-in-second-half")
}

// BenchmarkSoak is the memory that the editor and its children gain over a long sitting.
func BenchmarkSoak(b *testing.B) {
	if os.Getenv(soakVariable) == "" {
		b.Setenv(soakVariable, "1m")
	}
	report(b, 1, "soak")
}

// holdings are what the editor and its children hold.
type holdings struct {
	goroutines, processes int
	heap, resident        float64 // in megabytes
}

func held() holdings {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	_, resident := usage()
	return holdings{runtime.NumGoroutine(), len(family()), float64(memory.HeapAlloc) / 1e6, resident}
}

// soak reports each half of a sitting apart: caches fill in the first, and only a leak goes on in the second.
func soak(p *probe) {
	span, _ := time.ParseDuration(os.Getenv(soakVariable))
	// Fyne lets go of a widget a minute after its last use, and only as it paints. A long soak waits that out.
	settle := func() {
		for range int(min(span/10, 80*time.Second) / time.Second) {
			fyne.DoAndWait(p.Viewport().Refresh)
			time.Sleep(time.Second)
		}
	}
	p.sit()
	settle()
	rounds, before := 1, held()
	for _, half := range []string{"first", "second"} {
		for end, again := time.Now().Add(span/2), true; again; again = time.Now().Before(end) {
			p.sit()
			rounds++
		}
		settle()
		var after holdings
		p.until(fmt.Sprintf("as few goroutines and processes as %+v", before), func() bool {
			after = held()
			return after.goroutines <= before.goroutines && after.processes <= before.processes
		})
		fmt.Println(after.heap-before.heap, "heap-MB-gained-in-"+half+"-half")
		fmt.Println(after.resident-before.resident, "MB-gained-in-"+half+"-half")
		before.heap, before.resident = after.heap, after.resident
	}
	fmt.Println(rounds, "rounds")
}

// sit is one round of a sitting: it visits every pane, and edits under each mode as it plays.
func (p *probe) sit() {
	for _, place := range p.Places() {
		fyne.DoAndWait(func() { p.Reveal(place) })
	}
	for _, name := range []mode.Name{arenamode.Name, bossmode.Name, rpgmode.Name} {
		fyne.DoAndWait(func() {
			p.Play(name)
			setup := p.Env().Play.Setup()
			setup = mode.Changed(setup, func(s *bossmode.Setup) { s.Controls.Bot.Name = mode.Skilled })
			p.Env().Play.Start(setup)
		})
		for range 5 {
			fyne.DoAndWait(func() { p.edit(func(c *content.Change) { c.Set("/hero/gold", c.Project().Hero.Gold+1) }) })
			p.awaitPaint()
			time.Sleep(100 * time.Millisecond)
		}
	}
}
