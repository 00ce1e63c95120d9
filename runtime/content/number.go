package content

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// Decimal is a number in thousandths, so that a run is the same on every processor.
type Decimal int64

// One is 1 as a Decimal.
const One Decimal = 1000

// largestDecimal keeps every Decimal exact in the float64 that parses it.
const largestDecimal = 1_000_000_000_000

var decimalSyntax = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?$`)

// Whole is n as a Decimal.
func Whole(n int) Decimal { return Decimal(n) * One }

// ParseDecimal reads a number with a decimal point and up to three places.
func ParseDecimal(s string) (Decimal, error) {
	s = strings.TrimSpace(s)
	got := locale.String("Got", s)
	if !decimalSyntax.MatchString(s) {
		return 0, locale.M("content.not-number", got)
	}
	f, err := strconv.ParseFloat(s, 64)
	if err != nil || math.Abs(f) > largestDecimal {
		return 0, locale.M("content.too-large", got)
	}
	d := Decimal(math.Round(f * float64(One)))
	if d.Float() != f {
		return 0, locale.M("content.too-precise", got)
	}
	return d, nil
}

// Floor rounds down to a whole number.
func (d Decimal) Floor() int {
	if d < 0 {
		d -= One - 1
	}
	return int(d / One)
}

// Round rounds to the nearest whole number, halves up.
func (d Decimal) Round() int { return (d + One/2).Floor() }

// Float is for drawing and for the arena, never for the RPG or boss simulation.
func (d Decimal) Float() float64 { return float64(d) / float64(One) }

// String writes d with no trailing zeros.
func (d Decimal) String() string { return strconv.FormatFloat(d.Float(), 'f', -1, 64) }

// MarshalJSONTo writes a JSON number.
func (d Decimal) MarshalJSONTo(out *jsontext.Encoder) error {
	return out.WriteValue(jsontext.Value(d.String()))
}

// UnmarshalJSONFrom reads a JSON number.
func (d *Decimal) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	value, err := in.ReadValue()
	if err != nil {
		return err
	}
	*d, err = ParseDecimal(string(value))
	return err
}

// Scalable is a number of the boss mode that the author may mark as scaled by a phase's factor, or make a
// random range. It is written 120, {"scaled": 120}, {"from": 100, "to": 140} or {"scaled": 100, "to": 140}.
type Scalable struct {
	Value Decimal
	// Above is how far its range reaches above Value, and 0 for a plain number.
	Above  Decimal
	Scaled bool
}

type scalableJSON struct {
	From   *Decimal `json:"from,omitzero"`
	Scaled *Decimal `json:"scaled,omitzero"`
	To     *Decimal `json:"to,omitzero"`
}

// MarshalJSONTo writes the shortest form.
func (s Scalable) MarshalJSONTo(out *jsontext.Encoder) error {
	if !s.Scaled && s.Above == 0 {
		return s.Value.MarshalJSONTo(out)
	}
	long := scalableJSON{From: new(s.Value)}
	if s.Scaled {
		long = scalableJSON{Scaled: long.From}
	}
	if s.Above != 0 {
		long.To = new(s.Top().Value)
	}
	return json.MarshalEncode(out, long)
}

// UnmarshalJSONFrom reads any form.
func (s *Scalable) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	*s = Scalable{}
	if in.PeekKind() != '{' {
		return s.Value.UnmarshalJSONFrom(in)
	}
	var long scalableJSON
	if err := json.UnmarshalDecode(in, &long, json.RejectUnknownMembers(true)); err != nil {
		return err
	}
	if (long.From == nil) == (long.Scaled == nil) {
		return locale.M("content.bad-range")
	}
	s.Value, s.Scaled = *cmp.Or(long.From, long.Scaled), long.Scaled != nil
	if long.To != nil {
		s.Above = *long.To - s.Value
	}
	return nil
}
