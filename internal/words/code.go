package words

import (
	"strings"

	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

// Code is a provider's code as it is, and one of tieout's own in words.
func (v Voice) Code(code string) string {
	first, rest, _ := strings.Cut(code, ":")
	if first == debt.NoAnswer {
		return v.T("no answer came")
	}
	if said := v.ownCode(code); said != "" {
		return said
	}
	if doubt := v.doubt(rest); doubt != "" {
		return v.T("%s, but %s", v.Verbatim(first), doubt)
	}
	if _, isTerm := koreanTerms[code]; isTerm {
		return v.Word(code)
	}
	return v.Verbatim(code)
}

// ownCode words a code that tieout or an adapter gives where the provider gave none. It is empty for any other.
func (v Voice) ownCode(code string) string {
	switch code {
	case debt.NeverLeft:
		return v.T("the request was not sent")
	case recon.EarlierPayment:
		return v.T("the original is not in the books")
	case "reported_approved":
		return v.T("the producer reported an approval")
	case "reported_cancelled":
		return v.T("the producer reported a cancel")
	case "reported_failed":
		return v.T("the producer reported a failure")
	case "files_only":
		return v.T("the provider has only files")
	case "unreadable", "unreadable_answer":
		return v.T("the answer could not be read")
	case "impossible_order_id":
		return v.T("the gateway cannot have such an order id")
	case "no_gateway_ref":
		return v.T("the gateway's id of the payment is missing")
	case "too_many_intents":
		return v.T("the order has too many attempts at the gateway")
	case "other_transfer":
		return v.T("the answer is about a different transfer")
	case "invalid_amount":
		return v.T("the bank does not take this amount or currency")
	case "invalid_bank_account":
		return v.T("the seller's account details are not valid")
	case "no_token":
		return v.T("the seller has no access token")
	case "token_expired":
		return v.T("the seller's access token has expired")
	}
	return ""
}

// doubt words what an adapter has put after a provider's status, to say why that status does not count.
func (v Voice) doubt(reason string) string {
	switch reason {
	case "expired":
		return v.T("its deadline has passed")
	case "unreadable_amount":
		return v.T("its amount could not be read")
	case "unreadable_refund":
		return v.T("its refunds could not be read")
	case "test_channel":
		return v.T("it was paid on a test channel")
	case "no_sign_of_payment":
		return v.T("nothing shows that it was paid")
	case "more_than_once":
		return v.T("the order was paid more than once")
	case "balance_changed":
		return v.T("its remaining amount has changed")
	}
	return ""
}
