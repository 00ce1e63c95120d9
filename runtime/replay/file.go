package replay

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

const (
	// Extension ends the name of a replay.
	Extension = ".replay"
	// format is the version of the file that this program writes.
	format = 2
	// MaxBytes bounds a file, and also what it unpacks to.
	MaxBytes = 2 * content.MaxBundleBytes
)

// file is a replay as it is kept, in JSON and then in gzip, whose own checksum finds damage.
type file[Inputs any] struct {
	Replay  int            `json:"replay"`
	Setup   fileSetup      `json:"setup"`
	Project jsontext.Value `json:"project"`
	Inputs  Inputs         `json:"inputs"`
	Changes []fileChange   `json:"changes"`
	// Sums has two bytes for each step, or none in a named start.
	Sums     []byte `json:"sums"`
	Checksum uint64 `json:"checksum,string"`
	// Bookmark is only in a named start, which then has no inputs.
	Bookmark mode.Value `json:"bookmark"`
}

type fileSetup struct {
	mode.Setup
	// Bot is in some files that a bot played. Playing them again does not need it.
	Bot string `json:"rpgBot"`
}

// fileChange has one of its three parts.
type fileChange struct {
	At      int            `json:"at"`
	Edits   []content.Edit `json:"edits"`
	Project jsontext.Value `json:"project"`
	Aids    mode.Value     `json:"aids"`
}

// Encode returns the bytes of the recording's file.
func (r *Recording) Encode() ([]byte, error) {
	r, err := r.withoutSecrets()
	if err != nil {
		return nil, err
	}
	f := file[mode.Inputs]{Replay: format, Inputs: r.inputs, Checksum: r.checksum, Bookmark: r.bookmark}
	f.Setup.Setup = r.Setup.Replayed(r.Mode, mode.Setup{})
	starts, err := repackStart(r.Mode, r.Project.Starts.Find(r.Setup.Start))
	if err != nil {
		return nil, err
	}
	f.Project, err = r.encodeProject(r.Project, starts)
	if err != nil {
		return nil, err
	}
	for _, c := range r.changes {
		kept, err := r.encodeChange(c)
		if err != nil {
			return nil, err
		}
		f.Changes = append(f.Changes, kept)
	}
	for _, sum := range r.sums {
		f.Sums = binary.BigEndian.AppendUint16(f.Sums, uint16(sum))
	}
	plain, err := json.Marshal(f, json.OmitZeroStructFields(true), json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return nil, err
	}
	if len(plain) > MaxBytes {
		return nil, errTooLarge()
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write(plain); err != nil {
		return nil, err
	}
	err = w.Close()
	return packed.Bytes(), err
}

// withoutSecrets returns a scripted run with no content but what it is played from, or else its substitute.
func (r *Recording) withoutSecrets() (*Recording, error) {
	if r.Mode.Scripts == nil || !r.bookmark.IsZero() {
		return r, nil
	}
	if r.substitute != nil {
		setup, err := r.substitute(context.Background())
		if err != nil {
			return nil, err
		}
		return Record(context.Background(), r.Mode, setup)
	}
	// A named start brings a set-up of its own, which only the game knows.
	begun, err := Begin(r.Mode, r.Project, r.Setup)
	if err != nil {
		return nil, err
	}
	game, excerpt := begun.(mode.Scripted), *r
	defer game.Close()
	excerpt.Project, excerpt.changes = game.Excerpt(r.Project), nil
	for _, c := range r.changes {
		// An edit may be about anything, so the content that it led to is kept in its place.
		if c.isEdit() && !game.OwnScripts() {
			excerpt.changes = append(excerpt.changes, change{at: c.at, project: game.Excerpt(c.project)})
		}
	}
	return &excerpt, nil
}

func (r *Recording) encodeChange(c change) (kept fileChange, err error) {
	kept = fileChange{At: c.at, Aids: c.aids}
	// An edit to a picture may hold its image, and may also change which tiles block.
	toPicture := func(e content.Edit) bool { return content.PicturesPath.Contains(e.Path) }
	if c.project != nil && (c.edits == nil || r.unseen && slices.ContainsFunc(c.edits, toPicture)) {
		kept.Project, err = r.encodeProject(c.project, nil)
		return kept, err
	}
	edits := c.edits
	if r.unseen {
		edits = editsOutside("/pictures", editsOutside("/sounds", edits))
	}
	if r.Mode.Scripts == nil {
		edits = editsOutside("/robots", editsOutside("/matches", editsOutside("/exams", edits)))
	}
	kept.Edits, err = content.PublicEdits(edits)
	return kept, err
}

// encodeProject leaves out all that is private, but for some named starts.
// A replay that has no scripts also leaves out the robots and exams, which may be secret.
func (r *Recording) encodeProject(p *content.Project, starts content.List[content.NamedStart]) (jsontext.Value, error) {
	public := p.Public()
	public.Starts = starts
	if r.unseen {
		public.Pictures, public.Sounds = passagesOnly(public.Pictures), nil
	}
	if r.Mode.Scripts == nil {
		public.Robots, public.Matches, public.Exams, public.Tasks = nil, nil, nil, nil
	}
	return public.Encode()
}

// passagesOnly keeps of some pictures what a run depends on.
func passagesOnly(pictures content.List[content.Picture]) (kept content.List[content.Picture]) {
	for _, p := range pictures {
		if p.Passages != (content.Passages{}) {
			kept = append(kept, &content.Picture{Entry: p.Entry, Use: p.Use, Passages: p.Passages})
		}
	}
	return kept
}

// Write saves the recording as a file.
func (r *Recording) Write(path string) error {
	data, err := r.Encode()
	if err != nil {
		return locale.At(path, err)
	}
	return FileKind().Write(path, data)
}

// FileKind tells a replay, even one that is cut short, from any other file.
func FileKind() disk.Kind {
	return disk.Kind{Name: "disk.kind.replay", Is: func(data []byte) bool {
		plain, err := gzip.NewReader(bytes.NewReader(data))
		if err != nil {
			return false
		}
		start, _ := io.ReadAll(io.LimitReader(plain, 16)) // What could be read is enough.
		return bytes.HasPrefix(start, []byte(`{"replay":`))
	}}
}

// Read opens a replay file, and also returns its bytes.
func Read(modes mode.List, path string) (*Recording, []byte, error) {
	data, err := disk.Read(path, MaxBytes)
	if err != nil {
		return nil, nil, err
	}
	r, err := Decode(modes, data)
	if err != nil {
		return nil, nil, locale.At(path, err)
	}
	return r, data, nil
}

func errDamaged() error  { return locale.M("replay.damaged") }
func errTooLarge() error { return locale.M("replay.too-large", locale.Int("Limit", MaxBytes>>20)) }

func unpack(data []byte) ([]byte, error) {
	if !bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		return nil, locale.M("replay.not-a-replay")
	}
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged()
	}
	plain, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	switch {
	case err != nil:
		return nil, errDamaged()
	case len(plain) > MaxBytes:
		return nil, errTooLarge()
	}
	return plain, nil
}
