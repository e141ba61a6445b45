# Copy this to tieout.yaml, take out what you do not use, and run `tieout doctor`.
# docs/configuration.md lists every key with its default. Only the two URLs are required.
# ${NAME} comes from the environment, and a command needs only the secrets that it uses. Amounts are in minor units.

database_url: ${DATABASE_URL}
redis_url: ${REDIS_URL}

# Left out, the server listens on 127.0.0.1:8080, or with --port on that port of every interface.
# listen: 127.0.0.1:8080
# Links in alerts lead here.
public_url: https://tieout.example.com

# Encrypts sellers' accounts and the bank's tokens. `openssl rand -base64 32` makes one. Keep a copy beside the backups.
secret_key: ${TIEOUT_SECRET_KEY}

language: en
timezone: Asia/Seoul
holidays: [KR]

# A decision on more than this needs a second operator.
second_operator_above: {KRW: 1000000}

# Without a webhook, alerts are only logged.
alerts:
  slack_webhook: ${SLACK_WEBHOOK}

# Outcomes go back to your service as Standard Webhooks. With `events: {}` it reads them from GET /v1/events.
events:
  url: https://orders.example.com/tieout
  secret: ${EVENTS_SECRET}

gateways:
  # Your name for the account. It is in routes, queues and the journal, so it cannot change later.
  toss:
    adapter: toss
    settings:
      secret_key: ${TOSS_SECRET_KEY}
    # Payments of these origins wait for a notification before they are asked about. All are asked about in the end.
    notifies: [checkout]
    wait_for_notification: 10m
    # The wait before each inquiry. After the last, a person gets a review.
    ask_after: [1m, 2m, 5m, 15m, 1h, 3h]
    # Across all workers.
    rate_per_second: 20
    # Set this to true to let tieout cancel an approval that came after the buyer was shown a failure.
    cancels: false
    reconcile:
      at: "06:00"
      # Use `reported` if your service reports only its timeouts.
      scope: all
    # Checks that the gateway paid what it owes.
    settlement:
      at: "08:00"
      # The account that receives the payouts, and the text on their lines.
      bank: main
      depositor: 토스페이먼츠
      contract:
        - {since: 2026-01-01, rate: "2.9%", vat: "10%", business_days: 5}

banks:
  main:
    adapter: openbanking
    settings:
      base_url: https://openapi.openbanking.or.kr
      client_id: ${KFTC_CLIENT_ID}
      client_secret: ${KFTC_CLIENT_SECRET}
      institution_code: M000000001
      scope: sa
      account_number: "0000000000001"
      fintech_use_num: "000000000000000000000001"
    # Nothing is sent in these hours.
    closed: ["23:30-00:30"]
    max_per_withdrawal: 10000000
    # After a restore, this is how forgotten withdrawals are found.
    reconcile:
      from: api
      at: "07:00"

collection:
  bank: main
  # `live` moves money. `cutover` takes over from an old batch in stages.
  mode: cutover
  # Left out, only `tieout collect` plans withdrawals.
  at: "10:00"
  # A larger run waits for approval.
  max_run_total: 500000000

# How long evidence is kept. The journal and decisions are kept for good.
retention:
  answers: 9600h
  notifications: 2160h
  delivered: 2160h
