//go:build full

package app

// The whole forms of the endurance tests.
const (
	monkeyActions = 10_000
	kills         = 100
)
