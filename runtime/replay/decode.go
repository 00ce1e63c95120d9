package replay

import (
	"encoding/binary"
	"errors"
	"reflect"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// Decode reads the bytes of a replay file. Its error is a locale.Message.
func Decode(data []byte) (*Recording, error) {
	plain, err := unpack(data)
	if err != nil {
		return nil, err
	}
	f, err := parse(plain)
	if err != nil {
		return nil, err
	}
	r := &Recording{Setup: f.Setup, checksum: f.Checksum, bookmark: f.Bookmark}
	stored, err := decodeProject(f.Project)
	if err != nil {
		return nil, errPart("/project", err)
	}
	r.Project = stored.Migrated(stored.Format)
	if stored.Format < 2 && r.Setup.Mode == wire.Arena {
		r.Setup.Arena.Unassisted = true
	}
	if !within(f.Setup.Boss.Distance, 10_000*content.One) || !aidsFit(f.Setup.Boss.Controls.Aids) {
		return nil, errPart("/setup", errRange())
	}
	if r.inputs, err = inputsOf(f.Inputs); err != nil {
		return nil, errPart("/inputs", err)
	}
	if len(f.Sums) > 0 && len(f.Sums) != 2*len(r.inputs) {
		return nil, errPart("/sums", errRange())
	}
	for i := 0; i < len(f.Sums); i += 2 {
		r.sums = append(r.sums, Sum(binary.BigEndian.Uint16(f.Sums[i:])))
	}
	before := change{project: r.Project}
	for i, kept := range f.Changes {
		c, err := kept.after(before, len(r.inputs))
		if err != nil {
			return nil, errPart("/changes/"+strconv.Itoa(i), err)
		}
		c.migrate(stored.Format)
		if stored.Format < 2 && c.edits != nil && len(content.InferRenames(before.project, c.project)) > 0 {
			c.edits = nil // Format 1 wrote a rename as a removal and an insertion, which say nothing of it.
		}
		r.changes, before.at = append(r.changes, c), c.at
		if c.project != nil {
			before = c
		}
	}
	return r, nil
}

func parse(plain []byte) (*file, error) {
	var head struct {
		Replay int `json:"replay"`
	}
	if err := json.Unmarshal(plain, &head); err != nil || head.Replay < 1 {
		return nil, locale.M("replay.not-a-replay")
	}
	if head.Replay > format {
		return nil, locale.M("replay.newer", locale.Int("Got", head.Replay), locale.Int("Want", format))
	}
	var f file
	err := json.Unmarshal(plain, &f, json.RejectUnknownMembers(true), json.WithUnmarshalers(boundedLists))
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		cause, ok := errors.AsType[locale.Message](err)
		if !ok {
			cause = locale.M("replay.unreadable")
		}
		return nil, errPart(string(semantic.JSONPointer), cause)
	} else if err != nil {
		return nil, errDamaged()
	}
	return &f, nil
}

// boundedLists stops in a list that is too long, before it has taken all memory.
var boundedLists = json.UnmarshalFromFunc(func(in *jsontext.Decoder, _ any) error {
	if kind, length := in.StackIndex(in.StackDepth()); kind == '[' && length >= MaxSteps {
		return errTooLong()
	}
	return errors.ErrUnsupported // The usual decoding goes on.
})

func errPart(place string, cause error) error {
	return locale.M("replay.bad-part", locale.String("Place", place), locale.Cause("Cause", cause))
}

func errRange() error   { return locale.M("replay.out-of-range") }
func errTooLong() error { return locale.M("replay.too-long", locale.Int("Limit", MaxSteps)) }

func decodeProject(data jsontext.Value) (*content.Project, error) {
	p, err := content.DecodeAsStored(data)
	if err != nil {
		return nil, err
	}
	return p.Capped(content.Root), nil
}

func inputsOf(stretches []stretch) ([]Input, error) {
	var inputs []Input
	var aim plane.Vec
	for _, s := range stretches {
		s.Input = s.compact()
		aim = aim.Add(s.Boss.Aim)
		if s.Boss.Aim = aim; s.Again < 0 || !inputFits(s.Boss) {
			return nil, errRange()
		}
		if s.Again >= MaxSteps-len(inputs) {
			return nil, errTooLong()
		}
		for range s.Again + 1 {
			inputs = append(inputs, s.Input)
		}
	}
	return inputs, nil
}

// inputFits refuses lengths that no hand gives, and whose squares would overflow.
func inputFits(in boss.Input) bool {
	const most = 1 << 29
	for _, n := range [...]int64{int64(in.Aim.X), int64(in.Aim.Y), int64(in.Move.X), int64(in.Move.Y)} {
		if n < -most || n > most {
			return false
		}
	}
	return true
}

func aidsFit(aids boss.Aids) bool { return within(aids.KillRatio, content.One) }

func within(n *content.Decimal, most content.Decimal) bool { return n == nil || *n >= 0 && *n <= most }

// after reads a change, given the moment and the content of those before it.
func (f fileChange) after(before change, steps int) (c change, err error) {
	c = change{at: f.At, aids: f.Aids}
	switch {
	case f.At < before.at || f.At > steps || f.Aids != nil && !aidsFit(*f.Aids):
		err = errRange()
	case f.Aids != nil:
	case f.Project != nil:
		c.project, err = decodeProject(f.Project)
	default:
		c.edits = f.Edits
		c.project, err = Edited(before.project, f.Edits)
	}
	return c, err
}

// migrate brings a change to today's format. If its edits no longer lead to its content, the content is kept alone.
func (c *change) migrate(from int) {
	if c.project == nil || from == content.Format {
		return
	}
	migrated := c.project.Migrated(from)
	if !reflect.DeepEqual(migrated, c.project) {
		c.project, c.edits = migrated, nil
	}
}

// Edited applies edits as a run takes them, with every number held within its range.
func Edited(project *content.Project, edits []content.Edit) (*content.Project, error) {
	for _, edit := range edits {
		edited, err := project.Apply(edit)
		if err != nil {
			return nil, err
		}
		project = edited.Capped(edit.Path)
	}
	return project, nil
}
