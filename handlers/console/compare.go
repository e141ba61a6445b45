package console

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/internal/words"
)

// Comparison is the files and the terms to check against each other.
type Comparison struct {
	// Name is the gateway's, or its file's.
	Name string
	// Bank may have no path.
	Orders, Gateway, Bank ComparedFile
	Repeats, Depositor    string
	Terms                 settlement.Terms
	Holidays              books.Holidays
	Zone                  books.Zone
}

// ComparedFile is a file with what it does not say itself.
type ComparedFile struct {
	Path    string
	Options statement.Options
}

// Compared is what came of a comparison. Its workbook can be written for as long as the files exist.
type Compared struct {
	Report    settlement.Report
	Remarks   func(words.Voice) []string
	WriteXLSX func(io.Writer, words.Voice) error
}

func (c *console) comparePage(v *visit) error {
	return v.show("compare.html", v.T("Compare files"), settlementPage{})
}

func (c *console) compare(v *visit) error {
	dir, done, err := v.receiveFiles()
	if err != nil {
		return v.refuse(err, c.comparePage)
	}
	defer done()
	files, err := c.comparisonOf(v, dir)
	if err != nil {
		return v.refuse(namingFiles(err), c.comparePage)
	}
	select {
	case c.comparing <- struct{}{}:
		defer func() { <-c.comparing }()
	case <-v.r.Context().Done():
		return v.r.Context().Err()
	}
	compared, err := c.Compare(files)
	if err != nil {
		return v.refuse(namingFiles(err), c.comparePage)
	}
	if v.Typed("download") != "" {
		return c.sendFile(v, "comparison.xlsx", xlsxType, func() error { return compared.WriteXLSX(v.w, v.Voice) })
	}
	return v.show("compare.html", v.T("Compare files"), settlementPage{Report: compared.Report, Checked: true, Remarks: compared.Remarks(v.Voice)})
}

// namingFiles gives the three files their labels. Elsewhere, a gateway or a bank is not a field of a form.
func namingFiles(err error) error {
	invalid, isInvalid := errors.AsType[books.InvalidError](err)
	if !isInvalid {
		return err
	}
	for i, field := range invalid {
		if slices.Contains([]string{"orders", "gateway", "bank"}, field.Field) {
			invalid[i].Field += "_file"
		}
	}
	return invalid
}

func (c *console) comparisonOf(v *visit, dir string) (files Comparison, err error) {
	files = Comparison{Depositor: strings.TrimSpace(v.Typed("depositor")), Repeats: v.Typed("repeats"), Zone: books.Zone{Location: c.Voice.Zone}}
	for field, file := range map[string]*ComparedFile{"orders": &files.Orders, "gateway": &files.Gateway, "bank": &files.Bank} {
		if field == "bank" && len(v.r.MultipartForm.File[field]) == 0 {
			continue
		}
		var name string
		if file.Path, name, err = v.keepFile(field, dir); err != nil {
			return files, err
		}
		if field == "gateway" {
			files.Name = name
		}
		if file.Options, err = v.fileOptions(field + "_"); err != nil {
			return files, err
		}
	}
	if files.Holidays, err = books.ParseHolidays(v.Typed("holidays")); err != nil {
		return files, books.Invalid("holidays", "%v", err)
	}
	files.Terms, err = termsOf(v)
	return files, err
}

// termsOf reads the contract. The form's fields for rates have the percent sign beside them.
func termsOf(v *visit) (terms settlement.Terms, err error) {
	var check books.Checker
	rate := func(field string) *settlement.Rate {
		typed := strings.TrimSuffix(strings.TrimSpace(v.Typed(field)), "%")
		if typed == "" {
			return nil
		}
		rate := new(settlement.Rate)
		check.That(rate.UnmarshalText([]byte(typed+"%")) == nil, field, "%.20q is not a percentage such as 2.9", typed)
		return rate
	}
	terms.Rate, terms.RefundReturnsFee = rate("rate"), new(v.Typed("keeps_fee") == "")
	if vat := rate("vat"); vat != nil {
		terms.VAT = *vat
	}
	if typed := v.Typed("business_days"); typed != "" {
		days, err := strconv.Atoi(typed)
		check.That(err == nil, "business_days", "%.20q is not a number of days", typed)
		terms.BusinessDays = &days
	}
	return terms, check.Err()
}
