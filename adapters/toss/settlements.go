package toss

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"net/url"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/korea"
	"github.com/tieout/tieout/adapters/rest"
)

// settlement is one approval or cancel, with what Toss pays for it. Every amount of a cancel is negative.
type settlement struct {
	TransactionKey string      `json:"transactionKey"`
	PaymentKey     string      `json:"paymentKey"`
	OrderID        string      `json:"orderId"`
	Currency       string      `json:"currency"`
	Method         string      `json:"method"`
	Amount         json.Number `json:"amount"`
	// A row has Fee, its parts in Fees, or both. Each includes VAT.
	Fee  json.Number `json:"fee"`
	Fees []struct {
		Fee json.Number `json:"fee"`
	} `json:"fees"`
	// SupplyAmount and VAT are the fee's, not the sale's.
	SupplyAmount json.Number `json:"supplyAmount"`
	VAT          json.Number `json:"vat"`
	InterestFee  json.Number `json:"interestFee"`
	PayOutAmount json.Number `json:"payOutAmount"`
	// ApprovedAt is the approval's time, also on a cancel's row.
	ApprovedAt  string  `json:"approvedAt"`
	PaidOutDate string  `json:"paidOutDate"`
	Cancel      *cancel `json:"cancel"`
}

// Settlements asks for a day at a time, because Toss does not document its longest range.
func (g *gateway) Settlements(ctx context.Context, first, last string) iter.Seq2[adapters.SettlementLine, error] {
	return rest.Settlements(first, last, func(first, last time.Time) iter.Seq2[[]adapters.SettlementLine, error] {
		return func(yield func([]adapters.SettlementLine, error) bool) {
			for day, page := first, 1; !day.After(last); page++ {
				lines, err := g.settlementPage(ctx, day.Format(time.DateOnly), page)
				if !yield(lines, err) || err != nil {
					return
				}
				// Nothing marks the last page, so only an empty one ends the day.
				if len(lines) == 0 {
					day, page = day.AddDate(0, 0, 1), 0
				}
			}
		}
	})
}

// settlementPage must stay a GET: a POST to the same path asks Toss to settle a payment.
func (g *gateway) settlementPage(ctx context.Context, day string, page int) ([]adapters.SettlementLine, error) {
	query := url.Values{"dateType": {"paidOutDate"}, "startDate": {day}, "endDate": {day}, "page": {strconv.Itoa(page)}, "size": {"5000"}}
	rows, err := rest.Fetch[[]settlement](ctx, g.api, "/v1/settlements", query)
	if err != nil {
		return nil, err
	}
	if rows == nil {
		return nil, errors.New("the response holds no list")
	}
	lines := make([]adapters.SettlementLine, len(rows))
	for index, row := range rows {
		if lines[index], err = row.line(); err != nil {
			return nil, fmt.Errorf("line %.80q of order %.80q: %w", row.TransactionKey, row.OrderID, err)
		}
	}
	return lines, nil
}

func (s settlement) line() (adapters.SettlementLine, error) {
	line, err := s.amounts()
	if err != nil {
		return adapters.SettlementLine{}, err
	}
	line.ID, line.Reference = cmp.Or(s.TransactionKey, s.PaymentKey), cmp.Or(s.OrderID, s.PaymentKey)
	line.Method, line.OccurredAt, line.PayoutOn = s.Method, korea.Time(s.ApprovedAt), s.PaidOutDate
	switch {
	case line.Reference == "", line.Gross == 0:
		line.Kind = adapters.UnclassifiedLine
	case s.isCancel(line.Gross):
		line.Kind, line.OccurredAt = adapters.RefundLine, korea.Time(s.Cancel.CanceledAt)
		// Older rows have no key, and a payment can have several cancels.
		line.ID = cmp.Or(s.Cancel.TransactionKey, s.TransactionKey, fmt.Sprintf("%s:%s:%d", s.PaymentKey, s.Cancel.CanceledAt, line.Gross))
	case line.Gross < 0:
		// Without a cancel, nothing says that this is a refund, or when it was made.
		line.Kind = adapters.UnclassifiedLine
	default:
		line.Kind = adapters.SaleLine
	}
	return line, nil
}

// isCancel also holds for a cancel's own row with the wrong sign, which must not pass for a sale.
func (s settlement) isCancel(gross int64) bool {
	return s.Cancel != nil && (gross < 0 || s.TransactionKey != "" && s.TransactionKey == s.Cancel.TransactionKey)
}

func (s settlement) amounts() (adapters.SettlementLine, error) {
	if s.Amount == "" || s.PayOutAmount == "" {
		return adapters.SettlementLine{}, errors.New("it lacks amount or payOutAmount")
	}
	row := rowAmounts{code: s.Currency}
	line := adapters.SettlementLine{Gross: row.read(s.Amount), Net: row.read(s.PayOutAmount), Fee: row.read(s.Fee), VAT: row.read(s.VAT)}
	supply := row.read(s.SupplyAmount)
	switch {
	case s.Fee != "":
	case len(s.Fees) > 0:
		for _, part := range s.Fees {
			line.Fee += row.read(part.Fee)
		}
	default:
		line.Fee = supply + line.VAT
	}
	if s.VAT != "" && (s.SupplyAmount == "" || supply+line.VAT == line.Fee) {
		line.Fee -= line.VAT
	} else {
		line.VAT, line.FeeHasVAT = 0, true
	}
	// Toss does not say whether the instalment fee is inside the fee. The payout shows it.
	if interest := row.read(s.InterestFee); line.Gross-line.Fee-line.VAT-interest == line.Net {
		line.Fee += interest
	}
	if row.unreadable {
		return adapters.SettlementLine{}, errors.New("an amount is not exact in a known currency")
	}
	line.Currency = row.currency
	return line, nil
}

// rowAmounts reads the amounts of one row, and remembers if any is unreadable.
type rowAmounts struct {
	code       string
	currency   adapters.Currency
	unreadable bool
}

// read takes an amount that is left out for 0.
func (r *rowAmounts) read(amount json.Number) int64 {
	if amount == "" {
		return 0
	}
	// Nearly every amount is whole won, and needs no exact fractions.
	if won, err := amount.Int64(); err == nil && r.code == "KRW" {
		r.currency = "KRW"
		return won
	}
	exact := money(amount, r.code)
	r.currency, r.unreadable = exact.Currency, r.unreadable || exact.Currency == ""
	return exact.Amount
}
