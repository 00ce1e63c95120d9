package bulletml

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/locale"
)

// translator turns elements into scripts. After the first failure it does nothing more.
type translator struct {
	file *document
	rank float64
	// shared has each script under its contents, and bullets has that of each bullet.
	shared      map[string]*script
	bullets     map[use]*script
	work, depth int
	warned      map[locale.ID]bool
	warnings    []locale.Message
	err         error
}

// use is an element with the parameters that it is given.
type use struct {
	element *element
	params  string
}

// scope is what an element takes from the labelled one that it is in.
type scope struct {
	label  string
	params []number
}

func (s scope) use(e *element) use { return use{e, fmt.Sprint(s.params)} }

// script is an empty one that is named after the scope.
func (s scope) script(e *element) *script {
	var words []string
	for _, param := range s.params {
		word := strconv.FormatFloat(param.low, 'g', 4, 64)
		if param.random() {
			word += "…" + strconv.FormatFloat(param.high, 'g', 4, 64)
		}
		words = append(words, word)
	}
	return &script{label: s.label, params: strings.Join(words, ", "), line: e.line}
}

// runner is what carries out actions: a bullet, or the boss in one of its top actions.
type runner struct {
	*translator
	state
	isBullet bool
	calls    []use
}

// state is all that a command's translation depends on among the commands before it.
type state struct {
	// aim and speed are what a sequence adds to: those of the last shot, or those that a change since has led to.
	aim   heading
	speed velocity
	// aimLeft and speedLeft are the ticks that such a change still takes.
	aimLeft, speedLeft float64
	// drift is where the accelerations so far lead.
	drift [2]number
	// vanished lets the commands of the present tick go on, and stopped none.
	vanished, stopped bool
	// again is the call under way that has stopped the runner by being made once more.
	again use
}

// forever is more rounds than are kept of any repeat.
const forever = 1e9

func newTranslator(file *document, rank float64) *translator {
	return &translator{
		file: file, rank: rank, shared: map[string]*script{}, bullets: map[use]*script{}, warned: map[locale.ID]bool{},
	}
}

func (t *translator) fail(e *element, id locale.ID, args ...locale.Arg) {
	if t.err == nil {
		t.err = atLine(e.line, id, args...)
	}
}

// warn gives each kind of warning once.
func (t *translator) warn(e *element, id locale.ID, args ...locale.Arg) {
	if !t.warned[id] {
		t.warned[id], t.warnings = true, append(t.warnings, atLine(e.line, id, args...))
	}
}

func (t *translator) spend(e *element, work int) {
	t.work += work
	if t.work > maxWork {
		t.fail(e, "bulletml.too-much-work", limit(maxWork))
	}
}

// tops translates the boss's actions. A vanish in one ends them all.
func (t *translator) tops() (tops []*script) {
	end := math.Inf(1)
	for _, e := range t.file.tops {
		r, in := &runner{translator: t}, scope{label: e.label}
		top := in.script(e)
		top.commands = r.call(e, in)
		if r.vanished {
			end = min(end, top.length().high)
		}
		tops = append(tops, top)
	}
	for i, top := range tops {
		top.commands = until(top.commands, end)
		t.shorten(t.file.tops[i], top)
	}
	return tops
}

// shorten leaves out what a script does after the longest time that a timeline can have.
func (t *translator) shorten(e *element, s *script) {
	if t.err == nil && s.length().high > longest {
		s.commands = until(s.commands, longest)
		t.warn(e, "bulletml.shortened")
	}
}

// share returns the first script that had the same label and commands.
func (t *translator) share(e *element, s *script) *script {
	t.spend(e, len(s.commands))
	key := fmt.Sprint(s.label, s.commands)
	t.shared[key] = cmp.Or(t.shared[key], s)
	return t.shared[key]
}

// value works out the formula of an element.
func (t *translator) value(e *element, in scope) number {
	const largest = 1e12
	t.spend(e, 1+len(e.text)/20)
	value := evaluate(e.formula, func(name string) number {
		switch nth, _ := strconv.Atoi(name); {
		case name == "rank":
			return exactly(t.rank)
		case name == "rand":
			return number{0, 1}
		case nth > len(in.params):
			t.warn(e, "bulletml.no-param", got("$"+name))
			return exactly(1)
		case in.params[nth-1].random():
			t.warn(e, "bulletml.random-param", got("$"+name))
			fallthrough
		default:
			return in.params[nth-1]
		}
	})
	if size := value.size(); math.IsNaN(size) || size > largest {
		t.fail(e, "bulletml.no-number", got(strings.TrimSpace(string(e.text))))
		return number{}
	}
	return value
}

// resolve follows a reference, and returns any other element as it is.
func (t *translator) resolve(e *element, in scope) (*element, scope) {
	if !strings.HasSuffix(e.name, "Ref") {
		return e, scope{cmp.Or(e.label, in.label), in.params}
	}
	inner := scope{label: e.label}
	for _, param := range e.children {
		inner.params = append(inner.params, t.value(param, in))
	}
	return t.file.target(e), inner
}

// run translates some elements of an action.
func (r *runner) run(elements []*element, in scope) (commands []command) {
	for _, e := range elements {
		if r.stopped || r.err != nil {
			break
		}
		r.spend(e, 1)
		r.depth++
		if r.depth > maxDepth {
			r.fail(e, "bulletml.too-deep", limit(maxDepth))
		}
		commands = r.add(commands, e, in)
		r.depth--
	}
	return commands
}

func (r *runner) add(commands []command, e *element, in scope) []command {
	switch e.name {
	case "wait":
		return append(commands, r.wait(e, in)...)
	case "fire", "fireRef":
		return append(commands, r.fire(r.resolve(e, in)))
	case "changeDirection":
		return append(commands, r.changeDirection(e, in)...)
	case "changeSpeed":
		return append(commands, r.changeSpeed(e, in))
	case "accel":
		return append(commands, r.accel(e, in))
	case "vanish":
		return append(commands, r.vanish()...)
	case "repeat":
		times := r.value(e.child("times"), in).whole().within(1, forever)
		body := []*element{e.child("action", "actionRef")}
		rounds := r.repeat(e, times, func() []command { return r.run(body, in) })
		return r.gatherVolley(append(commands, rounds...))
	default:
		return append(commands, r.action(e, in)...)
	}
}

func (r *runner) wait(e *element, in scope) []command {
	time := r.value(e, in).whole().within(0, forever)
	if time.high == 0 {
		return nil
	}
	if r.vanished {
		r.stopped = true
		return nil
	}
	r.passTime(time.high)
	return []command{{verb: wait, each: time}}
}

func (r *runner) vanish() []command {
	already := r.vanished
	r.vanished = true
	if already || !r.isBullet {
		return nil
	}
	return []command{{verb: vanish}}
}

// action keeps a labelled action together, unless a random wait in it also moves what follows it.
func (r *runner) action(e *element, in scope) []command {
	if e.label == "" && e.name == "action" {
		return r.run(e.children, in)
	}
	e, in = r.resolve(e, in)
	body := in.script(e)
	body.commands = r.call(e, in)
	if len(body.commands) == 0 || body.length().random() {
		return body.commands
	}
	return []command{playing(r.share(e, body), exactly(1))}
}

// call translates a labelled action. One that reaches itself never returns, since nothing is conditional: it is a loop.
func (r *runner) call(e *element, in scope) []command {
	this := in.use(e)
	if slices.Contains(r.calls, this) {
		r.stopped, r.again = true, this
		return nil
	}
	r.calls = append(r.calls, this)
	defer func() { r.calls = r.calls[:len(r.calls)-1] }()
	before := r.state
	commands := r.run(e.children, in)
	if r.again != this {
		return commands
	}
	r.state = before
	commands = r.repeat(e, exactly(forever), func() []command {
		round := r.run(e.children, in)
		if r.again == this {
			r.stopped, r.again = false, use{}
		}
		return round
	})
	r.stopped = true
	return commands
}

// repeat translates rounds until one leaves the state as it found it, as all the rest then do. Equal rounds stay together.
func (r *runner) repeat(e *element, times number, round func() []command) (commands []command) {
	var plays []command
	for done := 0.0; done < times.high && !r.stopped && r.err == nil; done++ {
		before := r.state
		body := r.share(e, &script{line: e.line, commands: round()})
		rounds := exactly(1)
		if r.state == before {
			rounds = times.plus(exactly(-done)).within(1, forever)
			done = times.high
		}
		if last := len(plays) - 1; last >= 0 && plays[last].body == body {
			plays[last].rounds = plays[last].rounds.plus(rounds)
		} else if len(body.commands) > 0 {
			plays = append(plays, playing(body, rounds))
		}
	}
	for _, p := range plays {
		switch {
		case p.each.high == 0 && p.rounds.high > maxAtOnce:
			r.fail(e, "bulletml.endless", limit(maxAtOnce))
		case p.rounds == exactly(1):
			commands = append(commands, p.body.commands...)
		default:
			commands = append(commands, p)
		}
	}
	return commands
}
