package ldtk

import (
	"cmp"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// reader holds what the levels of a project share.
type reader struct {
	*foreignmap.Reading
	// from is the project's file, which all paths start from.
	from     string
	gridSize int
	listed   []level
	layers   map[int]layerDef
	defs     map[int]tilesetDef
	tilesets map[int]*tileset
}

func begin(path string) *reader {
	reading := foreignmap.Begin(path)
	return &reader{
		Reading: reading, from: foreignmap.LDtkProjectOf(reading.Path), gridSize: 16,
		layers: map[int]layerDef{}, defs: map[int]tilesetDef{}, tilesets: map[int]*tileset{},
	}
}

// Read reads every level of a project from the data of the file at a path,
// and the level files and images that it names.
func Read(path string, data []byte) (*foreignmap.File, error) {
	r := begin(path)
	if err := r.readProject(data); err != nil {
		return nil, err
	}
	for _, l := range r.listed {
		found := true
		var err error
		if l.Layers == nil && l.File != "" {
			found, err = r.Decode(foreignmap.Resolve(r.from, l.File), []string{".ldtkl"}, "foreign.no-level", l.decode)
		}
		if found {
			err = r.addLevel(&l)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(r.Levels) == 0 {
		return nil, append(r.Notes.Messages(), locale.M("foreign.no-levels"))[0]
	}
	return &r.File, nil
}

// ReadLevel reads one level's file. Its project, which is named after its
// folder, gives the names of values and the cut of tilesets.
func ReadLevel(path string, data []byte) (*foreignmap.File, error) {
	var l level
	if err := l.decode(data); err != nil {
		return nil, err
	}
	r := begin(path)
	if _, err := r.Decode(r.from, []string{".ldtk"}, "foreign.no-project", r.readProject); err != nil {
		return nil, err
	}
	return &r.File, r.addLevel(&l)
}

func (r *reader) readProject(data []byte) error {
	var p project
	if err := foreignmap.DecodeJSON(data, &p); err != nil {
		return err
	}
	if p.Defs == nil {
		return locale.M("foreign.not-a-map")
	}
	r.gridSize = cmp.Or(p.DefaultGridSize, r.gridSize)
	for _, def := range p.Defs.Layers {
		r.layers[def.UID] = def
	}
	for _, def := range p.Defs.Tilesets {
		r.defs[def.UID] = def
	}
	r.listed = p.Levels
	for _, world := range p.Worlds {
		r.listed = append(r.listed, world.Levels...)
	}
	if len(r.listed) > content.MaxListEntries {
		return locale.M("foreign.too-many-parts", locale.Int("Limit", content.MaxListEntries))
	}
	return nil
}

func (l *level) decode(data []byte) error {
	*l = level{}
	err := foreignmap.DecodeJSON(data, l)
	if err == nil && l.Layers == nil {
		return locale.M("foreign.not-a-map")
	}
	return err
}
