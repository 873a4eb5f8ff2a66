package studio

import (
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
	Inputs      workspace.Inputs  `json:"inputs"`
}

// check gives the diagnostics of `amrules check` and, if the scenario loads, its form.
func (s *Studio) check(c call, source workspace.Source) (checkReply, error) {
	files, err := s.workspace.With(source)
	if err != nil {
		return checkReply{}, err
	}
	files.Inputs = workspace.Inputs{}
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
