package state

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Snapshot is a match between two rounds, by the names of its values: "round", "pot.cash", "cell.owner". A field has
// an array, with a value for each instance. It holds no address, so it outlives the layout of memory.
type Snapshot map[string]json.RawMessage

func savedName(v *model.Var) string {
	switch {
	case v.Saved == "":
		return ""
	case v.Global:
		return v.Saved
	}
	return v.Entity.Name + "." + v.Saved
}

// Snapshot writes down the values that can change.
func (s *State) Snapshot() Snapshot {
	snapshot := Snapshot{}
	for _, v := range s.Game.Model.Vars() {
		name := savedName(v)
		if name == "" || !v.Written {
			continue
		}
		var values []json.RawMessage
		for _, slot := range s.Slots(v) {
			values = append(values, s.encode(s.Machine.Mem[slot], v.Type))
		}
		if v.Global {
			snapshot[name] = values[0]
		} else {
			snapshot[name] = marshal(values)
		}
	}
	return snapshot
}

// Encoded gives a global as a snapshot writes it, which can be compared between games.
func (s *State) Encoded(global *model.Var) string {
	return string(s.encode(s.Global(global), global.Type))
}

func marshal[T encodable](value T) json.RawMessage {
	raw, _ := json.Marshal(value) // these always can be, as floats here are finite
	return raw
}

func (s *State) encode(word int64, t model.Type) json.RawMessage {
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
		text := s.Game.Model.Texts.Text(word)
		return marshal([]string{text.En, text.Fr})
	case t.Base == model.Enum:
		return marshal(t.Enum.Members[word])
	case t.Base == model.Ref:
		entity := s.Game.Teller.EntityOf(s.Machine, word)
		return marshal(fmt.Sprint(entity.Name, " ", s.Game.Teller.Index(s.Machine, word)))
	}
	items := []json.RawMessage{}
	for _, item := range s.Machine.Items(word) {
		items = append(items, s.encode(item, *t.Item))
	}
	return marshal(items)
}

// Restore puts a snapshot into a machine that has just been started. It gives the name of a value that does not fit.
func (s *State) Restore(snapshot Snapshot) (unfit string) {
	for _, e := range s.Game.Model.Entities {
		if e.Pool == nil {
			continue
		}
		fits := s.restorePool(e, snapshot[e.All.Saved], snapshot[e.Pool.NextIndex.Saved])
		if !fits {
			return e.All.Saved
		}
	}
	known := map[string]bool{}
	for _, v := range s.Game.Model.Vars() {
		// Which values can change is a matter of analysis, which another release may do more or less finely.
		name := savedName(v)
		known[name] = true
		inPool := !v.Global && v.Entity.Pool != nil // a created instance has no start value to fall back on
		if name == "" || !v.Written || snapshot[name] == nil && !inPool {
			continue
		}
		fits := s.restoreVar(v, snapshot[name])
		if !fits {
			return name
		}
	}
	for _, name := range slices.Sorted(maps.Keys(snapshot)) {
		if !known[name] {
			return name
		}
	}
	return ""
}

func (s *State) restoreVar(v *model.Var, raw json.RawMessage) (fits bool) {
	values, slots := []json.RawMessage{raw}, s.Slots(v)
	if !v.Global {
		values, _ = unmarshal[[]json.RawMessage](raw)
	}
	if v.Entity == s.Game.Model.Bracket.Rate.Entity { // a scale that is set on resuming adds its own
		slots = slots[:min(len(slots), len(values))]
	}
	if len(values) != len(slots) {
		return false
	}
	for i, slot := range slots {
		t := v.Type
		t.Optional = t.Optional || s.lacks(v, i, slot)
		word, fits := s.decode(values[i], t)
		if !fits {
			return false
		}
		s.Machine.Mem[slot] = word
	}
	return true
}

// lacks tells whether a field is foreign to the instance that has a position in its list, and that slot.
func (s *State) lacks(field *model.Var, position, slot int) bool {
	if field.Global || field.Entity.Pool == nil {
		return s.Machine.Mem[slot] == model.Nil
	}
	instance := s.Machine.Items(s.Global(field.Entity.All))[position]
	return field.Kinds != 0 && !field.Kinds.Has(s.Field(instance, field.Entity.Kind)) // its kind is restored first
}

func unmarshal[T encodable](raw json.RawMessage) (value T, ok bool) {
	err := json.Unmarshal(raw, &value)
	return value, err == nil
}

func (s *State) decode(raw json.RawMessage, t model.Type) (word int64, fits bool) {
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
			return s.Game.Model.Texts.Word(words.Text{En: words.Clean(both[0]), Fr: words.Clean(both[1])}), true
		}
		return 0, false
	case model.Enum:
		name, _ := unmarshal[string](raw)
		return t.Enum.Find(name)
	case model.Ref:
		name, _ := unmarshal[string](raw)
		return s.instanceCalled(name, t)
	}
	raws, fits := unmarshal[[]json.RawMessage](raw)
	items := make([]int64, len(raws))
	for i := 0; fits && i < len(raws); i++ {
		items[i], fits = s.decode(raws[i], *t.Item)
	}
	word, problem := s.Machine.Try(func(m *machine.Machine) int64 { return m.NewList(items, &diag.Span{}) })
	return word, fits && problem == nil
}

// splitName reads "cell 5". The index is -1 if there is none.
func splitName(name string) (entity string, index int) {
	entity, number, _ := strings.Cut(name, " ")
	index, err := strconv.Atoi(number)
	if err != nil || index < 0 || index >= mostCreated {
		return entity, -1
	}
	return entity, index
}

func (s *State) instanceCalled(name string, t model.Type) (instance int64, found bool) {
	entity, index := splitName(name)
	for _, e := range s.Game.Model.Entities {
		anyAccount := t.Entity.ID < 0 && e.Balance != nil
		switch {
		case e != t.Entity && !anyAccount, e.Name != entity, index < 0:
		case e.Pool != nil && e.Capacity() > 0:
			return s.pooledInstance(e, index), true
		case index < len(e.Rows):
			instance = s.Game.Layout.Records(e).Address(index)
			return instance, t.Kinds == 0 || t.Kinds.Has(s.Field(instance, e.Kind))
		}
	}
	return 0, false
}

// encodable is what a snapshot is made of.
type encodable interface {
	string | bool | int64 | float64 | []string | []json.RawMessage
}
