package jsonout

import "amrules/engine"

type chart struct {
	Name   string   `json:"name"`
	Label  string   `json:"label"`
	XLabel string   `json:"x_label"`
	YLabel string   `json:"y_label"`
	Series []series `json:"series"`
}

type series struct {
	Name   string            `json:"name"`
	Label  string            `json:"label"`
	Style  engine.ChartStyle `json:"style"`
	Points []point           `json:"points"`
}

type point struct {
	X     engine.Value `json:"x"`
	Y     engine.Value `json:"y"`
	Label string       `json:"label,omitzero"`
}

func (w Writer) chartOf(c engine.Chart) chart {
	entry := chart{c.Name, c.Label.In(w.language), c.X.In(w.language), c.Y.In(w.language), []series{}}
	for _, s := range c.Series {
		points := make([]point, len(s.Points))
		for i, p := range s.Points {
			points[i] = point{p.X, p.Y, p.Label.In(w.language)}
		}
		entry.Series = append(entry.Series, series{s.Name, s.Label.In(w.language), s.Style, points})
	}
	return entry
}
