package statement_test

import (
	"fmt"
	"log"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
)

// Check a statement's Problems before you rely on its records.
func ExampleRead() {
	each := func(_ int, record adapters.Record) error {
		fmt.Println(record.Reference, record.Money)
		return nil
	}
	statements, err := statement.Read("testdata/example_bank.csv", statement.Options{}, each)
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range statements {
		fmt.Printf("%d entries, %d in, %d out, %d problems\n", s.Entries, s.Credits, s.Debits, len(s.Problems))
	}
	// Output:
	// 토스페이먼츠 96,810 KRW
	// 수수료 -500 KRW
	// 2 entries, 96810 in, 500 out, 0 problems
}

func ExampleReadSettlement() {
	each := func(line adapters.SettlementLine) error {
		fmt.Println(line.PayoutOn, line.Kind, line.Reference, "gross", line.Gross, "net", line.Net)
		return nil
	}
	notes, err := statement.ReadSettlement("testdata/example_settlement.csv", statement.Options{}, each)
	if err != nil {
		log.Fatal(err)
	}
	for _, note := range notes {
		fmt.Println("note:", note)
	}
	// Output:
	// 2026-09-28 sale order-1 gross 100000 net 96810
	// 2026-09-28 refund order-0 gross -20000 net -19362
}
