package content

import (
	"image"
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/assets/sprites"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/locale"
)

// SpriteID is the name of a built-in sprite, or "picture:" and the id of a [Picture].
type SpriteID string

const picturePrefix = "picture:"

// SpriteOf names an author's picture as a sprite.
func SpriteOf(id ID[Picture]) SpriteID { return SpriteID(picturePrefix + id) }

// Picture returns the author's picture that s names, unless it is built in.
func (s SpriteID) Picture() (ID[Picture], bool) {
	id, own := strings.CutPrefix(string(s), picturePrefix)
	return ID[Picture](id), own
}

// HasSprite reports whether a sprite is built in or is one of the project's pictures.
func (p *Project) HasSprite(sprite SpriteID) bool {
	if id, own := sprite.Picture(); own {
		return p.Pictures.Find(id) != nil
	}
	_, builtIn := sprites.Find(string(sprite))
	return builtIn
}

// PicturesPath is the path of the project's pictures.
const PicturesPath Path = "/pictures"

// PicturePath is the path of a picture.
func PicturePath(id ID[Picture]) Path { return PicturesPath.Join(string(id)) }

// Picture is an author's image, and how it is cut into frames or tiles.
type Picture struct {
	Entry[Picture]
	Use PictureUse `json:"use"`
	// A TileWidth or TileHeight of 0 is that of the whole image.
	TileWidth   int   `json:"tileWidth" field:"max=4096,unit=pixels,when=use:sprite|tileset"`
	TileHeight  int   `json:"tileHeight" field:"max=4096,unit=pixels,when=use:sprite|tileset"`
	Margin      int   `json:"margin" field:"max=4096,unit=pixels,when=use:sprite|tileset"`
	Spacing     int   `json:"spacing" field:"max=4096,unit=pixels,when=use:sprite|tileset"`
	OffsetX     int   `json:"offsetX" field:"min=-4096,max=4096,unit=pixels,when=use:tileset"`
	OffsetY     int   `json:"offsetY" field:"min=-4096,max=4096,unit=pixels,when=use:tileset"`
	Transparent Color `json:"transparent,omitempty" field:"optional"`
	// Face is shown in place of the figure when it speaks.
	Face SpriteID `json:"face,omitempty" field:"optional,when=use:sprite"`

	Poses      Poses           `json:"poses,omitempty" field:"hidden"` //nolint:modernize // JSON v2 leaves out {}.
	Passages   Passages        `json:"passages,omitzero" field:"hidden"`
	Terrains   List[Terrain]   `json:"terrains,omitempty" field:"hidden"`
	Stamps     List[Stamp]     `json:"stamps,omitempty" field:"hidden"`
	Animations []TileAnimation `json:"animations,omitempty" field:"hidden"`
	Lights     []TileLight     `json:"lights,omitempty" field:"hidden"`
	Weights    []TileWeight    `json:"weights,omitempty" field:"hidden"`

	// Excerpt, unless empty, says how the importer made Image from a sheet in one of RPG Maker's layouts.
	Excerpt string `json:"excerpt,omitzero" field:"hidden"`

	// Link is the file that Image is a copy of, or that is missing if there is no Image.
	Link  string `json:"link,omitzero" field:"hidden,private"`
	Image Image  `json:"image" field:"hidden"`
	Extra
}

// PictureUse is what a picture is for.
type PictureUse string

// The uses of a picture.
const (
	PictureSprite  PictureUse = "sprite"
	PictureTileset PictureUse = "tileset"
	PictureWhole   PictureUse = "whole"
)

// Options lists the uses.
func (PictureUse) Options() []PictureUse {
	return []PictureUse{PictureSprite, PictureTileset, PictureWhole}
}

// Sheet is the picture cut into its frames or tiles.
func (p *Picture) Sheet() *bitmap.Sheet {
	var slicing bitmap.Slicing
	if p.Use != PictureWhole {
		slicing = bitmap.Slicing{Tile: image.Pt(p.TileWidth, p.TileHeight), Margin: p.Margin, Spacing: p.Spacing}
	}
	if colour, ok := p.Transparent.NRGBA(); ok {
		slicing.Clear = colour
	}
	return p.Image.File.Sheet(slicing)
}

func (p *Picture) check(c *checking, at Path) {
	sheet := p.Sheet()
	switch {
	case p.Image.File == nil && p.Link == "":
		c.warn(at, "picture.none")
	case p.Image.File == nil:
		c.warn(at, "picture.missing", locale.String("File", p.Link))
	case sheet.Len() == 0:
		c.warn(at.Join("tileWidth"), "picture.no-tiles")
	case p.Use == PictureSprite:
		for _, pose := range AllPoses() {
			frames, last, place := p.Poses.Frames(pose), sheet.Len()-1, at.Join("poses", string(pose))
			if i := slices.IndexFunc(frames, func(frame int) bool { return frame > last }); i >= 0 {
				c.warn(place, "picture.no-frame", locale.Int("Frame", frames[i]), locale.Int("Last", last))
			}
		}
	}
}

// Image is an image file, written in base64. It has no File while that is missing.
type Image struct{ File *bitmap.File }

// JSONSchema describes the string.
func (Image) JSONSchema() string { return `{"type":"string","contentEncoding":"base64"}` }

// MarshalJSONTo writes the file.
func (i Image) MarshalJSONTo(out *jsontext.Encoder) error {
	if i.File == nil {
		return out.WriteToken(jsontext.String(""))
	}
	return json.MarshalEncode(out, i.File.Bytes())
}

// UnmarshalJSONFrom reads the file, and refuses from its header one that is too large.
func (i *Image) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var data []byte
	err := json.UnmarshalDecode(in, &data)
	if err == nil && len(data) > 0 {
		i.File, err = bitmap.Open(data)
	}
	return err
}

// Pose is something that a figure does, and the name of its field in [Poses].
type Pose string

// The poses. Those named for a direction are walking.
const (
	PoseIdle   Pose = "idle"
	PoseDown   Pose = "down"
	PoseUp     Pose = "up"
	PoseLeft   Pose = "left"
	PoseRight  Pose = "right"
	PoseAttack Pose = "attack"
	PoseDeath  Pose = "death"
)

// AllPoses lists the poses.
func AllPoses() []Pose {
	return []Pose{PoseIdle, PoseDown, PoseUp, PoseLeft, PoseRight, PoseAttack, PoseDeath}
}

// Poses lists, for each pose, the frames of a sprite sheet in the order that they play.
type Poses struct {
	Idle   []int `json:"idle,omitempty"`
	Down   []int `json:"down,omitempty"`
	Up     []int `json:"up,omitempty"`
	Left   []int `json:"left,omitempty"`
	Right  []int `json:"right,omitempty"`
	Attack []int `json:"attack,omitempty"`
	Death  []int `json:"death,omitempty"`
	Extra
}

// Frames returns a pose's frames, of which there may be none.
func (p *Poses) Frames(pose Pose) []int {
	if f := TypeOf[Poses]().Field(string(pose)); f != nil {
		return *reflect.ValueOf(p).Elem().FieldByIndex(f.index).Addr().Interface().(*[]int)
	}
	return nil
}

// Backgrounds are pictures that take the place of the built-in scenery.
type Backgrounds struct {
	Title  SpriteID `json:"title,omitempty" field:"optional"`
	Battle SpriteID `json:"battle,omitempty" field:"optional"`
	Boss   SpriteID `json:"boss,omitempty" field:"optional"`
	Extra
}

// BackgroundsPath is the path of the project's backgrounds.
const BackgroundsPath Path = "/backgrounds"
