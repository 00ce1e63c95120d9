package bossview_test

import (
	"slices"
	"strings"
	"testing"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

func TestABossPlaysItsOwnAttackAndDeathFrames(t *testing.T) {
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		sheet := contenttest.Outdoors()
		sheet.Use, sheet.Poses = content.PictureSprite, content.Poses{Idle: []int{0}, Attack: []int{1, 2}, Death: []int{3, 4}}
		c.Insert(content.PicturesPath, 0, sheet)
		c.Set(exam+"/phases/ME211/sprite", content.SpriteOf(sheet.ID))
		c.Set("/bossHero/health", 100_000)
	})
	p := play(t, project, inPhase("ME211", bossmode.Controls{}))
	var poses []string
	for !strings.Contains(p.screen(), "Victory") {
		for _, sprite := range p.canvas.Sprites() {
			for _, pose := range []string{"attack", "death"} {
				if strings.HasPrefix(sprite, "picture:") && strings.HasSuffix(sprite, pose) {
					poses = append(poses, pose)
				}
			}
		}
		p.wait(5)
	}
	if poses = slices.Compact(poses); !slices.Equal(poses, []string{"attack", "death"}) {
		t.Errorf("got %v", poses)
	}
}
