package editor

import (
	"slices"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes"
	"playbench/editor/internal/panes/arenapane"
	"playbench/editor/internal/panes/bosspane"
	"playbench/editor/internal/panes/changespane"
	"playbench/editor/internal/panes/eventpane"
	"playbench/editor/internal/panes/formpane"
	"playbench/editor/internal/panes/labpane"
	"playbench/editor/internal/panes/mappane"
	"playbench/editor/internal/panes/monsterpane"
	"playbench/editor/internal/panes/picturepane"
	"playbench/editor/internal/panes/robotpane"
	"playbench/editor/internal/panes/taskpane"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
)

// section is a row of the project tree, and the pane for all under its path.
// If the path is a list, its entries follow the row. A tool that edits no content has a path that starts with "/@".
type section struct {
	// group is the heading that it stands under, or empty for none.
	group locale.ID
	path  content.Path
	// label may be empty if path is a field of the project.
	label locale.ID
	icon  content.SpriteID
	open  func(*pane.Env) pane.Pane
	// kinds are the kinds of game in whose tree it stands.
	kinds []mode.Name
	// home marks the pane that its kind of game opens on.
	home bool
	// wide marks a pane that needs the width more than the game does.
	wide bool
	// expanded lists the entries.
	expanded bool
	// add makes a new entry. addVariant, unless nil, makes a second kind, which variant names in the singular.
	add, addVariant func(*content.Change) content.Path
	variant         locale.ID
}

func (s *section) title(project *content.Project, tr *locale.Translator) string {
	if s.label != "" {
		return tr.T(s.label)
	}
	return project.Place(s.path, tr)
}

func (s *section) belongsTo(kind mode.Name) bool { return slices.Contains(s.kinds, kind) }

const mediaGroup locale.ID = "tree.media"

// sections lists the tree from top to bottom. InView returns the kind of game that the tree shows.
func sections(inView func() mode.Name) []section {
	rpg, boss, arena := group("", rpgmode.Name), group("", bossmode.Name), group("", arenamode.Name)
	battles, party := group("tree.battles", rpgmode.Name), group("tree.party", rpgmode.Name)
	story := group("tree.story", rpgmode.Name)
	media, general := group(mediaGroup, Kinds()...), group("tree.general", Kinds()...)
	project := formpane.Options{Intro: "formpane.project", Form: form.Options{Only: []string{"title"}}}
	addMap := func(c *content.Change) content.Path {
		added := c.Add("/maps")
		if inView() == bossmode.Name {
			c.Set(added.Join("use"), content.MapForBoss)
		}
		return added
	}
	return []section{
		boss("/bosses", "professor", bosspane.New).adding(bosspane.AddBoss).
			alsoAdding("bosspane.shooter", bosspane.AddBulletBoss).opened().asHome(),
		boss("/units", "bug", bosspane.NewUnits).adding(bosspane.AddUnit),
		boss(monsterpane.UnitStats, "report", monsterpane.NewUnits).labelled("monsters.tree.units"),
		boss(content.PatternsPath, "spark", bosspane.NewPatterns).adding(bosspane.AddPattern),
		boss(content.BossHeroPath, "student", bosspane.NewHero),
		boss(content.UpgradesPath, "heart", bosspane.NewUpgrades),
		boss(content.BuildsPath, "armor", bosspane.NewBuilds),

		group("", rpgmode.Name, bossmode.Name)("/maps", "blueprint", eventpane.Over(mappane.New)).
			adding(addMap).opened().widened(),
		rpg(panes.WorldPath, "portal", panes.NewWorld).labelled("story.world").widened(),
		battles("/monsters", "slime", eventpane.Over(monsterpane.New)),
		battles("/troops", "bat", formpane.For("/troops", formpane.Options{Above: monsterpane.NewTroopBattle})),
		battles("/encounterTables", "wolf", formpane.For("/encounterTables", formpane.Options{})),
		battles("/attacks", "sword", formpane.For("/attacks", formpane.Options{})),
		battles("/states", "poison", formpane.For("/states", formpane.Options{})),
		battles("/elements", "fire", formpane.For("/elements", formpane.Options{Above: panes.NewElementChart})),
		party("/hero", "hero", formpane.For("/hero", formpane.Options{})),
		party("/levelUp", "star", formpane.For("/levelUp", formpane.Options{})),
		party("/companions", "mage", formpane.For("/companions", formpane.Options{})),
		party("/items", "potion-red", formpane.For("/items", formpane.Options{})),
		party("/shops", "shop", formpane.For("/shops", formpane.Options{})),
		story("/quests", "scroll", formpane.For("/quests", formpane.Options{})),
		story("/flags", "sign", formpane.For("/flags", formpane.Options{})),
		story("/variables", "report", formpane.For("/variables", formpane.Options{})),
		story("/sharedEvents", "campfire", eventpane.NewShared),
		story("/randomTables", "chest", formpane.For("/randomTables", formpane.Options{})),
		story("/defaults", "start", formpane.For("/defaults", formpane.Options{})),
		story("/rules", "gear", formpane.For("/rules", formpane.Options{})),

		arena(taskpane.Path, "scroll", taskpane.New).opened().widened(),
		arena(arenapane.GradebookPath, "report", arenapane.NewGradebook).labelled("gradebook.tree").widened(),
		arena("/robots", "battle-machine", robotpane.New).alsoAdding("blocks.robot", robotpane.AddWithBlocks).
			opened().asHome().widened(),
		arena("/matches", "shield", arenapane.NewMatch).widened(),
		arena("/exams", "paper", arenapane.NewExam).adding(arenapane.AddExam).widened(),
		arena(arenapane.TournamentPath, "coin", arenapane.NewTournament).labelled("tournament.tree").widened(),

		general("", "scroll", formpane.For(content.Root, project)).labelled("tree.project"),
		general(content.GamePath, "chest-open", panes.NewExport).labelled("standalone.tree"),
		general(pane.LabPath, "beaker", labpane.New).labelled("lab.tree").widened(),
		general(content.StartsPath, "start", panes.NewStarts),
		general(pane.ChangesPath, "magnet", changespane.New).labelled("changes.tree").widened(),

		media(content.PicturesPath, "pencil", picturepane.New).widened(),
		media(content.BackgroundsPath, "tree", formpane.For(content.BackgroundsPath, formpane.Options{})),
		media(content.ThemePath, "scroll", panes.NewTheme),
		media(content.AudioPath, "note", formpane.For(content.AudioPath, formpane.Options{})),
		media(content.SoundsPath, "note", panes.NewSounds),
	}
}

// group returns a maker of the sections of some kinds of game, under one heading or none.
func group(heading locale.ID, kinds ...mode.Name) func(content.Path, content.SpriteID, func(*pane.Env) pane.Pane) section {
	return func(path content.Path, icon content.SpriteID, open func(*pane.Env) pane.Pane) section {
		add := func(c *content.Change) content.Path { return c.Add(path) }
		return section{group: heading, path: path, icon: icon, open: open, kinds: kinds, add: add}
	}
}

func (s section) labelled(label locale.ID) section { s.label = label; return s }
func (s section) opened() section                  { s.expanded = true; return s }
func (s section) widened() section                 { s.wide = true; return s }
func (s section) asHome() section                  { s.home = true; return s }

func (s section) adding(add func(*content.Change) content.Path) section { s.add = add; return s }

func (s section) alsoAdding(label locale.ID, add func(*content.Change) content.Path) section {
	s.variant, s.addVariant = label, add
	return s
}

// sectionOf returns the section with the longest path that holds another. The project's own holds all.
func sectionOf(all []section, path content.Path) *section {
	var found *section
	for i, s := range all {
		if s.path.Contains(path) && (found == nil || len(s.path) > len(found.path)) {
			found = &all[i]
		}
	}
	return found
}
