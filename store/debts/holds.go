package debts

import (
	_ "embed"
	"slices"

	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

//go:embed holding.sql
var selectHolding string

// Holding returns the references of the bank's lines that hold an advance back.
func (Differences) Holding(tx *store.Tx, bank string) ([]string, error) {
	return store.All[string](tx, selectHolding, struct{ Bank string }{bank})
}

// RenewDoubts puts failed withdrawals in doubt again: those that are named, and those that the record of the
// unproven times helped to prove absent.
func (d Differences) RenewDoubts(tx *store.Tx, source recon.Source, named []string, unproven recon.Gaps) error {
	failed, err := findWithdrawals(withdrawals.In(tx).Where("bank = ? AND state IN (?, ?) AND NOT doubtful", source.Name, debt.NotPaid, debt.Dropped).
		Where("reference = ANY(ARRAY(SELECT reference FROM cleared_doubts) || ?::text[])", store.List[string](named)).Order("seller_id"))
	if err != nil {
		return err
	}
	renew := func(locked debt.Debt) (debt.Change, error) { return debt.RenewDoubt(locked, d.rules, tx.Now) }
	for _, w := range failed {
		if !slices.Contains(named, w.Reference) && !w.CouldBePostedIn(unproven, source.Basis) {
			continue
		}
		if _, err := d.changeWithdrawal(tx, w.Reference, renew); err != nil {
			return err
		}
	}
	return nil
}
