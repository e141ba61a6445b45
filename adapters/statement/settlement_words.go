package statement

import (
	"maps"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// The meanings that a settlement file's words have beside those of package table.
const (
	meansSale            = table.Meaning(adapters.SaleLine)
	meansHold            = table.Meaning(adapters.HoldLine)
	meansCharge          = table.Meaning(adapters.ChargeLine)
	meansDispute         = table.Meaning(adapters.DisputeLine)
	meansDisputeReversal = table.Meaning(adapters.DisputeReversalLine)
	meansRefundFailure   = table.Meaning(adapters.RefundFailureLine)
	meansReturnedPayout  = table.Meaning(adapters.ReturnedPayoutLine)
	meansUnclassified    = table.Meaning(adapters.UnclassifiedLine)
	// These two are holds whose word tells the direction, for a file that has no signs.
	meansWithheld table.Meaning = "withheld"
	meansReleased table.Meaning = "released"
	// meansPayout is the payout's own row, which is the sum of the others.
	meansPayout table.Meaning = "payout"
)

// lineMeanings are those that Options.Values can give.
var lineMeanings = []table.Meaning{
	meansSale, table.Refund, meansHold, meansWithheld, meansReleased, meansCharge, meansDispute, meansDisputeReversal,
	meansRefundFailure, meansReturnedPayout, meansUnclassified, meansPayout, table.Paid, table.Pending, table.Failed,
}

// lineWords are laid over the words of package table.
var lineWords = map[table.Meaning]string{
	table.Paid:           `판매 정산 정산예정 정산대기 지급완료 지급예정 지급대기 sales capture purchase paid_out`,
	meansHold:            `hold reserve rolling_reserve`,
	meansWithheld:        `지급보류 정산보류 보류 보류금 유보 유보금 지급유보 withheld holdback reserve_hold`,
	meansReleased:        `보류해제 지급보류해제 정산보류해제 유보해제 유보금해제 release released hold_release reserve_release`,
	meansCharge:          `수수료 이용료 월이용료 관리비 연관리비 연회비 가입비 fee monthly_fee annual_fee service_fee`,
	meansDispute:         `차지백 분쟁 dispute chargeback`,
	meansDisputeReversal: `차지백취소 dispute_reversal chargeback_reversal`,
	meansRefundFailure:   `환불실패 refund_failure`,
	meansReturnedPayout:  `returned_payout payout_reversal payout_failure`,
	meansUnclassified:    `조정 기타 unclassified adjustment other`,
}

// lineCategories reads the column reporting_category, in which every amount has its sign. Any other is unclassified.
var lineCategories = map[string]table.Meaning{
	"charge":              table.Paid,
	"charge_failure":      table.Paid,
	"refund":              table.Paid,
	"refund_failure":      meansRefundFailure,
	"dispute":             meansDispute,
	"dispute_reversal":    meansDisputeReversal,
	"fee":                 meansCharge,
	"tax":                 meansCharge,
	"risk_reserved_funds": meansHold,
	"payout":              meansPayout,
	"payout_reversal":     meansReturnedPayout,
}

func checkLineValues(values map[string]string) error {
	for _, word := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(lineMeanings, table.Meaning(values[word])) {
			return phrase.New("--value %s: %q is not one of %s", word, values[word], lineMeanings)
		}
	}
	return nil
}

// lineWording reads what a settlement file's rows call themselves, in the columns for the kind and the status.
type lineWording struct {
	rows *table.Reader
	// known has the built-in words, and stated the user's.
	known, stated table.Vocabulary
	categorised   bool
	// ownKinds says that the kind column has tieout's header, under which a charge is a fee and not a sale.
	ownKinds bool

	// unknown holds the words that have no meaning. The first is in unknownColumn of unknownRow.
	unknown       []string
	unknownRow    int
	unknownColumn string
}

func newLineWording(rows *table.Reader, options Options) *lineWording {
	words := map[string]string{}
	for meaning, list := range lineWords {
		for word := range strings.FieldsSeq(list) {
			words[word] = string(meaning)
		}
	}
	header := letters(rows.Header(kindColumn))
	return &lineWording{
		rows: rows, known: table.Options{Values: words}.Vocabulary(), stated: options.Vocabulary(),
		categorised: header == categoryHeader, ownKinds: header == kindColumn,
	}
}

// meaning is empty for a row that has no word. It reports false if one of the row's words is not known.
func (w *lineWording) meaning(row table.Row) (table.Meaning, bool) {
	kind, kindIsKnown := w.meaningIn(row, kindColumn)
	status, statusIsKnown := w.meaningIn(row, statusColumn)
	switch {
	case !kindIsKnown || !statusIsKnown:
		return "", false
	case movesNoMoney(status), kind == "":
		return status, true
	case isCancel(kind):
		// A kind says what the row is, where a status may say what has become of a sale.
		return table.Refund, true
	case kind == table.Paid && status != "" && !isCancel(status):
		return status, true
	}
	return kind, true
}

func (w *lineWording) meaningIn(row table.Row, column string) (table.Meaning, bool) {
	word := row.Text(column)
	switch {
	case isBlank(word):
		return "", true
	case w.stated.IsStated(word):
		if meaning := w.stated.Meaning(word); meaning != meansSale {
			return meaning, true
		}
		return table.Paid, true
	case w.categorised && column == kindColumn:
		return categoryMeaning(row), true
	case w.ownKinds && column == kindColumn && strings.EqualFold(word, string(meansCharge)):
		return meansCharge, true
	}
	meaning := w.known.Meaning(word)
	if meaning == table.Pending && !isBlank(row.Text(payoutDateColumn)) {
		// It is the payout that is awaited.
		return table.Paid, true
	}
	return meaning, meaning != ""
}

// categoryMeaning keeps another payout's row, which takes money off this one.
func categoryMeaning(row table.Row) table.Meaning {
	meaning, found := lineCategories[strings.ToLower(row.Text(kindColumn))]
	source, payout := row.Text(sourceColumn), row.Text(payoutIDColumn)
	if !found || meaning == meansPayout && source != "" && payout != "" && source != payout {
		return meansUnclassified
	}
	return meaning
}

// word is the one that a message quotes.
func (w *lineWording) word(row table.Row) string {
	if meaning, _ := w.meaningIn(row, kindColumn); meaning != "" && meaning != table.Paid {
		return row.Text(kindColumn)
	}
	return row.Text(statusColumn)
}

func (w *lineWording) noteUnknown(row table.Row) {
	for _, column := range [...]string{kindColumn, statusColumn} {
		word := row.Text(column)
		if _, known := w.meaningIn(row, column); known || slices.Contains(w.unknown, word) || len(w.unknown) == mostUnknownWords {
			continue
		}
		if w.unknown == nil {
			w.unknownRow, w.unknownColumn = row.Number, column
		}
		w.unknown = append(w.unknown, word)
	}
}

// unknownWords returns nil if every word had a meaning.
func (w *lineWording) unknownWords() error {
	if w.unknown == nil {
		return nil
	}
	return phrase.New("row %d, %s: the words %.40q are not known; for each, say what it means with --value %q, one of %s; "+
		"or use --column %s= if that column says nothing about the money",
		w.unknownRow, w.rows.Header(w.unknownColumn), w.unknown, w.unknown[0]+"=MEANING", lineMeanings, w.unknownColumn)
}
