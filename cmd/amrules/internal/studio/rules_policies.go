package studio

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
	"amrules/profiles"
)

// policy is a file that a scenario can include.
type policy struct {
	tomlFile
	file    string // as [engine.Scenario] lists it
	outline engine.File
}

// readPolicy gives an empty policy for a file that cannot be read.
func (s *Studio) readPolicy(file string) policy {
	files, name := s.workspace.Files(), file
	if builtin, isBuiltin := strings.CutPrefix(file, workspace.BuiltinPrefix); isBuiltin {
		files, name = profiles.Files, builtin+".toml"
	}
	var data []byte
	if info, err := fs.Stat(files, name); err == nil && info.Size() <= workspace.LargestFile {
		data, _ = fs.ReadFile(files, name) // the engine says why, when the file is included
	}
	return policy{parseFile(engine.EditorText(data)), file, engine.Describe(file, s.workspace.Files())}
}

func (p policy) title(language engine.Language) string {
	return cmp.Or(p.outline.Title.In(language), path.Base(p.file))
}

func (p policy) listing(language engine.Language) listing {
	return listing{ID: p.file, Title: p.title(language), About: p.outline.About.In(language)}
}

// params lists those that it declares, in its own order.
func (p policy) params() []string {
	names := append([]string{}, p.doc.Keys("params")...)
	return slices.DeleteFunc(names, func(name string) bool { return !p.doc.Has("params", name, "type") })
}

func (p policy) fits(open *openScenario) bool {
	stem := func(file string) string {
		return strings.TrimSuffix(path.Base(strings.TrimPrefix(file, workspace.BuiltinPrefix)), ".toml")
	}
	return slices.ContainsFunc(p.names("fits"), func(game string) bool {
		return slices.ContainsFunc(open.files, func(file string) bool { return stem(file) == stem(game) })
	})
}

// obstacle says why a scenario cannot include it, as far as that shows without trying.
func (p policy) obstacle(open *openScenario) engine.Text {
	switch {
	case slices.ContainsFunc(open.includes(), func(i inclusion) bool { return i.file == p.file }):
		return alreadyIncluded
	case slices.Contains(open.files, p.file):
		return alreadyInherited
	}
	// The two would be taken for one, and the later file would silently change the other's.
	params := p.params()
	for _, name := range params {
		if inForce(open.game, "params", name) == "" {
			continue
		}
		if !slices.ContainsFunc(params, func(name string) bool { return !declares(open.doc, paramPath(name)) }) {
			return alreadyCopied
		}
		return text.FillBoth(sharesAName, name)
	}
	for _, event := range p.doc.Items("events") {
		name := plainOf(valueIn(event, "name"), engine.English)
		if slices.ContainsFunc(open.events(), func(own ownEvent) bool { return own.name == name && !own.amends }) {
			return text.FillBoth(sharesAName, name)
		}
	}
	return engine.Text{}
}

type galleryReply struct {
	Policies []offeredPolicy `json:"policies"`
}

type offeredPolicy struct {
	listing
	File     string `json:"file,omitzero"` // unless it is built in
	Obstacle string `json:"obstacle"`
}

// gallery lists the policies that fit a scenario's game: those of the folder, then the built-in ones.
func (s *Studio) gallery(c call, source workspace.Source) (galleryReply, error) {
	open, err := s.openScenario(source)
	if err != nil {
		return galleryReply{}, err
	}
	reply := galleryReply{Policies: []offeredPolicy{}}
	offer := func(file, shownFile string) {
		if p := s.readPolicy(file); p.fits(open) {
			obstacle := p.obstacle(open).In(c.language)
			reply.Policies = append(reply.Policies, offeredPolicy{p.listing(c.language), shownFile, obstacle})
		}
	}
	for _, entry := range s.workspace.List() {
		if entry.Role == engine.PolicyFile {
			offer(entry.Name, entry.Name)
		}
	}
	own := len(reply.Policies)
	for _, file := range engine.Builtin(engine.PolicyFile) {
		offer(workspace.BuiltinPrefix+file.Name, "")
	}
	slices.SortFunc(reply.Policies[own:], func(a, b offeredPolicy) int { return cmp.Compare(a.Title, b.Title) })
	return reply, nil
}

type policyRequest struct {
	workspace.Source
	ID string // the policy's file
}

// withPolicy gives a scenario that includes one more policy.
func (s *Studio) withPolicy(open *openScenario, file string) (*openScenario, error) {
	if obstacle := s.readPolicy(file).obstacle(open); obstacle != (engine.Text{}) {
		return nil, text.Refuse(obstacle)
	}
	include := func(name string) (*openScenario, error) {
		trial := *open
		trial.tomlFile = parseFile(open.Text)
		trial.setNames("include", append(open.names("include"), name))
		return s.changed(&trial)
	}
	bare, isBuiltin := strings.CutPrefix(file, workspace.BuiltinPrefix)
	if !isBuiltin {
		return include(relativePath(path.Dir(open.Path), file))
	}
	if after, err := include(bare); err == nil && slices.Contains(after.files, file) {
		return after, nil
	}
	return include(file) // a file of the folder may hide it
}

func relativePath(folder, file string) string {
	up := ""
	for folder != "." && !strings.HasPrefix(file, folder+"/") {
		folder, up = path.Dir(folder), up+"../"
	}
	return up + strings.TrimPrefix(file, folder+"/")
}

// printedRules are those of the handout. Of a formula that a policy amends, they give only what is new.
func (o *openScenario) printedRules() (rules []engine.PlainRule) {
	handout, _ := o.game.Handout() // without it, a policy still has its description
	for _, section := range handout.Sections {
		if section.Name == "scenario" {
			rules = section.Rules
		}
	}
	return rules
}

// sentencesOfPolicy prefers the printed rules. Those have none of a policy whose only formula a later file amends.
func sentencesOfPolicy(printed, all []engine.PlainRule, file string, language engine.Language) []text.Sentence {
	rules := printed
	if !slices.ContainsFunc(printed, func(rule engine.PlainRule) bool { return fileOf(rule) == file }) {
		rules = all
	}
	lines := []text.Sentence{}
	for _, rule := range rules {
		if fileOf(rule) == file {
			lines = append(lines, showRule(rule, language).Lines...)
		}
	}
	return lines
}

type policyRules struct {
	Lines []text.Sentence `json:"lines"`
}

// explainPolicy gives the sentences that a policy has in a scenario, or would have.
func (s *Studio) explainPolicy(c call, request policyRequest) (policyRules, error) {
	open, err := s.openScenario(request.Source)
	if err == nil && !slices.Contains(open.files, request.ID) {
		open, err = s.withPolicy(open, request.ID)
	}
	if err != nil {
		return policyRules{}, err
	}
	return policyRules{sentencesOfPolicy(open.printedRules(), open.game.PlainRules(), request.ID, c.language)}, nil
}

func (s *Studio) includePolicy(c call, request policyRequest) (amendReply, error) {
	open, err := s.openScenario(request.Source)
	if err != nil {
		return amendReply{}, err
	}
	after, err := s.withPolicy(open, request.ID)
	if err != nil {
		return amendReply{}, err
	}
	known := open.game.Scenario().Warnings
	for _, warning := range after.game.Scenario().Warnings {
		isSame := func(other engine.Diagnostic) bool { return other.Message == warning.Message }
		if warning.Code == "policies-clash" && !slices.ContainsFunc(known, isSame) {
			return amendReply{}, text.Refuse(clashes, warning.Sentence(c.language))
		}
	}
	return s.accept(after.doc, open.Source)
}

// takeOut removes a policy from `include`, and puts some other names in its place.
func (o *openScenario) takeOut(file string, others ...string) error {
	includes, names := o.includes(), o.names("include")
	i := slices.IndexFunc(includes, func(included inclusion) bool { return included.file == file })
	if i < 0 {
		return text.Refuse(ruleIsGone)
	}
	at := slices.Index(names, includes[i].name)
	others = slices.DeleteFunc(others, func(name string) bool { return slices.Contains(names, name) })
	o.setNames("include", slices.Replace(names, at, at+1, others...))
	return nil
}

// removePolicy also removes what the file says of the policy's params, which would mean nothing without it.
func (s *Studio) removePolicy(_ call, request policyRequest) (amendReply, error) {
	open, err := s.openScenario(request.Source)
	if err != nil {
		return amendReply{}, err
	}
	if err := open.takeOut(request.ID); err != nil {
		return amendReply{}, err
	}
	p := s.readPolicy(request.ID)
	for _, name := range p.params() {
		if open.doc.Has("params", name) && !open.doc.Has("params", name, "type") {
			open.doc.Delete("params", name)
			open.doc.DeleteIfEmpty("params")
		}
	}
	return s.accept(open.doc, open.Source)
}
