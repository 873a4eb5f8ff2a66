package cli

import (
	"bufio"
	"context"
	"net/http"
	"os"
	"strings"
	"testing"

	"amrules/engine"
)

func TestStudioPrintsItsAddressFirst(t *testing.T) {
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = input
	defer func() { os.Stdout = stdout }()
	a := &app{language: engine.English}
	root, ended := a.root(), make(chan error, 1)
	root.SetArgs([]string{"studio", t.TempDir(), "--port", "0", "--no-open"})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	go func() {
		ended <- root.ExecuteContext(ctx)
		_ = input.Close()
	}()

	address, _ := bufio.NewReader(output).ReadString('\n')
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("its first line is %q", address)
	}
	response, err := http.Get(strings.TrimSpace(address))
	if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
		t.Errorf("at %s: %v, %v", address, response, err)
	}
	if interrupt(); <-ended != nil {
		t.Error("it did not stop cleanly")
	}
}
