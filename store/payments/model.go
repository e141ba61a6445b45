package payments

import (
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

// Columns has the fields of a [payment.Payment], so that each converts to the other.
type Columns struct {
	Gateway            string `gorm:"primaryKey"`
	OrderID            string `gorm:"primaryKey"`
	Amount             int64
	Currency           adapters.Currency
	Status             payment.Status
	Origin             adapters.Origin
	RequestedAt        time.Time
	ApprovedAt         *time.Time
	GatewayRef         string
	CancelledAmount    int64
	CancelledAt        *time.Time
	FailedRefundAmount int64
	DisputedAmount     int64
	Attempts           int
	InReview           bool
	SettledBy          books.Trigger
	SettledAt          *time.Time
	Group              string           `gorm:"column:group_name"`
	Metadata           payment.Metadata `gorm:"serializer:json"`
	Tries              []payment.Try    `gorm:"-"`
	Cancelling         bool             `gorm:"-"`
	CancellingSince    *time.Time
	CancellingAmount   int64
	OwedToBuyer        int64
	Version            int
	ChangedAt          time.Time
	RequestStated      bool
	Renewed            bool
	Overtaken          bool
	Review             books.ReviewKind
	Corrections        int
	Overruled          string `gorm:"column:overruled_fingerprint"`
	RefundHasFailed    bool
	ReturnedAmount     int64
	ReturnedBy         *time.Time
	Refunds            []payment.ReportedRefund `gorm:"serializer:json;column:reported_refunds"`
}

type row struct {
	Columns
	StoredTries []storedTry `gorm:"serializer:json;column:tries"`
}

// storedTry is a [payment.Try] with all its fields as JSON. The keys are a stored format.
type storedTry struct {
	RequestedAt   time.Time       `json:"requested_at"`
	GatewayRef    string          `json:"gateway_ref,omitempty"`
	Amount        int64           `json:"amount"`
	Status        payment.Status  `json:"status"`
	Abandoned     bool            `json:"abandoned,omitempty"`
	Number        int             `json:"number"`
	RequestStated bool            `json:"request_stated,omitempty"`
	RefStated     bool            `json:"ref_stated,omitempty"`
	Reports       []payment.Said  `json:"reports,omitempty"`
	Unchecked     bool            `json:"unchecked,omitempty"`
	Dropped       bool            `json:"dropped,omitempty"`
	Confirmed     bool            `json:"confirmed,omitempty"`
	Main          bool            `json:"main,omitempty"`
	Announced     bool            `json:"announced,omitempty"`
	Second        bool            `json:"second,omitempty"`
	Refunded      int64           `json:"refunded,omitempty"`
	Cancel        payment.Cancel  `json:"cancel,omitzero"`
	Kept          bool            `json:"kept,omitempty"`
	Concern       payment.Concern `json:"concern,omitzero"`
}

func rowOf(p payment.Payment) row {
	return row{Columns: Columns(p), StoredTries: store.Map(p.Tries, func(t payment.Try) storedTry { return storedTry(t) })}
}

func (r row) payment() payment.Payment {
	r.Tries = store.Map(r.StoredTries, func(t storedTry) payment.Try { return payment.Try(t) })
	r.Cancelling = r.CancellingSince != nil
	return payment.Payment(r.Columns).WithTries()
}

type refundRow struct {
	Gateway    string `gorm:"primaryKey"`
	OrderID    string `gorm:"primaryKey"`
	Position   int    `gorm:"primaryKey"`
	RecordID   string
	Amount     int64
	OccurredAt *time.Time
}

type refRow struct{ Gateway, GatewayRef, OrderID string }

var (
	table   = store.NewTable[row]("payments")
	refunds = store.NewTable[refundRow]("refunds")
	addRefs = store.NewStatement[refRow](`INSERT INTO attempt_refs (gateway, gateway_ref, order_id)
		SELECT unnest($1::text[]), unnest($2::text[]), unnest($3::text[]) ON CONFLICT DO NOTHING`)
)
