// Package importer turns a file from elsewhere into edits to a project. The
// import command and the editor both go through it.
//
// A new kind of source is a file here with the function that reads it, and one line in [formats].
package importer

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/disk"
	"playbench/runtime/formats/bulletml"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/ldtk"
	"playbench/runtime/formats/stattable"
	"playbench/runtime/formats/tiled"
	"playbench/runtime/locale"
)

// formats lists the kinds of source. The first that takes a file reads it.
func formats() []format {
	return []format{
		{extensions: stattable.Extensions(), claims: stattable.IsTable, read: readTable},
		{extensions: []string{".txt", ".csv", ".tsv"}, read: readTextMap},
		{extensions: TilesetExtensions(), claims: isTileset, read: readTileset},
		{extensions: []string{".ldtk"}, levels: ldtk.Read},
		{extensions: []string{".ldtkl"}, levels: ldtk.ReadLevel},
		{extensions: []string{".json"}, claims: isLDtk, levels: ldtk.Read},
		{extensions: []string{".tmx", ".tmj", ".json"}, levels: tiled.Read},
		{extensions: []string{robotfile.Extension}, read: readRobot},
		{extensions: []string{bulletml.Extension}, read: readBulletML},
		{extensions: SoundExtensions(), read: readSound},
		{extensions: FontExtensions(), read: readFont},
		{extensions: bitmap.Extensions(), read: readPicture},
	}
}

// format is one kind of source.
type format struct {
	// extensions are in lower case, with the dot.
	extensions []string
	// claims tells this format from a later one with the same extension. Nil takes any file.
	claims func(data []byte) bool
	// read makes the job's edits, and sets its place and summary.
	read func(*job) error
	// levels takes the place of read for another editor's maps, about which the author is asked first.
	levels func(path string, data []byte) (*foreignmap.File, error)
}

// formatOf is the zero value if no format takes a file.
func formatOf(path string, data []byte) format {
	for _, f := range formats() {
		if slices.Contains(f.extensions, foreignmap.Extension(path)) && (f.claims == nil || f.claims(data)) {
			return f
		}
	}
	return format{}
}

// Options adjusts an import. The zero value is the default.
type Options struct {
	// ID is the entry to add or replace. By default the import replaces what came from
	// the same file, or else adds an entry that is named after the file.
	ID string
	// Picture is what a new picture is for. By default it is guessed from the image.
	Picture content.PictureUse
	// AsBlocks turns a robot's JavaScript into blocks.
	AsBlocks bool
	// Rank, unless nil, is the $rank of a BulletML file.
	Rank *float64
	// Table, unless empty, is the list that the file is a table of, whatever its header says.
	Table content.Path
	// Maps, unless nil, is what [ReadForeignMaps] made of the file, which is then not worked out again.
	Maps *foreignmap.File
	// Rules, for a map from Tiled or LDtk, come before those of an earlier import and before our guesses.
	Rules []content.ImportRule
}

// Report says what an import did.
type Report struct {
	// Place is what was added or replaced.
	Place   content.Path
	Summary locale.Message
	// Warnings name the file without its folder, which would push the cause out of a console line.
	Warnings []locale.Message
}

// job is one import under way.
type job struct {
	Report
	options Options
	path    string
	data    []byte
	change  *content.Change
}

// Extensions lists how the names of importable files end.
func Extensions() []string {
	var all []string
	for _, f := range formats() {
		all = append(all, f.extensions...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// Import reads a file and adds its edits to a change. An error names the file,
// and also fails the change.
func Import(change *content.Change, path string, options Options) (Report, error) {
	data, err := disk.Read(path, content.MaxBundleBytes)
	j := job{options: options, path: path, data: data, change: change}
	if err == nil {
		err = locale.ErrorAt(path, j.run())
	}
	if err != nil {
		change.Fail(err)
		return Report{}, err
	}
	for i, warning := range j.Warnings {
		j.Warnings[i] = locale.At(filepath.Base(path), warning)
	}
	return j.Report, nil
}

func (j *job) run() error {
	if j.options.ID != "" {
		if err := content.CheckID(j.options.ID); err != nil {
			return err
		}
	}
	if j.options.AsBlocks && foreignmap.Extension(j.path) != robotfile.Extension {
		return locale.M("blocks.import.not-script")
	}
	if j.options.Rank != nil && foreignmap.Extension(j.path) != bulletml.Extension {
		return locale.M("bulletml.rank-given")
	}
	var err error
	switch f := formatOf(j.path, j.data); {
	case j.options.Table != "":
		err = readTable(j)
	case f.read != nil:
		err = f.read(j)
	case f.levels != nil:
		err = readForeignMaps(j, f)
	default:
		err = locale.M("import.unknown-kind", locale.String("Want", strings.Join(Extensions(), ", ")))
	}
	_, _, refused := j.change.Result()
	return cmp.Or(err, refused)
}

func (j *job) name() string { return foreignmap.Stem(j.path) }

func (j *job) warn(id locale.ID, args ...locale.Arg) {
	j.Warnings = append(j.Warnings, locale.M(id, args...))
}
