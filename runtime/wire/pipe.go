package wire

import (
	"bufio"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// WriteReply sends a reply.
func WriteReply(w io.Writer, reply Reply) error {
	if err := WriteLine(w, reply); err != nil || reply.Frame == nil {
		return err
	}
	_, err := w.Write(reply.Frame.Pixels)
	return err
}

// ReadReply receives a reply. For a frame it calls spare, which returns memory
// to reuse for the pixels, or nil.
func ReadReply(r *bufio.Reader, spare func() []byte) (Reply, error) {
	var reply Reply
	if err := ReadLine(r, &reply); err != nil || reply.Frame == nil {
		return reply, err
	}
	frame := reply.Frame
	if frame.Width < 0 || frame.Width > MaxFrameWidth {
		return Reply{}, fmt.Errorf("got a frame %d pixels wide, want at most %d", frame.Width, MaxFrameWidth)
	}
	frame.Pixels = spare()
	frame.Resize(frame.Width)
	_, err := io.ReadFull(r, frame.Pixels)
	return reply, err
}

// WriteLine sends a message as one line of JSON. A robot can print any bytes, and they must not break the pipe.
func WriteLine[M any](w io.Writer, message M) error {
	line, err := json.Marshal(message, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	_, err = w.Write(append(line, '\n'))
	return err
}

// ReadLine receives what WriteLine sent. It returns io.EOF when the other end has gone.
func ReadLine[M any](r *bufio.Reader, message *M) error {
	line, err := r.ReadBytes('\n')
	if err != nil {
		return err
	}
	return json.Unmarshal(line, message, json.RejectUnknownMembers(true))
}
