package referee

import "fmt"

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

func (e Evidence) loadOffsets(load func(name, columns string, count int, row func(int) []any)) {
	var asked, answers, shares, skips [][]any
	for _, o := range e.Offsets {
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
	table := func(name, columns string, rows [][]any) {
		load(name, columns, len(rows), func(i int) []any { return rows[i] })
	}
	table("told_offsets", "seller_id text, key text, available bigint, withheld bigint, reversed bool", asked)
	table("told_answers", "key text, answer text", answers)
	table("told_shares", "key text, advance_id text, amount bigint, reversed bool", shares)
	table("told_skips", "key text, advance_id text, why text", skips)
}
