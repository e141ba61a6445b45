package words

// koreanAlerts translates the sentences of alerts and reports.
var koreanAlerts = map[string]string{
	"%d days %d h": "%d일 %d시간",
	"%d h %d min":  "%d시간 %d분",
	"%s: task %s could not be stored and has no retries left: %s": "" +
		"%s: 작업(%s)을 저장하지 못했고 남은 재시도가 없습니다: %s",
	"fix the cause, then run the archived task again. Until then, tieout does not have this report.": "" +
		"원인을 해결한 뒤 보관된 작업을 다시 실행하세요. 그때까지 이 보고는 tieout에 반영되지 않습니다.",
	"The clock of the worker on %s is %s ahead of the database's": "%s 워커의 시계가 데이터베이스보다 %s 빠릅니다",
	"The clock of the worker on %s is %s behind the database's":   "%s 워커의 시계가 데이터베이스보다 %s 느립니다",
	"synchronise both clocks. Until then, this worker does not mark a payment or withdrawal as failed just because a time limit has passed.": "" +
		"두 시계를 동기화하세요. 그때까지 이 워커는 시간이 지났다는 이유로 결제나 출금을 실패 처리하지 않습니다.",

	"%d min":                      "%d분",
	"%d s":                        "%d초",
	"%s advances":                 "선지급 %s건",
	"%s awaited":                  "반영 대기 %s건",
	"%s chose %s: %s":             "%s 님의 선택은 %s: %s",
	"%s differences":              "불일치 %s건",
	"%s rows set aside as %s: %s": "%[2]s 규칙으로 %[1]s건 제외: %[3]s",
	"%s has no outcome yet, and waits in review %d.": "%s 건은 결과가 확정되지 않아 검토 %d에서 기다리고 있습니다.",
	"%s: %s alerts at once":                          "%s: 알림 %s건 동시 발생",
	"%s: %s is %s, but %s according to %s":           "%[1]s: %[2]s 값은 %[3]s인데, %[5]s 기준으로는 %[4]s입니다",
	"%s: %s × %s, %s, the oldest from %s":            "%[1]s: %[3]s %[2]s건, %[4]s, 가장 오래된 건은 %[5]s",
	"%s: answers again, after %s":                    "%s: %s 만에 응답이 돌아왔습니다",
	"%s: tieout has stopped retrying %s: %s":         "%s: %s 재시도를 중단했습니다: %s",
	"%s: not answering since %s: %s":                 "%s: %s부터 응답이 없습니다: %s",
	"%s: now notifies for %s payments":               "%s: 이제 %s 건에도 노티를 보냅니다",
	"%s: only in tieout (%s)":                        "%s: tieout에만 있음 (%s)",
	"%s: only in the old batch (%s)":                 "%s: 기존 배치에만 있음 (%s)",
	"%s: paused by %s":                               "%s: %s 님이 일시 중지했습니다",
	"%s: promoted. tieout takes over on %s":          "%s: 이관했습니다. %s부터 tieout이 맡습니다",
	"%s: resumed by %s":                              "%s: %s 님이 재개했습니다",
	"%s: task %s was refused and archived: %s":       "%s: 작업(%s)을 거부하고 보관했습니다: %s",
	"%s: withdrawals for %s were not sent: %s":       "%s: %s 출금을 보내지 못했습니다: %s",
	"+ awaited":                            "+ 반영 대기",
	"+ differences":                        "+ 불일치",
	"+ paired with another day or by sum":  "+ 다른 날짜 또는 합계로 일치",
	"+ set aside":                          "+ 제외",
	"= outside":                            "= 외부 기관",
	"and %s more":                          "외 %s건",
	"incomplete: %s":                       "미완료: %s",
	"it needs %s more clean days in a row": "연속 일치가 %s일 더 필요합니다",
	"ledger":                               "원장",
	"Next, for %s: %s":                     "다음(%s): %s",
	"Next: %s":                             "다음: %s",
	"no run has finished by its deadline":  "기한까지 끝난 대사가 없습니다",
	"no statement covers the whole day":    "하루 전체를 담은 거래내역서가 없습니다",
	"Nothing is proven about this day.":    "이 날짜는 일치 여부가 확인되지 않았습니다.",
	"Open dead letters":                    "중단된 작업 보기",
	"Open queues":                          "큐 보기",
	"Open review %d":                       "검토 %d 보기",
	"Open reviews":                         "미결 검토",
	"Open the console":                     "콘솔 열기",
	"Open the cutover":                     "전환 현황 보기",
	"Open the report":                      "보고서 보기",
	"when the reason no longer applies, run `tieout resume %s`.": "" +
		"중지 사유가 해소되면 `tieout resume %s` 명령을 실행하세요.",
	"The basis has changed: %s":                                 "대사 기준이 바뀌었습니다: %s",
	"The daily record does not show its outcome yet.":           "일별 거래내역만으로는 아직 확정할 수 없습니다.",
	"the day does not end until %s":                             "이 날짜는 %s에 끝납니다",
	"the matching failed its own check: %s":                     "대사가 자체 검증에 실패했습니다: %s",
	"tied":                                                      "일치",
	"%d of the last %d recovered approvals had a notification.": "최근 복구한 승인 %[2]d건 중 %[1]d건에 노티가 있었습니다.",
	"tieout retries %s cases that reached their time limit during the outage.": "" +
		"장애 중에 대기 기한을 넘긴 %s건을 다시 시도합니다.",
	"%s reviews from earlier days are still open":       "어제까지 생긴 검토 %s건이 아직 미결입니다",
	"%s tasks wait in the queue %s, which nobody reads": "아무도 읽지 않는 큐 %[2]s에 작업 %[1]s건이 대기 중입니다",
	"%s: %s is %s in the old batch and %s in tieout":    "%s: %s 값이 기존 배치는 %s, tieout은 %s",
	"%[2]s: %[1]s tasks of the type %[3]s have been due for over an hour": "" +
		"%[2]s: %[3]s 작업 %[1]s건이 한 시간 넘게 밀려 있습니다",
	"%s: %s, %s: a decision waits for a second operator": "%s: %s, %s: 두 번째 운영자의 승인을 기다립니다",
	"%s: has stopped notifying for %s payments":          "%s: %s 건의 노티가 끊겼습니다",
	"%s: paused itself after too many refusals in a row that are our fault": "" +
		"%s: 우리 쪽 원인의 거절이 이어져 자동으로 일시 중지했습니다",
	"%s: paused itself after too many unclear answers in a row":            "%s: 불명확한 응답이 이어져 자동으로 일시 중지했습니다",
	"%s: paused itself, because the database seems to have been restored":  "%s: 데이터베이스가 복원된 것으로 보여 자동으로 일시 중지했습니다",
	"%s: promoted by force. tieout takes over on %s":                       "%s: 강제로 이관했습니다. %s부터 tieout이 맡습니다",
	"%s: rolled back. tieout has stopped, and the old batch resumes on %s": "%s: 되돌렸습니다. tieout은 멈췄고, %s부터 기존 배치가 다시 맡습니다",
	"%s: still down since %s, and some cases have reached their time limit": "" +
		"%s: %s부터 장애가 계속되어 대기 기한을 넘긴 건이 있습니다",
	"add this origin to `notifies` in the configuration. tieout then waits for the notification, and makes fewer inquiries.": "" +
		"설정의 `notifies`에 이 결제 유형을 추가하세요. 그러면 노티를 기다리므로 조회가 줄어듭니다.",
	"All %s unmatched rows fall in %s. The cut-off or the time zone may be wrong by up to %d h.": "" +
		"맞지 않는 %s건이 모두 %s에 몰려 있습니다. 마감 시각이나 시간대가 최대 %d시간 어긋난 것으로 보입니다.",
	"All %s unmatched rows have the status %s. Check `statuses` in the configuration.": "" +
		"맞지 않는 %s건 모두 상태가 %s입니다. 설정의 `statuses`를 확인하세요.",
	"check its status and our network. The failed calls do not count towards the retry limit. You will get an alert when it answers again.": "" +
		"기관 상태와 내부 네트워크를 확인하세요. 실패한 호출은 재시도 횟수에 포함되지 않으며, 응답이 돌아오면 알려 드립니다.",
	"check our limits, credentials and contract at the bank, then run `tieout resume %s`.": "은행의 이용 한도, 인증 정보, 계약 상태를 확인한 뒤 `tieout resume %s` 명령을 실행하세요.",
	"check that a scheduler and a worker are running.":                                     "스케줄러와 워커가 실행 중인지 확인하세요.",
	"check that a worker is running, that the queue is not paused, and that the source is still in the configuration.": "" +
		"워커가 실행 중인지, 큐가 멈춰 있지 않은지, 기관 설정이 남아 있는지 확인하세요.",
	"check the account and the credentials. If it really is empty, run `tieout reconcile %s --date %s --trust-empty`.": "" +
		"계좌와 인증 정보를 확인하세요. 실제로 거래가 없다면 `tieout reconcile %s --date %s --trust-empty`를 실행하세요.",
	"check the bank's status, and wait until each unclear withdrawal has an outcome. Then run `tieout resume %s`.": "" +
		"은행 상태를 확인하고 불명확한 출금이 확정된 뒤 `tieout resume %s` 명령을 실행하세요.",
	"check the webhook in the gateway's console. Meanwhile, tieout asks the gateway about these payments without waiting for a notification.": "" +
		"결제사 관리자 화면에서 웹훅 설정을 확인하세요. 그동안은 노티를 기다리지 않고 조회합니다.",
	"add a gateway of that name to the configuration, or fix the name in the producer.": "" +
		"그 이름의 결제사를 설정에 추가하거나 연동 시스템에서 이름을 고치세요.",
	"start this stage in the old batch again on that day. Leave out the advances that `tieout cutover status --json` lists as unresolved (now %s).": "" +
		"그날부터 기존 배치를 재개하되, `tieout cutover status --json`에 미해결로 나오는 선지급 %s건은 제외하세요.",
	"stop this stage in the old batch before that day. From then on, the old batch must take its input from `tieout cutover export`.": "" +
		"그날이 되기 전에 기존 배치에서 이 단계를 멈추고, 입력은 `tieout cutover export`에서 받도록 하세요.",
	"import one with `tieout statement import %s FILE`. For a day without rows, add `--from %s`.": "" +
		"`tieout statement import %s FILE` 명령으로 거래내역서를 가져오세요. 거래가 없는 날은 `--from %s` 옵션을 붙이세요.",
	"It may be the ledger's row %s, which has the same amount and the time %s.": "" +
		"금액이 같은 원장 내역 %s(%s)일 수 있습니다.",
	"do not resume yet. The database may lack withdrawals that were sent, so sellers could be debited twice. Follow \"Restoring\" in the runbook, then run `tieout resume %s`.": "" +
		"아직 재개하지 마세요. 이미 보낸 출금이 데이터베이스에 없으면 이중 출금이 생길 수 있습니다. 운영 매뉴얼의 \"복원\" 절차를 마친 뒤 `tieout resume %s` 명령을 실행하세요.",
	"fix the cause, then retry the work from the list of dead letters.": "" +
		"원인을 해결한 뒤 중단된 작업 목록에서 다시 시도하세요.",
	"fix the key in the configuration, check it with `tieout doctor`, and restart the workers. The failed calls do not count towards the retry limit.": "" +
		"설정의 키를 고치고 `tieout doctor`로 확인한 뒤 워커를 재시작하세요. 실패한 호출은 재시도 횟수에 포함되지 않습니다.",
	"fix the producer, and have it report the payment again. The archived task shows what it sent.": "" +
		"연동 시스템을 고친 뒤 결제를 다시 보고하세요. 보낸 내용은 보관된 작업에 있습니다.",
	"tieout sends no new withdrawals. It still confirms and books those that it has sent.": "" +
		"새 출금은 보내지 않습니다. 이미 보낸 출금은 계속 확인하고 반영합니다.",
	"Only reported payments are compared, so a payment that was never reported cannot be found.": "" +
		"보고된 결제만 비교하므로, 보고되지 않은 결제는 찾을 수 없습니다.",
	"The provider has %s (rows: %s), and the ledger has %s (rows: %s).": "기관 %s(%s건), 원장 %s(%s건).",
	"pause collection with `tieout pause`, run `tieout verify` to list the figures, and find out who changed the tables.": "" +
		"`tieout pause`로 회수를 일시 중지하고 `tieout verify`로 어긋난 수치를 확인한 뒤, 누가 테이블을 바꿨는지 알아보세요.",
	"tieout now works through the backlog, as fast as the rate limit allows. No action is needed.": "" +
		"밀린 건은 호출 한도 안에서 차례로 처리합니다. 따로 할 일은 없습니다.",
	"The books do not hold: %s figures are off":                     "장부가 맞지 않습니다: 수치 %s개가 어긋납니다",
	"The complete daily record lacks it. Proposed: mark it failed.": "하루 전체 거래내역에 이 건이 없습니다. 제안: 실패로 확정.",
	"The daily record has it with a different amount: %s.":          "일별 거래내역에 다른 금액으로 있습니다: %s.",
	"The daily record has it, for %s. Proposed: mark it succeeded.": "일별 거래내역에 이 건(%s)이 있습니다. 제안: 성공으로 확정.",
	"the next collection run plans them again. To collect sooner, fix the cause and run `tieout collect`.": "" +
		"다음 회수 때 다시 계획합니다. 더 일찍 회수하려면 원인을 해결하고 `tieout collect`를 실행하세요.",
	"the old batch's withdrawals have not been taken in for %s": "기존 배치의 출금 내역을 아직 가져오지 않은 날짜: %s",
	"the record could not be fetched whole: %s":                 "거래내역을 끝까지 가져오지 못했습니다: %s",
	"the record is empty, though the ledger moved":              "원장에는 거래가 있는데 외부 거래내역이 비어 있습니다",
	"Each of them gets a review or becomes a dead letter, without an alert of its own. tieout retries them when the outage ends.": "" +
		"이 건들은 개별 알림 없이 검토나 중단된 작업으로 넘어가며, 장애가 끝나면 다시 시도합니다.",
	"trust no run until this is explained, and report it as a fault in tieout.": "원인이 밝혀질 때까지 대사 결과를 신뢰하지 말고, tieout의 결함으로 신고하세요.",
	"Withdrawals are compared by their daily total, so errors that cancel out cannot be found.": "" +
		"출금을 일 합계로 비교하므로, 서로 상쇄되는 오류는 찾을 수 없습니다.",
	"the bank has credits in review that the old batch does not explain, on %s": "기존 배치로 설명되지 않는 은행 입금이 검토 중인 날짜: %s",

	// Names and reasons that tieout stores in English.
	"payout %s":                             "정산금 %s",
	"credit %s":                             "입금 %s",
	"fee %s":                                "수수료 %s",
	"late %s":                               "%s영업일 지연",
	"VAT %s":                                "부가세 %s",
	"rule %d":                               "규칙 %d",
	"%s clean days":                         "%s일 연속 일치",
	"%s rows set aside as not reported: %s": "보고되지 않은 결제 %s건 제외: %s",
	"account %s in %s at the close of %s":   "%[3]s 마감 시점의 %[1]s 계정(%[2]s)",

	// Headlines and next steps.
	"%s: rejects our credentials": "%s: 인증 정보가 거부되었습니다",
	"another operator must check the evidence, and make the same decision if it is right.": "" +
		"다른 운영자가 근거를 확인하고, 맞으면 같은 결정을 내려야 합니다.",
	"look the urgent ones up in the provider's console, and decide their reviews.": "" +
		"급한 건은 기관 관리자 화면에서 확인한 뒤 검토에서 결정하세요.",
	"decide them, the oldest first.": "오래된 것부터 결정하세요.",
	"import the files for the days that are not covered, then run `tieout settlement check %s`.": "" +
		"빠진 날짜의 파일을 가져온 뒤 `tieout settlement check %s` 명령을 실행하세요.",
}
