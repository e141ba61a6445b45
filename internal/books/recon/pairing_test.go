package recon_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

func TestLineIsPairedOnlyWithARowThatHasRoomForIt(t *testing.T) {
	left := func(outside, ledger int64) recon.Finding {
		return recon.Finding{OutsideAmount: outside, LedgerAmount: ledger, LedgerCurrency: "KRW"}
	}
	for name, c := range map[string]struct {
		movement books.Movement
		partner  recon.Partner
		fits     bool
	}{
		"a row without a line":     {books.Inward, recon.Partner{Open: left(0, 100)}, true},
		"a case not booked yet":    {books.Inward, recon.Partner{}, true},
		"a row that is tied":       {books.Inward, recon.Partner{HasLine: true}, false},
		"a row with another line":  {books.Inward, recon.Partner{HasLine: true, Open: left(60, 100)}, false},
		"a total that is short":    {books.Inward, recon.Partner{Reference: recon.TotalReference("2026-03-02"), HasLine: true, Open: left(60, 100)}, true},
		"a refund listed in parts": {books.Backward, recon.Partner{HasLine: true, Open: left(-60, -100)}, true},
		"a part of a day's sum":    {books.Inward, recon.Partner{InTotal: true}, false},
		"a refund that is tied":    {books.Backward, recon.Partner{HasLine: true}, false},
	} {
		err := recon.Correction{Finding: recon.Finding{Movement: c.movement}}.CheckPartner(c.partner)
		assert.Equal(t, c.fits, err == nil, name)
	}
}

func TestLineIsNotBookedAgainWhileItsEntryUnderAFormerPartnerStands(t *testing.T) {
	stands, reversed := recon.Partner{Reference: "W1", Open: recon.Finding{LedgerAmount: 100}}, recon.Partner{Reference: "W1"}
	for name, c := range map[string]struct {
		former   recon.Partner
		decision books.Decision
		allowed  bool
	}{
		"booked":                    {stands, books.Decision{Action: books.BookOutside}, false},
		"paired with another":       {stands, books.Decision{Action: books.Pair, Partner: "W2"}, false},
		"paired with it again":      {stands, books.Decision{Action: books.Pair, Partner: "W1"}, true},
		"accepted":                  {stands, books.Decision{Action: books.Accept}, true},
		"booked after the reversal": {reversed, books.Decision{Action: books.BookOutside}, true},
	} {
		err := recon.Correction{Decision: c.decision}.CheckFormerPartners([]recon.Partner{c.former})
		assert.Equal(t, c.allowed, err == nil, name)
	}
}
