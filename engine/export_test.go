package engine

import (
	"encoding/json"
	"testing"
)

// Reenter saves a match and resumes it on the same compiled game, which is much quicker than through a file.
func (m *Match) Reenter(t testing.TB) *Match {
	t.Helper()
	var saved savedGame
	written := *m.saved()
	written.Files = nil
	data, err := json.Marshal(written)
	if err != nil || json.Unmarshal(data, &saved) != nil {
		t.Fatal(err)
	}
	again, unfit := m.game.resume(&saved, m.setup)
	if unfit != "" {
		t.Fatalf("%s does not fit", unfit)
	}
	return again
}
