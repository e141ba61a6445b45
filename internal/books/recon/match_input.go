package recon

import (
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// MatchInput is all that [Match] looks at. Only the day, the basis and the lines are needed.
type MatchInput struct {
	Day   books.Day
	Basis Basis
	// Outside and Ledger are the source's lines, of any day.
	Outside []OutsideLine
	Ledger  []LedgerLine
	// Planted are made-up lines that show whether the matching works. They are in no tally.
	Planted []PlantedRow
	// Coverage is the times for which Outside is complete.
	Coverage Coverage
	// Totalled are the kinds of entry that are compared as one sum a day.
	Totalled []books.EntryKind

	// Pairings gives, for the outside's lines of a reference and movement, the ledger's reference that they belong to.
	Pairings map[Subject]string
	// Accepted holds the differences that a person has accepted.
	Accepted map[Acceptance]bool
	// Reported holds the references of the payments that the producer has reported, whether booked or not.
	Reported map[string]bool

	// AtBank says that a reference of ours names a withdrawal. Holding are the references of the lines that
	// hold an advance back.
	AtBank  bool
	Holding []string

	// References are looked at even if they tie, or have no line in the day.
	References []string
	// OnlyReferences says that nothing else is: neither the day nor what earlier runs left open.
	OnlyReferences bool
	Earlier        EarlierRuns
}

// OutsideLine is a line of the outside's record. A positive amount is inward.
type OutsideLine struct {
	Reference string
	// RecordID is the provider's id of the line.
	RecordID string
	Amount   int64
	Currency adapters.Currency
	At       time.Time
	Status   string
	Label    string
	Text     string
	// Void says that the line moved no money.
	Void bool
	Kind adapters.RecordKind
}

// LedgerLine is a line of the source's account in the journal. One whose sign is against its movement is a reversing
// entry.
type LedgerLine struct {
	Reference string
	// RecordID is the provider's id of the movement, if it was known when booking.
	RecordID string
	Kind     books.EntryKind
	Movement books.Movement
	Amount   int64
	Currency adapters.Currency
	At       time.Time
	// BookedSinceLastRun says that the source's latest run may not have seen the line.
	BookedSinceLastRun bool
}

// Subject is what one finding is about.
type Subject struct {
	Reference string
	Movement  books.Movement
}

// Acceptance names a difference as it was when it was accepted.
type Acceptance struct {
	Subject
	Signature string
}

// EarlierRuns is what the source's earlier runs have left behind.
type EarlierRuns struct {
	// Days is the times of the days that were run.
	Days     Coverage
	Findings []DayFinding
	// Reviewed are the references of open differences, and of the unresolved cases decided since the latest run.
	Reviewed []string
}

// MatchOutput is what [Match] found.
type MatchOutput struct {
	// Findings are in the order of reference and movement.
	Findings []DayFinding
	Tallies  map[TallyKey]Tally
}

// DayFinding is a finding of one day's run.
type DayFinding struct {
	Finding
	Day books.Day
	// FirstAt and LastAt span the times at which its lines count, paired or not.
	FirstAt, LastAt time.Time
	// Listed says that it belongs in the day's report.
	Listed bool
}

// TallyKey names one row of a day's tallies. Class is [OutsideTotal], [LedgerTotal] or the class of findings. The tally
// of a class is what the outside has more than the ledger.
type TallyKey struct {
	Currency adapters.Currency
	Class    Class
	Rule     string
}

// The tallies of all that each side has in the day.
const (
	OutsideTotal Class = "outside"
	LedgerTotal  Class = "ledger"
)
