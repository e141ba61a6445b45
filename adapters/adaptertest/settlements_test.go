package adaptertest_test

import (
	"context"
	"fmt"
	"iter"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/adaptertest"
	"github.com/tieout/tieout/internal/sim"
)

// addSettlements pays out on 9 and 11 March, and on the days around them.
func (s *stage) addSettlements(furtherLines int) {
	hasPayouts := s.provider.Name == "stripe"
	if s.provider.Name != "toss" && !hasPayouts {
		return
	}
	want := &adaptertest.Settlements{First: "2026-03-09", Last: "2026-03-11"}
	s.Settlements = want
	add := func(line sim.SettlementLine, kind adapters.SettlementKind, reference string, net int64) {
		line.ID, line.Currency = fmt.Sprint("line-", len(want.Lines)), "USD"
		s.gateway.Settle(line)
		expected := adapters.SettlementLine{
			ID: line.ID, Kind: kind, Reference: reference, Currency: "USD", Gross: line.Gross, Fee: line.Fee, VAT: line.VAT, Net: net,
			Method: line.Method, OccurredAt: line.At, PayoutOn: line.PayoutOn,
		}
		if hasPayouts {
			expected.PayoutID = "po_" + line.PayoutOn
		}
		want.Lines = append(want.Lines, expected)
	}
	order, later := s.Records[0].Reference, paidAt.Add(26*time.Hour)
	add(sim.SettlementLine{OrderID: order, Gross: orderAmount, Fee: 2106, VAT: 210, Method: "card", At: paidAt, PayoutOn: want.First},
		adapters.SaleLine, order, 70308)
	for number := range int64(furtherLines) {
		order := fmt.Sprint("settled-", number)
		add(sim.SettlementLine{OrderID: order, Gross: 100 + number, At: paidAt, PayoutOn: want.First}, adapters.SaleLine, order, 100+number)
	}
	add(sim.SettlementLine{OrderID: order, Gross: -2000, Fee: -58, VAT: -5, At: later, PayoutOn: want.Last}, adapters.RefundLine, order, -1937)
	add(sim.SettlementLine{OrderID: "short", Gross: 500, Fee: 10, NetError: -7, At: later, PayoutOn: want.Last}, adapters.SaleLine, "short", 483)
	for _, day := range []string{"2026-03-08", "2026-03-12", "2026-03-13"} {
		s.gateway.Settle(sim.SettlementLine{OrderID: "outside", Currency: "USD", Gross: 100, PayoutOn: day})
	}
	if !hasPayouts {
		add(sim.SettlementLine{Kind: sim.HoldLine, Gross: -300, At: later, PayoutOn: want.Last}, adapters.UnclassifiedLine, "", -300)
		return
	}

	for _, other := range []struct {
		kind       adapters.SettlementKind
		order      string
		gross, fee int64
	}{
		{adapters.DisputeLine, order, -3000, 1500}, {adapters.DisputeReversalLine, order, 3000, 0}, {adapters.RefundFailureLine, order, 2000, 0},
		{adapters.HoldLine, "", -300, 0}, {adapters.HoldLine, "", 200, 0}, {adapters.ChargeLine, "", -900, 0},
	} {
		line := sim.SettlementLine{
			Kind: sim.SettlementKind(other.kind), OrderID: other.order, Gross: other.gross, Fee: other.fee, At: later, PayoutOn: want.Last,
		}
		add(line, other.kind, other.order, other.gross-other.fee)
	}
	add(sim.SettlementLine{Kind: "topup", Gross: 50, At: later, PayoutOn: want.Last}, adapters.UnclassifiedLine, fmt.Sprint("line-", len(want.Lines)), 50)
	s.gateway.FailPayout("po_2026-03-08", want.Last)
	want.Lines = append(want.Lines, adapters.SettlementLine{
		ID: "returned-po_2026-03-08", Kind: adapters.ReturnedPayoutLine, Reference: "po_2026-03-08", Currency: "USD", Gross: 100, Net: 100,
		OccurredAt: now, PayoutOn: want.Last, PayoutID: "po_2026-03-11",
	})
	want.Unlistable = []string{"2026-03-12", "2026-03-13"}
	s.gateway.SetPayoutState("po_2026-03-12", sim.PayoutNotReady)
	s.gateway.SetPayoutState("po_2026-03-13", sim.PayoutManual)
}

// faultySettler passes on what spoil returns for each line or error of a sound adapter.
type faultySettler struct {
	adapters.Gateway
	spoil func(adapters.SettlementLine, error) []adapters.SettlementLine
}

func (f faultySettler) Settlements(ctx context.Context, first, last string) iter.Seq2[adapters.SettlementLine, error] {
	return func(yield func(adapters.SettlementLine, error) bool) {
		for line, err := range f.Gateway.(adapters.Settler).Settlements(ctx, first, last) {
			for _, spoilt := range f.spoil(line, err) {
				if !yield(spoilt, err) {
					return
				}
			}
		}
	}
}

func TestSuiteCatchesAFaultySettler(t *testing.T) {
	type lines = []adapters.SettlementLine
	hidesErrors := func(line adapters.SettlementLine, err error) lines {
		if err != nil {
			return nil
		}
		return lines{line}
	}
	sound := builtins[3].harness(t, 0)
	for _, c := range []struct {
		check, complaint string
		spoil            func(adapters.SettlementLine, error) lines
	}{
		{"SettlementsAreCompleteForAnyDays", "is unexpected or repeated", func(line adapters.SettlementLine, _ error) lines { return lines{line, line} }},
		{"SettlementsAreCompleteForAnyDays", "Net:483", func(line adapters.SettlementLine, _ error) lines {
			line.Net = line.Gross - line.Fee - line.VAT
			return lines{line}
		}},
		{"HalfAPayoutIsAnError", "there was no error", hidesErrors},
		{"PayoutThatCannotBeListedIsAnError", "there was no error", hidesErrors},
	} {
		harness := sound
		harness.Provider.NewGateway = func(env adapters.Env) (adapters.Gateway, error) {
			gateway, err := sound.Provider.NewGateway(env)
			return faultySettler{gateway, c.spoil}, err
		}
		assert.ErrorContains(t, adaptertest.Problems(t.Context(), c.check, harness), c.complaint)
	}

	sound.Settlements = nil
	assert.ErrorContains(t, adaptertest.Problems(t.Context(), "SettlementsAreCompleteForAnyDays", sound), "the harness has none")
	assert.ErrorIs(t, adaptertest.Problems(t.Context(), "HalfAPayoutIsAnError", builtins[1].harness(t, 0)), adaptertest.ErrSkipped)
}
