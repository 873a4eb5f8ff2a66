package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"amrules": main}) }

// The scripts run in an empty folder, so they also show that all the command needs is built in.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			docs, err := filepath.Abs("../../docs")
			env.Setenv("DOCS", docs)
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// status N COMMAND… runs a command that must exit with N.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				exit, failed := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...))
				if !failed || strconv.Itoa(exit.ExitCode()) != args[0] {
					ts.Fatalf("got %v, want exit status %s", exit, args[0])
				}
			},
		},
	})
}

// Ctrl-C must end the game, not the program, whether it comes at a question or in full play.
func TestInterruptionPrintsTheResults(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent Ctrl-C here")
	}
	for _, asking := range []string{"--interactive", "--no-input"} {
		command := exec.Command("amrules", "play", "capitaliste", "--lang", "en", asking, "--rounds", "1000000000",
			"--set", "yield_scale=0", "--set", "state_overdraft=1e15", "--set", "tax_scale=0")
		_, stdinErr := command.StdinPipe() // held open, so that the question waits
		stdout, stdoutErr := command.StdoutPipe()
		if err := errors.Join(stdinErr, stdoutErr, command.Start()); err != nil {
			t.Fatal(err)
		}
		output := bufio.NewReader(stdout)
		_, readErr := output.ReadString('#') // the first standings
		signalErr := command.Process.Signal(os.Interrupt)
		rest, restErr := io.ReadAll(output)
		err := errors.Join(readErr, signalErr, restErr, command.Wait())
		if err != nil || !strings.Contains(string(rest), "The game was stopped.\n\nWinner") {
			t.Errorf("%s: %v, after:\n%s", asking, err, rest[max(0, len(rest)-800):])
		}
	}
}
