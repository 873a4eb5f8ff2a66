package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/jsonout"
	"amrules/validate"
)

func (a *app) testCommand() *cobra.Command {
	return &cobra.Command{
		Use: a.in(testUse), Short: a.in(testHelp), Args: cobra.ArbitraryArgs, PreRunE: a.formats("text", "json"),
		RunE: func(command *cobra.Command, paths []string) error {
			report, err := validate.Checker{}.Test(command.Context(), paths...)
			if err != nil { // interrupted tests must not exit as if they had passed
				return cmp.Or(signalOf(command.Context()), err)
			}
			if a.format == "json" {
				jsonout.New(a.out, a.language).Tests(report)
			} else {
				a.out.Tests(report)
			}
			if report.Failed() > 0 || len(report.Diagnostics) > 0 {
				return errReported
			}
			return nil
		},
	}
}
