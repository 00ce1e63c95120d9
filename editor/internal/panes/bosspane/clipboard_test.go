package bosspane_test

import (
	"testing"

	"fyne.io/fyne/v2"
)

func copiedPhase(phase, needs string) string {
	return `{"format": 2, "bosses": [{"id": "copied", "phases": [` + phase + `]}]` + needs + `}`
}

func TestAPastedPictureIsNotLinkedToAFile(t *testing.T) {
	a := newShooter(t)
	picture := `, "pictures": [{"id": "face", "link": "/home/someone/face.png"}]`
	fyne.CurrentApp().Clipboard().SetContent(copiedPhase(`{"id": "new", "sprite": "picture:face"}`, picture))
	a.phaseMenu("Paste phase")
	if pasted := a.project().Pictures.Find("face"); pasted == nil || pasted.Link != "" {
		t.Errorf("the picture is %+v, after %v", pasted, a.Errors)
	}
}

func TestOddTextIsPastedOrRefused(t *testing.T) {
	a := newShooter(t)
	for _, text := range []string{
		"", "a phase", `{"format": 2}`, copiedPhase("null", ""), copiedPhase(`{}`, ""), copiedPhase(`{"id": "a/b"}`, ""),
		copiedPhase(`{"id": "0"}`, ""), copiedPhase(`{"id": "new", "minion": "gone"}`, ""),
		copiedPhase(`{"id": "new", "minion": "twin"}`, `, "units": [{"id": "twin"}, {"id": "twin", "health": 5}, {}]`),
	} {
		phases := len(a.project().Bosses[0].Phases)
		fyne.CurrentApp().Clipboard().SetContent(text)
		a.phaseMenu("Paste phase")
		if added := len(a.project().Bosses[0].Phases) - phases; added+len(a.Errors) != 1 {
			t.Errorf("%s added %d phases, and gave %v", text, added, a.Errors)
		} else if added == 1 {
			a.undo()
		}
		a.Errors = nil
	}
}
