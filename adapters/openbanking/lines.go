package openbanking

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters"
)

// row is a line of the transaction list as the service writes it.
type row struct {
	Date      text `json:"tran_date"`
	Time      text `json:"tran_time"`
	Direction text `json:"inout_type"`
	Type      text `json:"tran_type"`
	// KFTC's table has one spelling and its example the other.
	Print   text `json:"print_content"`
	Printed text `json:"printed_content"`
	Amount  text `json:"tran_amt"`
	Balance text `json:"after_balance_amt"`
}

// line is a row that has been read. Lines are compared with ==, which is sound for their times because all have the
// same location.
type line struct {
	at         time.Time
	kind, text string
	amount     int64
	balance    int64
	hasBalance bool
}

var signs = map[text]int64{"입금": 1, "출금": -1, "지급": -1}

func (r row) read() (line, error) {
	at, err := time.ParseInLocation(dateLayout+" 150405", string(r.Date+" "+r.Time), korea)
	if err != nil {
		return line{}, fmt.Errorf("tran_date and tran_time: %.20q %.20q is not a time", r.Date, r.Time)
	}
	amount, err := strconv.ParseInt(string(r.Amount), 10, 64)
	if err != nil || amount < 0 || amount > maxAmount {
		return line{}, fmt.Errorf("tran_amt: %.20q is not an amount", r.Amount)
	}
	sign, signed := signs[r.Direction]
	if !signed && amount != 0 {
		return line{}, fmt.Errorf("inout_type: %.20q does not say which way the money went", r.Direction)
	}
	read := line{at: at, kind: string(r.Type), text: string(cmp.Or(r.Print, r.Printed)), amount: sign * amount}
	if read.hasBalance = r.Balance != ""; read.hasBalance {
		if read.balance, err = strconv.ParseInt(string(r.Balance), 10, 64); err != nil {
			return line{}, fmt.Errorf("after_balance_amt: %.20q is not an amount", r.Balance)
		}
	}
	return read, nil
}

func (l line) record() adapters.Record {
	record := adapters.Record{
		Reference: l.text, Text: l.text, Status: l.kind, OccurredAt: l.at,
		Money: adapters.Money{Amount: l.amount, Currency: won}, Void: l.amount == 0,
	}
	if l.hasBalance {
		record.Balance = &l.balance
	}
	return record
}

// overlap counts the lines at the start of a page that only repeat the end of what came before. Lines have no id,
// but two real lines that look alike leave different balances. Where there is doubt both are kept: reconciliation
// shows a line too many, whereas a dropped one could hide a double withdrawal.
func overlap(before, next []line) int {
	if len(before) == 0 || len(next) == 0 || next[0].couldFollow(before[len(before)-1]) {
		return 0
	}
	for count := min(len(before), len(next)); count > 0; count-- {
		if slices.Equal(before[len(before)-count:], next[:count]) {
			return count
		}
	}
	return 0
}

func (l line) couldFollow(previous line) bool {
	return !l.at.Before(previous.at) && (!l.hasBalance || l.balance == previous.balance+l.amount)
}
