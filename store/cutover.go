package store

import "github.com/tieout/tieout/internal/books"

func (t *tx) barred(rules books.CollectionRules) (string, error) {
	if rules.Cutover {
		return "the old batch owns withdrawals", nil
	}
	return "", nil
}
