package studio

import (
	"slices"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
	"amrules/validate"
)

type checkReply struct {
	Diagnostics []text.Diagnostic `json:"diagnostics"`
	Form        *form             `json:"form"`
	Players     []playerRow       `json:"players,omitzero"` // without a form, those that the text lists
	Users       []string          `json:"users,omitzero"`   // of a part, which has no form
	Inputs      workspace.Inputs  `json:"inputs"`
}

// check gives the diagnostics of `amrules check` and, if the scenario loads, its form.
func (s *Studio) check(c call, source workspace.Source) (checkReply, error) {
	files, err := s.workspace.With(source)
	if err != nil {
		return checkReply{}, err
	}
	files.Inputs = workspace.Inputs{}
	if source.Builtin == "" && isPart(s.workspace.KindOf(source.Path)) {
		return s.checkPart(c, files)
	}
	report, err := validate.Checker{Files: files}.Check(c.ctx, source.Profile())
	if err != nil {
		return checkReply{}, err
	}
	reply := checkReply{Diagnostics: text.DiagnosticsOf(report.Diagnostics, c.language), Inputs: files.Inputs}
	if game, err := engine.Load(source.Profile(), engine.Options{Files: files}); err == nil {
		reply.Form = formOf(game, files, c.language)
	} else {
		reply.Players = playerRowsIn(tomledit.Parse(source.Text), c.language)
	}
	return reply, nil
}

func isPart(kind workspace.Kind) bool { return kind != workspace.Scenario && kind != "" }

// mostUsersChecked keeps the check of a part quick, since each of its users plays trial games.
const mostUsersChecked = 3

// checkPart checks a board, rules or a policy with the files that use it, as it may need theirs, or break them.
func (s *Studio) checkPart(c call, files workspace.Overlay) (checkReply, error) {
	users := s.workspace.UsersOf(c.ctx, files.Path)
	paths := slices.Concat([]string{files.Path}, users[:min(len(users), mostUsersChecked)])
	report, err := validate.Checker{Files: files}.Check(c.ctx, paths...)
	found := slices.DeleteFunc(report.Diagnostics, func(d engine.Diagnostic) bool {
		return d.Warning && slices.Contains(users, d.File)
	})
	return checkReply{Diagnostics: text.DiagnosticsOf(found, c.language), Inputs: files.Inputs, Users: users}, err
}
