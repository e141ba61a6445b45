package main

// installHook replaces on_wallet_change as an adopter would, with one that keeps each seller's balance in a table of
// its own. It adds the amounts up and counts its calls, so a call that is lost or repeated leaves a trace.
func (s *stage) installHook() {
	s.execute(
		`CREATE SCHEMA adopter`,
		`CREATE TABLE adopter.balances (
			seller_id text COLLATE "C" PRIMARY KEY, calls bigint, total bigint, balance_after bigint, available_after bigint)`,
		`CREATE OR REPLACE FUNCTION on_wallet_change(change jsonb) RETURNS void LANGUAGE plpgsql AS $$
		BEGIN
			INSERT INTO adopter.balances AS kept
			VALUES (change ->> 'seller_id', 1, (change ->> 'amount')::bigint,
				(change ->> 'balance_after')::bigint, (change ->> 'available_after')::bigint)
			ON CONFLICT (seller_id) DO UPDATE SET calls = kept.calls + 1, total = kept.total + excluded.total,
				balance_after = excluded.balance_after, available_after = excluded.available_after;
		END $$`)
}
