package recon

import (
	_ "embed"

	"github.com/tieout/tieout/store"
)

var (
	//go:embed moved_balances.sql
	aliasMovedLines string
	//go:embed decided_lines.sql
	aliasDecidedLines string
)

// keepIdentities gives a staged line whose running balance has moved the reference and digest that it had before. So
// the reviews and decisions about that line still hold.
func keepIdentities(tx *store.Tx, in intake) error {
	if err := applyAliases(tx, in); err != nil {
		return err
	}
	overlaps, err := store.One[bool](tx, `SELECT EXISTS (
		SELECT FROM records WHERE source = @Source AND occurred_at >= @From AND occurred_at < @Until AND record_id = '')`, in)
	if err != nil {
		return err
	}
	if overlaps {
		if err := addAliases(tx, aliasMovedLines, in); err != nil {
			return err
		}
	}
	return addAliases(tx, aliasDecidedLines, in)
}

func addAliases(tx *store.Tx, statement string, in intake) error {
	added, err := tx.Exec(statement, in)
	if err != nil || added == 0 {
		return err
	}
	return applyAliases(tx, in)
}

func applyAliases(tx *store.Tx, in intake) error {
	_, err := tx.Exec(`UPDATE staged s SET reference = a.stored_reference, digest = a.stored_digest FROM record_aliases a
		WHERE EXISTS (SELECT FROM record_aliases WHERE source = @Source) AND a.source = @Source AND a.digest = s.digest`, in)
	return err
}
