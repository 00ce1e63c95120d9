package playtest

import "strings"

// lastWords keeps the start of what a child writes to its standard error.
type lastWords struct{ kept []byte }

func (w *lastWords) Write(p []byte) (int, error) {
	const most = 16 << 10
	w.kept = append(w.kept, p[:min(len(p), most-len(w.kept))]...)
	return len(p), nil
}

// cause is the line that best says why the child ended: that of a Go panic,
// which a stack trace follows, or else the last.
func (w *lastWords) cause() string {
	last := ""
	for line := range strings.Lines(strings.TrimSpace(string(w.kept))) {
		last = strings.TrimSpace(line)
		if strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") {
			break
		}
	}
	return last
}
