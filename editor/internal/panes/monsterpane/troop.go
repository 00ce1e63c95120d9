package monsterpane

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/controls"
)

// NewTroopBattle is the button above a troop's form. It fights the troop where bots meet its first monster, at their level there.
func NewTroopBattle(env *pane.Env) formpane.Part {
	var troop content.Troop
	bots := newMeetings(env, func() {})
	fight := func() {
		env.Doc.Commit()
		start := rpg.Setup{Battle: &rpg.TestBattle{Troop: troop.ID}}
		for _, member := range troop.Members {
			if meeting, met := bots.known[member.Monster]; met && start.Level == 0 {
				start.Level, start.Battle.Distance = meeting.Party[0].Level, meeting.Distance
			}
		}
		env.Play.Start(rpgmode.Playing(env.Play.Setup(), start))
	}
	button := controls.NewPrimaryButton(env.Tr.T("monsters.test-battle"), theme.MediaPlayIcon(), fight)
	return formpane.Part{
		Content: container.NewBorder(nil, nil, container.NewCenter(button), nil, controls.Note(env.Tr.T("monsters.troop-hint"))),
		Show: func(path content.Path) {
			troop, _ = content.Get[content.Troop](env.Doc.Project(), path)
			bots.follow()
		},
	}
}
