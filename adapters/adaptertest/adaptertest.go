// Package adaptertest checks that a gateway adapter keeps the contract of package adapters.
//
// The caller supplies a fake of the provider and says what it holds. The suite serves it on loopback, runs the adapter
// against it, and breaks its responses in the ways in which networks and providers do.
package adaptertest

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/tieout/tieout/adapters"
)

// Harness describes an adapter and a fake of its provider.
type Harness struct {
	Provider adapters.Provider
	// Settings returns the adapter's settings, as YAML, for a provider at baseURL.
	Settings func(baseURL string) string
	// Server is the fake. It must give the same answers each time that it is asked, unless a cancel came between.
	Server http.Handler
	// Now is the time on the adapter's clock. If it is zero, the clock is the machine's.
	Now time.Time
	// Secrets are the credentials, and what Server says about cards and customers. No error or evidence may hold one.
	Secrets []string

	// Payments has one payment for each status that the provider documents, and one that it does not know. That
	// one is [adapters.NotFound], or [adapters.Unclear] where an unknown id must never fail a payment.
	Payments []Payment
	// Unlisted is a payment to which Server gives a status that the adapter has never heard of.
	Unlisted adapters.Lookup
	// Attempts are two or more attempts of one order, each with its GatewayRef, if the adapter honours
	// [adapters.Lookup.ByRef]. The suite sets that.
	Attempts []Payment
	// Unaskable is needed if the adapter is an [adapters.Screener].
	Unaskable []Unaskable
	// Cancels is needed if the adapter is an [adapters.Canceller].
	Cancels *Cancels

	// Records are all the lines of Period, in any order, if the adapter is an [adapters.Recorder]. They should fill more
	// than one page. Lines are compared by ID, Reference, Money, OccurredAt and Void.
	Period  adapters.Period
	Records []adapters.Record

	// Settlements is needed if the adapter is an [adapters.Settler].
	Settlements *Settlements

	// Notifications are needed if the adapter is an [adapters.Notifier]. No two genuine ones may be about the same change.
	Notifications []Notification
}

// Payment is a lookup and the verdict that it must get, in every field.
type Payment struct {
	Lookup adapters.Lookup
	Want   adapters.Verdict
}

// Notification is a request from the provider, or from someone who pretends to be it.
type Notification struct {
	Header http.Header
	Body   []byte
	// OrderID is the order that a genuine notification is about.
	OrderID string
	// GatewayRef is the gateway's id of the payment, for a notification that has no order id.
	GatewayRef string
	// Forged notifications must be refused with [adapters.ErrForged]. Give some if the provider signs.
	Forged bool
}

// Run runs each check as a subtest. A check of an interface that the adapter does not implement is skipped.
func Run(t *testing.T, harness Harness) {
	t.Helper()
	for _, check := range checks {
		t.Run(check.name, func(t *testing.T) {
			err := check.run(t.Context(), harness)
			if errors.Is(err, errSkipped) {
				t.Skip(err)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}

var errSkipped = errors.New("not checked")

type check struct {
	name string
	test func(*trial, context.Context)
}

var checks = []check{
	{"EveryStatusGetsItsExactVerdict", (*trial).checkVerdicts},
	{"UnlistedStatusIsUnclear", (*trial).checkUnlisted},
	{"BrokenResponseSettlesNothing", (*trial).checkBrokenInquiries},
	{"RecordsAreCompleteForAnyPeriod", (*trial).checkRecords},
	{"HalfARecordIsAnError", (*trial).checkBrokenRecords},
	{"SettlementsAreCompleteForAnyDays", (*trial).checkSettlements},
	{"HalfAPayoutIsAnError", (*trial).checkBrokenSettlements},
	{"PayoutThatCannotBeListedIsAnError", (*trial).checkUnlistablePayouts},
	{"OnlyGenuineNotificationsAreRead", (*trial).checkNotifications},
	{"CheckTellsAGoodKeyFromARejectedOne", (*trial).checkCredentials},
	{"LookupByRefIsAboutThatAttempt", (*trial).checkAttempts},
	{"NothingIsSentAboutAnUnaskablePayment", (*trial).checkScreen},
	{"CancelRefundsEverythingOnce", (*trial).checkCancel},
	{"BrokenCancelIsAFaultAndIsNotRepeated", (*trial).checkBrokenCancels},
}

func (c check) run(ctx context.Context, harness Harness) error {
	trial, err := start(harness)
	if err != nil {
		return err
	}
	defer trial.stop()
	c.test(trial, ctx)
	if trial.wire.bypassed.Load() {
		trial.failf("a request did not go through Env.Client")
	}
	if len(trial.problems) == 0 {
		return trial.skipped
	}
	return errors.Join(trial.problems...)
}
