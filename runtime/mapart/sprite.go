package mapart

import (
	"image"
	"strings"

	"playbench/assets/sprites"
	"playbench/runtime/content"
)

// poseMark stands between the id of an author's sprite and one of its poses.
const poseMark = "/"

// Sprite returns the pictures that a sprite id of a project stands for, or
// those of the "missing" sprite. Every pane and view asks here, so that this is
// the only place that knows where a project's pictures come from.
func Sprite(p *content.Project, id content.SpriteID) *sprites.Sprite {
	own, isOwn := id.Picture()
	if !isOwn {
		return sprites.Named(string(id))
	}
	name, pose, _ := strings.Cut(string(own), poseMark)
	if picture := p.Pictures.Find(content.ID[content.Picture](name)); picture != nil {
		if frames := Frames(picture, content.Pose(pose)); len(frames) > 0 {
			return &sprites.Sprite{Name: string(id), Frames: frames}
		}
	}
	return missing()
}

func missing() *sprites.Sprite { return sprites.Named("missing") }

// Frames returns the pictures of a pose, or else the idle ones, or else the first of
// walking down or of all. It returns none if the picture's image is missing.
func Frames(picture *content.Picture, pose content.Pose) (frames []*image.NRGBA) {
	sheet, down := picture.Sheet(), picture.Poses.Down
	loops := [][]int{picture.Poses.Frames(pose), picture.Poses.Idle, down[:min(len(down), 1)], {0}}
	if picture.Use != content.PictureSprite {
		loops = loops[len(loops)-1:]
	}
	for _, numbers := range loops {
		for _, number := range numbers {
			if frame := sheet.Texture(number); frame != nil {
				frames = append(frames, frame)
			}
		}
		if len(frames) > 0 {
			break
		}
	}
	return frames
}

// Posed returns the id under which [Sprite] has a figure in a pose, and whether
// to mirror it. If the figure is not drawn in that pose, the id stays as it is.
func Posed(p *content.Project, id content.SpriteID, pose content.Pose) (posed content.SpriteID, mirror bool) {
	own, isOwn := id.Picture()
	if !isOwn {
		return posedBuiltIn(id, pose), pose == content.PoseLeft
	}
	if picture := p.Pictures.Find(own); picture != nil && picture.Use == content.PictureSprite {
		drawn := func(pose content.Pose) bool { return len(picture.Poses.Frames(pose)) > 0 }
		switch {
		case drawn(pose):
			return id + poseMark + content.SpriteID(pose), false
		case pose == content.PoseLeft && drawn(content.PoseRight):
			return id + poseMark + content.SpriteID(content.PoseRight), true
		case pose == content.PoseRight && drawn(content.PoseLeft):
			return id + poseMark + content.SpriteID(content.PoseLeft), true
		}
	}
	return id, pose == content.PoseLeft
}

func posedBuiltIn(id content.SpriteID, pose content.Pose) content.SpriteID {
	endings := map[content.Pose]content.SpriteID{
		content.PoseLeft: "-side", content.PoseRight: "-side", content.PoseUp: "-up", content.PoseDown: "-down",
	}
	return withEnding(id, endings[pose])
}

// withEnding is the built-in sprite whose name has an ending, or the plain one if there is none.
func withEnding(id, ending content.SpriteID) content.SpriteID {
	if _, drawn := sprites.Find(string(id + ending)); drawn {
		return id + ending
	}
	return id
}

// Battler returns what stands for a figure in a battle: the large picture of a built-in monster, or else the figure itself.
func Battler(id content.SpriteID) content.SpriteID { return withEnding(id, "-large") }

// Portrait returns what stands for a figure when it speaks: its face, or else its [Battler].
func Portrait(p *content.Project, id content.SpriteID) content.SpriteID {
	if own, isOwn := id.Picture(); isOwn {
		if picture := p.Pictures.Find(own); picture != nil && picture.Face != "" {
			return picture.Face
		}
	}
	return Battler(withEnding(id, "-face"))
}
