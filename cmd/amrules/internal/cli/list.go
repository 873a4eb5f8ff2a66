package cli

import (
	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/jsonout"
	"amrules/engine"
)

func (a *app) listCommand() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: a.in(listHelp),
		Args: a.between(0, 0), PreRunE: a.formats("text", "json"),
		RunE: func(*cobra.Command, []string) error {
			games := engine.Builtin(engine.RulesFile)
			profiles := engine.Builtin(engine.ProfileFile)
			policies := engine.Builtin(engine.PolicyFile)
			boards := engine.Builtin(engine.BoardFile)
			if a.format == "json" {
				jsonout.New(a.out, a.language).Catalogue(games, profiles, policies, boards)
				return nil
			}
			a.out.Catalogue(gamesHeading, games)
			a.out.Catalogue(profilesHeading, profiles)
			a.out.Catalogue(policiesHeading, policies)
			a.out.Catalogue(boardsHeading, boards)
			a.out.Say(howToPlay, defaultParent)
			a.out.Say(howToInclude, policies[0].Name)
			return nil
		},
	}
}
