package engine_test

import (
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/BurntSushi/toml"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"amrules/engine"
)

// An editor would underline what the schema refuses, and pass what it accepts. These tests hold it to the loader, by
// changing a profile that uses every key, one key at a time.

const schemaPath = "../docs/amrules.schema.json"

type object = map[string]any

func decodeTOML(t *testing.T, text string) (document object) {
	t.Helper()
	var decoded any
	if _, err := toml.Decode(text, &decoded); err != nil {
		t.Fatal(err)
	}
	written, _ := json.Marshal(decoded)
	if err := json.Unmarshal(written, &document); err != nil {
		t.Fatal(err)
	}
	return document
}

func compileSchema(t *testing.T) *jsonschema.Schema {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

// inline writes a value as TOML.
func inline(value any) string {
	var parts []string
	switch v := value.(type) {
	case object:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			parts = append(parts, key+" = "+inline(v[key]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case []any:
		for _, item := range v {
			parts = append(parts, inline(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	written, _ := json.Marshal(value)
	return string(written)
}

// loaderErrors loads a document, or runs its tests.
func loaderErrors(document object, asTests bool) []engine.Diagnostic {
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(document)) {
		text.WriteString(key + " = " + inline(document[key]) + "\n")
	}
	files := fstest.MapFS{
		"p.toml":     {Data: []byte(text.String())},
		"empty.toml": {Data: []byte(`actions.turn = { takes = ["player: player"], steps = [] }`)},
	}
	var found []engine.Diagnostic
	_, err := engine.Load("p.toml", engine.Options{Files: files})
	if err == nil && asTests {
		var results []engine.TestResult
		results, err = engine.Test("p.toml", files)
		for _, result := range results {
			found = append(found, result.Failures...)
		}
	}
	if failure, failed := errors.AsType[*engine.Error](err); failed {
		found = failure.Diagnostics
	}
	return slices.DeleteFunc(found, func(d engine.Diagnostic) bool { return d.Warning })
}

var holdsSteps = regexp.MustCompile(`.*\.(steps|do)$`)

// tablesByPlace gathers the tables of a document under paths in which * stands for any name.
func tablesByPlace(value any, place string, into map[string][]object) {
	switch v := value.(type) {
	case object:
		into[place] = append(into[place], v)
		for _, key := range slices.Sorted(maps.Keys(v)) {
			tablesByPlace(v[key], place+"."+anyName(key), into)
		}
	case []any:
		for _, item := range v {
			tablesByPlace(item, holdsSteps.ReplaceAllString(place, "step"), into)
		}
	}
}

func anyName(key string) string {
	if strings.HasPrefix(key, "my_") {
		return "*"
	}
	return key
}

// eachPlace runs a test for the tables of each place in the profile that uses every key.
func eachPlace(t *testing.T, test func(t *testing.T, place string, tables []object, document object)) {
	text := readFile(t, "testdata/every-key.toml")
	all := map[string][]object{}
	tablesByPlace(decodeTOML(t, text), "", all)
	for place := range all {
		t.Run(place, func(t *testing.T) {
			t.Parallel()
			document, own := decodeTOML(t, text), map[string][]object{}
			tablesByPlace(document, "", own)
			test(t, place, own[place], document)
		})
	}
}

func TestSchemaAcceptsWhatLoads(t *testing.T) {
	schema, files := compileSchema(t), []string{"testdata/every-key.toml"}
	for _, pattern := range []string{"rules/*.toml", "boards/*.toml", "profiles/*.toml", "profiles/*/*.toml"} {
		more, _ := filepath.Glob("../" + pattern)
		files = append(files, more...)
	}
	for _, file := range files {
		if err := schema.Validate(decodeTOML(t, readFile(t, file))); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
	if found := loaderErrors(decodeTOML(t, readFile(t, files[0])), true); len(found) > 0 {
		t.Error(&engine.Error{Diagnostics: found})
	}
}

func TestSchemaTellsMisspeltKeysFromListsOfRows(t *testing.T) {
	schema := compileSchema(t)
	for text, valid := range map[string]bool{
		`titel = "x"`: false, `max_round = 5`: false, "[[event]]": false, "[[player]]": false, "[param]": false,
		"[[evnts]]\nsteps = []": false, `ignor = ["rarely-ends"]`: false, "[[tests]]\nexpct = ['true']": false,
		"[[cities]]\nname = 'Brest'": true, `cities = "cities.CSV"`: true,
		"entities.happening.list = 'event'\n[[event]]": true,
	} {
		if err := schema.Validate(decodeTOML(t, text)); (err == nil) != valid {
			t.Errorf("%s: %v", text, err)
		}
	}
}

// vocabulary is every word that the loader or the schema spells out, and so every key that either could know.
func vocabulary(t *testing.T) []string {
	sources, _ := filepath.Glob("internal/check/*.go")
	var found []string
	for _, source := range append(sources, schemaPath) {
		for _, word := range regexp.MustCompile(`"([a-z_]+)"`).FindAllStringSubmatch(readFile(t, source), -1) {
			found = append(found, word[1])
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func extraKeys(err error) (keys []string) {
	invalid, failed := errors.AsType[*jsonschema.ValidationError](err)
	if !failed {
		return nil
	}
	if extra, ok := invalid.ErrorKind.(*kind.AdditionalProperties); ok {
		keys = extra.Properties
	}
	for _, cause := range invalid.Causes {
		keys = append(keys, extraKeys(cause)...)
	}
	return keys
}

func TestSchemaAndLoaderKnowTheSameKeys(t *testing.T) {
	schema, words := compileSchema(t), vocabulary(t)
	top := slices.Concat(slices.Collect(maps.Keys(decodeTOML(t, readFile(t, "testdata/every-key.toml")))), []string{"extends", "board"})
	eachPlace(t, func(t *testing.T, place string, tables []object, document object) {
		var used []string
		for _, table := range tables {
			used = slices.AppendSeq(used, maps.Keys(table))
		}
		open := place == "" || place == ".tests" // these also hold lists of rows
		if open {
			used = append(used, top...)
		} else if len(used) == 0 || place == ".ends" || slices.ContainsFunc(used, func(key string) bool { return anyName(key) == "*" }) {
			return // its keys are names
		}
		if slices.Contains([]string{".entities.player.account", ".entities.player.fields.*", ".strategies.*.params.*"}, place) {
			return // like those of other entities, and of the game
		}
		// Each verdict is about several keys at once, since a load for each would be slow.
		refusals := func(keys []string) (byLoader, bySchema []string) {
			for _, key := range keys {
				tables[0][key] = 1.0
				defer delete(tables[0], key)
			}
			for _, d := range loaderErrors(document, place == ".tests") {
				if key, _, found := strings.Cut(d.Message.En, `" means nothing here`); found {
					byLoader = append(byLoader, key[1:])
				}
			}
			return byLoader, extraKeys(schema.Validate(document))
		}
		others := slices.DeleteFunc(slices.Clone(words), func(key string) bool { return slices.Contains(used, key) })
		for keys := range slices.Chunk(others, 40) {
			byLoader, bySchema := refusals(keys)
			for _, key := range keys {
				if open && schema.Validate(within(place, key)) == nil || !open && !slices.Contains(bySchema, key) {
					t.Errorf("the schema has the key %s, which every-key.toml lacks", key)
				}
				if slices.Contains(byLoader, key) {
					continue
				}
				if alone, _ := refusals([]string{key}); !slices.Contains(alone, key) {
					t.Errorf("the loader has the key %s, which every-key.toml lacks", key)
				}
			}
		}
	})
}

func within(place, key string) object {
	if place == ".tests" {
		return object{"tests": []any{object{key: 1.0}}}
	}
	return object{key: 1.0}
}

var (
	shapes     = []any{"2", "word", 2.0, false, []any{"word"}, []any{true, true}, object{"fr": "mot"}}
	wrongShape = regexp.MustCompile(`^(each item of .*|"\w+") must be (an? (text|table|list|whole number|number|expression|type)|true or)` +
		`|single brackets|double brackets`)
	// What these may be depends on a type or a param that the files declare, which a schema cannot know.
	typedByFiles = regexp.MustCompile(`\.(default|start)$|^\.(players|entities\.\*)\.count$|^\.entities\.\*\.max$` +
		`|^\.(cells|patch|players|variables|\*|events\.params|strategies\.\*(\.params)?)\.\*$`)
	// The loader does not look at these in this profile, and the schema asks for what would make sense.
	unread = regexp.MustCompile(`(formulas|decisions|derived)\.\*\.label$|^\.tests\.name$|\.columns$`)
)

func TestSchemaAndLoaderAcceptTheSameShapes(t *testing.T) {
	schema := compileSchema(t)
	eachPlace(t, func(t *testing.T, place string, tables []object, document object) {
		tried := map[string]bool{}
		for _, table := range tables {
			for _, key := range slices.Sorted(maps.Keys(table)) {
				path, original := place+"."+anyName(key), table[key]
				if tried[path] {
					continue
				}
				tried[path] = true
				for _, shape := range shapes {
					table[key] = shape
					fits := schema.Validate(document) == nil
					if fits && typedByFiles.MatchString(path) || !fits && unread.MatchString(path) {
						continue
					}
					found := loaderErrors(document, strings.HasPrefix(path, ".tests"))
					misshapen := slices.IndexFunc(found, func(d engine.Diagnostic) bool { return wrongShape.MatchString(d.Message.En) })
					if !fits && len(found) == 0 {
						t.Errorf("%s = %s loads, and the schema refuses it", path, inline(shape))
					}
					if fits && misshapen >= 0 {
						t.Errorf("%s = %s fits the schema, but %s", path, inline(shape), found[misshapen].Message.En)
					}
				}
				table[key] = original
			}
		}
	})
}
