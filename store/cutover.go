package store

import (
	"context"

	"github.com/tieout/tieout/internal/books"
)

func (t *tx) barred(rules books.CollectionRules) (string, error) {
	if rules.Cutover {
		return "the old batch owns withdrawals", nil
	}
	return "", nil
}

// CutoverStatus says where the move from the old batch stands.
func (s *Store) CutoverStatus(context.Context) (books.CutoverStatus, error) {
	return books.CutoverStatus{}, nil
}
