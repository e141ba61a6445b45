-- +goose Up

-- Closed reviews pile up, so a filtered list must not read past those that it leaves out.
CREATE INDEX reviews_source ON reviews (source, status, id);
CREATE INDEX reviews_kind ON reviews (kind, status, id);
