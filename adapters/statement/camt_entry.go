package statement

import (
	"cmp"
	"encoding/xml"
	"iter"
	"math/big"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/phrase"
)

const booked = "BOOK"

type camtAmount struct {
	Value    string `xml:",chardata"`
	Currency string `xml:"Ccy,attr"`
}

// camtMoney takes its sign from the indicator alone. A reversal's indicator already points the way the money went.
type camtMoney struct {
	Amount camtAmount `xml:"Amt"`
	Side   string     `xml:"CdtDbtInd"`
}

type camtEntry struct {
	camtMoney
	Status struct {
		// The status is the element's own text up to version 06, and a child's after that.
		Text        string `xml:",chardata"`
		Code        string `xml:"Cd"`
		Proprietary string `xml:"Prtry"`
	} `xml:"Sts"`
	Booked        camtDate    `xml:"BookgDt"`
	Value         camtDate    `xml:"ValDt"`
	BankReference string      `xml:"AcctSvcrRef"`
	Batch         string      `xml:"NtryDtls>Btch>PmtInfId"`
	Details       camtDetails `xml:"NtryDtls>TxDtls"`
	Information   string      `xml:"AddtlNtryInf"`
}

type camtDetail struct {
	camtMoney
	// Version 02 has a detail's amount only here.
	Transacted  camtAmount `xml:"AmtDtls>TxAmt>Amt"`
	EndToEnd    string     `xml:"Refs>EndToEndId"`
	Instruction string     `xml:"Refs>InstrId"`
	Structured  []string   `xml:"RmtInf>Strd>CdtrRefInf>Ref"`
	Remittance  []string   `xml:"RmtInf>Ustrd"`
	Debtor      camtParty  `xml:"RltdPties>Dbtr"`
	Creditor    camtParty  `xml:"RltdPties>Cdtr"`
	Return      string     `xml:"RtrInf>Rsn>Cd"`
	Information string     `xml:"AddtlTxInf"`
}

type camtParty struct {
	Name      string `xml:"Nm"`
	PartyName string `xml:"Pty>Nm"`
}

func (m camtMoney) signed() (adapters.Money, error) {
	currency, err := adapters.ParseCurrency(oneLine(m.Amount.Currency))
	if err != nil {
		return adapters.Money{}, phrase.New("in Amt, %w", err)
	}
	money, err := adapters.ParseMoney(oneLine(m.Amount.Value), currency)
	switch side := oneLine(m.Side); {
	case err != nil:
		return adapters.Money{}, phrase.New("in Amt, %w", err)
	case money.Amount < 0:
		return adapters.Money{}, phrase.New("in Amt, %q is negative, which the format forbids", money.Decimal())
	case side == "DBIT":
		money.Amount = -money.Amount
	case side != "CRDT":
		return adapters.Money{}, phrase.New("in CdtDbtInd, %.20q is not CRDT or DBIT", side)
	}
	return money, nil
}

func (r *camtReader) readEntry(statement *draft, start xml.StartElement) (err error) {
	var entry camtEntry
	if err := r.decoder.DecodeElement(&entry, &start); err != nil {
		return err
	}
	switch status := oneLine(entry.Status.Text + entry.Status.Code + entry.Status.Proprietary); status {
	case booked:
	case "PDNG", "INFO", "FUTR":
		return nil
	default:
		return phrase.New("in Sts, %.40q does not say whether the entry is booked", status)
	}

	record := adapters.Record{Status: booked}
	if record.Money, err = entry.signed(); err != nil {
		return err
	}
	if record.OccurredAt, record.DateOnly, err = cmp.Or(entry.Booked, entry.Value).read(r.zone); err != nil {
		return err
	}
	if record.OccurredAt.IsZero() {
		return phrase.New("it has neither a booking date nor a value date")
	}
	if err := statement.count(record.Money); err != nil {
		return err
	}
	// Each record of a batch repeats the entry's own texts.
	repeated := int64(len(entry.Details)) * int64(len(entry.Side)+len(entry.Information)+len(entry.BankReference))
	if err := r.work.Spend(repeated); err != nil {
		return err
	}
	for part := range entry.records(record) {
		if err := r.result.emit(statement, part); err != nil {
			return err
		}
	}
	return nil
}

// records gives the entry as one record, or as one for each part of a batch if the parts add up to it.
// Fees and conversions keep them from it, and only the entry's own amount moved the balance.
func (e camtEntry) records(whole adapters.Record) iter.Seq[adapters.Record] {
	return func(yield func(adapters.Record) bool) {
		amounts := e.split(whole.Money)
		if amounts == nil {
			camtDetail{Instruction: e.Batch}.describe(&whole, e)
			yield(whole)
			return
		}
		for index, money := range amounts {
			part := whole
			part.Money = money
			e.Details[index].describe(&part, e)
			if !yield(part) {
				return
			}
		}
	}
}

// split returns the amount of each detail, or nil if they do not add up to the whole.
func (e camtEntry) split(whole adapters.Money) []adapters.Money {
	if len(e.Details) == 1 {
		return []adapters.Money{whole}
	}
	var amounts []adapters.Money
	sum := new(big.Int)
	for _, detail := range e.Details {
		money, err := camtMoney{cmp.Or(detail.Amount, detail.Transacted), cmp.Or(detail.Side, e.Side)}.signed()
		if err != nil || money.Currency != whole.Currency {
			return nil
		}
		amounts = append(amounts, money)
		sum.Add(sum, big.NewInt(money.Amount))
	}
	if sum.Cmp(big.NewInt(whole.Amount)) != 0 {
		return nil
	}
	return amounts
}

func (d camtDetail) describe(record *adapters.Record, entry camtEntry) {
	party := d.Debtor
	if record.Money.Amount < 0 {
		party = d.Creditor
	}
	describe(record, []string{
		provided(d.EndToEnd), oneLine(strings.Join(d.Structured, " ")), oneLine(strings.Join(d.Remittance, " ")),
		provided(d.Instruction), oneLine(d.Information), oneLine(entry.Information),
	}, oneLine(party.Name+party.PartyName), oneLine(d.Return))
	record.Reference = cmp.Or(record.Reference, provided(entry.BankReference))
}

// provided drops the words that banks write where a reference is required and there is none.
func provided(reference string) string {
	if reference = oneLine(reference); reference == "NOTPROVIDED" || reference == "NONREF" {
		return ""
	}
	return reference
}
