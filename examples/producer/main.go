// Command producer reports a payment whose approval timed out, as a checkout service would.
//
//	REDIS_URL=redis://127.0.0.1:6379 go run ./examples/producer toss order-1001 48000
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"time"

	"github.com/hibiken/asynq"

	"github.com/tieout/tieout/tasks"
)

func main() {
	if err := report(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func report(ctx context.Context, args []string) error {
	if len(args) != 3 {
		return errors.New("usage: producer GATEWAY ORDER_ID WON")
	}
	amount, err := strconv.ParseInt(args[2], 10, 64)
	if err != nil {
		return err
	}
	redis, err := asynq.ParseRedisURI(os.Getenv("REDIS_URL"))
	if err != nil {
		return errors.New("set REDIS_URL to the Redis that tieout's workers read")
	}
	client := tasks.NewClient(redis)
	defer client.Close()

	err = client.ReportPayment(ctx, tasks.PaymentReport{
		Gateway: args[0], OrderID: args[1], Amount: amount, Currency: "KRW", Status: tasks.Unknown, RequestedAt: time.Now(),
	})
	if err == nil {
		fmt.Println("enqueued in", tasks.GatewayQueue(args[0]))
	}
	return err
}
