-- +goose Up

-- The adopter replaces this function, so no later migration may touch it.
-- +goose StatementBegin
CREATE FUNCTION on_wallet_change(change jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
END $$;
-- +goose StatementEnd
