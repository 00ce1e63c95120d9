package importing_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/formats/importer"
	"playbench/runtime/locale"
)

// sample is a kind of linked file, whose versions are told apart by their size.
type sample struct {
	name string
	data func(size int) []byte
	link func(c *content.Change, file string) content.Path
	size func(p *content.Project) int
}

func samples() []sample {
	return []sample{{
		name: "cat.png",
		data: func(size int) []byte {
			var data bytes.Buffer
			_ = png.Encode(&data, image.NewNRGBA(image.Rect(0, 0, size, size))) // A buffer cannot fail.
			return data.Bytes()
		},
		link: func(c *content.Change, file string) content.Path {
			report, _ := importer.Import(c, file, importer.Options{})
			return report.Place
		},
		size: func(p *content.Project) int { return p.Pictures[len(p.Pictures)-1].Image.File.Size().X },
	}, {
		name: "cat.js",
		data: func(size int) []byte { return bytes.Repeat([]byte(";"), size) },
		link: func(c *content.Change, file string) content.Path {
			source, err := importing.ReadScript(file)
			c.Fail(err)
			robot := c.Add("/robots")
			c.Set(robot.Join("link"), file)
			c.Set(robot.Join("source"), source)
			return robot
		},
		size: func(p *content.Project) int { return len(p.Robots[len(p.Robots)-1].Source) },
	}}
}

func TestAnOpenedProjectTakesNothingFromAFileThatDiffersUntilAsked(t *testing.T) {
	for _, s := range samples() {
		t.Run(s.name, func(t *testing.T) {
			file := filepath.Join(t.TempDir(), s.name)
			save := func(size int) {
				if err := os.WriteFile(file, s.data(size), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			save(16)
			var place content.Path
			mailed := contenttest.Edited(content.Starter(), func(c *content.Change) { place = s.link(c, file) })
			save(17)
			b := panetest.New(t, mailed)
			t.Cleanup(importing.FollowLinks(b.Env))
			b.Await(t, func() bool { return len(b.Lines) == 1 })
			save(18)
			b.Await(t, func() bool { return len(b.Lines) >= 2 })
			if line := b.Lines[0]; b.Env.Doc.Project() != mailed || line.Message.ID != "link.differs" || line.Path != place {
				t.Fatalf("the project holds version %d, and the console %v", s.size(b.Env.Doc.Project()), b.Lines)
			}

			if err := importing.Reload(b.Env, place); err != nil || s.size(b.Env.Doc.Project()) != 18 {
				t.Fatal("it did not reload;", err)
			}
			save(19)
			b.Await(t, func() bool { return s.size(b.Env.Doc.Project()) == 19 })

			// Following a file for one project says nothing of the next.
			b.Lines = nil
			b.Env.Doc.Open(mailed)
			if b.Await(t, func() bool { return len(b.Lines) > 0 }); b.Env.Doc.Project() != mailed {
				t.Errorf("the next project took the file: %v", b.Lines)
			}
		})
	}
}

func TestRenamingAStrangersEntryDoesNotMakeItsShareFollowed(t *testing.T) {
	robots := samples()[1]
	// Two slashes make a network share on Windows, and are the same file elsewhere.
	file := "/" + filepath.Join(t.TempDir(), robots.name)
	if err := os.WriteFile(file, robots.data(16), 0o600); err != nil {
		t.Skip("no stand-in for a share here:", err)
	}
	var place content.Path
	mailed := contenttest.Edited(content.Starter(), func(c *content.Change) { place = robots.link(c, file) })
	b := panetest.New(t, mailed)
	t.Cleanup(importing.FollowLinks(b.Env))
	own := filepath.Join(t.TempDir(), robots.name)
	save := func(file string, size int) {
		if err := os.WriteFile(file, robots.data(size), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save(own, 1)
	if err := b.Env.Doc.Do(locale.Message{}, func(c *content.Change) {
		c.Rename(place, "renamed")
		robots.link(c, own)
	}); err != nil {
		t.Fatal(err)
	}
	save(file, 17)
	save(own, 2)
	b.Await(t, func() bool { return robots.size(b.Env.Doc.Project()) == 2 })
	save(own, 3)
	b.Await(t, func() bool { return robots.size(b.Env.Doc.Project()) == 3 })
	if source := b.Env.Doc.Project().Robots.Find("renamed").Source; len(source) != 16 {
		t.Errorf("the share was read again: %q", source)
	}
}
