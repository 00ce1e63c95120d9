// Package controls has the editor's theme and its small widgets: buttons, fields, tabs, lists and dialogs.
// The theme is compact enough for 1280×720, and its fonts have Hangul.
package controls
