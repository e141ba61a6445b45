package tasks_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"time"

	"github.com/hibiken/asynq"

	"github.com/tieout/tieout/tasks"
)

// The call to the gateway has timed out, so the producer reports the payment with no status. This needs a Redis.
func ExampleClient_ReportPayment() {
	client := tasks.NewClient(asynq.RedisClientOpt{Addr: "127.0.0.1:6379"})
	defer client.Close()

	err := client.ReportPayment(context.Background(), tasks.PaymentReport{
		Gateway: "cards", OrderID: "order-1001", Amount: 48_000, Currency: "KRW", RequestedAt: time.Now(),
	})
	if err != nil {
		log.Print(err)
	}
}

// A producer in another language enqueues this payload, with this type, into this queue.
func ExamplePaymentReport() {
	report := tasks.PaymentReport{
		Gateway: "cards", OrderID: "order-1001", Amount: 48_000, Currency: "KRW",
		Status: tasks.Failed, IfApproved: tasks.Cancel,
	}
	payload, err := json.Marshal(report)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tasks.TypePaymentReport, tasks.GatewayQueue(report.Gateway))
	fmt.Println(string(payload))
	// Output:
	// payment:report gateway-cards
	// {"gateway":"cards","order_id":"order-1001","amount":48000,"currency":"KRW","status":"failed","if_approved":"cancel"}
}
