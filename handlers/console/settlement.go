package console

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store"
)

// A gateway's page shows this many days of fees, and this many payouts that are settled.
const daysCharted, payoutsShown = 45, 20

// Settlement is a gateway whose payouts are checked.
type Settlement interface {
	WriteXLSX(context.Context, io.Writer, words.Voice, settlement.Report) error
	WriteReviewXLSX(context.Context, io.Writer, words.Voice, books.Review) error
}

// settlementPage shows a report, whether of stored lines or of files.
type settlementPage struct {
	settlement.Report
	Checked bool
	Remarks []string
}

// Short is what the gateway should have paid by now, and has not.
func (p settlementPage) Short() int64 { return -p.Sum(settlement.BridgeKinds...) }

// Outstanding is all that it has yet to pay.
func (p settlementPage) Outstanding() int64 { return p.Unsettled + p.NotYetDue + p.Held + p.Short() }

// Listed are the first of the differences.
func (p settlementPage) Listed() []settlement.Difference {
	return p.Differences[:min(len(p.Differences), pageSize)]
}

// Expected are the payouts that are still open, and the latest of the others, newest first.
func (p settlementPage) Expected() (shown []settlement.TiedPayout) {
	for i, payout := range slices.Backward(p.Payouts) {
		if payout.Gap() != 0 || len(p.Payouts)-i <= payoutsShown {
			shown = append(shown, payout)
		}
	}
	return shown
}

// feeChart is the effective rate of each day beside the contract's. Heights are rates, which the SVG's view box scales.
type feeChart struct {
	Bars []feeBar
	Top  settlement.Rate
}

type feeBar struct {
	settlement.DayFee
	X, Y, Height, AgreedY int64
}

// Chart draws the latest days.
func (p settlementPage) Chart() (chart feeChart) {
	days := p.Fees[max(len(p.Fees)-daysCharted, 0):]
	for _, day := range days {
		chart.Top = max(chart.Top, day.Rate(), settlement.RateOf(day.Agreed, day.Gross))
	}
	const width, height = 10, 100
	scaled := func(rate settlement.Rate) int64 { return int64(max(rate, 0)) * (height - 2) / int64(max(chart.Top, 1)) }
	for i, day := range days {
		chart.Bars = append(chart.Bars, feeBar{
			DayFee: day, X: int64(i) * width, Y: height - scaled(day.Rate()), Height: scaled(day.Rate()),
			AgreedY: height - 1 - scaled(settlement.RateOf(day.Agreed, day.Gross)),
		})
	}
	return chart
}

// Width is that of the view box.
func (c feeChart) Width() int { return max(len(c.Bars), daysCharted/3) * 10 }

// Last is the latest day's bar.
func (c feeChart) Last() feeBar { return c.Bars[len(c.Bars)-1] }

func (c *console) settlementOf(ctx context.Context, gateway string) (settlementPage, error) {
	if c.Settlements[gateway] == nil {
		return settlementPage{}, books.ErrNotFound
	}
	report, checked, err := store.Optional(c.Store.Settlements.Report(ctx, gateway))
	report.Gateway = gateway
	return settlementPage{Report: report, Checked: checked}, err
}

func (c *console) settlements(v *visit) error {
	var pages []settlementPage
	for _, gateway := range slices.Sorted(maps.Keys(c.Settlements)) {
		page, err := c.settlementOf(v.r.Context(), gateway)
		if err != nil {
			return err
		}
		pages = append(pages, page)
	}
	return v.show("settlements.html", v.T("Settlement"), pages)
}

func (c *console) settlement(v *visit) error {
	page, err := c.settlementOf(v.r.Context(), v.r.PathValue("gateway"))
	if err != nil {
		return err
	}
	return v.show("settlement.html", v.T("Settlement of %s", page.Gateway), page)
}

func (c *console) downloadSettlement(v *visit) error {
	page, err := c.settlementOf(v.r.Context(), v.r.PathValue("gateway"))
	if err != nil || !page.Checked {
		return cmp.Or(err, books.ErrNotFound)
	}
	return c.sendFile(v, page.Gateway+"-settlement.xlsx", xlsxType, func() error {
		return c.Settlements[page.Gateway].WriteXLSX(v.r.Context(), v.w, v.Voice, page.Report)
	})
}

func (c *console) downloadReview(v *visit) error {
	review, err := c.Store.DB.Review(v.r.Context(), v.number())
	gateway := c.Settlements[review.Source]
	if err != nil || gateway == nil || review.Topic != books.SettlementTopic || review.Status != books.ReviewOpen {
		return cmp.Or(err, books.ErrNotFound)
	}
	return c.sendFile(v, fmt.Sprintf("%s-review-%d.xlsx", review.Source, review.ID), xlsxType, func() error {
		return gateway.WriteReviewXLSX(v.r.Context(), v.w, v.Voice, review)
	})
}
