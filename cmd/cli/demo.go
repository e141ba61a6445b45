package cli

import "github.com/tieout/tieout/cmd/internal/demo"

type demoCommand struct {
	Serve bool `help:"Stay up afterwards, with the console."`
}

func (c demoCommand) Run(in *invocation) error { return demo.Play(in.ctx, in.stdout, c.Serve) }
