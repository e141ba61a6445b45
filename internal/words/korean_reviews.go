package words

// koreanReviews translates the sentences of reviews: their kinds, evidence, advice and actions.
var koreanReviews = map[string]string{
	"%s is owed to the seller %s.":                    "판매자 %[2]s에게 돌려줄 금액은 %[1]s입니다.",
	"%s refunded":                                     "%s 환불",
	"a cancel or return that is not booked":           "기장되지 않은 취소 또는 반환",
	"a withdrawal is said to be returned":             "출금이 반환되었다는 보고",
	"an approval was taken back":                      "승인이 번복됨",
	"the provider has a different amount or currency": "기관의 금액 또는 통화가 다름",
	"approved after it had failed":                    "실패 처리 후 승인됨",
	"tieout asked %s times. Last answer: %s":          "%s회 조회했습니다. 마지막 응답: %s",
	"charged or withdrawn twice":                      "이중 결제 또는 이중 출금",
	"in the ledger, but not at the provider":          "원장에만 있고 기관에 없음",
	"The decision on a similar review was: %s.":       "비슷한 건의 결정: %s.",
	"Leaves the withdrawal booked.":                   "출금 기장을 그대로 둡니다.",
	"more was received than was owed":                 "채무보다 많이 회수됨",
	"tieout could not find out the outcome: %s":       "결과를 확인하지 못했습니다: %s",
	"nothing":                                "없음",
	"open the review.":                       "검토를 열어 보세요.",
	"Ours: %s. Theirs: %s.":                  "내부: %s. 외부: %s.",
	"at the provider, but not in the ledger": "기관에만 있고 원장에 없음",
	"send the excess back to the seller yourself, then mark it paid back.": "" +
		"초과분을 판매자에게 직접 돌려준 뒤 반환 완료로 처리하세요.",
	"the bank cannot be asked about a withdrawal in doubt": "결과가 불확실한 출금을 은행에 조회할 수 없음",
	"still unknown":                           "여전히 미확정",
	"the bank refuses to debit the seller":    "은행이 판매자 계좌 출금을 거절함",
	"the gateway has another amount or order": "결제사의 금액 또는 주문이 다름",
	"the old batch's withdrawal is unclear":   "기존 배치의 출금 결과가 불명확함",
	"the run waits for approval":              "회수 실행 승인 대기",
	"the withdrawal is still unclear":         "출금 결과가 여전히 불명확함",
	"tieout and the old batch disagree":       "tieout과 기존 배치의 결과가 다름",
	"withdrawn, and could not be booked":      "출금되었으나 기장하지 못함",
	"%s advances of %s in all wait. The day's total would be %s, but the limit without approval is %s.": "" +
		"선지급 %s건(합계 %s)이 대기 중입니다. 하루 합계는 %s이 되며, 승인 없이 진행할 수 있는 한도는 %s입니다.",
	"%s of %s on the advance %s, by %s: %s":                                                "선지급 %[3]s의 %[1]s %[2]s, 요청자 %[4]s: %[5]s",
	"an adjustment waits for approval":                                                     "조정 승인 대기",
	"a repayment is not matched with a bank credit yet":                                    "입금이 확인되지 않은 상환",
	"check the request with whoever made it. The advance is not debited until you decide.": "요청자에게 내용을 확인하세요. 결정할 때까지 이 선지급은 출금하지 않습니다.",
	"look for the transfer on our bank statement. This review closes when you pair that credit with the repayment. Until then, tieout does not debit the advance.": "" +
		"회사 계좌 거래내역에서 이체를 찾아보세요. 입금 내역과 연결하면 이 검토는 종료되며, 그때까지 이 선지급은 출금하지 않습니다.",
	"It may be the repayment of the advance %s, of the same amount, recorded at %s.":  "선지급 %s의 상환일 수 있습니다. 금액이 같고 %s에 기록되었습니다.",
	"Makes the adjustment of %s, and changes what the seller owes by that much.":      "%s 조정을 기장하고, 판매자의 채무를 그만큼 바꿉니다.",
	"Takes the repayment of %s back: the seller owes it again.":                       "%s 상환을 취소합니다. 판매자의 채무가 다시 생깁니다.",
	"Moves the repayment to the bank's account. What the seller owes stays as it is.": "상환액을 은행 계정으로 옮깁니다. 판매자의 채무는 그대로입니다.",
	"%d of %d need two operators":     "%[2]d건 중 %[1]d건은 운영자 2명 필요",
	"will wait for a second operator": "두 번째 운영자 승인을 기다리게 됨",
	"Proposed: %s":                    "제안: %s",
	"Reduced or written off so far":   "지금까지 감액·상각",
	"Credits that may be this money have been booked to the seller already. If it is the same money, reverse the repayment.": "" +
		"이 돈일 수 있는 입금이 이미 이 판매자에게 기장되어 있습니다. 같은 돈이라면 상환을 역분개하세요.",
	"The request": "요청",
	"Revoking a user also ends the token of that name. Either voids the decisions of that name that wait for a second operator.": "" +
		"사용자를 해지하면 같은 이름의 토큰도 해지됩니다. 어느 쪽이든 그 이름으로 두 번째 운영자를 기다리던 결정은 무효가 됩니다.",
	"book the second one, and give the money back to whoever paid.":                    "두 번째 건을 기장하고, 낸 사람에게 돌려주세요.",
	"Books %s as approved, and tells the producer.":                                    "%s 승인으로 기장하고 연동 시스템에 알립니다.",
	"Books %s as collected: the seller's balance falls, and that much limit is freed.": "%s 회수로 기장합니다. 판매자 잔액이 줄고 그만큼 한도가 복원됩니다.",
	"Books nothing, and asks the provider again, with all the retries of a new case.": "" +
		"기장하지 않고, 조회 일정을 처음부터 다시 진행합니다.",
	"Books nothing, and counts the day as clean.":               "기장하지 않고, 이 날을 일치한 날로 셉니다.",
	"Books nothing, and frees the advance to be debited again.": "기장하지 않고, 선지급을 다시 출금할 수 있게 합니다.",
	"Books nothing, and frees the advance: the seller is debited again, no sooner than the next business day.": "" +
		"기장하지 않고 선지급을 회수 대상으로 되돌립니다. 빨라도 다음 영업일에 판매자에게서 다시 출금합니다.",
	"Books nothing, and has the next run debit the seller for %s.":          "기장하지 않고, 다음 회수 때 판매자에게서 %s 출금을 시도합니다.",
	"Books nothing, and matches this line with the ledger row from now on.": "기장하지 않고, 앞으로 이 내역을 해당 원장 내역과 짝지어 대사합니다.",
	"Books nothing, and tells the producer that it failed. The customer may then be charged again.": "" +
		"기장하지 않고 연동 시스템에 실패를 알립니다. 이후 고객에게 다시 청구될 수 있습니다.",
	"Books nothing. The streak of clean days starts again after this day.":    "기장하지 않습니다. 연속 일치 일수는 이 날 다음부터 다시 셉니다.",
	"Books that %s has been paid back to the seller. tieout does not pay it.": "판매자에게 %s 반환을 마친 것으로 기장합니다. tieout이 송금하지는 않습니다.",
	"Books the reversal of %s. Its original is not in the books, so it goes to the opening account, or at a bank to suspense.": "" +
		"%s 취소를 기장합니다. 원거래가 장부에 없으므로 기초 계정에, 은행 건이면 가계정에 올립니다.",
	"Books the second one: as owed to the seller at a bank, and to suspense at a gateway.": "두 번째 건을 기장합니다. 은행 건은 판매자에게 돌려줄 금액으로, 결제사 건은 가계정으로 올립니다.",
	"Adds entries so that the books agree with the provider: %s.":                          "새 분개로 장부를 기관 내역에 맞춥니다: %s.",
	"Books the credit of %s. It counts as collected if it has a withdrawal's reference, or if you name its advance. Otherwise it goes to suspense, and the seller may be debited again.": "" +
		"이 입금(%s)을 기장합니다. 출금 건의 참조 번호가 있거나 해당 선지급을 지정하면 회수로 처리합니다. 그렇지 않으면 가계정에 올리므로, 판매자 계좌에서 다시 출금될 수 있습니다.",
	"check in the gateway's console whether the buyer has paid. Do not deliver the order until you know.": "" +
		"결제사 관리자 화면에서 입금 여부를 확인하고, 그때까지 주문을 보류하세요.",
	"check in the gateway's console whether the refund went through.":            "결제사 관리자 화면에서 환불이 처리되었는지 확인하세요.",
	"check the list from `tieout collect --dry-run`, then approve or reject it.": "`tieout collect --dry-run`으로 목록을 확인한 뒤 승인하거나 반려하세요.",
	"compare the order in the order service with the gateway's console.":         "주문 시스템의 주문을 결제사 관리자 화면과 비교하세요.",
	"compare the order's amount with the provider's.":                            "주문 금액을 기관의 금액과 비교하세요.",
	"contact the seller, then collect again or write the advance off.":           "판매자에게 연락한 뒤 다시 회수하거나 선지급을 상각하세요.",
	"find out for each row whether tieout or the old batch is right.":            "건마다 어느 쪽이 맞는지 확인하세요.",
	"find who cancelled or returned it in the provider's console, and book it.":  "기관 관리자 화면에서 누가 취소 또는 반환했는지 확인하고 기장하세요.",
	"This withdrawal is for the advance %s, and was sent at %s. Last answer: %s": "" +
		"선지급 %s의 출금으로, %s에 보냈습니다. 마지막 응답: %s",
	"This withdrawal is for the advance %s, and was sent at %s. The bank once answered that it was paid or in progress, so the money may have moved. Last answer: %s": "" +
		"선지급 %s의 출금으로, %s에 보냈습니다. 은행이 완료 또는 처리 중이라고 답한 적이 있어 실제로 출금되었을 수 있습니다. 마지막 응답: %s",
	"Leaves the books as they are. It is not raised again unless it changes.": "장부를 그대로 둡니다. 내용이 바뀌지 않는 한 다시 올라오지 않습니다.",
	"look for the withdrawal on our bank statement, then mark it succeeded or failed. tieout does not debit this advance again until you decide.": "" +
		"회사 계좌 거래내역에서 이 출금을 찾아본 뒤 성공 또는 실패로 확정하세요. 결정할 때까지 이 선지급은 다시 출금하지 않습니다.",
	"check on our bank statement that the money went back. If you book the return, tieout will debit the seller again.": "" +
		"회사 계좌 거래내역에서 빠져나간 내역을 찾아보세요. 기장하면 판매자에게서 다시 출금합니다.",
	"look for the reference on our bank statement. If the money arrived, book the withdrawal.": "" +
		"회사 계좌 거래내역에서 참조 번호를 찾아보고, 입금되었다면 기장하세요.",
	"look for the reference on our bank statement. If the money did not arrive, reverse the withdrawal.": "" +
		"회사 계좌 거래내역에서 참조 번호를 찾아보고, 입금되지 않았다면 역분개하세요.",
	"look for the reference on our bank statement, then mark the withdrawal succeeded or failed. tieout does not debit this advance again until you decide.": "" +
		"회사 계좌 거래내역에서 참조 번호를 찾아본 뒤 성공 또는 실패로 확정하세요. 결정할 때까지 이 선지급은 다시 출금하지 않습니다.",
	"look the order up in the gateway's console, then mark it succeeded or failed.": "결제사 관리자 화면에서 주문을 조회한 뒤 성공 또는 실패로 확정하세요.",
	"look the reference up at the provider. The money may never have arrived.": "" +
		"기관에서 참조 번호를 조회하세요. 돈이 들어오지 않았을 수 있습니다.",
	"look the reference up in your orders or withdrawals. Its report to tieout may have been lost.": "" +
		"주문이나 출금 내역에서 참조 번호를 찾아보세요. 보고가 유실되었을 수 있습니다.",
	"fix the cause, and run `tieout verify`. Then mark the withdrawal succeeded, which books it.": "" +
		"원인을 해결하고 `tieout verify`를 실행한 뒤, 성공으로 확정해 기장하세요.",
	"Plans nothing. The advances stay due for the next run.": "출금을 계획하지 않습니다. 선지급은 다음 회수 대상으로 남습니다.",
	"Plans the day's withdrawals, for up to %s.":             "이 날의 출금을 최대 %s까지 계획합니다.",
	"Takes %s out of the books by a reversing entry. A payment becomes failed; an advance is open again.": "" +
		"역분개로 %s 기장을 취소합니다. 결제는 실패가 되고, 선지급은 다시 회수 대상이 됩니다.",
	"The bank confirmed it, but booking failed: %s":      "은행은 출금을 확인했지만 기장에 실패했습니다: %s",
	"the bank has a withdrawal that we marked as failed": "실패 처리한 출금이 은행에 있음",
	"the bank refused a withdrawal that is booked":       "기장된 출금을 은행이 거절함",
	"the buyer may have paid. Deliver the order or refund it, and book the approval.": "" +
		"구매자가 결제했을 수 있습니다. 주문을 이행하거나 환불하고, 승인을 기장하세요.",
	"Writes %s off: the seller no longer owes it, and that much limit is freed.": "%s 상각을 기장합니다. 판매자의 채무가 없어지고 그만큼 한도가 복원됩니다.",
}
