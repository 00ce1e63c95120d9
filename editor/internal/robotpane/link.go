package robotpane

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/watch"
	"playbench/internal/runtime/disk"
	"playbench/internal/widgets/update"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// links keeps the linked robots of a document up to date.
type links struct {
	env *pane.Env
	// watched holds the way to stop watching each linked file.
	watched map[string]func()
}

// FollowLinks reloads each linked robot when its project is opened and when
// its file is saved, whether or not the pane is in view, until stop is called.
// Post runs a function on the UI thread.
func FollowLinks(env *pane.Env) (stop func()) {
	l := &links{env: env, watched: map[string]func(){}}
	follow := func(event document.Event) {
		if event.Touches(robotsPath) {
			l.watch(env.Doc.Project().Robots, event.Opened)
		}
	}
	follow(document.Event{Opened: true})
	cancel := env.Doc.Subscribe(follow)
	return func() {
		cancel()
		l.watch(nil, false)
	}
}

// watch watches the robots' files and no others.
func (l *links) watch(robots content.List[content.Robot], opened bool) {
	wanted := map[string]func(){}
	for _, robot := range robots {
		file := robot.Link
		if file == "" || wanted[file] != nil {
			continue
		}
		changed := func() { l.env.Post(func() { l.reload(file) }) }
		if wanted[file] = l.watched[file]; wanted[file] == nil {
			wanted[file] = l.start(robot, changed)
		}
		delete(l.watched, file)
		if opened {
			// An edit must not be made from within the document's own event.
			go changed()
		}
	}
	for _, stop := range l.watched {
		stop()
	}
	l.watched = wanted
}

func (l *links) start(robot *content.Robot, changed func()) (stop func()) {
	stop, err := watch.File(robot.Link, changed)
	if err != nil {
		l.env.Log(pane.Line{Message: locale.M("robot.link.unwatched", locale.Cause("Cause", disk.Error(robot.Link, err))), Path: robotPath(robot.ID)})
		return func() {}
	}
	return stop
}

func (l *links) reload(file string) {
	for _, robot := range l.env.Doc.Project().Robots {
		if robot.Link != file || l.watched[file] == nil {
			continue
		}
		if err := reload(l.env, robot); err != nil {
			message := locale.M("robot.link.failed", locale.Wording("Name", robot.Name), locale.Cause("Cause", err))
			l.env.Log(pane.Line{Message: message, Alert: true, Path: robotPath(robot.ID)})
		}
	}
}

// readLinked refuses any file but a script, so that a project from someone
// else cannot pull a private file into itself by naming it.
func readLinked(file string) (content.Script, error) {
	if !robotfile.Is(file) {
		return "", locale.At(file, locale.M("robot.link.not-script"))
	}
	source, err := robotfile.Read(file)
	return content.Script(source), err
}

// reload takes a robot's code from its file, as one undo step.
func reload(env *pane.Env, robot *content.Robot) error {
	source, err := readLinked(robot.Link)
	if err != nil || source == robot.Source {
		return err
	}
	file := locale.String("File", filepath.Base(robot.Link))
	if err := env.Doc.Do(locale.M("robot.undo.reload", file), func(c *content.Change) { c.Set(sourcePath(robot.ID), source) }); err != nil {
		return err
	}
	env.Log(pane.Line{Message: locale.M("robot.link.reloaded", file), Path: robotPath(robot.ID)})
	return nil
}

// link ties a robot to a file and takes its code from there, or with no file unties it.
func link(env *pane.Env, robot robotID, file string) error {
	env.Doc.Commit()
	if file == "" {
		return env.Doc.Do(locale.M("robot.undo.unlink"), func(c *content.Change) { c.Set(robotPath(robot).Join("link"), "") })
	}
	return env.Doc.Do(locale.M("robot.undo.link"), func(c *content.Change) {
		source, err := readLinked(file)
		c.Fail(err)
		c.Set(robotPath(robot).Join("link"), file)
		c.Set(sourcePath(robot), source)
	})
}

// linkBar stands above the code of a linked robot, and says why that cannot be typed in.
type linkBar struct {
	env   *pane.Env
	robot *content.Robot
	label *widget.Label
	root  *fyne.Container
}

func newLinkBar(env *pane.Env) *linkBar {
	b := &linkBar{env: env, label: &widget.Label{Truncation: fyne.TextTruncateEllipsis}}
	buttons := container.NewHBox(
		widget.NewButtonWithIcon(env.Tr.T("robot.link.reload"), theme.ViewRefreshIcon(), func() { env.Report(reload(env, b.robot)) }),
		widget.NewButton(env.Tr.T("robot.link.unlink"), func() { env.Report(link(env, b.robot.ID, "")) }))
	b.root = container.NewBorder(nil, nil, nil, buttons, b.label)
	return b
}

// show reports whether the bar came or went.
func (b *linkBar) show(robot *content.Robot) bool {
	was := b.root.Visible()
	b.robot = robot
	if update.Visible(b.root, robot.Link != ""); robot.Link != "" {
		b.say("robot.link.linked", widget.MediumImportance)
	}
	return was != b.root.Visible()
}

// insist answers an attempt to type.
func (b *linkBar) insist() { b.say("robot.link.locked", widget.WarningImportance) }

func (b *linkBar) say(id locale.ID, importance widget.Importance) {
	b.label.Importance = importance
	b.label.SetText(b.env.Tr.T(id, locale.String("File", filepath.Base(b.robot.Link))))
}
