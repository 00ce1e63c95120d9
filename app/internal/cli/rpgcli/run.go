package rpgcli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"playbench/app/internal/cli"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

type rpgStateJSON struct {
	Outcome rpg.Outcome                      `json:"outcome"`
	Screen  rpg.Screen                       `json:"screen"`
	X       int                              `json:"x"`
	Y       int                              `json:"y"`
	Hero    rpgLeaderJSON                    `json:"hero"`
	Enemy   *rpgEnemyJSON                    `json:"enemy"`
	Items   map[content.ID[content.Item]]int `json:"items"`
	Steps   int                              `json:"steps"`
	// Party is for a game with companions, and Enemies for a battle with several monsters.
	Party   []rpg.Hero     `json:"party,omitempty"`
	Enemies []rpgEnemyJSON `json:"enemies,omitempty"`
	// The rest is for a game with events.
	Variables map[content.ID[content.Variable]]int `json:"variables,omitempty"`
	Map       content.ID[content.Map]              `json:"map,omitempty"`
	Flags     []content.ID[content.Flag]           `json:"flags,omitempty"`
	// Event is the path of the step that waits, or that ended the game.
	Event content.Path `json:"event,omitempty"`
}

type rpgLeaderJSON struct {
	HP      int `json:"hp"`
	MaxHP   int `json:"maxHp"`
	MP      int `json:"mp"`
	MaxMP   int `json:"maxMp"`
	Attack  int `json:"attack"`
	Defense int `json:"defense"`
	Gold    int `json:"gold"`
	Level   int `json:"level"`
	Exp     int `json:"exp"`
	MaxExp  int `json:"maxExp"`
}

type rpgEnemyJSON struct {
	HP      int `json:"hp"`
	Attack  int `json:"attack"`
	Defense int `json:"defense"`
}

func runFlags(e *cli.Env, flags *pflag.FlagSet) cli.Runner {
	words := flags.String("input", "", e.Tr.T("run.rpg.input"))
	showLog := flags.Bool("log", false, e.Tr.T("run.rpg.log"))
	check := func(request cli.RunRequest) error {
		if request.Bot.Name != "" && flags.Changed("input") {
			return cli.Usage("run.rpg.bot-or-input")
		}
		return nil
	}
	return cli.Runner{Check: check, Play: func(tape *replay.Tape, request cli.RunRequest, record func() error) (err error) {
		run := rpgRun{Env: e, tape: tape, game: tape.Game().(*rpgmode.Game), showLog: *showLog}
		run.tell(run.game.Game.Events())
		if request.Bot.Name != "" {
			err = run.playBot(request.Bot.Name)
		} else {
			err = run.playWords(strings.Fields(*words))
		}
		if err != nil {
			return locale.At(request.File, err)
		}
		if err := record(); err != nil {
			return err
		}
		if request.JSON {
			return cli.PrintJSON(e, run.state())
		}
		return run.printTable()
	}}
}

type rpgRun struct {
	*cli.Env
	tape    *replay.Tape
	game    *rpgmode.Game
	showLog bool
	steps   int
}

func (r *rpgRun) step(in rpg.Input) error {
	err := r.tape.Play(new(rpgmode.InputOf(in)))
	r.steps++
	r.tell(r.game.Events)
	return err
}

// tell logs events if asked to, and always warns of a fault of the project.
func (r *rpgRun) tell(events []rpg.Event) {
	for _, event := range events {
		if message, ok := event.Message(); event.Path != "" {
			r.Warn(locale.At(string(event.Path), message))
		} else if ok && r.showLog {
			_, _ = fmt.Fprintf(r.ErrOut, "%4d  %s\n", r.steps, r.Tr.Message(message))
		}
	}
}

func (r *rpgRun) playWords(words []string) error {
	for i := 0; i < len(words) && r.game.Outcome() == rpg.Playing; i++ {
		if err := r.step(r.game.ParseWord(words[i])); err != nil {
			return locale.M("run.rpg.bad-word", locale.Int("Number", i+1), locale.String("Word", words[i]),
				locale.Cause("Cause", err))
		}
	}
	return nil
}

func (r *rpgRun) playBot(name mode.BotName) error {
	bot := rpg.NewBot(name)
	for in, ok := bot.Next(r.game.Game); ok; in, ok = bot.Next(r.game.Game) {
		if err := r.step(in); err != nil {
			return err
		}
	}
	if r.game.Outcome() == rpg.Playing {
		r.Warn(locale.M("run.rpg.cut-off", locale.Int("Count", r.steps)))
	}
	return nil
}

func (r *rpgRun) state() rpgStateJSON {
	g, h := r.game, r.game.Hero()
	s := rpgStateJSON{
		Outcome: g.Outcome(), Screen: g.Screen(), X: g.Position().X, Y: g.Position().Y,
		Hero:  rpgLeaderJSON{h.HP, h.MaxHP, h.MP, h.MaxMP, h.Attack, h.Defense, h.Gold, h.Level, h.Exp, h.MaxExp},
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
	if enemies := g.Enemies(); len(enemies) > 1 {
		for _, enemy := range enemies {
			s.Enemies = append(s.Enemies, rpgEnemyJSON{enemy.HP, enemy.Attack, enemy.Defense})
		}
	}
	if len(g.Project().Companions) > 0 {
		s.Party = g.Party()
	}
	s.Variables = map[content.ID[content.Variable]]int{}
	for _, v := range g.Project().Variables {
		s.Variables[v.ID] = g.Variable(v.ID)
	}
	return s
}

func (r *rpgRun) printTable() error {
	g, tr := r.game, r.Tr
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
	for place, h := range g.Party() {
		if len(g.Project().Companions) > 0 {
			rows = append(rows, []string{tr.Text(*g.Member(place).Name), tr.T("choice.HeroStat.hp") + " " + of(h.HP, h.MaxHP)})
		}
	}
	for _, enemy := range g.Enemies() {
		rows = append(rows, []string{tr.T("run.rpg.enemy"), tr.T("rpg.enemy-stats",
			locale.Wording("Name", enemy.Monster.ShownName()), locale.String("HP", of(enemy.HP, enemy.MaxHP)),
			locale.Int("Attack", enemy.Attack), locale.Int("Defense", enemy.Defense))})
	}
	return r.PrintRows(rows)
}
