//go:build full

package main_test

import (
	"bufio"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

func chromium(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	args = append(args, "--user-data-dir="+t.TempDir(), "--lang=en-US", "--enable-unsafe-swiftshader", "--no-first-run",
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--log-level=3")
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium will not start as root with it.
	}
	return exec.CommandContext(t.Context(), "chromium", args...)
}

// phone is a headless Chromium with a touch screen, driven by its DevTools protocol.
type phone struct {
	t        *testing.T
	requests *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// openOnAPhone serves a page, and opens it upright.
func openOnAPhone(t *testing.T, page []byte) *phone {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) }))
	t.Cleanup(server.Close)
	in, requests, err := os.Pipe()
	must(t, err)
	replies, out, err := os.Pipe()
	must(t, err)
	cmd := chromium(t, "--headless", "--remote-debugging-pipe")
	cmd.ExtraFiles, cmd.Cancel, cmd.WaitDelay = []*os.File{in, out}, requests.Close, 10*time.Second
	must(t, cmd.Start())
	must(t, out.Close())
	t.Cleanup(func() { _ = cmd.Wait() }) // It ends when its requests do.
	p := &phone{t: t, requests: requests, replies: bufio.NewReader(replies)}
	target := p.call("Target.createTarget", `{"url": "about:blank"}`).TargetID
	p.session = p.call("Target.attachToTarget", `{"flatten": true, "targetId": "`+target+`"}`).SessionID
	p.call("Emulation.setTouchEmulationEnabled", `{"enabled": true, "maxTouchPoints": 5}`)
	p.call("Runtime.enable", `{}`)
	p.hold(390, 750)
	p.call("Page.navigate", `{"url": "`+server.URL+`"}`)
	return p
}

// result has the fields of every result that the tests read.
type result struct {
	TargetID  string `json:"targetId"`
	SessionID string `json:"sessionId"`
	Data      []byte `json:"data"`
	Result    struct {
		Value jsontext.Value `json:"value"`
	} `json:"result"`
}

type message struct {
	ID      int            `json:"id"`
	Session string         `json:"sessionId,omitzero"`
	Method  string         `json:"method"`
	Params  jsontext.Value `json:"params"`
	Result  *result        `json:"result,omitzero"`
}

func (p *phone) call(method, params string) result {
	p.t.Helper()
	p.lastID++
	request, err := json.Marshal(message{ID: p.lastID, Session: p.session, Method: method, Params: jsontext.Value(params)})
	must(p.t, err)
	_, err = p.requests.Write(append(request, 0))
	must(p.t, err)
	for {
		text, err := p.replies.ReadBytes(0)
		must(p.t, err)
		var reply message
		must(p.t, json.Unmarshal(text[:len(text)-1], &reply))
		if reply.Method == "Runtime.consoleAPICalled" || reply.Method == "Runtime.exceptionThrown" {
			p.t.Logf("%.400s", reply.Params)
		}
		if reply.ID == p.lastID && reply.Result == nil {
			p.t.Fatalf("%s: %s", method, text)
		} else if reply.ID == p.lastID {
			return *reply.Result
		}
	}
}

func (p *phone) hold(width, height int) {
	size := `"width": ` + strconv.Itoa(width) + `, "height": ` + strconv.Itoa(height)
	p.call("Emulation.setDeviceMetricsOverride", `{"mobile": true, "deviceScaleFactor": 2, `+size+`}`)
}

// await waits until an expression is neither false nor missing, and returns it as JSON.
func (p *phone) await(expression string) string {
	p.t.Helper()
	var value string
	params := `{"returnByValue": true, "expression": ` + strconv.Quote("("+expression+") || undefined") + `}`
	if !within(time.Minute, func() bool { value = string(p.call("Runtime.evaluate", params).Result.Value); return value != "" }) {
		p.picture("failed")
		p.t.Fatalf("never saw %s", expression)
	}
	return value
}

func (p *phone) has(element string) bool { return p.await("String(!!"+element+")") == `"true"` }

// picture saves a screenshot, if TOUR_FOLDER names a folder for it.
func (p *phone) picture(name string) {
	if folder := os.Getenv("TOUR_FOLDER"); folder != "" {
		must(p.t, os.WriteFile(filepath.Join(folder, "phone-"+name+".png"), p.call("Page.captureScreenshot", `{}`).Data, 0o644))
	}
}

// spot is a place on the screen, and the finger for it.
type spot struct {
	X  float64 `json:"x"`
	Y  float64 `json:"y"`
	ID int     `json:"id"`
}

// find waits for an element that is large enough for a thumb, and returns its middle.
func (p *phone) find(element string) (at spot) {
	p.t.Helper()
	middle := `(r => r?.width >= 44 && r.height >= 44 && {x: r.x + r.width / 2, y: r.y + r.height / 2})`
	must(p.t, json.Unmarshal([]byte(p.await(middle+"("+element+"?.getBoundingClientRect())")), &at))
	return at
}

func button(label string) string {
	return `[...document.querySelectorAll("button")].find(b => b.textContent == "` + label + `")`
}

// touch puts fingers on the screen or, with none, lifts them all.
func (p *phone) touch(fingers ...spot) {
	points, err := json.Marshal(fingers)
	must(p.t, err)
	kind := "touchStart"
	if len(fingers) == 0 {
		kind = "touchEnd"
	}
	p.call("Input.dispatchTouchEvent", `{"type": "`+kind+`", "touchPoints": `+string(points)+`}`)
}

func (p *phone) tapAt(at spot) {
	p.touch(at)
	p.touch()
}

func (p *phone) tap(label string) {
	p.t.Helper()
	p.tapAt(p.find(button(label)))
}
