package words

// koreanForms is the console's forms for files.
var koreanForms = map[string]string{
	"%.40q has no equals sign": "%.40q 줄에 등호(=)가 없습니다",
	"(optional)":               "(선택)",
	"Captured or not":          "매입 여부",
	"Columns":                  "열 지정",
	"Date":                     "거래 일시",
	"Date of the refund":       "환불 일시",
	"Decimal mark":             "소수점 표기",
	"In or out":                "입출금 구분",
	"Left after refunds":       "환불 후 남은 금액",
	"Money in":                 "입금액",
	"Money out":                "출금액",
	"Most of one day":          "하루 한도",
	"One on each line, such as `Done=paid`. The meanings are `paid`, `refund`, `refunded`, `pending` and `failed`.": "" +
		"`처리됨=paid`처럼 한 줄에 하나씩 적습니다. 뜻은 `paid`(결제), `refund`(환불 행), `refunded`(환불된 매출), `pending`(대기), `failed`(실패) 중 하나입니다.",
	"One on each line: the column, then the file's header for it, such as `amount=Total`.": "`amount=합계`처럼 한 줄에 하나씩, 열과 파일의 열 이름을 적습니다.",
	"Order of dates":             "연월일 순서",
	"Saved from the provider at": "기관에서 내려받은 시각",
	"Status words":               "상태 값의 뜻",
	"The bank's statement":       "은행 거래내역",
	"The encoding, the columns and the status words are remembered for this source's next upload. “Not read” and Windows-1252 are not remembered.": "" +
		"인코딩, 열 지정, 상태 값의 뜻은 이 기관의 다음 파일을 올릴 때에도 유지됩니다. “읽지 않음”과 Windows-1252는 유지되지 않습니다.",
	"The row's own id": "행의 고유 번호",
	"These are the file's first rows. Say under “Columns” which column is which, and choose the file again.": "" +
		"파일의 처음 몇 행입니다. “열 지정”에서 각 열을 고른 뒤 파일을 다시 선택하세요.",
	"This is a preview, and nothing was stored. Choose the file again to upload it.": "미리 보기이며 저장된 것은 없습니다. 올리려면 파일을 다시 선택하세요.",
	"Time of day":                "거래 시각",
	"Time of the refund":         "환불 시각",
	"Time zone":                  "시간대",
	"Units":                      "금액 단위",
	"as usual":                   "기본값",
	"day, month, year":           "일, 월, 연",
	"month, day, year":           "월, 일, 연",
	"year, month, day":           "연, 월, 일",
	"major: 1250 USD is dollars": "기본 단위: 1250 USD는 1,250달러",
	"minor: 1250 USD is cents":   "보조 단위: 1250 USD는 1,250센트",
	"not read":                   "읽지 않음",
}
