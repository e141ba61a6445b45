package console

import (
	"errors"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/words"
)

// Upload is a statement that an operator hands over.
type Upload struct {
	Path, Name string
	Options    statement.Options
	// First and Last state the days that the file covers, and Replace drops what is stored of them.
	First, Last books.Day
	Replace     bool
	Who         string
}

func (c *console) upload(v *visit) error {
	report, _, err := c.report(v)
	if err != nil {
		return err
	}
	source, configured := c.Sources[report.Source]
	if !configured {
		return books.ErrNotFound
	}
	imported, err := importStatement(v, report.Source, source)
	if err != nil {
		return v.refuse(err, c.run)
	}
	outcome := v.T("It completes no day. A day must have ended before the file was saved; state the days if the file does not.")
	if days := imported.Days; len(days) > 0 {
		outcome = v.T("The days from %s to %s are being reconciled; reload to see the result.", days[0], days[len(days)-1])
	}
	read := v.T("Rows read: %s. New: %s.", words.Count(imported.Rows), words.Count(int(imported.Added)))
	said := append([]string{read + " " + outcome + noted(imported.Notes)}, v.Dropped(report.Source, imported)...)
	return c.done(v, words.RunPath(report.Source, report.Day), strings.Join(said, "\n"))
}

func (c *console) withdrawUpload(v *visit) error {
	report, _, err := c.report(v)
	if err != nil {
		return err
	}
	id, _ := strconv.ParseInt(v.Typed("upload"), 10, 64)
	withdrawn, err := c.Store.Recon.Withdraw(v.r.Context(), report.Source, id, v.Typed("reason"), v.User.Name)
	if conflict, _ := errors.AsType[books.ConflictError](err); conflict.Repeat {
		return c.done(v, words.RunPath(report.Source, report.Day), v.T("It was withdrawn already."))
	}
	if err != nil {
		return v.refuse(err, c.run)
	}
	return c.done(v, words.RunPath(report.Source, report.Day), strings.Join(v.Withdrawn(withdrawn), " "))
}

// noted keeps to the first few notes, since a zip file may have one for each of its files.
func noted(notes []string) (text string) {
	const most = 3
	for _, note := range notes[:min(len(notes), most)] {
		text += " (" + books.Printable(note) + ")"
	}
	return text
}

func importStatement(v *visit, name string, source Source) (recon.Imported, error) {
	dir, done, err := v.receiveFiles()
	if err != nil {
		return recon.Imported{}, err
	}
	defer done()
	upload, savedAt, err := uploadForm(v, name)
	if err != nil {
		return recon.Imported{}, err
	}
	if upload.Path, upload.Name, err = v.keepFile("file", dir); err != nil {
		return recon.Imported{}, err
	}
	// The import trusts a file only up to when it was saved, and a browser does not send that time.
	if err := os.Chtimes(upload.Path, savedAt, savedAt); err != nil {
		return recon.Imported{}, err
	}
	return source.Import(v.r.Context(), upload)
}

func uploadForm(v *visit, source string) (upload Upload, savedAt time.Time, err error) {
	upload = Upload{Replace: v.Typed("replace") != "", Who: v.User.Name}
	upload.Options.Encoding, upload.Options.Sheet = strings.TrimSpace(v.Typed("encoding")), v.Typed("sheet")
	upload.Options.Password = adapters.Secret(v.Typed("password"))
	upload.Options.Currency = adapters.Currency(strings.ToUpper(strings.TrimSpace(v.Typed("currency"))))
	for field, day := range map[string]*books.Day{"first": &upload.First, "last": &upload.Last} {
		if text := v.Typed(field); text != "" {
			if *day, err = books.ParseDay(text); err != nil {
				return upload, savedAt, books.Invalid(field, "%v", err)
			}
		}
	}
	if upload.Last != "" && upload.First > upload.Last {
		return upload, savedAt, books.Invalid("last", "%s is before the first day", upload.Last)
	}
	savedAt, err = v.moment("saved_at", source)
	return upload, savedAt, err
}
