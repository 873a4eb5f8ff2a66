package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strconv"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/class"
	"amrules/cmd/amrules/internal/class/host"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

const classExamples = `  amrules class public-goods
  amrules class market --table 30 --seconds 45 --data market.xlsx`

var (
	classUse  = text.New("class PROFILE", "class PROFIL")
	classHelp = text.New(
		"Have a whole class play, each student on their own phone",
		"Faire jouer toute une classe, chaque élève sur son téléphone")
	listenHelp = text.New(
		"Listen on `HOST:PORT`; by default on every network, port 7318",
		"Écouter sur `HÔTE:PORT` ; par défaut sur tous les réseaux, port 7318")
	publicHelp = text.New(
		"Give students this `ADDRESS`, such as that of a proxy",
		"Donner aux élèves cette `ADRESSE`, par exemple celle d'un proxy")
	storeHelp = text.New(
		"Keep the class in `FILE`; by default the profile's name and .class",
		"Garder la classe dans `FICHIER` ; par défaut le nom du profil suivi de .class")
	tableSizeHelp = text.New("Seat `N` players at each table", "Placer `N` joueurs à chaque table")
	secondsHelp   = text.New("Allow `N` seconds for a decision", "Laisser `N` secondes pour une décision")
	classDataHelp = text.New(
		"Write every round and answer to `FILE` (.csv or .xlsx)",
		"Écrire chaque manche et chaque réponse dans `FICHIER` (.csv ou .xlsx)")
	classHintsHelp = text.New("Suggest no answer to the students", "Ne suggérer aucune réponse aux élèves")

	studentsGo = text.New(
		"Students open {1} and give the code {2}.",
		"Les élèves ouvrent {1} et donnent le code {2}.")
	teacherGoes = text.New(
		"Your own page, whose address you must not show: {1}",
		"Votre page, dont il ne faut pas montrer l'adresse : {1}")
	classKept = text.New(
		"The class is kept in {1}. Ctrl-C stops it, and the same command goes on with it.",
		"La classe est gardée dans {1}. Ctrl-C l'arrête, et la même commande la reprend.")
	classResumed = text.New(
		"This class goes on where it stopped. For a new one, choose another file with --store.",
		"Cette classe reprend où elle s'était arrêtée. Pour en ouvrir une autre, changez de fichier avec --store.")
	classOutdated = text.New(
		"The scenario or the flags have changed since. The class keeps those that it began with.",
		"Le scénario ou les options ont changé depuis. La classe garde ceux de ses débuts.")
	classErased = text.New("The class has been erased.", "La classe a été effacée.")
)

// classFlags are the flags of `class`, as typed.
type classFlags struct {
	gameFlags
	listen, public, store, table, seconds, data string
	noHints, noOpen                             bool
}

func (a *app) classCommand() *cobra.Command {
	var f classFlags
	command := &cobra.Command{
		Use: a.in(classUse), Short: a.in(classHelp), Example: classExamples,
		Args: a.between(1, 1), PreRunE: a.formats("text", "json"),
		RunE: func(command *cobra.Command, args []string) error {
			config, err := f.config(a, command, args[0])
			if err != nil {
				return err
			}
			return a.serveClass(command.Context(), config, f)
		},
	}
	flags := command.Flags()
	f.registerScenario(a, flags)
	flags.StringVar(&f.seed, "seed", "", a.in(seedHelp))
	flags.StringVar(&f.listen, "listen", "", a.in(listenHelp))
	flags.StringVar(&f.public, "address", "", a.in(publicHelp))
	flags.StringVar(&f.store, "store", "", a.in(storeHelp))
	flags.StringVar(&f.table, "table", "", a.in(tableSizeHelp))
	flags.StringVar(&f.seconds, "seconds", "", a.in(secondsHelp))
	flags.StringVar(&f.data, "data", "", a.in(classDataHelp))
	flags.BoolVar(&f.noHints, "no-hints", false, a.in(classHintsHelp))
	flags.BoolVar(&f.noOpen, "no-open", false, a.in(noOpenHelp))
	return command
}

func (f *classFlags) config(a *app, command *cobra.Command, profile string) (host.Config, error) {
	flags := command.Flags()
	r, err := f.parse(a, flags)
	number := func(flag, typed string, lowest, highest int) int {
		n, bad := strconv.Atoi(typed)
		if err == nil && flags.Changed(flag) && (bad != nil || n < lowest || n > highest) {
			err = a.usage(badNumber, "--"+flag, typed, strconv.Itoa(lowest), strconv.Itoa(highest))
		}
		return n
	}
	r.options.NoHints = f.noHints
	config := host.Config{
		Listen: cmp.Or(f.listen, host.DefaultListen), Public: f.public,
		Store: cmp.Or(f.store, class.ScenarioName(profile)+".class"),
		Class: class.Config{
			Profile: profile, Options: r.options, Language: a.language, Library: os.DirFS("."),
			Table:   number("table", f.table, 1, class.MostStudents),
			Seconds: number("seconds", f.seconds, 0, class.MostSeconds),
		},
	}
	if flags.Changed("seed") {
		config.Class.Seed, config.Class.HasSeed = r.setup.Seed, true
	}
	for _, flag := range []string{"listen", "store", "data"} {
		if err == nil && flags.Changed(flag) && flags.Lookup(flag).Value.String() == "" {
			err = a.usage(flagNeedsValue, "--"+flag)
		}
	}
	return config, err
}

func (a *app) serveClass(ctx context.Context, config host.Config, f classFlags) error {
	r := request{profile: config.Class.Profile, options: config.Class.Options}
	sources := []string{config.Store}
	if game, err := a.load(r); err == nil { // otherwise the store may still hold it, and Start says so if it does not
		sources = append(sources, r.sources(game)...)
	} else if isPolicy(r.profile) {
		return err
	}
	// Without a class, it only finds out whether the file can be written.
	writeData := func(played *class.Class) error {
		if f.data == "" {
			return nil
		}
		file, err := a.createOutput("--data", f.data, sources, ".csv", ".xlsx")
		if err != nil {
			return err
		}
		defer file.discard()
		if played == nil {
			return nil
		}
		played.WriteData(a.openTables(outputs{file}, nil)[0])
		return a.commit(outputs{file}, nil)
	}
	if err := writeData(nil); err != nil {
		return err
	}
	server, err := host.Start(config)
	if err != nil {
		return a.worded(err)
	}
	defer func() { _ = server.Close() }() // for the returns that have an error of their own
	a.signals.catchAll()
	if err := a.announce(server, config.Store); err != nil {
		return err
	}
	if !f.noOpen {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() { _ = browser.OpenURL(server.TeacherAddress()) }() // without a browser, the address is enough
	}
	for ends := server.Class().Ends(ctx); ; {
		select {
		case <-ends:
			if err := writeData(server.Class()); err != nil { // it may be open in a spreadsheet, and the class goes on
				a.err.Failure(err.Error())
				_ = a.err.Flush()
			}
		case <-server.Erased():
			a.err.Say(classErased)
			return server.Close()
		case <-ctx.Done():
			return errors.Join(server.Close(), writeData(server.Class()))
		}
	}
}

// worded puts a refusal into the user's language. A problem in the files is left for [app.report].
func (a *app) worded(err error) error {
	if _, inFiles := errors.AsType[*engine.Error](err); inFiles {
		return err
	}
	return errors.New(text.ProblemOf(err, a.language).Message)
}

func (a *app) announce(server *host.Server, store string) error {
	if a.format == "json" {
		_ = json.NewEncoder(a.out).Encode(struct { // Flush reports it
			Format     int    `json:"format"`
			Address    string `json:"address"`
			Code       string `json:"code"`
			TeacherKey string `json:"teacher_key"`
		}{1, server.Address(), server.Code(), server.TeacherKey()})
	} else {
		a.out.Say(studentsGo, server.Address(), server.Code())
		a.out.Say(teacherGoes, server.TeacherAddress())
	}
	if server.Class().Resumed {
		a.err.Say(classResumed)
	}
	if server.Class().Outdated {
		a.err.Say(classOutdated)
	}
	a.err.Say(classKept, store)
	return errors.Join(a.out.Flush(), a.err.Flush())
}
