package arenapane

import (
	"context"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// Estimate is the mark that a robot would earn in an exam, and why.
type Estimate struct {
	env  *pane.Env
	exam *content.Exam
	job  *job
	// marked is what the mark on show is for.
	marked attempt

	terms, mark *widget.Label
	card        *scorecard
	// root is what holds them.
	root fyne.CanvasObject
}

type attempt struct {
	exam    arena.Exam
	student arena.Entrant
}

// NewEstimate returns one that shows nothing yet.
func NewEstimate(env *pane.Env) *Estimate {
	e := &Estimate{env: env, job: newJob(env), card: newScorecard(env.Tr), terms: controls.Paragraph("")}
	e.mark = controls.Paragraph("")
	e.mark.TextStyle.Bold = true
	return e
}

// Brief is the estimate without its table, for a narrow column. It is always the same object.
func (e *Estimate) Brief() fyne.CanvasObject {
	if e.root == nil {
		e.root = container.New(layout.NewCustomPaddedVBoxLayout(0), e.mark, e.card.reason, e.card.verdict, e.terms)
	}
	return e.root
}

// Show has a robot sit the exam, unless it has and nothing has changed since.
func (e *Estimate) Show(chosen *content.Exam, id content.ID[content.Robot]) {
	tr, robot := e.env.Tr, e.env.Doc.Project().Robots.Find(id)
	e.exam = chosen
	exam, err := examOf(e.env, chosen)
	controls.SetVisible(e.terms, err == nil)
	if err != nil || robot == nil {
		e.job.stop()
		e.clear(err)
		return
	}
	e.terms.SetText(termsOf(tr, exam, chosen.Handout))
	if now := (attempt{exam, arena.EntrantOf(robot, tr.Language())}); !reflect.DeepEqual(now, e.marked) {
		e.sit(now)
	}
}

// Stop gives up an estimate that is still being worked out.
func (e *Estimate) Stop() {
	if e.job.running() {
		e.job.stop()
		e.marked = attempt{}
	}
}

// termsOf says whom the robot meets, and what its mark here leaves out.
func termsOf(tr *locale.Translator, exam arena.Exam, handout *content.Handout) string {
	opponents := locale.String("Opponents", namesOf(exam.Opponents))
	if handout == nil || handout.Hidden == 0 {
		return tr.T("exam.terms", opponents)
	}
	var earned []string
	for _, opponent := range handout.Opponents {
		marks := locale.String("Marks", strconv.FormatFloat(opponent.Earns.Float(), 'f', -1, 64))
		earned = append(earned, tr.T("exam.hidden.earns", locale.Wording("Robot", opponent.Name), marks))
	}
	return strings.Join([]string{
		tr.T("exam.terms.practice", opponents),
		tr.T("exam.hidden", locale.Int("Hidden", handout.Hidden)),
		tr.T("exam.hidden.earned", locale.String("Earned", strings.Join(earned, ", ")), fullMarks(exam)),
	}, " ")
}

// sit plays the whole exam unseen, as grading will, and shows the mark as it sharpens.
func (e *Estimate) sit(now attempt) {
	e.clear(nil)
	e.marked = now
	var mark contest.Mark
	e.job.start(func(ctx context.Context, options contest.Options) (err error) {
		var shown time.Time
		options.Jobs = max(1, runtime.NumCPU()-1) // The viewport needs one.
		options.Estimate = func(sofar contest.Mark) {
			if time.Since(shown) >= estimateEvery {
				shown = time.Now()
				e.job.work.Post(ctx, func() { e.showMark(now.exam, sofar) })
			}
		}
		mark, err = contest.Sit(ctx, now.exam, now.student, options)
		return err
	}, func(err error) {
		if err != nil {
			e.clear(err)
			return
		}
		e.showMark(now.exam, mark)
	})
}

// estimateEvery leaves the time to read a mark before it changes.
const estimateEvery = 500 * time.Millisecond

func (e *Estimate) showMark(exam arena.Exam, mark contest.Mark) {
	wording := locale.ID("exam.mark")
	e.card.practice = e.exam.Handout != nil && e.exam.Handout.Hidden > 0
	if e.card.practice {
		wording = "exam.mark.practice"
	} else if e.job.running() {
		wording = "exam.mark.so-far"
	}
	e.card.show(exam, mark)
	e.mark.SetText(e.env.Tr.T(wording, locale.String("Marks", contest.Points(mark.Marks)), fullMarks(exam)))
	e.root.Refresh()
}

// clear shows no mark, and why if there is a reason.
func (e *Estimate) clear(err error) {
	e.marked = attempt{}
	reason := ""
	if err != nil {
		reason = e.env.Tr.Cause(err)
	}
	e.card.clear(reason)
	e.card.verdict.SetText("")
	e.mark.SetText("")
	e.root.Refresh()
}
