package debts

import (
	"time"

	"gorm.io/gorm"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

type sellerRow struct {
	ID             string `gorm:"primaryKey"`
	Name           string
	Currency       adapters.Currency
	Limit          int64 `gorm:"column:credit_limit"`
	Balance        int64
	AvailableLimit int64
	Owed           int64
	OverdueAmount  int64     `gorm:"-"`
	OverdueSince   books.Day `gorm:"-"`
	AccountMasked  string
	OnHold         bool
	HoldReason     string
	Holds          []books.Stop `gorm:"serializer:json"`
	HoldVersion    int
	AccountSealed  []byte
}

type advanceRow struct {
	ID               string `gorm:"primaryKey"`
	SellerID         string
	Amount           int64
	Fee              int64
	Currency         adapters.Currency
	DueOn            books.Day
	Status           debt.AdvanceStatus
	CollectedAmount  int64
	ReducedAmount    int64
	WrittenOffAmount int64
	Outstanding      int64
	Owed             int64
	RetryOn          books.Day
	// InReview leaves out the differences, which come and go without the advance's lock.
	InReview        bool
	RecoveredAmount int64
	FirstDueOn      books.Day
	AnnouncedFor    books.Day
	InFlight        bool
	Refusals        int
	Refused         bool
	Disputes        int
	Entries         int
	Concerns        debt.Concerns `gorm:"-"`
}

func rowOf(advance debt.Advance) advanceRow { return advanceRow(advance.With(debt.Concerns{})) }

type withdrawalRow struct {
	Reference     string `gorm:"primaryKey"`
	Bank          string
	AdvanceID     string
	SellerID      string
	Amount        int64
	Currency      adapters.Currency
	Day           books.Day
	State         debt.WithdrawalState
	Refusal       adapters.Refusal
	Code          string
	SendCode      string
	BankRef       string
	PlannedAt     time.Time
	SentAt        *time.Time
	OccurredAt    *time.Time
	InReview      bool
	ByOldBatch    bool
	Rest          int64
	Scheduled     bool
	Unsent        int
	SendDeadline  *time.Time
	BankDate      string
	Seen          bool
	SignOfSuccess bool
	Doubtful      bool
	Unchecked     debt.Unchecked
	Signalled     debt.SuccessSignal `gorm:"column:claimed"`
	Corrections   int
	Beside        int64 `gorm:"-"`
}

type walletRow struct {
	ID             int64 `gorm:"->"`
	SellerID       string
	AdvanceID      string
	Kind           books.EntryKind
	Amount         int64
	BalanceAfter   int64
	AvailableAfter int64
	CreatedAt      time.Time
	OwedAfter      int64  `gorm:"-"`
	Withdrawal     string `gorm:"-"`
}

type adjustmentRow struct {
	AdvanceID string
	Key       string
	Kind      debt.AdjustmentKind
	Amount    int64
	Whole     int64
	DueOn     string
	Reverses  string
	Reason    string
	MadeBy    string
	MadeAt    time.Time
}

func (r adjustmentRow) made() debt.MadeAdjustment {
	adjustment := debt.Adjustment{Kind: r.Kind, Amount: r.Amount, DueOn: r.DueOn, Reverses: r.Reverses, Reason: r.Reason}
	return debt.MadeAdjustment{AdvanceID: r.AdvanceID, Key: r.Key, Adjustment: adjustment, Whole: r.Whole, MadeBy: r.MadeBy, MadeAt: r.MadeAt}
}

type repaymentRow struct {
	AdvanceID string `gorm:"primaryKey"`
	Key       string `gorm:"primaryKey"`
	Credit    string
	Accepted  bool
	Reversed  bool
	InReview  bool
}

var (
	sellers     = store.NewTable[sellerRow]("sellers")
	advances    = store.NewTable[advanceRow]("advances")
	withdrawals = store.NewTable[withdrawalRow]("withdrawals")
	wallet      = store.NewTable[walletRow]("wallet")
	adjustments = store.NewTable[adjustmentRow]("adjustments")
	repayments  = store.NewTable[repaymentRow]("repayments")
)

// byID reads what users name. An id that could not have been stored is not found, rather than refused by Postgres.
func byID[Row any](query *gorm.DB, column, id string) (none Row, err error) {
	if !books.IsID(id) {
		return none, books.ErrNotFound
	}
	return store.First[Row](query.Where(column+" = ?", id))
}

func findWithdrawals(query *gorm.DB) ([]debt.Withdrawal, error) {
	rows, err := withdrawals.Find(query)
	return store.Map(rows, func(r withdrawalRow) debt.Withdrawal { return debt.Withdrawal(r) }), err
}
