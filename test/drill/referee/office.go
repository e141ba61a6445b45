package referee

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// Office is what operators saw and did.
type Office struct {
	// Threshold is the amount above which two operators are needed.
	Threshold int64
	// FirstSeen is, for each review's id, a moment by which its opening had been committed.
	FirstSeen map[int64]time.Time
	Decisions []Decision
	Returns   []Return
	Skips     []Skip
	// Nights are moments at which no change of the books was under way. The last is after all of them.
	Nights []time.Time
}

// Decision is one that an operator sent, whatever came of it. No two have the same reason.
type Decision struct {
	ReviewID                 int64
	Operator, Action, Reason string
	At                       time.Time
	// Stale says that tieout had already shown a later version than the one that was sent.
	Stale bool
	// Taken says that the answer was 2xx.
	Taken bool
}

// Return is an operator's word that a whole withdrawal came back, whatever came of it.
type Return struct {
	Reference string
	At        time.Time
}

// Skip is an advance that was due and owing, and that a collection run passed over.
type Skip struct {
	AdvanceID string
	At        time.Time
}

// JudgeOffice judges a run with operators and a bank that answers wrongly. A green run in which one of the situations
// never arose is an error, since it proves too little.
func JudgeOffice(ctx context.Context, connection *pgx.Conn, evidence Evidence, office Office) (Verdict, error) {
	if err := office.load(ctx, connection); err != nil {
		return Verdict{}, fmt.Errorf("load what the operators did: %w", err)
	}
	if err := evidence.load(ctx, connection); err != nil {
		return Verdict{}, fmt.Errorf("load the evidence: %w", err)
	}
	verdict, err := runChecks(ctx, connection, slices.Concat(officeChecks, commonChecks), situations)
	if err != nil || len(verdict.Breaches) > 0 {
		return verdict, err
	}
	if err := verdict.requireSome(slices.Sorted(maps.Keys(verdict.Counts))); err != nil {
		return verdict, err
	}
	// Judge proves the common checks, some of which need payments.
	return verdict, proveChecks(ctx, connection, officeChecks)
}

func (o Office) load(ctx context.Context, connection *pgx.Conn) error {
	seen := slices.Collect(maps.Keys(o.FirstSeen))
	tables := []struct {
		name, columns string
		count         int
		row           func(int) []any
	}{
		{"office", "threshold bigint", 1, func(int) []any { return []any{o.Threshold} }},
		{"seen_reviews", "id bigint, seen_at timestamptz", len(seen), func(i int) []any {
			return []any{seen[i], o.FirstSeen[seen[i]]}
		}},
		{
			"sent_decisions", "review_id bigint, who text, action text, reason text, at timestamptz, stale bool, taken bool",
			len(o.Decisions), func(i int) []any {
				d := o.Decisions[i]
				return []any{d.ReviewID, d.Operator, d.Action, d.Reason, d.At, d.Stale, d.Taken}
			},
		},
		{"sent_returns", "reference text, at timestamptz", len(o.Returns), func(i int) []any {
			return []any{o.Returns[i].Reference, o.Returns[i].At}
		}},
		{"nights", "at timestamptz", len(o.Nights), func(i int) []any { return []any{o.Nights[i]} }},
		{"skips", "advance_id text, at timestamptz", len(o.Skips), func(i int) []any {
			return []any{o.Skips[i].AdvanceID, o.Skips[i].At}
		}},
	}
	for _, table := range tables {
		if err := loadTable(ctx, connection, table.name, table.columns, table.count, table.row); err != nil {
			return err
		}
	}
	return nil
}
