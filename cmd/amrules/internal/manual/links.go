package manual

import (
	"encoding/base64"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"amrules/boards"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/docs"
	"amrules/engine"
	"amrules/profiles"
	"amrules/rules"
)

var (
	openScenario = text.New("Open this scenario in the studio", "Ouvrir ce scénario dans le studio")

	shipped    = map[string]fs.FS{"profiles": profiles.Files, "rules": rules.Files, "boards": boards.Files}
	imageTypes = map[string]string{".png": "image/png", ".svg": "image/svg+xml"}
)

// locate gives the files that hold a page in English or a shipped file, and its name among them.
func locate(name string) (fs.FS, string) {
	folder, inside, _ := strings.Cut(name, "/")
	if files := shipped[folder]; files != nil {
		return files, path.Clean(inside)
	}
	return docs.Files, name
}

// link makes a link that is written in a file of docs. One to a file that the program does not hold is only its words.
func link(from, destination string, words []Node) []Node {
	address, err := url.Parse(destination)
	switch {
	case err != nil:
		return words
	case address.Scheme == "https" || address.Scheme == "http":
		return []Node{{Tag: "a", URL: destination, Children: words}}
	}
	target := from
	if address.Path != "" {
		target = path.Join(path.Dir(from), address.Path)
	}
	name, isOutside := strings.CutPrefix(target, "../")
	folder, _, _ := strings.Cut(name, "/")
	if _, err := fs.Stat(locate(name)); err != nil || isOutside && shipped[folder] == nil {
		return words
	}
	return []Node{{Tag: "a", Page: strings.TrimPrefix(name, frenchFolder+"/"), Anchor: address.Fragment, Children: words}}
}

// image carries its data with it, so that a host has nothing more to serve.
func image(from, destination, description string) Node {
	data, err := fs.ReadFile(docs.Files, path.Join(path.Dir(from), destination))
	mediaType := imageTypes[path.Ext(destination)]
	if err != nil || mediaType == "" {
		return Node{Text: description}
	}
	address := "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
	return Node{Tag: "img", Text: description, URL: address}
}

// shippedFile makes a page of a file or of a folder. It gives nil if there is none of that name.
func shippedFile(name string, language engine.Language) []Node {
	files, inside := locate(name)
	nodes := []Node{{Tag: "h1", Children: []Node{{Text: name}}}}
	if entries, err := fs.ReadDir(files, inside); err == nil {
		list := Node{Tag: "ul"}
		for _, entry := range entries {
			item := Node{Tag: "a", Page: path.Join(name, entry.Name()), Children: []Node{{Text: entry.Name()}}}
			list.Children = append(list.Children, Node{Tag: "li", Children: []Node{item}})
		}
		return append(nodes, list)
	}
	if imageTypes[path.Ext(name)] != "" {
		if picture := image(".", name, name); picture.URL != "" {
			return append(nodes, picture)
		}
	}
	data, err := fs.ReadFile(files, inside)
	if err != nil {
		return nil
	}
	id := workspace.BuiltinPrefix + strings.TrimSuffix(inside, ".toml")
	if strings.HasPrefix(name, "profiles/") && engine.Describe(id, nil).Role == engine.ProfileFile {
		opener := Node{Tag: "a", Scenario: id, Children: []Node{{Text: openScenario.In(language)}}}
		nodes = append(nodes, Node{Tag: "p", Children: []Node{opener}})
	}
	return append(nodes, Node{Tag: "pre", Text: string(data)})
}
