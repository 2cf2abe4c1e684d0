package marking_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/internal/page/marking"
	"example.com/kindling/internal/testkit/learntest"
)

const week = `{"id": "week-3", "title": "Week 3", "exercises": [
	{"version": 2, "id": "double", "title": "Double", "unit": "Sums", "function": "double", "cases": [{"args": [0], "want": 0}, {"args": [2], "want": 4}]},
	{"version": 2, "id": "half", "title": "Half", "unit": "Sums", "function": "half", "cases": [{"args": [2], "want": 1}]},
	{"version": 2, "id": "wall", "title": "Wall", "unit": "Walks", "game": "firegrid", "generate": "corridors", "count": 6,
		"answer": "while (frontIsClear()) moveForward();"}]}`

const (
	double = "function double(n) { return 2 * n; }"
	half   = "function half(n) { return n / 2; }"
	wall   = "while (frontIsClear()) moveForward();"
)

// teacher does with a Desk what web/marking does.
type teacher struct {
	*testing.T
	*marking.Desk
	jobs  runner.Jobs
	files [][]byte
	runs  int
}

func newTeacher(t *testing.T) *teacher {
	p, err := games.ReadPack("week.json", []byte(week))
	if err != nil {
		t.Fatal(err)
	}
	u := &teacher{T: t}
	u.Desk = marking.NewDesk(&u.jobs, func(e *learn.Exercise, seed uint64) (*learn.Exercise, error) {
		return e.ForClass(seed, learntest.Check)
	})
	u.Offer([]*marking.Source{marking.NewSource(marking.Draft, "1", p)})
	return u
}

// drop adds one input, whose files are given by their paths.
func (u *teacher) drop(files map[string]string) {
	var entries []marking.Entry
	for _, path := range slices.Sorted(maps.Keys(files)) {
		entries = append(entries, marking.Entry{Path: path, Size: int64(len(files[path])), Number: len(u.files)})
		u.files = append(u.files, []byte(files[path]))
	}
	u.Add(entries)
}

// sent is a value after its way to or from a worker.
func sent[T any](value T) (received T) {
	_ = json.Unmarshal([]byte(game.JSON(value)), &received)
	return received
}

func (u *teacher) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u *teacher) read() {
	disk := marking.Disk(func(number int, into []byte, offset int64) int {
		rest := u.files[number][offset:]
		return copy(into, rest[:min(len(rest), 4096)])
	})
	if survey := u.Survey(); survey != nil {
		u.must(u.Suggest(sent(disk.Guess(sent(*survey)))))
	}
	class := sent(disk.Read(sent(*u.Request())))
	u.Begin(class.Findings)
	for _, work := range class.Works {
		u.Enrol(work)
	}
	u.must(u.Settle())
}

func (u *teacher) mark(line int) {
	for job := u.Next(line); job != 0; job = u.Next(line) {
		learntest.RunJob(u, &u.jobs, job)
		u.runs++
	}
}

func (u *teacher) download(format string) marking.Download {
	u.Helper()
	u.SetPoints(10)
	file, err := u.Download(format)
	u.must(err)
	return file
}

// wantMarks marks the class, and compares the sheet.
func (u *teacher) wantMarks(want string) {
	u.Helper()
	u.read()
	for line := range u.Progress().Learners {
		u.mark(line)
	}
	if got := string(u.download("marks").Data); got != "\ufeff"+want {
		u.Errorf("the marks are\n%s\nwant\n%s\nnotes: %q", got, want, u.View().Notes)
	}
}

func (u *teacher) wantIn(value any, parts ...string) {
	u.Helper()
	text := strings.ReplaceAll(game.JSON(value), `\"`, `"`)
	for _, part := range parts {
		if !strings.Contains(text, part) {
			u.Errorf("%s is not in %.1500s", part, text)
		}
	}
}

// handIn takes pairs of an exercise and its program.
func handIn(packID, pupilID, name string, day int, programs ...string) string {
	f := handin.File{Pupil: handin.Pupil{ID: pupilID, Name: name}, Pack: handin.Pack{ID: packID, Title: packID}}
	f.Saved = time.Date(2027, 1, day, 0, 0, 0, 0, time.UTC)
	for pair := range slices.Chunk(programs, 2) {
		f.Programs = append(f.Programs, handin.Program{Exercise: pair[0], Language: "javascript", Source: pair[1]})
	}
	return string(f.Encode())
}

func zipOf(files map[string]string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, _ := archive.Create(name)
		_, _ = file.Write([]byte(files[name]))
	}
	_ = archive.Close()
	return data.String()
}

func TestTheWorkSuggestsWhatToMarkItBy(t *testing.T) {
	for want, file := range map[string]string{
		`"source":"your pack/1","unit":""`:      handIn("week-3", "a", "Ada", 1, "double", double, "wall", wall),
		`"source":"your pack/1","unit":"Sums"`:  handIn("week-3", "a", "Ada", 1, "half", half),
		`"source":"the course/","unit":"While"`: handIn("", "a", "Ada", 1, "to-the-wall", wall),
		"add their teacher's file":              handIn("week-9", "a", "Ada", 1, "half", half),
	} {
		u := newTeacher(t)
		u.drop(map[string]string{"Ada.kindling.json": file})
		u.read()
		u.wantIn(u.View(), want)
	}
}

func TestLateWorkLeavesTheRestAloneAndANewSeedDoesNot(t *testing.T) {
	u := newTeacher(t)
	class := map[string]string{
		"class/a.kindling.json": handIn("week-3", "a", "Ada", 1, "double", double, "half", half, "wall", wall),
		"class/s.kindling.json": handIn("week-3", "s", "Sam", 1, "double", "function double(n) { return n; }"),
	}
	u.drop(class)
	u.wantMarks("learner,Double,Half,Wall,total\nAda,1,1,1,3\nSam,0.5,0,0,0.5\n")

	u.runs = 0
	class["class/t.kindling.json"] = handIn("week-3", "t", "Sam", 2, "half", half)
	u.drop(class)
	u.drop(map[string]string{"again.kindling.json": handIn("week-3", "s", "Sam", 3, "double", double)})
	const marks = "learner,Double,Half,Wall,total\nAda,1,1,1,3\nSam,1,0,0,1\nSam (2),0,1,0,1\n"
	u.wantMarks(marks)
	if u.runs != 2 {
		t.Errorf("%d programs were run for the late work, not 2", u.runs)
	}
	u.wantIn(u.View(), `"inputs":["class","again.kindling.json"]`, `"again.kindling.json" counts in place of "class/s.kindling.json"`, "More than one pupil")
	u.wantIn(u.Line(2), `"file":"class/t.kindling.json"`)

	u.must(u.SetSeed(" 7"))
	u.wantMarks(marks)
	if u.runs != 2+5 || u.SetSeed("seven") == nil {
		t.Errorf("%d programs were run in all, not 7, or a word was taken for a seed", u.runs)
	}
}

func TestTwoFilesOfOneNameBothStay(t *testing.T) {
	u := newTeacher(t)
	u.must(u.Choose("your pack/1", "Walks"))
	u.drop(map[string]string{"sam.js": wall})
	u.drop(map[string]string{"sam.js": wall})
	u.drop(map[string]string{"sam.js": "nonsense("})
	u.read()
	u.wantIn([]any{u.Progress(), u.Line(1)}, `"learners":2`, `"name":"sam (2)"`)
}

func TestBadFilesEachGetALine(t *testing.T) {
	u := newTeacher(t)
	good := handIn("week-3", "a", "=Ada", 1, "double", double, "half", half)
	u.drop(map[string]string{"drive.zip": zipOf(map[string]string{
		"a.kindling.json":   good,
		"b.kindling.json":   good[:len(good)/2],
		"c.kindling.json":   handIn("week-9", "c", "Cy", 1, "double", double),
		"dee.zip":           strings.Repeat("x", submission.MostBytes+1),
		"eve.kindling.json": handIn("week-3", "e", "Eve", 1, "double", "while (true) {}", "half", "function half(n) { return n }"),
	})})
	u.wantMarks("learner,Double,Half,total\n'=Ada,1,1,2\nb,0,0,0\nCy,0,0,0\ndee,0,0,0\nEve,0,0,0\n")
	u.wantIn(u.View().Notes, `"b.kindling.json", as the file is damaged`, `another unit, "week-9"`, "dee.zip is larger than the limit")
	if causes := u.Causes(1); len(causes) != 1 || !slices.Equal(causes[0].Learners, []int{4}) {
		t.Errorf("the causes are %v", causes)
	}

	u.Clear()
	u.drop(map[string]string{"cut.zip": "PK"})
	u.read()
	u.wantIn(u.View().Notes, "cut.zip: it is not a zip file, or it is damaged.")
}

func TestAFolderThatCanBeReadTwoWaysIsAskedAbout(t *testing.T) {
	for several, learners := range map[bool]int{false: 2, true: 3} {
		u := newTeacher(t)
		u.drop(map[string]string{"class/ada/half.js": half, "class/7b/bo_half.js": half, "class/7b/cy_double.js": double})
		u.read()
		question := u.View().Question
		if question == nil {
			t.Fatal("nothing was asked")
		}
		u.Answer(*question, several)
		u.Answer(*question, !several) // the second click of two
		u.read()
		u.wantIn(u.Progress(), fmt.Sprintf(`"learners":%d`, learners))
	}
}

func TestDownloadsSayWhomTheyLeaveOut(t *testing.T) {
	u := newTeacher(t)
	u.drop(map[string]string{"submissions.zip": zipOf(map[string]string{
		"lovelaceada_31_40961_work.kindling.json": handIn("week-3", "a", "Ada", 1, "double", double),
	})})
	u.drop(map[string]string{"late.kindling.json": handIn("week-3", "b", "Bo", 1, "half", half)})
	u.read()
	u.mark(0)
	u.wantIn(u.download("marks"), "Sums - marks (partial).csv", "leaves out 1 pupil")
	u.mark(1)
	canvas := u.download("Canvas")
	u.wantIn([]any{u.View().Gradebooks, canvas.Note, string(canvas.Data), u.Progress()}, `["Canvas"]`, "no id for them: Bo", "lovelaceada,31,,,,5", `"unsaved":true`)

	feedback := u.download("feedback").Data
	sheets, err := zip.NewReader(bytes.NewReader(feedback), int64(len(feedback)))
	u.must(err)
	u.wantIn([]any{sheets.File[1].Name, u.Progress()}, "Bo.txt", `"unsaved":false`)
}

func TestACellOpensItsProgramAndReplaysAnyWorld(t *testing.T) {
	u := newTeacher(t)
	u.drop(map[string]string{"class/ada_wall.js": wall, "class/bo_wall.js": "moveForward();\nmoveForwrd();"})
	u.read()
	u.mark(0)
	u.mark(1)
	detail, err := u.Detail(marking.Place{Line: 1})
	u.must(err)
	u.wantIn(detail, "did you mean moveForward", `"wrong":2`, `"program":"moveForward();`)

	longest := 0
	for world := range 6 {
		job, err := u.Watch(marking.Place{}, world, func(s *learn.Suite, v learn.Verdict) { longest = max(longest, len(s.Replay(v))) })
		u.must(err)
		learntest.RunJob(t, &u.jobs, job)
	}
	if longest < 3 {
		t.Errorf("the longest replay of a pass has %d frames", longest)
	}
}

func TestACorrectedPackIsMarkedAgain(t *testing.T) {
	u := newTeacher(t)
	u.drop(map[string]string{"a.kindling.json": handIn("week-3", "a", "Ada", 1, "double", double, "half", half)})
	u.wantMarks("learner,Double,Half,total\nAda,1,1,2\n")
	offer := func(text string) {
		p, _ := games.ReadPack("week.json", []byte(text))
		u.Offer([]*marking.Source{marking.NewSource(marking.Draft, "1", p)})
	}
	offer(week)
	u.wantIn(u.Progress(), `"done":true`)
	offer(strings.Replace(week, `"want": 4`, `"want": 5`, 1))
	u.wantMarks("learner,Double,Half,total\nAda,0.5,1,1.5\n")
}
