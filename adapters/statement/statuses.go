package statement

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// mostUnknownWords is how many a message lists.
const mostUnknownWords = 10

// saleOrCancel shows that a column such as 구분 tells sales from cancels, rather than naming a product or a channel.
var saleOrCancel = regexp.MustCompile(`(?i)승인|취소|환불|cancel|refund|chargeback|^매출$`)

// statuses reads what a table's rows say of themselves.
type statuses struct {
	rows       *table.Reader
	vocabulary table.Vocabulary
	// kind is the column, if any, that calls each row a sale or a cancel. listsCancels says that some are cancels.
	kind         string
	listsCancels bool
	// doubtfulKind is a column such as 구분 that is not read though its rows differ, and doubtfulWords are its words.
	doubtfulKind  string
	doubtfulWords []string
	// listsCharges says that a row called cancelled was never paid, since one that was is called refunded.
	listsCharges bool
	// categorised says that the status column is that of a balance report.
	categorised bool
	// unknown holds the words that have no meaning. The first is in unknownColumn of unknownRow.
	unknown       []string
	unknownRow    int
	unknownColumn string
}

func newStatuses(rows *table.Reader, amounts *amounts, options Options) *statuses {
	s := &statuses{rows: rows, vocabulary: options.Vocabulary(), categorised: letters(rows.Header(statusColumn)) == categoryHeader}
	s.listsCharges = listsCharges(rows)
	if _, mapped := options.Columns[statusColumn]; !mapped && amounts.areSales() {
		s.findKind(amounts)
	}
	return s
}

// findKind finds none in a table with negative amounts, whose signs say enough.
func (s *statuses) findKind(amounts *amounts) {
	candidates := present(s.rows, kindHeaders)
	if len(candidates) == 0 {
		return
	}
	words := map[string][]string{}
	for row := range preview(s.rows) {
		if !hasDigit(row.Text(dateColumn)) {
			continue
		}
		if amounts.isNegative(row) {
			s.kind = ""
			return
		}
		for _, column := range candidates {
			if s.kind == "" && (saleOrCancel.MatchString(row.Text(column)) || isCancel(s.vocabulary.Meaning(row.Text(column)))) {
				s.kind = column
			}
			word := row.Text(column)
			if !isBlank(word) && amounts.sideOf(row) == 0 && len(words[column]) < mostUnknownWords && !slices.Contains(words[column], word) {
				words[column] = append(words[column], word)
			}
		}
		s.listsCancels = s.listsCancels || isCancel(s.vocabulary.Meaning(row.Text(s.kind)))
	}
	if s.kind != "" || s.rows.Has(statusColumn) || isBankLayout(s.rows) {
		return
	}
	for _, column := range candidates {
		if len(words[column]) > 1 {
			s.doubtfulKind, s.doubtfulWords = s.rows.Header(column), words[column]
			return
		}
	}
}

func isCancel(meaning table.Meaning) bool {
	return meaning == table.Refund || meaning == table.Refunded || meaning == table.Cancelled || meaning == table.PartlyCancelled
}

func movesNoMoney(meaning table.Meaning) bool {
	return meaning == table.Pending || meaning == table.Failed
}

// word is the row's status as the file has it.
func (s *statuses) word(row table.Row) string {
	if word := row.Text(statusColumn); word != "" {
		return word
	}
	return row.Text(s.kind)
}

// meaning is empty for a row that has no word, or none that is known.
func (s *statuses) meaning(row table.Row) table.Meaning {
	if s.categorised {
		return s.categoryOf(row).meaning
	}
	status, kind := s.vocabulary.Meaning(row.Text(statusColumn)), s.vocabulary.Meaning(row.Text(s.kind))
	switch {
	case movesNoMoney(status):
		return status
	case strings.EqualFold(row.Text(capturedColumn), "false"):
		return table.Failed
	case s.listsCharges && status == table.Cancelled && strings.HasPrefix(letters(row.Text(statusColumn)), "cancel"):
		return table.Failed
	case kind == "":
		return status
	case kind == table.Paid && isCancel(status) && !s.listsCancels:
		// The row is a sale, and no other row will tell of its refund.
		if status == table.PartlyCancelled {
			return status
		}
		return table.Refunded
	}
	return kind
}

// recordKind is empty for a sale or a refund.
func (s *statuses) recordKind(row table.Row) adapters.RecordKind {
	if !s.categorised {
		return ""
	}
	return s.categoryOf(row).kind
}

// noteUnknown remembers the row's words that have no meaning.
func (s *statuses) noteUnknown(row table.Row) {
	if s.categorised {
		return
	}
	for _, column := range [...]string{statusColumn, s.kind} {
		word := row.Text(column)
		if isBlank(word) || s.vocabulary.Meaning(word) != "" || slices.Contains(s.unknown, word) || len(s.unknown) == mostUnknownWords {
			continue
		}
		if s.unknown == nil {
			s.unknownRow, s.unknownColumn = row.Number, s.rows.Header(column)
		}
		s.unknown = append(s.unknown, word)
	}
}

// unknownWords returns nil if every word had a meaning.
func (s *statuses) unknownWords() error {
	if s.unknown == nil {
		return nil
	}
	return phrase.New("row %d, %s: the status words %.40q are not known; for each, %s",
		s.unknownRow, s.unknownColumn, s.unknown, table.ValueAdvice(s.unknown[0]))
}
