package recon

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

const totalPrefix = "total:"

// LongestPending is for how long a day with a pending line is fetched again.
const LongestPending = 62 * 24 * time.Hour

// TotalReference is the reference under which a day's withdrawals are compared as one sum.
func TotalReference(day books.Day) string { return totalPrefix + string(day) }

// IsTotal reports whether the reference is that of a day's total.
func IsTotal(reference string) bool { return strings.HasPrefix(reference, totalPrefix) }

// Record is a line of the outside's account as it is stored.
type Record struct {
	adapters.Record
	// Key is the reference under which it is matched. Label is its own reference where that is another.
	Key, Label string
	// Digest tells it from every line but its twins, and is the same each time that it is fetched or imported.
	Digest int64
}

// Keep prepares a line for storing.
func (s Source) Keep(line adapters.Record) (Record, error) {
	line, err := books.CleanRecord(line)
	if err != nil {
		return Record{}, err
	}
	if line.Kind != "" && (s.Account != books.GatewayAccount || !fitsItsKind(line)) {
		return Record{}, phrase.New("the line %.40q of %s cannot be of the kind %.40q", line.Reference, line.Money, line.Kind)
	}
	record := Record{Record: line, Key: s.keyOf(line), Digest: digestOf(line)}
	if record.Key == "" || len(record.Key) > books.MaxIDBytes {
		record.Key = books.RowReference(uint64(record.Digest)) //nolint:gosec // Only the bits matter.
	}
	if record.Key != line.Reference {
		record.Label = line.Reference
	}
	if line.DateOnly {
		record.OccurredAt = s.Period(books.DayOf(line.OccurredAt)).From
	}
	return record, nil
}

func fitsItsKind(line adapters.Record) bool {
	switch line.Kind {
	case adapters.DisputeRecord:
		return line.Money.Amount < 0
	case adapters.DisputeReversalRecord, adapters.RefundFailureRecord:
		return line.Money.Amount > 0
	default:
		return line.Kind == adapters.UnclassifiedRecord
	}
}

func digestOf(line adapters.Record) int64 {
	identity := append(make([]byte, 0, 256), line.ID...)
	number := func(n int64) { identity = strconv.AppendInt(append(identity, 0), n, 10) }
	// A provider may give an approval and its refund one id.
	number(int64(cmp.Compare(line.Money.Amount, 0)))
	if line.ID == "" {
		number(line.OccurredAt.UnixMicro())
		number(line.Money.Amount)
		identity = append(append(append(append(identity, line.Money.Currency...), line.Reference...), 0), line.Text...)
		if line.Balance != nil {
			number(*line.Balance)
		}
	}
	sum := sha256.Sum256(identity)
	return int64(binary.BigEndian.Uint64(sum[:])) //nolint:gosec // Only the bits matter.
}

// BalanceChain checks a record's running balance, in whichever direction its lines run.
type BalanceChain struct {
	last                    *adapters.Record
	notForward, notBackward bool
}

// Add takes the next line, and fails once the balances fit neither direction.
func (c *BalanceChain) Add(line adapters.Record) error {
	if line.Balance == nil || line.Void {
		return nil
	}
	if last := c.last; last != nil {
		c.notForward = c.notForward || *last.Balance+line.Money.Amount != *line.Balance
		c.notBackward = c.notBackward || *line.Balance+last.Money.Amount != *last.Balance
	}
	if c.last = &line; c.notForward && c.notBackward {
		return phrase.New("the running balance breaks at the line of %s", line.OccurredAt.Format(time.RFC3339))
	}
	return nil
}

// Credit is an outside credit that names no case.
type Credit struct {
	Reference string
	Amount    int64
	Total     DayTotal
}

// DayTotal is the sum of a day's withdrawals that the bank does not list one by one.
type DayTotal struct {
	Day    books.Day
	Amount int64
}

// AssignCredits returns those of a day's credits that belong to a total. open are the totals, oldest first, of that
// day and of the days before it that are not credited in full. A credit of exactly a total's amount is that total's, so
// that a sum posted late is found. The rest are compared with the day's own total.
func AssignCredits(credits []Credit, open []DayTotal) []Credit {
	credits = slices.Clone(credits)
	var unclaimed DayTotal
	for _, total := range open {
		if at := slices.IndexFunc(credits, func(c Credit) bool { return c.Amount == total.Amount && c.Total.Day == "" }); at >= 0 {
			credits[at].Total = total
		} else {
			unclaimed = total
		}
	}
	for i := range credits {
		credits[i].Total = cmp.Or(credits[i].Total, unclaimed)
	}
	return slices.DeleteFunc(credits, func(c Credit) bool { return c.Total.Day == "" })
}
