package console

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"os"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

const xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

// sendFile answers with a download.
func (c *console) sendFile(v *visit, name, contentType string, write func() error) error {
	v.w.Header().Set("Content-Type", contentType)
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	v.w.Header().Set("Cache-Control", "no-store")
	if err := write(); err != nil {
		c.Log.Error("download failed", "path", v.r.URL.Path, "error", err)
		// Breaking the connection keeps half a file from passing for a whole one.
		panic(http.ErrAbortHandler)
	}
	return nil
}

// receiveFiles reads a form that has files. It returns a folder for them, which done removes.
func (v *visit) receiveFiles() (dir string, done func(), err error) {
	v.r.Body = http.MaxBytesReader(v.w, v.body, recon.MaxUploadBytes)
	if err := v.r.ParseMultipartForm(maxFormBytes); err != nil {
		return "", nil, books.Invalid("file", "it did not arrive whole, or is larger than %d MiB", recon.MaxUploadBytes>>20)
	}
	dir, err = os.MkdirTemp("", "tieout-upload-")
	return dir, func() { _ = errors.Join(v.r.MultipartForm.RemoveAll(), os.RemoveAll(dir)) }, err
}

// keepFile puts a field's file in the folder, and returns its path and the name that it was sent under.
func (v *visit) keepFile(field, dir string) (path, name string, err error) {
	sent, header, err := v.r.FormFile(field)
	if err != nil {
		return "", "", books.Invalid(field, "is required")
	}
	defer sent.Close()
	kept, err := os.CreateTemp(dir, "")
	if err != nil {
		return "", "", err
	}
	_, err = io.Copy(kept, sent)
	return kept.Name(), books.Printable(header.Filename), errors.Join(err, kept.Close())
}
