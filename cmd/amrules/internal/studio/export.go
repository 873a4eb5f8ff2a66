package studio

import (
	"io"

	"amrules/cmd/amrules/internal/batch"
	"amrules/cmd/amrules/internal/report"
	"amrules/cmd/amrules/internal/sheet"
	"amrules/engine"
)

// Export gives a function that writes one of the files of a comparison: "report.html", "games.csv" or "games.xlsx".
// It gives nil for any other name, and for a comparison that is unknown, unfinished or has failed.
func (s *Studio) Export(comparisonID, name string, language engine.Language) func(io.Writer) error {
	job := s.comparisons.find(comparisonID)
	if job == nil || !job.isDone() || job.err != nil {
		return nil
	}
	switch name {
	case "report.html":
		return report.New(job.findings, language).WriteHTML
	case "games.csv":
		return func(w io.Writer) error {
			return job.writeRows(func(texts []string) sheet.Writer {
				return sheet.NewCSV(w, language, sheet.HasAccents(texts))
			})
		}
	case "games.xlsx":
		return func(w io.Writer) error {
			return job.writeRows(func([]string) sheet.Writer { return sheet.NewWorkbook(w) })
		}
	}
	return nil
}

// writeRows writes a row for each game. It opens the spreadsheet with the words that it will hold.
func (job *comparison) writeRows(open func(texts []string) sheet.Writer) error {
	var spreadsheet sheet.Writer
	write := batch.RowWriter(job.plan.Runs, job.swept, func(texts []string) []sheet.Writer {
		spreadsheet = open(texts)
		return []sheet.Writer{spreadsheet}
	})
	for _, row := range job.rows {
		write(row)
	}
	return spreadsheet.Close()
}
