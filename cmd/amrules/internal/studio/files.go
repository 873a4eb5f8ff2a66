package studio

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// fileOperations are what the list of scenarios can do to a file.
// naming is what a file is called.
type naming struct {
	Name  string `json:"name"` // without its folder
	Title string `json:"title"`
}

// aboutFile is what the user must know before she renames, copies or deletes a file.
type aboutFile struct {
	Own      naming   `json:"own"`
	Copy     naming   `json:"copy"`     // what a copy might be called
	HasTitle bool     `json:"hasTitle"` // it can be given one
	Users    []string `json:"users"`    // the files that need it
}

type fileRequest struct {
	Path string
	naming
	Users []string // those that the user has been warned of
}

func (s *Studio) aboutFile(c call, request fileRequest) (aboutFile, error) {
	file, err := s.workspace.ReadText(request.Path)
	if err != nil {
		return aboutFile{}, err
	}
	about := aboutFile{Users: s.workspace.UsersOf(c.ctx, request.Path)}
	about.Own.Name = path.Base(request.Path)
	about.Copy.Name = path.Base(s.freePath(request.Path, nil))
	_, err = tomledit.Parse(file.Text).Text()
	about.HasTitle = err == nil && file.Kind != workspace.Table
	if title := engine.Describe(request.Path, s.workspace.Files()).Title; about.HasTitle && title != (engine.Text{}) {
		about.Own.Title = title.In(c.language)
		about.Copy.Title = s.freeTitle(copyTitle, about.Own.Title, c.language)
	}
	return about, nil
}

type renameReply struct {
	Path   string   `json:"path"`
	Broken []string `json:"broken,omitzero"` // the users that could not be made to follow it
}

func (s *Studio) renameFile(c call, request fileRequest) (renameReply, error) {
	target, err := s.targetOf(request)
	if err != nil {
		return renameReply{}, err
	}
	var users []string
	if target != request.Path {
		if users, err = s.knownUsers(c, request); err != nil {
			return renameReply{}, err
		}
	}
	old := engine.Describe(request.Path, s.workspace.Files()).Title.In(c.language)
	err = s.workspace.Rename(request.Path, target, editOf(func(doc *tomledit.Document) {
		if request.Title != old {
			retitle(doc, request.Title, c.language)
		}
	}))
	if err != nil || len(users) == 0 {
		return renameReply{Path: target}, err
	}
	return renameReply{target, s.redirect(c, users, request.Path, target)}, nil
}

func (s *Studio) copyFile(c call, request fileRequest) (struct{}, error) {
	target, err := s.targetOf(request)
	if err != nil {
		return struct{}{}, err
	}
	other := text.OtherLanguage(c.language)
	otherTitle := s.freeTitle(copyTitle, engine.Describe(request.Path, s.workspace.Files()).Title.In(other), other)
	return struct{}{}, s.workspace.Copy(request.Path, target, editOf(func(doc *tomledit.Document) {
		if doc.Has("title", string(other)) {
			retitle(doc, otherTitle, other)
		}
		retitle(doc, request.Title, c.language)
	}))
}

func (s *Studio) deleteFile(c call, request fileRequest) (struct{}, error) {
	if _, err := s.knownUsers(c, request); err != nil {
		return struct{}{}, err
	}
	return struct{}{}, s.workspace.Delete(request.Path)
}

func (s *Studio) restoreFile(_ call, request struct{ ID string }) (struct{}, error) {
	return struct{}{}, s.workspace.Restore(request.ID)
}

// knownUsers lists the files that need a file. It refuses if there is one that the page did not warn of.
func (s *Studio) knownUsers(c call, request fileRequest) ([]string, error) {
	users := s.workspace.UsersOf(c.ctx, request.Path)
	for _, user := range users {
		if !slices.Contains(request.Users, user) {
			return nil, text.Refuse(nowUsedBy, request.Path, user)
		}
	}
	return users, nil
}

// targetOf gives the path for the name that was typed. A file stays in its folder, from which it names other files.
func (s *Studio) targetOf(request fileRequest) (string, error) {
	name, extension := strings.TrimSpace(request.Name), path.Ext(request.Path)
	if name == "" || strings.Contains(name, "/") {
		return "", text.Refuse(plainNameNeeded)
	}
	if !strings.EqualFold(path.Ext(name), extension) {
		name += extension
	}
	target := path.Join(path.Dir(request.Path), name)
	hidden := builtinHiddenBy(target, s.workspace.KindOf(request.Path))
	if hidden != "" && target != request.Path {
		return "", text.Refuse(builtinName, hidden)
	}
	return target, nil
}

// editOf leaves alone a text that is not TOML.
func editOf(change func(*tomledit.Document)) workspace.Edit {
	return func(contents string) string {
		doc := tomledit.Parse(contents)
		change(doc)
		if edited, err := doc.Text(); err == nil {
			return edited
		}
		return contents
	}
}

func retitle(doc *tomledit.Document, title string, language engine.Language) {
	if strings.TrimSpace(title) != "" {
		doc.Set(translationIn(doc, []string{"title"}, language), literal(title, "text"))
	}
}

// freePath numbers a name, so that no file and no draft has it.
func (s *Studio) freePath(name string, taken []string) string {
	taken = append(taken, s.workspace.DraftPaths()...)
	extension := path.Ext(name)
	for number := 2; ; number++ {
		candidate := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), number, extension)
		if !s.workspace.Exists(candidate) && !slices.Contains(taken, candidate) {
			return candidate
		}
	}
}

// freeTitle fills a pattern with a title and, if a scenario or a draft already has the result, with a number.
func (s *Studio) freeTitle(pattern engine.Text, title string, language engine.Language) string {
	taken := map[string]bool{}
	for _, file := range s.workspace.Scenarios() {
		taken[file.Title.In(language)] = true
	}
	for _, draft := range s.workspace.Drafts() {
		taken[s.describeDraft(draft).Title.In(language)] = true
	}
	candidate := text.Fill(pattern, language, title, "")
	for number := 2; taken[candidate]; number++ {
		candidate = text.Fill(pattern, language, title, fmt.Sprintf(" %d", number))
	}
	return candidate
}

func (s *Studio) describeDraft(draft workspace.Draft) engine.File {
	files, err := s.workspace.With(workspace.Source{Path: draft.Path, Text: draft.Text})
	if err != nil {
		return engine.File{Name: draft.Path}
	}
	return engine.Describe(draft.Path, files)
}
