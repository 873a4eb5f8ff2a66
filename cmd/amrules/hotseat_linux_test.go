package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// terminal is the user's side of a pseudo-terminal.
type terminal struct {
	t      *testing.T
	device *os.File
	shown  string // all that was written since the last key
	screen string // since it was last wiped
}

// atTerminal starts a command line whose three streams are a terminal.
func atTerminal(t *testing.T, folder, line string) *terminal {
	descriptor, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		t.Skip("there is no pseudo-terminal here:", err)
	}
	number, err := unix.IoctlGetInt(descriptor, unix.TIOCGPTN)
	check(t, err, unix.IoctlSetPointerInt(descriptor, unix.TIOCSPTLCK, 0))
	other, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	check(t, err)
	command := inFolder(t, folder, line)
	command.Stdin, command.Stdout, command.Stderr = other, other, other
	command.Env = append(os.Environ(), "TERM=xterm", "NO_COLOR=1")
	check(t, command.Start(), other.Close())
	device := os.NewFile(uintptr(descriptor), "terminal")
	t.Cleanup(func() { _, _ = command.Wait(), device.Close() })
	return &terminal{t: t, device: device}
}

// await reads until some words have been shown.
func (term *terminal) await(words string) {
	term.t.Helper()
	const wipe = "\x1b[2J\x1b[3J"
	check(term.t, term.device.SetReadDeadline(time.Now().Add(time.Minute)))
	for buffer := make([]byte, 4096); !strings.Contains(term.shown, words); {
		n, err := term.device.Read(buffer)
		if err != nil {
			term.t.Fatalf("%v before %q, on:\n%s", err, words, term.screen)
		}
		term.shown, term.screen = term.shown+string(buffer[:n]), term.screen+string(buffer[:n])
		if at := strings.LastIndex(term.screen, wipe); at >= 0 {
			term.screen = term.screen[at+len(wipe):]
		}
	}
}

// answer types a line after a prompt. Until then, the screen must not show a secret.
func (term *terminal) answer(prompt, line string, secrets ...string) {
	term.t.Helper()
	term.await(prompt)
	for _, secret := range secrets {
		if strings.Contains(term.screen, secret) {
			term.t.Errorf("%s is on the screen:\n%s", secret, term.screen)
		}
	}
	term.shown = ""
	_, err := term.device.WriteString(line + "\n")
	check(term.t, err)
}

// The bids are no secret once they are all in, so only deciding together calls for a hand-over.
const openAuction = `
max_rounds = 1
players = [{ strategy = "human", count = 3 }]
entities.player.fields.offer = { type = "int", start = 0 }
decisions.bid.pick = "n in 0..999"
actions.round.steps = [{ choose = "bid", by = "players", into = "offer" }]
`

func TestNobodySeesAnAnswerBeforeAllAreIn(t *testing.T) {
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "auction.toml"), []byte(openAuction), 0o600))
	term := atTerminal(t, folder, "amrules play auction.toml --seed 1")
	term.answer("[Player 1]", "Ada")
	term.answer("[Player 2]", "Bob")
	term.answer("[Player 3]", "Eve")
	term.answer("for Ada to play", "")
	term.answer("\n> ", "731")
	term.answer("for Bob to play", "", "731")
	term.answer("\n> ", "642", "731")
	term.answer("for Eve to play", "q", "731", "642")
	term.await("amrules resume")

	term = atTerminal(t, folder, "amrules resume 1")
	term.answer("for Eve to play", "", "731", "642")
	term.answer("\n> ", "553", "731", "642")
	term.await("round limit")
	for _, bid := range []string{"731", "642", "553"} {
		if strings.Count(term.screen, bid) != 1 {
			t.Errorf("the bid of %s should be told once:\n%s", bid, term.screen)
		}
	}
}
