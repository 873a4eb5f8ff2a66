# Only Go and make are needed. To pass flags: make play FLAGS="--lang fr --seed 42"

PROFILE ?= profiles/socialiste.toml
LINTER_VERSION := v2.15.0
LINTER := bin/golangci-lint-$(LINTER_VERSION)/golangci-lint

.PHONY: play build test lint bench

play: build
	@bin/amrules play $(PROFILE) $(FLAGS)

build:
	go build -o bin/ ./cmd/amrules

test:
	go test ./...

lint: $(LINTER)
	go vet ./...
	$(LINTER) run

bench:
	go test -run '^$$' -bench . -benchtime 3s -p 1 ./engine/... ./validate

$(LINTER):
	GOBIN="$(CURDIR)/$(dir $(LINTER))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)
