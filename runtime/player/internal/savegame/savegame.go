// Package savegame keeps a player's saves of the RPG in the slots of a store.
package savegame

import (
	"errors"
	"io/fs"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"

	"playbench/runtime/internal/storage"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
)

// format is the version of a save that this program writes.
const format = 1

// Slot is the place of one save.
type Slot int

// Auto is the slot that the game itself saves to.
const Auto Slot = 0

// Slots lists the slots, the automatic one first.
func Slots() []Slot { return []Slot{Auto, 1, 2, 3} }

// Name is what a store keeps the slot under.
func (s Slot) Name() string { return s.stem() + ".json" }

func (s Slot) stem() string {
	if s == Auto {
		return "save-auto"
	}
	return "save-" + strconv.Itoa(int(s))
}

// Saved is what a slot holds.
type Saved struct {
	Format int       `json:"format"`
	Time   time.Time `json:"time"`
	Run    *rpg.Save `json:"run"`
}

// Read returns nil for an empty slot. For one that cannot be read it says why, and leaves it as it is.
func Read(store storage.Store, slot Slot) (*Saved, error) {
	data, err := store.Read(slot.Name())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	saved, err := decode(data)
	if err != nil {
		return nil, locale.At(slot.Name(), err)
	}
	return saved, nil
}

func decode(data []byte) (*Saved, error) {
	var saved Saved
	text, unread := locale.DecodeText(data)
	err := json.Unmarshal(text, &saved, json.RejectUnknownMembers(true))
	switch {
	case saved.Format > format:
		return nil, locale.M("save.newer")
	case unread != nil || err != nil || saved.Format < 1 || saved.Run == nil || saved.Run.Map == "" || saved.Run.Hero.Level < 1:
		return nil, locale.M("save.damaged")
	}
	return &saved, nil
}

// Write replaces a slot's save all at once. If the old one is damaged it is
// first copied aside, and kept is the name of the copy.
func Write(store storage.Store, slot Slot, run *rpg.Save, now time.Time) (kept string, err error) {
	data, err := json.Marshal(Saved{format, now.Truncate(time.Millisecond), run})
	if err != nil {
		return "", err
	}
	old, err := store.Read(slot.Name())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if _, unreadable := decode(old); err == nil && unreadable != nil {
		kept = slot.stem() + ".damaged-" + now.Format("20060102-150405") + ".json"
		if err := store.Write(kept, old); err != nil {
			return "", err
		}
	}
	return kept, store.Write(slot.Name(), data)
}
