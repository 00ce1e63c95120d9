package wire

// RPG is the mode of the RPG.
const RPG Mode = "rpg"

// RPGSetup is how a run of the RPG starts.
type RPGSetup struct{}

// RPGCommand changes a run of the RPG.
type RPGCommand struct{}

// RPGStatus is the live values of a run of the RPG.
type RPGStatus struct{}
