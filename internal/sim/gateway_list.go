package sim

import (
	"strconv"
	"time"
)

// Line is one approval or one refund in a simulated gateway's list of money moved.
type Line struct {
	// ID is the refund's, or [Entry.ApprovalID].
	ID string
	// Payment is the whole payment as it stands now.
	Payment Entry
	// Amount is negative for a refund, and Left is what remained of the payment after the line.
	Amount int64
	Left   int64
	At     time.Time
	// Position is the line's place among all lines, counted from 1.
	Position int
}

// ApprovalID is the id of the payment's approval in the list.
func (e Entry) ApprovalID() string { return e.ID("approval-") }

// ListQuery selects a page of the lines dated from From up to, but not including, Until.
type ListQuery struct {
	From, Until time.Time
	// After is the position of the previous page's last line, or zero.
	After       int
	Limit       int
	NewestFirst bool
}

// slot is the place of a payment's approval (number 0) or of one of its refunds.
type slot struct{ entry, number int }

// List returns a page in the order in which the lines were put, and says whether more follow.
func (b *Books) List(query ListQuery) (lines []Line, more bool) {
	now := b.Now()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	position, step := query.After+1, 1
	if query.NewestFirst {
		position, step = query.After-1, -1
		if query.After == 0 {
			position = len(b.slots)
		}
	}
	for ; position >= 1 && position <= len(b.slots); position += step {
		line, exists := b.line(position)
		if !exists || now.Before(line.Payment.ListedAt) || line.At.Before(query.From) || !line.At.Before(query.Until) {
			continue
		}
		if len(lines) == query.Limit {
			return lines, true
		}
		lines = append(lines, line)
	}
	return lines, false
}

// Position turns a line's id into a value for [ListQuery.After]. The empty id stands for the start.
func (b *Books) Position(lineID string) (int, bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	position, found := b.byLineID[lineID]
	return position, found || lineID == ""
}

func (b *Books) line(position int) (Line, bool) {
	place := b.slots[position-1]
	entry := b.entries[place.entry]
	if entry.State != Paid || place.number > len(entry.Refunds) {
		return Line{}, false
	}
	line := Line{ID: entry.ApprovalID(), Payment: entry, Amount: entry.Amount, Left: entry.Amount, At: entry.At, Position: position}
	for _, refund := range entry.Refunds[:place.number] {
		line.ID, line.Amount, line.At = refund.ID, -refund.Amount, refund.At
		line.Left -= refund.Amount
	}
	return line, true
}

// list gives a slot to each of the payment's lines that has none yet.
func (b *Books) list(index int) {
	if b.entries[index].State != Paid {
		return
	}
	for number := range len(b.entries[index].Refunds) + 1 {
		place := slot{index, number}
		if b.positions[place] == 0 {
			b.slots = append(b.slots, place)
			b.positions[place] = len(b.slots)
		}
		line, _ := b.line(b.positions[place])
		b.byLineID[line.ID] = line.Position
	}
}

// PageSize reads a list's limit parameter, and says whether it is allowed.
func PageSize(parameter string, byDefault, greatest int) (int, bool) {
	if parameter == "" {
		return byDefault, true
	}
	size, err := strconv.Atoi(parameter)
	return size, err == nil && size >= 1 && size <= greatest
}

// LineStatus is the provider's word for the payment as it stood just after the line.
func (v Vocabulary) LineStatus(line Line) string {
	switch {
	case line.Amount >= 0:
		return v.States[Paid]
	case line.Left > 0:
		return v.PartlyRefunded
	default:
		return v.WhollyRefunded
	}
}
