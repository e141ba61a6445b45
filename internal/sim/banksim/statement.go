package banksim

import (
	"net/http"
	"net/url"
	"slices"
	"sort"
	"strconv"
	"time"
)

const pageSize = 25

// statement is our collection account. Posting only appends; lines are put in order when someone reads them.
type statement struct {
	lines    []line
	unsorted bool
	overlap  int
}

type line struct {
	text            string
	amount, balance int64
	at              time.Time
}

// Post puts any other line on our statement, such as a fee, which is negative. Like every line, it is listed once the
// bank's clock has reached its time.
func (b *Bank) Post(text string, amount int64, at time.Time) {
	defer b.lock()()
	b.statement.post(text, amount, at)
}

// OverlapPages makes each page of the statement begin with the last rows of the page before it.
func (b *Bank) OverlapPages(rows int) {
	defer b.lock()()
	b.statement.overlap = min(rows, pageSize-1)
}

func (s *statement) post(text string, amount int64, at time.Time) {
	posted := line{text: text, amount: amount, balance: amount, at: at}
	if len(s.lines) > 0 {
		last := s.lines[len(s.lines)-1]
		posted.balance += last.balance
		s.unsorted = s.unsorted || at.Before(last.at)
	}
	s.lines = append(s.lines, posted)
}

// between returns the lines from one moment up to, but not including, another.
func (s *statement) between(from, until time.Time) []line {
	if s.unsorted {
		slices.SortStableFunc(s.lines, func(a, b line) int { return a.at.Compare(b.at) })
		var balance int64
		for i := range s.lines {
			balance += s.lines[i].amount
			s.lines[i].balance = balance
		}
		s.unsorted = false
	}
	firstFrom := func(moment time.Time) int {
		return sort.Search(len(s.lines), func(i int) bool { return !s.lines[i].at.Before(moment) })
	}
	start := firstFrom(from)
	return s.lines[start:max(start, firstFrom(until))]
}

type statementReply struct {
	envelope
	bankBlock
	Account  string `json:"fintech_use_num"`
	Count    string `json:"page_record_cnt"`
	NextPage string `json:"next_page_yn"`
	Cursor   string `json:"befor_inquiry_trace_info"`
	Rows     []row  `json:"res_list"`
}

type row struct {
	Date      string `json:"tran_date"`
	Time      string `json:"tran_time"`
	Direction string `json:"inout_type"`
	Type      string `json:"tran_type"`
	Text      string `json:"print_content"`
	Amount    string `json:"tran_amt"`
	Balance   string `json:"after_balance_amt"`
}

func (l line) row() row {
	direction, amount := "입금", l.amount
	if amount < 0 {
		direction, amount = "출금", -amount
	}
	return row{
		Date: koreanDate(l.at), Time: l.at.In(korea).Format("150405"), Direction: direction, Type: "대체", Text: l.text,
		Amount: strconv.FormatInt(amount, 10), Balance: strconv.FormatInt(l.balance, 10),
	}
}

// listQuery is a request for all lines of whole days. The simulator offers no narrower kind.
type listQuery struct {
	from, until time.Time
	newestFirst bool
	offset      int
}

func readListQuery(values url.Values) (query listQuery, brokenField string) {
	from, fromErr := time.ParseInLocation(dateLayout, values.Get("from_date"), korea)
	to, toErr := time.ParseInLocation(dateLayout, values.Get("to_date"), korea)
	order, cursor := values.Get("sort_order"), values.Get("befor_inquiry_trace_info")
	offset, cursorErr := strconv.Atoi(cursor)
	return listQuery{from: from, until: to.AddDate(0, 0, 1), newestFirst: order == "D", offset: offset}, firstBroken(
		rule{"bank_tran_id", tranIDFormat.MatchString(values.Get("bank_tran_id"))},
		rule{"inquiry_type", values.Get("inquiry_type") == "A"},
		rule{"inquiry_base", values.Get("inquiry_base") == "D"},
		rule{"from_date", fromErr == nil},
		rule{"to_date", toErr == nil && !to.Before(from)},
		rule{"sort_order", order == "A" || order == "D"},
		rule{"tran_dtime", isTime(dateTimeLayout, values.Get("tran_dtime"))},
		rule{"befor_inquiry_trace_info", cursor == "" || cursorErr == nil && offset >= 0},
	)
}

func (b *Bank) listTransactions(r *http.Request) reply {
	values := r.URL.Query()
	id, account := values.Get("bank_tran_id"), values.Get("fintech_use_num")
	query, brokenField := readListQuery(values)

	defer b.lock()()
	switch refusal := b.admit(r, http.MethodGet, "inquiry", account); {
	case refusal != "":
		return envelope{Code: refusal, Message: "refused at the gate"}
	case brokenField != "":
		return b.malformed(brokenField)
	case !b.claimID(id):
		return b.envelope("A0326", "은행거래고유번호 중복")
	case account != ourFintechNumber:
		return b.envelope("A0304", "핀테크이용번호 정보 불일치")
	}

	now := b.now()
	if query.until.After(now) {
		query.until = now.Add(time.Nanosecond)
	}
	lines := b.statement.between(query.from, query.until)
	if query.offset >= len(lines) {
		return b.envelope("A0018", "거래내역이 없음")
	}

	end := min(query.offset+pageSize, len(lines))
	answer := statementReply{
		envelope: b.envelope("A0000", ""), bankBlock: newBankBlock(filing{date: koreanDate(now), id: id}, "000"),
		Account: account, Count: strconv.Itoa(end - query.offset), NextPage: "N",
	}
	for position := query.offset; position < end; position++ {
		index := position
		if query.newestFirst {
			index = len(lines) - 1 - position
		}
		answer.Rows = append(answer.Rows, lines[index].row())
	}
	if end < len(lines) {
		answer.NextPage, answer.Cursor = "Y", strconv.Itoa(end-b.statement.overlap)
	}
	return answer
}
