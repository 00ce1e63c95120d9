package importer

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/sound"
)

// SoundExtensions lists how the names of sound files end.
func SoundExtensions() []string { return []string{".ogg", ".wav"} }

func readSound(j *job) error {
	file := content.File(j.data)
	length, err := sound.Length(file)
	if err != nil {
		return err
	}
	sounds := j.change.Project().Sounds
	id, old := target(j, sounds, func(s *content.Sound) candidate {
		waiting := s.File == "" && string(s.ID) == j.usualID()
		return candidate{id: string(s.ID), sources: []string{s.ImportedFrom}, unchanged: s.File == file, waiting: waiting}
	})
	j.Place = content.SoundsPath.Join(string(id))
	if old == nil {
		j.change.Insert(content.SoundsPath, len(sounds), content.Sound{Entry: content.Entry[content.Sound]{ID: id}, Volume: 100})
	}
	if old == nil || old.File == "" {
		j.change.Set(j.Place.Join("name"), locale.Plain(j.name()))
	}
	j.change.Set(j.Place.Join("file"), file)
	j.change.Set(j.Place.Join("importedFrom"), j.source())
	seconds := content.Decimal(length.Milliseconds()).String()
	j.Summary = locale.M("sound.imported", locale.String("ID", string(id)), locale.String("Seconds", seconds))
	return nil
}
