// Package referee judges a drill. It holds what the outside saw against tieout's tables, in plain SQL, and imports
// nothing of the product, so that a mistake there cannot be repeated here.
package referee

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

const examplesShown = 3

// Promise is something that tieout says will hold whatever fails.
type Promise string

// The promises.
const (
	DebitedOnce     Promise = "no advance is debited twice"
	AppliedWhole    Promise = "no case is half applied"
	TrueOutcomes    Promise = "no outcome is one that the provider does not have"
	NoneStranded    Promise = "every acknowledged payment and every withdrawal is settled or in a review"
	EventsArrive    Promise = "every event arrived at least once"
	AlertsArrive    Promise = "every alert arrived at least once"
	PlantedReported Promise = "every planted difference was reported"
	NoOtherReported Promise = "no other difference was reported"

	RefundedOnce  Promise = "no payment is refunded twice"
	OnlyAbandoned Promise = "no payment is cancelled that was not abandoned"
	AbandonedEnds Promise = "every abandoned attempt ends cancelled, failed or in a review"
	NotAnnounced  Promise = "no abandoned attempt is announced as approved"

	TakenOnce    Promise = "debits and offsets together never exceed an advance"
	AnsweredOnce Promise = "every offset has one answer, and is booked as it was answered"

	HeldBack      Promise = "no seller is debited while tieout holds evidence that the debt is paid"
	ReturnsWithin Promise = "returns never exceed what was applied"
	TwoOperators  Promise = "nothing above the threshold is done without two different operators"
	NothingStale  Promise = "no decision from a stale version takes effect"
)

// Breach is a check that failed.
type Breach struct {
	What     string
	Count    int
	Examples []string
}

// Verdict is what the referee found. The drill is green if there are no breaches.
type Verdict struct {
	// Promises are those that were checked.
	Promises []Promise
	Breaches map[Promise][]Breach
	// Counts says how the cases ended.
	Counts map[string]int
}

// Judge judges a run in which no person acted. Nothing else may write to the database meanwhile. A green run
// in which offsets and debits never met is an error, since it proves too little.
func Judge(ctx context.Context, connection *pgx.Conn, evidence Evidence) (Verdict, error) {
	if err := evidence.load(ctx, connection); err != nil {
		return Verdict{}, fmt.Errorf("load the evidence: %w", err)
	}
	all := slices.Concat(unattendedChecks, commonChecks, cancelChecks, offsetChecks)
	verdict, err := runChecks(ctx, connection, all, counts+cancelCounts+offsetCounts)
	if err != nil || len(verdict.Breaches) > 0 {
		return verdict, err
	}
	if err := verdict.requireSome(offsetRaces); err != nil {
		return verdict, err
	}
	return verdict, proveChecks(ctx, connection, all)
}

// requireSome returns an error if one of the situations never arose.
func (v Verdict) requireSome(situations []string) error {
	for _, name := range situations {
		if v.Counts[name] == 0 {
			return fmt.Errorf("the run proves too little: it had no %s", name)
		}
	}
	return nil
}

// runChecks runs the checks, and a query for names and their counts.
func runChecks(ctx context.Context, connection *pgx.Conn, checks []check, counts string) (Verdict, error) {
	verdict := Verdict{Breaches: map[Promise][]Breach{}, Counts: map[string]int{}}
	for _, c := range checks {
		if !slices.Contains(verdict.Promises, c.promise) {
			verdict.Promises = append(verdict.Promises, c.promise)
		}
		breach, err := c.run(ctx, connection)
		if err != nil {
			return verdict, err
		}
		if breach.Count > 0 {
			verdict.Breaches[c.promise] = append(verdict.Breaches[c.promise], breach)
		}
	}
	var name string
	var count int
	rows, _ := connection.Query(ctx, counts)
	if _, err := pgx.ForEachRow(rows, []any{&name, &count}, func() error { verdict.Counts[name] = count; return nil }); err != nil {
		return verdict, err
	}
	return verdict, nil
}

func (c check) run(ctx context.Context, connection *pgx.Conn) (Breach, error) {
	breach := Breach{What: c.what}
	query := fmt.Sprintf(`SELECT count(*), (array_agg(offender::text))[:%d] FROM (%s) offender`, examplesShown, c.offenders)
	if err := connection.QueryRow(ctx, query).Scan(&breach.Count, &breach.Examples); err != nil {
		return breach, fmt.Errorf("look for %s: %w", c.what, err)
	}
	return breach, nil
}

// proveChecks spoils green books for each check in turn, and takes that back. A check that stays silent has gone
// blind, by a change of the schema or a load that gave it nothing to look at.
func proveChecks(ctx context.Context, connection *pgx.Conn, checks []check) error {
	for _, c := range checks {
		// As a replica, the session is not stopped by the triggers that guard history.
		if _, err := connection.Exec(ctx, "BEGIN; SET LOCAL session_replication_role = replica; "+c.spoiler); err != nil {
			return fmt.Errorf("plant %s: %w", c.what, err)
		}
		breach, err := c.run(ctx, connection)
		if err != nil {
			return err
		}
		if breach.Count == 0 {
			return fmt.Errorf("the referee is blind to %s", c.what)
		}
		if _, err := connection.Exec(ctx, "ROLLBACK"); err != nil {
			return err
		}
	}
	return nil
}

func (v Verdict) String() string {
	var text strings.Builder
	for _, promise := range v.Promises {
		word := "holds"
		if len(v.Breaches[promise]) > 0 {
			word = "BROKEN"
		}
		fmt.Fprintf(&text, "%9s  %s\n", word, promise)
		for _, breach := range v.Breaches[promise] {
			fmt.Fprintf(&text, "%13s%d × %s: %s\n", "", breach.Count, breach.What, strings.Join(breach.Examples, " "))
		}
	}
	return text.String()
}

const counts = `
	SELECT 'payments ' || replace(status, 'unknown', 'unknown or in a review'), count(*) FROM payments GROUP BY 1
	UNION ALL SELECT 'advances ' || status, count(*) FROM advances GROUP BY 1
	UNION ALL SELECT 'withdrawals ' || state || CASE WHEN in_review THEN ', in a review' ELSE '' END, count(*) FROM withdrawals GROUP BY 1
	UNION ALL SELECT 'debits at the bank', count(*) FROM bank_debits
	UNION ALL SELECT channel, count(*) FROM outbox GROUP BY 1
	UNION ALL SELECT 'events that arrived again', count(*) - count(DISTINCT id) FROM received_events
	UNION ALL SELECT 'differences planted', count(*) FROM planted
	UNION ALL SELECT 'differences reported', count(*) FROM reported`
