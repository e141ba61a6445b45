package statement

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// camtReader reads camt.053 and camt.054 of any version, by local names, holding one entry at a time.
type camtReader struct {
	result  *tally
	decoder *xml.Decoder
	work    *budget.Work
	zone    *time.Location
	message struct {
		Created string   `xml:"CreDtTm"`
		Page    camtPage `xml:"MsgPgntn"`
	}
}

// camtHeading is all of a statement or notification but its entries.
type camtHeading struct {
	created string
	page    camtPage
	period  struct {
		From string `xml:"FrDtTm"`
		To   string `xml:"ToDtTm"`
	}
	account struct {
		IBAN     string `xml:"Id>IBAN"`
		Other    string `xml:"Id>Othr>Id"`
		Currency string `xml:"Ccy"`
	}
	summary struct {
		Entries *int `xml:"TtlNtries>NbOfNtries"`
	}
	balances map[string]camtBalance
	// listed counts the entries, booked or not.
	listed int
}

type camtPage struct {
	Number int   `xml:"PgNb"`
	Last   *bool `xml:"LastPgInd"`
}

func (p camtPage) isOneOfSeveral() bool { return p.Number > 1 || p.Last != nil && !*p.Last }

type camtBalance struct {
	Type string `xml:"Tp>CdOrPrtry>Cd"`
	camtMoney
	Date camtDate `xml:"Dt"`

	money adapters.Money
}

func readCamt(result *tally, text io.Reader, fileBytes int64, zone *time.Location) error {
	work := budget.NewWork(fileBytes)
	work.Earn(fileBytes)
	source := budget.NewXML(text, work, camtLimit)
	reader := &camtReader{result: result, decoder: xml.NewTokenDecoder(source), work: work, zone: zone}
	if err := reader.readDocument(); err != nil {
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			err = phrase.New("the XML is damaged or cut off: %s", syntax.Msg)
		}
		return phrase.New("line %d: %w", source.Line(), err)
	}
	if len(result.drafts) == 0 {
		return phrase.New("the XML holds no camt.053 statement or camt.054 notification")
	}
	return nil
}

func (r *camtReader) readDocument() error {
	for {
		token, err := r.decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if start, ok := token.(xml.StartElement); ok {
			switch start.Name.Local {
			case "GrpHdr":
				err = r.decoder.DecodeElement(&r.message, &start)
			case "Stmt", "Ntfctn":
				err = r.readStatement()
			}
		}
		if err != nil {
			return err
		}
	}
}

func (r *camtReader) readStatement() error {
	statement, err := r.result.begin()
	if err != nil {
		return err
	}
	statement.OfBank = true
	heading := camtHeading{created: r.message.Created, balances: map[string]camtBalance{}}
	for {
		token, err := r.decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			err = r.readChild(statement, &heading, token)
		case xml.EndElement:
			return r.finish(statement, heading)
		}
		if err != nil {
			return err
		}
	}
}

func (r *camtReader) readChild(statement *draft, heading *camtHeading, start xml.StartElement) error {
	switch start.Name.Local {
	case "CreDtTm":
		return r.decoder.DecodeElement(&heading.created, &start)
	case "StmtPgntn", "NtfctnPgntn":
		return r.decoder.DecodeElement(&heading.page, &start)
	case "FrToDt":
		return r.decoder.DecodeElement(&heading.period, &start)
	case "TxsSummry":
		return r.decoder.DecodeElement(&heading.summary, &start)
	case "Acct":
		if err := r.decoder.DecodeElement(&heading.account, &start); err != nil {
			return err
		}
		// An account in several currencies has XXX here, and then the balances tell.
		statement.Currency, _ = adapters.ParseCurrency(oneLine(heading.account.Currency))
		return statement.setAccount(oneLine(cmp.Or(heading.account.IBAN, heading.account.Other)))
	case "Bal":
		return r.readBalance(statement, heading, start)
	case "Ntry":
		heading.listed++
		if err := r.readEntry(statement, start); err != nil {
			return phrase.New("entry %d: %w", heading.listed, err)
		}
		return nil
	}
	return r.decoder.Skip()
}

// readBalance keeps the booked balances. The available ones include what is only reserved.
func (r *camtReader) readBalance(statement *draft, heading *camtHeading, start xml.StartElement) (err error) {
	var balance camtBalance
	if err := r.decoder.DecodeElement(&balance, &start); err != nil {
		return err
	}
	kind := oneLine(balance.Type)
	if kind != "OPBD" && kind != "PRCD" && kind != "CLBD" {
		return nil
	}
	if balance.money, err = balance.signed(); err != nil {
		return phrase.New("balance %s: %w", kind, err)
	}
	statement.admits(balance.money.Currency)
	if _, repeated := heading.balances[kind]; !repeated || kind == "CLBD" {
		heading.balances[kind] = balance
	}
	return nil
}

func (r *camtReader) finish(statement *draft, heading camtHeading) (err error) {
	if opening := cmp.Or(heading.balances["OPBD"], heading.balances["PRCD"]); opening.Type != "" {
		statement.Opening = statement.balance(opening.money)
	}
	if closing, stated := heading.balances["CLBD"]; stated {
		statement.Closing = statement.balance(closing.money)
	}
	statement.checkBalances()
	// A notification has no balances, so its summary is all that can show a missing entry.
	paged := heading.page.isOneOfSeveral() || r.message.Page.isOneOfSeveral()
	if stated := heading.summary.Entries; stated != nil && *stated != heading.listed && len(heading.balances) == 0 && !paged {
		statement.problemf("the summary counts %d entries, but the file has %d", *stated, heading.listed)
	}

	if statement.Period, err = r.period(heading, statement.First); paged {
		statement.Period.Until = statement.Period.From
	}
	return err
}

// period prefers what the statement says outright to the dates of its balances.
func (r *camtReader) period(heading camtHeading, firstEntry time.Time) (adapters.Period, error) {
	var failures []error
	read := func(date camtDate) time.Time {
		moment, _, err := date.read(r.zone)
		failures = append(failures, err)
		return moment
	}
	// A booked balance that has a date alone stands at the end of that day.
	end := func(date camtDate) time.Time {
		moment := read(date)
		if !moment.IsZero() && date.Time == "" {
			return nextDay(moment)
		}
		if _, minute, second := moment.Clock(); minute == 59 && second == 59 {
			return moment.Truncate(time.Second).Add(time.Second)
		}
		return moment
	}
	previous, closing := heading.balances["PRCD"].Date, heading.balances["CLBD"].Date
	afterPrevious := end(previous)
	// Some banks give the previous closing balance the new statement's date.
	if previous == closing || read(previous).Equal(firstEntry) {
		afterPrevious = read(previous)
	}
	from := cmp.Or(read(camtDate{Time: heading.period.From}), read(heading.balances["OPBD"].Date), afterPrevious)
	until := cmp.Or(end(camtDate{Time: heading.period.To}), end(closing))
	made := read(camtDate{Time: heading.created})
	if err := errors.Join(failures...); err != nil || from.IsZero() || until.IsZero() {
		return adapters.Period{}, err
	}
	return covered(from, until, made), nil
}

type camtDate struct {
	Day  string `xml:"Dt"`
	Time string `xml:"DtTm"`
}

// read returns the zero time for a date that is left out.
func (d camtDate) read(zone *time.Location) (moment time.Time, dateOnly bool, err error) {
	text := strings.TrimSpace(cmp.Or(d.Time, d.Day))
	if text == "" {
		return time.Time{}, false, nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05"} {
		if moment, err := time.ParseInLocation(layout, text, zone); err == nil {
			return moment.In(zone), false, nil
		}
	}
	// XML allows an offset on a date, which is still the bank's day and no instant.
	for _, layout := range []string{time.DateOnly, "2006-01-02Z07:00"} {
		if day, err := time.Parse(layout, text); err == nil {
			return time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, zone), true, nil
		}
	}
	return time.Time{}, false, phrase.New("%.40q is not a date", text)
}
