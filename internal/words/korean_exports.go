package words

// koreanExports translates the headings of the payments' workbook.
var koreanExports = map[string]string{
	"Payments":          "결제 내역",
	"Order id":          "주문번호",
	"Id at the gateway": "결제사 거래번호",
	"Last refund":       "최근 환불 시각",
}
