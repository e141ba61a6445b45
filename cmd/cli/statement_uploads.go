package cli

import (
	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/internal/books/recon"
)

type statementListCommand struct {
	jsonFlag
	Source string `arg:"" help:"The gateway's or bank's name in the configuration."`
	Limit  int    `default:"50" help:"At most this many."`
}

func (c statementListCommand) Run(in *invocation) error {
	return in.withReconciler(c.Source, func(s *system, reconciler *reconcile.Reconciler) error {
		uploads, err := s.store.Recon.Uploads(in.ctx, c.Source, reconciler.Days("0001-01-02", "9999-12-30"), c.Limit)
		if err != nil {
			return err
		}
		return c.report(in, items[recon.Upload]{uploads}, func(out *columns) {
			out.header(out.T("UPLOAD\tFILE\tFROM\tTO\tROWS\tNEW\tDROPPED\tBY\tAT\t"))
			for _, u := range uploads {
				first, last := reconciler.DaysOf(adapters.Period{From: u.StartsAt, Until: u.EndsAt})
				withdrawn := ""
				if u.WithdrawnAt != nil {
					withdrawn = out.T("withdrawn by %s: %s", u.WithdrawnBy, u.Reason)
				}
				out.row(u.ID, u.Name, first, last, u.Rows, u.Added, u.Dropped, u.UploadedBy, out.Time(c.Source, u.UploadedAt), withdrawn)
			}
		})
	})
}

type statementWithdrawCommand struct {
	jsonFlag
	actorFlags
	Source string `arg:"" help:"The gateway's or bank's name in the configuration."`
	Upload int64  `arg:"" help:"The upload's number, as 'statement list' shows it."`
	Reason string `required:"" help:"Why."`
}

func (c statementWithdrawCommand) Run(in *invocation) error {
	return in.withReconciler(c.Source, func(s *system, _ *reconcile.Reconciler) error {
		withdrawn, err := s.store.Recon.Withdraw(in.ctx, c.Source, c.Upload, c.Reason, c.who())
		if err != nil {
			return refusedIf(in, in.voice.T("upload %d", c.Upload), err)
		}
		return c.report(in, withdrawn, func(out *columns) {
			for _, line := range out.Withdrawn(withdrawn) {
				out.row(line)
			}
		})
	})
}
