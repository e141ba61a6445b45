package settlements

import (
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/store"
)

// selectDeposits finds a bank's credits that may be payouts: they name no withdrawal, no other gateway has them, and no
// person has paired them or booked them to anything but suspense. One that holds an advance back must be accepted first.
const selectDeposits = `
	SELECT reference, amount, occurred_at, label, text, in_suspense, owner IS NOT NULL AS is_booked FROM records r, LATERAL (
		SELECT coalesce(sum(amount) FILTER (WHERE kind = 'suspense'), 0) AS in_suspense,
			coalesce(sum(amount) FILTER (WHERE kind NOT IN ('suspense', 'payout')), 0) AS booked
		FROM journal WHERE account = 'bank' AND holder = r.source AND reference = r.reference) j,
		LATERAL (SELECT min(gateway) AS owner FROM payout_credits WHERE bank = r.source AND reference = r.reference AND count > 0) p
	WHERE source = @Bank AND occurred_at >= @Since AND currency = @Currency AND amount > 0 AND NOT void AND starts_with(reference, 'row:')
		AND booked = 0 AND coalesce(owner, @Gateway) = @Gateway
		AND NOT EXISTS (SELECT FROM pairings WHERE source = r.source AND record = r.reference AND by_person OFFSET 0)
		AND (reference <> ALL(@Holding) OR EXISTS (SELECT FROM acceptances WHERE source = r.source AND reference = r.reference OFFSET 0))
	ORDER BY occurred_at, reference`

// creditSearch is the parameters of selectDeposits.
type creditSearch struct {
	Gateway, Bank string
	Since         time.Time
	Currency      adapters.Currency
	Holding       store.List[string]
}

type foundCredit struct {
	Reference, Label, Text string
	Amount, InSuspense     int64
	OccurredAt             time.Time
	IsBooked               bool
}

// lockBanks locks the gateway's bank and those that it had before, always in one order.
func (s *Store) lockBanks(tx *store.Tx, rules settlement.Rules, currency adapters.Currency) ([]creditSearch, error) {
	banks, err := store.All[string](tx, `SELECT bank FROM payout_credits WHERE gateway = ? AND count > 0
		UNION SELECT bank FROM (VALUES (?)) own (bank) WHERE bank <> '' ORDER BY 1`, rules.Gateway, rules.Bank)
	if err != nil {
		return nil, err
	}
	var searches []creditSearch
	for _, bank := range banks {
		holding, err := s.banks.LockHolding(tx, bank)
		if err != nil {
			return nil, err
		}
		searches = append(searches, creditSearch{Gateway: rules.Gateway, Bank: bank, Currency: currency, Holding: holding})
	}
	return searches, nil
}

// readStatement returns the bank's side, and what a decision has put in suspense of each credit.
func (s *Store) readStatement(tx *store.Tx, rules settlement.Rules, lines settlement.Lines) (settlement.Statement, map[string]int64, error) {
	statement, inSuspense := settlement.Statement{}, map[string]int64{}
	searches, err := s.lockBanks(tx, rules, lines.Currency)
	if err != nil {
		return statement, nil, err
	}
	basis, covered := recon.Basis{Timezone: rules.Zone}, recon.Coverage{}
	if rules.Bank != "" {
		basis, covered, err = s.banks.LockRecord(tx, rules.Bank)
		if err != nil {
			return statement, nil, err
		}
	}
	var atOtherBanks settlement.Days
	for _, search := range searches {
		if search.Bank == rules.Bank {
			search.Since = basis.Start()
		}
		err := store.Each(tx, func(c foundCredit) error {
			credit := settlement.Credit{Reference: c.Reference, Amount: c.Amount, At: c.OccurredAt, On: basis.Timezone.Day(c.OccurredAt)}
			switch {
			case search.Bank == rules.Bank && settlement.IsFrom(rules.Depositor, c.Label, c.Text):
			case !c.IsBooked:
				return nil
			case search.Bank == rules.Bank:
				credit.FormerBank = search.Bank
			default:
				credit.FormerBank, atOtherBanks = search.Bank, atOtherBanks.With(credit.On)
			}
			statement.Credits, inSuspense[c.Reference] = append(statement.Credits, credit), c.InSuspense
			return nil
		}, selectDeposits, search)
		if err != nil {
			return statement, nil, err
		}
	}
	statement.Covers = func(day books.Day) bool {
		return day >= basis.Since && covered.Covers(basis.Period(day)) || atOtherBanks.Contains(day)
	}
	return statement, inSuspense, nil
}

func bookPayouts(tx *store.Tx, check settlement.Check) error {
	rows, err := bookings.Find(bookings.In(tx).Where("gateway = ?", check.Gateway))
	if err != nil {
		return err
	}
	effects, changed := check.Rebook(store.Map(rows, func(r bookingRow) settlement.Booking {
		return settlement.Booking{
			Payout: r.Payout, Currency: r.Currency, Postings: r.Postings, Uncleared: r.Uncleared, LastSoldOn: r.LastSoldOn, Entries: r.Entries,
		}
	}), tx.Now)
	for _, b := range changed {
		bookings.Update.Add(tx, bookingRow{
			Gateway: check.Gateway, Payout: b.Payout, Currency: b.Currency, Postings: b.Postings, Uncleared: b.Uncleared,
			LastSoldOn: b.LastSoldOn, Entries: b.Entries,
		})
	}
	return tx.Apply(effects)
}

func (s *Store) bookCredits(tx *store.Tx, check settlement.Check, inSuspense map[string]int64) error {
	booked, err := store.Find[settlement.BookedCredit](credits.In(tx).Where("gateway = ?", check.Gateway))
	if err != nil {
		return err
	}
	effects, changed := check.RebookCredits(booked, inSuspense, tx.Now)
	if err := tx.Apply(effects); err != nil {
		return err
	}
	references, times := map[string][]string{}, map[string][]time.Time{}
	for _, c := range changed {
		credits.Update.Add(tx, creditRow{
			Gateway: check.Gateway, Bank: c.Bank, Reference: c.Reference, Amount: c.Amount, Currency: c.Currency, At: c.At,
			Count: c.Count, FromSuspense: c.FromSuspense, Entries: c.Entries,
		})
		references[c.Bank], times[c.Bank] = append(references[c.Bank], c.Reference), append(times[c.Bank], c.At)
	}
	for bank := range references {
		if err := s.banks.Rebooked(tx, bank, references[bank], times[bank]); err != nil {
			return err
		}
	}
	return nil
}
