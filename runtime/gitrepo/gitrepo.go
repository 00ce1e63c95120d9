// Package gitrepo has git merge and compare projects through Playbench, and reads a project's last commit.
package gitrepo

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

const (
	attributesName = ".gitattributes"
	attributes     = "*" + content.Extension + " merge=playbench diff=playbench"
	mostAttributes = 1 << 20
)

// Root returns the top of the working tree that a folder is in.
func Root(ctx context.Context, folder string) (string, error) {
	top, err := git(ctx, folder, "rev-parse", "--show-toplevel")
	return filepath.FromSlash(strings.TrimRight(string(top), "\r\n")), err
}

// SetUp names a program as the merge driver and the diff command for projects, in the repository
// that a folder is in. It returns the path of the attributes file, and may be repeated.
func SetUp(ctx context.Context, folder, program string) (string, error) {
	root, err := Root(ctx, folder)
	if err != nil {
		return "", err
	}
	path := filepath.Join(root, attributesName)
	present, err := readIfThere(path)
	if err != nil {
		return "", err
	}
	// Git runs both through a POSIX shell, on Windows too.
	quoted := "'" + strings.ReplaceAll(filepath.ToSlash(program), "'", `'\''`) + "'"
	for _, setting := range [][2]string{
		{"merge.playbench.name", "Playbench projects"},
		{"merge.playbench.driver", strings.ReplaceAll(quoted, "%", "%%") + " merge %O %A %B"},
		{"diff.playbench.command", quoted + " diff --git --"},
	} {
		if _, err := git(ctx, root, "config", "--local", setting[0], setting[1]); err != nil {
			return "", err
		}
	}
	isOurs := func(line string) bool { return strings.TrimSpace(line) == attributes }
	if slices.ContainsFunc(strings.Split(string(present), "\n"), isOurs) {
		return path, nil
	}
	if len(present) > 0 && !bytes.HasSuffix(present, []byte("\n")) {
		present = append(present, '\n')
	}
	return path, disk.Write(path, append(present, attributes+"\n"...))
}

func readIfThere(path string) ([]byte, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return disk.Read(path, mostAttributes)
}

// Committed reads a project as its repository's last commit has it.
func Committed(ctx context.Context, file string) (*content.Project, error) {
	data, err := git(ctx, filepath.Dir(file), "cat-file", "blob", "HEAD:./"+filepath.Base(file))
	if err != nil {
		return nil, err
	}
	p, err := content.Decode(data)
	return p, locale.ErrorAt(file, err)
}

func git(ctx context.Context, folder string, args ...string) ([]byte, error) {
	out, err := exec.CommandContext(ctx, "git", append([]string{"-C", folder}, args...)...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		cause := cmp.Or(strings.TrimSpace(string(exit.Stderr)), exit.Error())
		return nil, locale.At(folder, locale.M("changes.git.failed", locale.String("Cause", cause)))
	}
	if errors.Is(err, exec.ErrNotFound) {
		return nil, locale.M("changes.git.missing")
	}
	return out, err
}
