package recon

import (
	"cmp"
	"errors"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Source is a gateway or a bank that is reconciled. It says which entries its record is compared with.
type Source struct {
	Name string
	Basis
	// Account holds its side of the ledger.
	Account books.Account
	// Totalled are the kinds of entry that are compared as one sum a day.
	Totalled []books.EntryKind
	// keyOf returns the reference under which a line is matched, or nothing if it names no case.
	keyOf func(adapters.Record) string
	// QuietWhenTied says that its tied days are not announced.
	QuietWhenTied bool
}

// Gateway returns a source whose lines carry their order ids.
func Gateway(name string, basis Basis) (Source, error) {
	if basis.DailySum {
		return Source{}, errors.New("daily_sum: is for banks")
	}
	keyOf := func(line adapters.Record) string { return line.Reference }
	return Source{Name: name, Basis: basis, Account: books.GatewayAccount, keyOf: keyOf}, nil
}

// Bank returns a source whose line belongs to a withdrawal only if it shows one of our references. An old batch's
// withdrawals have none.
func Bank(name string, basis Basis) (Source, error) {
	if basis.Scope == ScopeReported {
		return Source{}, errors.New("scope: reported is for gateways")
	}
	keyOf := func(line adapters.Record) string {
		return cmp.Or(books.FindReference(line.Reference), books.FindReference(line.Text))
	}
	source := Source{Name: name, Basis: basis, Account: books.BankAccount, Totalled: []books.EntryKind{books.OldBatchEntry}, keyOf: keyOf}
	if basis.DailySum {
		source.Totalled = append(source.Totalled, books.CollectionEntry, books.CollectionReversalEntry)
	}
	return source, nil
}
