package words

// koreanAttempts translates the sentences about attempts, cancels and reported refunds.
var koreanAttempts = map[string]string{
	"%s: cancels paused by %s":                  "%s: %s 님이 취소를 일시 중지했습니다",
	"a cancel is owed, and could not be made":   "취소해야 할 결제를 취소하지 못함",
	"a refund is still unknown":                 "환불 결과가 아직 미확정",
	"Ask the gateway now":                       "지금 결제사에 조회",
	"Attempt %d requested":                      "결제 시도 %d 요청",
	"Attempt %d, whose time was not reported":   "결제 시도 %d (요청 시각 보고 없음)",
	"Cancel sent. Reply: %s":                    "취소 전송. 응답: %s",
	"cancels are switched off for this gateway": "이 결제사의 취소 기능이 꺼져 있음",
	"Group":                                        "그룹",
	"Inquiries":                                    "조회 횟수",
	"No payment is owed a cancel.":                 "취소를 기다리는 결제가 없습니다.",
	"one attempt is still unknown":                 "결제 시도 하나가 아직 미확정",
	"Open the group's other payment":               "같은 그룹의 다른 결제 열기",
	"Owed a cancel":                                "취소 대기",
	"Owed for":                                     "대기 시간",
	"Owed to the buyer":                            "구매자에게 돌려줄 금액",
	"the buyer has paid twice":                     "중복 결제",
	"Refund %s requested":                          "환불 %s 요청",
	"Resumed. What was held is sent now.":          "재개했습니다. 보류된 요청을 이제 보냅니다.",
	"The approval %s is not cancelled: %s":         "승인 %s이 취소되지 않았습니다: %s",
	"The attempt to decide":                        "결정할 결제 시도",
	"the gateway has no lookup for such a payment": "결제사가 이런 결제의 조회를 제공하지 않음",
	"the gateway has only files":                   "이 결제사는 파일로만 연동됨",
	"the gateway refused the cancel":               "결제사가 취소를 거절함",
	"The producer reported attempt %d as: %s":      "연동 시스템이 보고한 결제 시도 %d의 상태: %s",
	"the refund needs the buyer's bank account":    "환불에 구매자의 계좌가 필요함",
	"%s at %s is in the same group, and was paid first: %s.": "" +
		"같은 그룹의 %s(%s)이 먼저 결제되었습니다: %s.",
	"%s: cancels paused, because the database seems to have been restored": "" +
		"%s: 데이터베이스가 복원된 것으로 보여 취소를 일시 중지했습니다",
	"%s: cancels paused, because they have reached the limit for one hour": "" +
		"%s: 시간당 한도에 도달해 취소를 일시 중지했습니다",
	"Books nothing, and marks this attempt failed. The order stays as it is.": "" +
		"기장 없이 이 시도를 실패로 확정합니다. 주문은 그대로 둡니다.",
	"Books nothing, and tells the producer that the refund failed. It may then be sent again.": "" +
		"기장 없이 연동 시스템에 환불 실패를 알립니다. 환불이 다시 요청될 수 있습니다.",
	"Books the refund of %s, unless the order's refunded total covers it already, and tells the producer.": "" +
		"주문의 환불 합계에 아직 포함되지 않았다면 환불 %s을 기장하고, 연동 시스템에 알립니다.",
	"Cancels nothing. The buyer stays charged twice, unless someone refunds them.": "" +
		"아무것도 취소하지 않습니다. 따로 환불하지 않으면 구매자는 두 번 결제한 상태로 남습니다.",
	"check in the order service that the buyer meant to pay once, then cancel this payment.": "" +
		"구매자가 한 번만 결제하려 했는지 주문 시스템에서 확인한 뒤 이 결제를 취소하세요.",
	"check that the payments which wait for a cancel should really be cancelled. Then run `tieout resume %s`.": "" +
		"취소 대기 중인 결제가 정말 취소 대상인지 확인한 뒤 `tieout resume %s` 명령을 실행하세요.",
	"Has tieout refund this approval of %s in full at the gateway, once a lookup has confirmed it. This cannot be undone.": "" +
		"조회로 확인한 뒤 tieout이 이 승인 %s을 결제사에서 전액 취소합니다. 되돌릴 수 없습니다.",
	"do not resume yet. The database may lack recent reports and decisions. Follow \"Restoring\" in the runbook, then run `tieout resume %s`.": "" +
		"아직 재개하지 마세요. 최근의 보고와 결정이 데이터베이스에 없을 수 있습니다. 운영 매뉴얼의 \"복원\" 절차를 마친 뒤 `tieout resume %s` 명령을 실행하세요.",
	"look at the order's refunds in the gateway's console, then mark it succeeded or failed.": "" +
		"결제사 관리자 화면에서 이 주문의 환불 내역을 확인한 뒤 성공 또는 실패로 확정하세요.",
	"look in the gateway's console for every payment of this order, then mark the attempt succeeded or failed.": "" +
		"결제사 관리자 화면에서 이 주문의 모든 결제를 확인한 뒤 이 시도를 성공 또는 실패로 확정하세요.",
	"Marks this attempt approved. If another attempt pays the order, it is paid twice. An abandoned attempt is then cancelled.": "" +
		"이 시도를 승인으로 확정합니다. 다른 시도로 이미 결제된 주문이면 중복 결제가 됩니다. 망취소 대상이면 이어서 취소합니다.",
	"tieout sends no cancels. It still asks the gateway about payments.": "취소는 보내지 않습니다. 결제 조회는 계속합니다.",
	"no other attempt pays the order any more": "" +
		"이 주문에 결제된 다른 시도가 더는 없음",
	"no other payment of its group is paid any more": "" +
		"같은 그룹에 결제된 다른 건이 더는 없음",
	"refund it in the gateway's console, or fix the cause. Then choose cancel. tieout looks the payment up first, so it does not refund twice.": "" +
		"결제사 관리자 화면에서 환불하거나 원인을 해결한 뒤 결제 취소를 선택하세요. 먼저 조회하므로 두 번 환불되지 않습니다.",
	"Stops trying to cancel, and tells the producer that the order is paid, so that it can be delivered.": "" +
		"취소를 그만두고, 주문을 처리할 수 있도록 연동 시스템에 결제 완료를 알립니다.",
	"Stops trying to cancel. The approval stays booked, and the producer is told nothing.": "" +
		"취소를 그만둡니다. 승인은 기장된 채로 두고, 연동 시스템에는 알리지 않습니다.",
	"the approval may belong to another attempt, which the buyer meant to pay with": "" +
		"구매자가 실제로 결제하려던 다른 시도의 승인일 수 있음",
	"The buyer was shown a failure. Cancel it if it was approved.": "" +
		"구매자에게 실패로 안내됨. 승인되었다면 취소(망취소).",
	"the cancel was sent several times, and the payment is still approved": "" +
		"취소를 여러 번 보냈으나 결제가 여전히 승인 상태임",
	"The database seems to have been restored, and may have forgotten reports and decisions. Have the producer repeat its reports first.": "" +
		"데이터베이스가 복원되어 보고와 결정이 유실되었을 수 있습니다. 먼저 연동 시스템이 보고를 다시 보내게 하세요.",
	"the gateway can be asked only by its own id, which was not reported": "" +
		"결제사 거래번호로만 조회할 수 있는데, 거래번호가 보고되지 않음",
	"The gateway is being asked. Load this page again to see its answer.": "" +
		"결제사에 조회하고 있습니다. 응답을 보려면 페이지를 새로 고치세요.",
	"the gateway took the cancel, and its refund then failed": "" +
		"결제사가 취소를 접수했으나 환불이 실패함",
	"The order is paid by %s, and was approved again as %s.": "" +
		"이 주문은 %s로 결제되었는데 %s로 다시 승인되었습니다.",
	"The order has an outcome, but its attempt of %s does not: %s": "" +
		"주문은 확정되었으나 %s의 결제 시도는 확정되지 않았습니다: %s",
	"The refund %s, requested at %s, is still unknown: %s": "" +
		"환불 %s(요청 %s)의 결과를 아직 모릅니다: %s",
}
