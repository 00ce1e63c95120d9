package wire_test

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

func noSpare() []byte { return nil }

func must(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func TestRequestsArriveAsTheyWereSent(t *testing.T) {
	change := content.Starter().Change()
	change.Set("/title", locale.Plain("두\n줄"))
	_, edits, err := change.Result()
	must(t, err)
	sent := []wire.Request{
		{Edits: edits, Revision: 7},
		{Setup: &mode.Setup{Mode: "boss", Seed: 1 << 63, Title: true}, Restart: true},
		{Transport: &wire.Transport{}, Language: locale.Korean, Width: 440, Step: true},
		{Pointer: &wire.Pointer{X: -0.5, Y: 479.25}, Press: &wire.Press{Key: wire.Digit(3), Down: true}},
	}
	var pipe bytes.Buffer
	for _, request := range sent {
		must(t, wire.WriteLine(&pipe, request))
	}
	r := bufio.NewReader(&pipe)
	for _, want := range sent {
		if got, err := readRequest(r); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
	if _, err := readRequest(r); !errors.Is(err, io.EOF) {
		t.Errorf("at the end got %v, want EOF", err)
	}
}

func TestAProjectArrivesWithTheSameBytes(t *testing.T) {
	var pipe bytes.Buffer
	must(t, wire.WriteLine(&pipe, wire.Request{Project: content.Starter()}))
	request, err := readRequest(bufio.NewReader(&pipe))
	must(t, err)
	got, err := request.Project.Encode()
	must(t, err)
	if want, _ := content.Starter().Encode(); !bytes.Equal(got, want) {
		t.Error("the project changed on the way")
	}
}

func TestFramesOfAnyBytesDoNotDisturbTheRepliesAfterThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		frame := &wire.Frame{Revision: 3, Number: 9}
		frame.Resize(rapid.IntRange(2, 9).Draw(t, "width"))
		copy(frame.Pixels, rapid.SliceOf(rapid.SampledFrom([]byte("\n{}\"\x00\xff"))).Draw(t, "pixels"))
		message := locale.M("a.b", locale.String("Text", rapid.String().Draw(t, "text")))
		sent := []wire.Reply{
			{Frame: frame, Status: mode.Payload{}, Halted: true},
			{Lines: []wire.Line{{Message: message, Path: "/robots/a", SourceLine: 4}}, Restarted: &message},
		}
		var pipe bytes.Buffer
		for _, reply := range sent {
			must(t, wire.WriteReply(&pipe, reply))
		}
		r := bufio.NewReader(&pipe)
		for _, want := range sent {
			if got, err := wire.ReadReply(r, noSpare); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("got %+v, %v; want %+v", got, err, want)
			}
		}
	})
}

func TestALineThatIsNotUTF8StillArrives(t *testing.T) {
	var pipe bytes.Buffer
	must(t, wire.WriteReply(&pipe, wire.Reply{Lines: []wire.Line{{Message: locale.M("a.b", locale.String("Text", "a\xffb"))}}}))
	reply, err := wire.ReadReply(bufio.NewReader(&pipe), noSpare)
	must(t, err)
	if got := reply.Lines[0].Message.Args[0].Text.In(locale.English); got != "a\uFFFDb" {
		t.Errorf("got %q", got)
	}
}

func TestADamagedReplyIsAnError(t *testing.T) {
	for name, stream := range map[string]string{
		"a stray print":      "hello\n",
		"a huge frame":       `{"frame":{"width":1000000}}` + "\n",
		"a negative width":   `{"frame":{"width":-8}}` + "\n",
		"missing pixels":     `{"frame":{"width":8}}` + "\nabc",
		"an unknown message": `{"sound":true}` + "\n",
	} {
		if _, err := wire.ReadReply(bufio.NewReader(strings.NewReader(stream)), noSpare); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestAMailboxKeepsTheNewestFrameAndEveryLine(t *testing.T) {
	var box wire.Mailbox
	old, newest := &wire.Frame{Pixels: []byte{1}}, &wire.Frame{Pixels: []byte{2}}
	if box.Put(wire.Reply{}) {
		t.Error("an empty reply woke the taker")
	}
	first := box.Put(wire.Reply{Frame: old, Lines: make([]wire.Line, 1), Halted: true})
	second := box.Put(wire.Reply{Frame: newest, Lines: make([]wire.Line, 2)})
	if !first || second {
		t.Errorf("woke the taker %t then %t, want only the first time", first, second)
	}
	if got := box.Take(); got.Frame != newest || len(got.Lines) != 3 || !got.Halted {
		t.Errorf("took %+v", got)
	}
	if !bytes.Equal(box.Spare(), old.Pixels) || box.Spare() != nil {
		t.Error("only the dropped frame's memory should be spare")
	}
	if !box.Put(wire.Reply{Lines: make([]wire.Line, 50_000)}) || len(box.Take().Lines) > 1000 {
		t.Error("a flood after a Take should wake the taker, and be cut short")
	}
}

func readRequest(r *bufio.Reader) (request wire.Request, err error) {
	err = wire.ReadLine(r, &request)
	return request, err
}

func TestAModesOwnValuesArriveForThatModeAlone(t *testing.T) {
	start, command := bossmode.Setup{Phase: "last"}, bossmode.Controls{Boxes: true}
	var pipe bytes.Buffer
	must(t, wire.WriteLine(&pipe, wire.Request{Setup: new(mode.Setup{}.Playing(start)), Command: mode.Pack(command)}))
	got, err := readRequest(bufio.NewReader(&pipe))
	must(t, err)
	sameSetup := reflect.DeepEqual(bossmode.SetupIn(*got.Setup), start)
	if !sameSetup || !reflect.DeepEqual(*mode.In[bossmode.Controls](got.Command), command) {
		t.Errorf("got %+v", got)
	}
	if other := mode.In[rpgmode.Command](got.Command); other != nil {
		t.Errorf("the RPG got %+v", other)
	}
}
