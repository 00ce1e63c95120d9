package editor

import (
	"playbench/assets/examples"
	"playbench/editor/internal/panes/bosspane"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/blocks/fromscript"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// Kinds lists the kinds of game.
func Kinds() []mode.Name { return modeList().Names() }

// NewGame is the empty project with the least that plays as one kind of game.
func NewGame(kind mode.Name, language locale.Language) (*content.Project, error) {
	empty, err := content.FromExample(examples.Empty, language)
	if err != nil {
		return nil, err
	}
	c := empty.Change()
	switch kind {
	case bossmode.Name:
		bosspane.AddBulletBoss(c)
		c.Set(content.GamePath.Join("icon"), content.SpriteID("professor"))
	case arenamode.Name:
		program, _, err := fromscript.Read(string(content.RobotTemplate))
		if err != nil {
			return nil, err
		}
		c.SetProgram(c.Add("/robots"), "", &content.Blocks{Program: *program})
		c.Add("/matches")
		c.Set(content.GamePath.Join("icon"), content.SpriteID("battle-machine"))
		c.Set(content.GamePath.Join("rpg"), false)
		c.Set(content.GamePath.Join("arena"), true)
	}
	project, _, err := c.Result()
	return project, err
}
