package engine

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// state is a match between two rounds, by the names of its values: "round", "pot.cash", "cell.owner". A field has an
// array, with a value for each instance. It holds no address, so it outlives the layout of memory.
type state map[string]json.RawMessage

func savedName(v *model.Var) string {
	switch {
	case v.Saved == "":
		return ""
	case v.Global:
		return v.Saved
	}
	return v.Entity.Name + "." + v.Saved
}

func (g *Game) stateOf(m *machine.Machine) state {
	s := state{}
	for _, v := range g.model.Vars() {
		if name := savedName(v); name != "" && v.Written {
			var values []json.RawMessage
			for _, slot := range g.teller.Layout.Slots(v) {
				values = append(values, g.encode(m, m.Mem[slot], v.Type))
			}
			if s[name] = marshal(values); v.Global {
				s[name] = values[0]
			}
		}
	}
	return s
}

func marshal[T string | bool | int64 | float64 | []string | []json.RawMessage](value T) json.RawMessage {
	raw, _ := json.Marshal(value) // these always can be, as floats here are finite
	return raw
}

func (g *Game) encode(m *machine.Machine, word int64, t model.Type) json.RawMessage {
	switch {
	case word == model.Nil:
		return json.RawMessage("null")
	case t.Base == model.Bool:
		return marshal(word != 0)
	case t.Base == model.Int:
		return marshal(word)
	case t.Base == model.Float:
		return marshal(model.AsFloat(word))
	case t.Base == model.Text:
		return marshal([]string{g.model.Texts.Text(word).En, g.model.Texts.Text(word).Fr})
	case t.Base == model.Enum:
		return marshal(t.Enum.Members[word])
	case t.Base == model.Ref:
		return marshal(fmt.Sprint(g.teller.EntityOf(m, word).Name, " ", m.Mem[word+layout.IndexAt]))
	}
	items := []json.RawMessage{}
	for _, item := range m.Items(word) {
		items = append(items, g.encode(m, item, *t.Item))
	}
	return marshal(items)
}

// restore puts a state into a machine that has just been started. It gives the name of a value that does not fit.
func (g *Game) restore(m *machine.Machine, s state) (unfit string) {
	known := map[string]bool{}
	for _, v := range g.model.Vars() {
		// Which values can change is a matter of analysis, which another release may do more or less finely.
		name, slots := savedName(v), g.teller.Layout.Slots(v)
		if known[name] = true; name == "" || !v.Written || s[name] == nil {
			continue
		}
		values := []json.RawMessage{s[name]}
		if !v.Global {
			values, _ = unmarshal[[]json.RawMessage](s[name])
		}
		if len(values) != len(slots) {
			return name
		}
		for i, slot := range slots {
			t := v.Type
			t.Optional = t.Optional || m.Mem[slot] == model.Nil // a field of another kind
			word, fits := g.decode(m, values[i], t)
			if !fits {
				return name
			}
			m.Mem[slot] = word
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if !known[name] {
			return name
		}
	}
	return ""
}

func unmarshal[T string | bool | int64 | float64 | []string | []json.RawMessage](raw json.RawMessage) (value T, ok bool) {
	err := json.Unmarshal(raw, &value)
	return value, err == nil
}

func (g *Game) decode(m *machine.Machine, raw json.RawMessage, t model.Type) (word int64, fits bool) {
	if string(raw) == "null" {
		return model.Nil, t.Optional
	}
	switch t.Base {
	case model.Bool:
		b, ok := unmarshal[bool](raw)
		return model.BoolWord(b), ok
	case model.Int:
		n, ok := unmarshal[int64](raw)
		return n, ok && n != model.Nil
	case model.Float:
		x, ok := unmarshal[float64](raw)
		return model.FloatWord(x), ok
	case model.Text:
		if both, _ := unmarshal[[]string](raw); len(both) == 2 {
			return g.model.Texts.Word(words.Text{En: words.Clean(both[0]), Fr: words.Clean(both[1])}), true
		}
		return 0, false
	case model.Enum:
		name, _ := unmarshal[string](raw)
		return t.Enum.Find(name)
	case model.Ref:
		name, _ := unmarshal[string](raw)
		return g.instanceCalled(m, name, t)
	}
	raws, fits := unmarshal[[]json.RawMessage](raw)
	items := make([]int64, len(raws))
	for i := 0; fits && i < len(raws); i++ {
		items[i], fits = g.decode(m, raws[i], *t.Item)
	}
	word, problem := m.Try(func(m *machine.Machine) int64 { return m.NewList(items, &diag.Span{}) })
	return word, fits && problem == nil
}

// instanceCalled finds "cell 5".
func (g *Game) instanceCalled(m *machine.Machine, name string, t model.Type) (instance int64, found bool) {
	entity, number, _ := strings.Cut(name, " ")
	index, err := strconv.Atoi(number)
	for _, e := range g.model.Entities {
		if allowed := e == t.Entity || t.Entity.ID < 0 && e.Balance != nil; allowed && e.Name == entity && err == nil && index >= 0 && index < len(e.Rows) {
			instance = g.teller.Layout.Records(e).Address(index)
			return instance, t.Kinds == 0 || t.Kinds.Has(m.Mem[g.teller.Layout.Slot(instance, e.Kind)])
		}
	}
	return 0, false
}
