package standalone

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

const gamePackage = "./app/game"

// recipe is how one player is built.
type recipe struct {
	name, system, processor string
	flags                   []string
}

func recipes(target Target) []recipe {
	stripped := []string{"-ldflags=-s -w"}
	return map[Target][]recipe{
		Linux:   {{linuxPlayer, "linux", "amd64", stripped}},
		Windows: {{windowsPlayer, "windows", "amd64", []string{"-ldflags=-s -w -H=windowsgui"}}},
		MacOS:   {{intelMacPlayer, "darwin", "amd64", stripped}, {appleMacPlayer, "darwin", "arm64", stripped}},
		Web:     {{webPlayer, "js", "wasm", slices.Concat(stripped, uninlined())}},
	}[target]
}

// uninlined turns inlining off in the code that reads files and text, which packs the web game 4% smaller.
func uninlined() (flags []string) {
	for _, packages := range []string{
		"go/...", "encoding/...", "text/...", "net/...", "archive/...", "golang.org/x/text/...",
		"github.com/go-json-experiment/...", "github.com/dlclark/...", "github.com/go-text/...",
		"github.com/dop251/goja/parser", "github.com/google/...", "playbench/runtime/formats/...",
	} {
		flags = append(flags, "-gcflags="+packages+"=-l")
	}
	return flags
}

// Progress is how many of a build's steps are done.
type Progress struct{ Done, Total int }

// Build brings a target's players up to date with the checkout. If there is work to do, it calls report, unless that is nil.
func (p Players) Build(ctx context.Context, target Target, report func(Progress)) error {
	if err := os.MkdirAll(p.Folder, 0o777); err != nil {
		return disk.Error(p.Folder, err)
	}
	err := disk.Locked(ctx, p.Folder, func() error {
		for _, r := range recipes(target) {
			if err := p.build(ctx, r, report); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return cmp.Or(ctx.Err(), error(locale.M("standalone.not-built", locale.Cause("Cause", err))))
	}
	return nil
}

// build leaves Go to say what is stale. The stamp is the checksum of the program that the player was last made from.
func (p Players) build(ctx context.Context, r recipe, report func(Progress)) error {
	work := filepath.Join(p.Checkout, "bin", "building")
	program, stamp := filepath.Join(work, r.name), filepath.Join(work, r.name+".stamp")
	if err := os.MkdirAll(work, 0o777); err != nil {
		return disk.Error(work, err)
	}
	if err := p.compile(ctx, r, program, report); err != nil {
		return err
	}
	built, err := disk.Read(program, largestPlayer)
	if err != nil {
		return err
	}
	sum := []byte(checksum(built))
	if last, _ := os.ReadFile(stamp); bytes.Equal(last, sum) && exists(p.Folder, r.name) && exists(p.Folder, licencesName) {
		return nil
	}
	licences, err := output(p.command(ctx, "bash", "scripts/licences", gamePackage))
	if err != nil {
		return err
	}
	files := []disk.File{{Path: r.name, Data: built}}
	if r.name == webPlayer {
		files, err = p.packForWeb(ctx, built)
		if err != nil {
			return err
		}
	}
	files = append(files, disk.File{Path: licencesName, Data: licences})
	for i := range files {
		files[i].Path = filepath.Join(p.Folder, files[i].Path)
	}
	return disk.WriteAll(append(files, disk.File{Path: stamp, Data: sum})...)
}

// compile counts the packages that Go names as it compiles them, out of those that it has called stale.
func (p Players) compile(ctx context.Context, r recipe, program string, report func(Progress)) error {
	goCommand := func(verb string, args ...string) *exec.Cmd {
		args = slices.Concat([]string{verb, "-trimpath", "-buildvcs=false"}, r.flags, args, []string{gamePackage})
		cmd := p.command(ctx, "go", args...)
		cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOOS="+r.system, "GOARCH="+r.processor)
		return cmd
	}
	listed, err := output(goCommand("list", "-deps", "-f", "{{if .Stale}}{{.ImportPath}}{{end}}"))
	if err != nil {
		return err
	}
	stale := strings.Fields(string(listed))
	cmd := goCommand("build", "-v", "-o", program)
	said, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	var complaints []string
	progress := Progress{Total: len(stale) + 1} // The last step is to link and pack.
	for lines := bufio.NewScanner(said); lines.Scan(); {
		if !slices.Contains(stale, lines.Text()) {
			complaints = append(complaints, lines.Text())
		} else if report != nil {
			progress.Done++
			report(progress)
		}
	}
	return explained(cmd.Wait(), strings.Join(complaints, "\n"))
}

func (p Players) packForWeb(ctx context.Context, wasm []byte) ([]disk.File, error) {
	root, err := output(p.command(ctx, "go", "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	support, err := disk.Read(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", webSupport), largestPlayer)
	if err != nil {
		return nil, err
	}
	streams, err := splitStreams(wasm)
	if err != nil {
		return nil, err
	}
	packed, err := p.compress(ctx, streams)
	return []disk.File{{Path: webPlayer, Data: packed}, {Path: webSupport, Data: support}}, err
}

// compress uses libdeflate where it is installed, which packs 4% smaller.
func (p Players) compress(ctx context.Context, data []byte) ([]byte, error) {
	if cmd := p.command(ctx, "libdeflate-gzip", "-12", "-c"); cmd.Err == nil {
		cmd.Stdin = bytes.NewReader(data)
		return output(cmd)
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

func (p Players) command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.WaitDelay = p.Checkout, time.Second // A cancelled program's children may hold its output open.
	return cmd
}

func output(cmd *exec.Cmd) ([]byte, error) {
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	return out, explained(err, complaints.String())
}

// explained replaces a program's exit status with the start of what it said.
func explained(err error, complaints string) error {
	const longest = 600
	if complaints = strings.TrimSpace(complaints); err == nil || complaints == "" {
		return err
	}
	return errors.New(strings.ToValidUTF8(complaints[:min(len(complaints), longest)], ""))
}
