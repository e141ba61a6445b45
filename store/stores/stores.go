// Package stores puts the subjects' stores together, for what serves them all: the API, the console and the commands.
//
// The package is not part of the offered Go API, and may change in any release.
package stores

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/access"
	"github.com/tieout/tieout/store/debts"
	"github.com/tieout/tieout/store/months"
	"github.com/tieout/tieout/store/payments"
	"github.com/tieout/tieout/store/queue"
	reconstore "github.com/tieout/tieout/store/recon"
	"github.com/tieout/tieout/store/settlements"
	"github.com/tieout/tieout/store/views"
)

// All is every part of the database.
type All struct {
	DB          *store.DB
	Queue       *queue.Store
	Access      *access.Store
	Views       *views.Store
	Payments    *payments.Store
	Debts       *debts.Store
	Recon       *reconstore.Store
	Settlements *settlements.Store
	Months      *months.Store
	Decisions   *store.Decisions
}

// Open returns the parts that need no rules. The adapters need them, and the rules need the adapters.
func Open(config store.Config) (All, error) {
	db, err := store.Open(config)
	if err != nil {
		return All{}, err
	}
	return All{DB: db, Queue: queue.New(db), Access: access.New(db), Views: views.New(db)}, nil
}

// With returns all the parts, the subjects' built by their rules.
func (a All) With(gateways payment.Gateways, collection debt.Rules, sources []recon.Source, settled map[string]settlement.Rules, zone books.Zone) All {
	a.Payments, a.Debts = payments.New(a.DB, gateways), debts.New(a.DB, collection)
	byName := map[string]reconstore.Source{}
	for _, source := range sources {
		stored := reconstore.Source{Source: source, Cases: payments.Differences{}}
		if source.Account == books.BankAccount {
			bank := debts.Differences{Store: a.Debts}
			stored.Cases, stored.Debits = bank, bank
		}
		for _, rules := range settled {
			if rules.Bank == source.Name {
				stored.Depositors = append(stored.Depositors, rules.Depositor)
			}
		}
		byName[source.Name] = stored
	}
	a.Recon = reconstore.New(a.DB, byName)
	a.Settlements = settlements.New(a.DB, settled, a.Recon)
	a.Months = months.New(a.DB, zone, sources)
	a.Decisions = store.NewDecisions(a.DB, map[books.Carrier]store.Carrier{
		books.PaymentCarrier:    a.Recon.Rematching(a.Payments.LockCase),
		books.DebtCarrier:       a.Recon.Rematching(a.Debts.LockCase),
		books.OffsetCarrier:     a.Debts.LockOffset,
		books.RunCarrier:        a.Debts.LockRun,
		books.CutoverCarrier:    a.Debts.LockComparison,
		books.DifferenceCarrier: a.Recon.LockDifference,
		books.RuleCarrier:       a.Recon.LockRule,
		books.CloseCarrier:      a.Months.LockClose,
		books.EntryCarrier:      a.Months.LockEntry,
		books.SettlementCarrier: a.Settlements.LockCase,
	})
	return a
}
