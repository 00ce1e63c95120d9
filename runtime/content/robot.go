package content

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// MaxScriptBytes is the limit on one robot's code.
const MaxScriptBytes = 1 << 20

// Robot is a tank of the arena and its code.
type Robot struct {
	Entry[Robot]
	Color Color `json:"color" field:"default=#4f9dde"`
	// Link is a .js file that is edited elsewhere. Source is a copy of it, so the
	// project is whole without the file.
	Link   string `json:"link,omitzero" field:"hidden,private"`
	Source Script `json:"source,omitzero" field:"hidden"`
	// Blocks takes the place of Source in a robot that is made of blocks.
	Blocks *Blocks `json:"blocks,omitzero" field:"hidden"`
	// ImportedFrom is the file that the code was last imported from. Importing it again replaces the code.
	ImportedFrom string `json:"importedFrom,omitzero" field:"hidden,private"`
	Extra
}

// Code is the JavaScript that the robot runs, however it was written.
func (r *Robot) Code() Script {
	if r.Blocks != nil {
		return Script(r.Blocks.Compile().Source)
	}
	return r.Source
}

// IsTemplate reports whether the robot's code is still that of a new one.
func (r *Robot) IsTemplate() bool { return r.Code() == RobotTemplate }

func (r *Robot) setDefault() { r.Source = RobotTemplate }

// RobotTemplate is the code of a new robot, which fights at once. Its comments
// are in both languages, because content does not know who is reading.
const RobotTemplate Script = `// Runs again and again. 계속 반복해서 실행됩니다.
prototype.onIdle = function () {
  this.moveForwards(100);
  this.turnRight(45);
  this.turnTurretRight(360);
};

// Runs when the radar sees a robot. 적을 발견하면 실행됩니다.
prototype.onEnemySpot = function (e) {
  this.shoot(1);
};

// Type "this." to see what a robot can do.
// "this."를 입력하면 로봇이 할 수 있는 일이 나옵니다.
`

// Script is JavaScript with \n line ends. It is written as a list of lines, so
// that changing one line of code changes one line of the file.
type Script string

// ErrScriptTooLarge is the refusal of a script over MaxScriptBytes.
func ErrScriptTooLarge() error {
	return locale.M("content.script-too-large", locale.Int("Limit", MaxScriptBytes>>20))
}

// JSONSchema describes the list of lines.
func (Script) JSONSchema() string { return `{"type": "array", "items": {"type": "string"}}` }

// MarshalJSONTo writes the lines.
func (s Script) MarshalJSONTo(out *jsontext.Encoder) error {
	return json.MarshalEncode(out, strings.Split(string(s), "\n"))
}

// UnmarshalJSONFrom reads the lines. Every edit passes through it, so it is
// also what refuses an edit past the limit.
func (s *Script) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var lines []string
	if err := json.UnmarshalDecode(in, &lines); err != nil {
		return err
	}
	*s = Script(strings.Join(lines, "\n"))
	if len(*s) > MaxScriptBytes {
		return ErrScriptTooLarge()
	}
	return nil
}
