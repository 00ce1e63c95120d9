package monsterpane

import (
	"context"
	"strconv"
	"time"

	"fyne.io/fyne/v2/theme"

	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
	"playbench/widgets/datagrid"
)

const (
	// botGames is how many games the party at each monster is taken from.
	botGames = 5
	// botDelay keeps the bots off the processor while the author types.
	botDelay = 400 * time.Millisecond
)

// meetings knows the party that bots bring to each monster. It lags an edit by a moment.
type meetings struct {
	env *pane.Env
	job *background.Job
	// of is the project that was last asked about.
	of      *content.Project
	known   map[content.ID[content.Monster]]rpg.Meeting
	changed func()
}

func newMeetings(env *pane.Env, changed func()) *meetings {
	return &meetings{env: env, job: background.NewJob(env.Post), changed: changed}
}

// follow has the bots play again if the project has changed.
func (m *meetings) follow() {
	project := m.env.Doc.Project()
	if project == m.of {
		return
	}
	m.of = project
	var found map[content.ID[content.Monster]]rpg.Meeting
	m.job.Start(func(ctx context.Context) (err error) {
		select {
		case <-ctx.Done():
		case <-time.After(botDelay):
			found, err = rpg.Meetings(ctx, project, botGames)
		}
		return err
	}, func(error) { // A game that cannot start meets no monster, and Problems says why.
		m.known = found
		m.changed()
	})
}

// forecast is how that party does against a monster as it now is. It returns false for one that the bots did not meet.
func (m *meetings) forecast(entry *content.Node) (rpg.Meeting, rpg.Fight, bool) {
	monster, _ := content.As[content.Monster](entry)
	meeting, met := m.known[monster.ID]
	return meeting, rpg.Forecast(m.env.Doc.Project(), meeting.Party, rpg.MonsterAt(&monster, meeting.Distance)), met
}

func (m *meetings) cell(entry *content.Node) datagrid.Cell {
	_, fight, met := m.forecast(entry)
	if !met {
		return datagrid.Cell{Text: "–", Number: true, Color: theme.ColorNamePlaceHolder}
	}
	cell := datagrid.Cell{Text: turns(fight.BlowsToKill) + " / " + turns(fight.BlowsToBeKilled), Number: true}
	if !fight.HeroWins {
		cell.Color = theme.ColorNameError
	}
	return cell
}

func turns(count int) string {
	if count == rpg.Never {
		return "∞"
	}
	return strconv.Itoa(count)
}

func (m *meetings) explain(entry *content.Node) string {
	meeting, _, met := m.forecast(entry)
	if !met {
		return m.env.Tr.T("monsters.turns.unmet")
	}
	level := locale.Int("Level", meeting.Party[0].Level)
	return m.env.Tr.T("monsters.turns.help", level, locale.Int("Distance", meeting.Distance))
}
