package words

// koreanDisputes translates the sentences about disputes, failed refunds and lines of an unknown kind.
var koreanDisputes = map[string]string{
	"a dispute took money, or gave it back":                    "차지백으로 차감되었거나 환입됨",
	"a line of an unknown kind moved money":                    "종류를 알 수 없는 입출금 내역",
	"a refund did not reach the buyer":                         "환불금이 구매자에게 전달되지 않음",
	"Failed refunds":                                           "환불 실패액",
	"Taken by disputes":                                        "차지백 차감액",
	"a refund of %s failed":                                    "환불 %s 실패",
	"a refund of %s under way":                                 "환불 %s 진행 중",
	"book the failed refund, and repay the buyer another way.": "기장한 뒤 구매자에게 다른 방법으로 환불하세요.",
	"Books %s to suspense.":                                    "%s을 가계정에 기장합니다.",
	"a refund has failed, or the gateway has refunded less than is booked": "" +
		"환불이 실패했거나 결제사의 환불액이 기장액보다 적음",
	"answer the dispute in the gateway's console before its deadline, and book the line.": "" +
		"기한 안에 결제사 관리자 화면에서 차지백에 대응하고, 이 내역을 기장하세요.",
	"Books %s to the disputes account, and tells the producer. The sale stays booked.": "" +
		"%s을 차지백 계정에 기장하고 연동 시스템에 알립니다. 매출은 그대로 둡니다.",
	"look the line up in the gateway's console, then book it to suspense or accept it.": "" +
		"결제사 관리자 화면에서 이 내역을 확인한 뒤 가계정에 기장하거나 그대로 인정하세요.",
	"Takes %s out of the disputes account again, and tells the producer.": "" +
		"%s을 차지백 계정에서 환입하고 연동 시스템에 알립니다.",
	"Takes the refund of %s back, and tells the producer that it failed. tieout does not repay the buyer.": "" +
		"환불 %s을 되돌리고 연동 시스템에 실패를 알립니다. tieout은 구매자에게 다시 환불하지 않습니다.",
}
