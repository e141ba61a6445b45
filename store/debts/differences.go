package debts

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// Differences carries out the decisions on a bank's differences.
type Differences struct{ *Store }

// Lock locks the debt of the withdrawal that a reference names, if there is one.
func (d Differences) Lock(tx *store.Tx, _, reference string) error {
	_, _, err := store.Optional(d.lockWithdrawal(tx, reference))
	return err
}

// Correct books a correction through its withdrawal, or to the advance that the decision names, or else against no case.
func (d Differences) Correct(tx *store.Tx, c recon.Correction) error {
	locked, found, err := store.Optional(d.lockWithdrawal(tx, c.Reference))
	if err != nil {
		return err
	}
	if !found {
		history, err := d.cutoverHistory(tx)
		if err != nil {
			return err
		}
		if err := history.CheckCorrection(c, d.rules); err != nil {
			return err
		}
	}
	if !found && c.Decision.AdvanceID != "" {
		if locked, err = d.addWithdrawalBehind(tx, c); err != nil {
			return err
		}
	}
	if !locked.Withdrawal.HasRoomFor(c) {
		return tx.Apply(c.Unattached())
	}
	change, err := debt.Correct(locked, c, d.rules)
	if err != nil {
		return err
	}
	return save(tx, change)
}

func (d Differences) addWithdrawalBehind(tx *store.Tx, c recon.Correction) (debt.Debt, error) {
	locked, err := d.lockAdvance(tx, c.Decision.AdvanceID)
	if errors.Is(err, books.ErrNotFound) {
		return locked, books.Invalid("advance_id", "no advance has the id %q", c.Decision.AdvanceID)
	}
	if err != nil {
		return locked, err
	}
	repaid, err := store.All[debt.Transfer](tx, selectTransfers+` AND seller_id = ?`, locked.Seller.ID)
	if err != nil {
		return locked, err
	}
	locked.Withdrawal, err = debt.WithdrawalBehind(locked.Advance, repaid, c, d.rules)
	if err != nil {
		return locked, err
	}
	withdrawals.Insert.Add(tx, withdrawalRow(locked.Withdrawal))
	return locked, tx.Flush()
}

// Pair reports whether the partner is a withdrawal, under which the line is to be matched. Otherwise it takes the
// partner for an advance, and pairs the line with that advance's repayment.
func (d Differences) Pair(tx *store.Tx, c recon.Correction) (matchUnderPartner bool, err error) {
	named, err := findWithdrawals(withdrawals.In(tx).Where("bank = ? AND reference IN (?, ?)", c.Source, c.Decision.Partner, c.Reference))
	if err != nil {
		return false, err
	}
	if slices.ContainsFunc(named, func(w debt.Withdrawal) bool { return w.Reference == c.Decision.Partner }) {
		return true, nil
	}
	locked, found, err := store.Optional(d.lockAdvance(tx, c.Decision.Partner))
	if err != nil {
		return false, err
	}
	// A line under a withdrawal's own reference is no transfer.
	if !found || len(named) > 0 {
		return false, books.Invalid("partner", "%q is not another of this bank's withdrawals or totals, nor an advance that was repaid", c.Decision.Partner)
	}
	change, err := debt.PairRepayment(locked, c, d.rules)
	if err != nil {
		return false, err
	}
	if err := save(tx, change); err != nil {
		return false, err
	}
	return false, d.pairOtherParts(tx, *change.Transferred)
}

// Partners suggests, by the findings' references, the repayments that their credits could be.
func (Differences) Partners(tx *store.Tx, findings []recon.Finding) (map[string][]recon.Finding, error) {
	unpaired, err := store.All[debt.Transfer](tx, `SELECT t.* FROM (SELECT DISTINCT unnest(?::bigint[])) wanted (amount), LATERAL (`+
		selectTransfers+` AND greatest(adjustments.amount, whole) = wanted.amount
		AND coalesce(credit, '') = '' AND reversed IS NOT TRUE ORDER BY made_at DESC, advances.due_on, advance_id LIMIT 100) t`, store.Column(findings, func(f recon.Finding) int64 { return f.OutsideAmount }))
	partners := map[string][]recon.Finding{}
	for _, finding := range findings {
		partners[finding.Reference] = append(partners[finding.Reference], debt.RepaymentsNear(finding, unpaired)...)
	}
	return partners, err
}

// A debit is taken for a possible return of the withdrawals of this many days before it.
const returnDays = 90

// NeedsPerson keeps from rules the reviews that stop a second debit: those that name an advance or a withdrawal, and
// every credit at a bank that collects or has collected. It also keeps a debit that could be a return under no reference.
func (d Differences) NeedsPerson(tx *store.Tx, review books.Review, _ books.Action) (bool, error) {
	line := review.Evidence.Outside
	isCredit := review.Topic != books.BackwardDifferenceTopic
	if !books.IsRow(review.Reference) || isCredit && review.Source == d.rules.Bank {
		return true, nil
	}
	names := store.List[string](append(strings.Fields(line.Reference+" "+line.Text), line.Reference, line.Text))
	return store.One[bool](tx, `SELECT EXISTS (SELECT FROM advances WHERE id = ANY(?)) OR EXISTS (SELECT FROM withdrawals WHERE reference = ANY(?))
		OR ? AND EXISTS (SELECT FROM withdrawals WHERE bank = ?)
		OR EXISTS (SELECT FROM withdrawals WHERE day >= ?::date AND bank = ? AND amount * ? = ? AND currency = ?)`,
		names, names, isCredit, review.Source,
		review.MovedAt().AddDate(0, 0, -returnDays).Format(time.DateOnly), review.Source, line.Count, review.Amount, review.Currency)
}

// selectProvingDays leaves out a day whose record was imported or fetched again after its run.
const selectProvingDays = `SELECT day FROM reconciliations r WHERE source = ? AND result <> 'incomplete' AND NOT EXISTS (
	SELECT FROM coverage, (SELECT make_interval(secs => ?) AS cutoff, ?::text AS zone) basis
	WHERE source = r.source AND obtained_at > coalesce(r.ran_at, r.finished_at)
		AND starts_at < (r.day + 1 + cutoff) AT TIME ZONE zone AND ends_at > (r.day + cutoff) AT TIME ZONE zone)`

// Reconciled frees the advances of the doubtful withdrawals that the bank's record has now shown to be absent.
func (d Differences) Reconciled(tx *store.Tx, source recon.Source, gaps recon.Gaps) error {
	// A line that operators have accepted is not taken for the withdrawal's money.
	doubtful, err := findWithdrawals(withdrawals.In(tx).Where("bank = ? AND doubtful", source.Name).Where(`
		NOT EXISTS (SELECT FROM pairings WHERE source = bank AND reference = withdrawals.reference)
		AND NOT EXISTS (SELECT FROM records WHERE source = bank AND reference = withdrawals.reference AND amount > 0)
		OR EXISTS (SELECT FROM acceptances WHERE source = bank AND reference = withdrawals.reference AND movement = 'in')`).Order("seller_id"))
	if err != nil || len(doubtful) == 0 {
		return err
	}
	proof := debt.AbsenceProof{Basis: source.Basis, Gaps: gaps}
	proof.CompleteDays, err = store.All[books.Day](tx, selectProvingDays, source.Name, int(source.Cutoff), source.Timezone.String())
	if err != nil {
		return err
	}
	if proof.Unexplained, err = tx.UnexplainedCredits(source.Name); err != nil {
		return err
	}
	for _, w := range doubtful {
		if !proof.Covers(w) {
			continue
		}
		clearDoubt := func(locked debt.Debt) (debt.Change, error) { return debt.ClearDoubt(locked, d.rules, tx.Now) }
		if _, err := d.changeWithdrawal(tx, w.Reference, clearDoubt); err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO cleared_doubts (reference) VALUES (?) ON CONFLICT DO NOTHING`, w.Reference); err != nil {
			return err
		}
	}
	return nil
}
