package robotfile

import (
	"cmp"
	"regexp"
	"strings"
	"time"
)

// Canvas and Blackboard put a whole class's files into one folder, and say whose each is in its name.
var (
	// canvasName is NAME_[LATE_]USER_NUMBER_FILE, or NAME_[LATE_]USER_text.html for what was typed into the site.
	canvasName = regexp.MustCompile(`^(.*?\pL.*?)_(?i:late_)?(\d+)_(?:\d+_(.+)|((?:text|link)\.html))$`)
	// blackboardName is TASK_USER_attempt_DATE_FILE, or TASK_USER_attempt_DATE.txt for the attempt's receipt.
	blackboardName = regexp.MustCompile(`^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5}(?:_.+|(\.txt)))$`)
)

// handIn is what a course site says of a file in its name.
type handIn struct {
	student string
	// file tells it from the student's other files.
	file    string
	receipt bool
	// when is from Blackboard, and late from Canvas.
	when time.Time
	late *bool
}

// findStudents gives the items of a download from Canvas or Blackboard their hand-ins.
func findStudents(items []item) {
	findBlackboardStudents(items)
	if isCanvasDownload(items) {
		findCanvasStudents(items)
	}
}

// parts matches the name of an item that no site has claimed yet.
func (it item) parts(pattern *regexp.Regexp) []string {
	if it.handIn != nil || isSystem(it.name) || courseSite.MatchString(it.name) {
		return nil
	}
	return pattern.FindStringSubmatch(it.name)
}

// findBlackboardStudents takes the task to be the words that all names start with,
// since both it and a user may have a _ in them.
func findBlackboardStudents(items []item) {
	var found []*handIn
	for i, it := range items {
		if parts := it.parts(blackboardName); parts != nil {
			const layout = "2006-01-02-15-04-05"
			when, _ := time.ParseInLocation(layout, parts[2][:len(layout)], time.Local) // No real date leaves the file's own.
			items[i].handIn = &handIn{student: parts[1], file: parts[2], receipt: parts[3] != "", when: when}
			found = append(found, items[i].handIn)
		}
	}
	if len(found) == 0 {
		return
	}
	task := found[0].student
	for _, h := range found {
		for task != "" && !strings.HasPrefix(h.student, task+"_") {
			task = task[:max(0, strings.LastIndex(task, "_"))]
		}
	}
	for _, h := range found {
		h.student = strings.TrimPrefix(h.student, task+"_")
	}
}

// isCanvasDownload guards against a class that names its own files alike, as in hw_2026_03_kim.js.
// In a download most files are so named, and most users have at most one script.
func isCanvasDownload(items []item) bool {
	work, named := 0, 0
	scripts, users, withSeveral := map[string]int{}, map[string]bool{}, map[string]bool{}
	for _, it := range items {
		if !it.mayBeWork() {
			continue
		}
		work++
		if parts := it.parts(canvasName); parts != nil {
			user := parts[1] + "_" + parts[2]
			named++
			users[user] = true
			if Is(it.name) {
				scripts[user]++
			}
			if scripts[user] > 1 {
				withSeveral[user] = true
			}
		}
	}
	return 2*named > work && 2*len(withSeveral) <= len(users)
}

// findCanvasStudents adds the user's number to a name that several have.
func findCanvasStudents(items []item) {
	lastUser, shared := map[string]string{}, map[string]bool{}
	for _, it := range items {
		if parts := it.parts(canvasName); parts != nil {
			name, user := parts[1], parts[2]
			shared[name] = shared[name] || cmp.Or(lastUser[name], user) != user
			lastUser[name] = user
		}
	}
	for i, it := range items {
		if parts := it.parts(canvasName); parts != nil {
			late := !strings.HasPrefix(it.name, parts[1]+"_"+parts[2])
			items[i].handIn = &handIn{student: parts[1], file: parts[3] + parts[4], late: &late}
			if shared[parts[1]] {
				items[i].handIn.student += "_" + parts[2]
			}
		}
	}
}
