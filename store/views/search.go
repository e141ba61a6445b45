package views

import (
	"context"
	"database/sql"
	"strconv"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

const hitsOfEachSort = 20

// Hit is something that has the id that was searched for.
type Hit struct {
	// Sort is payment, withdrawal, advance, seller or review.
	Sort       string
	Source, ID string
	Status     string
	adapters.Money
}

// Search finds whatever has exactly this id, ours or a provider's. Each branch is one look into an index.
func (s *Store) Search(ctx context.Context, id string) ([]Hit, error) {
	if !books.IsID(id) {
		return nil, nil
	}
	number, _ := strconv.ParseInt(strings.TrimPrefix(id, "#"), 10, 64)
	const (
		payments    = `SELECT 'payment' AS sort, gateway AS source, order_id AS id, status, amount, currency FROM payments WHERE `
		withdrawals = `SELECT 'withdrawal', bank, reference, state, amount, currency FROM withdrawals WHERE `
		reviews     = `SELECT 'review', source, id::text, status, amount, currency FROM reviews WHERE `
	)
	branches := []string{
		payments + `order_id = @id`,
		payments + `(gateway, order_id) IN (SELECT gateway, order_id FROM payment_refs WHERE gateway_ref = @id )`,
		withdrawals + `reference = @id`,
		withdrawals + `reference IN (SELECT reference FROM sends WHERE bank_ref = @id )`,
		`SELECT 'advance', '', id, status, amount, currency FROM advances WHERE id = @id`,
		`SELECT 'seller', '', id, '', balance, currency FROM sellers WHERE id = @id`,
		reviews + `id = @number`,
		// A difference may be about an order that only the outside knows.
		reviews + `reference = @id AND starts_with(topic, 'difference_')`,
	}
	return store.All[Hit](s.db.On(ctx), `(`+strings.Join(branches, ` LIMIT @most ) UNION (`)+` LIMIT @most ) ORDER BY 1, 2, 3`,
		sql.Named("id", id), sql.Named("number", number), sql.Named("most", hitsOfEachSort))
}
