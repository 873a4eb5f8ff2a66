package simulate

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// The refusal cannot be undone, so the test runs again in a process of its own.
func TestClosuresPlayWhereExecutableMemoryIsRefused(t *testing.T) {
	const inChild = "AMRULES_TEST_REFUSES_EXECUTABLE_MEMORY"
	if os.Getenv(inChild) == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.v")
		child.Env = append(os.Environ(), inChild+"=1")
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		} else if strings.Contains(string(output), "--- SKIP") {
			t.Skip("skipped: this kernel cannot refuse executable memory")
		}
		return
	}
	if unix.Prctl(unix.PR_SET_MDWE, unix.PR_MDWE_REFUSE_EXEC_GAIN, 0, 0, 0) != nil {
		t.SkipNow()
	}
	shard, natively, err := simulateCompilingAt(t, atOnce, `{ add = "die", to = "sum" }`)
	if err != nil || !strings.Contains(string(shard), `"Interrupted":false`) || natively != 0 {
		t.Errorf("%d games went to wazero (%v)", natively, err)
	}
}
