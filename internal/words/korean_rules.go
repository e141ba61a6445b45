package words

// koreanRules is what is said of standing rules.
var koreanRules = map[string]string{
	"%s differences decided by rule %d: %s": "차이 %s건을 규칙 %d(으)로 결정: %s",
	"a standing rule waits for approval":    "자동 결정 규칙이 승인을 기다립니다",
	"Accepts it, until %s.":                 "그대로 인정합니다. %s까지 적용합니다.",
	"Add the rule":                          "규칙 추가",
	"At %s: %s, up to %s.":                  "%s: %s, 건당 %s까지.",
	"At most %s a day.":                     "하루 %s까지.",
	"book to an account":                    "계정에 기장",
	"Books it to %s, until %s.":             "%s 계정에 기장합니다. %s까지 적용합니다.",
	"Do this from now on":                   "앞으로도 이렇게 결정",
	"Last day":                              "마지막 적용일",
	"Most of one case":                      "건당 한도",
	"Preview":                               "미리 보기",
	"Rule %d":                               "규칙 %d",
	"Standing rules":                        "자동 결정 규칙",
	"That account":                          "기장할 계정",
	"The line's text has":                   "적요에 있는 말",
	"The line's text has %q.":               "적요에 %q이(가) 있습니다.",
	"The reference begins with":             "참조 번호의 앞부분",
	"The reference begins with %q.":         "참조 번호가 %q(으)로 시작합니다.",
	"The rule decides nothing more.":        "이 규칙은 더 이상 결정하지 않습니다.",
	"The rule is in force.":                 "규칙이 적용되었습니다.",
	"What it has decided":                   "이 규칙이 결정한 검토",
	"A rule decides the open reviews that it covers, and later ones, without an alert. It never decides an unknown payment, anything that names an advance or a withdrawal, or a credit at the collecting bank.": "" +
		"규칙은 조건에 맞는 열린 검토와 이후의 검토를 알림 없이 결정합니다. 미확정 결제, 선지급이나 출금과 관련된 건, 회수 은행의 입금은 결정하지 않습니다.",
	"check its condition and its limits. Once it is approved, it decides reviews without asking anyone.": "" +
		"조건과 한도를 확인하세요. 승인하면 아무에게도 묻지 않고 결정합니다.",
	"It would have decided %s reviews in the last 90 days": "" +
		"지난 90일에 적용했다면 검토 %s건을 결정했을 것입니다",
	"None yet. To add one, open the review of a difference.": "" +
		"아직 없습니다. 차이의 검토 화면에서 추가할 수 있습니다.",
	"Puts the rule in force. It decides the open reviews that it covers at once.": "" +
		"규칙을 적용합니다. 조건에 맞는 열린 검토는 바로 결정됩니다.",
}
