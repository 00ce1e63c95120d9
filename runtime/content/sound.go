package content

import (
	"cmp"
	"strings"

	"playbench/assets/sounds"
)

// MaxSoundBytes is the limit on one sound file.
const MaxSoundBytes = 16 << 20

// The paths of the author's sounds, and of what plays when.
const (
	SoundsPath Path = "/sounds"
	AudioPath  Path = "/audio"
)

// Sound is an author's WAV or Ogg file. A reference to a sound may also name a
// built-in one, which an own sound with the same id stands in for.
type Sound struct {
	Entry[Sound]
	Volume int  `json:"volume" field:"max=200,default=100,unit=percent"`
	File   File `json:"file" field:"hidden"`
	// ImportedFrom is the file that the sound was last imported from. Importing it again replaces the sound.
	ImportedFrom string `json:"importedFrom,omitzero" field:"hidden,private"`
	Extra
}

func (*Sound) builtIn(id string) bool {
	_, ok := sounds.Find(id)
	return ok
}

func (s *Sound) check(c *checking, at Path) {
	if s.File == "" {
		c.warn(at, "sound.no-file")
	}
}

// Cue is a moment or a scene that has a sound. It is the name of a field of
// [Audio], and of the built-in sound that plays while that field is empty.
type Cue string

// The cues for music.
const (
	CueTitle   Cue = "title"
	CueExplore Cue = "explore"
	CueBattle  Cue = "battle"
	CueBoss    Cue = "boss"
	CueArena   Cue = "arena"
)

// The cues for effects.
const (
	CueStep    Cue = "step"
	CueBump    Cue = "bump"
	CueHit     Cue = "hit"
	CueHurt    Cue = "hurt"
	CueKill    Cue = "kill"
	CueShot    Cue = "shot"
	CueBlast   Cue = "blast"
	CueDash    Cue = "dash"
	CueAlarm   Cue = "alarm"
	CueCoin    Cue = "coin"
	CueHeal    Cue = "heal"
	CueGrowth  Cue = "growth"
	CueVictory Cue = "victory"
	CueDefeat  Cue = "defeat"
)

// Audio is the sound that the author has chosen for each [Cue].
type Audio struct {
	Title   ID[Sound] `json:"title,omitzero" field:"optional,music"`
	Explore ID[Sound] `json:"explore,omitzero" field:"optional,music"`
	Battle  ID[Sound] `json:"battle,omitzero" field:"optional,music"`
	Boss    ID[Sound] `json:"boss,omitzero" field:"optional,music"`
	Arena   ID[Sound] `json:"arena,omitzero" field:"optional,music"`

	Step    ID[Sound] `json:"step,omitzero" field:"optional"`
	Bump    ID[Sound] `json:"bump,omitzero" field:"optional"`
	Hit     ID[Sound] `json:"hit,omitzero" field:"optional"`
	Hurt    ID[Sound] `json:"hurt,omitzero" field:"optional"`
	Kill    ID[Sound] `json:"kill,omitzero" field:"optional"`
	Shot    ID[Sound] `json:"shot,omitzero" field:"optional"`
	Blast   ID[Sound] `json:"blast,omitzero" field:"optional"`
	Dash    ID[Sound] `json:"dash,omitzero" field:"optional"`
	Alarm   ID[Sound] `json:"alarm,omitzero" field:"optional"`
	Coin    ID[Sound] `json:"coin,omitzero" field:"optional"`
	Heal    ID[Sound] `json:"heal,omitzero" field:"optional"`
	Growth  ID[Sound] `json:"growth,omitzero" field:"optional"`
	Victory ID[Sound] `json:"victory,omitzero" field:"optional"`
	Defeat  ID[Sound] `json:"defeat,omitzero" field:"optional"`
	Extra
}

const soundCuePrefix = "sound:"

// CueOf is a cue that always plays one sound.
func CueOf(sound ID[Sound]) Cue { return Cue(soundCuePrefix + sound) }

// SoundFor returns the sound of a cue.
func (p *Project) SoundFor(cue Cue) ID[Sound] {
	if sound, named := strings.CutPrefix(string(cue), soundCuePrefix); named {
		return ID[Sound](sound)
	}
	chosen, _ := Get[ID[Sound]](p, AudioPath.Join(string(cue)))
	return cmp.Or(chosen, ID[Sound](cue))
}
