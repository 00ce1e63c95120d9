// Package ldtk reads the levels of an LDtk project.
package ldtk

import "github.com/go-json-experiment/json/jsontext"

type project struct {
	DefaultGridSize int `json:"defaultGridSize"`
	Defs            *struct {
		Layers   []layerDef   `json:"layers"`
		Tilesets []tilesetDef `json:"tilesets"`
	} `json:"defs"`
	Levels []level `json:"levels"`
	Worlds []struct {
		Levels []level `json:"levels"`
	} `json:"worlds"`
}

type layerDef struct {
	UID    int `json:"uid"`
	Values []struct {
		Value int    `json:"value"`
		Name  string `json:"identifier"`
		Group int    `json:"groupUid"`
	} `json:"intGridValues"`
	Groups []struct {
		UID  int    `json:"uid"`
		Name string `json:"identifier"`
	} `json:"intGridValuesGroups"`
	ParallaxX float64 `json:"parallaxFactorX"`
	ParallaxY float64 `json:"parallaxFactorY"`
	PivotX    float64 `json:"tilePivotX"`
	PivotY    float64 `json:"tilePivotY"`
}

type tilesetDef struct {
	UID      int    `json:"uid"`
	Name     string `json:"identifier"`
	Path     string `json:"relPath"`
	Width    int    `json:"pxWid"`
	TileSize int    `json:"tileGridSize"`
	Spacing  int    `json:"spacing"`
	Padding  int    `json:"padding"`
	Tags     []struct {
		Name  string `json:"enumValueId"`
		Tiles []int  `json:"tileIds"`
	} `json:"enumTags"`
	Data []struct{} `json:"customData"`
}

type level struct {
	Name            string     `json:"identifier"`
	IID             string     `json:"iid"`
	Width           int32      `json:"pxWid"`
	Height          int32      `json:"pxHei"`
	Background      string     `json:"__bgColor"`
	BackgroundImage string     `json:"bgRelPath"`
	File            string     `json:"externalRelPath"`
	Fields          []field    `json:"fieldInstances"`
	Layers          []layer    `json:"layerInstances"`
	Neighbours      []struct{} `json:"__neighbours"`
}

type field struct {
	Name  string         `json:"__identifier"`
	Value jsontext.Value `json:"__value"`
}

type layer struct {
	Name        string   `json:"__identifier"`
	Type        string   `json:"__type"`
	Columns     int32    `json:"__cWid"`
	Rows        int32    `json:"__cHei"`
	GridSize    int      `json:"__gridSize"`
	Opacity     *float64 `json:"__opacity"`
	OffsetX     float64  `json:"__pxTotalOffsetX"`
	OffsetY     float64  `json:"__pxTotalOffsetY"`
	Tileset     int      `json:"__tilesetDefUid"`
	TilesetPath string   `json:"__tilesetRelPath"`
	Def         int      `json:"layerDefUid"`
	Visible     *bool    `json:"visible"`
	Values      []int32  `json:"intGridCsv"`
	AutoTiles   []tile   `json:"autoLayerTiles"`
	GridTiles   []tile   `json:"gridTiles"`
	Entities    []entity `json:"entityInstances"`
}

// The types of layer that hold more than tiles.
const (
	valueLayer  = "IntGrid"
	entityLayer = "Entities"
)

type tile struct {
	At     [2]float64 `json:"px"`
	Source [2]int32   `json:"src"`
	Number int        `json:"t"`
	Flips  int        `json:"f"`
	Alpha  *float64   `json:"a"`
}

type entity struct {
	Name   string     `json:"__identifier"`
	At     [2]float64 `json:"px"`
	Pivot  [2]float64 `json:"__pivot"`
	Width  float64    `json:"width"`
	Height float64    `json:"height"`
	Tags   []string   `json:"__tags"`
	Tile   *struct{}  `json:"__tile"`
	Fields []field    `json:"fieldInstances"`
}
