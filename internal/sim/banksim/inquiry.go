package banksim

import (
	"net/http"
	"strconv"
)

const maxInquiryItems = 25

type inquiryBody struct {
	CheckType string `json:"check_type"`
	Time      string `json:"tran_dtime"`
	Count     string `json:"req_cnt"`
	Items     []struct {
		Number string `json:"tran_no"`
		ID     string `json:"org_bank_tran_id"`
		Date   string `json:"org_bank_tran_date"`
		Amount string `json:"org_tran_amt"`
	} `json:"req_list"`
}

func (i inquiryBody) brokenField(wellFormed bool) string {
	rules := []rule{
		{"body", wellFormed},
		{"check_type", i.CheckType == "1"},
		{"tran_dtime", isTime(dateTimeLayout, i.Time)},
		{"req_cnt", i.Count == strconv.Itoa(len(i.Items))},
		{"req_list", len(i.Items) > 0 && len(i.Items) <= maxInquiryItems},
	}
	for _, item := range i.Items {
		rules = append(rules,
			rule{"tran_no", isAN(item.Number, 5)},
			rule{"org_bank_tran_id", tranIDFormat.MatchString(item.ID)},
			rule{"org_bank_tran_date", isTime(dateLayout, item.Date)},
			rule{"org_tran_amt", amountFormat.MatchString(item.Amount)})
	}
	return firstBroken(rules...)
}

type inquiryReply struct {
	envelope
	Count string        `json:"res_cnt"`
	Items []inquiryItem `json:"res_list"`
}

type inquiryItem struct {
	Number string `json:"tran_no"`
	bankBlock
	Amount  string `json:"tran_amt"`
	Account string `json:"wd_fintech_use_num,omitempty"`
	Holder  string `json:"wd_account_holder_name,omitempty"`
	OurText string `json:"dps_print_content,omitempty"`
}

func (b *Bank) inquire(r *http.Request) reply {
	body, wellFormed := readJSON[inquiryBody](r)

	defer b.lock()()
	if refusal := b.admit(r, http.MethodPost, "oob", ""); refusal != "" {
		return envelope{Code: refusal, Message: "refused at the gate"}
	}
	if field := body.brokenField(wellFormed); field != "" {
		return b.malformed(field)
	}

	now, foundAny := b.now(), false
	answer := inquiryReply{envelope: b.envelope("A0000", ""), Count: body.Count}
	for _, asked := range body.Items {
		key := filing{date: asked.Date, id: asked.ID}
		item := inquiryItem{Number: asked.Number, bankBlock: newBankBlock(key, "813"), Amount: asked.Amount}
		made, known := b.transfers[key]
		hidden := made.HiddenFor > 0 && now.Before(made.at.Add(made.HiddenFor))
		if known && !hidden && strconv.FormatInt(made.Amount, 10) == asked.Amount {
			foundAny = true
			item.Code, item.Account, item.Holder, item.OurText = made.codeAt(now), made.Account, accountHolder, made.Reference
		}
		if item.Code != "000" {
			answer.Code = "A0009"
		}
		answer.Items = append(answer.Items, item)
	}
	if !foundAny {
		return b.envelope("A0310", "이체 내역 없음")
	}
	return answer
}
