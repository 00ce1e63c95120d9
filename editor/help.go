package editor

import (
	"playbench/editor/internal/panes/eventpane"
	"playbench/runtime/content"
)

// helpTopics has the page and the heading of the manual for each section of the tree.
var helpTopics = map[content.Path]string{
	"":                 "window.md",
	"/bosses":          "boss.md",
	"/units":           "boss.md#add-minions",
	"/@unitStats":      "monsters.md#edit-the-table",
	"/patterns":        "skills.md#reuse-a-pattern",
	"/bossHero":        "boss.md#change-the-hero",
	"/upgrades":        "boss.md#let-the-hero-grow",
	"/builds":          "boss.md#let-the-hero-grow",
	"/maps":            "maps.md",
	"/@world":          "worlds.md#connect-maps",
	"/monsters":        "monsters.md",
	"/troops":          "battles.md#make-a-troop",
	"/encounterTables": "battles.md#add-random-battles",
	"/attacks":         "battles.md#set-how-much-an-attack-deals",
	"/states":          "battles.md#add-poison-sleep-and-other-states",
	"/elements":        "monsters.md#edit-the-other-content",
	"/hero":            "rpg.md#set-how-heroes-grow",
	"/levelUp":         "rpg.md#set-how-heroes-grow",
	"/companions":      "battles.md#add-heroes",
	"/items":           "rpg.md#add-items-and-shops",
	"/shops":           "rpg.md#add-items-and-shops",
	"/quests":          "worlds.md#count-things-and-give-quests",
	"/flags":           "worlds.md#remember-what-happened",
	"/variables":       "worlds.md#count-things-and-give-quests",
	"/sharedEvents":    "worlds.md#edit-an-event",
	"/randomTables":    "rpg.md#what-each-cell-does",
	"/defaults":        "rpg.md#what-each-cell-does",
	"/rules":           "rpg.md#change-the-rules",
	"/tasks":           "course.md",
	"/@gradebook":      "teaching.md",
	"/robots":          "robots.md",
	"/matches":         "arena.md#hold-a-match",
	"/exams":           "arena.md#set-an-exam",
	"/@tournament":     "teaching.md#hold-a-tournament",
	"/game":            "shipping.md",
	"/@lab":            "lab.md",
	"/starts":          "rewind.md#start-from-a-saved-moment",
	"/@changes":        "merging.md",
	"/pictures":        "art.md#use-your-own-pictures",
	"/backgrounds":     "rpg.md#change-the-look",
	"/theme":           "rpg.md#change-the-look",
	"/audio":           "sound.md",
	"/sounds":          "sound.md#use-your-own-sounds",
}

// HelpTopic is the part of the manual that explains the pane in view, such as "maps.md" or "boss.md#add-minions".
func (w *Workbench) HelpTopic() string {
	project, section := w.env.Doc.Project(), sectionOf(w.sections, w.at).path
	if _, isEvent := eventpane.Edits(project, w.at); isEvent {
		return "worlds.md#edit-an-event"
	}
	if section == "/robots" {
		robot := project.Robots.Find(content.ID[content.Robot](w.at.Head(2).Last()))
		if robot != nil && robot.Blocks != nil {
			return "blocks.md"
		}
	}
	return helpTopics[section]
}
