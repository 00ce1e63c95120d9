package wire

// Arena is the mode of the robot arena.
const Arena Mode = "arena"

// ArenaSetup is how a run of the robot arena starts.
type ArenaSetup struct{}

// ArenaCommand changes a run of the robot arena.
type ArenaCommand struct{}

// ArenaStatus is the live values of a run of the robot arena.
type ArenaStatus struct{}
