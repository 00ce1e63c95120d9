//go:build !js

package wire

import "strings"

// ChildError is the line of a failed child's standard error that best says why it ended.
type ChildError string

func (w ChildError) Error() string { return string(w) }

// errorOutput keeps the start of what a child writes to its standard error.
type errorOutput struct{ kept []byte }

func (w *errorOutput) Write(p []byte) (int, error) {
	const most = 16 << 10
	w.kept = append(w.kept, p[:min(len(p), most-len(w.kept))]...)
	return len(p), nil
}

// cause is the line of a Go panic, which a stack trace follows, or else the last.
func (w *errorOutput) cause() string {
	last := ""
	for line := range strings.Lines(strings.TrimSpace(string(w.kept))) {
		last = strings.TrimSpace(line)
		if strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") {
			break
		}
	}
	return strings.ToValidUTF8(last, "?")
}
