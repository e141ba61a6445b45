package openbanking

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/ratelimit"
)

const (
	listPath = "/v2.0/account/transaction_list/fin_num"
	pageSize = 25
	// maxPages allows 2.5 million lines in one period.
	maxPages = 100_000
)

type page struct {
	envelope
	BankCode bankCode `json:"bank_rsp_code"`
	Count    digits   `json:"page_record_cnt"`
	HasNext  text     `json:"next_page_yn"`
	Cursor   text     `json:"befor_inquiry_trace_info"`
	Rows     []row    `json:"res_list"`
}

// Records lists our collection account, oldest first.
func (b *bank) Records(ctx context.Context, period adapters.Period) iter.Seq2[adapters.Record, error] {
	return func(yield func(adapters.Record, error) bool) {
		var recent []line
		for lines, err := range b.pages(ctx, period) {
			if err != nil {
				yield(adapters.Record{}, err)
				return
			}
			lines = lines[overlap(recent, lines):]
			for _, line := range lines {
				if period.Contains(line.at) && !yield(line.record(), nil) {
					return
				}
			}
			recent = append(recent, lines...)
			recent = recent[max(len(recent)-pageSize, 0):]
		}
	}
}

// pages yields the lines of each page of the Korean dates that the period touches.
func (b *bank) pages(ctx context.Context, period adapters.Period) iter.Seq2[[]line, error] {
	return func(yield func([]line, error) bool) {
		if !period.From.Before(period.Until) {
			return
		}
		var cursor text
		followed := map[text]bool{cursor: true}
		for number := 1; number <= maxPages; number++ {
			// Each try is a new request, because the service takes a bank_tran_id only once.
			listed, err := ratelimit.Retry(ctx, func() (page, error) { return b.fetchPage(ctx, period, cursor) })
			var lines []line
			if err == nil {
				lines, err = listed.lines()
			}
			if err == nil && listed.HasNext == "Y" && followed[listed.Cursor] {
				err = errors.New("more pages are promised, but the cursor does not advance")
			}
			if err != nil {
				yield(nil, fmt.Errorf("transaction list, page %d: %w", number, err))
				return
			}
			if !yield(lines, nil) || listed.HasNext == "N" {
				return
			}
			cursor = listed.Cursor
			followed[cursor] = true
		}
		yield(nil, fmt.Errorf("the transaction list does not end within %d pages", maxPages))
	}
}

func (b *bank) fetchPage(ctx context.Context, period adapters.Period, cursor text) (page, error) {
	token, err := b.ownAccountToken(ctx)
	if err != nil {
		return page{}, err
	}
	query := url.Values{
		"bank_tran_id":    {b.settings.newReadID()},
		"fintech_use_num": {b.settings.FintechUseNum},
		"inquiry_type":    {"A"}, // All: money in and out.
		"inquiry_base":    {"D"}, // By date.
		"from_date":       {koreanDate(period.From)},
		"to_date":         {koreanDate(period.Until.Add(-time.Nanosecond))},
		"sort_order":      {"A"}, // Ascending, so that new lines do not shift the pages.
		"tran_dtime":      {koreanDateTime(b.now())},
	}
	if cursor != "" {
		query.Set("befor_inquiry_trace_info", string(cursor))
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, b.settings.BaseURL+listPath+"?"+query.Encode(), nil)
	if err != nil {
		return page{}, errors.New("the request could not be made") // The cause would quote our fintech_use_num.
	}

	listed, response, err := call[page](b.client, request, b.ownAccount, token)
	answered := response.Status == http.StatusOK
	switch {
	case err != nil:
		return page{}, err
	// After a page that promised more, "no transactions" is a contradiction rather than an end.
	case answered && listed.Code == noTransactions && cursor == "":
		return page{HasNext: "N"}, nil
	case answered && listed.Code == serviceSuccess && (listed.BankCode == bankSuccess || listed.BankCode == ""):
		return listed, nil
	case listed.BankCode != "":
		return page{}, b.fault("bank code "+string(listed.BankCode), response, listed.rspCode())
	default:
		return page{}, b.fault("no list", response, listed.rspCode())
	}
}

func (b *bank) ownAccountToken(ctx context.Context) (adapters.Secret, error) {
	switch {
	case b.settings.FintechUseNum == "":
		return "", adapters.Faultf(adapters.KeyRejected, "listing our account needs the setting fintech_use_num")
	case b.ownAccount == nil:
		return "", adapters.Faultf(adapters.KeyRejected, "listing our account with scope oob needs the setting account_token")
	}
	token, err := b.ownAccount.obtain(ctx)
	if refused, isRefused := errors.AsType[*adapters.Refused](err); isRefused {
		return "", adapters.Faultf(adapters.KeyRejected, "account_token needs a new consent (%s)", refused.Code)
	}
	return token, err
}

func (p page) lines() ([]line, error) {
	if p.HasNext != "Y" && p.HasNext != "N" {
		return nil, errors.New("next_page_yn is neither Y nor N")
	}
	if p.Count != "" && p.Count.number() != int64(len(p.Rows)) {
		return nil, fmt.Errorf("page_record_cnt is %s, but there are %d rows", p.Count, len(p.Rows))
	}
	lines := make([]line, len(p.Rows))
	for index, row := range p.Rows {
		var err error
		if lines[index], err = row.read(); err != nil {
			return nil, fmt.Errorf("row %d, %w", index+1, err)
		}
	}
	return lines, nil
}
