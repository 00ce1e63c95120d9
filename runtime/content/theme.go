package content

// ThemePath is the path of the project's Theme.
const ThemePath Path = "/theme"

// MaxFontBytes is the limit on a font file.
const MaxFontBytes = 24 << 20

// Theme is how the RPG's windows and letters look.
type Theme struct {
	Skin Skin `json:"skin,omitempty"`
	// Picture is cut in thirds each way. Its corners keep their shape, and the rest is stretched over a window.
	Picture SpriteID `json:"picture,omitempty" field:"optional,when=skin:picture"`
	// Font is a TrueType or OpenType file, or empty for the built-in font.
	Font     File   `json:"font,omitzero" field:"hidden"`
	FontName string `json:"fontName,omitzero" field:"hidden"`
	Extra
}

// Skin is the look of a window.
type Skin string

// The skins.
const (
	SkinMidnight Skin = ""
	SkinRoyal    Skin = "royal"
	SkinWood     Skin = "wood"
	SkinForest   Skin = "forest"
	SkinGlass    Skin = "glass"
	SkinPicture  Skin = "picture"
)

// Options lists the skins.
func (Skin) Options() []Skin {
	return []Skin{SkinMidnight, SkinRoyal, SkinWood, SkinForest, SkinGlass, SkinPicture}
}

// SetFont gives the theme a font, or with no file the built-in one.
func (c *Change) SetFont(name string, file File) {
	c.Set(ThemePath.Join("font"), file)
	c.Set(ThemePath.Join("fontName"), name)
}
