package words

import (
	"regexp"
	"strings"
)

// Label is what a page calls a field of its forms, or nothing for what no form has a field for, such as a case's status.
func (v Voice) Label(field string) string {
	switch field {
	case "reason":
		return v.T("Reason")
	case "occurred_at":
		return v.T("Provider's time")
	case "provider_ref":
		return v.T("Provider's id")
	case "partner":
		return v.T("The ledger row's reference")
	case "advance_id":
		return v.T("Advance")
	case "amount":
		return v.T("Amount")
	case "first", "from":
		return v.T("First day")
	case "last", "to", "expires_on":
		return v.T("Last day")
	case "saved_at":
		return v.T("Saved from the provider at")
	case "reference_prefix":
		return v.T("The reference begins with")
	case "text":
		return v.T("The line's text has")
	case "max_amount":
		return v.T("Most of one case")
	case "max_per_day":
		return v.T("Most of one day")
	case "account":
		return v.T("That account")
	case "orders_file":
		return v.T("Our orders")
	case "gateway_file":
		return v.T("The gateway's settlement file")
	case "bank_file":
		return v.T("The bank's statement")
	case "rate":
		return v.T("Fee, in percent")
	case "vat":
		return v.T("VAT on the fee, in percent")
	case "business_days", "contract.business_days":
		return v.T("Business days until the payout")
	case "holidays":
		return v.T("Holidays")
	}
	return v.optionLabel(field)
}

// optionLabel is Label for the options of a file, by the name of the field or of the flag.
func (v Voice) optionLabel(option string) string {
	switch option {
	case "encoding":
		return v.T("Encoding")
	case "sheet":
		return v.T("Sheet")
	case "password":
		return v.T("The workbook's password")
	case "date_order", "date-order":
		return v.T("Order of dates")
	case "decimal":
		return v.T("Decimal mark")
	case "timezone":
		return v.T("Time zone")
	case "columns", "column":
		return v.T("Columns")
	case "values", "value":
		return v.T("Status words")
	case "currency":
		return v.T("Currency")
	case "units":
		return v.T("Units")
	case "repeats":
		return v.T("An order with several rows")
	}
	return ""
}

// Choice is what a page calls one of the values of a file's option.
func (v Voice) Choice(value string) string {
	switch value {
	case "point":
		return "1,234.56"
	case "comma":
		return "1.234,56"
	case "sum":
		return v.T("has an item's amount in each")
	case "once":
		return v.T("has its whole amount in each")
	case "dmy":
		return v.T("day, month, year")
	case "mdy":
		return v.T("month, day, year")
	case "ymd":
		return v.T("year, month, day")
	case "major":
		return v.T("major: 1250 USD is dollars")
	case "minor":
		return v.T("minor: 1250 USD is cents")
	}
	return ""
}

const formatVerb = `%[.\d]*(?:\[\d\])?[qs]`

var (
	quotedFlag = regexp.MustCompile("`(--[^`]*)`")
	// flagAdvice is a flag in a sentence, with its value if that follows.
	flagAdvice = regexp.MustCompile(`--([a-z-]+)(?: ((?:\w+|` + formatVerb + `)=(?:\w+|` + formatVerb + `)?|` + formatVerb +
		`|point|comma|sum|once|cp949|utf-16le|USD|dmy(?:, mdy or ymd)?))?`)
	anyHeader = regexp.MustCompile(`(?i)^name=header$|=header$`)
)

// withLabels has a sentence name a form's fields in place of flags. It is given the sentence before users' text is put in.
func (v Voice) withLabels(format string) string {
	return flagAdvice.ReplaceAllStringFunc(quotedFlag.ReplaceAllString(format, "$1"), func(advice string) string {
		parts := flagAdvice.FindStringSubmatch(advice)
		label, value := v.optionLabel(parts[1]), anyHeader.ReplaceAllString(parts[2], "")
		switch column, unread := strings.CutSuffix(value, "="); {
		case label == "":
			return "`" + advice + "`"
		case value == "", strings.HasPrefix(value, "dmy"):
			return "“" + label + "”"
		case unread:
			return "“" + label + "” (`" + column + "`: " + v.T("not read") + ")"
		case v.Choice(value) != "":
			return "“" + label + "” (" + v.Choice(value) + ")"
		}
		return "“" + label + "” (`" + value + "`)"
	})
}

// Column names one of a statement's columns. It is empty for a name that is not one.
func (v Voice) Column(name string) string {
	return map[string]string{
		"occurred_at": v.T("Date"), "time": v.T("Time of day"), "amount": v.T("Amount"), "credit": v.T("Money in"), "debit": v.T("Money out"),
		"direction": v.T("In or out"), "balance": v.T("Balance"), "currency": v.T("Currency"), "reference": v.T("Reference"),
		"text": v.T("Description"), "id": v.T("The row's own id"), "status": v.T("Status"), "gateway_ref": v.T("Id at the gateway"),
		"cancelled_at": v.T("Date of the refund"), "cancelled_time": v.T("Time of the refund"), "cancelled_amount": v.T("Refunded"),
		"remaining_amount": v.T("Left after refunds"), "captured": v.T("Captured or not"),
	}[name]
}
