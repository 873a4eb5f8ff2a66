package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"amrules/engine"
)

// usageError is a wrong command line.
type usageError string

func (e usageError) Error() string { return string(e) }

func (a *app) usage(text engine.Text, args ...string) error { return usageError(a.in(text, args...)) }

// oneOf checks that a flag has one of the allowed values.
func (a *app) oneOf(flag, value string, allowed ...string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return a.usage(badFlagValue, "--"+flag, value, strings.TrimPrefix(strings.Join(allowed, ", "), ", "))
}

func (a *app) noSuchCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return a.usage(nearCommand, args[0], near[0])
	}
	return a.usage(unknownCommand, args[0])
}

// helpTopic checks the arguments of the help command.
func (a *app) helpTopic(help *cobra.Command, args []string) error {
	topic, _, _ := help.Root().Find(args) // without a match, it gives the root
	if topic.HasParent() {
		return nil
	}
	return a.noSuchCommand(topic, args)
}

// between checks the number of a command's arguments before it runs.
func (a *app) between(fewest, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < fewest:
			return a.usage(missingArgument, command.Use)
		case len(args) > most:
			return a.usage(extraArgument, args[most])
		}
		return nil
	}
}

// formats checks --format before a command runs.
func (a *app) formats(allowed ...string) func(*cobra.Command, []string) error {
	return func(*cobra.Command, []string) error { return a.oneOf("format", a.format, allowed...) }
}

// flagError puts the flag parser's errors into the user's language.
func (a *app) flagError(_ *cobra.Command, err error) error {
	var unknown *pflag.NotExistError
	var bare *pflag.ValueRequiredError
	var invalid *pflag.InvalidValueError
	switch {
	case errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() != "":
		return a.usage(unknownFlag, "-"+unknown.GetSpecifiedShortnames())
	case errors.As(err, &unknown):
		return a.usage(unknownFlag, "--"+unknown.GetSpecifiedName())
	case errors.As(err, &bare):
		return a.usage(flagNeedsValue, "--"+bare.GetSpecifiedName())
	case errors.As(err, &invalid):
		return a.usage(badFlagValue, "--"+invalid.GetFlag().Name, invalid.GetValue(), "true, false")
	}
	return a.usage(verbatim, err.Error())
}
