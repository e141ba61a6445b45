package table

import (
	"bytes"
	"encoding/xml"
	"io"

	"github.com/richardlehane/mscfb"
	"github.com/xuri/excelize/v2"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

const (
	// agileVersion begins the description of the encryption that Excel has used since 2010. Four bytes of flags and
	// then XML follow it.
	agileVersion = "\x04\x00\x04\x00"
	agileXMLAt   = 8
)

// decrypt returns the zip file inside a workbook that has a password.
func decrypt(raw []byte, streams []*mscfb.File, password string) (*io.SectionReader, error) {
	if password == "" {
		return nil, phrase.New("the workbook has a password; give it with --password")
	}
	for _, stream := range streams {
		if stream.Name != "EncryptionInfo" {
			continue
		}
		if err := checkEncryption(stream); err != nil {
			return nil, damaged(err)
		}
	}
	zipped, err := excelize.Decrypt(raw, &excelize.Options{Password: password})
	if err != nil || !bytes.HasPrefix(zipped, []byte(zipSignature)) {
		return nil, phrase.New("--password does not open the workbook")
	}
	return io.NewSectionReader(bytes.NewReader(zipped), 0, int64(len(zipped))), nil
}

func checkEncryption(stream *mscfb.File) error {
	if stream.Size > budget.EncryptionBytes {
		return budget.Exceeded("the workbook's keys are longer than the limit of %d KiB", budget.EncryptionBytes>>10)
	}
	description, err := io.ReadAll(stream)
	if err != nil {
		return err
	}
	if len(description) < agileXMLAt || !bytes.HasPrefix(description, []byte(agileVersion)) {
		return nil
	}
	var encryption excelize.Encryption
	if err := xml.Unmarshal(description[agileXMLAt:], &encryption); err != nil {
		return err
	}
	for _, key := range encryption.KeyEncryptors.KeyEncryptor {
		if key.EncryptedKey.SpinCount > budget.PasswordRounds {
			return budget.Exceeded("the workbook's password is hashed more than the limit of %d times", budget.PasswordRounds)
		}
	}
	return nil
}
