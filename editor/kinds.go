package editor

import (
	"slices"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
)

// Play starts a kind of game with the keyboard in the viewport, and shows its pane.
func (w *Workbench) Play(kind mode.Name) {
	w.turnTo(kind)
	setup := w.env.Play.Setup()
	setup.Mode = kind
	w.env.Play.Start(setup)
}

// Kind is the kind of game in view.
func (w *Workbench) Kind() mode.Name { return w.tree.kind }

// Turn shows and plays a kind of game, and leaves the keyboard where it is.
func (w *Workbench) Turn(kind mode.Name) {
	w.turnTo(kind)
	w.playKindInView()
}

// turnTo shows one kind of game, at its own pane unless the pane in view belongs to it too.
func (w *Workbench) turnTo(kind mode.Name) {
	if w.ForStudent() {
		return
	}
	w.showKind(kind)
	if !slices.Contains(w.kindsOf(w.at), kind) {
		w.show(w.homeOf(kind))
	}
}

// showKind leaves only one kind of game in the tree and the menus.
func (w *Workbench) showKind(kind mode.Name) {
	if kind != w.tree.kind {
		w.tree.kind = kind
		w.tree.rebuild()
		w.listAdditions()
	}
}

// followGame turns to the kind of game that a pane, a replay or a named start has begun.
func (w *Workbench) followGame() {
	if kind := w.env.Play.Setup().Mode; kind != w.played {
		w.played = kind
		w.turnTo(kind)
	}
}

// playKindInView has the game follow the tree, and leaves the keyboard where it is.
func (w *Workbench) playKindInView() {
	if setup := w.env.Play.Setup(); setup.Mode != w.tree.kind {
		setup.Mode = w.tree.kind
		w.env.Play.Remember(setup)
		w.env.Play.Restart()
	}
}

// withinKind leads from a list that kinds of game share to its first entry for the kind in view.
func (w *Workbench) withinKind(path content.Path) content.Path {
	list, ok := w.env.Doc.Project().At(path)
	if !ok || list.Len() == 0 || kindOfEntry(list.Element(0)) == "" {
		return path
	}
	if path.Contains(w.at) && kindOfPath(w.env.Doc.Project(), w.at) == w.tree.kind {
		return w.at.Head(2)
	}
	for entry := range list.Children() {
		if kindOfEntry(entry) == w.tree.kind {
			return entry.Path()
		}
	}
	return list.Element(0).Path()
}

// kindsOf lists the kinds of game that a path belongs to.
func (w *Workbench) kindsOf(path content.Path) []mode.Name {
	if kind := kindOfPath(w.env.Doc.Project(), path); kind != "" {
		return []mode.Name{kind}
	}
	return sectionOf(w.sections, path).kinds
}

func kindOfPath(project *content.Project, path content.Path) mode.Name {
	if entry, ok := project.At(path.Head(2)); ok {
		return kindOfEntry(entry)
	}
	return ""
}

// kindOfEntry is the kind of game that an entry says it is for, or empty if it does not say.
func kindOfEntry(entry *content.Node) mode.Name {
	if entry.Type != content.TypeOf[content.Map]() {
		return ""
	}
	if content.MapUse(entry.Child("use").String()) == content.MapForBoss {
		return bossmode.Name
	}
	return rpgmode.Name
}

// homeOf is where a kind of game opens: at its first section, and there at the map that the RPG starts on.
func (w *Workbench) homeOf(kind mode.Name) content.Path {
	if kind == rpgmode.Name {
		return content.MapPath(w.env.Doc.Project().Defaults.Map)
	}
	return w.sections[slices.IndexFunc(w.sections, func(s section) bool { return s.home && s.belongsTo(kind) })].path
}

// openProject stays with the kind of game in view, unless the project's game is of other kinds only.
// A class starts at its first task, or else at its exam.
func (w *Workbench) openProject() {
	if w.ForStudent() {
		w.showKind(arenamode.Name)
		w.lessons.Open()
		return
	}
	project, kind := w.env.Doc.Project(), w.tree.kind
	onlyRobots := len(project.Robots) > 0 && pane.HasBareRPG(project)
	var class content.Path
	switch {
	case project.Game.RPG && !onlyRobots:
		if kind == bossmode.Name && !project.Game.Boss || kind == arenamode.Name && !project.Game.Arena {
			kind = rpgmode.Name
		}
	case project.Game.Boss:
		kind = bossmode.Name
	case project.Game.Arena || onlyRobots:
		kind = arenamode.Name
		if len(project.Tasks) > 0 {
			class = content.Root.Join("tasks", string(project.Tasks[0].ID))
		} else if len(project.Exams) > 0 {
			class = content.Root.Join("exams", string(project.Exams[0].ID))
		}
	}
	w.showKind(kind)
	w.show(w.homeOf(kind))
	w.playKindInView()
	if class != "" {
		w.Reveal(class)
	}
}
