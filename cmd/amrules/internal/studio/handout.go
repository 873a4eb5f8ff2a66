package studio

import (
	"strings"

	"amrules/cmd/amrules/internal/handout"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

type handoutRequest struct {
	workspace.Source
	Teacher bool // her page, in place of the students' sheet
}

type handoutReply struct {
	HTML string `json:"html"` // a whole document, as `amrules handout` writes it
}

func (s *Studio) handout(c call, request handoutRequest) (handoutReply, error) {
	game, err := s.workspace.Load(request.Source, engine.Options{})
	if err != nil {
		return handoutReply{}, err
	}
	vary := func(param, value string) (*engine.Game, error) {
		return s.workspace.Load(request.Source, engine.Options{Set: map[string]string{param: value}})
	}
	pages, err := handout.New(c.ctx, handout.Request{
		Game: game, Language: c.language, Students: !request.Teacher, Teacher: request.Teacher, Vary: vary,
	})
	if err != nil {
		return handoutReply{}, err
	}
	var html strings.Builder
	err = pages.WriteHTML(&html)
	return handoutReply{html.String()}, err
}
