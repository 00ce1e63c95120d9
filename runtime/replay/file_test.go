package replay_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

// sample is the file of a short run with an edit in it.
func sample(t testing.TB, a *author) []byte {
	t.Helper()
	a.pilot(mode.Novice, 2)
	a.set("/hero/attack", 11)
	a.pilot(mode.Novice, 40)
	data, err := a.Recording().Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func unpacked(t testing.TB, data []byte) string {
	t.Helper()
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func packed(plain string) []byte {
	var data bytes.Buffer
	w, _ := gzip.NewWriterLevel(&data, gzip.BestSpeed)
	_, _ = io.WriteString(w, plain)
	_ = w.Close()
	return data.Bytes()
}

func TestADamagedReplaySaysWhatIsWrong(t *testing.T) {
	good := sample(t, duel(t))
	plain, flipped := unpacked(t, good), bytes.Clone(good)
	flipped[len(flipped)/2] ^= 1
	with := func(old, replacement string) []byte { return packed(strings.Replace(plain, old, replacement, 1)) }
	bundle, _ := content.Starter().Encode()
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"empty":            {nil, "not a Playbench replay"},
		"a project":        {bundle, "not a Playbench replay"},
		"another archive":  {packed(string(bundle)), "not a Playbench replay"},
		"cut short":        {good[:len(good)-5], "damaged or cut short"},
		"one bit":          {flipped, "damaged or cut short"},
		"newer":            {with(`"replay":2`, `"replay":3,"more":1`), "format 3"},
		"an unknown part":  {with(`"setup":{`, `"setup":{"speed":1,`), "at /setup/speed"},
		"a broken project": {with(`"format":3`, `"format":"one"`), "at /project"},
		"endless": {
			with(`"inputs":[{"rpg"`, `"inputs":[{"again":9223372036854775807},{"rpg"`), "at most 1000000 steps",
		},
		"a wild aim": {
			with(`"inputs":[{"rpg"`, `"inputs":[{"boss":{"aim":{"x":4000000000}}},{"rpg"`),
			"at /inputs: A number is out of range",
		},
		"an input too many": {with(`"inputs":[{"rpg"`, `"inputs":[{},{"rpg"`), "at /sums"},
		"a late edit":       {with(`"at":2`, `"at":99`), "at /changes/0"},
		"a stray edit":      {with(`"/hero/attack"`, `"/hero/wings"`), "/hero/wings"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := replay.Decode(modes(), c.data)
			wantMessage(t, err, c.want)
		})
	}
}

func TestAReplayThatNoLongerMatchesNamesTheFirstTickThatDiffers(t *testing.T) {
	a := open(t, content.Starter(), bossFight(1))
	a.pilot("idle", 200)
	a.set("/bossHero/speed", 20)
	a.pilot("idle", 17)
	a.pilot(mode.Skilled, 100)
	recording := a.saved()
	if result, err := recording.Verify(); err != nil || result.Mismatch() != nil || result.Checksum != a.Game().Checksum() {
		t.Fatalf("got %+v, %v", result, err)
	}

	// Without the edit, the runs part at the hero's first step.
	for a.Seek(217); ; {
		in, _ := a.Forward()
		if move := in.(*bossmode.Input).Boss.Move; move.X != 0 || move.Y != 0 {
			break
		}
	}
	result, err := under(t, recording, content.Starter()).Verify()
	if err != nil || result.Difference != a.At() {
		t.Errorf("got tick %d, want %d: %v", result.Difference, a.At(), err)
	}
}

func under(t *testing.T, recording *replay.Recording, project *content.Project) *replay.Recording {
	t.Helper()
	other, err := recording.Under(project)
	if err != nil {
		t.Fatal(err)
	}
	return other
}

func TestAnOpenedReplayThatDiffersSaysSo(t *testing.T) {
	a := duel(t)
	a.words("basic basic")
	tape, err := under(t, a.saved(), contenttest.Edited(a.project, func(c *content.Change) { c.Set("/hero/attack", 11) })).Open()
	if err != nil {
		t.Fatal(err)
	}
	if tape.Index(2); tape.Mismatch() != 1 {
		t.Errorf("got tick %d, want 1", tape.Mismatch())
	}
}

// FuzzDecode works inside the gzip, whose checksum would stop every mutation,
// and round the project, which would take nearly all of them.
func FuzzDecode(f *testing.F) {
	project := *content.Starter()
	project.Robots, project.Matches, project.Exams = nil, nil, nil
	bundle, err := project.Encode()
	if err != nil {
		f.Fatal(err)
	}
	for _, a := range []*author{duel(f), open(f, content.Starter(), bossFight(1))} {
		plain := unpacked(f, sample(f, a))
		from, to := strings.Index(plain, `"project":`), strings.LastIndex(plain, `"inputs":`)
		f.Add(plain[:from] + plain[to:])
	}
	f.Fuzz(func(t *testing.T, plain string) {
		recording, err := replay.Decode(modes(),
			packed(strings.Replace(plain, `"inputs":`, `"project":`+string(bundle)+`,"inputs":`, 1)))
		if err == nil && recording.Steps() < 1000 {
			_, err = recording.Verify()
		}
		if _, worded := err.(locale.Message); err != nil && !worded { //nolint:errorlint // A wrapper would not be translated.
			t.Errorf("%v cannot be translated", err)
		}
	})
}
