//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

// oddCommands are command lines, separated by bars or line ends. Each @ stands for a word full of control characters.
const oddCommands = `@|--@|-@|help @|play --lang @|play --color=@|play --quiet=@
	list @|completion @|studio @
	new @-new --from @.toml|new @-new|new @/a|check|check @|test|test @-bad.toml|explain @.toml|explain @.toml @
	explain @.toml --turn 1|solve @.toml|solve hanoi --limit @|play @|play @.toml --out @.csv --save @.json
	play socialiste --set @=1|play socialiste --set buyback=@|play socialiste --players @=1
	play socialiste --board @
	play socialiste --dice @|play socialiste --out @/a.csv|play socialiste --out @.json|play --interactive
	play @.toml --set motto=@|explain @.toml --set motto=@|explain @.toml --set buyback=1/*@*/
	simulate @.toml --games 1 --sweep motto=@,b|simulate @.toml --games 1 --set motto=@ --seed 1 --shard 1/1
	resume @.json|resume @|resume @.csv|resume|referee @.toml @.csv|referee socialiste @|merge @|merge @.json
	simulate @.toml socialiste --games 2|simulate @.toml --sweep @=1,2|simulate @.toml --sweep buyback=@
	simulate @.toml --games 2 --seed 1 --shard 1/1 --out @-shard.json|merge @-shard.json`

func TestNoArgumentDrivesTheTerminal(t *testing.T) {
	const odd = "a\x1b[2J\a\r\x7f\u009b\u202e\x9bz"
	folder := t.TempDir()
	profile := `extends = "socialiste"
max_rounds = 2
params.motto = { type = "text", default = "none" }
results.game.motto = "motto"
tests = [{ name = "fails", expect = ["false"] }]`
	if os.WriteFile(filepath.Join(folder, odd+"-bad.toml"), []byte("x ="), 0o666) != nil {
		t.Skip("this disk refuses such names")
	}
	check(t, os.WriteFile(filepath.Join(folder, odd+".toml"), []byte(profile), 0o666))
	for line := range strings.SplitSeq(oddCommands, "\n") {
		for words := range strings.SplitSeq(line, "|") {
			for _, format := range []string{"--format=text", "--format=json"} {
				args := append(strings.Fields(words), format)
				for i := range args {
					args[i] = strings.ReplaceAll(args[i], "@", odd)
				}
				command := exec.Command("amrules", args...)
				command.Dir, command.Stdin = folder, strings.NewReader("q\n1\n")
				output, _ := command.CombinedOutput()
				if bytes.ContainsAny(output, "\x1b\a\r\x7f\u009b\u202e") || !utf8.Valid(output) || len(output) == 0 {
					t.Errorf("%s %s writes %.600q", words, format, output)
				}
			}
		}
	}
}
