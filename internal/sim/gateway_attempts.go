package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Lookup counts an inquiry about the order, and finds the latest of its attempts that is visible.
func (b *Books) Lookup(orderID string) (Entry, bool) {
	attempts := b.LookupAll(orderID)
	if len(attempts) == 0 {
		return Entry{}, false
	}
	return attempts[len(attempts)-1], true
}

// LookupAll counts an inquiry about the order, and lists its visible attempts with the latest last.
func (b *Books) LookupAll(orderID string) []Entry {
	b.CountInquiry(orderID)
	return b.Attempts(orderID)
}

// CountInquiry adds one to what [Gateway.Inquiries] says of the order.
func (b *Books) CountInquiry(orderID string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.inquiries[orderID]++
}

// Attempts lists an order's visible attempts with the latest last.
func (b *Books) Attempts(orderID string) []Entry {
	now := b.Now()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	latest, found := b.byOrder[orderID]
	if !found {
		return nil
	}
	var visible []Entry
	for _, index := range append(slices.Clip(b.earlier[orderID]), latest) {
		if !now.Before(b.entries[index].VisibleAt) {
			visible = append(visible, b.entries[index])
		}
	}
	return visible
}

// ByRef finds the attempt that has the gateway's id, once it is visible.
func (b *Books) ByRef(ref string) (Entry, bool) {
	entry, found := b.attempt(ref)
	return entry, found && !b.Now().Before(entry.VisibleAt)
}

func (b *Books) attempt(ref string) (Entry, bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	index, found := b.indexOf(ref)
	if !found {
		return Entry{}, false
	}
	return b.entries[index], true
}

func (b *Books) indexOf(ref string) (int, bool) {
	if index, chosen := b.byRef[ref]; chosen {
		return index, true
	}
	serial, err := strconv.Atoi(strings.TrimPrefix(ref, b.refPrefix))
	if err != nil || serial < 1 || serial > len(b.entries) {
		return 0, false
	}
	return serial - 1, b.entries[serial-1].Ref == ref
}

// placeFor finds the entry that a payment replaces, or adds one.
func (b *Books) placeFor(payment Payment) int {
	index, found := b.byOrder[payment.OrderID]
	if payment.Ref != "" {
		index, found = b.indexOf(payment.Ref)
	}
	if found && b.entries[index].OrderID != payment.OrderID {
		panic(fmt.Sprintf("%q cannot have the id %q, which %q has", payment.OrderID, payment.Ref, b.entries[index].OrderID))
	}
	if found {
		return index
	}
	index = len(b.entries)
	entry := Entry{Payment: payment, Serial: index + 1, CreatedAt: payment.At}
	if payment.Ref == "" {
		entry.Ref = entry.ID(b.refPrefix)
	} else {
		b.byRef[payment.Ref] = index
	}
	b.entries = append(b.entries, entry)
	return index
}

func (b *Books) makeLatest(orderID string, index int) {
	latest, found := b.byOrder[orderID]
	if found && latest != index {
		others := slices.DeleteFunc(b.earlier[orderID], func(other int) bool { return other == index })
		b.earlier[orderID] = append(others, latest)
	}
	b.byOrder[orderID] = index
}
