package console

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/views"
)

const (
	reviewsOnToday = 8
	daysOnToday    = 14
	redisPatience  = 2 * time.Second
)

type todayPage struct {
	Day     books.Day
	Outages []books.Outage
	// PausedQueues were paused in Asynqmon.
	PausedQueues []string
	// Banks and Gateways are the stop switches.
	Banks, Gateways []books.Pause
	// Cancelling are the payments that have been owed a cancel for longest, and OwedCancels counts them all.
	Cancelling  []payment.Payment
	OwedCancels []views.Backlog
	Oldest      []books.Review
	Reviews     backlog
	Unknown     []backlog
	AllUnknown  int
	DeadLetters int
	// CollectionDay is today in the zone of the collection, if there is one.
	CollectionDay books.Day
	Withdrawals   []views.Sum
	Calendar      calendar
	Chart         []bar
	Sampled       int
}

// backlog is what waits under one name, per currency and oldest first.
type backlog struct {
	Name string
	Sums []views.Sum
}

// Count counts it in all currencies.
func (b backlog) Count() (count int) {
	for _, sum := range b.Sums {
		count += sum.Count
	}
	return count
}

// More marks a sum that may have stopped early.
func (b backlog) More() string {
	if b.Count() >= views.MostCounted {
		return "+"
	}
	return ""
}

// pausedQueues gives up on a Redis that is away, since the page is needed most at such a time.
func (c *console) pausedQueues(ctx context.Context) []string {
	answer := make(chan []string, 1)
	go func() {
		paused, _ := c.queues.Paused(ctx)
		answer <- paused
	}()
	select {
	case paused := <-answer:
		return paused
	case <-time.After(redisPatience):
		return nil
	}
}

func (c *console) today(v *visit) error {
	ctx := v.r.Context()
	page := todayPage{Day: books.DayOf(v.In("", v.Now)), Sampled: views.RecoveriesSampled}
	page.PausedQueues = c.pausedQueues(ctx)
	var failures [9]error
	page.Outages, failures[0] = c.Store.Queue.Outages(ctx)
	page.Oldest, failures[1] = c.Store.Views.ReviewRows(ctx, views.ReviewFilter{}, store.Page{Limit: reviewsOnToday})
	page.Reviews.Sums, failures[2] = c.Store.Views.ReviewSums(ctx)
	page.DeadLetters, failures[3] = c.Store.Views.CountDeadLetters(ctx)
	page.Calendar, failures[4] = c.calendar(v, page.Day, daysOnToday)
	page.Chart, failures[5] = c.chart(ctx)
	page.Cancelling, failures[7] = c.Store.Payments.Cancelling(ctx, reviewsOnToday)
	page.OwedCancels, failures[8] = c.Store.Views.OwedCancels(ctx)
	if c.Collection.Bank != "" {
		page.CollectionDay = c.Collection.Zone.Day(v.Now)
		page.Withdrawals, failures[6] = c.Store.Views.WithdrawalSums(ctx, page.CollectionDay)
	}
	if err := errors.Join(failures[:]...); err != nil {
		return err
	}
	for _, gateway := range c.Gateways {
		sums, err := c.Store.Views.UnknownSums(ctx, gateway)
		if err != nil {
			return err
		}
		unknown := backlog{Name: gateway, Sums: sums}
		page.Unknown, page.AllUnknown = append(page.Unknown, unknown), page.AllUnknown+unknown.Count()
	}
	for _, source := range slices.Sorted(maps.Keys(c.Switches)) {
		switch pause, err := c.Switches[source].State(ctx); {
		case err != nil:
			return err
		case pause.OfGateway:
			page.Gateways = append(page.Gateways, pause)
		default:
			page.Banks = append(page.Banks, pause)
		}
	}
	return v.show("today.html", v.T("Today"), page)
}
