package cli

import (
	"cmp"
	"strconv"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/jsonout"
	"amrules/validate"
)

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use: a.in(checkUse), Short: a.in(checkHelp), Args: cobra.ArbitraryArgs, PreRunE: a.formats("text", "json"),
		RunE: func(command *cobra.Command, paths []string) error {
			report, err := validate.Checker{}.Check(command.Context(), paths...)
			if err != nil { // an interrupted check must not exit as if it had passed
				return cmp.Or(signalOf(command.Context()), err)
			}
			if a.format == "json" {
				jsonout.New(a.out, a.language).Diagnostics(report.Diagnostics)
			} else {
				a.out.Diagnostics(report.Diagnostics)
				a.summarise(report)
			}
			if report.Errors() > 0 {
				return errReported
			}
			return nil
		},
	}
}

func (a *app) summarise(report validate.Report) {
	files, errors := strconv.Itoa(len(report.Files)), report.Errors()
	switch {
	case len(report.Files) == 0:
		a.out.Say(nothingToCheck)
	case len(report.Diagnostics) > 0:
		a.out.Say(checkSummary, files, strconv.Itoa(errors), strconv.Itoa(len(report.Diagnostics)-errors))
	case len(report.Files) == 1:
		a.out.Say(oneFileIsFine, report.Files[0])
	default:
		a.out.Say(filesAreFine, files)
	}
}
