package robotfile

import (
	"path"
	"slices"
	"strings"

	"playbench/runtime/locale"
)

// parcel is the items of one folder that go by one name, such as kim.js and kim.hwp,
// or the folders that a course site makes for one student.
type parcel struct {
	Folder
	within string
	first  item
}

func parcelsOf(within string, items []item) (parcels []*parcel) {
	named := map[string]*parcel{}
	for _, it := range items {
		name := it.owner()
		if named[name] == nil {
			named[name] = &parcel{within: within, first: it}
			parcels = append(parcels, named[name])
		}
		file := path.Join(within, it.name)
		found := scanItem(file, it)
		if it.handIn != nil {
			for i, s := range found.Submissions {
				found.Submissions[i].Name = path.Join(within, name, it.handIn.file) + strings.TrimPrefix(s.File, file)
			}
		}
		named[name].add(found)
	}
	return parcels
}

// owner is an item's name without what a course site adds, or without the extension of a file.
func (it item) owner() string {
	switch at := courseSite.FindStringIndex(it.name); {
	case it.handIn != nil:
		return it.handIn.student
	case at != nil:
		return it.name[:at[0]]
	case it.isFolder() || !it.mayBeWork():
		return it.name + "/" // No file shares its parcel.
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

func (p *parcel) mayBeWork() bool { return p.first.mayBeWork() }

func (p *parcel) fromCourseSite() bool {
	return p.first.handIn != nil || !isSystem(p.first.name) && courseSite.MatchString(p.first.name)
}

// mostHoldOne reports whether several of the parcels that count, and most of them, hold one robot.
func mostHoldOne(parcels []*parcel, counts func(*parcel) bool) bool {
	all, single := 0, 0
	for _, p := range parcels {
		if counts(p) {
			if all++; p.robots() == 1 {
				single++
			}
		}
	}
	return single > 1 && 2*single > all
}

// asStudent gives a student with no robot one row, and tells each of several robots of the others.
func (p *parcel) asStudent() {
	count := p.robots()
	if count == 0 {
		row := p.missing()
		p.Submissions = []Submission{row}
		p.Skipped = slices.DeleteFunc(p.Skipped, func(s Skipped) bool { return s.File == row.File })
		return
	}
	if p.dropMissing(); count > 1 {
		for i := range p.Submissions {
			p.Submissions[i].Among = count
		}
	}
}

// nameAfterStudent leaves the file out of the name of a student's only row.
func (p *parcel) nameAfterStudent() {
	if p.first.handIn != nil && len(p.Submissions) == 1 {
		p.Submissions[0].Name = path.Join(p.within, p.first.handIn.student)
	}
}

func (p *parcel) dropMissing() {
	p.Submissions = slices.DeleteFunc(p.Submissions, func(s Submission) bool { return s.Missing })
}

func (p *parcel) missing() Submission {
	if len(p.Submissions) > 0 {
		return p.Submissions[0]
	}
	why := locale.M("arena.grade.nothing")
	isWork := func(s Skipped) bool { return !isSystem(path.Base(s.File)) && s.Reason.ID != receipt }
	if i := slices.IndexFunc(p.Skipped, isWork); i >= 0 {
		why = locale.M("arena.grade.no-robot", locale.String("File", path.Base(p.Skipped[i].File)))
	}
	return Submission{Origin{File: path.Join(p.within, p.first.name), Name: path.Join(p.within, p.first.owner()), Missing: true}, failing(why)}
}
