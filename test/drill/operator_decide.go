package main

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/tieout/tieout/test/drill/referee"
)

const reviewsPerPage = 100

// review is what an operator reads of one.
type review struct {
	ID                      int64
	Version                 int
	Kind, Reference, Status string
	Actions                 []string
	Pending                 *struct{ Action string }
}

func (o *operator) openReviews() []review {
	var open []review
	var after int64
	for {
		var page struct{ Items []review }
		o.send(http.MethodGet, fmt.Sprintf("/v1/reviews?limit=%d&cursor=%d", reviewsPerPage, after), "", &page)
		for _, seen := range page.Items {
			o.diary.noteSeen(seen)
			after = seen.ID
		}
		open = append(open, page.Items...)
		if len(page.Items) < reviewsPerPage {
			return open
		}
	}
}

// handle decides a review from the page, and sometimes follows that with a mistake.
func (o *operator) handle(page review) {
	action := o.chooseAction(page)
	after, taken := o.decide(page, action)
	switch {
	case !taken:
	case after.Version > page.Version:
		// The page is still open in another tab.
		o.decide(page, o.chooseAction(page))
	case after.Status == "open" && o.oneIn(3):
		// The operator tries to be their own second.
		o.decide(after, action)
	case page.Kind == "unrecorded_reversal" && action == "book_outside":
		// The bank's call is booked as well, as a whole return, although only a part may have come back.
		o.returnWhole(page.Reference)
	}
}

// chooseAction most often agrees with a proposal, or else takes the review's first action.
func (o *operator) chooseAction(page review) string {
	// Marking a withdrawal at random would book money that never moved, and pairing would mix up two advances.
	actions := slices.DeleteFunc(slices.Clone(page.Actions), func(action string) bool {
		return action == "pair" || action == "mark_succeeded" && len(page.Actions) > 1
	})
	if page.Pending != nil && !o.oneIn(3) {
		return page.Pending.Action
	}
	if page.Pending == nil && o.oneIn(2) {
		return actions[0]
	}
	return actions[o.random.IntN(len(actions))]
}

// decide sends a decision with the page's version. If it is taken, it returns the review as it then stands.
func (o *operator) decide(page review, action string) (after review, taken bool) {
	sent := referee.Decision{
		ReviewID: page.ID, Operator: o.name, Action: action, Reason: o.newKey(),
		At: time.Now(), Stale: o.diary.isStale(page),
	}
	body := fmt.Sprintf(`{"action":%q,"reason":%q,"version":%d}`, action, sent.Reason, page.Version)
	sent.Taken = o.send(http.MethodPost, fmt.Sprintf("/v1/reviews/%d/decision", page.ID), body, &after)
	o.diary.noteDecision(sent)
	if sent.Taken {
		o.diary.noteSeen(after)
	}
	return after, sent.Taken
}
