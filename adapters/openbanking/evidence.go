package openbanking

import (
	"encoding/json"
	"fmt"
	"regexp"

	"github.com/tieout/tieout/adapters"
)

// evidence is an [adapters.Answer]'s body: what we asked about, and all that may be kept of what the service said.
// The types below are the allow-list. Nothing else in an answer is ever decoded.
type evidence struct {
	BankRef string `json:"bank_tran_id"`
	Amount  int64  `json:"amount"`
	// SellersToken says that the withdrawal went out under the seller's token rather than ours.
	SellersToken bool `json:"sellers_token,omitempty"`

	Withdrawal *withdrawalAnswer `json:"withdrawal,omitempty"`
	Inquiries  []datedInquiry    `json:"inquiries,omitempty"`
}

func (e evidence) answer(status int) (adapters.Answer, error) {
	body, err := json.Marshal(e)
	if err != nil {
		return adapters.Answer{}, fmt.Errorf("encode the answer: %w", err)
	}
	return adapters.Answer{Status: status, Body: body}, nil
}

type withdrawalAnswer struct {
	envelope
	trace
	transfer
}

type datedInquiry struct {
	AskedDate string `json:"org_bank_tran_date"`
	inquiryAnswer
}

type inquiryAnswer struct {
	envelope
	trace
	Items []inquiryItem `json:"res_list,omitempty"`
}

type inquiryItem struct {
	Number digits `json:"tran_no,omitempty"`
	transfer
}

// trace is what KFTC's support desk finds a call by.
type trace struct {
	CallID   identifier `json:"api_tran_id,omitempty"`
	CallTime digits     `json:"api_tran_dtm,omitempty"`
}

// transfer is what a bank said of one withdrawal.
type transfer struct {
	ID       identifier `json:"bank_tran_id,omitempty"`
	Date     digits     `json:"bank_tran_date,omitempty"`
	Bank     bankCode   `json:"bank_code_tran,omitempty"`
	BankCode bankCode   `json:"bank_rsp_code,omitempty"`
	Amount   digits     `json:"tran_amt,omitempty"`
}

// Each kept value is held to its format, so that free text cannot get into the evidence under an allowed name.
type (
	serviceCode string
	bankCode    string
	digits      string
	identifier  string
)

// malformed stands for a value that was present but not in its format. It equals no code, id, date or amount.
const malformed = "malformed"

var (
	serviceCodeFormat = regexp.MustCompile(`^[A-Z][A-Z0-9]{4}$`)
	bankCodeFormat    = regexp.MustCompile(`^[A-Z0-9]{3}$`)
	digitsFormat      = regexp.MustCompile(`^\d{1,17}$`)
	identifierFormat  = regexp.MustCompile(`^[A-Za-z0-9_-]{1,40}$`)
)

func (c *serviceCode) UnmarshalJSON(raw []byte) error { return keepIf(serviceCodeFormat, raw, c) }

func (c *bankCode) UnmarshalJSON(raw []byte) error { return keepIf(bankCodeFormat, raw, c) }

func (d *digits) UnmarshalJSON(raw []byte) error { return keepIf(digitsFormat, raw, d) }

func (i *identifier) UnmarshalJSON(raw []byte) error { return keepIf(identifierFormat, raw, i) }

func keepIf[Value ~string](format *regexp.Regexp, raw []byte, into *Value) error {
	var value text
	err := value.UnmarshalJSON(raw)
	if value != "" && !format.MatchString(string(value)) {
		value = malformed
	}
	*into = Value(value)
	return err
}
