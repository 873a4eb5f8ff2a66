package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/batch"
	"amrules/cmd/amrules/internal/disk"
	"amrules/cmd/amrules/internal/jsonout"
	"amrules/cmd/amrules/internal/starter"
	"amrules/engine"
)

const defaultParent = "socialiste"

func (a *app) newCommand() *cobra.Command {
	var from string
	command := &cobra.Command{
		Use: a.in(newUse), Short: a.in(newHelp),
		Args: a.between(1, 1), PreRunE: a.formats("text", "json"),
		RunE: func(_ *cobra.Command, args []string) error {
			name := strings.TrimSuffix(args[0], ".toml")
			if name == "" || os.IsPathSeparator(name[len(name)-1]) {
				return a.usage(missingArgument, a.in(newUse))
			}
			path := name + ".toml"
			if err := a.writeStarter(path, from); err != nil {
				return err
			}
			if a.format == "json" {
				jsonout.New(a.out, a.language).NewFile(path)
			} else {
				a.out.Say(written, path, batch.ShellWord(path))
			}
			return nil
		},
	}
	command.Flags().StringVar(&from, "from", "", a.in(fromHelp))
	return command
}

func (a *app) writeStarter(path, from string) error {
	if from == "" {
		from = defaultParent
	}
	text, err := a.starterText(path, from)
	if err != nil {
		return err
	}
	a.signals.catchAll()
	err = disk.WriteNew(disk.System, path, []byte(text))
	if errors.Is(err, fs.ErrExist) {
		return errors.New(a.in(alreadyThere, path))
	}
	if err != nil {
		return a.writeError(path, err)
	}
	return nil
}

// starterText gives a profile that extends another, or that includes a policy in its host.
func (a *app) starterText(path, from string) (string, error) {
	title := strings.TrimSuffix(filepath.Base(path), ".toml")
	if !isPolicy(from) {
		game, err := engine.Load(from, engine.Options{})
		if err != nil {
			return "", err
		}
		return starter.Text(title, nameFrom(path, from, game.Scenario().File), game, a.language)
	}
	file, err := checkPolicy(from)
	if err != nil {
		return "", err
	}
	host, err := engine.Load(hostOf(from), engine.Options{})
	if err != nil {
		return "", err
	}
	game, err := loadHosted(from, engine.Options{})
	if err != nil {
		return "", err
	}
	parent := nameFrom(path, hostOf(from), host.Scenario().File)
	return starter.Text(title, parent, game, a.language, nameFrom(path, from, file))
}

// nameFrom is how a new file, child, must name the file that the user typed as from: by its path from there, unless it
// is built in.
func nameFrom(child, from, file string) string {
	if name, builtin := strings.CutPrefix(file, "builtin:"); builtin {
		// In another folder, the bare name might find a file of the user's.
		if strings.HasPrefix(from, "builtin:") || filepath.Dir(child) != "." {
			return file
		}
		return name
	}
	parent, _ := filepath.Abs(file) // on failure, Rel fails too
	folder, _ := filepath.Abs(filepath.Dir(child))
	if relative, err := filepath.Rel(folder, parent); err == nil {
		return filepath.ToSlash(relative)
	}
	return filepath.ToSlash(parent)
}
