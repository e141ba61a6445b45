package cli

import (
	"cmp"
	"context"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/phrase"
)

var errNoCollection = phrase.New("the configuration has no collection section")

type collectCommand struct {
	jsonFlag
	actorFlags
	Date   books.Day `placeholder:"DAY" help:"Plan what is due by this day (default today)."`
	DryRun bool      `help:"Print who would be debited, and change nothing."`
}

func (c collectCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error {
		plan, err := c.plan(in.ctx, s)
		if err != nil {
			return err
		}
		pause, err := s.switches[s.collection.Bank].State(in.ctx)
		if err != nil {
			return err
		}
		return c.report(in, plan, func(out *columns) { c.print(out, plan, pause) })
	}, redisKey)
}

func (c collectCommand) plan(ctx context.Context, s *system) (debt.Plan, error) {
	today := s.collection.Zone.Day(s.store.DB.Now())
	day := cmp.Or(c.Date, today)
	switch {
	case s.collection.Bank == "":
		return debt.Plan{}, errNoCollection
	case c.DryRun:
		return s.store.Debts.PreviewPlan(ctx, day)
	case day > today:
		return debt.Plan{}, phrase.New("%s has not come, and nothing is debited before it is due; --dry-run shows its plan", day)
	}
	if err := s.store.Debts.BeginCutover(ctx); err != nil {
		return debt.Plan{}, err
	}
	if err := s.store.DB.Audit(ctx, c.who(), "collect", string(day)); err != nil {
		return debt.Plan{}, err
	}
	return s.store.Debts.Plan(ctx, day, false)
}

func (c collectCommand) print(out *columns, plan debt.Plan, pause books.Pause) {
	money := func(amount int64) string { return out.Money(adapters.Money{Amount: amount, Currency: plan.Currency}) }
	if len(plan.Targets)+len(plan.Skipped) > 0 {
		out.header(out.T("ADVANCE\tSELLER\tDUE\tOUTSTANDING\tDEBIT\tWHY"))
	}
	for _, t := range append(plan.Targets, plan.Skipped...) {
		why := out.Word(string(t.Why))
		if t.Parts > 1 {
			why = out.T("%s, in %d withdrawals", why, t.Parts)
		}
		out.row(t.AdvanceID, t.SellerID, t.DueOn, money(t.Outstanding), money(t.Amount), why)
	}
	outcome := out.T("planned; the workers carry it out")
	switch {
	case plan.BlockedReason != "":
		outcome = out.T("not planned: %s", out.Cause(plan.BlockedReason))
	case plan.NeedsApproval && c.DryRun:
		outcome = out.T("would wait for approval, being above max_run_total")
	case plan.NeedsApproval:
		outcome = out.T("waits for approval, being above max_run_total; see `tieout review list`")
	case c.DryRun:
		outcome = out.T("would be planned")
	case len(plan.Targets) == 0:
		outcome = out.T("planned; there is nothing to do")
	case pause.PausedAt != nil:
		outcome = out.T("planned, and held while %s is paused", pause.Source)
	}
	out.linef("%s: %s from %s %s", plan.Day, money(plan.Total), out.Plural(len(plan.Targets), "%s advance", "%s advances"), outcome)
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
		return about(in.voice.T("seller %s", c.ID), err)
	})
}

func (c sellerReleaseCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		_, err := s.store.Debts.ReleaseSeller(in.ctx, c.ID, 0, "", c.who())
		return about(in.voice.T("seller %s", c.ID), err)
	})
}

type rotateKeyCommand struct{ actorFlags }

func (c rotateKeyCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		if err := s.config.unset.need(sealingKeys); err != nil {
			return err
		}
		count, err := s.store.Access.Reseal(in.ctx, c.who())
		if err != nil {
			return err
		}
		return in.linef("%d secrets are now encrypted with secret_key; old_secret_keys can go, but keep a copy for as long as you keep older backups", count)
	})
}
