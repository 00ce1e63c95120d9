//go:build full && linux

package replay_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// The recorded play is verified tick by tick in a test program built for each processor.
func TestRecordedPlayHasTheSameChecksumsOnEveryProcessor(t *testing.T) {
	root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, target := range []struct {
		system, processor string
		runner            []string
	}{
		{"linux", "amd64", []string{"qemu-x86_64"}},
		{"linux", "arm64", []string{"qemu-aarch64"}},
		{
			"js", "wasm",
			[]string{"node", "--stack-size=8192", filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec_node.js")},
		},
	} {
		program := filepath.Join(t.TempDir(), "replay.test")
		build := exec.CommandContext(t.Context(), "go", "test", "-c", "-ldflags=-s -w", "-o", program)
		build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+target.system, "GOARCH="+target.processor)
		if out, err := build.CombinedOutput(); err != nil {
			t.Fatalf("building for %s: %v\n%s", target.processor, err, out)
		}
		if target.processor == runtime.GOARCH {
			target.runner = nil
		}
		words := slices.Concat(target.runner, []string{program, "-test.v", "-test.run=^TestRecordedPlayStillMatches$"})
		run := exec.CommandContext(t.Context(), words[0], words[1:]...)
		run.Env = []string{} // WebAssembly has little room for an environment.
		out, err := run.CombinedOutput()
		got := regexp.MustCompile(`checksum .*`).FindAllString(string(out), -1)
		if want == nil {
			want = got
		}
		if err != nil || len(got) == 0 || !slices.Equal(got, want) {
			t.Errorf("on %s: %v\n%s\nwant %q", target.processor, err, out, want)
		}
		t.Log(target.processor, got)
	}
}
