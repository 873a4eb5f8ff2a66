package cli

import (
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/lsp"
	"amrules/cmd/amrules/internal/text"
)

var (
	lspHelp = text.New(
		"Help a text editor with your files; the editor starts this command itself",
		"Assister un éditeur de texte ; c'est l'éditeur qui lance cette commande")
	lspWaits = text.New(
		"This command waits for a text editor to talk to it. Press Ctrl-C to stop it.",
		"Cette commande attend les messages d'un éditeur de texte. Appuyez sur Ctrl-C pour l'arrêter.")
)

func (a *app) lspCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "lsp", Short: a.in(lspHelp), Args: a.between(0, 0), PreRunE: a.formats("text"),
		RunE: func(command *cobra.Command, _ []string) error {
			if isTerminal(os.Stdin) {
				a.err.Say(lspWaits)
				_ = a.err.Flush() // it is only a courtesy
			}
			cache, err := os.UserCacheDir()
			if err != nil {
				cache = os.TempDir()
			}
			stream := struct {
				io.ReadCloser
				io.Writer
			}{os.Stdin, os.Stdout}
			return lsp.Serve(command.Context(), stream, lsp.Options{
				Language: a.language, FollowEditor: a.lang == "", Version: version(),
				Copies: filepath.Join(cache, "amrules", "builtin"),
			})
		},
	}
	// Some editors pass this flag to every language server.
	command.Flags().Bool("stdio", true, "")
	command.Flags().Lookup("stdio").Hidden = true
	return command
}
