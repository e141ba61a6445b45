package recon

import (
	_ "embed"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

//go:embed gateway_refs.sql
var pairByGatewayRef string

// followGatewayRefs has a download's lines that carry the gateway's id matched under their orders from now on. It
// reports whether that has put the table found out of date.
func followGatewayRefs(tx *store.Tx, c comparison) (bool, error) {
	if c.source.Account != books.GatewayAccount || c.source.From != recon.FromFile {
		return false, nil
	}
	changed, err := store.One[int64](tx, pairByGatewayRef, c)
	return changed > 0, err
}
