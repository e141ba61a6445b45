package table_test

import (
	"fmt"
	"log"
	"os"

	"github.com/tieout/tieout/adapters/table"
)

// The header is found below the file's title. Excel has cut the second amount short, so that is an error.
func ExampleOpen() {
	columns := []table.Column{
		{Name: "order_id", Aliases: []string{"주문번호"}, Required: true},
		{Name: "amount", Aliases: []string{"결제금액"}, Required: true, Kind: table.Number},
	}
	reader, err := table.Open("testdata/example_orders.csv", columns, table.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer reader.Close()

	for row, err := range reader.Rows() {
		if err != nil {
			fmt.Println(err)
			continue
		}
		money, err := row.Money("amount", "KRW")
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(row.Text("order_id"), money)
	}
	// Output:
	// order-1001 48,000 KRW
	// row 4, 결제금액: "1.2E+5" is not an amount
}

// Text that a spreadsheet would run as a formula gets an apostrophe. A negative number does not.
func ExampleWriter() {
	writer := table.NewWriter(os.Stdout)
	if err := writer.Write("=1+1", "-500"); err != nil {
		log.Fatal(err)
	}
	if err := writer.Flush(); err != nil {
		log.Fatal(err)
	}
	// Output: '=1+1,-500
}
