package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

const largestShown = 5

// Reconcile compares a day's stored record with the ledger, brings the differences' reviews up to date, and
// announces what is news. A run that proves nothing touches no review.
func (s *Store) Reconcile(ctx context.Context, source string, day books.Day, trustEmpty bool) (report books.Report, err error) {
	err = s.transact(ctx, func(t *tx) error {
		c, err := s.comparison(t, source, day)
		if err != nil {
			return err
		}
		earlier, _, err := t.report(source, day)
		if err != nil {
			return err
		}
		report = books.Report{Source: source, Day: day, Basis: c.basis, TrustedEmpty: trustEmpty || earlier.TrustedEmpty}
		if report, err = t.compare(c, report); err != nil || report.Result == books.Incomplete {
			return errors.Join(err, t.saveIncomplete(&report))
		}
		news, err := t.conclude(c, &report)
		if err != nil {
			return err
		}
		t.saveReport(&report)
		if err := t.clearDoubts(c); err != nil {
			return err
		}
		first := earlier.Result == "" || earlier.Result == books.Incomplete
		if news || len(report.BasisChanges) > 0 || first && (report.Result != books.Tied || !s.config.QuietWhenTied[source]) {
			return t.alert(report.Alert())
		}
		return nil
	})
	return report, err
}

// compare matches the day and checks the matching itself. It returns the report with its totals, or an incomplete one.
func (t *tx) compare(c comparison, report books.Report) (books.Report, error) {
	if !c.coverage.Covers(c.basis.Period(c.Day)) {
		return report.Shortened(books.NoRecord, ""), nil
	}
	planting := books.Plant()
	c.Planted = t.json(planting.Rows)
	if err := errors.Join(t.assignTotals(&c), t.match(c)); err != nil {
		return report, err
	}
	planted, err := all[books.Finding](t, `DELETE FROM found WHERE starts_with(reference, ?) RETURNING *`, planting.Prefix)
	if err != nil {
		return report, err
	}
	if err := t.addTotals(&report); err != nil {
		return report, err
	}
	if broken := errors.Join(planting.Check(planted), report.AddsUp()); broken != nil {
		return report.Shortened(books.SelfCheck, broken.Error()), nil
	}
	if report.IsSuspiciouslyEmpty() {
		return report.Shortened(books.EmptyRecord, ""), nil
	}
	return report, nil
}

func (t *tx) addTotals(report *books.Report) error {
	tallies, err := all[struct {
		books.SetAside
		Class books.Class
	}](t, `SELECT * FROM tallies ORDER BY currency, rule`)
	report.Totals = []books.Totals{}
	for _, tally := range tallies {
		if !slices.ContainsFunc(report.Totals, func(t books.Totals) bool { return t.Currency == tally.Currency }) {
			report.Totals = append(report.Totals, books.Totals{Currency: tally.Currency})
		}
		totals := &report.Totals[len(report.Totals)-1]
		part := map[books.Class]*books.Tally{
			"outside": &totals.Outside, "ledger": &totals.Ledger, books.Difference: &totals.Differences,
			books.Paired: &totals.OtherDays, books.Awaited: &totals.Awaited, books.Ignored: &totals.Ignored,
		}[tally.Class]
		*part = part.Add(tally.Tally)
		if tally.Class == books.Ignored {
			report.SetAside = append(report.SetAside, tally.SetAside)
		}
	}
	return err
}

// conclude stores the findings of a run that can be believed, and reports whether any review is new or changed.
func (t *tx) conclude(c comparison, report *books.Report) (news bool, err error) {
	if err := t.saveFindings(c); err != nil {
		return false, err
	}
	if news, err = t.reviewDifferences(c); err != nil {
		return false, err
	}
	if report.HandedOver, err = t.proposeDecisions(c); err != nil {
		return false, err
	}
	counts, err := one[struct{ Differences, Awaited int }](t, `SELECT count(*) FILTER (WHERE class = 'difference') AS differences,
		count(*) FILTER (WHERE class = 'awaited') AS awaited FROM found WHERE listed`)
	report.Result, report.DifferenceCount, report.AwaitedCount = books.Tied, counts.Differences, counts.Awaited
	if counts.Differences > 0 {
		report.Result = books.Differences
	}
	return news, errors.Join(err, t.addLargest(report), t.addDrift(c, report), t.addLimits(c, report), t.addBasisChanges(report))
}

// saveFindings replaces the day's findings. Beside those with rows in the day, it lists what earlier days awaited and
// any difference that nobody has heard of.
func (t *tx) saveFindings(c comparison) error {
	const sameFinding = `f.source = found.source AND f.reference = found.reference AND f.movement = found.movement`
	for _, statement := range []string{
		`UPDATE found SET listed = true WHERE NOT listed AND class IN ('difference', 'awaited') AND (
			EXISTS (SELECT FROM findings f WHERE ` + sameFinding + ` AND f.class = 'awaited' OFFSET 0)
			OR class = 'difference' AND (EXISTS (SELECT FROM findings f WHERE ` + sameFinding + ` AND f.day = found.day AND f.class = 'difference' OFFSET 0)
				OR ` + reviewOfFinding("found") + ` IS NULL))`,
		`UPDATE findings SET class = 'cleared' WHERE source = @Source AND class = 'awaited' AND (reference, movement) IN (
			SELECT reference, movement FROM findings WHERE source = @Source AND class = 'awaited'
			EXCEPT SELECT reference, movement FROM found WHERE class IN ('difference', 'awaited'))`,
		`UPDATE findings f SET class = 'raised' FROM found WHERE ` + sameFinding + ` AND f.class = 'awaited' AND found.class = 'difference'`,
		`DELETE FROM findings WHERE source = @Source AND day = @Day`,
		`INSERT INTO findings SELECT ` + findingColumns + ` FROM found WHERE listed`,
	} {
		if _, err := t.execNamed(statement, c); err != nil {
			return err
		}
	}
	return nil
}

const findingColumns = `source, day, reference, movement, class, kind, rule, outside_count, outside_amount, outside_currency, outside_at,
	first_amount, status, label, text, ledger_count, ledger_amount, ledger_currency, ledger_at, known, first_at, last_at, signature`

const largestFirst = `abs(outside_amount - ledger_amount) DESC, reference, movement`

func (t *tx) addLargest(report *books.Report) error {
	largest, err := all[books.Finding](t, `SELECT *, `+reviewOfFinding("f")+` AS review_id
		FROM (SELECT * FROM found WHERE listed AND class = 'difference' ORDER BY `+largestFirst+` LIMIT ?) f`, largestShown)
	report.Precedents = map[books.ReviewKind]books.Decision{}
	for _, finding := range largest {
		report.Largest = append(report.Largest, finding.Shown())
		review := finding.Review(report.Source, nil)
		if err = errors.Join(err, t.addDecisions(&review)); len(review.Precedents) > 0 {
			report.Precedents[finding.Kind] = review.Precedents[0]
		}
	}
	return err
}

func (t *tx) addDrift(c comparison, report *books.Report) error {
	spread, err := one[books.Spread](t, `
		WITH odd AS (SELECT status, extract(epoch FROM at - CAST(@From AS timestamptz)) AS from_start,
				extract(epoch FROM CAST(@Until AS timestamptz) - at) AS from_end
			FROM (SELECT status, coalesce(outside_at, ledger_at) AS at FROM found WHERE listed AND class IN ('difference', 'awaited')) f
			WHERE at >= @From AND at < @Until)
		SELECT count(*), max(from_start) FILTER (WHERE from_start < from_end) AS from_start, max(from_end) FILTER (WHERE from_end <= from_start) AS from_end,
			CASE WHEN min(status) = max(status) AND min(status) <> '' THEN min(status) ELSE '' END AS status
		FROM odd`, c)
	if err == nil && spread.Status != "" {
		// A status says something only if it sets these rows apart from the day's others.
		var telling bool
		telling, err = one[bool](t, `SELECT count(*) FILTER (WHERE status = ?) <= ? AND count(*) > ? FROM records
			WHERE source = ? AND occurred_at >= ? AND occurred_at < ?`, spread.Status, spread.Count, spread.Count, c.Source, c.From, c.Until)
		if !telling {
			spread.Status = ""
		}
	}
	report.Drift = spread.Drift(c.basis)
	return err
}

func (t *tx) addLimits(c comparison, report *books.Report) error {
	byTotal, err := one[bool](t, `SELECT EXISTS (SELECT FROM found WHERE reference = ?)`, books.TotalReference(c.Day))
	if byTotal && len(c.Totalled) > 0 || c.basis.DailySum {
		report.Unproven = append(report.Unproven, books.OnlyByTotal)
	}
	if c.OnlyReported {
		report.Unproven = append(report.Unproven, books.OnlyReported)
	}
	return err
}

func (t *tx) addBasisChanges(report *books.Report) error {
	last, found, err := maybe[storedReport](t, `SELECT report FROM reconciliations WHERE source = ? AND result <> 'incomplete'
		ORDER BY finished_at DESC LIMIT 1`, report.Source)
	if found {
		report.BasisChanges, err = report.Basis.ChangesSince(last.Report.Basis)
	}
	return err
}

// unexplainedCredits lists when a source was credited with money that names no case and is in review.
const unexplainedCredits = `SELECT (evidence->'outside'->>'at')::timestamptz AS at FROM reviews
	WHERE source = ? AND status = 'open' AND topic = 'difference_in' AND (reference LIKE 'row:%' OR reference LIKE 'total:%')
		AND evidence->'outside' IS NOT NULL`

// clearDoubts frees the advances of withdrawals that were failed without the bank's word, once complete runs of every
// day on which one could have been posted show no trace of it, under its reference or under none.
func (t *tx) clearDoubts(c comparison) error {
	doubtful, err := all[books.Withdrawal](t, `SELECT * FROM withdrawals w WHERE bank = ? AND doubtful
		AND NOT EXISTS (SELECT FROM records WHERE source = w.bank AND reference = w.reference AND amount > 0)
		AND NOT EXISTS (SELECT FROM pairings WHERE source = w.bank AND reference = w.reference)`, c.Source)
	for i := 0; i < len(doubtful) && err == nil; i++ {
		first := c.basis.Day(*doubtful[i].SentAt)
		last := c.basis.LastAwaited(first)
		_, err = t.exec(`UPDATE withdrawals SET doubtful = false WHERE reference = ? AND (? OR
			(SELECT count(*) FROM reconciliations WHERE source = ? AND day BETWEEN ? AND ? AND result <> 'incomplete') = ?::date - ?::date + 1
			AND NOT EXISTS (SELECT FROM (`+unexplainedCredits+`) u WHERE at >= ?))`,
			doubtful[i].Reference, first < c.basis.Since, c.Source, first, last, last, first, c.Source, c.basis.Period(first).From)
	}
	return err
}

// proposeDecisions adds to each case that was handed over what the record says of it.
func (t *tx) proposeDecisions(c comparison) ([]books.HandedOver, error) {
	reviews, err := all[books.Review](t, `SELECT * FROM reviews WHERE source = ? AND status = 'open' AND kind IN (?, ?)
		AND (evidence->'ours'->>'at')::timestamptz < ? ORDER BY id LIMIT ?`, c.Source, books.UnresolvedPayment, books.UnresolvedWithdrawal, c.Until, mostReviews)
	if err != nil {
		return nil, err
	}
	unexplained, err := all[time.Time](t, unexplainedCredits, c.Source)
	if err != nil {
		return nil, err
	}
	var proposals []books.HandedOver
	for _, review := range reviews {
		line, found, err := maybe[books.Finding](t, `SELECT amount AS outside_amount, currency AS outside_currency, occurred_at AS outside_at, status,
			count(*) OVER () AS outside_count FROM records WHERE source = ? AND amount > 0 AND NOT void
				AND reference = ANY(ARRAY(SELECT record FROM pairings WHERE source = ? AND reference = ?) || ?::text) ORDER BY occurred_at LIMIT 1`,
			c.Source, c.Source, review.Reference, review.Reference)
		if err != nil {
			return nil, err
		}
		_, record := line.Sides()
		day := c.basis.Day(review.Evidence.Ours.At)
		possible := adapters.Period{From: c.basis.Period(day).From, Until: c.basis.Period(c.basis.LastAwaited(day)).Until}
		proposal := books.Propose(review, record,
			!found && !c.basis.DailySum && c.coverage.Covers(possible) && !slices.ContainsFunc(unexplained, possible.Contains))
		proposals = append(proposals, proposal)
		if proposal.Proposed != review.Evidence.Proposed || record.Count != review.Evidence.Record.Count {
			added := struct {
				Record   books.Side   `json:"record"`
				Proposed books.Action `json:"proposed"`
			}{record, proposal.Proposed}
			t.write(`UPDATE reviews SET version = version + 1, evidence = evidence || ?::jsonb WHERE id = ? AND status = 'open'`, t.json(added), review.ID)
		}
	}
	return proposals, nil
}
