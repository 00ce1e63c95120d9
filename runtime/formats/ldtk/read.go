package ldtk

import (
	"cmp"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// The endings of a project's file and of a level's.
const (
	ProjectExtension = ".ldtk"
	LevelExtension   = ".ldtkl"
)

// reader holds what the levels of a project share.
type reader struct {
	*foreignmap.Reading
	// from is the project's file, which all paths start from.
	from     string
	gridSize int
	layers   map[int]layerDef
	defs     map[int]tilesetDef
	tilesets map[int]*tileset
}

func begin(path string) (*reader, error) {
	reading, err := foreignmap.Begin(path)
	return &reader{
		Reading: reading, from: reading.Path, gridSize: 16,
		layers: map[int]layerDef{}, defs: map[int]tilesetDef{}, tilesets: map[int]*tileset{},
	}, err
}

// Read reads every level of a project from the data of the file at a path,
// and the level files and images that it names.
func Read(path string, data []byte) (*foreignmap.File, error) {
	r, err := begin(path)
	if err != nil {
		return nil, err
	}
	levels, err := r.readProject(data)
	if err != nil {
		return nil, err
	}
	for i := range levels {
		l := &levels[i]
		if l.Layers == nil && l.File != "" {
			file := foreignmap.Resolve(r.from, l.File)
			data, err := r.Open(file, []string{LevelExtension}, "foreign.no-level")
			if err != nil {
				return nil, err
			} else if data == nil {
				continue
			} else if l, err = decodeLevel(data); err != nil {
				return nil, locale.At(file, err)
			}
		}
		if err := r.addLevel(l); err != nil {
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
	l, err := decodeLevel(data)
	if err != nil {
		return nil, err
	}
	r, err := begin(path)
	if err != nil {
		return nil, err
	}
	r.from = foreignmap.LDtkProjectOf(r.Path)
	if data, err = r.Open(r.from, []string{ProjectExtension}, "foreign.no-project"); err != nil {
		return nil, err
	} else if data != nil {
		if _, err := r.readProject(data); err != nil {
			return nil, locale.At(r.from, err)
		}
	}
	if err := r.addLevel(l); err != nil {
		return nil, err
	}
	return &r.File, nil
}

func (r *reader) readProject(data []byte) ([]level, error) {
	var p project
	if err := foreignmap.DecodeJSON(data, &p); err != nil {
		return nil, err
	}
	if p.Defs == nil {
		return nil, locale.M("foreign.not-a-map")
	}
	r.gridSize = cmp.Or(p.DefaultGridSize, r.gridSize)
	for _, def := range p.Defs.Layers {
		r.layers[def.UID] = def
	}
	for _, def := range p.Defs.Tilesets {
		r.defs[def.UID] = def
	}
	for _, world := range p.Worlds {
		p.Levels = append(p.Levels, world.Levels...)
	}
	if len(p.Levels) > content.MaxListEntries {
		return nil, locale.M("foreign.too-many-parts", locale.Int("Limit", content.MaxListEntries))
	}
	return p.Levels, nil
}

func decodeLevel(data []byte) (*level, error) {
	var l level
	if err := foreignmap.DecodeJSON(data, &l); err != nil {
		return nil, err
	}
	if l.Layers == nil {
		return nil, locale.M("foreign.not-a-map")
	}
	return &l, nil
}
