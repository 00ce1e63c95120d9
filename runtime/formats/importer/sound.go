package importer

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/sound"
)

// SoundExtensions lists how the names of sound files end.
func SoundExtensions() []string { return []string{".ogg", ".wav"} }

func soundFormat() format { return format{extensions: SoundExtensions(), read: readSound} }

func readSound(j *job) error {
	file := content.File(j.data)
	length, err := sound.Length(file)
	if err != nil {
		return err
	}
	sounds, id := j.change.Project().Sounds, content.ID[content.Sound](j.id())
	j.Place = content.SoundsPath.Join(string(id))
	old := sounds.Find(id)
	if old == nil {
		j.change.Insert(content.SoundsPath, len(sounds), content.Sound{Entry: content.Entry[content.Sound]{ID: id}, Volume: 100})
	}
	if old == nil || old.File == "" {
		j.change.Set(j.Place.Join("name"), locale.Plain(j.name()))
	}
	j.change.Set(j.Place.Join("file"), file)
	j.Summary = locale.M("sound.imported", locale.String("ID", string(id)), locale.String("Seconds", content.Decimal(length.Milliseconds()).String()))
	return nil
}
