SELECT 'journal entry ' || entry, 'sum', sum(amount), 'double entry', 0 FROM journal WHERE booked_at >= @RestFrom GROUP BY entry, currency
