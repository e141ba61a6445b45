package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/handlers/console"
	"github.com/tieout/tieout/handlers/importer"
	"github.com/tieout/tieout/handlers/settle"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/internal/words"
)

type compareCommand struct {
	jsonFlag
	xlsxFlag
	Orders  string `required:"" placeholder:"FILE" help:"The shop's own list of orders."`
	Gateway string `required:"" placeholder:"FILE" help:"The gateway's settlement file, with a line for each sale and refund."`
	Bank    string `placeholder:"FILE" help:"The statement of the account that receives the payouts."`

	Depositor    string           `placeholder:"TEXT" help:"The gateway's name on the bank's lines (default the likeliest)."`
	Rate         *settlement.Rate `placeholder:"2.9%" help:"The contract's fee."`
	VAT          settlement.Rate  `placeholder:"10%" help:"The VAT on the fee."`
	FixedFee     int64            `placeholder:"AMOUNT" help:"The contract's fee for each sale beside the rate, in minor units."`
	KeepsFee     bool             `help:"A refund does not give the fee back."`
	BusinessDays *int             `placeholder:"N" help:"How many business days after a sale it is paid out."`
	Holidays     books.Holidays   `placeholder:"KR" help:"The days that are no business days, beside weekends."`
	Name         string           `help:"What to call the gateway (default its file's name)."`
	Language     words.Language   `enum:"en,ko" default:"en" help:"en or ko."`
	Currency     string           `help:"The currency of files that name none (default KRW under Korean headers)."`
	Timezone     books.Zone       `default:"Asia/Seoul" help:"The zone of the days, and of times that have no offset."`
	Units        string           `enum:",major,minor" default:"" help:"major or minor: whether 1250 USD is dollars or cents."`
	Repeats      string           `enum:",sum,once" default:"" help:"For orders with a row for each item: sum if a row has the item's amount, once if it has the order's."`

	OrdersFile  tableFlags `embed:"" prefix:"orders-"`
	GatewayFile tableFlags `embed:"" prefix:"gateway-"`
	BankFile    tableFlags `embed:"" prefix:"bank-"`
}

func (c compareCommand) Run(in *invocation) error {
	in.voice = voice{words.Voice{Language: c.Language, Zone: c.Timezone.Location}}
	file := func(path string, flags tableFlags) console.ComparedFile {
		return console.ComparedFile{Path: path, Options: statementFlags{tableFlags: flags, Currency: c.Currency, Units: c.Units}.options(in)}
	}
	compared, err := compareFiles(console.Comparison{
		Name: cmp.Or(c.Name, c.Gateway), Orders: file(c.Orders, c.OrdersFile), Gateway: file(c.Gateway, c.GatewayFile),
		Bank: file(c.Bank, c.BankFile), Repeats: c.Repeats, Depositor: c.Depositor, Holidays: c.Holidays, Zone: c.Timezone,
		Terms: settlement.Terms{
			Price: settlement.Price{Rate: c.Rate, FixedFee: c.FixedFee, RefundReturnsFee: new(!c.KeepsFee)}, VAT: c.VAT, BusinessDays: c.BusinessDays,
		},
	}, c.Name == "")
	if invalid, ok := errors.AsType[books.InvalidError](err); ok {
		// Each file has its own flags, so the readers' advice is reworded.
		field := invalid[0].Field
		advice := strings.NewReplacer("--column", "--"+field+"-column", "--value", "--"+field+"-value", "--encoding", "--"+field+"-encoding",
			"--sheet", "--"+field+"-sheet", "--password", "--"+field+"-password", "--date-order", "--"+field+"-date-order", "--decimal", "--"+field+"-decimal")
		fmt.Fprintf(in.stderr, "tieout: --%s: %s\n", field, advice.Replace(in.voice.errorText(invalid[0].Cause)))
		return errFound
	}
	if err != nil {
		return err
	}
	err = c.report(in, compared, func(out *columns) {
		printSettlement(out, compared.Report)
		for _, note := range compared.Remarks(out.Voice) {
			out.row(note)
		}
	})
	if err == nil && c.XLSX != "" {
		err = c.save(func(w io.Writer) error { return compared.WriteXLSX(w, in.voice.Voice) })
	}
	return cmp.Or(err, settlementStatus(compared.Report))
}

// compareFiles joins the reader of orders with the comparison, for the command and the console alike. namedByFile says
// that the comparison's name is that of the gateway's file.
func compareFiles(c console.Comparison, namedByFile bool) (*settle.Compared, error) {
	if namedByFile {
		c.Name = nameOfFile(c.Name)
	}
	file := func(f console.ComparedFile) settle.File {
		return settle.File{Path: f.Path, Options: f.Options.Over(statement.Options{}, c.Zone.String())}
	}
	orders := file(c.Orders)
	return settle.Compare(settle.Files{
		Name: c.Name, Gateway: file(c.Gateway), Bank: file(c.Bank), Depositor: c.Depositor, Terms: c.Terms, Holidays: c.Holidays, Zone: c.Zone,
		Orders: importer.ReadPayments(importer.File{Path: orders.Path, Options: orders.Options.Options}, importer.PaymentOptions{
			Gateway: c.Name, Currency: string(orders.Options.Currency), Units: orders.Options.Units, Repeats: c.Repeats,
		}),
	})
}

// nameOfFile makes "Acme" of acme-2026-09.csv.
func nameOfFile(path string) string {
	base := filepath.Base(path)
	name := []rune(base)
	if end := strings.IndexFunc(base, func(r rune) bool { return !unicode.IsLetter(r) }); end > 0 {
		name = []rune(base[:end])
	}
	return string(unicode.ToUpper(name[0])) + string(name[1:])
}
