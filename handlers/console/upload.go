package console

import (
	"errors"
	"os"
	"strconv"
	"strings"

	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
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
	dir, done, err := v.receiveFiles()
	if err != nil {
		return v.refuse(err, c.run)
	}
	defer done()
	upload, err := v.receiveUpload(report.Source, dir)
	form := uploadForm{fileForm: v.FileForm("")}
	again := func(v *visit) error { return c.showRun(v, form) }
	if err != nil {
		return v.refuse(err, again)
	}
	if v.Typed("preview") != "" {
		if form.Sample, err = source.Preview(upload.Path, upload.Options); err != nil {
			return v.refuse(err, again)
		}
		v.Notice = v.T("This is a preview, and nothing was stored. Choose the file again to upload it.")
		return again(v)
	}
	imported, err := source.Import(v.r.Context(), upload)
	if err != nil {
		form.Sample, _ = source.Preview(upload.Path, upload.Options) // The import has said what is wrong.
		return v.refuse(err, again)
	}
	if err := c.Store.Recon.KeepUploadChoices(v.r.Context(), report.Source, form.Lasting()); err != nil {
		c.Log.Warn("the upload is stored, but its form is not remembered", "source", report.Source, "error", err)
	}
	outcome := v.T("It completes no day. A day must have ended before the file was saved; state the days if the file does not.")
	if days := imported.Days; len(days) > 0 {
		outcome = v.T("The days from %s to %s are being reconciled; reload to see the result.", days[0], days[len(days)-1])
	}
	read := v.T("Rows read: %s. New: %s.", words.Count(imported.Rows), words.Count(int(imported.Added)))
	said := append([]string{read + " " + outcome + v.noted(imported.Notes)}, v.Dropped(report.Source, imported)...)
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
func (v *visit) noted(notes []*phrase.Phrase) (text string) {
	const most = 3
	for _, note := range notes[:min(len(notes), most)] {
		text += " (" + books.Printable(v.Say(note)) + ")"
	}
	return text
}

// receiveUpload reads the form, and puts its file in the folder.
func (v *visit) receiveUpload(source, dir string) (upload Upload, err error) {
	upload = Upload{Replace: v.Typed("replace") != "", Who: v.User.Name}
	if upload.Options, err = v.fileOptions(""); err != nil {
		return Upload{}, err
	}
	for field, day := range map[string]*books.Day{"first": &upload.First, "last": &upload.Last} {
		if text := v.Typed(field); text != "" {
			if *day, err = books.ParseDay(text); err != nil {
				return Upload{}, books.Invalid(field, "%v", err)
			}
		}
	}
	if upload.Last != "" && upload.First > upload.Last {
		return Upload{}, books.Invalid("last", "%s is before the first day", upload.Last)
	}
	savedAt, err := v.moment("saved_at", source)
	if err != nil {
		return Upload{}, err
	}
	if upload.Path, upload.Name, err = v.keepFile("file", dir); err != nil {
		return Upload{}, err
	}
	// The import trusts a file only up to when it was saved, and a browser does not send that time.
	return upload, os.Chtimes(upload.Path, savedAt, savedAt)
}
