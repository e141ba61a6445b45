package recon

import (
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// A day on which everything differs has one cause, not a million. Its largest differences get reviews, and all are in
// the report; running the day again brings up the next.
const mostReviews = 2_000

// reviewOfFinding is the id of the finding's open review. A case that was handed over keeps the one that it has.
func reviewOfFinding(f string) string {
	return `(SELECT min(id) FROM reviews r WHERE r.source = ` + f + `.source AND r.reference = ` + f + `.reference AND r.status = 'open'
		AND (r.topic = 'difference_' || ` + f + `.movement OR ` + f + `.kind = 'missing_in_ledger' AND r.kind IN ('unresolved_payment', 'unresolved_withdrawal')
			AND r.amount = ` + f + `.outside_amount))`
}

// reviewDifferences opens, refreshes and closes reviews to agree with the table found, and reports whether any is
// new or changed.
func reviewDifferences(tx *store.Tx, c comparison) (news bool, err error) {
	open, err := store.FindReviews(tx.Reviews().Where("source = ? AND status = 'open' AND starts_with(topic, 'difference_')", c.Source).
		Where("? OR reference = ANY(?)", c.WholeDay, c.References))
	if err != nil {
		return false, err
	}
	standing := map[books.Case]books.Review{}
	for _, review := range open {
		standing[review.Case] = review
	}
	findings, err := store.All[recon.Finding](tx, `
		SELECT *, `+reviewOfFinding("f")+` AS review_id FROM (
			(SELECT * FROM found WHERE class = 'difference' AND (listed OR NOT ?) ORDER BY `+largestFirst+` LIMIT ?)
			UNION SELECT * FROM found WHERE class = 'difference' AND reference IN (SELECT unnest(?::text[]))) f ORDER BY `+largestFirst,
		c.WholeDay, mostReviews, store.Column(open, func(r books.Review) string { return r.Reference }))
	if err != nil {
		return false, err
	}
	partners, err := unmatchedLedgerRows(tx, c, findings)
	if err != nil {
		return false, err
	}
	others, err := c.source.Cases.Partners(tx, findings)
	if err != nil {
		return false, err
	}
	for _, finding := range findings {
		review := finding.Review(c.Source, slices.Concat(partners[finding.OutsideAmount], others[finding.Reference]))
		before, stands := standing[review.Case]
		delete(standing, review.Case)
		if !stands && finding.ReviewID != 0 || before.Kind == review.Kind && before.Evidence.Equal(review.Evidence) {
			continue
		}
		news = news || before.Evidence.Signature != finding.Signature
		if err := tx.OpenReview(review); err != nil {
			return false, err
		}
	}
	for about := range standing {
		tx.CloseReviews(books.Closing{Case: about, By: books.ClosedByAgreement})
	}
	return news, nil
}

// unmatchedLedgerRows returns, by amount, the ledger rows that could be the findings' partners.
func unmatchedLedgerRows(tx *store.Tx, c comparison, findings []recon.Finding) (map[int64][]recon.Finding, error) {
	rows, err := store.All[recon.Finding](tx, `
		SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY ledger_amount ORDER BY ledger_at DESC) FROM found
			WHERE class IN ('difference', 'awaited') AND outside_count = 0 AND ledger_amount IN (SELECT unnest(?::bigint[]))) f
		WHERE row_number <= 20 AND ?`, store.Column(findings, func(f recon.Finding) int64 { return f.OutsideAmount }), c.WholeDay)
	byAmount := map[int64][]recon.Finding{}
	for _, row := range rows {
		byAmount[row.LedgerAmount] = append(byAmount[row.LedgerAmount], row)
	}
	return byAmount, err
}
