package words

// koreanRefusals says why an input is refused.
var koreanRefusals = map[string]string{
	// Payments.
	"%.40q differs from the stored %.40q":                 "입력한 값(%.40q)이 저장된 값(%.40q)과 다릅니다",
	"%.40q is not one of the configured gateways %q":      "%.40q 값은 설정된 결제사가 아닙니다. 설정된 결제사: %q",
	"%.60q is not configured, and has no payments":        "%.60q 결제사는 설정에 없고 결제 내역도 없습니다",
	"%d differs from the stored %d":                       "입력한 값(%d)이 저장된 값(%d)과 다릅니다",
	"%d is more than the payment's %d":                    "환불액(%d)이 결제 금액(%d)보다 큽니다",
	"%d is not between 0 and the amount":                  "입력한 값(%d)은 0 이상, 전체 금액 이하여야 합니다",
	"%d is not between 0 and the item's amount":           "입력한 값(%d)은 0 이상, 상품 금액 이하여야 합니다",
	"%q is not another of this gateway's payments":        "%q 값은 이 결제사의 다른 결제가 아닙니다",
	"%q is the id of the order %s":                        "%q 값은 주문 %s의 거래 ID입니다",
	"%s contradicts the stored %s":                        "보고한 상태(%s)가 저장된 상태(%s)와 맞지 않습니다",
	"%s differs from the stored %s":                       "입력한 값(%s)이 저장된 값(%s)과 다릅니다",
	"%v; the gateway and a person are asked to settle it": "%v. 결제사 조회와 운영자 검토로 확정합니다",
	"a payment has at most %d refunds":                    "환불은 결제 한 건에 %d건까지 기록할 수 있습니다",
	"a payment that is %s has no refunds":                 "%s 상태인 결제에는 환불이 있을 수 없습니다",
	"an order has at most %d attempts":                    "결제 시도는 주문 한 건에 %d번까지 기록할 수 있습니다",
	"expected %s, not the JSON %.40s":                     "`%s` 형식이어야 하는데 JSON `%.40s` 값입니다",
	"has %d keys, and at most %d are kept":                "키가 %d개인데 %d개까지만 저장할 수 있습니다",
	"holds more than one JSON value":                      "JSON 값이 둘 이상 들어 있습니다",
	"it cannot be asked about this payment: %v":           "이 결제는 결제사에 조회할 수 없습니다: %v",
	"report its gateway_ref first":                        "`gateway_ref` 값을 먼저 보고하세요",
	"the approval":                                        "승인 시각",
	"the gateway has no lookup for it":                    "결제사가 이런 결제의 조회를 지원하지 않습니다",
	"the key %.40q is not 1 to %d characters on one line": "%.40q 키는 줄바꿈 없이 1~%d자여야 합니다",
	"the payment is in review (%s)":                       "검토 중인 결제입니다(%s)",
	"the request":                                         "요청 시각",

	"%s was paid twice; have the gateway asked about it, which books the refund on the right approval": "" +
		"%s 주문은 중복 결제되었습니다. 결제사에 다시 조회하면 환불이 맞는 승인 건에 기장됩니다",
	"%.40q differs from the %.40q of the order's other items": "" +
		"%.40q 값이 같은 주문의 다른 상품(%.40q)과 다릅니다",
	"%.40q differs from the %.40q of the order's other items, so it is another payment": "" +
		"%.40q 값이 같은 주문의 다른 상품(%.40q)과 다르므로 별개의 결제입니다",
	"the payment would have %d keys, and at most %d are kept": "" +
		"결제의 키가 %d개가 되는데 %d개까지만 저장할 수 있습니다",
	"the value of %.40q is not text of at most %d characters": "" +
		"%.40q 키의 값은 %d자 이하의 텍스트여야 합니다",
	"a cancelled payment is wholly refunded; report a part with the status approved": "" +
		"취소된 결제는 전액 환불된 결제입니다. 부분 환불은 `approved` 상태로 보고하세요",
	"tieout may not cancel payments at %s; that needs gateways.%[1]s.cancels: true": "" +
		"tieout이 %s 결제를 취소할 수 없게 설정되어 있습니다. `gateways.%[1]s.cancels: true` 설정이 필요합니다",
	"a payment that is %s has no refunds; report its approval first": "" +
		"%s 상태인 결제에는 환불이 있을 수 없습니다. 승인을 먼저 보고하세요",
	"the refunds that succeeded would add up to %d, more than the payment's %d": "" +
		"성공한 환불의 합계(%d)가 결제 금액(%d)보다 커집니다",
	"payment.approved has been written for this attempt, so the order may have shipped": "" +
		"이 결제 시도의 `payment.approved` 이벤트가 이미 기록되어, 주문이 배송되었을 수 있습니다",
	"the order has several attempts; name one by its requested_at or gateway_ref": "" +
		"주문에 결제 시도가 여러 번 있습니다. `requested_at` 또는 `gateway_ref` 값으로 하나를 지정하세요",

	// Advances, offsets and withdrawals.
	"%.60q is named twice":                            "%.60q 값이 두 번 지정되었습니다",
	"%d is beyond the seller's available limit of %d": "요청한 금액(%d)이 판매자의 가용 한도(%d)를 넘습니다",
	"%d is more than the whole advance %s":            "금액(%d)이 선지급 %s의 전체 금액보다 큽니다",
	"%d is more than the whole advance of %d":         "금액(%d)이 선지급 전체 금액(%d)보다 큽니다",
	"%d must be at least 0, and less than the amount": "입력한 값(%d)은 0 이상이고 선지급 금액보다 작아야 합니다",
	"%d would overflow the seller's balance":          "이 금액(%d)을 더하면 판매자의 잔액이 처리할 수 있는 범위를 넘습니다",
	"%q differs from the stored %q":                   "입력한 값(%q)이 저장된 값(%q)과 다릅니다",
	"%t differs from the stored %t":                   "입력한 값(`%t`)이 저장된 값(`%t`)과 다릅니다",
	"a repayment is reversed whole":                   "상환은 전액만 취소할 수 있습니다",
	"a reschedule takes none":                         "기일 변경에는 금액을 지정하지 않습니다",
	"give another reason":                             "다른 사유를 입력하세요",
	"it is in review (%s); decide that first":         "검토 중인 건입니다(%s). 그 검토를 먼저 결정하세요",
	"it was rejected in review %d; to ask again, %v":  "검토 %d에서 반려되었습니다. 다시 요청하려면 %v",
	"no advance has the id %q":                        "ID가 %q인 선지급이 없습니다",
	"no seller has the id %q":                         "ID가 %q인 판매자가 없습니다",
	"nothing was withheld or stored, because %s":      "공제하거나 저장하지 않았습니다: %s",
	"only %d is outstanding":                          "미회수액은 %d뿐입니다",
	"only a repayment_reversal takes one":             "상환 취소(`repayment_reversal`)에만 지정할 수 있습니다",
	"only a reschedule takes one":                     "기일 변경(`reschedule`)에만 지정할 수 있습니다",
	"only an import with --opening can state it":      "--opening 옵션으로 가져올 때만 지정할 수 있습니다",
	"the advance %s has an adjustment under this key": "선지급 %s에 같은 키의 조정이 이미 있습니다",
	"the advance has no repayment with the key %q":    "이 선지급에는 키가 %q인 상환이 없습니다",
	"the bank collects %s, not %s":                    "은행이 회수하는 통화는 %s입니다. %s 통화는 회수할 수 없습니다",
	"the repayment %q has been reversed already":      "%q 상환은 이미 취소되었습니다",
	"the seller has no advance with the id %q":        "이 판매자에게는 ID가 %q인 선지급이 없습니다",
	"the withdrawal was sent":                         "출금 전송 시각",
	"the withdrawal":                                  "출금 시각",
	"they add up to more than is available":           "합계가 공제할 수 있는 금액보다 큽니다",
	"they differ from the stored ones":                "저장된 내용과 다릅니다",
	"they do not add up to the amount":                "합계가 전체 금액과 맞지 않습니다",
	"use another key":                                 "다른 키를 쓰세요",

	"it needs two operators, and is not made until they approve review %d": "" +
		"운영자 2명의 승인이 필요하며, 검토 %d에서 승인될 때까지 반영되지 않습니다",
	"only a withdrawal that is applied can be returned, and this one is %s": "" +
		"반영이 끝난 출금만 반환할 수 있습니다. 이 출금은 %s 상태입니다",
	"a part of it has been returned already, and only %s can still go back; reconciliation will find the rest": "" +
		"일부가 이미 반환되어 %s까지만 더 반환할 수 있습니다. 나머지는 대사에서 확인됩니다",
	"only a credit in %s that the ledger lacks can be booked to the advance": "" +
		"원장에 없는 %s 입금만 이 선지급에 기장할 수 있습니다",
	"its request may still be on its way to the bank; it can be failed from %s": "" +
		"출금 요청이 아직 은행으로 가는 중일 수 있습니다. %s부터 실패로 확정할 수 있습니다",
	"%d is more than the stored %d; book the rest as a repayment": "" +
		"입력한 값(%d)이 저장된 값(%d)보다 큽니다. 차액은 상환으로 기장하세요",
	"%s differs from the stored %s; move it with a reschedule adjustment": "" +
		"입력한 날짜(%s)가 저장된 날짜(%s)와 다릅니다. 기일 변경(`reschedule`) 조정으로 바꾸세요",
	"an offset can be replayed only while collection is paused": "" +
		"상계 내역은 회수가 일시 중지된 동안에만 재입력할 수 있습니다",
	"collection is paused, so nothing was withheld or stored; pay in full, ask again later, or replay an earlier answer with its advances": "" +
		"회수가 일시 중지되어 있어 공제하거나 저장하지 않았습니다. 전액을 지급하거나, 나중에 다시 요청하거나, 이전 응답을 그 `advances` 값과 함께 재입력하세요",
	"the offset has been reversed, so nothing may be withheld under its key; for a new payout, use another": "" +
		"취소된 상계이므로 같은 키로는 공제할 수 없습니다. 새 지급에는 다른 키를 쓰세요",
	"%[1]s has a recorded repayment of this amount that lacks its credit; pair the credit with %[1]s": "" +
		"선지급 %[1]s에 입금이 확인되지 않은 같은 금액의 상환이 있습니다. 이 입금을 %[1]s에 연결하세요",
	"%s has %s of recorded repayments that lack a credit, and this may be some of that money; if it is, record them again on that advance with the credits' amounts, reverse the first ones, and pair each credit": "" +
		"선지급 %s에 입금이 확인되지 않은 상환이 %s 있으며, 이 입금이 그 일부일 수 있습니다. 그렇다면 같은 선지급에 입금액에 맞춰 상환을 다시 기록하고, 처음 기록한 상환을 취소한 뒤, 입금을 하나씩 연결하세요",
	"the advance %s has no repayment of %s that lacks its credit": "" +
		"선지급 %s에는 입금이 확인되지 않은 %s 상환이 없습니다",
	"the part of that transfer for the advance %s has been reversed; reverse the others too, and record the transfer again": "" +
		"그 이체 중 선지급 %s의 몫이 취소되었습니다. 나머지도 취소한 뒤 이체를 다시 기록하세요",
	"the configuration has no such section, so it keeps no sellers": "" +
		"설정에 이 항목이 없어 판매자를 관리하지 않습니다",
	"the seller owes only %d; if %d did come, record it on the advances that it was meant for": "" +
		"판매자의 채무는 %d뿐입니다. 이 금액(%d)이 실제로 입금되었다면 해당하는 선지급에 각각 기록하세요",
	"%q is not another of this bank's withdrawals or totals, nor an advance that was repaid": "" +
		"%q 값은 이 은행의 다른 출금이나 합계도, 상환된 선지급도 아닙니다",
	"the configuration has no such section, so it collects nothing": "" +
		"설정에 이 항목이 없어 회수하지 않습니다",

	// Reconciliation.
	"%q is this line's own reference":                   "%q 값은 이 내역 자신의 참조 번호입니다",
	"%s has no reconcile section in the configuration":  "%s 설정에 `reconcile` 항목이 없습니다",
	"%s has not ended, or is before since":              "아직 끝나지 않았거나 대사 시작일(`since`) 이전인 날짜입니다: %s",
	"%s has withdrawn it already":                       "%s 님이 이미 철회했습니다",
	"%s is before since (%s), so it is not compared":    "대사 시작일(`since`: %[2]s) 이전인 %[1]s 내역은 대사하지 않습니다",
	"%s is before the first day, %s":                    "종료일(%s)이 시작일(%s)보다 앞섭니다",
	"decide the difference about the original %s first": "원거래 %s의 불일치를 먼저 결정하세요",
	"decide the dispute of %s before its reversal":      "차지백 환입보다 %s의 차지백을 먼저 결정하세요",
	"must be from 0 to 30":                              "0 이상 30 이하여야 합니다",
	"the line %.40q of %s cannot be of the kind %.40q":  "%.40q 내역(%s)의 종류는 %.40q일 수 없습니다",
	"the rule %q needs a text, a status or a direction": "%q 규칙에는 적요, 상태, 입출금 구분 중 하나가 있어야 합니다",
	"the running balance breaks at the line of %s":      "%s 내역에서 잔액이 이어지지 않습니다",

	"a refund of %s has failed; decide that difference first": "" +
		"%s의 환불 중 실패한 건이 있습니다. 그 불일치를 먼저 결정하세요",
	"the reversal is in another currency than the ledger's; accept it with a reason": "" +
		"취소 내역의 통화가 원장과 다릅니다. 사유를 적고 그대로 인정하세요",
	"%s already has a line of the record, of another amount; decide that difference": "" +
		"%s에는 금액이 다른 외부 내역이 이미 있습니다. 그 불일치를 결정하세요",
	"%s is already tied to a line of the record; name a ledger row that has none": "" +
		"%s에는 일치하는 외부 내역이 이미 있습니다. 외부 내역이 없는 원장 내역을 지정하세요",
	"%s is compared as a part of its day's sum; name that, as %sYYYY-MM-DD": "" +
		"%s 건은 그날의 합계에 포함해 비교합니다. 그 합계를 `%sYYYY-MM-DD` 형식으로 지정하세요",
	"this line was booked under %s while they were paired; reverse that entry first, or pair them again": "" +
		"이 내역은 연결되어 있는 동안 %s 건으로 기장되었습니다. 그 분개를 먼저 역분개하거나 다시 연결하세요",
	"it says that it covers %s to %s, which is outside the days given, %s to %s; leave the days out, or import a file of those days": "" +
		"파일에 적힌 기간(%s ~ %s)이 지정한 기간(%s ~ %s)을 벗어납니다. 기간을 지정하지 않거나, 그 기간의 파일을 가져오세요",
	"its rows are of %s to %s, which is outside the days given, %s to %s": "" +
		"파일 내역의 기간(%s ~ %s)이 지정한 기간(%s ~ %s)을 벗어납니다",
	"the file says that it covers only %s to %s, so it proves nothing about the other days given; for days without rows, import a file that has only its header": "" +
		"파일에 적힌 기간은 %s부터 %s까지이므로, 지정한 나머지 날짜는 이 파일로 확인할 수 없습니다. 거래가 없는 날은 머리글만 있는 파일을 가져오세요",
	"the statement that showed this difference was withdrawn; import another for its days": "" +
		"이 불일치가 나온 거래내역서는 철회되었습니다. 그 기간의 다른 거래내역서를 가져오세요",
	"this would take away the row of review %d, which holds an advance back and needs two operators; have them decide it first, with accept if the row is wrong": "" +
		"이렇게 하면 검토 %d의 내역이 사라집니다. 이 검토는 선지급 회수를 보류하고 있고 운영자 2명의 승인이 필요하니 먼저 결정하세요. 잘못된 내역이라면 그대로 인정(`accept`)하면 됩니다",
	"%.60q is not a gateway or bank that has a reconcile section": "" +
		"%.60q 값은 `reconcile` 항목이 설정된 결제사나 은행이 아닙니다",
	"only a decision to pair can be undone, and review %d has none": "" +
		"연결 결정만 되돌릴 수 있는데, 검토 %d에는 연결 결정이 없습니다",
	"the pairing with %s cannot be undone. If that was a repayment, it was booked: reverse the repayment. If the line has been paired anew, undo that first": "" +
		"%s에 연결한 것은 되돌릴 수 없습니다. 상환과 연결했다면 이미 기장되었으므로 상환을 취소하세요. 새로 연결했다면 그 연결을 먼저 되돌리세요",
	"%s is reconciled from its API now; run its days again to replace the file's rows": "" +
		"%s 대사는 이제 API로 합니다. 해당 날짜를 다시 대사하면 파일의 내역이 대체됩니다",

	// Settlement.
	"%s has no settlement section in the configuration":    "%s 설정에 `settlement` 항목이 없습니다",
	"%s is after the last day, %s":                         "시작일(%s)이 종료일(%s)보다 늦습니다",
	"%s is not within the %d days from %s":                 "종료일(%[1]s)은 %[3]s부터 %[2]d일 이내여야 합니다",
	"each entry must begin after the one before it":        "각 항목의 시작일은 앞 항목보다 늦어야 합니다",
	"goes with bank: give both or neither":                 "`bank` 항목과 함께 써야 합니다. 둘 다 지정하거나 둘 다 빼세요",
	"has no currency":                                      "통화가 없습니다",
	"has no readable payout date":                          "지급일을 읽을 수 없습니다",
	"has no readable time":                                 "시각을 읽을 수 없습니다",
	"has too large an amount":                              "금액이 너무 큽니다",
	"is a %s of %d, which has the wrong sign":              "%s 내역인데 금액(%d)의 부호가 맞지 않습니다",
	"is of the unknown kind %.40q":                         "종류(%.40q)를 알 수 없습니다",
	"must be from 0 to %d":                                 "0 이상 %d 이하여야 합니다",
	"must not list a negative wait":                        "대기 시간은 음수일 수 없습니다",
	"the line %.40q %w":                                    "%.40q 내역: %w",
	"the lines are in %s, and those that are stored in %s": "이 내역의 통화는 %s인데 저장된 내역은 %s입니다",

	"%s is settled from its API, and a file's lines would double those; set `from: file`": "" +
		"%s 정산 대사는 API로 하고 있어, 파일을 가져오면 내역이 중복됩니다. 설정을 `from: file`로 바꾸세요",
	"%.40q is in %s, and the rows before it in %s; compare one currency at a time": "" +
		"%.40q 건의 통화는 %s인데 앞의 행은 %s입니다. 통화별로 따로 대사하세요",
	"%.20q is not a rate such as 2.9%%, with its sign and at most four decimals": "" +
		"%.20q 값은 요율이 아닙니다. 2.9%%처럼 퍼센트 기호를 붙여 소수 넷째 자리까지 쓰세요",
	"only the latest can be withdrawn, and those that stand are %v": "" +
		"가장 최근에 가져온 것만 철회할 수 있습니다. 현재 유효한 번호: %v",

	// Cutover.
	"%s has not come":                   "아직 오지 않은 날짜입니다: %s",
	"%s is not ready to be handed over": "%s 단계는 아직 이관할 수 없습니다",
	"every stage has been handed over":  "모든 단계를 이미 이관했습니다",
	"on %s the old batch owns %s":       "%s의 %s 단계는 기존 배치가 담당합니다",
	"on %s tieout owns %s":              "%s의 %s 단계는 tieout이 담당합니다",
	"only %s can move that way now":     "지금 그 방향으로 옮길 수 있는 것은 %s 단계뿐입니다",
	"the old batch has every stage":     "모든 단계를 기존 배치가 담당하고 있습니다",

	"the old batch's withdrawals of %s have not been taken in, and this may be one; compare them first": "" +
		"기존 배치의 %s 출금 내역을 아직 가져오지 않았고, 이 건이 그중 하나일 수 있습니다. 그 내역을 먼저 비교하세요",
	"the old batch's withdrawals of %v have not been taken in, so it would be told to collect them again": "" +
		"기존 배치의 %v 출금 내역을 아직 가져오지 않아, 기존 배치가 같은 건을 다시 회수하게 됩니다",
	"tieout has made no withdrawals by %s, or that day has not come": "" +
		"%s까지 tieout이 출금한 적이 없거나, 아직 오지 않은 날짜입니다",
	"tieout withdraws these itself, so the old batch must not be given them": "" +
		"이 건들은 tieout이 직접 출금하므로 기존 배치에 넘기면 안 됩니다",
	"%s was taken in for %d as %s, and the file now has another or no row for it; if the earlier file was wrong, add --replace, and if that money went back, book it as a return of the withdrawal %s": "" +
		"선지급 %s 건은 이미 가져왔는데(금액 %d, 결과 %s), 이번 파일에는 그 행이 없거나 내용이 다릅니다. 이전 파일이 잘못되었다면 --replace 옵션을 붙이고, 돈이 반환되었다면 출금 %s의 반환으로 기장하세요",
	"a later day's file gives the outcome of the row of %s; replace that file first": "" +
		"%s 행의 결과는 더 늦은 날짜의 파일에 있습니다. 그 파일을 먼저 교체하세요",
	"it has the same rows as the file of %s; check --date, and add --confirm if the old batch really did the same on both days": "" +
		"%s 파일과 행이 똑같습니다. --date 값을 확인하고, 기존 배치가 실제로 이틀 모두 똑같이 처리했다면 --confirm 옵션을 붙이세요",

	// Forms, the API and the queues.
	"%.20q is not a number of days":                     "%.20q 값은 일수가 아닙니다",
	"%.20q is not a percentage such as 2.9":             "%.20q 값은 백분율이 아닙니다(예: 2.9)",
	"%.30q is not an amount in %s":                      "%.30q 값은 %s 금액이 아닙니다",
	"%.40q has no =":                                    "%.40q 값에 등호(=)가 없습니다",
	"%.40q is not a date and a time":                    "%.40q 값은 날짜와 시각이 아닙니다",
	"%.60q is not a task that this queue takes":         "%.60q 작업은 이 큐에서 처리하지 않습니다",
	"%s is before the first day":                        "종료일(%s)이 시작일보다 앞섭니다",
	"it did not arrive whole":                           "파일이 끝까지 전송되지 않았습니다",
	"it did not arrive whole, or is larger than %d MiB": "파일이 끝까지 전송되지 않았거나 %dMiB보다 큽니다",
	"must have at least %d characters":                  "%d자 이상이어야 합니다",
	"something blocks it":                               "마감을 막는 항목이 있습니다",
	"the pause has changed":                             "일시 중지 상태가 그사이 바뀌었습니다",

	"none are written; add `events: {}` to the configuration": "" +
		"이벤트를 기록하고 있지 않습니다. 설정에 `events: {}` 항목을 추가하세요",
	"it stays paused, because the database seems to have been restored: %s; reconcile the gap, then resume again": "" +
		"데이터베이스가 복원된 것으로 보여 일시 중지를 유지합니다(`%s`). 빠진 기간을 대사한 뒤 다시 재개하세요",

	// Values, decisions, entries and access.
	"%.20q is not a month such as 2026-09":                  "%.20q 값은 연월이 아닙니다(예: 2026-09)",
	"%.20q is not an ISO 4217 currency code":                "%.20q 값은 ISO 4217 통화 코드가 아닙니다",
	"%.40q is not a day such as 2026-03-02":                 "%.40q 값은 날짜가 아닙니다(예: 2026-03-02)",
	"%.40q is not an action of a review of the kind %s":     "%.40q 조치는 %s 검토에서 선택할 수 없습니다",
	"%.40q is not an amount":                                "%.40q 값은 금액이 아닙니다",
	"%.40q is not one of %q":                                "%.40q 값은 쓸 수 없습니다. 가능한 값: `%q`",
	"%d is not between %d and %d minor units":               "입력한 값(%d)은 통화의 최소 단위로 %d 이상 %d 이하여야 합니다",
	"%q is in use: revoke it first, or choose another":      "%q 이름은 이미 사용 중입니다. 먼저 폐기하거나 다른 이름을 쓰세요",
	"%q is too large an amount":                             "%q 값은 너무 큰 금액입니다",
	"%s has been added anew since you saw it":               "확인하신 뒤에 같은 이름(%s)이 새로 추가되었습니다",
	"%s has decided so already":                             "%s 님이 이미 같은 결정을 내렸습니다",
	"%s has decided so already; it needs a second operator": "%s 님이 이미 같은 결정을 내렸습니다. 다른 운영자의 승인이 필요합니다",
	"%s has not ended":                                      "아직 끝나지 않은 달입니다: %s",
	"%s is before %s (%s)":                                  "입력한 시각(%s)이 %s(%s)보다 이릅니다",
	"%s is closed; the first open day is %s":                "마감된 달(%s)입니다. 기장할 수 있는 첫날은 %s입니다",
	"%s is in the future":                                   "입력한 시각(%s)이 미래입니다",
	"another entry is stored under it":                      "같은 키로 저장된 다른 전표가 있습니다",
	"cannot be given with from or to":                       "`from`이나 `to`와 함께 지정할 수 없습니다",
	"goes only with book_outside":                           "외부 내역대로 기장(`book_outside`)할 때만 지정할 수 있습니다",
	"is before from":                                        "시작일(`from`)보다 앞섭니다",
	"is not the next of a page of events":                   "이벤트 목록의 `next` 값이 아닙니다",
	"is required":                                           "필수 항목입니다",
	"must be from 2 to %d":                                  "2개 이상 %d개 이하여야 합니다",
	"must be text of at most %d characters":                 "%d자 이하의 텍스트여야 합니다",
	"must be today, %s, or earlier":                         "오늘(%s) 또는 그 이전이어야 합니다",
	"must be today, %s, or later":                           "오늘(%s) 또는 그 이후여야 합니다",
	"must sum to zero, and they sum to %d":                  "합계가 0이어야 하는데 %d입니다",
	"names no gateway":                                      "결제사가 지정되지 않았습니다",
	"not found":                                             "찾을 수 없습니다",
	"only a producer's token can be limited to gateways":    "연동 시스템의 토큰만 특정 결제사로 제한할 수 있습니다",
	"suspense has none":                                     "가계정에는 거래처를 지정하지 않습니다",
	"the case has changed":                                  "그사이 내용이 바뀌었습니다",
	"the review is closed (by %s)":                          "이미 종료된 검토입니다(%s)",
	"this entry was rejected; a new one needs a new key":    "반려된 전표입니다. 새 전표에는 새 키를 쓰세요",

	"%q has more decimals than the %d of %s": "" +
		"%[1]q 값은 소수 자릿수가 너무 많습니다. %[3]s 금액은 소수 %[2]d자리까지입니다",
	"name the ledger row to pair with, since none is suggested": "" +
		"제안된 내역이 없으니 연결할 원장 내역을 지정하세요",
	"the case has changed: the review is at version %d, not %d": "" +
		"그사이 내용이 바뀌었습니다. 검토의 현재 버전은 %d, 지정한 버전은 %d입니다",
	"%.40q is not a day such as 2026-03-02, or %s for Korea's public holidays": "" +
		"%.40q 값은 날짜(예: 2026-03-02)도, 한국 공휴일을 뜻하는 %s도 아닙니다",
	"%.60q is not a name of up to 50 small letters, digits and _, such as bank_fees": "" +
		"%.60q 값은 계정 이름으로 쓸 수 없습니다. 영문 소문자, 숫자, 밑줄(_)로 50자까지 쓰세요(예: `bank_fees`)",
	"%s follows from cases and records, so nothing else can be booked to it": "" +
		"%s 계정은 거래 건과 거래내역에 따라 정해지므로 따로 기장할 수 없습니다",
	"%.60q has two lines; move between holders by two entries, through another account": "" +
		"%.60q 계정이 두 줄에 있습니다. 거래처 간 대체는 다른 계정을 거쳐 전표 두 개로 처리하세요",
	"it has changed since you saw it: it is at version %d, not %d": "" +
		"확인하신 뒤에 상태가 바뀌었습니다. 현재 버전은 %d, 확인한 버전은 %d입니다",
	"%.40q is not a kind of difference, and a rule decides nothing else": "" +
		"%.40q 값은 불일치의 종류가 아닙니다. 규칙은 불일치만 결정합니다",
	"a rule books only lines that belong to no case, and can only accept a %.40s": "" +
		"규칙은 어느 건에도 속하지 않는 내역만 기장합니다. %.40s 건은 그대로 인정만 할 수 있습니다",
	"%.40q is not an RFC 3339 time such as 2026-03-02T10:15:31+09:00": "" +
		"%.40q 값은 RFC 3339 형식의 시각이 아닙니다(예: 2026-03-02T10:15:31+09:00)",
	"%.40q must be 1 to %d bytes of text, with no control character and no space at either end": "" +
		"%.40q 값은 1~%d바이트의 텍스트여야 하며, 제어 문자나 앞뒤 공백이 없어야 합니다",
	"%q cannot be an id, because it has a meaning of its own in a URL": "" +
		"%q 값은 웹 주소에서 특별한 뜻이 있어 ID로 쓸 수 없습니다",
	"is not the next of a page of this list with these filters": "" +
		"같은 조건으로 조회한 이 목록의 `next` 값이 아닙니다",
	"the seller's recorded repayments that lack a credit add up to this amount; if they are this money, record them again as one transfer with the same shares in advances, reverse the first ones, and pair the credit": "" +
		"입금이 연결되지 않은 이 판매자의 상환을 모두 더하면 이 금액이 됩니다. 같은 돈이라면 `advances`에 같은 배분을 지정해 이체 한 건으로 다시 기록하고, 처음 상환들을 취소한 뒤 입금을 연결하세요",
}
