package banksim

import (
	"crypto/rand"
	"encoding/json"
	"mime"
	"net/http"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/encoding/korean"
)

var korea = time.FixedZone("KST", 9*60*60)

const (
	dateLayout     = "20060102"
	dateTimeLayout = "20060102150405"
)

func koreanDate(moment time.Time) string { return moment.In(korea).Format(dateLayout) }

// envelope heads every answer, and is the whole of many refusals.
type envelope struct {
	ID      string `json:"api_tran_id,omitempty"`
	Time    string `json:"api_tran_dtm,omitempty"`
	Code    string `json:"rsp_code"`
	Message string `json:"rsp_message"`
}

func (b *Bank) envelope(code, message string) envelope {
	stamp := strings.Replace(b.now().In(korea).Format(dateTimeLayout+".000"), ".", "", 1)
	return envelope{ID: rand.Text(), Time: stamp, Code: code, Message: message}
}

func (b *Bank) malformed(field string) envelope {
	return b.envelope("A0004", "요청전문 포맷 에러 ("+field+")")
}

// bankBlock is what the bank behind the service said.
type bankBlock struct {
	ID      string `json:"bank_tran_id"`
	Date    string `json:"bank_tran_date"`
	Bank    string `json:"bank_code_tran"`
	Code    string `json:"bank_rsp_code"`
	Message string `json:"bank_rsp_message"`
}

func newBankBlock(key filing, code string) bankBlock {
	return bankBlock{ID: key.id, Date: key.date, Bank: "097", Code: code, Message: "모의은행 응답"}
}

// reply is any answer's body. All of them go out with HTTP 200, refusals too.
type reply interface{ isReply() }

func (envelope) isReply() {}

func writeJSON(w http.ResponseWriter, body reply) {
	w.Header().Set("Content-Type", "application/json; charset=UTF-8")
	_ = json.NewEncoder(w).Encode(body)
}

// readJSON reports whether the body is JSON with only known fields, each of the right type.
func readJSON[Body any](r *http.Request) (body Body, wellFormed bool) {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&body)
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	return body, err == nil && mediaType == "application/json"
}

// rule says whether one field of a request is well formed.
type rule struct {
	field string
	holds bool
}

func firstBroken(rules ...rule) (field string) {
	for _, rule := range rules {
		if !rule.holds {
			return rule.field
		}
	}
	return ""
}

var (
	tranIDFormat       = regexp.MustCompile(`^` + institutionCode + `U[A-Z0-9]{9}$`)
	amountFormat       = regexp.MustCompile(`^[1-9]\d{0,11}$`)
	alphanumericFormat = regexp.MustCompile(`^[A-Z0-9]+$`)
	hangulFormat       = regexp.MustCompile(`^[A-Z0-9 가-힣]+$`)
)

// isAN checks the field type AN(size).
func isAN(value string, size int) bool {
	return len(value) <= size && alphanumericFormat.MatchString(value)
}

// isAH checks the field type AH(size), whose size is in CP949 bytes.
func isAH(value string, size int) bool {
	encoded, err := korean.EUCKR.NewEncoder().String(value)
	return err == nil && len(encoded) <= size && hangulFormat.MatchString(value)
}

func isTime(layout, value string) bool {
	_, err := time.Parse(layout, value)
	return err == nil && len(value) == len(layout)
}
