package release_test

import (
	"net/http"
	"time"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func (p program) cancelAndOffset() {
	p.Rig = rig.New(p.T, `gateways: {toss: {cancels: true}}`, `{banks: {main: {}}, collection: {bank: main, mode: live}}`).Start()
	for _, orderID := range []string{"abandoned", "refunded"} {
		p.Gateways["toss"].Put(sim.Payment{OrderID: orderID, Amount: 48000, Currency: "KRW", State: sim.Paid})
	}
	p.call("abandon an attempt", http.MethodPut, "/v1/payments/toss/abandoned",
		`{"amount":48000,"currency":"KRW","if_approved":"cancel","group":"cart-1","metadata":{"channel":"app"}}`)
	p.UntilIdle()
	p.Put("/v1/payments/toss/refunded", `{"amount":48000,"currency":"KRW","status":"approved"}`)
	p.Gateways["toss"].Refund("refunded", 8000, time.Time{})
	p.call("report a refund", http.MethodPut, "/v1/payments/toss/refunded/refunds/return-1", `{"amount":8000}`)
	p.UntilIdle()
	p.ask("GET /v1/payments/toss/refunded/refunds/return-1")
	p.ask("GET /v1/payments?group=cart-1")

	p.Put("/v1/sellers/s-offset", `{"name":"Shop","currency":"KRW","limit":100000,"bank_account":`+openAccount(p.Rig, 1, 0)+`}`)
	p.call("grant with a fee", http.MethodPut, "/v1/advances/a-offset",
		`{"seller_id":"s-offset","amount":50000,"fee":500,"due_on":"2026-03-03"}`)
	p.call("offset", http.MethodPut, "/v1/sellers/s-offset/offsets/payout-1", `{"available":20000}`)
	p.call("reverse an offset", http.MethodPut, "/v1/sellers/s-offset/offsets/payout-1/reversal", `{"reason":"not paid out"}`)
	p.call("repay by one transfer", http.MethodPut, "/v1/sellers/s-offset/repayments/1", `{"amount":10000,"reason":"by transfer"}`)
	p.keepEvents()
}

func (p program) settleAndClose() {
	p.Rig = rig.New(p.T, `banks: {operating: {adapter: file, settings: null, reconcile: {from: file}}}`,
		`gateways: {toss: {settlement: {from: file, bank: operating, depositor: TOSS, contract: [{since: "2026-01-01", rate: "3%"}]}}}`)
	p.Process("server")
	orders := csvFile(p.Rig, "gateway,currency,status,order_id,amount,approved_at", "toss,KRW,approved,sold,100000,2026-02-25 12:00:00")
	lines := csvFile(p.Rig, "order_id,kind,occurred_at,currency,gross,fee,net,payout_date",
		"sold,sale,2026-02-25 12:00:00,KRW,100000,4000,96000,2026-02-26")
	const statement = "reference,amount,currency,occurred_at\nTOSS,96000,KRW,2026-02-26 10:00:00\n"
	p.run("compare", "compare", "--orders", orders, "--gateway", lines, "--bank", p.File(statement), "--rate", "3%", "--json")
	p.Must("import", "payments", "--opening", orders)
	p.run("settlement import", "settlement", "import", "toss", lines, "--json")
	p.call("upload a statement", http.MethodPost, "/v1/statements/operating?name=february.csv", statement)
	p.ask("POST /v1/reconciliations/operating/2026-02-26")
	p.ask("tieout settlement check toss --json")
	p.call("make a rule", http.MethodPost, "/v1/rules", `{"source":"operating","kind":"unrecorded_reversal","text":"fee",
		"action":"accept","reason":"the bank's charges","max_amount":1000,"currency":"KRW","expires_on":"2026-12-31"}`)
	p.ask("DELETE /v1/rules/1")
	p.call("make an entry", http.MethodPut, "/v1/entries/1", `{"day":"2026-02-28","currency":"KRW","reason":"interest",
		"lines":[{"account":"interest_due","amount":70},{"account":"interest_income","amount":-70}]}`)
	p.run("close", "close", "2026-02", "--carry", "--reason", "asked the gateway", "--by", "operator-1", "--json")
}
