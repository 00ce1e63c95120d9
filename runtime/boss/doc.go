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
// # Actions
//
// All that one kind of skill action does is in its file, action_KIND.go: its
// release, its warning, what it leaves behind, how it moves its caster, its [Handles] and its part of a [Diagram].
//
// # A tick
//
// Waves and the boss enter; the hero acts, then every other body in the order
// that it appeared; shots, areas and cones advance; the hero picks up healing
// and experience; the dead are removed and summons enter. A time of n ticks that starts in tick
// t ends in tick t+n.
package boss
