package tosssim

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

const (
	merchantID       = "simshop"
	paymentKeyPrefix = "tpay-"
)

var vocabulary = sim.Vocabulary{
	States: map[sim.State]string{
		sim.Pending:         "IN_PROGRESS",
		sim.AwaitingDeposit: "WAITING_FOR_DEPOSIT",
		sim.Paid:            "DONE",
		sim.Failed:          "ABORTED",
		sim.Cancelled:       "CANCELED",
	},
	PartlyRefunded: "PARTIAL_CANCELED",
	WhollyRefunded: "CANCELED",
}

type payment struct {
	MerchantID         string          `json:"mId"`
	Version            string          `json:"version"`
	Type               string          `json:"type"`
	PaymentKey         string          `json:"paymentKey"`
	OrderID            string          `json:"orderId"`
	Status             string          `json:"status"`
	Method             string          `json:"method"`
	Currency           string          `json:"currency"`
	TotalAmount        json.Number     `json:"totalAmount"`
	BalanceAmount      json.Number     `json:"balanceAmount"`
	RequestedAt        string          `json:"requestedAt"`
	ApprovedAt         *string         `json:"approvedAt"`
	LastTransactionKey *string         `json:"lastTransactionKey"`
	Card               *card           `json:"card"`
	VirtualAccount     *virtualAccount `json:"virtualAccount"`
	Cancels            []cancel        `json:"cancels"`
	Failure            *problem        `json:"failure"`
	Secret             string          `json:"secret"`
}

type card struct {
	Number string `json:"number"`
}

type virtualAccount struct {
	AccountNumber string `json:"accountNumber"`
	CustomerName  string `json:"customerName"`
	DueDate       string `json:"dueDate,omitempty"`
	RefundStatus  string `json:"refundStatus"`
}

type cancel struct {
	TransactionKey   string      `json:"transactionKey"`
	CancelAmount     json.Number `json:"cancelAmount"`
	CancelReason     string      `json:"cancelReason"`
	RefundableAmount json.Number `json:"refundableAmount"`
	CanceledAt       string      `json:"canceledAt"`
	CancelStatus     string      `json:"cancelStatus"`
}

func paymentOf(entry sim.Entry) payment {
	shown := payment{
		MerchantID: merchantID, Version: "2022-11-16", Type: "NORMAL", PaymentKey: entry.Ref,
		OrderID: entry.OrderID, Status: vocabulary.Status(entry.Payment), Method: "카드", Card: &card{sim.CardNumber},
		Currency: entry.Currency, TotalAmount: major(entry.Amount, entry.Currency),
		BalanceAmount: major(entry.Amount, entry.Currency), RequestedAt: stamp(entry.CreatedAt), Secret: sim.PaymentSecret,
	}
	if entry.Recurring {
		shown.Type = "BILLING"
	}
	switch entry.State {
	case sim.Paid:
		shown.ApprovedAt, shown.LastTransactionKey = new(stamp(entry.At)), new(entry.ApprovalID())
		if entry.Method == sim.VirtualAccount {
			shown.payByDeposit(entry)
		}
		shown.addCancels(entry, entry.Refunds)
	case sim.Failed:
		shown.Failure = &problem{"REJECT_CARD_PAYMENT", sim.BuyerName + "님의 카드가 거절되었습니다."}
	case sim.AwaitingDeposit:
		shown.payByDeposit(entry)
	case sim.Cancelled:
		shown.payByDeposit(entry)
		shown.addCancels(entry, []sim.Refund{{ID: entry.ID("close-"), Amount: entry.Amount, At: entry.At}})
	}
	return shown
}

func (p *payment) payByDeposit(entry sim.Entry) {
	p.Method, p.Card = "가상계좌", nil
	p.VirtualAccount = &virtualAccount{AccountNumber: sim.BuyerAccount, CustomerName: sim.BuyerName, RefundStatus: refundStatus(entry)}
	if !entry.Deadline.IsZero() {
		p.VirtualAccount.DueDate = stamp(entry.Deadline)
	}
}

func refundStatus(entry sim.Entry) string {
	switch {
	case len(entry.Refunds) == 0:
		return "NONE"
	case entry.LastSetback() == "":
		return "COMPLETED"
	case entry.LastSetback() == sim.RefundUnderWay:
		return "PENDING"
	case entry.Refunded() < entry.Amount:
		return "PARTIAL_FAILED"
	default:
		return "FAILED"
	}
}

// cancelStatus is DONE for a virtual account, whatever becomes of the transfer to the buyer.
func cancelStatus(entry sim.Entry, refund sim.Refund) string {
	switch state := entry.Setbacks[refund.ID].State; {
	case state == "" || entry.Method == sim.VirtualAccount:
		return "DONE"
	case state == sim.RefundUnderWay:
		return "IN_PROGRESS"
	default:
		return "ABORTED"
	}
}

func (p *payment) addCancels(entry sim.Entry, refunds []sim.Refund) {
	left := entry.Amount
	for _, refund := range refunds {
		if cancelStatus(entry, refund) != "ABORTED" {
			left -= refund.Amount
		}
		p.BalanceAmount, p.LastTransactionKey = major(left, entry.Currency), new(refund.ID)
		p.Cancels = append(p.Cancels, cancel{
			TransactionKey: refund.ID, CancelAmount: major(refund.Amount, entry.Currency), RefundableAmount: p.BalanceAmount,
			CancelReason: "asked for by " + sim.BuyerName, CanceledAt: stamp(refund.At), CancelStatus: cancelStatus(entry, refund),
		})
	}
}

func major(minor int64, currency string) json.Number {
	if currency == "KRW" || currency == "JPY" {
		return json.Number(fmt.Sprint(minor))
	}
	return json.Number(fmt.Sprintf("%d.%02d", minor/100, max(minor, -minor)%100))
}

func stamp(moment time.Time) string { return moment.In(seoul).Format(time.RFC3339) }
