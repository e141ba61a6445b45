package openbanking

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters"
)

const (
	inquiryPath       = "/v2.0/transfer/result"
	checkWithdrawal   = "1"
	inquiryItemNumber = 1

	// midnightMargin allows for the request's journey, and for the service's clock differing from ours.
	midnightMargin = 30 * time.Minute
	// maxSendWindow bounds the number of dates that one inquiry asks about.
	maxSendWindow = 48 * time.Hour
)

type inquiryRequest struct {
	CheckType string            `json:"check_type"`
	Time      string            `json:"tran_dtime"`
	Count     string            `json:"req_cnt"`
	Items     []inquiryQuestion `json:"req_list"`
}

type inquiryQuestion struct {
	Number string `json:"tran_no"`
	ID     string `json:"org_bank_tran_id"`
	Date   string `json:"org_bank_tran_date"`
	Amount string `json:"org_tran_amt"`
}

// Inquire asks about each possible date in a request of its own. The envelope's "no such transfer" names no item, so
// in a request for two dates it could hide a success under the other.
func (b *bank) Inquire(ctx context.Context, withdrawal adapters.Withdrawal) (adapters.Answer, error) {
	dates, err := possibleDates(withdrawal)
	if err != nil {
		return adapters.Answer{}, err
	}
	token, err := b.institution.obtain(ctx)
	if err != nil {
		return adapters.Answer{}, err
	}

	kept := evidence{BankRef: withdrawal.BankRef, Amount: withdrawal.Money.Amount}
	var firstFault error
	for _, date := range dates {
		said, err := b.ask(ctx, token, kept.BankRef, date, kept.Amount)
		if err == nil || said.showsSuccess() {
			kept.Inquiries = append(kept.Inquiries, datedInquiry{AskedDate: date, inquiryAnswer: said})
		}
		firstFault = cmp.Or(firstFault, err)
	}
	// A date that went unanswered may be the one that has the money. Only a sign of success is worth keeping then,
	// and with it the verdict is approved or unclear.
	if firstFault != nil && !slices.ContainsFunc(kept.Inquiries, datedInquiry.showsSuccess) {
		return adapters.Answer{}, firstFault
	}
	return kept.answer(http.StatusOK)
}

// ask returns an error unless the service looked the withdrawal up.
func (b *bank) ask(ctx context.Context, token adapters.Secret, id, date string, amount int64) (inquiryAnswer, error) {
	request, err := newPost(ctx, b.settings.BaseURL+inquiryPath, inquiryRequest{
		CheckType: checkWithdrawal, Time: koreanDateTime(b.now()), Count: "1",
		Items: []inquiryQuestion{
			{Number: strconv.Itoa(inquiryItemNumber), ID: id, Date: date, Amount: strconv.FormatInt(amount, 10)},
		},
	})
	if err != nil {
		return inquiryAnswer{}, err
	}
	said, response, err := call[inquiryAnswer](b.client, request, b.institution, token)
	switch rspCode := said.rspCode(); {
	case err != nil:
		return inquiryAnswer{}, err
	case response.Status != http.StatusOK:
		return inquiryAnswer{}, b.fault("inquiry", response, rspCode)
	case rspCode == serviceSuccess, b.codes[rspCode] == notFound, leavesItToTheBank(rspCode) && len(said.Items) > 0:
		return said, nil
	default:
		return said, b.fault("inquiry", response, rspCode)
	}
}

func (a inquiryAnswer) showsSuccess() bool {
	return slices.ContainsFunc(a.Items, func(item inquiryItem) bool { return item.BankCode == bankSuccess })
}

// possibleDates lists the Korean dates under which the service may have filed the withdrawal.
func possibleDates(withdrawal adapters.Withdrawal) ([]string, error) {
	if isDate(withdrawal.BankDate) {
		return []string{withdrawal.BankDate}, nil
	}
	window := max(withdrawal.SendDeadline.Sub(withdrawal.SentAt), 0)
	if withdrawal.SentAt.IsZero() || window > maxSendWindow {
		return nil, errors.New("the withdrawal's times do not say on which date it was sent")
	}

	var dates []string
	last := koreanDate(withdrawal.SentAt.Add(window + midnightMargin))
	for moment := withdrawal.SentAt.Add(-midnightMargin); koreanDate(moment) <= last; moment = moment.Add(24 * time.Hour) {
		dates = append(dates, koreanDate(moment))
	}
	return dates, nil
}
