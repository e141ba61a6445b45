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
		pause, err := s.switches[s.collection.Bank].State(in.ctx)
		if err != nil {
			return err
		}
		return c.report(in, plan, func(out *columns) { c.print(out, s, plan, pause) })
	}, redisKey)
}

func (c collectCommand) print(out *columns, s *system, plan debt.Plan, pause books.Pause) {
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
		outcome = "planned, and held while " + pause.Source + " is paused"
	}
	out.linef("%s: %s from %s %s", plan.Day, money(plan.Total), s.voice.Plural(len(plan.Targets), "%s advance", "%s advances"), outcome)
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
	return in.withBooks(func(s *system) error {
		_, err := s.store.Debts.HoldSeller(in.ctx, c.ID, c.Reason, c.who())
		return about("seller "+c.ID, err)
	})
}

func (c sellerReleaseCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		_, err := s.store.Debts.ReleaseSeller(in.ctx, c.ID, 0, "", c.who())
		return about("seller "+c.ID, err)
	})
}

type rotateKeyCommand struct{ actorFlags }

func (c rotateKeyCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		if err := s.config.unset.need(sealingKeys); err != nil {
			return err
		}
		count, err := s.store.Access.Reseal(in.ctx, c.who())
		if err == nil {
			_, err = fmt.Fprintln(in.stdout, count, "secrets are now encrypted with secret_key; old_secret_keys can go")
		}
		return err
	})
}
