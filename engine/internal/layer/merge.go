package layer

import (
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// valueKey gives, for the path of a declaration, the key that a plain value in a later file stands for.
func valueKey(path string) string {
	parts := strings.Split(path, ".")
	if len(parts) < 2 {
		return ""
	}
	switch section := parts[len(parts)-2]; {
	case section == "params" && (len(parts) == 2 || parts[0] == "strategies"):
		return "default"
	case len(parts) == 2 && (section == "formulas" || section == "metrics"),
		len(parts) == 3 && parts[0] == "results" && section != "charts":
		return "is"
	case len(parts) == 2 && section == "variables":
		return "start"
	}
	return ""
}

// isAnswer tells the path of a strategy's or a decision's answer, such as { lowest = "…" }, which replaces whole.
func isAnswer(path string) bool {
	parts := strings.Split(path, ".")
	return len(parts) == 3 && (parts[0] == "strategies" && parts[2] != "params" || parts[0] == "decisions" && parts[2] == "default")
}

func isPlainTable(n *read.Node) bool { return n.Is(read.Table) && !n.IsTranslation() }

// merge lays entry, found at path, on the table that holds what earlier files said.
func (l *loader) merge(into, entry *read.Node, path string) {
	earlier := into.Get(entry.Key)
	switch {
	case earlier == nil:
		into.Put(entry)
	case path == "events" && earlier.Is(read.Array) && entry.Is(read.Array):
		l.mergeEvents(earlier, entry)
	case (path == "patch" || path == "ignore") && earlier.Is(read.Array) && entry.Is(read.Array):
		earlier.Items = append(earlier.Items, entry.Items...)
	case givesWay(earlier, entry):
		entry.Earlier = earlier
		into.Put(entry)
	case isPlainTable(earlier) && isPlainTable(entry) && !isAnswer(path) && path != "lesson.chart":
		known := len(earlier.Items)
		for _, inner := range entry.Items {
			l.merge(earlier, inner, path+"."+inner.Key)
		}
		if path == "ends" { // a later file's own ends are tested first
			earlier.Items = slices.Concat(earlier.Items[known:], earlier.Items[:known])
		}
	case isPlainTable(earlier) && valueKey(path) != "":
		entry.Key, entry.Override = valueKey(path), true
		entry.Earlier = earlier.Get(entry.Key)
		earlier.Put(entry)
	case isPlainTable(earlier) && !entry.Is(read.Table) && !isAnswer(path):
		// Replacing a whole section would bury the slip under errors about all that it held.
		header := words.Plain(words.Clean(path))
		if slices.Contains([]string{"ends", "strategies", "kinds", "decisions", "actions"}, path) {
			header = words.Text{En: path + ".name", Fr: path + ".nom"}
		}
		l.report.Add(diag.NeedsTable.At(entry.KeyAt, header))
	case (path == "events" || path == "patch") && !entry.Is(read.Array):
		l.report.Add(diag.NeedsTables.At(entry.KeyAt, words.Plain(path)).DoubleBrackets())
	default:
		entry.Earlier = earlier
		into.Put(entry)
	}
}

// givesWay tells a formula that rules gained after a later file may have declared one of that name. The two then stay
// apart, so that the file keeps its meaning.
func givesWay(earlier, entry *read.Node) bool {
	marked := earlier.Get("gives_way")
	return marked.Is(read.Bool) && marked.Bool && entry.Get("is") != nil && !inherits(entry.Get("is"))
}

func (l *loader) mergeEvents(earlier, later *read.Node) {
	known := slices.Clone(earlier.Items)
	for _, event := range later.Items {
		var same *read.Node
		if name := event.Get("name"); name.Is(read.String) {
			same = named(known, name.Text)
		}
		if same == nil {
			earlier.Items = append(earlier.Items, event)
			continue
		}
		for _, entry := range event.Items {
			l.merge(same, entry, "events.event."+entry.Key)
		}
	}
}

func named(items []*read.Node, name string) *read.Node {
	for _, item := range items {
		if own := item.Get("name"); own.Is(read.String) && own.Text == name {
			return item
		}
	}
	return nil
}

// unset forgets what earlier files said. A param or a formula goes back to its declaration, which the rules still need.
func (l *loader) unset(paths *read.Node) {
	if paths == nil {
		return
	}
	if !paths.Is(read.Array) || slices.ContainsFunc(paths.Items, func(n *read.Node) bool { return !n.Is(read.String) }) {
		l.report.Add(diag.WrongShape.At(paths.At, words.Quote(paths.Key), diag.AListOfTexts))
		return
	}
	for _, path := range paths.Items {
		holder, target := l.follow(path)
		section, _, _ := strings.Cut(path.Text, ".")
		key := valueKey(path.Text)
		switch {
		case target == nil:
		case key != "" && target.Is(read.Table) && section != "metrics" && section != "results":
			forgetOverrides(target, key)
		default:
			holder.Remove(target)
		}
	}
}

// follow finds the node at a path such as "params.buyback" or "events.levy", and its holder.
func (l *loader) follow(path *read.Node) (holder, target *read.Node) {
	target = l.stack.Root
	for key := range strings.SplitSeq(path.Text, ".") {
		holder = target
		target = holder.Get(key)
		if holder.Is(read.Array) {
			target = named(holder.Items, key)
		}
		if target == nil {
			problem := diag.NothingToUnset.At(path.At, words.Quote(path.Text))
			if l.stack.Root.Get("params").Get(path.Text) != nil {
				l.report.Add(problem.Means(path.Text, "params."+path.Text))
			} else {
				l.report.Add(problem.Suggest(key, holder.Names()))
			}
			return nil, nil
		}
	}
	return holder, target
}

func forgetOverrides(declaration *read.Node, key string) {
	for value := declaration.Get(key); value != nil && value.Override; value = declaration.Get(key) {
		if value.Earlier == nil {
			declaration.Remove(value)
		} else {
			declaration.Put(value.Earlier)
		}
	}
}
