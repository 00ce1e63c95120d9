package robotfile

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"playbench/runtime/locale"
)

// group is the items of one folder that go by one name, such as kim.js and kim.hwp,
// or the folders that a course site makes for one student.
type group struct {
	Folder
	within string
	first  item
}

func groupsOf(within string, items []item) (groups []*group) {
	named := map[string]*group{}
	for _, it := range items {
		name := it.owner()
		if named[name] == nil {
			named[name] = &group{within: within, first: it}
			groups = append(groups, named[name])
		}
		file := path.Join(within, it.name)
		found := scanItem(file, it)
		if it.handIn != nil {
			for i, s := range found.Submissions {
				found.Submissions[i].Name = path.Join(within, name, it.handIn.file) + strings.TrimPrefix(s.File, file)
				found.Submissions[i].When, found.Submissions[i].Late = cmp.Or(it.handIn.when, s.When), it.handIn.late
			}
		}
		named[name].add(found)
	}
	return groups
}

// owner is an item's name without what a course site adds, or without the extension of a file.
func (it item) owner() string {
	switch at := courseSite.FindStringIndex(it.name); {
	case it.handIn != nil:
		return it.handIn.student
	case at != nil:
		return it.name[:at[0]]
	case it.isFolder() || !it.mayBeWork():
		return it.name + "/" // No file shares its group.
	case extension.MatchString(it.name):
		return extension.ReplaceAllString(it.name, "$2")
	default:
		return strings.TrimSuffix(it.name, path.Ext(it.name))
	}
}

// mayBeWork leaves out hidden files, and tables, which are a teacher's roll or marks.
func (it item) mayBeWork() bool {
	return !isSystem(it.name) && !strings.HasPrefix(it.name, ".") &&
		!slices.Contains([]string{".csv", ".tsv", ".xls", ".xlsx"}, strings.ToLower(path.Ext(it.name)))
}

func (g *group) mayBeWork() bool { return g.first.mayBeWork() }

func (g *group) fromCourseSite() bool {
	return g.first.handIn != nil || !isSystem(g.first.name) && courseSite.MatchString(g.first.name)
}

// mostHoldOne reports whether several of the groups that count, and most of them, hold one robot.
func mostHoldOne(groups []*group, counts func(*group) bool) bool {
	all, single := 0, 0
	for _, g := range groups {
		if counts(g) {
			all++
			if g.robots() == 1 {
				single++
			}
		}
	}
	return single > 1 && 2*single > all
}

// asStudent gives a student with no robot one row, and tells each of several robots of the others.
func (g *group) asStudent() {
	count := g.robots()
	if count == 0 {
		row := g.missing()
		g.Submissions = []Submission{row}
		g.Skipped = slices.DeleteFunc(g.Skipped, func(s Skipped) bool { return s.File == row.File })
		return
	}
	g.dropMissing()
	if count > 1 {
		for i := range g.Submissions {
			g.Submissions[i].Among, g.Submissions[i].Owner = count, path.Join(g.within, g.first.owner())
		}
	}
}

// nameAfterStudent leaves the file out of the name of a student's only row.
func (g *group) nameAfterStudent() {
	if g.first.handIn != nil && len(g.Submissions) == 1 {
		g.Submissions[0].Name = path.Join(g.within, g.first.handIn.student)
	}
}

func (g *group) dropMissing() {
	g.Submissions = slices.DeleteFunc(g.Submissions, func(s Submission) bool { return s.Missing })
}

func (g *group) missing() Submission {
	if len(g.Submissions) > 0 {
		return g.Submissions[0]
	}
	why := locale.M("arena.grade.nothing")
	isWork := func(s Skipped) bool { return !isSystem(path.Base(s.File)) && s.Reason.ID != receipt }
	if i := slices.IndexFunc(g.Skipped, isWork); i >= 0 {
		why = locale.M("arena.grade.no-robot", locale.String("File", path.Base(g.Skipped[i].File)))
	}
	origin := Origin{File: path.Join(g.within, g.first.name), Name: path.Join(g.within, g.first.owner()), Missing: true}
	return unreadable(origin, why)
}
