//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

type classLine struct {
	Format        int
	Address, Code string
	TeacherKey    string `json:"teacher_key"`
}

func TestAClassWritesItsDataAndGoesOnAfterCtrlC(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	start := func() (command *exec.Cmd, line classLine) {
		command = exec.Command("amrules", "class", "public-goods", "--listen", "127.0.0.1:0", "--no-open",
			"--format", "json", "--lang", "en", "--rounds", "1", "--data", "gifts.csv")
		command.Dir = folder
		stdout, err := command.StdoutPipe()
		if err = errors.Join(err, command.Start()); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = command.Process.Kill() })
		if err := json.NewDecoder(stdout).Decode(&line); err != nil || line.Format != 1 {
			t.Fatalf("got %+v, %v", line, err)
		}
		return command, line
	}
	stop := func(command *exec.Cmd) {
		if err := errors.Join(command.Process.Signal(os.Interrupt), command.Wait()); err != nil {
			t.Fatal(err)
		}
	}
	command, line := start()
	post := func(route, key, body string) (reply struct{ Key string }) {
		request, _ := http.NewRequest(http.MethodPost, line.Address+"/api/v1/"+route, strings.NewReader(body))
		request.Header.Set("Authorization", "Bearer "+key)
		response, err := http.DefaultClient.Do(request)
		if err != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("%s: %+v, %v", route, response, err)
		}
		if err := errors.Join(json.NewDecoder(response.Body).Decode(&reply), response.Body.Close()); err != nil {
			t.Fatal(err)
		}
		return reply
	}
	key := post("join", "", `{"code": "`+line.Code+`", "name": "Ada"}`).Key
	post("start", line.TeacherKey, "{}")
	stop(command)

	first := line
	if command, line = start(); line.Code != first.Code || line.TeacherKey != first.TeacherKey {
		t.Errorf("got %+v after %+v", line, first)
	}
	post("answer", key, `{"question": 1000001, "answer": "12"}`)
	for data, began := []byte{}, time.Now(); !strings.Contains(string(data), ",12,student,"); {
		if time.Since(began) > time.Minute {
			t.Fatalf("the end of the game has not written the data: %s", data)
		}
		time.Sleep(10 * time.Millisecond)
		data, _ = os.ReadFile(filepath.Join(folder, "gifts.csv"))
	}
	stop(command)
	if files, _ := os.ReadDir(folder); len(files) != 2 || files[1].Name() != "public-goods.class" {
		t.Errorf("the folder holds %v", files)
	}
}
