package cli

import (
	"cmp"
	"context"
	"maps"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/handout"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

var (
	handoutUse  = text.New("handout PROFILE", "handout PROFIL")
	handoutHelp = text.New("Write the rules in plain words, for a class to play at a table",
		"Écrire les règles en clair, pour jouer en classe autour d'une table")
	handoutOutHelp = text.New("write the pages to print in this `FILE.html`", "écrire les pages à imprimer dans ce `FICHIER.html`")
	teacherHelp    = text.New("add the teacher's page", "ajouter la page de l'enseignant")
	handoutWritten = text.New("{1} is written. Open it in a browser to print it.",
		"{1} est écrit. Ouvrez-le dans un navigateur pour l'imprimer.")
)

const handoutExamples = `  amrules handout europe-covid --out covid.html
  amrules handout lessons/inflation --set inflation=8 --teacher --out inflation.html`

func (a *app) handoutCommand() *cobra.Command {
	var game gameFlags
	var out []string
	var teacher bool
	command := &cobra.Command{
		Use: a.in(handoutUse), Short: a.in(handoutHelp), Example: handoutExamples,
		Args: a.between(1, 1), PreRunE: a.formats("text"),
		RunE: func(command *cobra.Command, args []string) error {
			r, err := game.parse(a, command.Flags())
			if r.profile = args[0]; err != nil {
				return err
			}
			return a.writeHandout(command.Context(), r, out, teacher)
		},
	}
	game.registerScenario(a, command.Flags())
	command.Flags().StringArrayVar(&out, "out", nil, a.in(handoutOutHelp))
	command.Flags().BoolVar(&teacher, "teacher", false, a.in(teacherHelp))
	return command
}

func (a *app) writeHandout(ctx context.Context, r request, paths []string, teacher bool) error {
	game, err := a.load(r)
	if err != nil {
		return err
	}
	files, err := a.createOutputs(paths, r.sources(game), ".html")
	defer files.discard()
	if err != nil {
		return err
	}
	vary := func(param, value string) (*engine.Game, error) {
		options := r.options
		options.Set = maps.Clone(options.Set)
		options.Set[param] = value
		return engine.Load(r.profile, options)
	}
	pages, err := handout.New(ctx, handout.Request{Game: game, Language: a.language, Students: true, Teacher: teacher, Vary: vary})
	if err != nil {
		return cmp.Or(signalOf(ctx), err)
	}
	if files == nil {
		a.out.Handout(pages)
		return nil
	}
	if err := a.commit(files, func(o *output) error { return pages.WriteHTML(o) }); err != nil {
		return err
	}
	for _, path := range paths {
		a.out.Say(handoutWritten, path)
	}
	return nil
}
