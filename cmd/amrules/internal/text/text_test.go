package text

import (
	"errors"
	"reflect"
	"testing"

	"amrules/engine"
)

var pays = New("{1} pays {2}.", "{2} : payé par {1}.")

func TestFillKeepsArgumentsAsText(t *testing.T) {
	for _, c := range []struct {
		language    engine.Language
		payer, want string
	}{
		{engine.English, "Ada", "Ada pays 5."},
		{engine.French, "Ada", "5 : payé par Ada."},
		{engine.English, "{2}", "{2} pays 5."},
		{engine.English, "a\x1b[2Jb\nc\u202ed\u2028e", "a [2Jb c d e pays 5."},
	} {
		if got := Fill(pays, c.language, c.payer, "5"); got != c.want {
			t.Errorf("%q gave %q, want %q", c.payer, got, c.want)
		}
	}
}

func TestAProblemIsWordedByItsCause(t *testing.T) {
	fault := engine.Diagnostic{File: "a.toml", Line: 2, Column: 3, Message: New("no", "non")}
	failure, refusal := &engine.Error{Diagnostics: []engine.Diagnostic{fault}}, Refuse(pays, "Ada", "5")
	listed := []Diagnostic{{File: "a.toml", Line: 2, Column: 3, Message: fault.Sentence(engine.French)}}
	for _, c := range []struct {
		err  error
		want *Problem
	}{
		{nil, nil},
		{errors.New("disk full"), &Problem{Message: "disk full"}},
		{refusal, &Problem{Message: "5 : payé par Ada."}},
		{failure, &Problem{hasErrors.Fr, listed}},
		{errors.Join(refusal, failure), &Problem{"5 : payé par Ada.", listed}},
	} {
		if got := ProblemOf(c.err, engine.French); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%v gave %+v, want %+v", c.err, got, c.want)
		}
	}
}
