package views

import (
	"context"

	"github.com/tieout/tieout/store"
)

// UnfinishedWithdrawals counts, by bank, the withdrawals that a worker has yet to send, confirm or book.
func (s *Store) UnfinishedWithdrawals(ctx context.Context) ([]Backlog, error) {
	return store.All[Backlog](s.db.On(ctx), `
		SELECT bank AS source, count(*) AS count, min(planned_at) AS oldest FROM withdrawals
		WHERE state IN ('planned', 'sending', 'confirmed') GROUP BY bank`)
}
