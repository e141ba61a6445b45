package cli_test

import (
	"context"
	"fmt"
	"os"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/cmd/cli"
)

// A main of your own has every command and built-in adapter, and yours too. examples/gateway has a whole one.
func ExampleMain() {
	var newGateway func(adapters.Env) (adapters.Gateway, error) // Your adapter's constructor.
	cli.Main(adapters.Provider{Name: "acme", NewGateway: newGateway})
}

// This command needs no configuration and no servers.
func ExampleRun() {
	args := []string{"statement", "show", "testdata/example_bank.csv"}
	status := cli.Run(context.Background(), args, nil, os.Stdout, os.Stderr)
	fmt.Println("exit status", status)
	// Output:
	// Statement 1
	// 2026-03-02 09:00:05            96,810 KRW  토스페이먼츠
	// 2026-03-02 14:15:01              -500 KRW  수수료
	//
	// Entries                                 2
	// Opening balance             1,000,000 KRW
	// Credits                        96,810 KRW
	// Debits                            500 KRW
	// Closing balance             1,096,310 KRW
	// exit status 0
}
