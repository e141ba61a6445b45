// Package bookstest stands in for the database in tests of the rules. It keeps what effects write, and fails the test
// where PostgreSQL would refuse them.
package bookstest

import (
	"flag"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tieout/tieout/internal/books"
)

// Main runs a package's tests with a fixed seed. `-rapid.seed=0` takes a random one, and `-rapid.checks` more runs.
func Main(m *testing.M, checks int) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", strconv.Itoa(checks))
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

// Start is a Tuesday morning in Seoul.
var Start = time.Date(2026, 3, 3, 1, 0, 0, 0, time.UTC)

// ProviderTimes draws what a provider may give as a time: none, the right one, or an impossible one.
var ProviderTimes = rapid.SampledFrom([]time.Time{{}, Start, Start.AddDate(973, 0, 0), time.Time{}.Add(time.Hour)})

// Ledger is the journal, the outbox and the open reviews.
type Ledger struct {
	Entries []books.Entry
	Events  []books.Event
	// Reviews are the open ones, oldest first.
	Reviews []books.Review
	opened  int64
}

// Write applies effects in the order in which the store does.
func (l *Ledger) Write(t *rapid.T, effects books.Effects, now time.Time) {
	for _, entry := range effects.Entries {
		l.post(t, entry, now)
	}
	l.Events = append(l.Events, effects.Events...)
	for _, closing := range effects.Closes {
		l.Close(closing.Case)
	}
	for _, revision := range effects.Revisions {
		if review := l.Review(revision.Case); review != nil {
			review.Version++
			review.Evidence.Ours = revision.Ours
		}
	}
	for _, review := range effects.Opens {
		l.Open(review)
	}
}

func (l *Ledger) post(t *rapid.T, entry books.Entry, now time.Time) {
	var sum int64
	for _, line := range entry.Lines {
		sum += line.Amount
	}
	switch {
	case sum != 0:
		t.Fatalf("the entry %s does not balance", entry.Key)
	case slices.ContainsFunc(l.Entries, func(earlier books.Entry) bool { return earlier.Key == entry.Key }):
		t.Fatalf("the entry %s is booked twice", entry.Key)
	case entry.OccurredAt.Year() < 2000 || entry.OccurredAt.After(now.AddDate(0, 0, 2)):
		t.Fatalf("the entry %s has the impossible date %s", entry.Key, entry.OccurredAt)
	}
	l.Entries = append(l.Entries, entry)
}

// Sum adds up an account's lines in the entries that are chosen, or with nil in all.
func (l *Ledger) Sum(account books.Account, chosen func(books.Entry) bool) (sum int64) {
	for _, entry := range l.Entries {
		for _, line := range entry.Lines {
			if line.Account == account && (chosen == nil || chosen(entry)) {
				sum += line.Amount
			}
		}
	}
	return sum
}

// Review returns the case's open review, or nil.
func (l *Ledger) Review(about books.Case) *books.Review {
	at := slices.IndexFunc(l.Reviews, func(review books.Review) bool { return review.Case == about })
	if at < 0 {
		return nil
	}
	return &l.Reviews[at]
}

// Open opens a review, or gives an open one of its kind the new evidence.
func (l *Ledger) Open(review books.Review) {
	review.Status = books.ReviewOpen
	open := l.Review(review.Case)
	switch {
	case open == nil || open.Kind != review.Kind:
		l.Close(review.Case)
		l.opened++
		review.ID, review.Version = l.opened, 1
		l.Reviews = append(l.Reviews, review)
	case !reflect.DeepEqual(open.Evidence, review.Evidence):
		review.ID, review.Version = open.ID, open.Version+1
		*open = review
	}
}

// Close ends the case's open review.
func (l *Ledger) Close(about books.Case) {
	l.Reviews = slices.DeleteFunc(l.Reviews, func(review books.Review) bool { return review.Case == about })
}

// Decide has operators decide one of the open reviews at random, at times from an earlier version. It reports
// whether a decision takes effect. The caller carries it out, and closes the review if that is not refused.
func (l *Ledger) Decide(t *rapid.T, second books.SecondOperator, now time.Time) (books.Review, books.Decision, bool) {
	if len(l.Reviews) == 0 {
		return books.Review{}, books.Decision{}, false
	}
	review := &l.Reviews[rapid.IntRange(0, len(l.Reviews)-1).Draw(t, "review")]
	request := books.DecisionRequest{Action: rapid.SampledFrom(review.Actions).Draw(t, "action"), Reason: "checked"}
	behind := rapid.SampledFrom([]int{0, 0, 0, 1}).Draw(t, "versions behind")
	for _, who := range rapid.SampledFrom([][]string{{"a", "b"}, {"a", "b"}, {"a"}, {"b"}, {"a", "A"}}).Draw(t, "operators") {
		request.Version = review.Version - behind
		decision, err := review.Decide(request, who, now)
		if err != nil {
			continue
		}
		if behind > 0 {
			t.Fatalf("a decision on version %d of %d was taken", request.Version, review.Version)
		}
		decision, final, err := second.Second(*review, decision)
		if final {
			return *review, decision, true
		}
		if err == nil {
			decision.Version = review.VersionWith(decision)
			review.Version, review.Pending, review.Proposals = decision.Version, &decision, append(review.Proposals, decision)
		}
	}
	return books.Review{}, books.Decision{}, false
}
