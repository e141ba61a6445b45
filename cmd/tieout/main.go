// Command tieout keeps a payment company's books in step with its gateways and banks.
package main

import "github.com/tieout/tieout/cmd/cli"

func main() { cli.Main() }
