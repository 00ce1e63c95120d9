// Package alert says why a program cannot start, to someone who started it with a click and so has no console.
// It uses the system's own window, since ours may be what has failed.
package alert
