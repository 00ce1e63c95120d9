package wire

// Boss is the mode of the boss fight.
const Boss Mode = "boss"

// BossSetup is how a run of the boss fight starts.
type BossSetup struct{}

// BossCommand changes a run of the boss fight.
type BossCommand struct{}

// BossStatus is the live values of a run of the boss fight.
type BossStatus struct{}
