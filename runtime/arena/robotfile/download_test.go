package robotfile_test

import (
	"archive/zip"
	"bytes"
	"path/filepath"
	"testing"
)

func TestACanvasDownloadHasARowForEachStudent(t *testing.T) {
	download := files{
		"ann_101_5001_robot.js": robot, "ann_101_5002_report.pdf": "",
		"ben_LATE_102_5003_my_1_2_robot.js": robot, "ben_102_5004_report.pdf": "",
		"dee_104_5005_report.pdf": "", "eve_105_text.html": "",
		"gil_106_5006_robot.js": robot, "gil_106_5007_robot-1.js": robot,
		"김민수_107_5008_work.zip": files{"src/robot.js": robot}.zipped(), "김민수_108_5009_보고서.hwp": "",
	}
	want := []string{
		"ann", "ben", "dee?", "eve?", "gil/robot of 2", "gil/robot-1 of 2", "김민수_107", "김민수_108?",
		"-ann_101_5002_report.pdf", "-ben_102_5004_report.pdf",
	}
	expect(t, download.write(t), want...)
	expect(t, filepath.Join(files{"all.zip": download.zipped()}.write(t), "all.zip"), want...)
}

func TestAClassThatNumbersItsOwnFilesIsNoCanvasDownload(t *testing.T) {
	expect(t, files{"hw_2026_03_kim.js": robot, "hw_2026_03_lee.js": robot, "hw_2026_03_park.pdf": ""}.write(t),
		"hw_2026_03_kim", "hw_2026_03_lee", "hw_2026_03_park?")
	expect(t, files{"kim.js": robot, "lee_3_12_final.js": robot}.write(t), "kim", "lee_3_12_final")
}

func TestABlackboardDownloadHasARowForEachStudentAndNoneForAReceipt(t *testing.T) {
	const task, first, second = "Lab_2 tanks_", "_attempt_2026-03-02-10-15-00", "_attempt_2026-03-04-09-00-00"
	expect(t, files{
		task + "a_kim" + first + ".txt": "Comments: " + robot, task + "a_kim" + first + "_robot.js": robot,
		task + "s2" + first + "_robot.js": robot, task + "s2" + second + "_robot.js": robot,
		task + "s3" + first + ".txt": "", task + "s3" + first + "_report.pdf": "",
	}.write(t), "a_kim", "s2/2026-03-02-10-15-00_robot of 2", "s2/2026-03-04-09-00-00_robot of 2", "s3?",
		"-"+task+"a_kim"+first+".txt", "-"+task+"s3"+first+"_report.pdf")
}

func TestNamesInAZipWithNoUTF8FlagAreReadAsItsMakerWroteThem(t *testing.T) {
	const windows, unix = 0, 3
	const hong, gana = "\xc8\xab\xc3\xb6\xc8\xa3", "\xb0\xa1\xb3\xaa" // The first is valid UTF-8 too.
	for _, c := range []struct {
		system      uint16
		names, want []string
	}{
		{windows, []string{hong, gana}, []string{"가나", "홍철호"}},
		{windows, []string{hong}, []string{"홍철호"}},
		{unix, []string{hong, gana, "민수"}, []string{"가나", "민수", "홍철호"}},
		{unix, []string{"José", "\u1112\u1161\u11ab"}, []string{"José", "한"}},
		{unix, []string{"José"}, []string{"José"}},
		{windows, []string{"José", "민수"}, []string{"José", "민수"}},
	} {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for _, name := range c.names {
			file, _ := archive.CreateHeader(&zip.FileHeader{Name: name + ".js", NonUTF8: true, CreatorVersion: c.system << 8})
			_, _ = file.Write([]byte(robot))
		}
		_ = archive.Close()
		expect(t, filepath.Join(files{"all.zip": packed.String()}.write(t), "all.zip"), c.want...)
	}
}
