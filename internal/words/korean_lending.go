package words

// koreanLending is what is said of offsets, overdue advances and a day's run.
var koreanLending = map[string]string{
	"%s withdrawals, %s":                             "%s건, %s",
	"%s, %s: the day's run has ended. Collected: %s": "%s, %s: 회수 작업이 끝났습니다. 회수 완료: %s",
	"Refused (%s)":                                   "거절(%s)",
	"Failed without a refusal":                       "거절 없이 실패",
	"Returned by the bank":                           "은행이 반환",
	"Not sent":                                       "미전송",
	"Withdrawn, and not booked yet":                  "출금됐으나 미반영",
	"Still unclear":                                  "결과 미확정",
	"wait. tieout keeps working on the unclear and unbooked withdrawals, and does not debit their advances again. It opens a review for each one that it cannot settle.": "" +
		"기다리세요. 결과 미확정·미반영 출금은 tieout이 계속 처리하며, 그동안 해당 선지급은 다시 출금하지 않습니다. 확정하지 못한 건은 검토로 올라옵니다.",
	"Open sellers":                 "판매자 목록 열기",
	"Not overdue":                  "연체 아님",
	"Over %d days":                 "%d일 초과",
	"%d to %d days":                "%d~%d일",
	"Overdue":                      "연체액",
	"since %s":                     "%s부터",
	"Outstanding, by days overdue": "연체 기간별 미회수액",
	"an offset's reversal waits for approval": "상계 취소가 승인을 기다립니다",
	"check that the seller's payout was not made, or was made without this deduction. Then approve or reject the reversal.": "" +
		"판매자 정산금이 지급되지 않았거나 공제 없이 전액 지급되었는지 확인한 뒤 승인하거나 반려하세요.",
	"The offset %s withheld %s from the seller %s. Its reversal was requested by %s": "" +
		"상계 %s에서 %s을(를) 판매자 %s의 정산금에서 공제했습니다. 취소 요청: %s",
	"Takes the offset of %s back: the seller owes it again, and can be debited.":      "%s 상계를 취소합니다. 판매자의 채무가 되살아나고 출금 대상이 됩니다.",
	"Nothing was changed, because your company's function in the database failed: %s": "회사 데이터베이스의 함수가 실패하여 아무것도 바뀌지 않았습니다: %s",
}
