package words

var koreanDays = map[string]string{
	// A day's page and its workbook.
	"Run again":                    "다시 대사",
	"Run now":                      "지금 대사",
	"Download Excel":               "엑셀 내려받기",
	"Decided":                      "처리된 불일치",
	"Set aside":                    "제외된 내역",
	"Earlier reports":              "이전 보고서",
	"See the latest":               "최신 보고서 보기",
	"Result":                       "결과",
	"Rule":                         "규칙",
	"%s, by %s":                    "%s, 결정자 %s",
	"%s, by %s, and undone":        "%s, 결정자 %s, 이후 되돌림",
	"booked first, %s":             "최초 기장, %s",
	"of %s":                        "%s 내역",
	"This is an earlier report.":   "이전 보고서입니다.",
	"The day will be run shortly.": "곧 대사를 실행합니다.",
	"its record has changed since it was run": "대사한 뒤에 거래내역이 바뀌었습니다",
	"a worker runs it again by itself; `tieout reconcile %s --date %s` does so now.": "" +
		"워커가 자동으로 다시 대사합니다. 지금 하려면 `tieout reconcile %s --date %s` 명령을 실행하세요.",
	"This day waits for a worker to bring it up to date. Reload to see the result.": "" +
		"워커가 이 날짜를 다시 대사하기를 기다리는 중입니다. 새로 고치면 결과가 보입니다.",
	"Rows of other days are counted here. Their amounts are in their own days' totals.": "" +
		"다른 날짜의 내역도 건수에 포함됩니다. 그 금액은 해당 날짜의 합계에 들어갑니다.",
	"These are the latest. The Excel file has them all.": "최근 것만 표시했습니다. 전체는 엑셀 파일에 있습니다.",

	// Differences.
	"Accepted differences are set aside: %s":                       "그대로 인정한 불일치는 제외했습니다: %s",
	"money went out that is not booked":                            "기장되지 않은 지출",
	"find out in the provider's console what it was, and book it.": "기관 관리자 화면에서 어떤 거래인지 확인하고 기장하세요.",
	"a debit that is not booked":                                   "기장되지 않은 출금",
	"unbooked debit":                                               "미기장 출금",
	"find out what it paid for, then book it or accept it. An ignore rule sets regular fees aside.": "" +
		"어떤 지출인지 확인한 뒤 기장하거나 그대로 인정하세요. 정기 수수료는 제외 규칙으로 뺄 수 있습니다.",
	"Books the debit of %s against no case: to suspense at a bank, and to the opening account at a gateway.": "" +
		"출금 %s을(를) 특정 건에 연결하지 않고 기장합니다. 은행은 가계정, 결제사는 기초 계정으로 갑니다.",
	"Closed by the ignore rule %s. It opens again if that rule is removed.": "제외 규칙 %s에 따라 종료되었습니다. 규칙을 없애면 다시 열립니다.",
	"What is left, %s, is in review %d.":                                    "남은 차액 %s은(는) 검토 %d에 있습니다.",
	"Undo the pairing":                                                      "연결 되돌리기",
	"Undone by %s, %s: %s":                                                  "%s 님이 %s에 되돌림: %s",
	"Books nothing, and makes both rows differences again.":                 "기장하지 않고, 두 내역을 다시 불일치로 돌립니다.",
	"The pairing is undone.":                                                "연결을 되돌렸습니다.",

	// Uploads.
	"Uploads":                   "올린 파일",
	"Withdraw":                  "철회",
	"Withdraw this upload":      "이 파일 철회하기",
	"Withdrawn by %s, %s: %s":   "%s 님이 %s에 철회: %s",
	"Rows dropped: %s.":         "삭제된 내역은 %s건입니다.",
	"It was withdrawn already.": "이미 철회된 파일입니다.",
	"Its rows go, and what it replaced comes back. Nothing is booked.": "이 파일의 내역을 지우고, 이 파일이 대체했던 내역을 되살립니다. 기장은 하지 않습니다.",
	"Rows dropped: %s. Withdrawing this upload brings them back.":      "삭제된 내역은 %s건입니다. 이 파일을 철회하면 되살아납니다.",
	"The upload is withdrawn. Rows removed: %s. Restored: %s.":         "파일을 철회했습니다. %s건을 지우고 %s건을 되살렸습니다.",
	"Days that are being run again: %s, from %s to %s.":                "다시 대사하는 날짜는 %s일로, %s부터 %s까지입니다.",
	"Days that now need a statement: %s, from %s to %s.":               "거래내역서가 필요한 날짜는 %s일로, %s부터 %s까지입니다.",

	// Exports.
	"Journal":                       "분개장",
	"Balances":                      "잔액",
	"Booked at":                     "기장 시각",
	"Occurred at":                   "거래 시각",
	"Entry":                         "전표",
	"Holder":                        "거래처",
	"Debit":                         "차변",
	"Credit":                        "대변",
	"Confirm that the day is empty": "거래 없는 날로 확인",
	"Look at the provider's own pages first. The ledger's rows of this day then count as missing there, and a withdrawal in doubt may be debited again.": "" +
		"먼저 기관의 관리 화면을 확인하세요. 확인하면 이날의 원장 내역은 외부에 없는 것으로 처리되고, 결과가 불확실했던 출금은 다시 출금될 수 있습니다.",
	"Once it has ended, an operator can run it here.": "하루가 끝나면 운영자가 여기서 대사할 수 있습니다.",
	"The day is confirmed as empty.":                  "거래 없는 날로 확인했습니다.",
	"a worker runs the day again by itself.":          "워커가 자동으로 다시 대사합니다.",
	"check the account and the credentials. If the day really is empty, confirm that on this page.": "" +
		"계정과 인증 정보를 확인하세요. 정말 거래가 없는 날이면 이 화면에서 확인하세요.",
	"check the provider, then press “Run again”. tieout will not try again by itself.": "기관의 상태를 확인한 뒤 “다시 대사”를 누르세요. 자동으로는 다시 시도하지 않습니다.",
	"check the provider. tieout retries a scheduled run a few times, and then stops. To try again, press “Run again” on the day's page, or run `tieout reconcile %s --date %s`.": "" +
		"기관의 상태를 확인하세요. 정기 대사는 몇 차례 재시도한 뒤 멈춥니다. 다시 시도하려면 해당 날짜 화면에서 “다시 대사”를 누르거나 `tieout reconcile %s --date %s` 명령을 실행하세요.",
	"check the provider. tieout will try again by itself.": "기관의 상태를 확인하세요. 자동으로 다시 시도합니다.",
	"it was confirmed as empty already":                    "이미 거래 없는 날로 확인했습니다",
	"the day has changed since its last run":               "마지막 대사 뒤에 이 날짜의 내역이 바뀌었습니다",
	"the day has been run again since":                     "그사이 이 날짜가 다시 대사되었습니다",
	"the provider lists nothing for a day that had rows; if that is right, run `tieout reconcile` with `--trust-empty`": "" +
		"내역이 있던 날인데 기관이 빈 목록을 보냈습니다. 그것이 맞다면 `tieout reconcile` 명령을 `--trust-empty` 옵션과 함께 실행하세요",
	"upload one on this page. For a day without rows, fill in “First day”.": "이 화면에서 파일을 올리세요. 거래가 없는 날이면 “시작일”을 입력하세요.",
}
