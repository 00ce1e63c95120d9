// Package boss simulates the boss mode: a hero holds out against waves of
// minions, then fights a boss whose phases change as its health falls.
//
// A run is a [Fight], a seed, a [Setup] and one [Input] for each call of
// [Game.Step]. People, bots and tests all drive that one function. It works in
// whole numbers, never reads the clock, and allocates nothing in a steady tick.
// What happened in a tick is in [Game.Events], and what a player can see is in
// [Game.Look]; neither changes the run.
//
// No phase, minion or skill is named here: they are all content. Live things
// know their content by id, so [Game.SetFight] carries a run on after an edit.
//
// # Actions and timelines
//
// A skill, a shot, a zone, a group and a named pattern each have a timeline: a list of actions with their times.
// A timeline has no state, so thousands of shots share one (timeline.go). Content with a random range is compiled
// once for each of 64 values, and a draw picks one (variants.go).
//
// All that one kind of action does is in its file, action_KIND.go: its release, its warning, what it leaves behind,
// how it moves its caster, its [Handles] and its part of a [Diagram]. The four that steer share action_steering.go.
//
// A phase may also have a sequence of steps (sequence.go, with what each kind does in sequence_tasks.go) and parts (part.go).
//
// # Showing what will happen
//
// Nothing works out a shot's way by geometry of its own. A warning flies the shot ahead by the same rules, with all else
// standing still (foresight.go). A [Rehearsal] plays a skill in an empty arena, and [SkillDiagram] records one.
//
// # A tick
//
// Waves and the boss enter. The hero acts, then every other body in the order that it appeared: its casts go on,
// the boss plays its sequence, and it attacks and moves. Shots, areas, cones, beams and zones advance and play their
// timelines, and then those that these have launched. The hero picks up healing and experience. The dead are removed
// and summons enter. A time of n ticks that starts in tick t ends in tick t+n.
//
// Caps on units, hazards and nested releases keep a tick finite whatever the content, and [Game.Notices] says when one is met.
package boss
