package bosscli

import (
	"context"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"playbench/app/internal/cli"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

type fairnessJSON struct {
	Attacks []attackJSON `json:"attacks"`
}

type attackJSON struct {
	Phase content.ID[content.Phase] `json:"phase"`
	// Skill is "basic" for the basic attack, as in the events of run.
	Skill string `json:"skill"`
	summaryJSON
}

type summaryJSON struct {
	OnFoot   timesJSON `json:"onFoot"`
	WithDash timesJSON `json:"withDash"`
}

type timesJSON struct {
	Worst   *content.Decimal `json:"worst"`
	Median  *content.Decimal `json:"median"`
	Trapped content.Decimal  `json:"trapped"`
}

// fairnessRun is one use of the fairness command.
type fairnessRun struct {
	*cli.Env
	file, skill, record, by string
	setup                   bossmode.Setup
	distance, give          decimalFlag
	together, apply, asJSON bool

	fight  *boss.Fight
	places []fairness.Place
	// worst has the worst answer of each subject that has been measured and is a threat.
	worst    []fairness.Answer
	subjects []fairness.Subject
}

func fairnessCommand(e *cli.Env) *cobra.Command {
	command := &cobra.Command{Use: "fairness FILE", Short: e.Tr.T("fairness.command"), Args: cobra.ExactArgs(1)}
	r := &fairnessRun{Env: e}
	r.distance.most, r.give.most = bossmode.MaxDistance, fairness.LongestGiven.Seconds()
	flags := command.Flags()
	flags.StringVar((*string)(&r.setup.Boss), "boss", "", e.Tr.T("boss.command.boss"))
	flags.StringVar((*string)(&r.setup.Phase), "phase", "", e.Tr.T("fairness.command.phase"))
	flags.StringVar(&r.skill, "skill", "", e.Tr.T("fairness.command.skill"))
	flags.Var(&r.distance, "distance", e.Tr.T("fairness.command.distance"))
	flags.BoolVar(&r.together, "together", false, e.Tr.T("fairness.command.together"))
	flags.StringVar(&r.record, "record", "", e.Tr.T("fairness.command.record"))
	flags.Var(&r.give, "give", e.Tr.T("fairness.command.give"))
	flags.StringVar(&r.by, "by", string(fairness.ByWindUp), e.Tr.T("fairness.command.by"))
	flags.BoolVar(&r.apply, "apply", false, e.Tr.T("fairness.command.apply"))
	flags.BoolVar(&r.asJSON, "json", false, e.Tr.T("fairness.command.json"))
	command.RunE = func(command *cobra.Command, args []string) error {
		r.file = args[0]
		if err := r.checkFlags(flags.Changed("by")); err != nil {
			return err
		}
		if err := r.open(); err != nil {
			return err
		}
		switch {
		case r.give.value != nil:
			return r.giveTime(command.Context())
		case r.together:
			return r.measurePhases(command.Context())
		default:
			return r.measureAttacks(command.Context())
		}
	}
	return command
}

func (r *fairnessRun) checkFlags(byGiven bool) error {
	gives := r.give.value != nil
	switch {
	case !gives && (r.apply || byGiven):
		return cli.Usage("fairness.usage.no-give")
	case gives && (r.together || r.record != ""), r.together && r.skill != "":
		return cli.Usage("fairness.usage.mixed")
	case r.by != string(fairness.ByWindUp) && r.by != string(fairness.BySpeed):
		return cli.Usage("fairness.usage.by")
	default:
		return cli.CheckRecordPath(r.record, []string{r.file})
	}
}

func (r *fairnessRun) open() error {
	project, err := r.OpenToPlay(r.file)
	if err != nil {
		return err
	}
	r.setup, err = checked(r.setup, project, r.file)
	if err != nil {
		return err
	}
	r.fight, err = boss.Prepare(project, r.setup.Boss)
	if err != nil {
		return err
	}
	r.places = []fairness.Place{{Distance: r.distance.value}}
	if r.distance.value == nil {
		r.places = fairness.Places(r.fight, fairness.UsualPlaces)
	}
	return nil
}

// attacks lists those that the flags ask for.
func (r *fairnessRun) attacks() ([]fairness.Attack, error) {
	all := fairness.Attacks(r.fight, r.setup.Phase)
	if r.skill == "" {
		return all, nil
	}
	all = slices.DeleteFunc(all, func(a fairness.Attack) bool { return a.Path.Last() != r.skill })
	if len(all) == 0 {
		return nil, locale.At(r.file, locale.M("fairness.no-such-skill", locale.String("ID", r.skill)))
	}
	return all, nil
}

func (r *fairnessRun) measure(ctx context.Context, subject fairness.Subject) ([]fairness.Answer, error) {
	answers, err := fairness.Measure(ctx, r.fight, subject, r.places, runtime.GOMAXPROCS(0))
	if fairness.Summarise(answers).Threatened > 0 {
		r.worst, r.subjects = append(r.worst, fairness.Worst(answers)), append(r.subjects, subject)
	}
	return answers, err
}

// recordWorst writes the replay that --record asks for.
func (r *fairnessRun) recordWorst() error {
	if r.record == "" {
		return nil
	}
	if len(r.worst) == 0 {
		return locale.At(r.file, locale.M("fairness.nothing-to-record"))
	}
	worst := fairness.Worst(r.worst)
	recording, err := worst.Record(r.fight, r.subjects[slices.Index(r.worst, worst)], worst.Best())
	if err != nil {
		return err
	}
	return r.Record(recording, r.record)
}

// measureAttacks leaves out the skills that cannot harm a hero who stands still.
func (r *fairnessRun) measureAttacks(ctx context.Context) error {
	attacks, err := r.attacks()
	if err != nil {
		return err
	}
	var out fairnessJSON
	var rows [][]string
	for _, attack := range attacks {
		answers, err := r.measure(ctx, attack)
		if err != nil {
			return err
		}
		if summary := fairness.Summarise(answers); summary.Threatened > 0 {
			a := attackJSON{attack.Phase, attack.Path.Last(), inSeconds(summary)}
			out.Attacks, rows = append(out.Attacks, a), append(rows, r.row(a.summaryJSON, string(a.Phase), a.Skill))
		}
	}
	if err := r.recordWorst(); err != nil {
		return err
	}
	if r.asJSON {
		return cli.PrintJSON(r.Env, out)
	}
	return r.PrintColumns(headings("type.Phase", "fairness.attack"), rows)
}

func inSeconds(s fairness.Summary) summaryJSON {
	seconds := func(ticks *content.Ticks) *content.Decimal {
		if ticks == nil {
			return nil
		}
		return new(ticks.Seconds())
	}
	times := func(t fairness.Times) timesJSON { return timesJSON{seconds(t.Worst), seconds(t.Median), t.Trapped} }
	return summaryJSON{times(s.OnFoot), times(s.WithDash)}
}

func headings(first ...locale.ID) []locale.ID {
	return append(first, "fairness.worst", "fairness.median", "fairness.trapped", "fairness.with-dash")
}

func (r *fairnessRun) row(s summaryJSON, first ...string) []string {
	foot := s.OnFoot
	return append(first, r.time(foot.Worst), r.time(foot.Median), (100*foot.Trapped).String()+"%", r.time(s.WithDash.Worst))
}

func (r *fairnessRun) time(seconds *content.Decimal) string {
	if seconds == nil {
		return r.Tr.T("fairness.none-found")
	}
	return seconds.String() + " " + r.Tr.T("unit.seconds")
}
