package rpgview

import (
	"errors"
	"io/fs"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"

	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
)

// saveFormat is the version of a save that this program writes.
const saveFormat = 1

// slotNumber is the place of one save.
type slotNumber int

// autoSlot is the slot that the game itself saves to.
const autoSlot slotNumber = 0

// saveSlots lists the slots, the automatic one first.
func saveSlots() []slotNumber { return []slotNumber{autoSlot, 1, 2, 3} }

// Name is what a store keeps the slot under.
func (s slotNumber) Name() string { return s.stem() + ".json" }

func (s slotNumber) title() locale.Message {
	if s == autoSlot {
		return locale.M("save.auto")
	}
	return locale.M("save.slot", locale.Int("Slot", s))
}

func (s slotNumber) stem() string {
	if s == autoSlot {
		return "save-auto"
	}
	return "save-" + strconv.Itoa(int(s))
}

// savedGame is what a slot holds.
type savedGame struct {
	Format int       `json:"format"`
	Time   time.Time `json:"time"`
	Run    *rpg.Save `json:"run"`
}

// readSave returns nil for an empty slot. For one that cannot be read it says why, and leaves it as it is.
func readSave(store disk.Store, slot slotNumber) (*savedGame, error) {
	data, err := store.Read(slot.Name())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	saved, err := decodeSave(data)
	if err != nil {
		return nil, locale.At(slot.Name(), err)
	}
	return saved, nil
}

func decodeSave(data []byte) (*savedGame, error) {
	var saved savedGame
	text, unread := locale.DecodeText(data)
	err := json.Unmarshal(text, &saved, json.RejectUnknownMembers(true))
	switch {
	case saved.Format > saveFormat:
		return nil, locale.M("save.newer")
	case unread != nil || err != nil || saved.Format < 1 || saved.Run == nil || saved.Run.Map == "" || saved.Run.Hero.Level < 1:
		return nil, locale.M("save.damaged")
	}
	return &saved, nil
}

// writeSave replaces a slot's save all at once. If the old one is damaged it is
// first copied aside, and kept is the name of the copy.
func writeSave(store disk.Store, slot slotNumber, run *rpg.Save, now time.Time) (kept string, err error) {
	data, err := json.Marshal(savedGame{saveFormat, now.Truncate(time.Millisecond), run})
	if err != nil {
		return "", err
	}
	old, err := store.Read(slot.Name())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if _, unreadable := decodeSave(old); err == nil && unreadable != nil {
		kept = slot.stem() + ".damaged-" + now.Format("20060102-150405") + ".json"
		if err := store.Write(kept, old); err != nil {
			return "", err
		}
	}
	return kept, store.Write(slot.Name(), data)
}
