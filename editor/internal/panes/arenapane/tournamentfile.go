package arenapane

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/contest"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// tournamentFormat goes up with any change that an earlier release would misread.
const tournamentFormat = 1

// keptTournament is a tournament in a file of its own beside the editor's settings. It holds students' code, so no project does.
type keptTournament struct {
	Format int `json:"format"`
	arenamode.Final
	// Revealed is set once the teacher has asked for the results.
	Revealed bool `json:"revealed,omitzero"`

	file string
}

// tournamentName says enough of a file to list it unread: the day, the time, its format and its robots.
var tournamentName = regexp.MustCompile(`^(\d{4}-\d\d-\d\d) (\d\d)(\d\d)\d\d (league|knockout) (\d+) \w+\.json$`)

func tournamentFolder() string {
	return filepath.Join(fyne.CurrentApp().Storage().RootURI().Path(), "tournaments")
}

func newKeptTournament(record *contest.Record) *keptTournament {
	format := "league"
	if record.IsKnockout() {
		format = "knockout"
	}
	name := fmt.Sprintf("%s %s %d %.6s.json", time.Now().Format("2006-01-02 150405"), format, len(record.Entrants), rand.Text())
	return &keptTournament{Format: tournamentFormat, Final: arenamode.Final{Record: record}, file: name}
}

// tournamentFiles is the names of those that are kept, the latest first.
func tournamentFiles() (names []string) {
	files, _ := os.ReadDir(tournamentFolder()) // There is none before the first tournament.
	for _, file := range slices.Backward(files) {
		if tournamentName.MatchString(file.Name()) {
			names = append(names, file.Name())
		}
	}
	return names
}

func describeTournament(tr *locale.Translator, file string) string {
	parts := tournamentName.FindStringSubmatch(file)
	return tr.T("tournament.kept", locale.Nested("Format", locale.M(formatName(parts[4] == "knockout"))),
		locale.String("Robots", parts[5]), locale.String("When", parts[1]+" "+parts[2]+":"+parts[3]))
}

func readTournament(file string) (*keptTournament, error) {
	kept := &keptTournament{file: file}
	data, err := disk.Read(kept.path(), maxMarksBytes)
	if err != nil {
		return nil, err
	}
	if json.Unmarshal(data, kept) != nil || kept.Format != tournamentFormat || kept.Record == nil || !kept.Record.Whole() {
		return nil, locale.At(kept.path(), locale.M("tournament.damaged"))
	}
	return kept, nil
}

func (k *keptTournament) path() string { return filepath.Join(tournamentFolder(), k.file) }

func (k *keptTournament) write() error {
	data, err := json.Marshal(k, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(tournamentFolder(), 0o700); err != nil {
		return disk.Error(k.path(), err)
	}
	return disk.Write(k.path(), data)
}
