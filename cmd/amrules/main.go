// Command amrules checks and plays board games written in TOML.
package main

import (
	"os"

	"amrules/cmd/amrules/internal/cli"
)

func main() { os.Exit(cli.Main()) }
