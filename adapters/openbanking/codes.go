package openbanking

import (
	"errors"
	"maps"
	"slices"

	"github.com/tieout/tieout/adapters"
)

// meaning is what a code says of a withdrawal, in the words of the `codes` setting.
type meaning string

const (
	noFunds     = meaning(adapters.NoFunds)
	sellerLimit = meaning(adapters.SellerLimit)
	noConsent   = meaning(adapters.NoConsent)
	badAccount  = meaning(adapters.BadAccount)
	ourFault    = meaning(adapters.OurFault)

	pending  meaning = "pending"
	notFound meaning = "not_found"
	unclear  meaning = "unclear"
)

func (m meaning) isRefusal() bool {
	return m == noFunds || m == sellerLimit || m == noConsent || m == badAccount || m == ourFault
}

// A code of five characters is the service's rsp_code; one of three is a bank's bank_rsp_code.
const (
	serviceSuccess = "A0000"
	bankSuccess    = "000"
	noTransactions = "A0018"
)

// defaultCodes leaves out success, which no table can grant. A code that is not here is unclear.
var defaultCodes = map[meaning][]string{
	pending:     {"A0001", "400"},
	notFound:    {"A0310", "701", "813"},
	noFunds:     {"453", "454"},
	sellerLimit: {"A0111", "A0112", "455", "456", "458"},
	noConsent:   {"A0014", "A0019", "A0305", "A0306", "A0316", "A0319", "464", "468", "490", "551", "555", "556"},
	badAccount: {
		"A0304", "A0312", "A0313", "A0323",
		"412", "415", "416", "419", "420", "421", "425", "427",
		"471", "472", "473", "474", "475", "476", "477", "499", "815",
	},
	ourFault: {
		// Our limits.
		"A0103", "A0104", "A0105", "A0327",
		// Our request or set-up.
		"A0004", "A0010", "A0011", "A0012", "A0013", "A0301", "A0302", "A0322",
		// The gate. O0007 is missing on purpose: a routing failure can come after the request was passed on.
		"O0001", "O0002", "O0003", "O0004", "O0005", "O0006", "O0008", "O0009", "O0010",
	},
}

// undecidedCodes report work in progress, a timeout, an internal error or a duplicate. The money may have moved, so
// a setting that took one for a refusal would have the seller debited twice.
var undecidedCodes = []string{
	"A0001", "A0003", "A0006", "A0007", "A0008", "A0016", "A0017", "A0326", "400", "803", "804", "819", "822",
}

// leavesItToTheBank reports whether the rsp_code only points at the bank_rsp_code.
func leavesItToTheBank(code string) bool { return code == "A0002" || code == "A0009" }

func refusesToken(code string) bool { return code == "O0002" || code == "O0003" }

func exceedsQuota(code string) bool { return code == "O0008" || code == "O0009" }

type codeTable map[string]meaning

func newCodeTable(changes map[string]meaning) (codeTable, error) {
	table := codeTable{}
	for means, codes := range defaultCodes {
		for _, code := range codes {
			table[code] = means
		}
	}
	var problems []error
	for _, code := range slices.Sorted(maps.Keys(changes)) {
		problems = append(problems, checkChange(code, changes[code]))
		table[code] = changes[code]
	}
	return table, errors.Join(problems...)
}

func checkChange(code string, means meaning) error {
	field := "codes." + code
	settlesNothing := means == pending || means == unclear
	switch {
	case !serviceCodeFormat.MatchString(code) && !bankCodeFormat.MatchString(code):
		return errors.New(field + ": is neither a rsp_code such as A0112 nor a bank_rsp_code such as 453")
	case code == serviceSuccess, code == bankSuccess, leavesItToTheBank(code):
		return errors.New(field + ": cannot be changed")
	case slices.Contains(undecidedCodes, code):
		return demand(settlesNothing, field, "can only be pending or unclear, because the money may have moved")
	default:
		return demand(settlesNothing || means == notFound || means.isRefusal(), field,
			"must be no_funds, seller_limit, no_consent, bad_account, our_fault, pending, not_found or unclear")
	}
}
