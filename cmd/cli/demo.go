package cli

import (
	"cmp"

	"github.com/tieout/tieout/cmd/internal/demo"
)

type demoCommand struct {
	Serve   bool `xor:"mode" help:"Stay up afterwards, with the console."`
	Sandbox bool `xor:"mode" help:"Play nothing. Start the servers and providers, write tieout.yaml for them, and stay up."`
}

func (c demoCommand) Run(in *invocation) error {
	if c.Sandbox {
		return demo.Sandbox(in.ctx, in.stdout, cmp.Or(in.Config, "tieout.yaml"))
	}
	return demo.Play(in.ctx, in.stdout, c.Serve)
}
