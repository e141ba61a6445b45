package words

// koreanMonths is what is said of closing a month, and of manual entries.
var koreanMonths = map[string]string{
	"The books do not hold at %s. Run `tieout verify`.": "장부가 맞지 않습니다(%s). `tieout verify`를 실행하세요.",
	"Advances by age":         "선지급 경과일",
	"Decisions of people":     "운영자의 결정",
	"Differences by age":      "차이 경과일",
	"Source files":            "원본 파일",
	"Gateways' open items":    "결제사 미정산 항목",
	"Decisions of rules":      "규칙의 결정",
	"Suspense":                "가계정",
	"Days at the month's end": "월말 기준 경과일",
	"The close of %s ended it, and has its lists.": "%s 마감과 함께 마감되었습니다. 세부 목록은 그 달의 통합 문서에 있습니다.",
	"Months":                                        "월 마감",
	"month closed":                                  "마감됨",
	"Close the month":                               "월 마감하기",
	"The month has not ended.":                      "아직 끝나지 않은 달입니다.",
	"Trial balance":                                 "시산표",
	"Opening balance":                               "기초 잔액",
	"Closing balance":                               "기말 잔액",
	"%s is closed, by %s on %s.":                    "%s은(는) 마감되었습니다(%s, %s).",
	"a manual entry waits for approval":             "수기 전표가 승인을 기다립니다",
	"a month's close waits for approval":            "월 마감이 승인을 기다립니다",
	"Books the entry of %s.":                        "%s 전표를 기장합니다.",
	"Carried forward: %s":                           "이월 사유: %s",
	"Changes nothing in the books.":                 "장부는 바뀌지 않습니다.",
	"Closes %s and the months before it, for good.": "%s과(와) 그 이전 달을 마감합니다. 되돌릴 수 없습니다.",
	"Closing %s would carry these forward.":         "%s을(를) 마감하면 다음 항목이 이월됩니다.",
	"Nothing blocks the close of %s.":               "%s 마감을 막는 항목이 없습니다.",
	"On %s, with debits positive: %s.":              "%s 자 전표(차변이 양수): %s.",
	"The suspense account holds %s.":                "가계정에 %s이(가) 남아 있습니다.",
	"%[2]s: %[1]s cases of %[3]s in all have no outcome, such as %[4]s.": "" +
		"%[2]s: 미확정 건이 %[1]s건(%[3]s) 있습니다. 예: %[4]s.",
	"%[2]s: %[1]s days are not tied, the first being %[3]s.": "" +
		"%[2]s: 대사가 맞지 않은 날이 %[1]s일 있습니다. 첫날은 %[3]s입니다.",
	"%[2]s: %[1]s reviews are open, the first being number %[3]s.": "" +
		"%[2]s: 열린 검토가 %[1]s건 있습니다. 첫 검토는 %[3]s번입니다.",
	"%s is not closed. Finish these, or carry them forward with `tieout close --carry --reason`:": "" +
		"%s은(는) 마감되지 않았습니다. 다음을 처리하거나 `tieout close --carry --reason`으로 이월하세요:",
	"check its day, its accounts and its reason with whoever made it.": "" +
		"작성자에게 일자, 계정, 사유를 확인하세요.",
	"check the unfinished items that it carries forward. A closed month cannot be opened again.": "" +
		"이월되는 항목을 확인하세요. 마감한 달은 다시 열 수 없습니다.",
	"The close of %s waits for a second operator in review %d. It would carry forward:": "" +
		"%s 마감이 검토 %d에서 두 번째 운영자를 기다립니다. 이월될 항목:",
}
