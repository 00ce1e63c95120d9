// Package sound decodes a project's sounds and mixes them. It opens no device.
package sound

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/vorbis"
	"github.com/gopxl/beep/v2/wav"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// MaxLength bounds the work that a small, highly compressed file can ask for.
const MaxLength = 10 * time.Minute

// The sample rates that are taken, in hertz.
const slowestRate, fastestRate = 4_000, 384_000

// Length decodes the whole of a WAV or Ogg Vorbis file, and returns how long it
// plays or why it cannot.
func Length(file content.File) (time.Duration, error) {
	if len(file) > content.MaxSoundBytes {
		return 0, locale.M("sound.too-large", locale.Int("Limit", content.MaxSoundBytes>>20))
	}
	r, err := open(file)
	if err != nil {
		return 0, err
	}
	count, buffer := 0, make([][2]float64, 4096)
	for n, ok := r.Stream(buffer); ok; n, ok = r.Stream(buffer) {
		count += n
		if r.rate.D(count) > MaxLength {
			return 0, locale.M("sound.too-long", locale.Int("Limit", int(MaxLength.Minutes())))
		}
	}
	switch {
	case r.err != nil:
		return 0, r.err
	case count == 0 || count < r.promised:
		return 0, locale.M("sound.cut-short")
	}
	return r.rate.D(count), nil
}

// reader streams a file. The decoders trust their input: on a damaged file they
// may panic, or return nothing for ever. Here either ends the stream.
type reader struct {
	decoder  beep.StreamSeekCloser
	rate     beep.SampleRate
	promised int // samples, by the header
	err      error
}

// seekable lets the Vorbis decoder read the length, which is at the end.
type seekable struct{ *strings.Reader }

var _ io.ReadSeekCloser = seekable{}

func (seekable) Close() error { return nil }

func open(file content.File) (r *reader, err error) {
	defer recoverAsError(&err)
	var format beep.Format
	r = &reader{}
	if strings.HasPrefix(string(file), "OggS") {
		r.decoder, format, err = vorbis.Decode(seekable{strings.NewReader(string(file))})
	} else {
		r.decoder, format, err = wav.Decode(withRealSize(string(file)))
	}
	if err == nil && (format.SampleRate < slowestRate || format.SampleRate > fastestRate) {
		err = fmt.Errorf("%d Hz", format.SampleRate)
	}
	if err != nil {
		return nil, unreadable(err)
	}
	r.rate, r.promised = format.SampleRate, r.decoder.Len()
	return r, nil
}

func (r *reader) Stream(samples [][2]float64) (n int, ok bool) {
	defer recoverAsError(&r.err)
	n, _ = r.decoder.Stream(samples)
	if r.decoder.Err() != nil {
		r.err = unreadable(r.decoder.Err())
	}
	return n, n > 0
}

func (r *reader) Err() error { return r.err }

func recoverAsError(err *error) {
	if cause := recover(); cause != nil {
		*err = unreadable(fmt.Errorf("%v", cause))
	}
}

func unreadable(cause error) error { return locale.M("sound.unreadable", locale.Cause("Cause", cause)) }
