package recon

import (
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// guardedLine is a bank's line whose review holds an advance back, and takes two operators to accept.
type guardedLine struct {
	Reference, Under           string
	Digest, Occurrence, Amount int64
}

// keepingHolds is how one person changes a source's record. It refuses a change that takes a guarded line away, since
// the line's review would then close, and the advance be debited, without the second operator.
func keepingHolds[T any](tx *store.Tx, source Source, change func() (T, error)) (none T, err error) {
	reviews, err := guardedReviews(tx, source)
	if err != nil {
		return none, err
	}
	if len(reviews) == 0 {
		return change()
	}
	before, err := linesOf(tx, source, reviews)
	if err != nil {
		return none, err
	}
	result, err := change()
	if err != nil {
		return none, err
	}
	after, err := linesOf(tx, source, reviews)
	if err != nil {
		return none, err
	}
	for _, line := range before {
		if !slices.Contains(after, line) {
			review := reviews[slices.IndexFunc(reviews, func(r books.Review) bool { return r.Reference == line.Under })]
			return none, books.Invalid("file", "this would take away the row of review %d, which holds an advance back and needs "+
				"two operators; have them decide it first, with accept if the row is wrong", review.ID)
		}
	}
	return result, nil
}

func guardedReviews(tx *store.Tx, source Source) ([]books.Review, error) {
	if source.Debits == nil || len(tx.Second) == 0 {
		return nil, nil
	}
	holding, err := source.Debits.Holding(tx, source.Name)
	if err != nil {
		return nil, err
	}
	reviews, err := openDifferences(tx, comparison{Source: source.Name, References: holding})
	return slices.DeleteFunc(reviews, func(r books.Review) bool { return !slices.Contains(tx.Second.Actions(r), books.Accept) }), err
}

func linesOf(tx *store.Tx, source Source, reviews []books.Review) ([]guardedLine, error) {
	named := struct {
		Source     string
		References store.List[string]
	}{source.Name, store.Column(reviews, func(r books.Review) string { return r.Reference })}
	return store.All[guardedLine](tx, `SELECT * FROM (
		SELECT reference, `+matchedUnder+` AS under, digest, occurrence, amount FROM records r WHERE source = @Source AND NOT void
			AND reference = ANY(ARRAY(SELECT record FROM pairings WHERE source = @Source AND reference = ANY(@References)) || CAST(@References AS text[]))
		) lines WHERE under = ANY(@References)`, named)
}
