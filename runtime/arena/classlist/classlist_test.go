package classlist_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"playbench/runtime/arena/classlist"
)

func read(t *testing.T, text string) classlist.List {
	t.Helper()
	list, err := classlist.Read([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return list
}

func TestAListIsReadAsSchoolsKeepIt(t *testing.T) {
	for text, want := range map[string]string{
		"학번,이름\n00301,김하늘\n00302,이준\n":                                           "[00301 김하늘 00302 이준]",
		"2학년 3반 명렬표\n\n번호;성 명;비고\n1;김하늘;\n2;;결번\n번호;성 명\n3;이준\n합계;2명":            "[1 김하늘 3 이준]",
		"학년,반,번호,성명\n1,2,3,김하늘\n,,4,박솔\n,3,3,이준\n":                               "[10203 김하늘 10204 박솔 10303 이준]",
		"번호,이름,,번호,이름\n1,김하늘,,3,박솔\n2,이준,,,\n":                                   "[1 김하늘 2 이준 3 박솔]",
		"No.,Student ID,Last name,First name\n1,\"20,301\",Alpha,Ann\n":          "[20301 Ann Alpha]",
		"Student,ID\nPoints Possible,\n\"Alpha, Ann\",10001.0\nBen Beta,10002\n": "[10001 Alpha, Ann 10002 Ben Beta]",
		"Last Name,First Name,Username\n김,하늘,s1001\n김,하늘,s1001\n":                "[s1001 김하늘]",
		"name\nkim\nlee\n": "[kim lee]",
	} {
		if got := fmt.Sprint(read(t, text)); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestAWorkbookMayHaveASheetForEachClass(t *testing.T) {
	file := excelize.NewFile()
	for class, name := range []string{"김하늘", "이준"} {
		sheet := fmt.Sprintf("2-%d", class+1)
		_, _ = file.NewSheet(sheet)
		_ = file.SetSheetRow(sheet, "B3", &[]string{"번호", "성명"})
		_ = file.SetCellInt(sheet, "B4", 1)
		_ = file.SetCellStr(sheet, "C4", name)
	}
	data, _ := file.WriteToBuffer()
	if got := fmt.Sprint(read(t, data.String())); got != "[20101 김하늘 20201 이준]" {
		t.Errorf("got %s", got)
	}
}

func TestAListThatCannotBeRightIsRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"1,김하늘\n":                  "heading",
		"번호,이름\n":                  "no students",
		"번호,이름\n1,김하늘\n1,이준\n":     "rows 2 and 3",
		"이름\n김하늘\n김하늘\n":           "rows 2 and 3",
		"학번,이름\n2.02603E+11,김하늘\n": "2.02603E+11",
	} {
		if _, err := classlist.Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestAFileIsAStudentsOnlyIfTheCluesAgree(t *testing.T) {
	matcher := classlist.NewMatcher(read(t, "학년,반,번호,이름,email\n"+
		"2,3,1,김하늘,\n2,3,2,김하늘빛,\n2,3,3,이준,\n2,3,4,박솔미,\n2,3,5,박솔미,\n2,3,6,Ann Alpha,s1001@school.example\n"))
	for clues, want := range map[classlist.Clues]string{
		{Path: "김하늘최종.js"}:                                         "{[1] true}",
		{Path: "week 3/김하늘빛 (1).js"}:                               "{[2] true}",
		{Path: "20303.js"}:                                         "{[3] true}",
		{Path: "03/robot.js"}:                                      "{[3] true}",
		{Path: "2학년 3반 4번.js"}:                                     "{[4] true}",
		{Path: "05_박솔미.js"}:                                        "{[5] true}",
		{Path: "alphaann_77_500101_robot.js"}:                      "{[6] true}",
		{Path: "Tanks_s1001_attempt_2026-03-02-10-15-00_robot.js"}: "{[6] true}",
		{Path: "robot2.js", Number: "3", Name: "이준"}:               "{[3] true}",
		{Path: "robot.js", Comment: "20304 박솔미"}:                   "{[4] true}",
		{Path: "이준.js", Comment: "김하늘"}:                            "{[3] true}",
		{Path: "박솔미.js"}:                                           "{[4 5] false}",
		{Path: "20303 김하늘.js"}:                                     "{[3 1] false}",
		{Path: "이준_1_assignsubmission_file_/a.js", Name: "김하늘"}:    "{[1 3] false}",
		{Path: "김하눌.js"}:                                           "{[1] false}",
		{Path: "robot.js", Comment: "Lesson 3: spinning"}:          "{[] false}",
		{Path: "robot2.js"}:                                        "{[2] false}",
		{Path: "robot (2).js"}:                                     "{[] false}",
	} {
		guess := matcher.Match(clues)
		for i := range guess.Students {
			guess.Students[i]++ // To their seat.
		}
		if got := fmt.Sprint(guess); got != want {
			t.Errorf("%+v gives %s, want %s", clues, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("학년,반,번호,성명\n1,2,3,김하늘\n,3,3,이준\n"), "1-2-3 김하늘.js")
	f.Fuzz(func(t *testing.T, data []byte, path string) {
		list, _ := classlist.Read(data)
		seen := map[string]bool{"": true}
		for _, student := range list {
			if seen[student.String()] {
				t.Errorf("%+v is listed twice", student)
			}
			seen[student.String()] = true
		}
		if guess := classlist.NewMatcher(list).Match(classlist.Clues{Path: path}); guess.Sure && len(guess.Students) != 1 {
			t.Errorf("it is sure of %v", guess.Students)
		}
	})
}
