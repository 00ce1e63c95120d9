package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

type rpgStateJSON struct {
	Outcome rpg.Outcome                      `json:"outcome"`
	Screen  rpg.Screen                       `json:"screen"`
	X       int                              `json:"x"`
	Y       int                              `json:"y"`
	Hero    rpg.Hero                         `json:"hero"`
	Enemy   *rpgEnemyJSON                    `json:"enemy"`
	Items   map[content.ID[content.Item]]int `json:"items"`
	Steps   int                              `json:"steps"`
	// The rest is for a game with events.
	Map   content.ID[content.Map]    `json:"map,omitempty"`
	Flags []content.ID[content.Flag] `json:"flags,omitempty"`
	// Event is the path of the step that waits, or that ended the game.
	Event content.Path `json:"event,omitempty"`
}

type rpgEnemyJSON struct {
	HP      int `json:"hp"`
	Attack  int `json:"attack"`
	Defense int `json:"defense"`
}

func (e *env) rpgRunner(command *cobra.Command) runner {
	flags := command.Flags()
	mapID := flags.String("map", "", e.tr.T("run.rpg.map"))
	words := flags.String("input", "", e.tr.T("run.rpg.input"))
	showLog := flags.Bool("log", false, e.tr.T("run.rpg.log"))
	r := runner{mode: wire.RPG, flags: []string{"map", "input", "log"}}
	for _, name := range rpg.BotNames() {
		r.bots = append(r.bots, string(name))
	}
	r.check = func(request runRequest) error {
		if request.bot != "" && flags.Changed("input") {
			return usage("run.rpg.bot-or-input")
		}
		return nil
	}
	r.play = func(p *content.Project, request runRequest) error {
		if flags.Changed("map") {
			if _, err := findEntry[content.Map](p, request.file, "/maps", *mapID); err != nil {
				return err
			}
		}
		tape, err := startTape(p, request, wire.Setup{Mode: wire.RPG, RPG: rpg.Setup{Map: content.ID[content.Map](*mapID)}})
		if err != nil {
			return err
		}
		run := rpgRun{env: e, tape: tape, game: tape.Game().(*replay.RPG), showLog: *showLog}
		if run.tell(run.game.Game.Events()); request.bot != "" {
			err = run.playBot(rpg.BotName(request.bot))
		} else {
			err = run.playWords(strings.Fields(*words))
		}
		if err != nil {
			return locale.At(request.file, err)
		}
		if err := e.record(tape, request.record); err != nil {
			return err
		}
		if request.asJSON {
			return printJSON(e, run.state())
		}
		return run.printTable()
	}
	return r
}

type rpgRun struct {
	*env
	tape    *replay.Tape
	game    *replay.RPG
	showLog bool
	steps   int
}

func (r *rpgRun) step(in rpg.Input) error {
	err := r.tape.Play(replay.Input{RPG: &in})
	r.steps++
	r.tell(r.game.Events)
	return err
}

// tell logs events if asked to, and always warns of a fault of the project.
func (r *rpgRun) tell(events []rpg.Event) {
	for _, event := range events {
		if message, ok := event.Message(); event.Path != "" {
			r.warn(locale.At(string(event.Path), message))
		} else if ok && r.showLog {
			_, _ = fmt.Fprintf(r.errOut, "%4d  %s\n", r.steps, r.tr.Message(message))
		}
	}
}

func (r *rpgRun) playWords(words []string) error {
	for i := 0; i < len(words) && r.game.Outcome() == rpg.Playing; i++ {
		if err := r.step(r.game.ParseWord(words[i])); err != nil {
			return locale.M("run.rpg.bad-word", locale.Int("Number", i+1), locale.String("Word", words[i]), locale.Cause("Cause", err))
		}
	}
	return nil
}

func (r *rpgRun) playBot(name rpg.BotName) error {
	bot := rpg.NewBot(name)
	for in, ok := bot.Next(r.game.Game); ok; in, ok = bot.Next(r.game.Game) {
		if err := r.step(in); err != nil {
			return err
		}
	}
	if r.game.Outcome() == rpg.Playing {
		r.warn(locale.M("run.rpg.cut-off", locale.Int("Count", r.steps)))
	}
	return nil
}

func (r *rpgRun) state() rpgStateJSON {
	g := r.game
	s := rpgStateJSON{
		Outcome: g.Outcome(), Screen: g.Screen(), X: g.Position().X, Y: g.Position().Y, Hero: g.Hero(),
		Items: map[content.ID[content.Item]]int{}, Steps: r.steps, Flags: g.Flags(), Event: g.StepPath(),
	}
	if g.Project().HasEvents() && g.Map() != nil {
		s.Map = g.Map().ID
	}
	for _, carried := range g.Bag() {
		s.Items[carried.Item] = carried.Count
	}
	if enemy, ok := g.Enemy(); ok {
		s.Enemy = &rpgEnemyJSON{enemy.HP, enemy.Attack, enemy.Defense}
	}
	return s
}

func (r *rpgRun) printTable() error {
	g, tr := r.game, r.tr
	hero := g.Hero()
	of := func(now, most int) string { return fmt.Sprintf("%d/%d", now, most) }
	var items []string
	for _, carried := range g.Bag() {
		items = append(items, fmt.Sprintf("%s ×%d", carried.Item, carried.Count))
	}
	rows := [][]string{
		{tr.T("run.rpg.outcome"), tr.T(g.Outcome().Label())},
		{tr.T("run.rpg.screen"), tr.T(g.Screen().Label())},
		{tr.T("run.rpg.steps"), strconv.Itoa(r.steps)},
		{tr.T("rpg.cell"), fmt.Sprintf("x %d, y %d", g.Position().X, g.Position().Y)},
		{tr.T("rpg.level"), strconv.Itoa(hero.Level)},
		{tr.T("choice.HeroStat.hp"), of(hero.HP, hero.MaxHP)},
		{tr.T("choice.HeroStat.mp"), of(hero.MP, hero.MaxMP)},
		{tr.T("choice.HeroStat.exp"), of(hero.Exp, hero.MaxExp)},
		{tr.T("choice.HeroStat.attack"), strconv.Itoa(hero.Attack)},
		{tr.T("choice.HeroStat.defense"), strconv.Itoa(hero.Defense)},
		{tr.T("choice.HeroStat.gold"), strconv.Itoa(hero.Gold)},
	}
	if g.Project().HasEvents() && g.Map() != nil {
		rows = append(rows, []string{tr.T("type.Map"), tr.Text(g.Map().ShownName())})
	}
	if ending := g.Ending(); ending != nil {
		rows = append(rows, []string{tr.T("type.EndingStep"), tr.Text(ending.Title)})
	}
	if len(items) > 0 {
		rows = append(rows, []string{tr.T("rpg.items"), strings.Join(items, ", ")})
	}
	if enemy, ok := g.Enemy(); ok {
		rows = append(rows, []string{tr.T("run.rpg.enemy"), tr.T("rpg.enemy-stats",
			locale.Wording("Name", enemy.Monster.ShownName()), locale.String("HP", of(enemy.HP, enemy.MaxHP)),
			locale.Int("Attack", enemy.Attack), locale.Int("Defense", enemy.Defense))})
	}
	return r.printRows(rows)
}
