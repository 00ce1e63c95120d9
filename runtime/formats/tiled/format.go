// Package tiled reads the maps and tilesets of the Tiled editor, as XML or as
// JSON, and writes a map as XML.
package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"image"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// The types here serve both syntaxes, and writing too. Where XML and JSON
// differ in shape, each has its own field.

type tileMap struct {
	XMLName     xml.Name   `json:"-"`
	Version     string     `xml:"version,attr" json:"-"`
	Orientation string     `xml:"orientation,attr" json:"orientation"`
	RenderOrder string     `xml:"renderorder,attr,omitempty" json:"renderorder"`
	Width       int        `xml:"width,attr" json:"width"`
	Height      int        `xml:"height,attr" json:"height"`
	TileWidth   int        `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight  int        `xml:"tileheight,attr" json:"tileheight"`
	Infinite    bool       `xml:"infinite,attr,omitempty" json:"infinite"`
	Background  string     `xml:"backgroundcolor,attr,omitempty" json:"backgroundcolor"`
	Properties  properties `xml:"properties,omitempty" json:"properties"`
	Tilesets    []tileset  `xml:"tileset" json:"tilesets"`
	Layers      []layer    `xml:",any" json:"layers"`
}

type layer struct {
	XMLName    xml.Name   `json:"-"`
	Type       string     `xml:"-" json:"type"`
	Name       string     `xml:"name,attr" json:"name"`
	Class      string     `xml:"class,attr,omitempty" json:"class"`
	X          float64    `xml:"x,attr,omitempty" json:"x"`
	Y          float64    `xml:"y,attr,omitempty" json:"y"`
	Width      int        `xml:"width,attr,omitempty" json:"width"`
	Height     int        `xml:"height,attr,omitempty" json:"height"`
	Opacity    *float64   `xml:"opacity,attr" json:"opacity"`
	Visible    *flag      `xml:"visible,attr,omitempty" json:"visible"`
	Locked     flag       `xml:"locked,attr,omitempty" json:"locked"`
	Tint       string     `xml:"tintcolor,attr,omitempty" json:"tintcolor"`
	OffsetX    float64    `xml:"offsetx,attr,omitempty" json:"offsetx"`
	OffsetY    float64    `xml:"offsety,attr,omitempty" json:"offsety"`
	ParallaxX  *float64   `xml:"parallaxx,attr" json:"parallaxx"`
	ParallaxY  *float64   `xml:"parallaxy,attr" json:"parallaxy"`
	RepeatX    bool       `xml:"repeatx,attr,omitempty" json:"repeatx"`
	RepeatY    bool       `xml:"repeaty,attr,omitempty" json:"repeaty"`
	Mode       string     `xml:"mode,attr,omitempty" json:"mode"`
	Properties properties `xml:"properties,omitempty" json:"properties"`
	imaged

	Data        *block         `xml:"data" json:"-"`
	JSONData    jsontext.Value `xml:"-" json:"data"`
	Chunks      []block        `xml:"-" json:"chunks"`
	Encoding    string         `xml:"-" json:"encoding"`
	Compression string         `xml:"-" json:"compression"`

	Objects []object `xml:"object" json:"objects"`
	Layers  []layer  `xml:",any" json:"layers"`
}

// The kinds of layer, as XML names them.
const (
	tileLayer   = "layer"
	objectLayer = "objectgroup"
	imageLayer  = "imagelayer"
	groupLayer  = "group"
)

func (l *layer) kind() string {
	if l.Type == "tilelayer" {
		return tileLayer
	}
	return cmp.Or(l.Type, l.XMLName.Local)
}

// flag is written 0 or 1, since Tiled takes "true" for 0.
type flag bool

func (f flag) MarshalXMLAttr(name xml.Name) (xml.Attr, error) {
	if f {
		return xml.Attr{Name: name, Value: "1"}, nil
	}
	return xml.Attr{Name: name, Value: "0"}, nil
}

// block is a layer's data, or one chunk of it.
type block struct {
	Encoding    string `xml:"encoding,attr,omitempty" json:"-"`
	Compression string `xml:"compression,attr,omitempty" json:"-"`
	X           int32  `xml:"x,attr,omitempty" json:"x"`
	Y           int32  `xml:"y,attr,omitempty" json:"y"`
	Width       int    `xml:"width,attr,omitempty" json:"width"`
	Height      int    `xml:"height,attr,omitempty" json:"height"`
	Text        []byte `xml:",chardata" json:"-"`
	Tiles       []struct {
		GID uint32 `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
	JSONData jsontext.Value `xml:"-" json:"data"`
	Chunks   []block        `xml:"chunk" json:"-"`
}

// imaged is the part of a layer, a tileset or a tile that names an image.
type imaged struct {
	Image           *imageElement `xml:"image" json:"-"`
	JSONImage       string        `xml:"-" json:"image"`
	JSONTransparent string        `xml:"-" json:"transparentcolor"`
	JSONWidth       int           `xml:"-" json:"imagewidth"`
	JSONHeight      int           `xml:"-" json:"imageheight"`
}

type imageElement struct {
	Source      string `xml:"source,attr"`
	Transparent string `xml:"trans,attr,omitempty"`
	Width       int    `xml:"width,attr,omitempty"`
	Height      int    `xml:"height,attr,omitempty"`
	Data        *block `xml:"data"`
}

// image is nil if there is none.
func (i imaged) image() *imageElement {
	if i.JSONImage != "" {
		return &imageElement{Source: i.JSONImage, Transparent: i.JSONTransparent, Width: i.JSONWidth, Height: i.JSONHeight}
	}
	if i.Image == nil || i.Image.Source == "" && i.Image.Data == nil {
		return nil
	}
	return i.Image
}

type tileset struct {
	XMLName    xml.Name   `json:"-"`
	FirstGID   uint32     `xml:"firstgid,attr" json:"firstgid"`
	Source     string     `xml:"source,attr,omitempty" json:"source"`
	Name       string     `xml:"name,attr" json:"name"`
	TileWidth  int        `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight int        `xml:"tileheight,attr" json:"tileheight"`
	Spacing    int        `xml:"spacing,attr,omitempty" json:"spacing"`
	Margin     int        `xml:"margin,attr,omitempty" json:"margin"`
	TileCount  int        `xml:"tilecount,attr,omitempty" json:"-"`
	Columns    int        `xml:"columns,attr,omitempty" json:"-"`
	RenderSize string     `xml:"tilerendersize,attr,omitempty" json:"tilerendersize"`
	Alignment  string     `xml:"objectalignment,attr,omitempty" json:"objectalignment"`
	Offset     *point     `xml:"tileoffset" json:"tileoffset"`
	Properties properties `xml:"properties,omitempty" json:"properties"`
	imaged
	OldTerrains []struct{} `xml:"-" json:"terrains"`
	OldTypes    *struct{}  `xml:"terraintypes" json:"-"`
	Tiles       tileList   `xml:"tile" json:"tiles"`
	WangSets    []wangSet  `xml:"wangsets>wangset" json:"wangsets"`
	// OldProperties is by tile. JSON kept them here before Tiled 1.2.
	OldProperties map[int]properties `xml:"-" json:"tileproperties"`
}

type tileList []tile

// UnmarshalJSONFrom takes a list, or the object by id that Tiled wrote before 1.2.
func (l *tileList) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if in.PeekKind() != '{' {
		return json.UnmarshalDecode(in, (*[]tile)(l))
	}
	var old map[int]tile
	err := json.UnmarshalDecode(in, &old)
	for _, id := range slices.Sorted(maps.Keys(old)) {
		t := old[id]
		t.ID = id
		*l = append(*l, t)
	}
	return err
}

type point struct {
	X float64 `xml:"x,attr" json:"x"`
	Y float64 `xml:"y,attr" json:"y"`
}

func pointOf(p image.Point) point { return point{float64(p.X), float64(p.Y)} }

type tile struct {
	ID          int        `xml:"id,attr" json:"id"`
	Type        string     `xml:"type,attr,omitempty" json:"type"`
	Class       string     `xml:"class,attr,omitempty" json:"class"`
	Probability *float64   `xml:"probability,attr" json:"probability"`
	Width       int        `xml:"width,attr,omitempty" json:"width"`
	Height      int        `xml:"height,attr,omitempty" json:"height"`
	Properties  properties `xml:"properties,omitempty" json:"properties"`
	imaged
	Shapes    *layer `xml:"objectgroup" json:"objectgroup"`
	Animation *struct {
		Frames []frame `xml:"frame"`
	} `xml:"animation" json:"-"`
	Frames []frame `xml:"-" json:"animation"`
}

type frame struct {
	Tile int `xml:"tileid,attr" json:"tileid"`
}

type wangSet struct {
	Name   string      `xml:"name,attr" json:"name"`
	Type   string      `xml:"type,attr" json:"type"`
	Tile   int         `xml:"tile,attr" json:"-"`
	Colors []wangColor `xml:"wangcolor" json:"colors"`
	Tiles  []wangTile  `xml:"wangtile" json:"wangtiles"`
}

type wangColor struct {
	Name  string `xml:"name,attr" json:"name"`
	Color string `xml:"color,attr" json:"-"`
	Tile  int    `xml:"tile,attr" json:"-"`
	// Tiled takes a missing probability for 0.
	Probability float64 `xml:"probability,attr" json:"-"`
}

type wangTile struct {
	Tile       int            `xml:"tileid,attr" json:"tileid"`
	Colors     string         `xml:"wangid,attr" json:"-"`
	JSONColors jsontext.Value `xml:"-" json:"wangid"`
}

type object struct {
	Name       string     `xml:"name,attr,omitempty" json:"name"`
	Type       string     `xml:"type,attr,omitempty" json:"type"`
	Class      string     `xml:"class,attr,omitempty" json:"class"`
	Template   string     `xml:"template,attr,omitempty" json:"template"`
	GID        uint32     `xml:"gid,attr,omitempty" json:"gid"`
	X          float64    `xml:"x,attr" json:"x"`
	Y          float64    `xml:"y,attr" json:"y"`
	Width      float64    `xml:"width,attr,omitempty" json:"width"`
	Height     float64    `xml:"height,attr,omitempty" json:"height"`
	Rotation   *float64   `xml:"rotation,attr" json:"rotation"`
	Properties properties `xml:"properties,omitempty" json:"properties"`
	shape
}

// shape is the part of an object that makes it other than a rectangle.
type shape struct {
	Text        *struct{} `xml:"text" json:"text"`
	Ellipse     *struct{} `xml:"ellipse" json:"-"`
	JSONEllipse bool      `xml:"-" json:"ellipse"`
	Polygon     points    `xml:"polygon" json:"polygon"`
	Polyline    points    `xml:"polyline" json:"polyline"`
}

// points are the corners of a polygon or a line.
type points []point

// UnmarshalXML gives a corner at least.
func (p *points) UnmarshalXML(in *xml.Decoder, start xml.StartElement) error {
	var read struct {
		Points string `xml:"points,attr"`
	}
	err := in.DecodeElement(&read, &start)
	for pair := range strings.FieldsSeq(cmp.Or(strings.TrimSpace(read.Points), "0,0")) {
		left, right, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(left, 64)
		y, errY := strconv.ParseFloat(right, 64)
		if errX != nil || errY != nil {
			return locale.M("content.not-number", locale.String("Got", pair))
		}
		*p = append(*p, point{x, y})
	}
	return err
}

// decode reads either syntax, whatever the file is called.
func decode(data []byte, value any) error {
	text, err := locale.DecodeText(data)
	if err != nil {
		return err
	}
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) {
		return foreignmap.DecodeJSON(text, value)
	}
	count := func(part string) int { return bytes.Count(text, []byte(part)) }
	if err := foreignmap.CheckParts(count("<") - count("<tile gid=") - count("<tile/>")); err != nil {
		return err
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// It is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	err = decoder.Decode(value)
	if err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(wrong.Msg)
	}
	line, _ := decoder.InputPos()
	return foreignmap.AtLine(line, locale.M("foreign.damaged", locale.Cause("Cause", err)))
}
