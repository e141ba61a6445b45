package views

import (
	"context"
	"database/sql"
	"slices"
	"strconv"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// HitsOfEachSort bounds a search.
const HitsOfEachSort = 20

// Hit is something that a search has found.
type Hit struct {
	// Sort is payment, withdrawal, advance, seller or review.
	Sort       string
	Source, ID string
	// Name is a seller's.
	Status, Name string
	adapters.Money
}

// Search finds what has this id, ours or a provider's, and the sellers whose name holds the text. If nothing has the id
// as it is written, letter case does not count.
func (s *Store) Search(ctx context.Context, text string) ([]Hit, error) {
	if !books.IsID(text) {
		return nil, nil
	}
	tx := s.db.On(ctx)
	hits, err := withIDs(tx, text, []string{text})
	if err == nil && len(hits) == 0 {
		hits, err = withIDInAnyCase(tx, text)
	}
	if err != nil {
		return nil, err
	}
	named, err := store.All[Hit](tx, selectSellers+`strpos(replace(lower(name), ' ', ''), replace(lower(?), ' ', '')) > 0
		ORDER BY name, id LIMIT ?`, text, HitsOfEachSort)
	if err != nil {
		return nil, err
	}
	return append(hits, slices.DeleteFunc(named, func(hit Hit) bool { return slices.Contains(hits, hit) })...), nil
}

const selectSellers = `SELECT 'seller' AS sort, '' AS source, id, '' AS status, balance AS amount, currency, name FROM sellers WHERE `

// withIDs looks into one index for each branch.
func withIDs(tx *store.Tx, text string, ids store.List[string]) ([]Hit, error) {
	number, _ := strconv.ParseInt(strings.TrimPrefix(text, "#"), 10, 64)
	const (
		payments    = `SELECT 'payment' AS sort, gateway AS source, order_id AS id, status, amount, currency, '' AS name FROM payments WHERE `
		withdrawals = `SELECT 'withdrawal', bank, reference, state, amount, currency, '' FROM withdrawals WHERE `
		reviews     = `SELECT 'review', source, id::text, status, amount, currency, '' FROM reviews WHERE `
	)
	branches := []string{
		payments + `order_id = ANY( @ids )`,
		payments + `(gateway, order_id) IN (SELECT gateway, order_id FROM payment_refs WHERE gateway_ref = ANY( @ids ))`,
		withdrawals + `reference = ANY( @ids )`,
		withdrawals + `reference IN (SELECT reference FROM sends WHERE bank_ref = ANY( @ids ))`,
		`SELECT 'advance', '', id, status, amount, currency, '' FROM advances WHERE id = ANY( @ids )`,
		selectSellers + `id = ANY( @ids )`,
		reviews + `id = @number`,
		// A difference may be about an order that only the outside knows.
		reviews + `reference = ANY( @ids ) AND starts_with(topic, 'difference_')`,
	}
	return store.All[Hit](tx, `(`+strings.Join(branches, ` LIMIT @most ) UNION (`)+` LIMIT @most ) ORDER BY 1, 2, 3`,
		sql.Named("ids", ids), sql.Named("number", number), sql.Named("most", HitsOfEachSort))
}

// idColumns are the indexed columns that [withIDs] searches, each with its table and its index's condition.
var idColumns = [][2]string{
	{"order_id", "payments WHERE"}, {"gateway_ref", "payments WHERE gateway_ref <> '' AND"}, {"gateway_ref", "attempt_refs WHERE"},
	{"reference", "withdrawals WHERE"}, {"bank_ref", "sends WHERE"}, {"id", "advances WHERE"}, {"id", "sellers WHERE"},
	{"reference", "reviews WHERE"},
}

// withIDInAnyCase spells the id out a letter at a time, in both cases, and keeps each beginning that an index has.
// So it needs no second set of indexes, which every payment would pay for.
func withIDInAnyCase(tx *store.Tx, text string) ([]Hit, error) {
	var spellings store.List[string]
	for _, searched := range idColumns {
		column, from := searched[0], searched[1]
		found, err := store.All[string](tx, `
			WITH RECURSIVE spelt (beginning) AS (
				SELECT ''::text COLLATE "C"
				UNION SELECT beginning || letter
				FROM spelt, unnest(ARRAY[substr( @lower , length(beginning) + 1, 1), substr( @upper , length(beginning) + 1, 1)]) letter
				WHERE letter <> '' AND starts_with(
					(SELECT `+column+` FROM `+from+` `+column+` >= beginning || letter ORDER BY 1 LIMIT 1), beginning || letter))
			SELECT beginning FROM spelt WHERE length(beginning) = length( @lower ) LIMIT @most`,
			sql.Named("lower", strings.ToLower(text)), sql.Named("upper", strings.ToUpper(text)), sql.Named("most", HitsOfEachSort))
		if err != nil {
			return nil, err
		}
		spellings = append(spellings, found...)
	}
	if len(spellings) == 0 {
		return nil, nil
	}
	return withIDs(tx, text, spellings)
}
