version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [amrules]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
