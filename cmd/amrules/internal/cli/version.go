package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/jsonout"
)

// version is what Go stamped from git: a tag, or else a date and a commit.
func version() string {
	if build, known := debug.ReadBuildInfo(); known && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: a.in(versionHelp), Args: a.between(0, 0), PreRunE: a.formats("text", "json"),
		RunE: func(*cobra.Command, []string) error { return a.showVersion() },
	}
}

func (a *app) showVersion() error {
	platform := runtime.GOOS + "/" + runtime.GOARCH
	if a.format == "json" {
		jsonout.New(a.out, a.language).Version(version(), platform)
		return nil
	}
	_, err := fmt.Fprintln(a.out, "amrules", version(), platform)
	return err
}
