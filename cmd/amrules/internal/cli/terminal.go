package cli

import (
	"cmp"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/jeandeaual/go-locale"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"amrules/cmd/amrules/internal/console"
	"amrules/engine"
)

// chooseLanguage reads --lang ahead of the other flags, whose help and errors are in that language.
func chooseLanguage(args []string) engine.Language {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	chosen := flags.String("lang", "", "")
	_ = flags.Parse(args) // the full parse reports what is wrong
	// The library reads these variables only on some systems, and there lets LANGUAGE override them.
	name := cmp.Or(*chosen, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if name == "" {
		name, _ = locale.GetLanguage() // a system that does not say gets English
	}
	if strings.HasPrefix(strings.ToLower(name), "fr") {
		return engine.French
	}
	return engine.English
}

func isTerminal(stream *os.File) bool { return term.IsTerminal(int(stream.Fd())) }

// isRichTerminal tells a terminal that can move its cursor and show colour.
func isRichTerminal(stream *os.File) bool { return isTerminal(stream) && os.Getenv("TERM") != "dumb" }

func (a *app) inColour(stream *os.File) bool {
	return a.color == "always" || a.color == "auto" && isRichTerminal(stream) && os.Getenv("NO_COLOR") == ""
}

func (a *app) openScreens() {
	open := func(stream *os.File) *console.Screen {
		width, _, err := term.GetSize(int(stream.Fd()))
		if err != nil || width == 0 {
			width = 100
		}
		lipgloss.EnableLegacyWindowsANSI(stream)
		return console.NewScreen(abandonable{stream, &a.signals}, a.language, a.inColour(stream), width)
	}
	a.out, a.err = open(os.Stdout), open(os.Stderr)
}
