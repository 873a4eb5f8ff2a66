package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/jsonout"
)

// version is the day and the commit that Go stamped on the binary, such as 2027.01.31-1a2b3c4d.
func version() string {
	stamps := map[string]string{}
	if build, known := debug.ReadBuildInfo(); known {
		for _, setting := range build.Settings {
			stamps[setting.Key] = setting.Value
		}
	}
	day, err := time.Parse(time.RFC3339, stamps["vcs.time"])
	if err != nil { // built outside git
		return "unversioned"
	}
	name := fmt.Sprintf("%s-%.8s", day.Format("2006.01.02"), stamps["vcs.revision"])
	if stamps["vcs.modified"] == "true" {
		name += "-modified"
	}
	return name
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: a.in(versionHelp),
		Args: a.between(0, 0), PreRunE: a.formats("text", "json"),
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
