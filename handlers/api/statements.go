package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// Upload is a statement that a program hands over, as the source's [Importer] takes it.
type Upload struct {
	Path, Name  string
	Options     statement.Options
	First, Last books.Day
	Replace     bool
	Who         string
}

// Importer stores a statement of one source, as the import command and the console do.
type Importer func(context.Context, Upload) (recon.Imported, error)

type statementRequest struct {
	Source  string `path:"source"`
	Name    string `query:"name" default:"upload" doc:"The file's name, for the list of uploads."`
	From    string `query:"from" format:"date" doc:"The first day that the file covers, where it does not say."`
	To      string `query:"to" format:"date" doc:"The last day that it covers (default the first)."`
	Replace bool   `query:"replace" doc:"Drop what is stored of those days first."`
	SavedAt string `query:"saved_at" format:"date-time" doc:"When the file was made (default now). It covers nothing later."`

	Encoding  string   `query:"encoding"`
	Password  string   `header:"X-File-Password" doc:"The workbook's password."`
	Sheet     string   `query:"sheet"`
	DateOrder string   `query:"date_order" enum:"dmy,mdy,ymd"`
	Decimal   string   `query:"decimal" enum:"point,comma"`
	Timezone  string   `query:"timezone"`
	Currency  string   `query:"currency"`
	Units     string   `query:"units" enum:"major,minor"`
	Columns   []string `query:"column,explode" doc:"NAME=HEADER, once for each column."`
	Values    []string `query:"value,explode" doc:"WORD=MEANING, once for each word."`

	file io.Reader
}

// Resolve keeps the body as a stream, since huma would read it into memory.
func (in *statementRequest) Resolve(ctx huma.Context) []error {
	r, w := humago.Unwrap(ctx)
	in.file = http.MaxBytesReader(w, r.Body, recon.MaxUploadBytes)
	return nil
}

func takesFile(operation *huma.Operation) {
	file := &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}
	operation.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{"application/octet-stream": file}}
	operation.DefaultStatus = http.StatusCreated
}

func (s *server) statementRoutes() {
	route(s, "POST /v1/statements/{source}", "Upload a statement file; the days that it completes are then reconciled", operators,
		s.importStatement, strictQuery, takesFile)
}

func (s *server) importStatement(ctx context.Context, in *statementRequest) (*body[recon.Imported], error) {
	importFile, err := s.importerOf(in.Source)
	if err != nil {
		return nil, err
	}
	upload, savedAt, err := in.upload(s.Store.DB.Now())
	if err != nil {
		return nil, err
	}
	kept, err := os.CreateTemp("", "tieout-upload-")
	if err != nil {
		return nil, err
	}
	defer os.Remove(kept.Name())
	defer kept.Close()
	if err := receive(kept, in.file); err != nil {
		return nil, err
	}
	// The import trusts a file only up to when it was saved.
	if err := os.Chtimes(kept.Name(), savedAt, savedAt); err != nil {
		return nil, err
	}
	upload.Path, upload.Who = kept.Name(), caller(ctx)
	return ok(importFile(ctx, upload))
}

func (s *server) importerOf(source string) (Importer, error) {
	importFile, reconciled := s.Importers[source]
	if !reconciled {
		return nil, fmt.Errorf("source: %w among the gateways and banks that have a reconcile section", books.ErrNotFound)
	}
	return importFile, nil
}

func receive(into *os.File, sent io.Reader) error {
	_, err := io.Copy(into, sent)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return huma.NewError(http.StatusRequestEntityTooLarge, fmt.Sprintf("body: larger than %d MiB", recon.MaxUploadBytes>>20))
	}
	if _, ofOurDisk := errors.AsType[*fs.PathError](err); err != nil && !ofOurDisk {
		return books.Invalid("file", "it did not arrive whole")
	}
	return err
}

func (in *statementRequest) upload(now time.Time) (upload Upload, savedAt time.Time, err error) {
	var check books.Checker
	days := check.Days("", in.From, in.To)
	savedAt = cmp.Or(check.PastTime("saved_at", in.SavedAt, now), now)
	options := statement.Options{
		Options: table.Options{
			Encoding: in.Encoding, Password: adapters.Secret(in.Password), Sheet: in.Sheet, DateOrder: in.DateOrder, Decimal: in.Decimal,
			Timezone: in.Timezone, Columns: pairs(&check, "column", in.Columns), Values: pairs(&check, "value", in.Values),
		},
		Currency: adapters.Currency(strings.ToUpper(in.Currency)), Units: in.Units,
	}
	if err := check.Err(); err != nil {
		return Upload{}, time.Time{}, err
	}
	return Upload{Name: books.Printable(in.Name), Options: options, First: days.First, Last: days.Last, Replace: in.Replace}, savedAt, nil
}

func pairs(check *books.Checker, field string, written []string) map[string]string {
	found := map[string]string{}
	for _, pair := range written {
		key, value, isPair := strings.Cut(pair, "=")
		check.That(isPair, field, "%.40q has no =", pair)
		found[key] = value
	}
	return found
}
