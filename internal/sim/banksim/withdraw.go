package banksim

import (
	"net/http"
	"slices"
	"strconv"
	"time"
)

// Request is a withdrawal as it reached the bank.
type Request struct {
	Account, Reference, BankRef string
	Amount                      int64
}

// Behaviour is how slowly or wrongly the bank deals with one withdrawal. The money moves at once whatever it says.
type Behaviour struct {
	// InProgressFor is how long the answer and inquiries say "in progress".
	InProgressFor time.Duration
	// HiddenFor is how long inquiries say "not found".
	HiddenFor time.Duration
	// PostAfter is how much later our statement shows the money, dated then.
	PostAfter time.Duration
	// SaysNoFunds has the answer and inquiries say "no funds", although the money was taken.
	SaysNoFunds bool
}

// Debit is money really taken from a seller.
type Debit struct {
	Account, Reference, BankRef string
	Amount                      int64
	At                          time.Time
	// Returned says that all of it went back. ReturnedAmount is how much did.
	Returned       bool
	ReturnedAmount int64
}

// transfer is a withdrawal that got as far as the seller's bank, and so can be asked about.
type transfer struct {
	Request
	Behaviour
	at   time.Time
	code string
}

func (t transfer) codeAt(now time.Time) string {
	if t.InProgressFor > 0 && now.Before(t.at.Add(t.InProgressFor)) {
		return "400"
	}
	return t.code
}

// Refuse answers the account's withdrawals with a rsp_code (5 characters) or a bank_rsp_code (3). "" lifts it.
// Only the second kind reaches the seller's bank, so only that kind is found by an inquiry.
func (b *Bank) Refuse(account, code string) {
	defer b.lock()()
	b.refusals[account] = code
}

// ChooseBehaviour has choose pick each withdrawal's behaviour. It runs concurrently, and may call the bank's methods.
func (b *Bank) ChooseBehaviour(choose func(Request) Behaviour) {
	defer b.lock()()
	b.behaviour = choose
}

// Requests lists every withdrawal request that reached the bank, refused ones too, oldest first.
func (b *Bank) Requests() []Request {
	defer b.lock()()
	return slices.Clone(b.requests)
}

// Debits lists the money really taken, oldest first.
func (b *Bank) Debits() []Debit {
	defer b.lock()()
	return slices.Clone(b.debits)
}

// Return gives the latest debit with that reference back to its seller, once. It panics if there is none, since the
// caller's scenario is then not the one that it believes.
func (b *Bank) Return(reference string, at time.Time) {
	defer b.lock()()
	debit := b.debitOf(reference)
	b.giveBack(debit, debit.Amount, at)
}

// ReturnPart is Return for a part of the debit. It gives back no more than is left.
func (b *Bank) ReturnPart(reference string, amount int64, at time.Time) {
	defer b.lock()()
	b.giveBack(b.debitOf(reference), amount, at)
}

func (b *Bank) debitOf(reference string) *Debit {
	index, debited := b.latestDebit[reference]
	if !debited {
		panic("banksim: no debit has the reference " + reference)
	}
	return &b.debits[index]
}

func (b *Bank) giveBack(debit *Debit, amount int64, at time.Time) {
	amount = min(amount, debit.Amount-debit.ReturnedAmount)
	if amount <= 0 {
		return
	}
	debit.ReturnedAmount += amount
	debit.Returned = debit.ReturnedAmount == debit.Amount
	b.funds[debit.Account] += amount
	b.statement.post(debit.Reference, -amount, at)
}

type withdrawalBody struct {
	ID               string `json:"bank_tran_id"`
	OurAccountType   string `json:"cntr_account_type"`
	OurAccount       string `json:"cntr_account_num"`
	OurText          string `json:"dps_print_content"`
	Account          string `json:"fintech_use_num"`
	SellerText       string `json:"wd_print_content"`
	Amount           string `json:"tran_amt"`
	Time             string `json:"tran_dtime"`
	ClientName       string `json:"req_client_name"`
	ClientAccount    string `json:"req_client_fintech_use_num"`
	ClientNumber     string `json:"req_client_num"`
	Purpose          string `json:"transfer_purpose"`
	RecipientName    string `json:"recv_client_name"`
	RecipientBank    string `json:"recv_client_bank_code"`
	RecipientAccount string `json:"recv_client_account_num"`
}

func (w withdrawalBody) brokenField(wellFormed bool) string {
	return firstBroken(
		rule{"body", wellFormed},
		rule{"bank_tran_id", tranIDFormat.MatchString(w.ID)},
		rule{"cntr_account_type", w.OurAccountType == "N" || w.OurAccountType == "C"},
		rule{"cntr_account_num", isAN(w.OurAccount, 16)},
		rule{"dps_print_content", isAH(w.OurText, 20)},
		rule{"fintech_use_num", isAN(w.Account, 24)},
		rule{"wd_print_content", w.SellerText == "" || isAH(w.SellerText, 14)},
		rule{"tran_amt", amountFormat.MatchString(w.Amount)},
		rule{"tran_dtime", isTime(dateTimeLayout, w.Time)},
		rule{"req_client_name", isAH(w.ClientName, 20)},
		rule{"req_client_fintech_use_num", isAN(w.ClientAccount, 24)},
		rule{"req_client_num", isAN(w.ClientNumber, 20)},
		rule{"transfer_purpose", slices.Contains([]string{"TR", "ST", "RC", "WD", "EX", "AU"}, w.Purpose)},
		rule{"recv_client_name", w.RecipientName == "" || isAH(w.RecipientName, 20)},
		rule{"recv_client_bank_code", w.RecipientBank == "" || isAN(w.RecipientBank, 3)},
		rule{"recv_client_account_num", w.RecipientAccount == "" || isAN(w.RecipientAccount, 16)},
	)
}

// withdrawalReply carries personal details as the real one does, so that a test can see whether they are kept.
type withdrawalReply struct {
	envelope
	bankBlock
	OurText       string `json:"dps_print_content"`
	Account       string `json:"fintech_use_num"`
	MaskedAccount string `json:"account_num_masked"`
	Holder        string `json:"account_holder_name"`
	Amount        string `json:"tran_amt"`
}

const (
	accountHolder = "홍길동"
	maskedAccount = "110-123-***789"
	noFunds       = "453"
)

func (b *Bank) withdraw(r *http.Request) reply {
	body, wellFormed := readJSON[withdrawalBody](r)
	amount, _ := strconv.ParseInt(body.Amount, 10, 64)
	request := Request{Account: body.Account, Reference: body.OurText, BankRef: body.ID, Amount: amount}
	behaviour := b.receive(request)

	defer b.lock()()
	if refusal := b.admit(r, http.MethodPost, "transfer", body.Account); refusal != "" {
		return envelope{Code: refusal, Message: "refused at the gate"}
	}
	if field := body.brokenField(wellFormed); field != "" {
		return b.malformed(field)
	}
	_, open := b.funds[body.Account]
	switch refusal := b.refusals[body.Account]; {
	case !b.claimID(body.ID):
		return b.envelope("A0326", "은행거래고유번호 중복")
	case body.OurAccount != collectionAccount:
		return b.envelope("A0322", "미등록된 약정 계좌")
	case len(refusal) == 5:
		return b.envelope(refusal, "거래 거절")
	case !open && refusal == "":
		return b.envelope("A0323", "등록되지 않은 계좌")
	}

	now := b.now()
	key := filing{date: koreanDate(now), id: body.ID}
	made := transfer{Request: request, Behaviour: behaviour, at: now}
	made.code = b.debit(made)
	b.transfers[key] = made

	envelopeCode := "A0002"
	switch made.codeAt(now) {
	case "000":
		envelopeCode = "A0000"
	case "400":
		envelopeCode = "A0001"
	}
	return withdrawalReply{
		envelope: b.envelope(envelopeCode, ""), bankBlock: newBankBlock(key, made.codeAt(now)),
		OurText: body.OurText, Account: body.Account, MaskedAccount: maskedAccount, Holder: accountHolder, Amount: body.Amount,
	}
}

// receive notes the request, and asks for its behaviour with the bank unlocked.
func (b *Bank) receive(request Request) Behaviour {
	unlock := b.lock()
	b.requests = append(b.requests, request)
	choose := b.behaviour
	unlock()
	if choose == nil {
		return Behaviour{}
	}
	return choose(request)
}

// debit moves the money if the seller's bank allows it, and returns that bank's code.
func (b *Bank) debit(t transfer) (code string) {
	if refusal := b.refusals[t.Account]; refusal != "" {
		return refusal
	}
	if b.funds[t.Account] < t.Amount {
		return noFunds
	}
	b.funds[t.Account] -= t.Amount
	b.latestDebit[t.Reference] = len(b.debits)
	b.debits = append(b.debits,
		Debit{Account: t.Account, Reference: t.Reference, BankRef: t.BankRef, Amount: t.Amount, At: t.at})
	b.statement.post(t.Reference, t.Amount, t.at.Add(t.PostAfter))
	if t.SaysNoFunds {
		return noFunds
	}
	return "000"
}
