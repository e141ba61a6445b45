package store

import (
	"reflect"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

// A day on which everything differs has one cause, not a million. Its largest differences get reviews, and all are in
// the report; running the day again brings up the next.
const mostReviews = 2_000

const openDifferences = `source = ? AND status = 'open' AND topic IN ('difference_in', 'difference_back')`

// reviewOfFinding is the id of the finding's open review. A case that was handed over keeps the one that it has.
func reviewOfFinding(f string) string {
	return `(SELECT min(id) FROM reviews r WHERE r.source = ` + f + `.source AND r.reference = ` + f + `.reference AND r.status = 'open'
		AND (r.topic = 'difference_' || ` + f + `.movement OR ` + f + `.kind = 'missing_in_ledger' AND r.kind IN ('unresolved_payment', 'unresolved_withdrawal')
			AND r.amount = ` + f + `.outside_amount))`
}

// reviewDifferences opens, refreshes and closes reviews to agree with the table found, and reports whether any is
// new or changed.
func (t *tx) reviewDifferences(c comparison) (news bool, err error) {
	open, err := all[books.Review](t, `SELECT * FROM reviews WHERE `+openDifferences+` AND (? OR reference = ANY(?))`, c.Source, c.WholeDay, c.References)
	if err != nil {
		return false, err
	}
	standing := map[books.Case]books.Review{}
	for _, review := range open {
		standing[review.Case] = review
	}
	findings, err := all[recon.Finding](t, `
		SELECT *, `+reviewOfFinding("f")+` AS review_id FROM (
			(SELECT * FROM found WHERE class = 'difference' AND (listed OR NOT ?) ORDER BY `+largestFirst+` LIMIT ?)
			UNION SELECT * FROM found WHERE class = 'difference' AND reference IN (SELECT unnest(?::text[]))) f ORDER BY `+largestFirst,
		c.WholeDay, mostReviews, column(open, func(r books.Review) string { return r.Reference }))
	if err != nil {
		return false, err
	}
	partners, err := t.unmatchedLedgerRows(c, findings)
	if err != nil {
		return false, err
	}
	repayments, err := t.unpairedRepayments(c, findings)
	if err != nil {
		return false, err
	}
	for _, finding := range findings {
		near := debt.RepaymentsNear(finding, repayments[finding.OutsideAmount])
		review := finding.Review(c.Source, slices.Concat(partners[finding.OutsideAmount], near))
		before, stands := standing[review.Case]
		delete(standing, review.Case)
		if !stands && finding.ReviewID != 0 || before.Kind == review.Kind && reflect.DeepEqual(before.Evidence, review.Evidence) {
			continue
		}
		news = news || before.Evidence.Signature != finding.Signature
		if err := t.openReview(review); err != nil {
			return false, err
		}
	}
	for about := range standing {
		t.closeReview(books.Closing{Case: about, By: books.ClosedByAgreement})
		if err := t.flush(); err != nil {
			return false, err
		}
	}
	return news, nil
}

// unmatchedLedgerRows returns, by amount, the ledger rows that could be the findings' partners.
func (t *tx) unmatchedLedgerRows(c comparison, findings []recon.Finding) (map[int64][]recon.Finding, error) {
	rows, err := all[recon.Finding](t, `
		SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY ledger_amount ORDER BY ledger_at DESC) FROM found
			WHERE class IN ('difference', 'awaited') AND outside_count = 0 AND ledger_amount IN (SELECT unnest(?::bigint[]))) f
		WHERE row_number <= 20 AND ?`, column(findings, func(f recon.Finding) int64 { return f.OutsideAmount }), c.WholeDay)
	byAmount := map[int64][]recon.Finding{}
	for _, row := range rows {
		byAmount[row.LedgerAmount] = append(byAmount[row.LedgerAmount], row)
	}
	return byAmount, err
}

// unpairedRepayments returns, by amount, the latest repayments that a bank's credits could be.
func (t *tx) unpairedRepayments(c comparison, findings []recon.Finding) (map[int64][]debt.Transfer, error) {
	if len(c.Totalled) == 0 {
		return nil, nil
	}
	amounts := column(findings, func(f recon.Finding) int64 { return f.OutsideAmount })
	rows, err := all[debt.Transfer](t, `SELECT t.* FROM (SELECT DISTINCT unnest(?::bigint[])) wanted (amount), LATERAL (`+selectTransfers+`
		AND adjustments.amount = wanted.amount AND coalesce(credit, '') = '' AND reversed IS NOT TRUE ORDER BY made_at DESC LIMIT 100) t`, amounts)
	byAmount := map[int64][]debt.Transfer{}
	for _, row := range rows {
		byAmount[row.Amount] = append(byAmount[row.Amount], row)
	}
	return byAmount, err
}
