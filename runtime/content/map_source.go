package content

// MapSource remembers how a map was imported, so that importing it again does
// the same and can tell what the author has changed since.
type MapSource struct {
	File string `json:"file"`
	// Level is empty if the file can hold only one map.
	Level string       `json:"level,omitzero"`
	Rules []ImportRule `json:"rules"`
	// Left and Top are the map's first cell, and StartX and StartY its start as
	// imported. They count as the file does, so a resize changes only the first two.
	Left   int `json:"left,omitzero" field:"min=-4000000000,max=4000000000"`
	Top    int `json:"top,omitzero" field:"min=-4000000000,max=4000000000"`
	StartX int `json:"startX" field:"min=-4000000000,max=4000000000"`
	StartY int `json:"startY" field:"min=-4000000000,max=4000000000"`
	// Cells is the grid as it was imported. Where the map's differs, the author has painted.
	Cells Cells `json:"cells"`
	Extra
}

// ImportRule says what becomes of a layer, a value or a kind of object of an imported file.
type ImportRule struct {
	From    string     `json:"from"`
	Becomes ImportedAs `json:"becomes"`
	Extra
}

// ImportedAs is a kind of cell, the start, or nothing.
type ImportedAs string

// What a thing can be imported as. AsNothing leaves the cells as they are, and AsEmpty clears them.
const (
	AsNothing ImportedAs = "nothing"
	AsWall    ImportedAs = "wall"
	AsStart   ImportedAs = "start"
	AsMonster ImportedAs = "monster"
	AsBoss    ImportedAs = "boss"
	AsShop    ImportedAs = "shop"
	AsRandom  ImportedAs = "random"
	AsSpawn   ImportedAs = "spawn"
	AsEmpty   ImportedAs = "empty"
)

// Options lists them.
func (ImportedAs) Options() []ImportedAs {
	options := []ImportedAs{AsNothing, AsStart}
	for _, cell := range CellKinds("") {
		options = append(options, ImportedAs(cell.Name()))
	}
	return options
}

// CellNames is indexed by [Cell]. They are also the classes in a map exported for Tiled.
func CellNames() []ImportedAs {
	names := make([]ImportedAs, len(cellKinds))
	for cell, kind := range cellKinds {
		names[cell] = ImportedAs(kind.name)
	}
	return names
}
