package sim

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

// Books is what a simulated gateway knows, as its [Protocol] sees it.
type Books struct {
	clock       atomic.Pointer[func() time.Time]
	keyRejected atomic.Bool

	refPrefix string

	mutex   sync.Mutex
	entries []Entry
	// byOrder has each order's latest attempt, and earlier the others of the few orders that have more, oldest first.
	byOrder map[string]int
	earlier map[string][]int
	// byRef has only the ids that a test chose. One that was made up ends in its entry's serial.
	byRef     map[string]int
	inquiries map[string]int
	// Slots are only ever appended, so a position in them stays a valid cursor while payments change.
	slots     []slot
	positions map[slot]int
	byLineID  map[string]int

	settled settlements

	cancels []CancelCall
	byKey   map[string]rememberedCancel
}

// Entry is a payment with what the gateway adds to it.
type Entry struct {
	Payment
	// Serial counts from 1. The provider's own ids for the payment end in it.
	Serial    int
	CreatedAt time.Time
}

// ID makes one of the provider's ids for the payment.
func (e Entry) ID(prefix string) string { return prefix + strconv.Itoa(e.Serial) }

func newBooks(refPrefix string) *Books {
	return &Books{
		refPrefix: refPrefix,
		earlier:   map[string][]int{},
		byRef:     map[string]int{},
		byKey:     map[string]rememberedCancel{},
		byOrder:   map[string]int{},
		inquiries: map[string]int{},
		positions: map[slot]int{},
		byLineID:  map[string]int{},
		settled:   settlements{byID: map[string]int{}, states: map[string]PayoutState{}},
	}
}

// Now is the gateway's time.
func (b *Books) Now() time.Time {
	if now := b.clock.Load(); now != nil {
		return (*now)()
	}
	return time.Now()
}

// Guard lets through the requests that carry this Authorization header, and answers the others with 401 and refusal.
func (b *Books) Guard(authorization string, refusal any, routes http.Handler) http.Handler {
	return b.GuardWith(http.StatusUnauthorized, authorization, refusal, routes)
}

// GuardWith is [Books.Guard] with another status for the refusal.
func (b *Books) GuardWith(status int, authorization string, refusal any, routes http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if b.keyRejected.Load() || r.Header.Get("Authorization") != authorization {
			Respond(w, status, refusal)
			return
		}
		routes.ServeHTTP(w, r)
	})
}

func (b *Books) entry(orderID string) (Entry, bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	index, found := b.byOrder[orderID]
	if !found {
		return Entry{}, false
	}
	return b.entries[index], true
}

func (b *Books) payments() []Payment {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	payments := make([]Payment, len(b.entries))
	for index, entry := range b.entries {
		payments[index] = entry.Payment
	}
	return payments
}

func (b *Books) inquiriesAbout(orderID string) int {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.inquiries[orderID]
}

func (b *Books) put(payment Payment) {
	now := b.Now()
	if payment.At.IsZero() {
		payment.At = now
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	index := b.placeFor(payment)
	b.makeLatest(payment.OrderID, index)
	payment.Ref = b.entries[index].Ref
	b.store(index, payment, now)
}

func (b *Books) refund(orderID string, refund Refund) {
	now := b.Now()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	index, found := b.byOrder[orderID]
	if !found || b.entries[index].State != Paid {
		panic(fmt.Sprintf("refund of %q, which is not paid", orderID))
	}
	payment := b.entries[index].Payment
	payment.Refunds = append(slices.Clip(payment.Refunds), refund)
	b.store(index, payment, now)
}

func refundID(index, number int) string { return fmt.Sprintf("refund-%d-%d", index+1, number+1) }

// store copies the refunds, so that an entry which was handed out never changes under its reader.
func (b *Books) store(index int, payment Payment, now time.Time) {
	payment.Refunds = slices.Clone(payment.Refunds)
	for number := range payment.Refunds {
		refund := &payment.Refunds[number]
		if refund.ID == "" {
			refund.ID = refundID(index, number)
		}
		if refund.At.IsZero() {
			refund.At = now
		}
	}
	b.entries[index].Payment = payment
	b.list(index)
}
