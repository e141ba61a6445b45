package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store/views"
)

type gatewaysCommand struct{ jsonFlag }

type gatewayStatus struct {
	Gateway string `json:"gateway"`
	Adapter string `json:"adapter"`
	// Removed marks a gateway that has unknown payments, and that the configuration no longer names.
	Removed bool `json:"removed,omitempty"`
	Unknown int  `json:"unknown"`
	// OldestUnknownAt is when the oldest unknown payment was requested.
	OldestUnknownAt time.Time `json:"oldest_unknown_at,omitzero"`
	// Backlog is the work that is due and waits for a worker.
	Backlog int            `json:"backlog"`
	Outage  *books.Outage  `json:"outage"`
	Origins []originStatus `json:"origins"`
}

type originStatus struct {
	payment.NotificationStats
	SettledBy views.RecoveredBy `json:"settled_by"`
}

// removedBank has unfinished withdrawals, and the configuration no longer names it.
type removedBank struct {
	Bank       string    `json:"bank"`
	Unfinished int       `json:"unfinished"`
	OldestAt   time.Time `json:"oldest_at"`
}

type gatewaysReport struct {
	Items        []gatewayStatus `json:"items"`
	RemovedBanks []removedBank   `json:"removed_banks,omitempty"`
}

func (c gatewaysCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error {
		removed, err := findRemovedSources(in.ctx, s.store.Views, s.config)
		if err != nil {
			return err
		}
		statuses, err := s.gatewayStatuses(in.ctx, removed.gateways)
		if err != nil {
			return err
		}
		report := gatewaysReport{Items: statuses}
		for _, bank := range removed.banks {
			report.RemovedBanks = append(report.RemovedBanks, removedBank{Bank: bank.Source, Unfinished: bank.Count, OldestAt: bank.Oldest})
		}
		return c.report(in, report, func(out *columns) { s.printGatewaysReport(out, report) })
	})
}

func (s *system) printGatewaysReport(out *columns, report gatewaysReport) {
	if len(report.Items) > 0 {
		s.printGateways(out, report.Items)
	}
	if len(s.gateways) == 0 {
		out.linef("the configuration has no gateways")
	} else {
		out.row()
		printNotificationStats(out, report.Items)
	}
	if len(report.RemovedBanks) == 0 {
		return
	}
	out.row()
	out.header(out.T("BANK\tADAPTER\tUNFINISHED\tOLDEST"))
	for _, bank := range report.RemovedBanks {
		out.row(bank.Bank, out.T("not in the configuration"), bank.Unfinished, out.Age(s.store.DB.Now().Sub(bank.OldestAt)))
	}
}

func (s *system) gatewayStatuses(ctx context.Context, removed []views.Backlog) ([]gatewayStatus, error) {
	unknown, unknownErr := s.store.Views.UnknownPayments(ctx)
	due, dueErr := s.store.Views.DueWork(ctx)
	outages, err := s.store.Queue.Outages(ctx)
	if err = errors.Join(unknownErr, dueErr, err); err != nil {
		return nil, err
	}
	statuses := []gatewayStatus{}
	for _, name := range sortedKeys(s.gateways) {
		status := gatewayStatus{
			Gateway: name, Adapter: s.config.gateways[name].Account.Adapter,
			Unknown: backlogOf(unknown, name).Count, OldestUnknownAt: backlogOf(unknown, name).Oldest, Backlog: backlogOf(due, name).Count,
		}
		if at := slices.IndexFunc(outages, func(o books.Outage) bool { return o.Source == name }); at >= 0 {
			status.Outage = &outages[at]
		}
		observed, err := s.gateways[name].recovery.NotificationStats(ctx)
		if err != nil {
			return nil, err
		}
		for _, stats := range observed {
			settled, err := s.store.Views.RecoveredLately(ctx, name, stats.Origin)
			if err != nil {
				return nil, err
			}
			status.Origins = append(status.Origins, originStatus{NotificationStats: stats, SettledBy: settled})
		}
		statuses = append(statuses, status)
	}
	for _, gateway := range removed {
		statuses = append(statuses, gatewayStatus{
			Gateway: gateway.Source, Removed: true, Unknown: gateway.Count, OldestUnknownAt: gateway.Oldest,
			Backlog: backlogOf(due, gateway.Source).Count, Origins: []originStatus{},
		})
	}
	return statuses, nil
}

func backlogOf(backlogs []views.Backlog, source string) views.Backlog {
	for _, backlog := range backlogs {
		if backlog.Source == source {
			return backlog
		}
	}
	return views.Backlog{}
}

func (s *system) printGateways(out *columns, statuses []gatewayStatus) {
	out.header(out.T("GATEWAY\tADAPTER\tUNKNOWN\tOLDEST\tBACKLOG\tOUTAGE"))
	for _, g := range statuses {
		oldest, outage := "-", "-"
		if g.Unknown > 0 {
			oldest = out.Age(s.store.DB.Now().Sub(g.OldestUnknownAt))
		}
		if o := g.Outage; o != nil {
			kind := out.Word(string(o.Kind))
			if out.isKorean() {
				kind = out.Cause(books.Cause(o.Kind))
			}
			outage = out.T("%s since %s: %s", kind, out.Time(g.Gateway, o.Since), out.Verbatim(o.Cause))
		}
		out.row(g.Gateway, cmp.Or(g.Adapter, out.T("not in the configuration")), g.Unknown, oldest, g.Backlog, outage)
	}
}

func printNotificationStats(out *columns, statuses []gatewayStatus) {
	out.linef("Notifications, and how unknown payments were settled in the last %d days:", payment.DriftWindow/(24*time.Hour))
	out.header(out.T("GATEWAY\tORIGIN\tDECLARED\tOBSERVED\tBY NOTIFICATION\tBY ASKING\tBY A PERSON"))
	habit := map[bool]string{true: out.T("notifies"), false: out.T("silent")}
	for _, g := range statuses {
		for _, o := range g.Origins {
			observed := "-"
			if o.Sample > 0 {
				observed = out.T("%d of %d notified", o.Notified, o.Sample)
			}
			if o.Notifying != o.Declared {
				observed = out.T("%s, drifted: %s", observed, habit[o.Notifying])
			}
			out.row(g.Gateway, out.term(o.Origin), habit[o.Declared], observed, o.SettledBy.Notification, o.SettledBy.Asking, o.SettledBy.Person)
		}
	}
}
