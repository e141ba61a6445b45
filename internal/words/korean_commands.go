package words

// koreanCommands translates what the commands print.
var koreanCommands = map[string]string{
	// Tables' headers.
	"\tROWS\tAMOUNT": "\t건수\t금액",
	"ADVANCE\tSELLER\tDUE\tOUTSTANDING\tDEBIT\tWHY": "선지급\t판매자\t회수 예정일\t미회수액\t출금액\t사유",
	"BANK\tADAPTER\tUNFINISHED\tOLDEST":             "은행\t어댑터\t미완료\t최장 경과",
	"NAME\tROLE\tCREATED\tREVOKED":                  "이름\t역할\t생성 시각\t폐기 시각",
	"REVIEW\tKIND\tSOURCE\tREFERENCE\tAMOUNT\tAGE":  "검토\t종류\t기관\t참조 번호\t금액\t경과",
	"STAGE\tOWNER\tCLEAN DAYS":                      "단계\t담당\t연속 일치 일수",

	"GATEWAY\tADAPTER\tUNKNOWN\tOLDEST\tBACKLOG\tOUTAGE": "" +
		"결제사\t어댑터\t미확정\t최장 경과\t밀린 작업\t장애",
	"GATEWAY\tORIGIN\tDECLARED\tOBSERVED\tBY NOTIFICATION\tBY ASKING\tBY A PERSON": "" +
		"결제사\t결제 유형\t설정\t실제\t노티로 확정\t조회로 확정\t운영자가 확정",
	"ID\tKIND\tSOURCE\tSUBJECT\tGIVEN UP\tLAST RESULT": "" +
		"ID\t종류\t기관\t대상\t중단 시각\t마지막 결과",
	"KIND\tREFERENCE\tOUTSIDE IS HIGHER BY\tTIME\tREVIEW": "" +
		"종류\t참조 번호\t차액(외부-원장)\t시각\t검토",
	"UPLOAD\tFILE\tFROM\tTO\tROWS\tNEW\tDROPPED\tBY\tAT\t": "" +
		"번호\t파일\t시작일\t종료일\t건수\t신규\t삭제\t올린 사람\t올린 시각\t",

	// Reviews and dead letters.
	"Review %d, version %d, %s: %s": "검토 %d, 버전 %d, %s: %s",
	"Case\t%s %s, %s":               "대상\t%s %s, %s",
	"Evidence\t%s":                  "근거\t%s",
	"Next\t%s":                      "다음\t%s",
	"Pending\tfor a second operator to confirm: %s": "승인 대기\t두 번째 운영자의 승인을 기다립니다: %s",
	"Decided\t%s by %s, %s: %s":                     "결정\t%s(%s, %s): %s",
	"Confirmed\tby %s: %s":                          "승인\t%s: %s",
	"Precedent\t%s on %s by %s: %s":                 "이전 결정\t%s(대상 %s, 결정자 %s): %s",
	"review %d":                                     "검토 %d",
	"review %d is decided: %s":                      "검토 %d: 결정했습니다(%s)",
	"review %d is not decided: %s":                  "검토 %d: 결정하지 않았습니다. %s",
	"review %d waits for a second operator":         "검토 %d: 두 번째 운영자의 승인을 기다립니다",
	"the pairing of review %d is undone, by %s":     "검토 %d의 연결을 %s 님이 되돌렸습니다",
	"nothing was changed: %s: %w":                   "변경하지 않았습니다. %s: %w",
	"dead letter %d":                                "중단된 작업 %d",
	"%d will be tried again":                        "%d건을 다시 시도합니다",

	"%q is not a review and its version, such as 12@1, as `tieout review list` shows them": "" +
		"%q 값은 검토 번호와 버전이 아닙니다. `tieout review list`에 나오는 대로 `12@1`처럼 입력하세요",
	"deciding needs an operator's token, in TIEOUT_TOKEN or --token": "" +
		"결정하려면 운영자 토큰이 필요합니다. `TIEOUT_TOKEN` 환경 변수나 --token 옵션으로 지정하세요",
	"name the dead letters by their ids, or by --source": "" +
		"중단된 작업을 ID나 --source 옵션 중 하나로 지정하세요",

	// Imports, reconciliation and settlement.
	"%d rows":                                       "%d행",
	"%d rows stored, %d of them new":                "%d행을 저장했고, 그중 %d건이 새 내역입니다",
	"%d rows read, %d of them new":                  "%d행을 읽었고, 그중 %d건이 새 내역입니다",
	"%s is incomplete: %s":                          "%s 대사를 완료하지 못했습니다: %s",
	"days now covered: %d, from %s to %s":           "내역이 갖춰진 날짜는 %d일로, %s부터 %s까지입니다",
	"note: %s":                                      "참고: %s",
	"the check is incomplete":                       "정산 대사를 완료하지 못했습니다",
	"there is no such file or folder: %s":           "파일이나 폴더가 없습니다: %s",
	"upload %d":                                     "올린 파일 %d번",
	"withdrawn by %s: %s":                           "%s 님이 철회: %s",
	"%d rows stored as %d payments, %d of them new": "%d행을 결제 %d건으로 저장했고, 그중 %d건이 새 결제입니다",
	"%s is refused, and nothing was stored: %w":     "%s 파일이 거부되어 아무것도 저장하지 않았습니다: %w",
	"and %d more, which --csv and --json list":      "외 %d건은 --csv 또는 --json 옵션으로 볼 수 있습니다",
	"%d lines read, %d of them new and %d changed":  "정산 내역 %d건을 읽었습니다. 새 내역은 %d건, 바뀐 내역은 %d건입니다",

	"%d of %d rows were refused, so nothing was stored": "" +
		"%[2]d행 중 %[1]d행이 거부되어 아무것도 저장하지 않았습니다",
	"not read: the columns %q; --column NAME=HEADER maps one": "" +
		"읽지 않은 열: %q. 읽으려면 `--column NAME=HEADER` 옵션으로 지정하세요",
	"it completes no day: a day must have ended when the file was saved; --from and --to state a file's days": "" +
		"내역이 모두 갖춰진 날짜가 없습니다. 하루가 끝난 뒤에 저장한 파일이어야 하며, 파일의 기간은 --from, --to 옵션으로 지정할 수 있습니다",
	"this is upload %d, which `tieout statement withdraw` takes back": "" +
		"올린 파일의 번호는 %d번입니다. `tieout statement withdraw` 명령으로 철회할 수 있습니다",
	"%q is not one of the gateways and banks that have a reconcile section: %q": "" +
		"%q 값은 `reconcile` 항목이 설정된 결제사나 은행이 아닙니다. 가능한 값: %q",
	"%q is not one of the gateways that have a settlement section: %q": "" +
		"%q 값은 `settlement` 항목이 설정된 결제사가 아닙니다. 가능한 값: %q",
	"it has the payouts from %s to %s; `tieout settlement check %s` checks and books them": "" +
		"%s부터 %s까지의 정산금이 들어 있습니다. `tieout settlement check %s` 명령으로 대사하고 기장하세요",
	"this is batch %d, which `tieout settlement withdraw` takes back": "" +
		"가져오기 번호는 %d번입니다. `tieout settlement withdraw` 명령으로 철회할 수 있습니다",
	"Batch %d is withdrawn. Lines removed: 0. A line that an earlier batch also had stays until you withdraw that batch.": "" +
		"%d번 가져오기를 철회했습니다. 지운 내역은 없습니다. 이전 가져오기에도 있던 내역은 그 가져오기를 철회할 때까지 남습니다.",
	"Batch %d is withdrawn. Lines removed: %d. What was booked from them is reversed, which can open reviews at the bank.": "" +
		"%d번 가져오기를 철회하고 내역 %d건을 지웠습니다. 그 내역으로 기장한 것을 역분개했으므로 은행 쪽에 검토가 열릴 수 있습니다.",

	// The books.
	"the books hold":             "장부가 맞습니다",
	"nothing was closed: %w":     "마감하지 않았습니다: %w",
	"--from %s is after --to %s": "시작일(`--from %s`)이 종료일(`--to %s`)보다 늦습니다",

	"read from the close of %s on; --all reads everything": "" +
		"%s 마감 이후만 검증했습니다. 전체를 검증하려면 --all 옵션을 쓰세요",
	"`accounts` has no code for %s, so their names stand in its place": "" +
		"설정의 `accounts`에 코드가 없는 계정은 코드 대신 이름을 적었습니다: `%s`",

	// Collection and pauses.
	"%s: %s from %s %s":                           "%[1]s: %[3]s, %[2]s. %[4]s",
	"%s, in %d withdrawals":                       "%s, %d회로 나누어 출금",
	"planned; the workers carry it out":           "출금을 계획했습니다. 워커가 실행합니다",
	"planned; there is nothing to do":             "출금할 것이 없습니다",
	"not planned: %s":                             "출금을 계획하지 않았습니다: %s",
	"would be planned":                            "실행하면 이대로 출금을 계획합니다",
	"seller %s":                                   "판매자 %s",
	"%s takes withdrawals":                        "%s: 출금을 재개했습니다",
	"%s is resumed":                               "%s: 재개했습니다",
	"planned, and held while %s is paused":        "출금을 계획했지만, %s 일시 중지가 풀릴 때까지 보내지 않습니다",
	"the configuration has no collection section": "설정에 `collection` 항목이 없습니다",

	"would wait for approval, being above max_run_total": "" +
		"실행하면 한도(`max_run_total`)를 넘으므로 승인을 기다리게 됩니다",
	"waits for approval, being above max_run_total; see `tieout review list`": "" +
		"한도(`max_run_total`)를 넘어 승인을 기다립니다. `tieout review list`에서 확인하세요",
	"%s has not come, and nothing is debited before it is due; --dry-run shows its plan": "" +
		"아직 오지 않은 날짜(%s)입니다. 회수 예정일 전에는 출금하지 않습니다. 계획은 --dry-run 옵션으로 볼 수 있습니다",
	"%q is not one of the configured banks %q or gateways %q": "" +
		"%q 값은 설정된 은행이나 결제사가 아닙니다. 은행: %q, 결제사: %q",
	"%s is paused: no cancel is sent, and payments are still asked about": "" +
		"%s: 일시 중지했습니다. 취소는 보내지 않고, 결제 조회는 계속합니다",
	"%s is paused: nothing new is sent, and what was sent is still confirmed and applied": "" +
		"%s: 일시 중지했습니다. 새 출금은 보내지 않고, 이미 보낸 출금은 계속 확인하고 반영합니다",

	// Cutover.
	"no cutover is under way":       "진행 중인 전환이 없습니다",
	"%s, then %s from %s":           "%[1]s, %[3]s부터 %[2]s",
	"%d of %d":                      "%d / %d",
	"next: %s":                      "다음 단계: %s",
	"next: %s can be promoted":      "다음 단계: %s, 지금 이관할 수 있습니다",
	"blocked: %s":                   "이관 불가: %s",
	"clean":                         "일치",
	"%s (review %d)":                "%s(검토 %d)",
	"no rows, which proves nothing": "비교할 행이 없어 판단할 수 없습니다",

	"no cutover is under way: set collection.mode to cutover": "" +
		"진행 중인 전환이 없습니다. 설정에 `collection.mode: cutover`를 넣으세요",
	"the old batch must leave out these unresolved advances: %s": "" +
		"기존 배치에서 다음 미해결 선지급은 제외해야 합니다: %s",

	// Gateways.
	"the configuration has no gateways": "설정된 결제사가 없습니다",
	"not in the configuration":          "설정에 없음",
	"%s since %s: %s":                   "%s(%s부터): %s",
	"notifies":                          "노티 있음",
	"silent":                            "노티 없음",
	"%d of %d notified":                 "%[2]d건 중 %[1]d건 노티",
	"%s, drifted: %s":                   "%s, 설정과 다름: %s",

	"Notifications, and how unknown payments were settled in the last %d days:": "" +
		"최근 %d일의 노티 현황과 미확정 결제의 확정 경로:",

	// Access, keys and the schema.
	"producer of %s":                              "연동 시스템(%s)",
	"read the password: %w":                       "비밀번호를 읽지 못했습니다: `%w`",
	"applied %s":                                  "적용: `%s`",
	"the schema is up to date":                    "스키마가 최신 상태입니다",
	"--gateway: %q is not one of the gateways %q": "--gateway: %q 값은 설정된 결제사가 아닙니다. 가능한 값: %q",

	"that was the last operator, so nobody can decide in the console until you run `tieout user add NAME --role operator`": "" +
		"마지막 운영자를 폐기했습니다. `tieout user add NAME --role operator` 명령으로 운영자를 추가할 때까지 아무도 콘솔에서 결정할 수 없습니다",
	"%d secrets are now encrypted with secret_key; old_secret_keys can go, but keep a copy for as long as you keep older backups": "" +
		"인증 정보 %d건을 `secret_key`로 다시 암호화했습니다. 설정에서 `old_secret_keys`를 지워도 되지만, 이전 백업을 보관하는 동안에는 사본을 남겨 두세요",
	"neither secret_key nor one of old_secret_keys opens what is stored": "" +
		"`secret_key`로도 `old_secret_keys`로도 저장된 값을 복호화할 수 없습니다",
	"the database's schema is at version %d and this program needs %d: run `tieout migrate`": "" +
		"데이터베이스 스키마는 버전 %d인데 이 프로그램에는 버전 %d 이상이 필요합니다. `tieout migrate` 명령을 실행하세요",
}
