package main

import (
	"fmt"
	"net/http"
)

// advance is what an operator reads of one.
type advance struct {
	ID                  string
	Amount, Outstanding int64
}

// pickAdvance looks at a few advances for one that is still owed, since most have been collected.
func (o *operator) pickAdvance() advance {
	var picked advance
	for tries := 0; tries < 4 && picked.Outstanding == 0; tries++ {
		id := o.advances[o.random.IntN(len(o.advances))].ID
		o.send(http.MethodGet, "/v1/advances/"+id, "", &picked)
	}
	return picked
}

// adjust changes some advance, whatever its state.
func (o *operator) adjust() {
	advance := o.pickAdvance()
	if advance.ID == "" {
		return
	}
	if advance.Outstanding == 0 || o.oneIn(4) {
		o.repay(advance.ID, 1+o.random.Int64N(advance.Amount))
		return
	}
	if o.oneIn(2) {
		o.putAdjustment(advance.ID, `"kind":"write_off"`)
		return
	}
	// Splitting a reduction must not get it past the second operator.
	for range 2 {
		o.putAdjustment(advance.ID, fmt.Sprintf(`"kind":"reduction","amount":%d`, 1+advance.Outstanding*2/5))
	}
}

// repay records a repayment, and sometimes takes it back.
func (o *operator) repay(advanceID string, amount int64) {
	key := o.putAdjustment(advanceID, fmt.Sprintf(`"kind":"repayment","amount":%d`, amount))
	if o.oneIn(2) {
		o.putAdjustment(advanceID, fmt.Sprintf(`"kind":"repayment_reversal","reverses":%q`, key))
	}
}

func (o *operator) putAdjustment(advanceID, fields string) (key string) {
	key = o.newKey()
	body := fmt.Sprintf(`{%s,"reason":%q}`, fields, key)
	o.send(http.MethodPut, "/v1/advances/"+advanceID+"/adjustments/"+key, body, nil)
	return key
}

// returnAny reports the return of some debit, which the bank has most often not made.
func (o *operator) returnAny() {
	debits := o.Bank.Debits()
	if len(debits) > 0 {
		o.returnWhole(debits[o.random.IntN(len(debits))].Reference)
	}
}

func (o *operator) returnWhole(reference string) {
	o.diary.noteReturn(reference)
	o.send(http.MethodPut, "/v1/withdrawals/"+reference+"/return", `{"reason":"the bank called"}`, nil)
}
