package cli

import (
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/phrase"
)

type switchFlags struct {
	actorFlags
	Source string `arg:"" help:"The bank's or the gateway's name in the configuration."`
	Reason string `help:"Why, for the alert and the audit log."`
}

func (f switchFlags) withSwitch(in *invocation, use func(*work.Switch) error) error {
	return in.withSystem(func(s *system) error {
		stop, configured := s.switches[f.Source]
		if !configured {
			return phrase.New("%q is not one of the configured banks %q or gateways %q", f.Source, sortedKeys(s.banks), sortedKeys(s.gateways))
		}
		return use(stop)
	}, redisKey)
}

type (
	pauseCommand  struct{ switchFlags }
	resumeCommand struct{ switchFlags }
)

func (c pauseCommand) Run(in *invocation) error {
	return c.withSwitch(in, func(stop *work.Switch) error {
		if err := stop.Pause(in.ctx, c.Reason, c.who()); err != nil {
			return err
		}
		if stop.OfGateway {
			return in.linef("%s is paused: no cancel is sent, and payments are still asked about", c.Source)
		}
		return in.linef("%s is paused: nothing new is sent, and what was sent is still confirmed and applied", c.Source)
	})
}

func (c resumeCommand) Run(in *invocation) error {
	return c.withSwitch(in, func(stop *work.Switch) error {
		if err := stop.Resume(in.ctx, 0, c.Reason, c.who()); err != nil {
			return err
		}
		if stop.OfGateway {
			return in.linef("%s is resumed", c.Source)
		}
		return in.linef("%s takes withdrawals", c.Source)
	})
}
