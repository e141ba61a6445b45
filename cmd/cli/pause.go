package cli

import (
	"context"
	"fmt"

	"github.com/tieout/tieout/handlers/work"
)

type switchFlags struct {
	actorFlags
	Source string `arg:"" help:"The bank's or the gateway's name in the configuration."`
	Reason string `help:"Why, for the alert and the audit log."`
}

// flip turns the switch, and prints what now holds for a bank or for a gateway.
func (f switchFlags) flip(in *invocation, ofBank, ofGateway string, flip func(context.Context, *work.Switch) error) error {
	return in.withSystem(func(s *system) error {
		stop, configured := s.switches[f.Source]
		if !configured {
			return fmt.Errorf("%q is not one of the configured banks %q or gateways %q", f.Source, sortedKeys(s.banks), sortedKeys(s.gateways))
		}
		if err := flip(in.ctx, stop); err != nil {
			return err
		}
		done := ofBank
		if stop.OfGateway {
			done = ofGateway
		}
		_, err := fmt.Fprintln(in.stdout, f.Source, done)
		return err
	}, redisKey)
}

type (
	pauseCommand  struct{ switchFlags }
	resumeCommand struct{ switchFlags }
)

func (c pauseCommand) Run(in *invocation) error {
	return c.flip(in, "is paused: nothing new is sent, and what was sent is still confirmed and applied",
		"is paused: no cancel is sent, and payments are still asked about",
		func(ctx context.Context, stop *work.Switch) error { return stop.Pause(ctx, c.Reason, c.who()) })
}

func (c resumeCommand) Run(in *invocation) error {
	return c.flip(in, "takes withdrawals", "is resumed",
		func(ctx context.Context, stop *work.Switch) error { return stop.Resume(ctx, 0, c.Reason, c.who()) })
}
