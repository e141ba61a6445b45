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
	// Category is empty for an approval or a refund. RefundID names the refund that a line is or undoes.
	Category string
	RefundID string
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
	// Shows chooses the lines. By default they are those for which [Line.IsOrdinary] holds.
	Shows func(Line) bool
	// FiledAt is the time by which a line is selected, if that is not its own.
	FiledAt func(Line) time.Time
}

// IsOrdinary reports whether the line is the approval or a refund of a paid payment.
func (l Line) IsOrdinary() bool { return l.Category == "" && l.Payment.State == Paid }

func (q ListQuery) selects(line Line) bool {
	shown, at := line.IsOrdinary(), line.At
	if q.Shows != nil {
		shown = q.Shows(line)
	}
	if q.FiledAt != nil {
		at = q.FiledAt(line)
	}
	return shown && !at.Before(q.From) && at.Before(q.Until)
}

// slot is the place of one of a payment's lines.
type slot struct {
	entry  int
	lineID string
}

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
		if !exists || now.Before(line.Payment.ListedAt) || !query.selects(line) {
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
	for _, line := range b.entries[place.entry].lines() {
		if line.ID == place.lineID {
			line.Position = position
			return line, true
		}
	}
	return Line{}, false
}

// Approval is the line of the payment's approval, or of the start of its bank debit.
func (e Entry) Approval() Line {
	line := Line{ID: e.ApprovalID(), Payment: e, Amount: e.Amount, Left: e.Amount, At: e.At}
	if e.Method == BankDebit {
		line.At = e.CreatedAt
	}
	return line
}

// lines lists all that any gateway may show of the payment.
func (e Entry) lines() []Line {
	if e.State != Paid && e.Method != BankDebit {
		return nil
	}
	lines := []Line{e.Approval()}
	if e.State == Failed {
		lines = append(lines, Line{ID: e.ID("failure-"), Payment: e, Amount: -e.Amount, At: e.At, Category: "charge_failure"})
	}
	if e.Released > 0 {
		lines = append(lines, e.Release())
	}
	left := e.Amount
	for _, refund := range e.Refunds {
		lines = append(lines, Line{
			ID: refund.ID, Payment: e, Amount: -refund.Amount, Left: left - refund.Amount, At: refund.At, RefundID: refund.ID,
		})
		setback := e.Setbacks[refund.ID]
		if setback.State != RefundAborted {
			left -= refund.Amount
		}
		if setback.State == RefundReturned {
			lines = append(lines, Line{
				ID: "returned-" + refund.ID, Payment: e, Amount: refund.Amount, At: setback.At,
				Category: "refund_failure", RefundID: refund.ID,
			})
		}
	}
	for number, adjustment := range e.Adjustments {
		lines = append(lines, Line{
			ID: e.ID("adjustment-") + "-" + strconv.Itoa(number+1), Payment: e, Amount: adjustment.Amount, At: adjustment.At,
			Category: adjustment.Category,
		})
	}
	return lines
}

// Release is the line that gives back what was authorized and not captured.
func (e Entry) Release() Line {
	return Line{ID: e.ID("release-"), Payment: e, Amount: -e.Released, At: e.At, Category: "partial_capture_reversal"}
}

// list gives a slot to each of the payment's lines that has none yet.
func (b *Books) list(index int) {
	for _, line := range b.entries[index].lines() {
		place := slot{index, line.ID}
		if b.positions[place] == 0 {
			b.slots = append(b.slots, place)
			b.positions[place] = len(b.slots)
		}
		b.byLineID[line.ID] = b.positions[place]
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
