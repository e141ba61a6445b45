package debts

import (
	"context"
	"fmt"
	"strings"

	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// Wallet lists a seller's history, newest first.
func (s *Store) Wallet(ctx context.Context, id string, page store.Page) ([]debt.WalletLine, error) {
	if _, err := s.Seller(ctx, id); err != nil {
		return nil, err
	}
	rows, err := wallet.Find(page.NewestFirst(wallet.In(s.db.On(ctx)).Where("seller_id = ?", id)))
	return store.Map(rows, func(r walletRow) debt.WalletLine { return debt.WalletLine(r) }), err
}

// Writing a line and calling the adopter's hook are one statement, so that no path can do one without the other.
const insertWalletLine = `
	WITH line AS (
		INSERT INTO wallet (seller_id, advance_id, kind, amount, balance_after, available_after, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id, seller_id, advance_id, kind, amount, balance_after, available_after)
	SELECT on_wallet_change(to_jsonb(line) || jsonb_build_object(
		'advance_id', nullif(advance_id, ''), 'owed_to_seller_after', $8::bigint, 'withdrawal', nullif($9::text, '')))
	FROM line WHERE $10::boolean`

// addToWallet writes lines, which get their ids in their order.
func addToWallet(tx *store.Tx, lines []debt.WalletLine) {
	tx.QueueHook(insertWalletLine, store.Map(lines, func(l debt.WalletLine) store.HookCall {
		return store.HookCall{
			About: strings.TrimSpace(fmt.Sprintf("the seller %s, %s %s", l.SellerID, l.Kind, l.AdvanceID)),
			Args: []any{
				l.SellerID, l.AdvanceID, string(l.Kind), l.Amount, l.BalanceAfter, l.AvailableAfter, tx.Now,
				l.OwedAfter, l.Withdrawal, l.IsNews(),
			},
		}
	}))
}
