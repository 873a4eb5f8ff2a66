//go:build unix

package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// endless is a game that only stops when it is told to.
const endless = "capitaliste --set yield_scale=0 --set state_overdraft=1e15 --set tax_scale=0" +
	" --rounds 1000000000 --seed 1"

// inFolder prepares a line for the shell, which the command replaces so that signals reach it.
func inFolder(t *testing.T, folder, line string) *exec.Cmd {
	// Under nohup the command would inherit an ignored SIGHUP. A signal that is caught here is not inherited.
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	t.Cleanup(func() { signal.Stop(hangups) })

	line = strings.Replace(line, "amrules", "exec amrules --lang en", 1)
	command := exec.CommandContext(t.Context(), "sh", "-c", line)
	command.Dir = folder
	return command
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// wantOutcome checks the exit status, and that the folder holds these files and no other, hidden or not.
func wantOutcome(t *testing.T, command *exec.Cmd, status int, files ...string) {
	t.Helper()
	entries, err := os.ReadDir(command.Dir)
	check(t, err)
	var found []string
	for _, entry := range entries {
		found = append(found, entry.Name())
	}
	if command.ProcessState.ExitCode() != status || !slices.Equal(found, files) {
		t.Errorf("%s: %v, leaving %q; want status %d and %q",
			command.Args[2], command.ProcessState, found, status, files)
	}
}

// awaitOutput returns once a command has begun a file, by when it is ready for signals.
func awaitOutput(folder string) {
	for begun := []string(nil); begun == nil; time.Sleep(time.Millisecond) {
		begun, _ = filepath.Glob(filepath.Join(folder, ".amrules-*"))
	}
}

func TestASignalKeepsTheGame(t *testing.T) {
	for sent, status := range map[syscall.Signal]int{syscall.SIGINT: 0, syscall.SIGTERM: 143, syscall.SIGHUP: 129} {
		for _, asking := range []string{" --interactive", " --no-input"} {
			folder := t.TempDir()
			for _, line := range []string{"play " + endless + " --out t.csv --out r.html", "resume g.json"} {
				command := inFolder(t, folder, "amrules "+line+" --save g.json"+asking)
				_, stdinErr := command.StdinPipe() // held open, so that the question waits
				stdout, stdoutErr := command.StdoutPipe()
				check(t, stdinErr, stdoutErr, command.Start())
				_, err := bufio.NewReader(stdout).ReadString('#') // the first standings
				check(t, err, command.Process.Signal(sent), command.Process.Signal(sent))
				_, _ = io.Copy(io.Discard, stdout)
				_ = command.Wait()
				wantOutcome(t, command, status, "g.json", "r.html", "t.csv")
			}
		}
	}
}

func TestAGameUnderNohupOutlivesItsTerminal(t *testing.T) {
	command := inFolder(t, t.TempDir(), "trap '' HUP; amrules play "+endless+" --no-input --quiet --save g.json --out t.csv")
	check(t, command.Start())
	awaitOutput(command.Dir)
	check(t, command.Process.Signal(syscall.SIGHUP), command.Process.Signal(syscall.SIGTERM))
	_ = command.Wait()
	wantOutcome(t, command, 143, "g.json", "t.csv")
}

func TestAStalledReaderDoesNotKeepAGameFromBeingSaved(t *testing.T) {
	read, write, err := os.Pipe()
	check(t, err, write.SetWriteDeadline(time.Now().Add(100*time.Millisecond)))
	_, _ = write.Write(make([]byte, 1<<20)) // fills the pipe
	command := inFolder(t, t.TempDir(), "amrules play "+endless+" --save g.json --out t.csv")
	command.Stdout = write
	check(t, command.Start())
	awaitOutput(command.Dir)
	check(t, command.Process.Signal(syscall.SIGTERM))
	_ = command.Wait()
	check(t, read.Close(), write.Close())
	wantOutcome(t, command, 143, "g.json", "t.csv")
}

func TestASignalKeepsTheGamesOfASimulation(t *testing.T) {
	for _, c := range []struct {
		flags  string
		signal syscall.Signal
		status int
	}{
		{"", syscall.SIGINT, 0}, {"", syscall.SIGTERM, 0}, {"", syscall.SIGHUP, 129},
		{"--shard 1/2", syscall.SIGINT, 130}, {"--shard 1/2", syscall.SIGTERM, 143},
	} {
		const simulate = "amrules simulate socialiste --games 1000000000 --seed 1 --out r.csv --out r.json "
		command := inFolder(t, t.TempDir(), simulate+c.flags)
		check(t, command.Start())
		awaitOutput(command.Dir)
		check(t, command.Process.Signal(c.signal))
		_ = command.Wait()
		wantOutcome(t, command, c.status, "r.csv", "r.json")
	}
}

func TestAClosedPipeChangesNoFile(t *testing.T) {
	shard := filepath.Join(t.TempDir(), "shard.json")
	check(t, inFolder(t, ".", "amrules simulate socialiste --games 9 --seed 1 --shard 1/1 --out "+shard).Run())
	const warned = "socialiste --seed 1 --set buyback=0.5" // so that standard error is written to first
	read, closed, err := os.Pipe()
	check(t, err, read.Close())
	for line, files := range map[string][]string{
		"play " + warned + " --save g.json --out t.csv":              {"g.json", "t.csv"},
		"play socialiste --seed 1 --format jsonl --out r.html":       {"r.html"},
		"simulate " + warned + " --games 9 --out r.csv --out r.json": {"r.csv", "r.json"},
		"merge " + shard + " --format json --out r.html":             {"r.html"},
	} {
		whole, cut := inFolder(t, t.TempDir(), "amrules "+line), inFolder(t, t.TempDir(), "amrules "+line)
		cut.Stdout, cut.Stderr = closed, closed
		check(t, whole.Run())
		_ = cut.Run()
		wantOutcome(t, cut, 141, files...)
		for _, name := range files {
			want, wantErr := os.ReadFile(filepath.Join(whole.Dir, name))
			got, gotErr := os.ReadFile(filepath.Join(cut.Dir, name))
			check(t, wantErr, gotErr)
			if !bytes.Equal(got, want) {
				t.Errorf("%s: %s differs", line, name)
			}
		}
	}
	for line, files := range map[string][]string{
		"play " + endless + " --interactive":                                                    nil,
		"play monopoly --players human=1,sensible=1 --interactive --format jsonl --save g.json": {"g.json"},
	} {
		command := inFolder(t, t.TempDir(), "amrules "+line)
		command.Stdout = closed
		_ = command.Run()
		wantOutcome(t, command, 141, files...)
	}
}

func TestAFileThatFailsCostsNoOther(t *testing.T) {
	for line, files := range map[string][]string{
		"simulate socialiste --games 2000 --out big.csv --out r.json":              {"r.json"},
		"simulate socialiste --games 1000000000 --out big.csv":                     nil, // and so it stops at once
		"play monopoly --seed 1 --rounds 1 --quiet --save big.json --out one.json": {"one.json"},
	} {
		command := inFolder(t, t.TempDir(), "ulimit -f 16; amrules "+line)
		output, _ := command.CombinedOutput()
		wantOutcome(t, command, 1, files...)
		if !bytes.Contains(output, []byte("error: big.")) {
			t.Errorf("%s does not name the file:\n%s", line, output)
		}
	}

	command := inFolder(t, t.TempDir(), "amrules play socialiste --interactive --out a.csv --out b.json")
	stdin, stdinErr := command.StdinPipe()
	stdout, stdoutErr := command.StdoutPipe()
	check(t, stdinErr, stdoutErr, command.Start())
	_, err := bufio.NewReader(stdout).ReadString('#')
	check(t, err, os.Mkdir(filepath.Join(command.Dir, "a.csv"), 0o777), stdin.Close()) // the rename must fail
	_, _ = io.Copy(io.Discard, stdout)
	_ = command.Wait()
	wantOutcome(t, command, 1, "a.csv", "b.json")
}
