package words

import (
	"context"
	"errors"
	"net/url"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
)

var (
	koreanVoice  = Voice{Language: Korean, Zone: books.DefaultZone().Location}
	englishVoice = Voice{Language: English, Zone: books.DefaultZone().Location}

	timedOut      = books.CauseOf(&url.Error{Op: "Get", URL: "https://pg.example/v1/payments", Err: context.DeadlineExceeded})
	serverError   = books.CauseOf(adapters.Faultf(adapters.Unavailable, "HTTP 503 with a body that is not the gateway's answer"))
	databaseError = books.CauseOf(errors.New("ERROR: could not extend file `base/1`: No space left on device"))
)

// declared lists the values of the constants that a pattern finds in a source file.
func declared(t *testing.T, file, pattern string) (values []string) {
	t.Helper()
	source, err := os.ReadFile(file)
	require.NoError(t, err)
	for _, match := range regexp.MustCompile(`(?m)^\t`+pattern+` += "(.+)"`).FindAllStringSubmatch(string(source), -1) {
		values = append(values, match[1])
	}
	require.NotEmpty(t, values, "%s in %s", pattern, file)
	return values
}

// everyAlert has each kind of alert in each of its forms.
func everyAlert(t *testing.T) (alerts []StoredAlert) {
	for _, some := range [][]StoredAlert{
		workAlerts(t), outageAlerts(), pauseAlerts(), collectionAlerts(), dayAlerts(t), settlementAlerts(), reviewAlerts(t),
	} {
		alerts = append(alerts, some...)
	}
	return alerts
}

func workAlerts(t *testing.T) (alerts []StoredAlert) {
	plain := []books.Alert{
		{Kind: books.BadTaskAlert, Source: "toss", Subject: "report-x", Cause: books.CauseOf(books.Invalid("amount", "is required"))},
		{Kind: books.FailedTaskAlert, Source: "toss", Subject: "report-x", Cause: databaseError},
		{Kind: books.ClockAlert, Subject: "worker-seoul", Count: 900},
		{Kind: books.ClockAlert, Subject: "worker-seoul", Count: -45},
		{Kind: books.UnreadQueueAlert, Subject: "gateway-tos", Count: 3},
		{
			Kind: books.DeadLetterAlert, Source: books.EventChannel, Subject: "outbox:deliver payment:toss:order",
			Cause: books.DeliveryRefused.With("HTTP 422"),
		},
		{Kind: books.BrokenBooksAlert, Count: 1, Discrepancies: discrepanciesByInvariant["2_sellers.sql"][:1]},
	}
	for _, kind := range declared(t, "../books/work.go", `\w+ +WorkKind`) {
		plain = append(plain,
			books.Alert{Kind: books.StalledAlert, Source: books.AlertChannel, Subject: kind, Count: 2},
			books.Alert{Kind: books.DeadLetterAlert, Source: books.BooksSource, Subject: kind + " 2026-03-03", Cause: timedOut})
	}
	for _, alert := range plain {
		alerts = append(alerts, StoredAlert{Alert: alert})
	}
	for _, notifying := range []bool{true, false} {
		news := payment.NotificationStats{Gateway: "toss", Origin: adapters.Recurring, Notifying: notifying, Sample: 20}.Alert()
		alerts = append(alerts, StoredAlert{Alert: news.Alert, Stats: news.Stats})
	}
	return alerts
}

func outageAlerts() (alerts []StoredAlert) {
	for _, outage := range []books.Outage{
		{Source: "toss", Kind: adapters.Unavailable, Cause: "HTTP 503 from a proxy", Since: openedAt},
		{Source: "toss", Kind: adapters.KeyRejected, Cause: "HTTP 401, UNAUTHORIZED_KEY", Since: openedAt},
		{Source: books.EventChannel, Kind: adapters.RateLimited, Cause: "it asks us to wait for 24h", Since: openedAt},
	} {
		shared := books.Escalation{Outage: &outage}.Alert(books.Alert{})
		alerts = append(alerts, StoredAlert{Alert: outage.Began()}, StoredAlert{Alert: shared}, StoredAlert{Alert: outage.Ended(decidedAt, 2)})
	}
	return alerts
}

func pauseAlertOf(news books.Announcement) StoredAlert {
	pause := news.(books.PauseNews)
	return StoredAlert{Alert: pause.Alert, Pause: pause.Pause, Stop: pause.Stop}
}

// pausedAfterThree is the alert of a bank that has given the verdict three times.
func pausedAfterThree(verdict adapters.BankVerdict) StoredAlert {
	answer, rules := debt.BankAnswer{Verdict: verdict}, debt.BankRules{PauseAfterUnclear: 3, PauseAfterOurFault: 3}
	_, effects := rules.Count(books.Pause{Source: "main"}, []debt.BankAnswer{answer, answer, answer}, openedAt)
	return pauseAlertOf(effects.Alerts[0])
}

func pauseAlerts() []StoredAlert {
	alerts := []StoredAlert{
		pausedAfterThree(adapters.BankVerdict{Code: debt.NoAnswer}),
		pausedAfterThree(adapters.BankVerdict{Outcome: adapters.Failed, Refusal: adapters.OurFault, Code: "A0103"}),
	}
	bank, gateway := books.Pause{Source: "main"}, books.Pause{Source: "toss", OfGateway: true}
	byAnn := books.Stop{By: "ann", Cause: books.PausedByPerson, Reason: "은행 점검"}
	moved, _ := bank.NoticeRestore(books.DatabaseState{PresentIdentity: "elsewhere"}, 0, openedAt)
	behind, _ := bank.NoticeRestore(books.DatabaseState{Sent: 40}, 45, openedAt)
	tooMany, _ := payment.CancelLimits{Count: 100}.Check(adapters.Money{}, payment.RecentCancels{Count: 100}, gateway, openedAt)
	add := func(pause books.Pause, stops ...books.Stop) {
		for _, stop := range stops {
			paused, set := pause.Set(stop)
			_, lifted, _ := paused.Lift(0, "", byAnn)
			alerts = append(alerts, pauseAlertOf(set.Alerts[0]), pauseAlertOf(lifted.Alerts[0]))
		}
	}
	add(bank, byAnn, moved, behind)
	add(gateway, byAnn, moved, tooMany)
	return alerts
}

func collectionAlerts() (alerts []StoredAlert) {
	some := debt.Tally{Count: 2, Amount: 5000}
	run := debt.RunReport{
		Day: tuesday, Currency: "KRW", Collected: some, Unclear: some, Unbooked: some, Failed: some, Returned: some, Unsent: some,
		Refused: map[adapters.Refusal]debt.Tally{adapters.NoFunds: some, adapters.OurFault: some},
	}
	alerts = append(alerts, StoredAlert{Alert: books.Alert{Kind: books.CollectedAlert, Source: "main"}, Run: run})
	for _, cause := range []books.Cause{books.CollectionPaused, books.OldBatchNotTakenIn.With("[2026-03-02]"), timedOut} {
		alerts = append(alerts, StoredAlert{Alert: debt.UnsentRun("main", tuesday, cause)})
	}
	for _, change := range []cutover.StageChange{
		{Stage: cutover.TargetsStage, To: cutover.Tieout, Reason: "5 clean days"},
		{Stage: cutover.LedgerStage, To: cutover.Tieout, Forced: true, Reason: "일정"},
		{Stage: cutover.WithdrawalsStage, To: cutover.OldBatch, Reason: "은행 장애"},
	} {
		change.Who, change.FromDay = "ann", wednesday
		alerts = append(alerts, StoredAlert{Alert: change.Alert(2).Alert, StageChange: change})
	}
	return alerts
}

func dayAlerts(t *testing.T) (alerts []StoredAlert) {
	tied := recon.Report{Source: "toss", Day: tuesday, Result: recon.Tied, Totals: []recon.Totals{{Currency: "KRW"}}}
	differing, tally := tied, recon.Tally{Count: 2, Amount: 500}
	differing.Result, differing.DifferenceCount, differing.AwaitedCount = recon.Differences, 20, 1
	differing.Drift = recon.Drift{Count: 20, Hours: 1, Windows: []string{"23:00-24:00"}, Status: "PARTIAL_CANCELED"}
	differing.BasisChanges = []recon.BasisChange{{Key: "cancel_day", Was: `"own"`, Is: `"original"`}}
	differing.ByRules = []recon.RuleTally{{RuleID: 3, Currency: "KRW", Tally: tally}}
	differing.Unproven = []string{recon.OnlyReported, recon.OnlyByTotal}
	differing.HandedOver = []recon.HandedOver{{ReviewID: 7, Reference: "order-1", Proposed: books.MarkFailed}}
	differing.Precedents = map[books.ReviewKind]books.Decision{books.Duplicate: {Action: books.BookOutside, Reason: "확인함"}}
	for _, rule := range declared(t, "../books/recon/match_classes.go", `excuse\w+`) {
		differing.SetAside = append(differing.SetAside, recon.SetAside{Rule: rule, Currency: "KRW", Tally: tally})
	}
	for _, rule := range books.ReviewKinds {
		if rule.Carrier == books.DifferenceCarrier {
			differing.Largest = append(differing.Largest, finding(rule.Kind, "order-1", 100, 0))
		}
	}
	differing.Largest = append(differing.Largest, finding(books.UnrecordedReversal, "row:1", -100, 0).Shown())

	reports := []recon.Report{tied, differing}
	for _, shortfall := range declared(t, "../books/recon/report.go", `\w+ +Shortfall`) {
		// A day that is not over is refused, and raises no alert.
		if recon.Shortfall(shortfall) != recon.DayNotOver {
			causes := map[recon.Shortfall]books.Cause{recon.FetchFailed: serverError, recon.SelfCheck: "the planted differences were not found"}
			reports = append(reports, tied.Shortened(recon.Shortfall(shortfall), causes[recon.Shortfall(shortfall)]))
		}
	}
	for _, report := range reports {
		alerts = append(alerts, StoredAlert{Alert: report.Alert().Alert, Report: report})
	}
	return alerts
}

func settlementAlerts() (alerts []StoredAlert) {
	only := func(d settlement.Difference) settlement.Report {
		d.Count, d.Since = 2, tuesday
		return settlement.Report{Result: recon.Differences, Differences: []settlement.Difference{d}}
	}
	days := settlement.Days{First: tuesday, Last: wednesday}
	for _, report := range []settlement.Report{
		{Result: recon.Tied},
		{Result: recon.Incomplete, Gaps: []settlement.Gap{{Days: days}, {OfStatement: true, Days: days}}},
		{Result: recon.Incomplete, Failure: serverError},
		checkWithEveryCause(nil).Report(settlement.AllDays, settlement.Days{}),
		only(settlement.Difference{Kind: books.FeeMismatch, Reference: "VAT 11%", Amount: -5}),
		only(settlement.Difference{Kind: books.FeeMismatch, Reference: settlement.OtherRates, Amount: 5}),
		only(settlement.Difference{Kind: books.PayoutMismatch, Reference: "2026-03-04", Amount: 5}),
		only(settlement.Difference{Kind: books.PayoutLate, DaysLate: 1}),
	} {
		report.Gateway, report.Currency = "toss", "KRW"
		alerts = append(alerts, StoredAlert{Alert: books.Alert{Kind: books.SettlementAlert, Source: "toss"}, Settlement: report})
	}
	return alerts
}

// everyReview has the reviews that the rules open, each also with the codes and causes that real answers leave.
func everyReview(t *testing.T) (reviews []books.Review) {
	for _, declared := range declaredEffects {
		review := declared.open(t).review
		reviews = append(reviews, review)
		if review.Topic != books.PaymentTopic && review.Topic != books.WithdrawalTopic && !review.Topic.IsOfDifference() {
			continue
		}
		for _, last := range []struct {
			code  string
			cause books.Cause
		}{
			{"IN_PROGRESS", books.NoFinalAnswer.With(books.LastAnswer(adapters.Pending, "IN_PROGRESS"))},
			{"DONE:unreadable_refund", books.NoFinalAnswer.With(books.LastAnswer(adapters.Unclear, "DONE:unreadable_refund"))},
			{"no_answer:unavailable", payment.CancelHadNoEffect},
			{"reported_approved", ""},
			{recon.EarlierPayment, ""},
			{"", timedOut},
			{"", books.HookFailed.With("relation \"limits\" does not exist")},
		} {
			review.Code, review.Evidence.Cause = last.code, last.cause
			if review.Topic.IsOfDifference() {
				review.Evidence.Outside.Status = "PARTIAL_CANCELED"
			}
			reviews = append(reviews, review)
		}
	}
	theirs, ours := []cutover.StageRow{{"s", "9000", "1000"}}, []cutover.StageRow{{"s", "8000", "2000"}, {"s-2", "1", "2"}}
	return append(reviews, cutover.Compare(cutover.LedgerStage, tuesday, theirs, ours, openedAt).Review(debtRules))
}

func reviewAlerts(t *testing.T) (alerts []StoredAlert) {
	for _, review := range everyReview(t) {
		review.Precedents = []books.Decision{{Action: review.Kind.Actions()[0], Reason: "확인함"}}
		review.Pending = &books.Decision{Action: review.Kind.Actions()[0], Reason: "확인함", DecidedBy: "ann", OccurredAt: &openedAt}
		waiting := books.Waiting{Source: review.Source, Kind: review.Kind, Count: 2, Currency: "KRW", Oldest: openedAt.Add(-24 * time.Hour)}
		alerts = append(alerts,
			StoredAlert{Alert: review.Alert()},
			StoredAlert{Alert: books.Alert{Kind: books.SecondOperatorAlert, Source: review.Source, Review: &review}},
			StoredAlert{Alert: books.Alert{Kind: books.ReminderAlert, Waiting: []books.Waiting{waiting}}})
	}
	return alerts
}

// discrepanciesByInvariant has every figure of each of the invariants' files.
var discrepanciesByInvariant = map[string][]books.Discrepancy{
	"1_entries.sql": {{Subject: "journal entry approval:toss:order", Figure: "sum", Against: "double entry"}},
	"2_sellers.sql": {
		{Subject: "seller s-1", Figure: "balance", Against: "the journal", Stored: 9000, Expected: 59000},
		{Subject: "seller s-1", Figure: "owed_to_seller", Against: "the advances"},
		{Subject: "seller s-1", Figure: "available_limit", Against: "the limit less the balance"},
		{Subject: "seller s-1", Figure: "available_limit", Against: "the wallet"},
	},
	"3_wallets.sql": {{Subject: "wallet line 7 of seller s-1", Figure: "balance_after", Against: "the lines before it"}},
	"4_advances.sql": {
		{Subject: "advance a-1 of seller s-1", Figure: "outstanding", Against: "the amount less what was collected, reduced and written off"},
		{Subject: "advance a-1 of seller s-1", Figure: "outstanding", Against: "the wallet"},
		{Subject: "advance a-1 of seller s-1", Figure: "outstanding", Against: "its status"},
		{Subject: "advance a-1 of seller s-1", Figure: "withdrawals under way", Against: "the withdrawals"},
	},
	"5_withdrawals.sql": {
		{Subject: "withdrawal T1 of seller s-1", Figure: "amount applied", Against: "the journal"},
		{Subject: "withdrawal T1", Figure: "amount returned", Against: "what was applied"},
	},
	"6_payments.sql": {
		{Subject: "payment toss order-1", Figure: "amount less refunds", Against: "the journal"},
		{Subject: "payment toss order-1", Figure: "owed_to_buyer", Against: "the journal"},
		{Subject: "payment toss order-1", Figure: "disputed_amount", Against: "the journal"},
	},
	"7_receivables.sql": {{Subject: "gateway toss", Figure: "receivable", Against: "its open items"}},
	"8_payouts.sql":     {{Subject: "gateway toss", Figure: "payouts_due", Against: "the payouts and their credits"}},
	"9_closes.sql": {
		{Subject: "account gateway toss in KRW at the close of 2026-02", Figure: "balance", Against: "the journal"},
		{Subject: "account bank_fees in KRW at the close of 2026-02", Figure: "balance", Against: "the journal"},
	},
}
