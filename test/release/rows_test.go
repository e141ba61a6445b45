package release_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/test/rig"
)

func TestMigrateKeepsEveryReleasedRowAndColumn(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(t *testing.T, dir directory) {
		r, _ := restore(t, dir)
		columns := columnTypes(r)
		// Each query reads a table by its released columns, so that it reads the same after a column is added.
		rows := map[string][]string{}
		for _, query := range column(r, `
			SELECT format('SELECT row(%s)::text FROM %I', string_agg(quote_ident(column_name), ', '), table_name)
			FROM information_schema.columns WHERE table_schema = 'public' GROUP BY table_name`) {
			rows[query] = column(r, query)
		}
		require.NotEmpty(t, rows)

		r.Must("migrate")
		require.Empty(t, missing(columns, columnTypes(r)), "these columns are gone, or have another type")
		for query, released := range rows {
			assert.Empty(t, missing(released, column(r, query)), "these rows are gone or changed: %s", query)
		}
	})
}

func columnTypes(r *rig.Rig) []string {
	return column(r, `SELECT table_name || '.' || column_name || ' ' || data_type
		FROM information_schema.columns WHERE table_schema = 'public'`)
}

// missing returns the released values that are not present, counting twins apart.
func missing(released, present []string) (lost []string) {
	left := map[string]int{}
	for _, value := range present {
		left[value]++
	}
	for _, value := range released {
		left[value]--
		if left[value] < 0 {
			lost = append(lost, value)
		}
	}
	return lost
}
