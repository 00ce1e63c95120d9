package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/content/merge"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// version is a file that is merged or compared. Its project is nil if it is empty, as git gives one that did not exist.
type version struct {
	data    []byte
	project *content.Project
}

// readVersions reads files side by side. Those from a position on must not be empty.
func readVersions(files []string, firstRequired int) ([]version, error) {
	versions, failures := make([]version, len(files)), make([]error, len(files))
	var reading sync.WaitGroup
	for i, file := range files {
		reading.Go(func() {
			v := &versions[i]
			v.data, failures[i] = disk.Read(file, content.MaxBundleBytes)
			if failures[i] == nil && (i >= firstRequired || len(bytes.TrimSpace(v.data)) > 0) {
				var err error
				v.project, err = content.Decode(v.data)
				failures[i] = locale.ErrorAt(file, err)
			}
		})
	}
	reading.Wait()
	return versions, cmp.Or(failures...)
}

func (e *Env) mergeCommand() *cobra.Command {
	command := &cobra.Command{Use: "merge BASE OURS THEIRS", Short: e.Tr.T("cli.merge"), Args: cobra.ExactArgs(3)}
	command.RunE = func(command *cobra.Command, files []string) error {
		merged, err := mergeFiles(command.Context(), files)
		if err != nil || len(merged.Clashes) == 0 {
			return err
		}
		for _, clash := range merged.Clashes {
			if _, err := fmt.Fprintf(e.Out, "%s: %s\n", clash.Path, clash.Words(e.Tr).Line); err != nil {
				return err
			}
		}
		return locale.M("cli.merge.clashes", locale.Int("Count", len(merged.Clashes)))
	}
	return command
}

func mergeFiles(ctx context.Context, files []string) (merged merge.Result, err error) {
	target := files[1]
	result := func([]byte) ([]byte, error) {
		versions, err := readVersions(files, 1)
		if err != nil {
			return nil, err
		}
		base, ours, theirs := versions[0], versions[1], versions[2]
		merged, err = merge.Merge(base.project, ours.project, theirs.project)
		switch {
		case err != nil:
			return nil, locale.At(target, err)
		case bytes.Equal(base.data, ours.data), merged.Project == theirs.project:
			return theirs.data, nil
		case merged.Project == ours.project:
			return ours.data, nil
		}
		data, err := merged.Project.Encode()
		return data, locale.ErrorAt(target, err)
	}
	if strings.EqualFold(filepath.Ext(target), ".json") {
		err = disk.Update(ctx, target, result)
		return merged, err
	}
	// It is git's temporary file, beside which a backup would be litter.
	data, err := result(nil)
	if err != nil {
		return merged, err
	}
	return merged, disk.Write(target, data)
}
