//go:build !full

package app

// The quick forms of the endurance tests.
const (
	monkeyActions = 600
	kills         = 3
)
