package referee

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// Offset is a payout from which the producer asked to withhold advances. No two have the same key.
type Offset struct {
	SellerID, Key string
	Available     int64
	// Answers are all that were acknowledged, the reversal's too. The producer acted on the first.
	Answers  []OffsetAnswer
	Reversed bool
}

// OffsetAnswer is what the producer was told.
type OffsetAnswer struct {
	Withheld int64 `json:"withheld"`
	Advances []struct {
		AdvanceID string `json:"advance_id"`
		Amount    int64  `json:"amount"`
	} `json:"advances"`
	Skipped []struct {
		AdvanceID string `json:"advance_id"`
		Why       string `json:"why"`
	} `json:"skipped"`
}

func loadOffsets(ctx context.Context, connection *pgx.Conn, offsets []Offset) error {
	var asked, answers, shares, skips [][]any
	for _, o := range offsets {
		first := o.Answers[0]
		asked = append(asked, []any{o.SellerID, o.Key, o.Available, first.Withheld, o.Reversed})
		for _, answer := range o.Answers {
			answers = append(answers, []any{o.Key, fmt.Sprint(answer)})
		}
		for _, share := range first.Advances {
			shares = append(shares, []any{o.Key, share.AdvanceID, share.Amount, o.Reversed})
		}
		for _, skip := range first.Skipped {
			skips = append(skips, []any{o.Key, skip.AdvanceID, skip.Why})
		}
	}
	tables := []struct {
		name, columns string
		rows          [][]any
	}{
		{"told_offsets", "seller_id text, key text, available bigint, withheld bigint, reversed bool", asked},
		{"told_answers", "key text, answer text", answers},
		{"told_shares", "key text, advance_id text, amount bigint, reversed bool", shares},
		{"told_skips", "key text, advance_id text, why text", skips},
	}
	for _, table := range tables {
		err := loadTable(ctx, connection, table.name, table.columns, len(table.rows), func(i int) []any { return table.rows[i] })
		if err != nil {
			return err
		}
	}
	return nil
}
