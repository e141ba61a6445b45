// Command gateway is tieout with one more gateway adapter, built without a fork.
package main

import (
	"github.com/tieout/tieout/cmd/cli"
	"github.com/tieout/tieout/examples/gateway/acme"
)

func main() { cli.Main(acme.Provider()) }
