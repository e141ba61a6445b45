package words

// koreanSettlement translates the sentences about settlement.
var koreanSettlement = map[string]string{
	"%[2]s has %[1]s differences.":               "%[2]s 정산에 불일치가 %[1]s건 있습니다.",
	"%s has %s, and %s.":                         "%s: %s, %s.",
	"%s has %s.":                                 "%s: %s.",
	"%s has paid all that is due: %s.":           "%s의 정산금이 모두 입금되었습니다: %s.",
	"a fee that is not the contract's":           "계약과 다른 수수료",
	"a payout has not reached the bank":          "정산금이 입금되지 않음",
	"a payout of another amount":                 "정산금이 다른 금액으로 입금됨",
	"A refund does not give the fee back":        "환불해도 수수료는 돌려받지 않음",
	"Above the contract, which the line marks":   "계약보다 높음 (가로선은 계약 요율)",
	"An order with several rows":                 "한 주문에 행이 여러 개일 때",
	"Business days until the payout":             "지급까지의 영업일",
	"By the day of the sale":                     "매출일 기준",
	"charged %s above the contract":              "수수료가 계약보다 %s 많음",
	"charged %s below the contract":              "수수료가 계약보다 %s 적음",
	"Compare":                                    "대사하기",
	"Compare files":                              "파일 대사",
	"Day by contract":                            "계약상 지급일",
	"Differences that were accepted":             "인정한 차액",
	"Download the workbook":                      "엑셀 내려받기",
	"Effective fee rate":                         "실효 수수료율",
	"Expected":                                   "입금 예정액",
	"Expected by contract, before fees":          "계약상 지급 예정 (수수료 차감 전)",
	"Fee":                                        "수수료",
	"Fee and VAT by contract":                    "계약상 수수료와 부가세",
	"Fee, in percent":                            "수수료율 (%%)",
	"Fees that differ from the contract":         "계약과 다른 수수료",
	"From owed to received":                      "받을 금액에서 입금액까지",
	"Gross":                                      "거래액",
	"has an item's amount in each":               "행마다 상품 금액이 있음",
	"has its whole amount in each":               "행마다 주문 총액이 있음",
	"Held back":                                  "지급 보류",
	"highest: %s":                                "최고 %s",
	"Holidays":                                   "공휴일",
	"is refused":                                 "거부",
	"It has not been checked yet.":               "아직 대사하지 않았습니다.",
	"Keeps the lines as they were first stored.": "처음 저장한 정산 내역을 그대로 둡니다.",
	"Likely cause":                               "예상 원인",
	"%s to %s":                                   "%s ~ %s",
	"Lines":                                      "정산 내역",
	"lines from after our orders end (%s; %s).":  "주문 내역이 끝난 뒤의 정산 내역(%s건, %s).",
	"Lines that do not add up":                   "계산이 맞지 않는 내역",
	"lines that the gateway has changed":         "결제사가 바꾼 정산 내역",
	"Net":                                        "정산액",
	"Not checked: %s":                            "확인하지 않음: %s",
	"Not in a payout yet":                        "정산 전 매출",
	"Not yet due":                                "지급 예정",
	"Notes":                                      "참고",
	"on %s":                                      "%s 입금",
	"Open the settlement":                        "정산 열기",
	"Our orders":                                 "우리 주문 내역",
	"Owed by contract":                           "계약상 받을 금액",
	"paid %s too little":                         "입금액이 %s 부족함",
	"paid %s too much":                           "입금액이 %s 많음",
	"paid out later than the contract says":      "계약보다 늦은 지급",
	"Paid out on":                                "지급일",
	"Payouts":                                    "정산금",
	"Payouts of another amount":                  "금액이 다른 입금",
	"Payouts that are missing":                   "미입금",
	"Received":                                   "입금액",
	"Received at the bank":                       "은행 입금액",
	"Received on":                                "입금일",
	"sales that the gateway has not settled":     "결제사가 정산하지 않은 매출",
	"Settlement":                                 "정산",
	"Settlement of %s":                           "%s 정산",
	"Short":                                      "부족액",
	"Since":                                      "시작일",
	"Someone refunded it in the gateway's console.": "누군가 결제사 관리자 화면에서 환불했습니다.",
	"still owed":                                    "받을 금액",
	"Summary":                                       "요약",
	"The buyer was charged twice.":                  "구매자가 두 번 결제했습니다.",
	"The contract (optional)":                       "계약 조건 (선택)",
	"The gateway's name on the statement":           "거래내역의 입금자명",
	"The gateway's settlement file":                 "결제사 정산 파일",
	"The settlement of %s could not be checked: %s": "%s 정산을 대사하지 못했습니다: %s",
	"The workbook lists the others.":                "나머지는 엑셀 파일에 있습니다.",
	"VAT":                                           "부가세",
	"VAT on the fee, in percent":                    "수수료 부가세율 (%%)",
	"What was found":                                "내용",
	"%s lines since %s are charged %s: %s in all, where the contract gives %s.": "" +
		"%[2]s 이후 %[1]s건에 적용된 요율은 %[3]s입니다. 수수료는 모두 %[4]s이고, 계약대로라면 %[5]s입니다.",
	"%s lines, such as that of %s, have a net of %s, but gross minus fee is %s.": "" +
		"%[2]s 등 %[1]s건의 정산액이 %[3]s인데, 거래액에서 수수료를 빼면 %[4]s입니다.",
	"%s of %s: we have %s, and the gateway has settled %s.": "" +
		"%s(%s): 우리 쪽은 %s, 결제사 정산은 %s입니다.",
	"%s sales since %s are paid out later than the contract says. Business days late: %d.": "" +
		"%[2]s 이후 매출 %[1]s건이 계약보다 %[3]d영업일 늦게 지급됩니다.",
	"A charge, such as an instalment fee, is in the net and in no column that was read.": "" +
		"무이자 할부 수수료 같은 비용이 정산액에는 반영되었지만, 읽은 열에는 없습니다.",
	"a credit from the gateway that no payout explains": "" +
		"정산 내역이 없는 결제사 입금",
	"A discount or points are counted on one side only.": "" +
		"할인이나 포인트가 한쪽에만 반영되었습니다.",
	"ask the gateway what it held back or added. The review closes if the rest arrives.": "" +
		"무엇을 보류하거나 더했는지 결제사에 문의하세요. 나머지가 입금되면 검토는 저절로 종료됩니다.",
	"ask the gateway what the credit is for, and import its lines if there are any.": "" +
		"어떤 입금인지 결제사에 문의하고, 정산 내역이 있으면 가져오세요.",
	"ask the gateway when and to which account it sent the payout. The review closes when the money arrives.": "" +
		"언제 어느 계좌로 지급했는지 결제사에 문의하세요. 입금되면 검토는 저절로 종료됩니다.",
	"ask the gateway why its payout cycle has changed. If that was agreed, add it to `contract` in the configuration.": "" +
		"정산 주기가 바뀐 이유를 결제사에 문의하세요. 합의한 변경이면 설정의 `contract`에 추가하세요.",
	"ask the gateway why it changed them. Then book the new lines, or keep the old ones.": "" +
		"결제사에 이유를 문의한 뒤, 새 내역을 반영하거나 기존 내역을 유지하세요.",
	"Books nothing. The difference stays in the gateway's payouts due, and is not raised again unless it changes.": "" +
		"기장하지 않습니다. 차액은 정산 미수금에 남고, 금액이 바뀌지 않는 한 다시 알리지 않습니다.",
	"Books nothing. These are not raised again, but later ones with the same cause are.": "" +
		"기장하지 않습니다. 이 건들은 다시 알리지 않지만, 같은 원인의 새 건은 알립니다.",
	"Books the difference of %s to suspense. If the money arrives later, that is reversed.": "" +
		"차액 %s을 가계정에 기장합니다. 나중에 입금되면 역분개합니다.",
	"Check a month from its files. Nothing is stored, and nothing is booked.": "" +
		"파일만으로 한 달을 대사합니다. 아무것도 저장하거나 기장하지 않습니다.",
	"fees and payouts, because the gateway's file has none. Use its settlement file.": "" +
		"수수료와 정산금. 결제사 파일에 그 내용이 없으니 정산 파일을 쓰세요.",
	"fix the cause, then run `tieout settlement check %s`.": "" +
		"원인을 해결한 뒤 `tieout settlement check %s` 명령을 실행하세요.",
	"It is another merchant id's payout, a hold that was released, or a payout whose lines the file lacks.": "" +
		"다른 상점 ID의 정산금, 보류 해제금, 또는 파일에 내역이 없는 정산금입니다.",
	"lines of payments from before our orders begin (%s; %s).": "" +
		"주문 내역이 시작되기 전 결제의 정산 내역(%s건, %s).",
	"lines of payments that were never reported (%s; %s).": "" +
		"보고되지 않은 결제의 정산 내역(%s건, %s).",
	"lines whose net is not their gross minus the fee": "거래액에서 수수료를 뺀 값과 정산액이 다른 내역",
	"look the workbook's orders up in the order service, and report what the ledger lacks.": "" +
		"엑셀의 주문을 주문 시스템에서 확인하고, 원장에 빠진 것을 보고하세요.",
	"No difference was found, but the payouts of %s could not all be checked.": "" +
		"불일치는 없지만, %s의 정산금을 모두 확인하지는 못했습니다.",
	"No gateway has a settlement section in the configuration. You can still compare files.": "" +
		"정산 대사가 설정된 결제사가 없습니다. 파일 대사는 할 수 있습니다.",
	"No payer on the bank's statement looks like the gateway. Name the depositor.": "" +
		"은행 거래내역에서 결제사로 보이는 입금자를 찾지 못했습니다. 입금자명을 지정하세요.",
	"On %s the bank received %s from the gateway that no payout explains.": "" +
		"%s에 결제사에서 들어온 %s에 해당하는 정산 내역이 없습니다.",
	"orders on which the lines and the ledger differ": "" +
		"정산 내역과 원장이 다른 주문",
	"Orders: %s, such as %s. The earliest is of %s, and they differ by %s in all.": "" +
		"주문 %s건(%s 등)입니다. 가장 이른 날은 %s이고, 차이는 모두 %s입니다.",
	"payouts of other days that differ, which count as not yet due here (%s; %s).": "" +
		"다른 날의 불일치 정산금. 여기서는 지급 예정에 넣었습니다(%s건, %s).",
	"sales and refunds of days that the lines do not reach (%s; %s).": "" +
		"정산 내역에 없는 기간의 매출과 환불(%s건, %s).",
	"send the gateway the review's workbook, and ask it to correct the fees. If the rate was agreed, add it to `contract` in the configuration.": "" +
		"검토의 엑셀 파일을 결제사에 보내 수수료 정정을 요청하세요. 합의한 요율이면 설정의 `contract`에 추가하세요.",
	"send the gateway the review's workbook, and ask which payout includes these sales.": "" +
		"검토의 엑셀 파일을 결제사에 보내 어느 정산에 포함되는지 문의하세요.",
	"send the gateway the review's workbook, and ask what else it deducted.": "" +
		"검토의 엑셀 파일을 결제사에 보내 무엇을 더 차감했는지 문의하세요.",
	"Smaller differences about orders that are not listed: %s.": "" +
		"목록에 없는 더 작은 주문 불일치: %s건.",
	"Takes the gateway's new lines in place of the old, and books the change by new entries.": "" +
		"결제사의 새 내역으로 바꾸고, 달라진 만큼 새 분개로 기장합니다.",
	"The bank's statement does not cover %s.": "" +
		"은행 거래내역에 빠진 날이 있습니다: %s.",
	"The buyer paid, and the order was lost or marked failed.": "" +
		"구매자는 결제했는데 주문이 누락되었거나 실패로 처리되었습니다.",
	"The credits from %s were taken for the gateway's. Name the depositor if that is wrong.": "" +
		"%s의 입금을 결제사 정산금으로 보았습니다. 아니라면 입금자명을 지정하세요.",
	"The effective fee rate is %s. It includes VAT where neither the lines nor the contract state that apart.": "" +
		"실효 수수료율은 %s입니다. 내역과 계약 어디에도 부가세가 따로 없으면 부가세를 포함한 값입니다.",
	"the fees of sales for which no rate is given (%s; %s).": "" +
		"요율이 주어지지 않은 매출의 수수료(%s건, %s).",
	"The gateway has changed the rate, or this payment method has a different rate.": "" +
		"결제사가 요율을 바꿨거나, 이 결제수단에는 다른 요율이 적용됩니다.",
	"The gateway has corrected the line, or the two files are of different accounts.": "" +
		"결제사가 내역을 정정했거나, 두 파일이 서로 다른 상점의 것입니다.",
	"The gateway has held or charged something that its lines do not show, or the file has only a part of this payout.": "" +
		"결제사가 내역에 없는 금액을 보류하거나 차감했습니다. 또는 파일에 이 정산금의 일부만 있습니다.",
	"The gateway has held the payout, or has sent it to another account or under another name.": "" +
		"결제사가 지급을 보류했거나, 다른 계좌 또는 다른 입금자명으로 보냈습니다.",
	"The gateway has lengthened its cycle, or a holiday is missing from the list.": "" +
		"결제사가 정산 주기를 늘렸거나, 공휴일 목록에 빠진 날이 있습니다.",
	"The gateway has moved money that our books do not have.": "" +
		"우리 장부에 없는 금액을 결제사가 반영했습니다.",
	"the gateway's credits on days that its lines do not cover (%s; %s).": "" +
		"정산 내역이 없는 기간의 결제사 입금(%s건, %s).",
	"The gateway has moved the line of %s to another payout, or has changed its gross and fee. Its net is still %s.": "" +
		"결제사가 %s 내역을 다른 지급 건으로 옮겼거나 거래 금액과 수수료를 바꿨습니다. 정산액은 그대로 %s입니다.",
	"The gateway's lines do not cover the payouts of %s.": "" +
		"결제사의 정산 내역에 빠진 지급일이 있습니다: %s.",
	"The line of %s had a net of %s. The gateway has changed it, and its net is now %s.": "" +
		"%s의 정산액은 %s이었습니다. 결제사가 내역을 바꿨고, 지금은 %s입니다.",
	"The payment was never captured, was made at another gateway, or was left out of the settlement.": "" +
		"매입되지 않았거나, 다른 결제사의 결제이거나, 정산에서 빠졌습니다.",
	"the payout dates of sales for which no business days are given (%s; %s).": "" +
		"정산 주기가 주어지지 않은 매출의 지급일(%s건, %s).",
	"The payout of %s should be %s, and the bank received %s.": "" +
		"%s 정산금은 %s이어야 하는데 %s이 입금되었습니다.",
	"The payout of %s, %s, has not reached the bank.": "" +
		"%s 정산금 %s이 입금되지 않았습니다.",
	"whether the payouts reached the bank, because there is no statement.": "" +
		"정산금 입금 여부. 은행 거래내역이 없습니다.",
}
