package words

import (
	"regexp"

	"github.com/tieout/tieout/internal/books"
)

// koreanSources names the sources that are tieout's own.
var koreanSources = map[string]string{
	books.CollectionSource: "회수", books.BooksSource: "장부", books.EventChannel: "이벤트", books.AlertChannel: "알림",
}

// koreanFigures is the glossary behind [Voice.FieldName].
var koreanFigures = map[string]string{
	// The figures that the invariants check.
	"sum": "합계", "balance": "잔액", "owed_to_seller": "판매자에게 돌려줄 금액", "available_limit": "가용 한도",
	"balance_after": "거래 후 잔액", "outstanding": "미회수액", "withdrawals under way": "진행 중인 출금 건수",
	"amount applied": "반영액", "amount returned": "반환액", "amount less refunds": "환불을 뺀 금액",
	"owed_to_buyer": "구매자에게 돌려줄 금액", "disputed_amount": "차지백 차감액", "receivable": "미수금", "payouts_due": "정산 미수금",

	// What they are checked against.
	"double entry": "복식부기", "the journal": "분개장", "the advances": "선지급 내역", "the wallet": "지갑 내역",
	"the limit less the balance": "한도에서 잔액을 뺀 값", "the lines before it": "앞선 지갑 내역", "its status": "선지급 상태",
	"the withdrawals": "출금 내역", "what was applied": "반영액", "its open items": "미정산 항목",
	"the payouts and their credits": "정산금과 입금 내역",

	"the amount less what was collected, reduced and written off": "선지급액에서 회수·감액·상각액을 뺀 값",

	// The other columns of a cutover's files.
	"seller_id": "판매자", "amount": "금액",
}

// koreanSubjects rewrites the subjects of the invariants. The first that fits is used.
var koreanSubjects = []struct {
	english *regexp.Regexp
	korean  string
}{
	{regexp.MustCompile(`^journal entry (.+)$`), "분개 `$1`"},
	{regexp.MustCompile(`^seller (.+)$`), "판매자 $1"},
	{regexp.MustCompile(`^wallet line (\d+) of seller (.+)$`), "판매자 ${2}의 지갑 내역 $1"},
	{regexp.MustCompile(`^advance (.+) of seller (.+)$`), "판매자 ${2}의 선지급 $1"},
	{regexp.MustCompile(`^withdrawal (.+) of seller (.+)$`), "판매자 ${2}의 출금 $1"},
	{regexp.MustCompile(`^withdrawal (.+)$`), "출금 $1"},
	{regexp.MustCompile(`^payment (\S+) (.+)$`), "$1 결제 $2"},
	{regexp.MustCompile(`^gateway (.+)$`), "결제사 $1"},
}
