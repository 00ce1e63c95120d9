package contenttest

import "playbench/runtime/content"

// Crowd is the starter with a boss fight that after four seconds has so many
// enemies walking up to a hero who cannot kill them, and about so many of
// their projectiles in the air.
func Crowd(enemies, shots int) *content.Project {
	const (
		boss   content.Path = "/bosses/exam-period"
		unit   content.Path = "/units/roundworm"
		skill               = unit + "/skills/rna"
		shot                = skill + "/actions/0/projectile"
		volley              = 4
		flight              = 2 * content.One // at the speed and range below
	)
	var waves []content.Wave
	for i := range 30 { // Tick after tick, so that they do not all fire at once.
		at := content.Whole(i) / 20
		wave := content.Wave{Unit: "roundworm", From: at, Until: max(at, 1), Every: 3600 * content.One, Count: enemies / 30}
		waves = append(waves, wave)
	}
	return Edited(content.Starter(), func(c *content.Change) {
		c.Set(boss.Join("waves"), waves)
		for path, value := range map[content.Path]any{
			"/bossHero/health": 1_000_000, unit + "/health": 1_000_000, unit + "/mad": nil,
			unit + "/speed": 2, unit + "/basic/damage": 1,
			skill + "/cooldown": flight * content.Decimal(volley*enemies) / content.Decimal(shots),
			skill + "/within":   0, skill + "/windUp": content.One / 10, skill + "/mayMove": true, skill + "/mayAttack": true,
			shot + "/count": volley, shot + "/spread": 90, shot + "/speed": 5, shot + "/range": 100,
			shot + "/piercing": true, shot + "/hit/damage": 1,
		} {
			c.Set(path, value)
		}
	})
}
