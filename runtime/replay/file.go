package replay

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

const (
	// Extension ends the name of a replay.
	Extension = ".replay"
	// format is the version of the file that this program writes.
	format = 2
	// maxBytes bounds a file, and also what it unpacks to.
	maxBytes = 2 * content.MaxBundleBytes
)

// file is a replay as it is kept, in JSON and then in gzip, whose own checksum finds damage.
type file struct {
	Replay  int            `json:"replay"`
	Setup   wire.Setup     `json:"setup"`
	Project jsontext.Value `json:"project"`
	Inputs  []stretch      `json:"inputs"`
	Changes []fileChange   `json:"changes"`
	// Sums has two bytes for each step, or none in a named start.
	Sums     []byte `json:"sums"`
	Checksum uint64 `json:"checksum,string"`
	// Bookmark is only in a named start, which then has no inputs.
	Bookmark *bookmark `json:"bookmark"`
}

// stretch is an input that is given once, and then so many times more. Its aim
// is counted from that of the stretch before, which packs much smaller.
type stretch struct {
	Input
	Again int `json:"again"`
}

// fileChange has one of its three parts.
type fileChange struct {
	At      int            `json:"at"`
	Edits   []content.Edit `json:"edits"`
	Project jsontext.Value `json:"project"`
	Aids    *boss.Aids     `json:"aids"`
}

// Encode returns the bytes of the recording's file.
func (r *Recording) Encode() ([]byte, error) {
	var err error
	if r.secret != nil {
		if r, err = r.secret.record(context.Background()); err != nil {
			return nil, err
		}
	}
	if r.Setup.Mode == wire.Arena {
		if r, err = r.ofTheFight(); err != nil {
			return nil, err
		}
	}
	f := file{Replay: format, Setup: r.Setup, Inputs: stretchesOf(r.inputs), Checksum: r.checksum, Bookmark: r.bookmark}
	if r.Setup.Mode != wire.Arena || r.Setup.Start != "" {
		f.Setup.Arena.Given = nil // It is left over from an earlier run, and may be an exam.
	}
	starts, err := repackStart(r.Project.Starts.Find(r.Setup.Start))
	if err != nil {
		return nil, err
	}
	if f.Project, err = r.encodeProject(r.Project, starts); err != nil {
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
	if len(plain) > maxBytes {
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

func (r *Recording) encodeChange(c change) (kept fileChange, err error) {
	kept = fileChange{At: c.at, Aids: c.aids}
	if c.aids == nil && c.edits == nil {
		kept.Project, err = r.encodeProject(c.project, nil)
		return kept, err
	}
	edits := c.edits
	if r.unseen {
		edits = editsOutside("/pictures", editsOutside("/sounds", edits))
	}
	if r.Setup.Mode != wire.Arena {
		edits = editsOutside("/robots", editsOutside("/matches", editsOutside("/exams", edits)))
	}
	kept.Edits, err = content.PublicEdits(edits)
	return kept, err
}

// encodeProject leaves out all that is private, but for some named starts.
// A replay of another mode also leaves out the robots and exams, which may be secret.
func (r *Recording) encodeProject(p *content.Project, starts content.List[content.NamedStart]) (jsontext.Value, error) {
	lean := p.Public()
	lean.Starts = starts
	if r.unseen {
		lean.Pictures, lean.Sounds = nil, nil
	}
	if r.Setup.Mode != wire.Arena {
		lean.Robots, lean.Matches, lean.Exams = nil, nil, nil
	}
	return lean.Encode()
}

func stretchesOf(inputs []Input) []stretch {
	var all []stretch
	var last Input
	for i, in := range inputs {
		if i > 0 && in == last {
			all[len(all)-1].Again++
			continue
		}
		s := stretch{Input: in}
		s.Boss.Aim = in.Boss.Aim.Sub(last.Boss.Aim)
		all, last = append(all, s), in
	}
	return all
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
func Read(path string) (*Recording, []byte, error) {
	data, err := disk.Read(path, maxBytes)
	if err != nil {
		return nil, nil, err
	}
	r, err := Decode(data)
	if err != nil {
		return nil, nil, locale.At(path, err)
	}
	return r, data, nil
}

func errDamaged() error  { return locale.M("replay.damaged") }
func errTooLarge() error { return locale.M("replay.too-large", locale.Int("Limit", maxBytes>>20)) }

func unpack(data []byte) ([]byte, error) {
	if !bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		return nil, locale.M("replay.not-a-replay")
	}
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged()
	}
	plain, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	switch {
	case err != nil:
		return nil, errDamaged()
	case len(plain) > maxBytes:
		return nil, errTooLarge()
	}
	return plain, nil
}
