package books

// ReviewKind says what a person has to judge.
type ReviewKind string

// The kinds of review. [ReviewKinds] declares each.
const (
	UnresolvedPayment   ReviewKind = "unresolved_payment"
	PaymentMismatch     ReviewKind = "payment_mismatch"
	ApprovedAfterFailed ReviewKind = "approved_after_failed"
	ApprovalTakenBack   ReviewKind = "approval_taken_back"
	RefundMismatch      ReviewKind = "refund_mismatch"
	PaidTwice           ReviewKind = "paid_twice"
	UnresolvedAttempt   ReviewKind = "unresolved_attempt"
	UnresolvedCancel    ReviewKind = "unresolved_cancel"
	UnresolvedRefund    ReviewKind = "unresolved_refund"

	UnresolvedWithdrawal ReviewKind = "unresolved_withdrawal"
	UnappliedWithdrawal  ReviewKind = "unapplied_withdrawal"
	UncheckedWithdrawal  ReviewKind = "unchecked_withdrawal"
	LateRefusal          ReviewKind = "late_refusal"
	ReportedReturn       ReviewKind = "reported_return"
	LateSuccess          ReviewKind = "late_success"
	OldBatchUnclear      ReviewKind = "old_batch_unclear"
	CollectionRefused    ReviewKind = "collection_refused"
	ExcessCollected      ReviewKind = "excess_collected"
	RequestedAdjustment  ReviewKind = "requested_adjustment"
	UnmatchedRepayment   ReviewKind = "unmatched_repayment"
	RequestedReversal    ReviewKind = "requested_reversal"
	RunAboveLimit        ReviewKind = "run_above_limit"
	CutoverDifference    ReviewKind = "cutover_difference"

	MissingInLedger    ReviewKind = "missing_in_ledger"
	MissingOutside     ReviewKind = "missing_outside"
	AmountMismatch     ReviewKind = "amount_mismatch"
	Duplicate          ReviewKind = "duplicate"
	UnrecordedReversal ReviewKind = "unrecorded_reversal"
	Dispute            ReviewKind = "dispute"
	RefundFailed       ReviewKind = "refund_failed"
	Unclassified       ReviewKind = "unclassified"
	RequestedRule      ReviewKind = "requested_rule"
	RequestedClose     ReviewKind = "requested_close"
	RequestedEntry     ReviewKind = "requested_entry"

	NotSettled        ReviewKind = "not_settled"
	LineDoesNotAddUp  ReviewKind = "line_does_not_add_up"
	FeeMismatch       ReviewKind = "fee_mismatch"
	PayoutLate        ReviewKind = "payout_late"
	PayoutMissing     ReviewKind = "payout_missing"
	PayoutMismatch    ReviewKind = "payout_mismatch"
	UnexplainedCredit ReviewKind = "unexplained_credit"
	UnmatchedOrders   ReviewKind = "unmatched_orders"
	ChangedLines      ReviewKind = "changed_lines"
)

// Action is what a decision does.
type Action string

// The actions.
const (
	MarkSucceeded   Action = "mark_succeeded"
	MarkFailed      Action = "mark_failed"
	AskAgain        Action = "ask_again"
	BookOutside     Action = "book_outside"
	ReverseOurs     Action = "reverse_ours"
	Pair            Action = "pair"
	Accept          Action = "accept"
	CancelPayment   Action = "cancel"
	CollectAgain    Action = "collect_again"
	WriteOffAdvance Action = "write_off"
	MarkPaidBack    Action = "mark_paid_back"
	OldBatchFault   Action = "old_batch_fault"
	OurFault        Action = "our_fault"
	Approve         Action = "approve"
	Reject          Action = "reject"
)

// Field is something that a decision may state beside its action and reason.
type Field string

// The fields, under their names in forms and requests.
const (
	OccurredAtField  Field = "occurred_at"
	ProviderRefField Field = "provider_ref"
	PartnerField     Field = "partner"
	AdvanceField     Field = "advance_id"
)

// Worth is what the second operator's gate takes an action to be worth.
type Worth int

const (
	// WorthTheStake is an action that settles the review, even by moving nothing.
	WorthTheStake Worth = iota
	// WorthNothing is an action that only asks again, or turns a request down.
	WorthNothing
	// WorthTwo is an action that needs two operators wherever any amount does.
	WorthTwo
)

// Carrier names the part of the system that carries a kind's decisions out.
type Carrier string

// The carriers.
const (
	PaymentCarrier    Carrier = "payment"
	DebtCarrier       Carrier = "debt"
	OffsetCarrier     Carrier = "offset"
	RunCarrier        Carrier = "run"
	CutoverCarrier    Carrier = "cutover"
	DifferenceCarrier Carrier = "difference"
	SettlementCarrier Carrier = "settlement"
	RuleCarrier       Carrier = "rule"
	CloseCarrier      Carrier = "close"
	EntryCarrier      Carrier = "entry"
)

// KindRule declares a kind of review.
type KindRule struct {
	Kind    ReviewKind
	Carrier Carrier
	// Actions are all that the kind can have. A review has them all, unless its case rules some out.
	Actions []ActionRule
}

// ActionRule declares one action of a kind.
type ActionRule struct {
	Action Action
	Fields []Field
	Worth  Worth
}

var (
	paymentSucceeded    = ActionRule{Action: MarkSucceeded, Fields: []Field{OccurredAtField, ProviderRefField}}
	withdrawalSucceeded = ActionRule{Action: MarkSucceeded, Fields: []Field{OccurredAtField}}
	markFailed          = ActionRule{Action: MarkFailed}
	askAgain            = ActionRule{Action: AskAgain, Worth: WorthNothing}
	bookOutside         = ActionRule{Action: BookOutside}
	bookToAdvance       = ActionRule{Action: BookOutside, Fields: []Field{AdvanceField}}
	reverseOurs         = ActionRule{Action: ReverseOurs}
	pair                = ActionRule{Action: Pair, Fields: []Field{PartnerField}}
	accept              = ActionRule{Action: Accept}
	cancel              = ActionRule{Action: CancelPayment}
	approve             = ActionRule{Action: Approve}
	reject              = ActionRule{Action: Reject, Worth: WorthNothing}
)

// ReviewKinds declares every kind of review. An action that is not here cannot be decided.
var ReviewKinds = []KindRule{
	{UnresolvedPayment, PaymentCarrier, []ActionRule{paymentSucceeded, markFailed, askAgain}},
	{PaymentMismatch, PaymentCarrier, []ActionRule{bookOutside, paymentSucceeded, markFailed, askAgain, accept}},
	{ApprovedAfterFailed, PaymentCarrier, []ActionRule{bookOutside, cancel, accept}},
	{ApprovalTakenBack, PaymentCarrier, []ActionRule{reverseOurs, accept}},
	{RefundMismatch, PaymentCarrier, []ActionRule{bookOutside, accept}},
	{PaidTwice, PaymentCarrier, []ActionRule{cancel, accept}},
	{UnresolvedAttempt, PaymentCarrier, []ActionRule{paymentSucceeded, markFailed, askAgain}},
	{UnresolvedCancel, PaymentCarrier, []ActionRule{cancel, {Action: MarkSucceeded}, accept}},
	{UnresolvedRefund, PaymentCarrier, []ActionRule{{Action: MarkSucceeded}, markFailed, askAgain}},

	{UnresolvedWithdrawal, DebtCarrier, []ActionRule{withdrawalSucceeded, markFailed, askAgain}},
	{UnappliedWithdrawal, DebtCarrier, []ActionRule{withdrawalSucceeded}},
	{UncheckedWithdrawal, DebtCarrier, []ActionRule{bookOutside, accept}},
	{LateRefusal, DebtCarrier, []ActionRule{reverseOurs, accept}},
	{ReportedReturn, DebtCarrier, []ActionRule{bookOutside, reject}},
	{LateSuccess, DebtCarrier, []ActionRule{bookOutside, accept}},
	{OldBatchUnclear, DebtCarrier, []ActionRule{{Action: MarkSucceeded}, markFailed}},
	{CollectionRefused, DebtCarrier, []ActionRule{{Action: CollectAgain}, {Action: WriteOffAdvance}}},
	{ExcessCollected, DebtCarrier, []ActionRule{{Action: MarkPaidBack}}},
	{RequestedAdjustment, DebtCarrier, []ActionRule{approve, reject}},
	{UnmatchedRepayment, DebtCarrier, []ActionRule{accept, reverseOurs}},
	{RequestedReversal, OffsetCarrier, []ActionRule{approve, reject}},
	{RunAboveLimit, RunCarrier, []ActionRule{approve, reject}},
	{CutoverDifference, CutoverCarrier, []ActionRule{{Action: OldBatchFault}, {Action: OurFault}}},

	{MissingInLedger, DifferenceCarrier, []ActionRule{bookToAdvance, pair, accept}},
	{MissingOutside, DifferenceCarrier, []ActionRule{reverseOurs, accept}},
	{AmountMismatch, DifferenceCarrier, []ActionRule{bookOutside, accept}},
	{Duplicate, DifferenceCarrier, []ActionRule{bookOutside, accept}},
	{UnrecordedReversal, DifferenceCarrier, []ActionRule{bookOutside, pair, accept}},
	{Dispute, DifferenceCarrier, []ActionRule{bookOutside, accept}},
	{RefundFailed, DifferenceCarrier, []ActionRule{bookOutside, accept}},
	{Unclassified, DifferenceCarrier, []ActionRule{bookOutside, accept}},
	{RequestedRule, RuleCarrier, []ActionRule{approve, reject}},
	{RequestedClose, CloseCarrier, []ActionRule{{Action: Approve, Worth: WorthTwo}, reject}},
	{RequestedEntry, EntryCarrier, []ActionRule{approve, reject}},

	{NotSettled, SettlementCarrier, []ActionRule{accept}},
	{LineDoesNotAddUp, SettlementCarrier, []ActionRule{accept}},
	{FeeMismatch, SettlementCarrier, []ActionRule{accept}},
	{PayoutLate, SettlementCarrier, []ActionRule{accept}},
	{PayoutMissing, SettlementCarrier, []ActionRule{bookOutside, accept}},
	{PayoutMismatch, SettlementCarrier, []ActionRule{bookOutside, accept}},
	{UnexplainedCredit, SettlementCarrier, []ActionRule{accept}},
	{UnmatchedOrders, SettlementCarrier, []ActionRule{accept}},
	{ChangedLines, SettlementCarrier, []ActionRule{bookOutside, accept}},
}

// Rule returns the kind's declaration. A kind that a later release stored has no carrier and no actions.
func (k ReviewKind) Rule() KindRule {
	for _, rule := range ReviewKinds {
		if rule.Kind == k {
			return rule
		}
	}
	return KindRule{Kind: k}
}

// Actions lists all that the kind can have.
func (k ReviewKind) Actions() (actions []Action) {
	for _, rule := range k.Rule().Actions {
		actions = append(actions, rule.Action)
	}
	return actions
}

// Action returns the declaration of one of the kind's actions, or an error if it has none.
func (k ReviewKind) Action(action Action) (ActionRule, error) {
	for _, rule := range k.Rule().Actions {
		if rule.Action == action {
			return rule, nil
		}
	}
	return ActionRule{}, k.Undeclared(action)
}

// Undeclared is the error for an action that the kind does not have.
func (k ReviewKind) Undeclared(action Action) error {
	return Invalid("action", "%.40q is not an action of a review of the kind %s", action, k)
}
