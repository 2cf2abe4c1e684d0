package handin_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn"
)

func TestVersionOneOpensWholeAndACutFileDoesNot(t *testing.T) {
	data, err := os.ReadFile("../../../testdata/stored/hand-in.json")
	if err != nil {
		t.Fatal(err)
	}
	file, err := handin.Read(append([]byte("\ufeff"), data...))
	if err != nil || !handin.Is(data) || string(file.Encode()) != string(data) || file.Name() != "Zoë - Week 3.kindling.json" {
		t.Fatalf("%s is %s, %v", file.Name(), file.Encode(), err)
	}
	for size := range len(data) - 1 {
		if _, err := handin.Read(data[:size]); err == nil {
			t.Errorf("%d bytes of it were read", size)
		}
	}
	if _, err := handin.Read([]byte(`{"kindling_hand_in": 2, "pupil": 7}`)); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("a newer format: %v", err)
	}
}

func TestANameMakesAnOrdinaryFileName(t *testing.T) {
	file := handin.File{Pupil: handin.Pupil{Name: "../.Ada:\n<O'Neil>"}}
	if got := file.Name(); got != "Ada O'Neil - Kindling.kindling.json" {
		t.Error(got)
	}
}

func TestWorkOnTheCourseCountsForTheTeachersCopyOfIt(t *testing.T) {
	course := learn.BuiltinPack()
	teachers := handin.Pack{ID: course.Identity(), Title: course.Title}
	for _, data := range []string{
		string(handin.File{Programs: []handin.Program{{Exercise: "pilot", Language: "python"}}}.Encode()),
		`{"kindling_saves":1,"records":{"code.python/pilot@":"","code/pilot@~1":"earlier","code/pilot@other":""}}`,
	} {
		if file, err := handin.ReadFor(teachers, []byte(data)); err != nil || len(file.Programs) != 1 || file.Programs[0].Language != "python" {
			t.Errorf("%+v, %v", file, err)
		}
		if _, err := handin.ReadFor(handin.Pack{ID: "week-3", Title: "Week 3"}, []byte(data)); err == nil {
			t.Errorf("%s counts for another pack", data)
		}
	}
}

func FuzzWhatIsReadCanBeWrittenAndReadAgain(f *testing.F) {
	for _, name := range []string{"hand-in.json", "saves.json", "saves-pupil.json"} {
		data, err := os.ReadFile("../../../testdata/stored/" + name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := handin.ReadFor(handin.Pack{}, data); err != nil && file.Programs != nil {
			t.Errorf("it has programs to mark, although %v", err)
		}
		file, err := handin.Read(data)
		if err != nil {
			return
		}
		again, err := handin.Read(file.Encode())
		if err != nil || again.Pupil != file.Pupil || again.Pack != file.Pack || !slices.Equal(again.Programs, file.Programs) || strings.ContainsAny(file.Name(), `/\`) {
			t.Errorf("%s came back as %s, %v", file.Encode(), again.Encode(), err)
		}
	})
}
