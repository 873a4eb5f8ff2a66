package studio

import (
	"amrules/cmd/amrules/internal/studio/boardedit"
	"amrules/cmd/amrules/internal/workspace"
)

// cellsRequest is about one list of a text. For a built-in scenario, that is the text which a first change starts.
type cellsRequest struct {
	Path, Text string
	List       string
	Change     boardedit.Change
}

func (r cellsRequest) source() workspace.Source { return workspace.Source{Path: r.Path, Text: r.Text} }

func (s *Studio) boardEditor(c call, request cellsRequest) (*boardedit.Editor, error) {
	files, err := s.workspace.With(request.source())
	if err != nil {
		return nil, err
	}
	return boardedit.Open(files, request.List, c.language)
}

func (s *Studio) viewCells(c call, request cellsRequest) (boardedit.View, error) {
	editor, err := s.boardEditor(c, request)
	if err != nil {
		return boardedit.View{}, err
	}
	return editor.View()
}

func (s *Studio) inspectPaste(c call, request cellsRequest) (boardedit.Pasted, error) {
	editor, err := s.boardEditor(c, request)
	if err != nil {
		return boardedit.Pasted{}, err
	}
	return editor.Inspect(request.Change)
}

func (s *Studio) changeCells(c call, request cellsRequest) (amendReply, error) {
	editor, err := s.boardEditor(c, request)
	if err != nil {
		return amendReply{}, err
	}
	doc, err := editor.Apply(request.Change)
	if err != nil {
		return amendReply{}, err
	}
	return s.accept(doc, request.source())
}

// saveBoardFile writes the board, after any change, in a new file, and gives the text that names it. The editor has
// tried that text before the file is written, so a refusal leaves nothing behind.
func (s *Studio) saveBoardFile(c call, request cellsRequest) (amendReply, error) {
	editor, err := s.boardEditor(c, request)
	if err != nil {
		return amendReply{}, err
	}
	doc, board, err := editor.ToFile(request.Change, s.workspace.Exists)
	if err != nil {
		return amendReply{}, err
	}
	if err := s.workspace.Create(board.Path, board.Text); err != nil {
		return amendReply{}, err
	}
	return s.accept(doc, request.source())
}
