package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

var errNoCollection = errors.New("the configuration has no collection section")

type collectCommand struct {
	jsonFlag
	actorFlags
	Date   books.Day `placeholder:"DAY" help:"Plan what is due by this day (default today)."`
	DryRun bool      `help:"Print who would be debited, and change nothing."`
}

func (c collectCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) (err error) {
		today := s.collection.Zone.Day(s.store.DB.Now())
		day := cmp.Or(c.Date, today)
		var plan debt.Plan
		switch {
		case s.collection.Bank == "":
			return errNoCollection
		case c.DryRun:
			plan, err = s.store.Debts.PreviewPlan(in.ctx, day)
		case day > today:
			return fmt.Errorf("%s has not come, and nothing is debited before it is due; --dry-run shows its plan", day)
		default:
			if err = errors.Join(s.store.Debts.BeginCutover(in.ctx), s.store.DB.Audit(in.ctx, c.who(), "collect", string(day))); err == nil {
				plan, err = s.store.Debts.Plan(in.ctx, day, false)
			}
		}
		if err != nil {
			return err
		}
		pause, err := s.store.Debts.Pause(in.ctx, s.collection.Bank)
		if err != nil {
			return err
		}
		return c.report(in, plan, func(out *columns) { c.print(out, s, plan, pause) })
	})
}

func (c collectCommand) print(out *columns, s *system, plan debt.Plan, pause debt.Pause) {
	money := func(amount int64) adapters.Money { return adapters.Money{Amount: amount, Currency: plan.Currency} }
	if len(plan.Targets)+len(plan.Skipped) > 0 {
		out.row("ADVANCE", "SELLER", "DUE", "OUTSTANDING", "DEBIT", "WHY")
	}
	for _, t := range append(plan.Targets, plan.Skipped...) {
		why := s.voice.Word(string(t.Why))
		if t.Parts > 1 {
			why += fmt.Sprintf(", in %d withdrawals", t.Parts)
		}
		out.row(t.AdvanceID, t.SellerID, t.DueOn, money(t.Outstanding), money(t.Amount), why)
	}
	outcome := "planned; the workers carry it out"
	switch {
	case plan.BlockedReason != "":
		outcome = "not planned: " + plan.BlockedReason
	case plan.NeedsApproval && c.DryRun:
		outcome = "would wait for approval, being above max_run_total"
	case plan.NeedsApproval:
		outcome = "waits for approval, being above max_run_total; see `tieout review list`"
	case c.DryRun:
		outcome = "would be planned"
	case pause.PausedAt != nil:
		outcome = "planned, and held while " + pause.Bank + " is paused"
	}
	out.linef("%s: %s from %s %s", plan.Day, money(plan.Total), s.voice.Plural(len(plan.Targets), "%s advance", "%s advances"), outcome)
}

type switchFlags struct {
	actorFlags
	Bank   string `arg:"" help:"The bank's name in the configuration."`
	Reason string `help:"Why, for the alert and the audit log."`
}

func (f switchFlags) flip(in *invocation, done string, flip func(*system, bank) error) error {
	return in.withSystem(func(s *system) error {
		bank, configured := s.banks[f.Bank]
		if !configured {
			return fmt.Errorf("%q is not one of the configured banks %q", f.Bank, sortedKeys(s.banks))
		}
		if err := flip(s, bank); err != nil {
			return err
		}
		_, err := fmt.Fprintln(in.stdout, f.Bank, done)
		return err
	})
}

type (
	pauseCommand  struct{ switchFlags }
	resumeCommand struct{ switchFlags }
)

func (c pauseCommand) Run(in *invocation) error {
	return c.flip(in, "is paused: nothing new is sent, and what was sent is still confirmed and applied",
		func(s *system, _ bank) error { return s.store.Debts.PauseBank(in.ctx, c.Bank, c.Reason, c.who()) })
}

func (c resumeCommand) Run(in *invocation) error {
	return c.flip(in, "takes withdrawals", func(_ *system, b bank) error { return b.collection.Resume(in.ctx, 0, c.Reason, c.who()) })
}

type sellerCommand struct {
	Hold    sellerHoldCommand    `cmd:"" help:"Keep a seller from being debited."`
	Release sellerReleaseCommand `cmd:"" help:"Lift a seller's hold."`
}

type sellerReleaseCommand struct {
	actorFlags
	ID string `arg:""`
}

type sellerHoldCommand struct {
	sellerReleaseCommand
	Reason string `required:"" help:"Why."`
}

func (c sellerHoldCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error {
		_, err := s.store.Debts.HoldSeller(in.ctx, c.ID, c.Reason, c.who())
		return about("seller "+c.ID, err)
	})
}

func (c sellerReleaseCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error {
		_, err := s.store.Debts.ReleaseSeller(in.ctx, c.ID, 0, "", c.who())
		return about("seller "+c.ID, err)
	})
}

type rotateKeyCommand struct{ actorFlags }

func (c rotateKeyCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error {
		count, err := s.store.Access.Reseal(in.ctx, c.who())
		if err == nil {
			_, err = fmt.Fprintln(in.stdout, count, "secrets are now encrypted with secret_key; old_secret_keys can go")
		}
		return err
	})
}
