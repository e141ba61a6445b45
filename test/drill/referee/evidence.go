package referee

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
)

// Evidence is all that was seen from outside tieout.
type Evidence struct {
	// Payments and Advances are those that tieout acknowledged.
	Payments []Payment
	Advances []Advance
	Flags    []Flag
	Offsets  []Offset
	// Reported is what the last reconciliations printed.
	Planted, Reported []Difference

	Gateways map[string][]sim.Payment
	Cancels  map[string][]sim.CancelCall
	Requests []banksim.Request
	Debits   []banksim.Debit
	Events   []Event
	Slack    []string
}

// Payment is a payment as the producer reported it.
type Payment struct {
	Gateway, OrderID string
	Amount           int64
}

// Flag is an attempt that the producer reported with `if_approved: "cancel"`.
type Flag struct {
	Gateway, OrderID string
	// Ref is the attempt's id at the gateway, and NextRef that of the attempt with which the buyer then paid, if any.
	Ref, NextRef string
	// SaidFailed says that the flag came with `status: failed`, and TooLate that it got 409.
	SaidFailed, TooLate bool
}

// Advance is an advance as the producer reported it, with its seller's account at the bank.
type Advance struct {
	ID, SellerID, Account string
	Amount                int64
}

// Difference is something on which a source's record and the ledger disagree.
type Difference struct{ Source, Reference, Kind string }

// Event is one that the producer received. Its subject is an order id, a reference or an advance's id.
// Ref is the gateway's id in a payment's event.
type Event struct{ ID, Type, Subject, Ref string }

// A message starts with its source. A summary says how many alerts it stands for, and how many it has no room to name.
var (
	slackHeading = regexp.MustCompile(`^(\w+)(?:: ([\d,]+) alerts at once)?`)
	slackRest    = regexp.MustCompile(`(?m)^and ([\d,]+) more`)
	slackCase    = regexp.MustCompile(`(?m)^(?:\w+: )?([\w-]+), `)
)

// load puts the evidence in temporary tables, so that each check is a join and stays linear.
func (e Evidence) load(ctx context.Context, connection *pgx.Conn) (err error) {
	table := func(name, columns string, count int, row func(int) []any) {
		if err == nil {
			err = loadTable(ctx, connection, name, columns, count, row)
		}
	}
	table("acknowledged_payments", "gateway text, order_id text, amount bigint", len(e.Payments), func(i int) []any {
		return []any{e.Payments[i].Gateway, e.Payments[i].OrderID, e.Payments[i].Amount}
	})
	table("acknowledged_advances", "id text, seller_id text, account text, amount bigint", len(e.Advances), func(i int) []any {
		return []any{e.Advances[i].ID, e.Advances[i].SellerID, e.Advances[i].Account, e.Advances[i].Amount}
	})
	for name, differences := range map[string][]Difference{"planted": e.Planted, "reported": e.Reported} {
		table(name, "source text, reference text, kind text", len(differences), func(i int) []any {
			return []any{differences[i].Source, differences[i].Reference, differences[i].Kind}
		})
	}
	const flagColumns = "gateway text, order_id text, ref text, next_ref text, said_failed boolean, too_late boolean"
	table("flags", flagColumns, len(e.Flags), func(i int) []any {
		f := e.Flags[i]
		return []any{f.Gateway, f.OrderID, f.Ref, f.NextRef, f.SaidFailed, f.TooLate}
	})
	const paymentColumns = "gateway text, order_id text, ref text, state text, amount bigint, refunded bigint, refunds bigint, refuses_cancel boolean"
	for gateway, payments := range e.Gateways {
		table("gateway_payments", paymentColumns, len(payments), func(i int) []any {
			p := payments[i]
			return []any{gateway, p.OrderID, p.Ref, string(p.State), p.Amount, p.Refunded(), len(p.Refunds), p.OnCancel == sim.CancelRefused}
		})
	}
	for gateway, calls := range e.Cancels {
		table("cancel_calls", "gateway text, ref text, key text, refunded bigint", len(calls), func(i int) []any {
			return []any{gateway, calls[i].Ref, calls[i].Key, calls[i].Refunded}
		})
	}
	e.loadOffsets(table)
	table("bank_requests", "reference text", len(e.Requests), func(i int) []any { return []any{e.Requests[i].Reference} })
	const debitColumns = "reference text, account text, amount bigint, returned bigint, at timestamptz"
	table("bank_debits", debitColumns, len(e.Debits), func(i int) []any {
		return []any{e.Debits[i].Reference, e.Debits[i].Account, e.Debits[i].Amount, e.Debits[i].ReturnedAmount, e.Debits[i].At}
	})
	table("received_events", "id text, type text, subject text, ref text", len(e.Events), func(i int) []any {
		return []any{e.Events[i].ID, e.Events[i].Type, e.Events[i].Subject, e.Events[i].Ref}
	})
	table("slack_messages", "source text, alerts bigint, unnamed bigint, named text[]", len(e.Slack), func(i int) []any {
		return readSlack(e.Slack[i])
	})
	if err == nil {
		// Nested loops are off so that no stale estimate can make a check quadratic.
		_, err = connection.Exec(ctx, "SET enable_nestloop = off; SET jit = off; SET work_mem = '64MB'; ANALYZE")
	}
	return err
}

func loadTable(ctx context.Context, connection *pgx.Conn, name, columns string, count int, row func(int) []any) error {
	var names []string
	for column := range strings.SplitSeq(columns, ",") {
		names = append(names, strings.Fields(column)[0])
	}
	_, createErr := connection.Exec(ctx, "CREATE TEMPORARY TABLE IF NOT EXISTS "+name+" ("+columns+")")
	_, err := connection.CopyFrom(ctx, pgx.Identifier{name}, names, pgx.CopyFromSlice(count, func(i int) ([]any, error) { return row(i), nil }))
	return errors.Join(createErr, err)
}

func readSlack(text string) []any {
	captured := func(pattern *regexp.Regexp, group int) string {
		if match := pattern.FindStringSubmatch(text); match != nil {
			return strings.ReplaceAll(match[group], ",", "")
		}
		return ""
	}
	alerts, _ := strconv.Atoi(captured(slackHeading, 2))
	unnamed, _ := strconv.Atoi(captured(slackRest, 1))
	var named []string
	for _, match := range slackCase.FindAllStringSubmatch(text, -1) {
		named = append(named, match[1])
	}
	return []any{captured(slackHeading, 1), max(alerts, 1), min(unnamed, alerts), named}
}
