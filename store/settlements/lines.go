package settlements

import (
	"cmp"
	"context"
	_ "embed"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/store"
)

//go:embed items.sql
var selectItems string

// These statements read whole tables, and are planned for what those hold now.
const prepareReading = `SET LOCAL work_mem = '192MB'; SET LOCAL enable_seqscan = on; SET LOCAL plan_cache_mode = force_custom_plan`

// stream visits the rows of a query that may have millions. It scans each into the targets.
func stream(tx *store.Tx, targets []any, visit func() error, query string, args ...any) error {
	if err := tx.Flush(); err != nil {
		return err
	}
	return tx.WithConn(func(ctx context.Context, conn *pgx.Conn) error {
		if _, err := conn.Exec(ctx, prepareReading); err != nil {
			return err
		}
		rows, _ := conn.Query(ctx, query, args...)
		_, err := pgx.ForEachRow(rows, targets, visit)
		return err
	})
}

var epoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func eachLine(tx *store.Tx, gateway string, throughBatch int64, visit func(settlement.Line) error) error {
	var l settlement.Line
	var soldOn, payoutOn int32
	// Days come as numbers, which spares writing and reading two texts for each line.
	days := map[int32]books.Day{}
	day := func(number int32) books.Day {
		if days[number] == "" {
			days[number] = books.DayOf(epoch.AddDate(0, 0, int(number)))
		}
		return days[number]
	}
	targets := []any{(*string)(&l.Kind), &l.Reference, &l.Gross, &l.Fee, &l.VAT, &l.Net, &l.FeeHasVAT, &l.Method, &soldOn, &payoutOn, &l.PayoutID, &l.Batch}
	return stream(tx, targets, func() error {
		l.SoldOn, l.PayoutOn = day(soldOn), day(payoutOn)
		return visit(l)
	}, `SELECT kind, reference, gross, fee, vat, net, fee_has_vat, method, sold_on - '2000-01-01', payout_on - '2000-01-01', payout_id, batch
		FROM settlement_lines WHERE gateway = $1 AND batch <= $2`, gateway, throughBatch)
}

// EachLine visits the lines that a gateway's latest report has seen, with what is wrong with each and was not accepted.
func (s *Store) EachLine(ctx context.Context, gateway string, visit func(settlement.Judged, []settlement.Difference) error) error {
	rules, err := s.Rules(gateway)
	if err != nil {
		return err
	}
	return s.db.Transact(store.Lengthy(ctx), func(tx *store.Tx) error {
		state, err := readState(tx, gateway)
		if err != nil {
			return err
		}
		accepted, err := readAcceptances(tx, gateway)
		if err != nil {
			return err
		}
		judge := settlement.NewJudge(rules)
		return eachLine(tx, gateway, state.Lines.ThroughBatch, func(line settlement.Line) error {
			judged := judge.Judge(line)
			return visit(judged, accepted.Without(judged.Differences(), line.Batch))
		})
	})
}

// tallyLines reads every line of a gateway, and holds them against its ledger. The error of a failed self-check is
// [errSelfCheck].
func tallyLines(tx *store.Tx, rules settlement.Rules, standing []batchRow, accepted settlement.Acceptances) (settlement.Lines, error) {
	ledger, err := store.One[struct {
		FirstAt  *time.Time
		Currency adapters.Currency
	}](tx, `SELECT min(occurred_at) AS first_at, coalesce(min(currency), '') AS currency FROM (SELECT occurred_at, currency FROM journal
		WHERE account = 'gateway' AND holder = ? AND kind = 'approval' ORDER BY occurred_at LIMIT 1) first`, rules.Gateway)
	if err != nil {
		return settlement.Lines{}, err
	}
	var throughBatch int64
	if len(standing) > 0 {
		throughBatch = standing[len(standing)-1].ID
	}
	currency := cmp.Or(currencyOf(standing), ledger.Currency)
	tally := settlement.NewTally(rules, currency, accepted)
	err = eachLine(tx, rules.Gateway, throughBatch, func(line settlement.Line) error {
		tally.Add(line)
		return nil
	})
	if err != nil {
		return settlement.Lines{}, err
	}
	goLive := cmp.Or(rules.GoLive, rules.Zone.Day(books.FirstTime(books.TimeOrZero(ledger.FirstAt), tx.Now)))
	scope := settlement.Scope{Ledger: settlement.Days{First: goLive, Last: settlement.AllDays.Last}, Batches: store.Map(standing, batchRow.batch)}
	if err := addItems(tx, tally, currency, scope); err != nil {
		return settlement.Lines{}, err
	}
	err = store.Each(tx, func(change settlement.Change) error {
		tally.AddChange(change)
		return nil
	}, `SELECT reference, l.net AS was_net, c.net, l.sold_on FROM settlement_changes c JOIN settlement_lines l USING (`+lineKey+`)
		WHERE gateway = ? AND NOT accepted`, rules.Gateway)
	lines := tally.Lines()
	lines.ThroughBatch = throughBatch
	return lines, err
}

func addItems(tx *store.Tx, tally *settlement.Tally, currency adapters.Currency, scope settlement.Scope) error {
	planting := settlement.Plant()
	var planted []string
	var i settlement.Item
	targets := []any{
		&i.Reference, (*string)(&i.Movement), &i.Ledger, &i.Settled, &i.LedgerCount, &i.LineCount, (*string)(&i.BookedOn), (*string)(&i.SoldOn),
		(*string)(&i.Payout.On), &i.Payout.ID, &i.Known, &i.Void, &i.InRecord, &i.Reviewed, &i.Excused,
	}
	err := stream(tx, targets, func() error {
		if strings.HasPrefix(i.Reference, planting.Prefix) {
			planted = append(planted, i.Reference)
		} else if i.Ledger != i.Settled {
			tally.AddItem(i, scope)
		}
		return nil
	}, selectItems, tally.Gateway, string(currency), tally.Zone.String(), tx.JSON(planting.Rows))
	if err != nil {
		return err
	}
	return selfCheck(planting.Check(planted))
}
