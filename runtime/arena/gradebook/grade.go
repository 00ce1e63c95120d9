package gradebook

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/lesson"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Grade reads some folders, and plays only the code that has not yet been played under a task's present terms.
// It also returns how many robots that was. The earlier grading is left as it is.
func Grade(ctx context.Context, earlier Grading, folders []Folder, course Course, options contest.Options) (Grading, int, error) {
	g := grader{Grading: Grading{When: time.Now(), Terms: map[TaskID]Terms{}}, earlier: earlier, course: course}
	for _, folder := range folders {
		if err := g.read(folder); err != nil {
			return Grading{}, 0, err
		}
	}
	results, due, err := g.sort()
	if err != nil {
		return Grading{}, 0, err
	}
	done, total := 0, 0
	for _, works := range due {
		total += len(works)
	}
	for _, task := range course {
		err := play(ctx, task.Terms, due[task.ID], contest.Options{Jobs: options.Jobs, Limits: options.Limits}, func() {
			if done++; options.Progress != nil {
				options.Progress(done, total)
			}
		})
		if err != nil {
			return Grading{}, 0, locale.At(task.Name, err)
		}
	}
	for _, work := range g.works() {
		if result := results[attemptOf(work)]; result != nil {
			work.takeResult(result)
		}
	}
	return g.Grading, total, nil
}

type grader struct {
	Grading
	earlier Grading
	course  Course
}

func (g *Grading) works() (all []*Work) {
	for _, h := range g.HandIns {
		for i := range h.Work {
			all = append(all, &h.Work[i])
		}
	}
	return all
}

// read keeps the earlier hand-ins of a folder that is gone.
func (g *grader) read(folder Folder) error {
	before := map[FileID]HandIn{}
	for _, h := range g.earlier.HandIns {
		if h.Folder == folder.Path {
			h.Work = slices.Clone(h.Work)
			before[h.ID()] = h
		}
	}
	found, err := robotfile.Scan(folder.Path)
	if folder.Gone = err != nil; folder.Gone && len(before) == 0 {
		return err
	}
	if folder.Gone {
		for _, id := range slices.Sorted(maps.Keys(before)) {
			g.HandIns = append(g.HandIns, before[id])
		}
	} else {
		folder.Skipped = found.Skipped
	}
	for _, submission := range found.Submissions {
		h := HandIn{Folder: folder.Path, Origin: submission.Origin, Work: g.workIn(submission, folder.Task)}
		h.keepEarlier(before[h.ID()], g.course)
		g.HandIns = append(g.HandIns, h)
	}
	g.Folders = append(g.Folders, folder)
	return nil
}

// keepEarlier takes from an earlier copy of the file since when it has had its code, and the marks of tasks that are gone.
func (h *HandIn) keepEarlier(earlier HandIn, course Course) {
	for _, old := range earlier.Work {
		i := slices.IndexFunc(h.Work, func(w Work) bool { return w.Task == old.Task })
		switch gone := course.find(old.Task) == nil; {
		case i < 0 && gone:
			h.Work = append(h.Work, old)
		case i < 0:
		case gone:
			h.Work[i] = old
		case h.Work[i].Source() == old.Source() && !old.Since.IsZero() && old.Since.Before(h.Work[i].Since):
			h.Work[i].Since = old.Since
		}
	}
}

// workIn leaves out the answers that are still the starter.
func (g *grader) workIn(submission robotfile.Submission, forScripts TaskID) (all []Work) {
	named := robotfile.Origin{File: submission.File, Name: submission.Name, Missing: submission.Missing}
	for _, answer := range submission.Answers {
		task := cmp.Or(g.course.find(answer.Task), g.course.find(TaskID(answer.Exam)))
		if source := string(answer.Robot.Code()); task != nil && source != task.Starter {
			mark := contest.Mark{Submission: named, Robot: &arena.Entrant{Name: named.Name, File: named.File, Source: source}}
			all = append(all, Work{Task: task.ID, Since: submission.When, Mark: mark, Blocks: answer.Robot.Blocks})
		}
	}
	if submission.Answers != nil {
		return all
	}
	robot, err := submission.Entrant()
	work := Work{Task: forScripts, Since: submission.When, Mark: contest.Mark{Submission: named, Robot: &robot}}
	if err != nil {
		work.Mark = contest.UnreadMark(named, err)
	} else if g.course.find(forScripts) == nil {
		return nil
	}
	return []Work{work}
}

// attempt is what decides a mark, beside the task's terms.
type attempt struct {
	task           TaskID
	source         string
	read, inBlocks bool
}

func attemptOf(work *Work) attempt {
	return attempt{work.Task, work.Source(), work.Mark.Robot != nil, work.Blocks != nil}
}

// sort gives each attempt the work that has or will have its result, and lists by task those that must be played.
func (g *grader) sort() (results map[attempt]*Work, due map[TaskID][]*Work, err error) {
	results, due = map[attempt]*Work{}, map[TaskID][]*Work{}
	unchanged := map[TaskID]bool{}
	for _, task := range g.course {
		unchanged[task.ID] = task.Terms.same(g.earlier.Terms[task.ID])
	}
	for _, work := range g.earlier.works() {
		if unchanged[work.Task] && work.Mark.Robot != nil {
			results[attemptOf(work)] = work
		}
	}
	for _, work := range g.works() {
		task := g.course.find(work.Task)
		if task == nil {
			g.Terms[work.Task] = g.earlier.Terms[work.Task]
			continue
		}
		if task.Problem != nil {
			return nil, nil, task.Problem
		}
		work.Task, g.Terms[task.ID] = task.ID, task.Terms
		if work.Mark.Robot != nil && results[attemptOf(work)] == nil {
			results[attemptOf(work)], due[task.ID] = work, append(due[task.ID], work)
		}
	}
	return results, due, nil
}

// takeResult gives work what the same code earned under another name.
func (w *Work) takeResult(same *Work) {
	mark := same.Mark
	mark.Submission, mark.Robot, mark.Own.Name = w.Mark.Submission, w.Mark.Robot, w.Mark.Robot.Name
	if mark.Trouble != nil {
		mark.Reason = new(mark.Trouble.In(mark.Submission.File))
	}
	w.Mark, w.Verdict = mark, same.Verdict
}

// play marks each piece of work, and tells of each.
func play(ctx context.Context, terms Terms, works []*Work, options contest.Options, marked func()) error {
	if len(works) == 0 {
		return nil
	}
	next := 0
	take := func(mark contest.Mark, verdict *lesson.Verdict) {
		works[next].Mark, works[next].Verdict = mark, verdict
		next++
		marked()
	}
	if terms.Exam != nil {
		var submissions []robotfile.Submission
		for _, work := range works {
			submissions = append(submissions, robotfile.WithCode(work.Mark.Submission, work.Source()))
		}
		return contest.Grade(ctx, *terms.Exam, submissions, options, func(mark contest.Mark) { take(mark, nil) })
	}
	var matches []arena.Match
	for _, work := range works {
		matches = append(matches, terms.Match(work))
	}
	return contest.Each(ctx, matches, options, lesson.Check, func(verdict lesson.Verdict) {
		mark := works[next].Mark
		take(contest.Mark{
			Submission: mark.Submission, Robot: mark.Robot, Marks: arena.Grade(goalMarks, verdict.Share, 1),
			Status: contest.StatusAfter(verdict.Trouble), Trouble: verdict.Trouble,
		}, &verdict)
	})
}

// OfExam is a class whose one folder has sat one exam.
func OfExam(folder Folder, exam arena.Exam, marks []contest.Mark) *Class {
	class := &Class{ID: folder.Path, Name: folder.Name(), Grading: Grading{Folders: []Folder{folder}}}
	class.addExam(content.ID[content.Exam](folder.Task), exam, marks)
	return class
}

// addExam adds marks for the files of the class's first folder.
func (c *Class) addExam(id content.ID[content.Exam], exam arena.Exam, marks []contest.Mark) {
	g := &c.Grading
	if g.Terms == nil {
		g.Terms = map[TaskID]Terms{}
	}
	g.Terms[TaskID(id)] = Terms{Exam: &exam}
	for _, mark := range marks {
		i := slices.IndexFunc(g.HandIns, func(h HandIn) bool { return h.Origin.File == mark.Submission.File })
		if i < 0 {
			i, g.HandIns = len(g.HandIns), append(g.HandIns, HandIn{Folder: g.Folders[0].Path, Origin: mark.Submission})
		}
		// To be one of several is no fault here, where only one counts.
		if mark.Submission.Among = 0; mark.Status == contest.Warned && mark.Reason == nil {
			mark.Status = contest.OK
		}
		g.HandIns[i].Work = append(g.HandIns[i].Work, Work{Task: TaskID(id), Since: mark.Submission.When, Mark: mark})
	}
}
