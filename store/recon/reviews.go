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

// firstBookingOf joins to a duplicate the earliest booking of its reference that has not been reversed.
func firstBookingOf(f string) string {
	return ` LEFT JOIN LATERAL (
		SELECT abs(j.amount) AS booked_amount, min(j.occurred_at) AS booked_at FROM journal j
		WHERE ` + f + `.kind = 'duplicate' AND j.account IN ('gateway', 'bank') AND j.holder = ` + f + `.source
			AND j.reference = ` + f + `.reference AND j.movement = 'in' AND j.currency = ` + f + `.outside_currency
		GROUP BY 1 HAVING sum(j.amount) > 0 ORDER BY 2 LIMIT 1) booked ON true `
}

// reviewChanges is what a matching did to the reviews.
type reviewChanges struct {
	// news are the cases whose reviews are new, or whose differences have changed.
	news []books.Case
	// opened are the references of the new reviews, and altered of those that changed or closed.
	opened, altered store.List[string]
}

func openDifferences(tx *store.Tx, c comparison) ([]books.Review, error) {
	return store.FindReviews(tx.Reviews().Where("source = ? AND status = 'open' AND starts_with(topic, 'difference_')", c.Source).
		Where("? OR reference = ANY(?)", c.WholeDay, c.References))
}

// reviewDifferences opens, refreshes and closes reviews to agree with the table found.
func reviewDifferences(tx *store.Tx, c comparison) (none reviewChanges, err error) {
	open, err := openDifferences(tx, c)
	if err != nil {
		return none, err
	}
	changes, err := openReviews(tx, c, open)
	if err != nil {
		return none, err
	}
	closed, err := closeSettled(tx, c, open)
	if err != nil {
		return none, err
	}
	changes.altered = append(changes.altered, closed...)
	return changes, nil
}

func openReviews(tx *store.Tx, c comparison, open []books.Review) (none reviewChanges, err error) {
	standing := map[books.Case]books.Review{}
	for _, review := range open {
		standing[review.Case] = review
	}
	findings, err := store.All[recon.Finding](tx, `
		SELECT *, `+reviewOfFinding("f")+` AS review_id FROM (
			(SELECT * FROM found WHERE class = 'difference' AND (listed OR NOT ?) ORDER BY `+largestFirst+` LIMIT ?)
			UNION SELECT * FROM found WHERE class = 'difference' AND reference IN (SELECT unnest(?::text[]))
		) f `+firstBookingOf("f")+` ORDER BY `+largestFirst,
		c.WholeDay, mostReviews, store.Column(open, func(r books.Review) string { return r.Reference }))
	if err != nil {
		return none, err
	}
	partners, err := unmatchedLedgerRows(tx, c, findings)
	if err != nil {
		return none, err
	}
	others, err := c.source.Cases.Partners(tx, findings)
	if err != nil {
		return none, err
	}
	var changes reviewChanges
	for _, finding := range findings {
		review := finding.Review(c.Source, slices.Concat(partners[finding.OutsideAmount], others[finding.Reference]))
		before, stands := standing[review.Case]
		same := before.Kind == review.Kind && before.Evidence.Signature == finding.Signature
		// Between runs, a review that someone may be deciding keeps its version for as long as its difference stands.
		if !stands && finding.ReviewID != 0 || same && (c.again || before.Evidence.Equal(review.Evidence)) {
			continue
		}
		if before.Evidence.Signature != finding.Signature {
			changes.news = append(changes.news, review.Case)
		}
		if !stands {
			changes.opened = append(changes.opened, review.Reference)
		} else if !same {
			changes.altered = append(changes.altered, review.Reference)
		}
		if err := tx.OpenReview(review); err != nil {
			return none, err
		}
	}
	return changes, nil
}

// closeSettled closes those of the reviews whose differences the table found lacks, and returns their references.
func closeSettled(tx *store.Tx, c comparison, open []books.Review) (closed []string, err error) {
	if len(open) == 0 {
		return nil, nil
	}
	findings, err := store.All[recon.Finding](tx, `SELECT reference, movement, class, rule FROM found WHERE reference IN (SELECT unnest(?::text[]))`,
		store.Column(open, func(r books.Review) string { return r.Reference }))
	if err != nil {
		return nil, err
	}
	now := map[books.Case]recon.Finding{}
	for _, finding := range findings {
		now[finding.Case(c.Source)] = finding
	}
	uncovered, err := gaps(tx, c)
	if err != nil {
		return nil, err
	}
	for _, review := range open {
		finding := now[review.Case]
		by, closes := c.source.Closing(review, finding.Rule, uncovered, c.closedBy)
		if finding.Class == recon.Difference || !closes {
			continue
		}
		if by == books.ClosedByIgnoreRule {
			_, err := tx.Exec(`UPDATE reviews SET evidence = evidence || jsonb_build_object('ignored_by', ?::text) WHERE id = ?`, finding.Rule, review.ID)
			if err != nil {
				return nil, err
			}
		}
		tx.CloseReviews(books.Closing{Case: review.Case, By: by})
		closed = append(closed, review.Reference)
	}
	return closed, nil
}

// onceIgnored returns the references that an ignore rule set aside, and that may be differences now: those whose last
// review it closed, since the rule may be gone, and those that have come to hold an advance back.
func onceIgnored(tx *store.Tx, c comparison) ([]string, error) {
	return store.All[string](tx, `SELECT reference FROM reviews r WHERE source = ? AND status = 'closed' AND closed_by = ? AND NOT EXISTS (
			SELECT FROM reviews WHERE reference = r.reference AND source = r.source AND topic = r.topic AND id > r.id OFFSET 0)
		UNION SELECT reference FROM findings WHERE reference = ANY(?) AND source = ? AND class = 'ignored'`,
		c.Source, books.ClosedByIgnoreRule, c.Holding, c.Source)
}

// reviewAfresh matches a comparison's references, brings their reviews up to date, and returns the days whose reports
// are now out of date.
func reviewAfresh(tx *store.Tx, c comparison) ([]books.Day, error) {
	if err := match(tx, c); err != nil {
		return nil, err
	}
	if _, err := reviewDifferences(tx, c); err != nil {
		return nil, err
	}
	return outdatedDays(tx, c, c.References...)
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
