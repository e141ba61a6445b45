package openbanking

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
)

// Codes of our own, for answers in which the service's would mislead or are missing.
const (
	codeUnreadable    = "unreadable"
	codeOtherTransfer = "other_transfer"
)

func (b *bank) Interpret(answer adapters.Answer) adapters.BankVerdict {
	var kept evidence
	switch err := json.Unmarshal(answer.Body, &kept); {
	case err == nil && kept.Withdrawal != nil:
		return b.codes.judgeWithdrawal(kept, answer.Status)
	case err == nil && len(kept.Inquiries) > 0:
		return b.codes.judgeInquiries(kept)
	default:
		return adapters.BankVerdict{Code: codeUnreadable}
	}
}

// judgeWithdrawal reads the answer to the withdrawal itself, in which both codes are about the money.
func (t codeTable) judgeWithdrawal(kept evidence, status int) adapters.BankVerdict {
	said := kept.Withdrawal
	rspCode, bankRspCode := said.rspCode(), string(said.BankCode)
	verdict := said.verdict(cmp.Or(joinCodes(rspCode, bankRspCode), codeUnreadable))
	verdict.SignOfSuccess = rspCode == serviceSuccess || bankRspCode == bankSuccess
	if said.contradicts(kept) {
		verdict.Code = codeOtherTransfer
		return verdict
	}
	if status != http.StatusOK {
		// The service sends even its refusals with 200, so this came from something in between.
		return verdict
	}
	verdict.BankDate, verdict.At = said.bankDate(), said.time()

	service, bank := t[rspCode], t[bankRspCode]
	switch {
	case rspCode == serviceSuccess && bankRspCode == bankSuccess:
		verdict.Outcome, verdict.SignOfSuccess = adapters.Approved, false
	case service == pending, bank == pending:
		verdict.Outcome = adapters.Pending

	// A refusal counts only if the other code agrees with it, defers to it or is absent. So neither half of a
	// success, nor a timeout, nor a code that we do not know can stand beside one.
	case leavesItToTheBank(rspCode) && bank.isRefusal():
		verdict.Outcome, verdict.Refusal = adapters.Failed, adapters.Refusal(bank)
	case service.isRefusal() && (bankRspCode == "" || bank.isRefusal()):
		verdict.Outcome, verdict.Refusal = adapters.Failed, adapters.Refusal(service)
		if kept.SellersToken && refusesToken(rspCode) {
			verdict.Refusal = adapters.NoConsent
		}
	}
	return verdict
}

// precedence orders what different dates or items may say of one withdrawal. Money that moved outranks everything,
// and a refusal stands only if nothing else leaves room for doubt.
var precedence = []adapters.Outcome{
	adapters.Approved, adapters.Unclear, adapters.Pending, adapters.Failed, adapters.NotFound,
}

func (t codeTable) judgeInquiries(kept evidence) adapters.BankVerdict {
	var verdicts []adapters.BankVerdict
	for _, inquiry := range kept.Inquiries {
		if len(inquiry.Items) == 0 {
			verdict := adapters.BankVerdict{Code: inquiry.rspCode()}
			if t[inquiry.rspCode()] == notFound {
				verdict.Outcome = adapters.NotFound
			}
			verdicts = append(verdicts, verdict)
		}
		for _, item := range inquiry.Items {
			verdicts = append(verdicts, t.judgeItem(kept, inquiry, item))
		}
	}
	verdict := slices.MinFunc(verdicts, func(a, b adapters.BankVerdict) int {
		return slices.Index(precedence, a.Outcome) - slices.Index(precedence, b.Outcome)
	})
	verdict.SignOfSuccess = slices.ContainsFunc(verdicts, func(v adapters.BankVerdict) bool { return v.SignOfSuccess })
	return verdict
}

// judgeItem reads one item of an inquiry, where only the bank's code is about the money. It gives a BankDate only if
// the bank has the withdrawal: a date that was merely echoed would keep later inquiries from asking about the other.
func (t codeTable) judgeItem(kept evidence, inquiry datedInquiry, item inquiryItem) adapters.BankVerdict {
	namesOurs := item.ID != "" || item.Number.number() == inquiryItemNumber
	if !namesOurs || item.contradicts(kept) {
		verdict := item.verdict(codeOtherTransfer)
		verdict.SignOfSuccess = string(item.ID) == kept.BankRef && item.BankCode == bankSuccess
		return verdict
	}
	rspCode, bankRspCode := inquiry.rspCode(), string(item.BankCode)
	verdict := item.verdict(joinCodes(rspCode, bankRspCode))

	switch bank := t[bankRspCode]; {
	case bank == notFound, t[rspCode] == notFound && bankRspCode == "":
		verdict.Outcome = adapters.NotFound
		return verdict
	case !answersInItems(rspCode):
		verdict.SignOfSuccess = bankRspCode == bankSuccess
		return verdict
	case bankRspCode == bankSuccess:
		verdict.Outcome = adapters.Approved
	case bank == pending:
		verdict.Outcome = adapters.Pending
	case bank.isRefusal():
		verdict.Outcome, verdict.Refusal = adapters.Failed, adapters.Refusal(bank)
	default:
		return verdict
	}
	verdict.BankDate = cmp.Or(item.bankDate(), inquiry.AskedDate)
	return verdict
}

// answersInItems reports whether an inquiry with this rsp_code was carried out, so that its items can be believed.
func answersInItems(rspCode string) bool {
	return rspCode == serviceSuccess || leavesItToTheBank(rspCode)
}

func joinCodes(rspCode, bankRspCode string) string { return strings.Trim(rspCode+"/"+bankRspCode, "/") }

// contradicts reports whether the bank spoke of another id or amount. A refusal may leave both out.
func (t transfer) contradicts(asked evidence) bool {
	return t.ID != "" && string(t.ID) != asked.BankRef || t.Amount != "" && t.Amount.number() != asked.Amount
}

// verdict is an unclear verdict that repeats what the bank spoke of.
func (t transfer) verdict(code string) adapters.BankVerdict {
	return adapters.BankVerdict{Code: code, BankRef: string(t.ID), Amount: t.Amount.number()}
}

func (t transfer) bankDate() string {
	if !isDate(string(t.Date)) {
		return ""
	}
	return string(t.Date)
}

// time is zero if the answer has none. It drops the milliseconds, which no statement has.
func (t trace) time() time.Time {
	seconds := t.CallTime[:min(len(t.CallTime), len(dateTimeLayout))]
	moment, _ := time.ParseInLocation(dateTimeLayout, string(seconds), korea)
	return moment
}

// number is zero if the value is absent or malformed.
func (d digits) number() int64 {
	number, _ := strconv.ParseInt(string(d), 10, 64)
	return number
}
