package playtest

import (
	"playbench/runtime/mode"
	"playbench/runtime/wire"
)

// Fake stands in for the player in tests: pass its Launch to New. It notes the
// requests, and says what the test has it say. The zero value is ready to use.
type Fake struct {
	// Requests is everything sent, to every player launched.
	Requests []wire.Request
	// Launches counts the players launched.
	Launches int
	// Reply and Die act as the latest player. They are nil before the first.
	Reply func(wire.Reply)
	Die   func(cause error)
}

// Launch is a Launcher.
func (f *Fake) Launch(replied func(wire.Reply), died func(error)) Player {
	f.Launches++
	f.Reply, f.Die = replied, died
	return f
}

// Send notes a request.
func (f *Fake) Send(request wire.Request) { f.Requests = append(f.Requests, request) }

// Close does nothing.
func (*Fake) Close() {}

// Commands lists the commands among the requests.
func (f *Fake) Commands() []mode.Payload {
	var commands []mode.Payload
	for _, request := range f.Requests {
		if request.Command != nil {
			commands = append(commands, request.Command)
		}
	}
	return commands
}
