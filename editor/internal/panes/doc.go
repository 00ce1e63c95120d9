// Package panes has the small panes: the element chart, export, sounds, named starts and the world's overview.
// Each large pane has a package of its own below this one.
package panes
