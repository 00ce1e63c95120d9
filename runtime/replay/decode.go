package replay

import (
	"encoding/binary"
	"errors"
	"reflect"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// Decode reads the bytes of a replay file. Its error is a locale.Message.
func Decode(modes mode.List, data []byte) (*Recording, error) {
	plain, err := unpack(data)
	if err != nil {
		return nil, err
	}
	f, err := parse(plain)
	if err != nil {
		return nil, err
	}
	m, err := modes.Find(f.Setup.Mode)
	if err != nil {
		return nil, err
	}
	r := &Recording{Mode: m, inputs: m.NewInputs(), checksum: f.Checksum, bookmark: f.Bookmark}
	stored, err := decodeProject(f.Project)
	if err != nil {
		return nil, errPart("/project", err)
	}
	r.Project = stored.Migrated(stored.Format)
	r.Setup, err = restore(m, f.Setup.Setup, stored.Format)
	if err != nil {
		return nil, err
	}
	if len(f.Inputs) > 0 {
		if err := json.Unmarshal(f.Inputs, r.inputs, strictly); err != nil {
			return nil, errWithin("/inputs", err)
		}
	}
	if len(f.Sums) > 0 && len(f.Sums) != 2*r.inputs.Len() {
		return nil, errPart("/sums", mode.ErrRange())
	}
	for i := 0; i < len(f.Sums); i += 2 {
		r.sums = append(r.sums, Sum(binary.BigEndian.Uint16(f.Sums[i:])))
	}
	// The edits are in the terms of the file's format, so they are applied to its content as it was stored.
	before, migrated := change{project: stored}, r.Project
	for i, kept := range f.Changes {
		c, err := kept.after(before, r.inputs.Len())
		if err != nil {
			return nil, errPart("/changes/"+strconv.Itoa(i), err)
		}
		before.at = c.at
		if c.project != nil {
			before.project = c.project
			c.migrate(stored.Format, migrated)
			migrated = c.project
		}
		r.changes = append(r.changes, c)
	}
	return r, nil
}

func parse(plain []byte) (*file[jsontext.Value], error) {
	var head struct {
		Replay int `json:"replay"`
	}
	if err := json.Unmarshal(plain, &head); err != nil || head.Replay < 1 {
		return nil, locale.M("replay.not-a-replay")
	}
	if head.Replay > format {
		return nil, locale.M("replay.newer", locale.Int("Got", head.Replay), locale.Int("Want", format))
	}
	var f file[jsontext.Value]
	err := json.Unmarshal(plain, &f, strictly)
	if err != nil {
		return nil, errWithin("", err)
	}
	return &f, nil
}

// restore checks a set-up. The parts of other modes are left over from earlier runs, and need only be objects.
func restore(m *mode.Mode, setup mode.Setup, format int) (mode.Setup, error) {
	for name, part := range setup.Parts {
		if _, err := mode.Read[map[string]jsontext.Value](part); err != nil {
			return setup, errWithin("/setup/"+string(name), err)
		}
	}
	if m.Restore == nil {
		return setup, nil
	}
	setup, err := m.Restore(setup, format)
	if err != nil {
		return setup, errWithin("/setup/"+string(m.Name), err)
	}
	return setup, nil
}

// errWithin words an error from reading the JSON at a place in the file.
func errWithin(place string, err error) error {
	cause, worded := errors.AsType[locale.Message](err)
	semantic, placed := errors.AsType[*json.SemanticError](err)
	if !worded && !placed {
		return errDamaged()
	}
	if !worded {
		cause = locale.M("replay.unreadable")
	}
	if placed {
		place += string(semantic.JSONPointer)
	}
	return errPart(place, cause)
}

var strictly = json.JoinOptions(json.RejectUnknownMembers(true), json.WithUnmarshalers(boundedLists))

// boundedLists stops in a list that is too long, before it has taken all memory.
var boundedLists = json.UnmarshalFromFunc(func(in *jsontext.Decoder, _ any) error {
	if kind, length := in.StackIndex(in.StackDepth()); kind == '[' && length >= mode.MaxSteps {
		return mode.ErrTooLong()
	}
	return errors.ErrUnsupported // The usual decoding goes on.
})

func errPart(place string, cause error) error {
	return locale.M("replay.bad-part", locale.String("Place", place), locale.Cause("Cause", cause))
}

func decodeProject(data jsontext.Value) (*content.Project, error) {
	p, err := content.DecodeAsStored(data)
	if err != nil {
		return nil, err
	}
	return p.Capped(content.Root), nil
}

// after reads a change, given the moment and the content of those before it.
func (f fileChange) after(before change, steps int) (c change, err error) {
	c = change{at: f.At, aids: f.Aids}
	switch {
	case f.At < before.at || f.At > steps:
		err = mode.ErrRange()
	case !f.Aids.IsZero():
	case f.Project != nil:
		c.project, err = decodeProject(f.Project)
	default:
		c.edits = f.Edits
		c.project, err = Edited(before.project, f.Edits)
	}
	return c, err
}

// migrate brings a change to today's format. If its edits no longer lead there from the content before, they are dropped.
func (c *change) migrate(from int, before *content.Project) {
	if from == content.Format {
		return
	}
	c.project = c.project.Migrated(from)
	edited, err := Edited(before, c.edits)
	// Format 1 wrote a rename as a removal and an insertion, which say nothing of it.
	hidesRename := from < 2 && len(content.InferRenames(before, c.project)) > 0
	if err != nil || hidesRename || !reflect.DeepEqual(edited, c.project) {
		c.edits = nil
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
