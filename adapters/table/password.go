package table

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"

	"github.com/richardlehane/mscfb"
	"github.com/xuri/excelize/v2"

	"github.com/tieout/tieout/adapters/table/budget"
)

const (
	// compoundSignature begins both an old binary workbook and a new one that has a password.
	compoundSignature = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
	encryptedStream   = "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k\x00a\x00g\x00e\x00"
	// agileVersion begins the description of the encryption that Excel has used since 2010. Four bytes of flags and
	// then XML follow it.
	agileVersion = "\x04\x00\x04\x00"
	agileXMLAt   = 8
)

// decrypt returns the zip file inside a workbook that has a password.
func decrypt(content *io.SectionReader, password string) (plain *io.SectionReader, err error) {
	if content.Size() > budget.ProtectedBytes {
		return nil, budget.Exceeded("the workbook is larger than the limit of %d MiB for one with a password "+
			"or in the old format; save it as CSV", budget.ProtectedBytes>>20)
	}
	raw := make([]byte, content.Size())
	_, err = io.ReadFull(content, raw)
	switch {
	case err != nil:
		return nil, err
	case !bytes.Contains(raw, []byte(encryptedStream)):
		return nil, errors.New("this is an old binary Excel file (.xls); " + saveAsAdvice)
	case password == "":
		return nil, errors.New("the workbook has a password; give it with --password")
	}
	// The libraries index by lengths that the file states.
	defer func() {
		if cause := recover(); cause != nil {
			plain, err = nil, damaged(fmt.Errorf("%v", cause))
		}
	}()
	if err := checkStreams(raw); err != nil {
		return nil, damaged(err)
	}
	zipped, err := excelize.Decrypt(raw, &excelize.Options{Password: password})
	if err != nil || !bytes.HasPrefix(zipped, []byte(zipSignature)) {
		return nil, errors.New("--password does not open the workbook")
	}
	return io.NewSectionReader(bytes.NewReader(zipped), 0, int64(len(zipped))), nil
}

// checkStreams holds a compound file to the budget, because excelize does as much work as the file asks for.
func checkStreams(raw []byte) error {
	source := &limitedReaderAt{file: bytes.NewReader(raw), left: budget.ProtectedDirectoryBytes}
	directory, err := mscfb.New(source)
	if source.left < 0 {
		return budget.Exceeded("the workbook's list of parts is longer than the limit of %d KiB",
			budget.ProtectedDirectoryBytes>>10)
	}
	if err != nil {
		return err
	}
	room := int64(len(raw))
	for _, stream := range directory.File {
		if stream.Size > room {
			return errors.New("its parts are larger than the file")
		}
		room -= stream.Size
		if stream.Name != "EncryptionInfo" {
			continue
		}
		if err := checkEncryption(stream); err != nil {
			return err
		}
	}
	return nil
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
