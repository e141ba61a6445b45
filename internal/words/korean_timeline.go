package words

// koreanTimeline is a case's timeline and the lists that lead to it.
var koreanTimeline = map[string]string{
	"%s calls got no answer":                    "응답 없는 호출 %s회",
	"Advance balance":                           "선지급 잔액",
	"All withdrawals":                           "전체 출금",
	"Latest withdrawals":                        "최근 출금",
	"Return of %s reported":                     "%s 반환 보고",
	"The bank's reply to the request: %s":       "출금 요청에 대한 은행 응답: %s",
	"There is no such payment.":                 "해당하는 결제가 없습니다.",
	"What the bank has refused of this advance": "이 선지급에서 은행이 거절한 출금",
	"Withdrawals":                               "출금",
	"asked after a notification":                "노티 수신 후 조회",
	"asked after the producer's report":         "연동 시스템 보고 후 조회",
	"asked by an operator":                      "운영자 요청으로 조회",
	"asked on schedule":                         "정기 조회",
	"not delivered: it is a dead letter":        "전달되지 않음: 중단된 작업이 되었습니다",
	"the last at %s":                            "마지막 호출 %s",
}
