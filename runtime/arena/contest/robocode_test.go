package contest_test

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"testing"
)

// BenchmarkAgainstRobocode runs the program that ROBOCODE_PEER names, which times Robocode on this machine, and then
// the same battles here. That program prints a line for each, such as "duel … live_turns_per_s=24800".
func BenchmarkAgainstRobocode(b *testing.B) {
	// A benchmark's own log is not shown when it is skipped.
	skip := func(why error) {
		fmt.Println("Skipping the comparison with Robocode, since ROBOCODE_PEER cannot be run:", why)
		b.SkipNow()
	}
	peer := exec.CommandContext(b.Context(), os.Getenv("ROBOCODE_PEER"))
	peer.Stderr = os.Stderr
	output, err := peer.Output()
	if err != nil {
		skip(err)
	}
	for name, ours := range map[string]func(*testing.B) float64{"duel": benchmarkDuel, "melee": benchmarkMelee} {
		found := regexp.MustCompile(`(?m)^` + name + ` .* live_turns_per_s=([1-9]\d*)`).FindSubmatch(output)
		if found == nil {
			b.Fatalf("the peer gave no figure for the %s: %s", name, output)
		}
		theirs, _ := strconv.ParseFloat(string(found[1]), 64) // It is all digits.
		b.Run(name, func(b *testing.B) {
			b.ReportMetric(ours(b)/theirs, "times-Robocode")
			b.ReportMetric(theirs, "Robocode-turns/s")
		})
	}
}
