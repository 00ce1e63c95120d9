package similar_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/similar"
	"playbench/runtime/content"
)

func stock(id content.ID[content.Robot]) string {
	return string(content.Starter().Robots.Find(id).Code())
}

var (
	comment = regexp.MustCompile(`//.*`)
	number  = regexp.MustCompile(`\b\d+(\.\d+)?`)
	ownName = regexp.MustCompile(`\b(e|angle|power|shortest|toEnemy|lead|way|range|DEGREE|side|between|distance)\b`)
)

// disguised renames, changes every number, moves the functions about and lays the code out anew.
func disguised(source string, random *rand.Rand) string {
	source = comment.ReplaceAllString(source, "")
	source = number.ReplaceAllStringFunc(source, func(string) string { return strconv.Itoa(1000 + random.IntN(9000)) })
	parts := strings.SplitAfter(ownName.ReplaceAllString(source, "내_$1"), "\n};")
	random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	return strings.NewReplacer("var ", "let ", "\n", " ", "{", "\n{ /* mine */\n", `"`, "'").Replace(strings.Join(parts, ""))
}

// honest is a robot of a few commands to each handler, with the round numbers that beginners pick.
func honest(random *rand.Rand, commands int) string {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	var code strings.Builder
	for _, handler := range []string{"onIdle", "onEnemySpot", "onWallCollide", "onHit"} {
		fmt.Fprintf(&code, "prototype.%s = function () {\n", handler)
		for range 1 + random.IntN(commands) {
			method := pick("moveForwards", "moveBackwards", "turnLeft", "turnRight", "turnTurretRight", "shoot")
			fmt.Fprintf(&code, "  this.%s(%s);\n", method, pick("100", "90", "360", "3"))
		}
		code.WriteString("};\n")
	}
	return code.String()
}

func class(sources ...string) (programs []similar.Program) {
	for i, source := range sources {
		programs = append(programs, similar.Program{Name: strconv.Itoa(i), Author: strconv.Itoa(i), Source: source})
	}
	return programs
}

func TestADisguisedCopyIsFoundAmongThreeHundredHonestPrograms(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var sources []string
	ids := []content.ID[content.Robot]{"tracker", "ace", "patrol", "wanderer", "champion"}
	for _, id := range ids {
		sources = append(sources, stock(id), disguised(stock(id), random))
	}
	for i := range 300 {
		sources = append(sources, honest(random, 1+i%5))
	}
	var found []int
	for _, pair := range similar.Find(class(sources...), []string{string(content.RobotTemplate)}) {
		if a, b := pair.Programs[0], pair.Programs[1]; a >= 2*len(ids) || a/2 != b/2 {
			t.Errorf("accused %d and %d: %+v", a, b, pair)
		}
		found = append(found, pair.Programs[0]/2)
	}
	if slices.Sort(found); !slices.Equal(found, []int{0, 1, 2, 3, 4}) {
		t.Errorf("found the copies of %v", found)
	}
}

func TestAShortProgramIsNotAccusedForTheFunctionsThatItsBlocksBring(t *testing.T) {
	source := "prototype.onEnemySpot = function (e) { this.turnRight(shortestTurn(pickRandom(10, 350))); };\n" +
		blocks.Find("random").Function + "\n" + blocks.Find("shortestTurn").Function
	if pairs := similar.Find(class(source, source), nil); len(pairs) > 0 {
		t.Errorf("got %+v", pairs)
	}
}

func TestAShortFileIsReportedOnlyIfItIsTheSameToTheLetter(t *testing.T) {
	const first = "prototype.onIdle = function () { this.moveForwards(100); this.turnTurretRight(360); };\n" +
		"prototype.onEnemySpot = function (e) { this.shoot(3); };"
	programs := class(first, first, stock("rammer"), stock("rammer"), comment.ReplaceAllString(stock("rammer"), ""))
	if pairs := similar.Find(programs, nil); len(pairs) != 1 || pairs[0].Programs != [2]int{2, 3} {
		t.Errorf("got %+v", pairs)
	}
}

func TestWhatWasGivenIsNoEvidence(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	programs := class(stock("ace")+honest(random, 3), stock("ace")+honest(random, 3), stock("ace"))
	if pairs := similar.Find(programs, nil); len(pairs) != 3 {
		t.Errorf("with no starter there are %d pairs", len(pairs))
	}
	if pairs := similar.Find(programs, []string{stock("ace")}); len(pairs) != 0 {
		t.Errorf("with the starter there are %+v", pairs)
	}
}

func TestAClassThatAllHasASampleResemblesOnlyTheSample(t *testing.T) {
	programs := append(class(slices.Repeat([]string{stock("sniper")}, 10)...),
		similar.Program{Name: "Sniper", Source: stock("sniper")})
	if names := similar.Names(programs, similar.Find(programs, nil)); !slices.Equal(names[3], []string{"Sniper"}) {
		t.Errorf("got %q", names)
	}
}

func TestPaddingHidesNoCopyAndItsLinesAreGiven(t *testing.T) {
	original := strings.TrimSpace(comment.ReplaceAllString(stock("sniper"), ""))
	padding := stock("patrol") + "\n" + stock("wanderer") + "\n"
	programs := class(original, padding+original)
	pairs, above := similar.Find(programs, nil), strings.Count(padding, "\n")
	if len(pairs) != 1 || pairs[0].Share < 0.95 || pairs[0].Passages[0] != [2]similar.Lines{
		{First: 1, Last: strings.Count(original, "\n")}, {First: above + 1, Last: above + strings.Count(original, "\n")},
	} {
		t.Errorf("got %+v", pairs)
	}
	programs[1].Author = programs[0].Author
	if pairs := similar.Find(programs, nil); len(pairs) > 0 {
		t.Errorf("a student resembles themselves: %+v", pairs)
	}
}

// Each has a long stock robot in disguise, so that tens of thousands of pairs are tiled in full.
func BenchmarkSimilarAmong300(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 3))
	var sources []string
	for i := range 300 {
		sources = append(sources, disguised(stock([]content.ID[content.Robot]{"champion", "ace"}[i%2]), random)+honest(random, 5))
	}
	pairs := 0
	for b.Loop() {
		pairs = len(similar.Find(class(sources...), []string{string(content.RobotTemplate)}))
	}
	b.ReportMetric(float64(pairs), "pairs")
}
