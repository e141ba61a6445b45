# Every configuration key of this release. Unlike the other files here, it is written and not recorded.
database_url: ${DATABASE_URL}
database_connections: 4
database_schema: public
redis_url: ${REDIS_URL}
listen: 127.0.0.1:8080
public_url: ${OUTSIDE_URL}
trusted_proxies: [127.0.0.1, 10.1.0.0/16]
secret_key: ${SECRET_KEY}
old_secret_keys: ["${SECRET_KEY}"]
sweep_every: 15s
second_operator_above: {KRW: 1000000, USD: 0}
language: ko
timezone: Asia/Seoul
holidays: [KR, "2026-12-31"]
accounts: {sales: "401", bank/main: "10301"}

alerts:
  <<: &calls
    timeout: 15s
    ask_after: [0s, 1m]
    give_up_after: 24h
    rate_per_second: 0.5
    concurrency: 2
    outage_after: 5
  slack_webhook: ${OUTSIDE_URL}
  burst_pause: 5m

events:
  <<: *calls
  url: ${OUTSIDE_URL}
  secret: ${WEBHOOK_SECRET}

retention: {answers: 9600h, notifications: 2160h, delivered: 0s}

gateways:
  toss:
    <<: *calls
    adapter: toss
    settings: {base_url: "${OUTSIDE_URL}", secret_key: made-up}
    notifies: [checkout, recurring]
    wait_for_notification: 10m
    not_found_after: {checkout: 1h, recurring: 0s}
    quiet_period: 30m
    cancels: true
    max_cancels_per_hour: 100
    max_cancel_total_per_hour: {KRW: 5000000}
    settlement:
      from: api
      at: "07:00"
      bank: operating
      depositor: 토스페이먼츠
      since: "2026-03-01"
      timezone: Asia/Seoul
      holidays: [KR]
      retry_after: [1m, 5m]
      quiet_when_tied: true
      file: {encoding: cp949}
      contract:
        - since: "2026-01-01"
          rate: "2.9%"
          fixed_fee: 10
          refund_returns_fee: false
          methods: {가상계좌: {rate: "0%", fixed_fee: 300, refund_returns_fee: false}}
          vat: "10%"
          rounding: nearest
          business_days: 5
          cycle: weekly
          week_ends: friday
    reconcile:
      from: api
      at: "06:00"
      deadline: "12:00"
      timezone: UTC
      cutoff: "23:00"
      since: "2026-03-01"
      scope: reported
      statuses: [DONE]
      cancel_day: original
      late_days: 2
      skip_weekends: true
      holidays: ["2026-03-02"]
      retry_after: [1m, 5m]
      heartbeat_url: ${OUTSIDE_URL}
      quiet_when_tied: true
  portone:
    adapter: portone
    settings:
      base_url: ${OUTSIDE_URL}
      api_secret: made-up
      webhook_secret: ["${WEBHOOK_SECRET}", "${WEBHOOK_SECRET}"]
      store_id: store-1
      accept_test_channels: true
  nicepay:
    adapter: nicepay
    settings: {base_url: "${OUTSIDE_URL}", client_key: made-up, secret_key: made-up, cancel_lookback_days: 31}
    reconcile:
      from: file
      file: {date_order: dmy, decimal: comma, units: minor}
  stripe:
    adapter: stripe
    settings: {base_url: "${OUTSIDE_URL}", secret_key: made-up, webhook_secret: "${WEBHOOK_SECRET}", order_id_key: order}
    reconcile:
      from: file
      file: {date_order: mdy}
  kakaopay:
    adapter: kakaopay
    settings: {base_url: "${OUTSIDE_URL}", secret_key: made-up, cid: TC0ONETIME, recurring_cid: TCSUBSCRIP}
  only-files:
    adapter: file
    reconcile: {from: file}

banks:
  main:
    <<: *calls
    adapter: openbanking
    settings:
      base_url: ${OUTSIDE_URL}
      institution_code: M000000001
      scope: oob
      client_id: made-up
      client_secret: made-up
      user_scope: login inquiry transfer
      account_type: C
      account_number: "0000000000001"
      fintech_use_num: "000000000000000000000001"
      account_token: {access_token: made-up, refresh_token: made-up, expires_at: "2026-06-01T00:00:00+09:00"}
      tran_id_prefix: T1
      transfer_purpose: ST
      seller_statement_text: TIEOUT
      recipient: {name: SHOP, bank_code: "097", account_number: "0000000000002"}
      codes: {"111": our_fault, "499": unclear, "112": no_funds, "113": seller_limit, "114": no_consent, "115": bad_account}
    closed: ["23:30-00:30"]
    max_per_withdrawal: 10000000
    max_per_seller_per_day: 20000000
    pause_after_unclear: 20
    pause_after_our_fault: 10
    not_found_after: 1h
    fail_after: 10m
    reconcile:
      from: file
      scope: all
      cancel_day: own
      daily_sum: true
      account: "0000000000001"
      ignore:
        - {name: fees, text: 수수료, direction: debit}
        - {name: interest, status: INTEREST, direction: credit}
      file:
        encoding: cp949
        password: made-up
        sheet: Sheet1
        date_order: ymd
        decimal: point
        timezone: Asia/Seoul
        columns: {reference: Memo}
        values: {Gebucht: paid}
        currency: KRW
        units: major
  operating:
    adapter: file
    reconcile: {from: file}
  given-token:
    adapter: openbanking
    settings:
      <<: &contract {base_url: "${OUTSIDE_URL}", institution_code: M000000001, scope: sa, account_number: "1", account_type: "N"}
      access_token: made-up
  token-file:
    adapter: openbanking
    settings:
      <<: *contract
      access_token_file: ${TOKEN_FILE}

collection:
  bank: main
  mode: live
  at: "10:00"
  hours: "09:00-17:00"
  timezone: Asia/Seoul
  skip_weekends: false
  holidays: ["2026-03-02"]
  retry_after_days: [1, 2, 3]
  max_run_total: 100000000
  notice_days: 3
  clean_days: 5
