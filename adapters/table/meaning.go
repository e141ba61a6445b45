package table

import (
	"maps"
	"slices"
	"strings"

	"github.com/tieout/tieout/internal/phrase"
)

// Meaning is what a status word says of its row's money.
type Meaning string

// The meanings that [Options.Values] can give to a word.
const (
	// Paid says that the amount moved as it is written.
	Paid Meaning = "paid"
	// Refund says that the row is a refund of its amount, whatever the sign.
	Refund Meaning = "refund"
	// Refunded says that the row is a sale that was refunded: wholly, unless another column says by how much.
	Refunded Meaning = "refunded"
	// Pending says that no money has moved yet.
	Pending Meaning = "pending"
	// Failed says that no money moved.
	Failed Meaning = "failed"
)

// Files use the same words for a refund's own row and for a sale that was refunded, so the layout has to tell which.
const (
	// Cancelled is either [Refund] or [Refunded].
	Cancelled Meaning = "cancelled"
	// PartlyCancelled is like Cancelled, for a part of the sale.
	PartlyCancelled Meaning = "partly cancelled"
)

var statedMeanings = []Meaning{Paid, Refund, Refunded, Pending, Failed}

// knownWords are spelled as [key] reduces them.
var knownWords = map[Meaning]string{
	Paid: `승인 승인완료 승인성공 정상승인 결제 결제완료 결제성공 완료 정상 성공 처리완료 거래완료 이체완료 매입 매입완료 매입요청
		입금 입금완료 입금확인 출금 출금완료 정산완료 매출
		상품준비중 배송준비 배송준비중 배송대기 배송중 배송완료 발송대기 발송완료 구매확정 교환완료
		paid approved captured succeeded success successful done complete completed settled booked posted cleared
		processed executed reconciled confirmed ok sale payment charge shipped delivered fulfilled`,
	Cancelled: `취소 취소완료 전체취소 전액취소 승인취소 결제취소 매입취소 매입전취소 매입후취소 망취소 환불 환불완료 전액환불
		반품 반품완료 매출취소
		cancel canceled cancelled refund refunded`,
	PartlyCancelled: `부분취소 부분취소완료 부분환불 부분환불완료
		partialcanceled partialcancelled partiallycanceled partiallycancelled partialrefund partiallyrefunded`,
	Pending: `대기 처리중 예약 입금대기 결제대기 입금전 미입금 pending processing scheduled waitingfordeposit unpaid`,
	Failed: `실패 거절 결제실패 승인실패 승인거절 미입금취소 입금전취소
		failed declined rejected reverted expired aborted void voided uncaptured blocked`,
}

// Vocabulary tells what status words mean. Letter case, spaces and punctuation do not matter.
type Vocabulary struct {
	meanings map[string]Meaning
	stated   map[string]bool
}

// Vocabulary returns the known words, with [Options.Values] laid over them.
func (o Options) Vocabulary() Vocabulary {
	meanings, stated := map[string]Meaning{}, map[string]bool{}
	for meaning, words := range knownWords {
		for word := range strings.FieldsSeq(words) {
			meanings[word] = meaning
		}
	}
	for word, meaning := range o.Values {
		meanings[headerKey(word)], stated[headerKey(word)] = Meaning(meaning), true
	}
	return Vocabulary{meanings, stated}
}

// IsStated reports whether [Options.Values] has the word.
func (v Vocabulary) IsStated(word string) bool { return len(v.stated) > 0 && v.stated[headerKey(word)] }

// Meaning returns "" for a word that is not known.
func (v Vocabulary) Meaning(word string) Meaning {
	if meaning, found := v.meanings[word]; found || word == "" {
		return meaning
	}
	return v.meanings[headerKey(word)]
}

// ValueAdvice says how a user makes a word known.
func ValueAdvice(word string) error {
	return phrase.New("say what it means with --value %q: paid, refund, refunded, pending or failed", word+"=MEANING")
}

func checkValues(values map[string]string) error {
	for _, word := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(statedMeanings, Meaning(values[word])) {
			return phrase.New("--value %s: %q is not one of %s", word, values[word], statedMeanings)
		}
	}
	return nil
}
