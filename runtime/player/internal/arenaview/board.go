package arenaview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
)

const (
	boardWidth = 610.0
	rowHeight  = 25.0
)

// drawBoard shows the match's scores so far, and why anyone is out of it.
func (r *run) drawBoard(c *draw.Canvas) {
	standing, notice := r.game.Result(), r.notice(c.Tr)
	if r.game.Match.Setup.Lesson != nil && notice == "" {
		r.drawVerdict(c)
		return
	}
	noticeStyle := draw.TextStyle{Size: draw.Small, Color: draw.Orange, Align: draw.Center}
	noticeHeight := 0.0
	if notice != "" {
		noticeHeight = min(3, float64(len(noticeStyle.Wrap(notice, boardWidth-40))))*noticeStyle.LineHeight() + 8
	}
	panel := draw.Around(draw.Screen().Middle(), boardWidth, 130+noticeHeight+rowHeight*float64(len(standing.Scores)))
	c.Fill(draw.Screen(), draw.Night.Fade(0.35))
	c.Panel(panel)
	inner := panel.Inset(14)
	c.Label(r.headline(c.Tr, standing), draw.R(inner.X, inner.Y, inner.W, 36), draw.Headline(draw.Gold))
	c.Paragraph(notice, draw.R(inner.X, inner.Y+40, inner.W, noticeHeight), noticeStyle)

	row := draw.R(inner.X, inner.Y+44+noticeHeight, inner.W, rowHeight)
	var headings []string
	for _, id := range []locale.ID{
		"arena.column.rounds-won", "arena.column.survival", "arena.column.bullets", "arena.column.ramming", "arena.column.total",
	} {
		headings = append(headings, c.Tr.T(id))
	}
	drawRow(c, row, "", headings, draw.TextStyle{Size: draw.Small, Color: draw.Muted})
	for _, seat := range r.ranking(standing) {
		row.Y += rowHeight
		name := c.Tr.Text(r.game.Name(seat))
		c.Disc(draw.Pt(row.X+8, row.Middle().Y), 7, draw.ColorOf(r.game.Colors[seat]))
		if r.game.Match.Entrants[seat].Fault != nil {
			drawRow(c, row, name, nil, draw.TextStyle{Color: draw.Muted})
			c.Label(c.Tr.T("arena.status.disqualified"), row, draw.TextStyle{Color: draw.Red, Align: draw.Right})
		} else {
			drawRow(c, row, name, scoreCells(standing.Scores[seat]), draw.TextStyle{Bold: seat == standing.Winner})
		}
	}
	hint := locale.ID("arena.view.go-on")
	if r.game.Stage == arenamode.MatchOver && !r.setup.Title {
		hint = "arena.view.again"
	}
	foot := draw.R(inner.X, inner.Y+inner.H-22, inner.W, 22)
	c.Label(c.KeyHint(hint), foot, draw.TextStyle{Size: draw.Small, Color: draw.Muted})
	c.Label(c.Tr.T("arena.view.bonus"), foot, draw.TextStyle{Size: draw.Small, Color: draw.Muted, Align: draw.Right})
}

func drawRow(c *draw.Canvas, row draw.Rect, name string, cells []string, style draw.TextStyle) {
	const nameWidth = 150.0
	// Survival and bullets need room for a bonus.
	widths := [...]float64{40, 100, 110, 90, 70}
	c.Label(name, draw.R(row.X+22, row.Y, nameWidth, row.H), style)
	style.Align = draw.Right
	x := row.X + 22 + nameWidth
	for i, cell := range cells {
		c.Label(cell, draw.R(x, row.Y, widths[i], row.H), style)
		x += widths[i]
	}
}

// scoreCells writes each item with its bonus, as 100+20.
func scoreCells(s arena.Score) []string {
	whole := func(points float64) string { return strconv.FormatFloat(points, 'f', 0, 64) }
	withBonus := func(points, bonus float64) string {
		if whole(bonus) == "0" {
			return whole(points)
		}
		return whole(points) + "+" + whole(bonus)
	}
	return []string{
		strconv.Itoa(s.RoundsWon), withBonus(s.Survival, s.SurvivalBonus), withBonus(s.BulletDamage, s.BulletBonus),
		withBonus(s.RamDamage, s.RamBonus), whole(s.Total()),
	}
}

// ranking is the seats from first place to last.
func (r *run) ranking(standing arena.Result) []int {
	seats := make([]int, len(standing.Scores))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int {
		first, second := standing.Scores[a], standing.Scores[b]
		if r.game.Match.Setup.Win != content.WinScore && first.RoundsWon != second.RoundsWon {
			return second.RoundsWon - first.RoundsWon
		}
		return cmp.Compare(second.Total(), first.Total())
	})
	return seats
}

func (r *run) headline(tr *locale.Translator, standing arena.Result) string {
	round := locale.Int("Round", r.game.Round+1)
	switch {
	case r.game.Failure != nil || r.game.Stage == arenamode.Interrupted:
		return tr.T("arena.view.interrupted")
	case r.game.Stage == arenamode.MatchOver && standing.Winner == arena.Nobody:
		return tr.T("arena.view.match-tied")
	case r.game.Stage == arenamode.MatchOver:
		return tr.T("arena.view.match-won", locale.Wording("Robot", r.game.Name(standing.Winner)))
	case r.game.Rounds[r.game.Round].Winner == arena.Nobody:
		return tr.T("arena.view.round-tied", round)
	default:
		return tr.T("arena.view.round-won", round, locale.Wording("Robot", r.game.Name(r.game.Rounds[r.game.Round].Winner)))
	}
}

// notice is what went wrong, if anything did.
func (r *run) notice(tr *locale.Translator) string {
	if r.game.Failure != nil {
		return tr.Cause(r.game.Failure)
	}
	var reasons []string
	for _, entrant := range r.game.Match.Entrants {
		if entrant.Fault != nil {
			reasons = append(reasons, entrant.Fault.Explain(entrant.File, tr))
		}
	}
	return strings.Join(reasons, "\n")
}
