// Package rpg is the simulation of the RPG mode, with its bots.
//
// A run is a project, a [Setup] and a list of [Input]s, and nothing else.
// [Game.Step] plays one input and reports what happened as [Event]s. All
// arithmetic is in integers, and every random draw depends only on the seed, its
// purpose and its cell.
//
// The state keeps what the run has changed (damage taken, gold earned, goods
// sold) and not the totals, so [Game.SetProject] can put edited content under a
// run in progress, and undoing the edit gives the same run back.
//
// Events (see [content.Event]) run within the step that sets them off, until one
// waits for the player. One may start a boss action fight, which is then part of
// the run: each of its ticks is an input. [Game.Save] and [Setup.Save] carry a
// run over to another launch, and another version of the project.
//
// Any project that can be read can be played. A reference to nothing is
// reported when the hero meets it, and numbers are held within [MaxStat].
//
// [HeroAt], [MonsterAt] and [Forecast] work out a fight without playing it.
package rpg
