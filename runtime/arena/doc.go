// Package arena simulates the robot arena: tanks, bullets, radars and scores.
//
// A match is a [Setup] and a number of rounds. Each [Round] depends only on the
// set-up, its own number and its pilots, so rounds can be played in any order
// or at once, and [Decide] adds them up. The package does no I/O and knows
// nothing of JavaScript. The packages below it do the rest:
//
//   - robotapi describes the methods that a script can call;
//   - blocks is a robot's program as blocks, and the JavaScript that they become;
//   - script pilots tanks from JavaScript;
//   - worker plays rounds in a process that can be killed;
//   - lesson checks a robot against the goals of a task;
//   - contest runs matches, tournaments and grading on workers;
//   - arenamode makes the arena a mode that can be played, replayed and tuned;
//   - robotfile reads .js files as people save them.
package arena
