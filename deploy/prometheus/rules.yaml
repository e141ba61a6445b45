# docs/runbook.md says what to do about each. Every server reports the same gauges, hence max and min by source.
groups:
  - name: tieout
    rules:
      - alert: TieoutServerDown
        expr: absent(up{job="tieout-server"} == 1)
        for: 3m
        labels: {severity: page}
        annotations: {summary: "No server can be scraped, or none reaches PostgreSQL"}

      - alert: TieoutWorkerDown
        expr: absent(up{job="tieout-worker"} == 1)
        for: 5m
        labels: {severity: page}
        annotations: {summary: "No worker is running"}

      - alert: TieoutSchedulerDown
        expr: absent(up{job="tieout-scheduler"} == 1)
        for: 10m
        labels: {severity: page}
        annotations: {summary: "No scheduler is running"}

      - alert: TieoutQueueLagging
        expr: max by (source) (tieout_queue_lag_seconds) > 600 unless max by (source) (tieout_outage) == 1
        for: 5m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.source }} has work that has been due for {{ $value | humanizeDuration }}"}

      - alert: TieoutSourceDown
        expr: max by (source) (tieout_outage) == 1
        for: 15m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.source }} gives no answers or rejects our credentials"}

      - alert: TieoutAlertsUndelivered
        expr: max by (source) (tieout_oldest_outbox_message_age_seconds{source="alerts"}) > 900
        for: 5m
        labels: {severity: page}
        annotations: {summary: "Alerts have not reached Slack for {{ $value | humanizeDuration }}"}

      - alert: TieoutEventsUndelivered
        expr: max by (source) (tieout_oldest_outbox_message_age_seconds{source="events"}) > 1800
        for: 5m
        labels: {severity: page}
        annotations: {summary: "An event has not reached the producer for {{ $value | humanizeDuration }}"}

      - alert: TieoutWithdrawalUnsettled
        expr: max by (source) (tieout_oldest_unsettled_withdrawal_age_seconds) > 2 * 3600
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "A withdrawal at {{ $labels.source }} has had no outcome for {{ $value | humanizeDuration }}"}

      - alert: TieoutPaymentUnknown
        expr: max by (source) (tieout_oldest_unknown_payment_age_seconds) > 6 * 3600
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "A payment at {{ $labels.source }} has been unknown for {{ $value | humanizeDuration }}"}

      - alert: TieoutReviewWaiting
        expr: max by (source) (tieout_oldest_open_review_age_seconds) > 24 * 3600
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "A review of {{ $labels.source }} has been open for {{ $value | humanizeDuration }}"}

      - alert: TieoutDeadLetters
        expr: max by (source) (tieout_dead_letters) > 0
        for: 4h
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.source }} has {{ $value }} dead letters"}

      - alert: TieoutCancelOverdue
        expr: max by (source) (tieout_oldest_owed_cancel_age_seconds) > 6 * 3600
        labels: {severity: ticket}
        annotations: {summary: "a buyer at {{ $labels.source }} has waited 6 hours for a cancel"}

      - alert: TieoutBankPaused
        expr: max by (source) (tieout_bank_paused) == 1
        for: 1h
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.source }} is paused, so nothing is collected"}

      - alert: TieoutReconciliationStale
        expr: min by (source) (tieout_last_good_run_age_seconds) > 30 * 3600
        for: 1h
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.source }} has had no complete reconciliation for over 30 hours"}

      - alert: TieoutProviderErrors
        expr: >-
          sum by (source) (increase(tieout_provider_calls_total{result!="answered"}[15m])) >= 5
          > 0.2 * sum by (source) (increase(tieout_provider_calls_total[15m]))
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "Over a fifth of the calls to {{ $labels.source }} get no answer"}

      - alert: TieoutProviderSlow
        expr: histogram_quantile(0.9, sum by (source, le) (rate(tieout_provider_request_duration_seconds_bucket[10m]))) > 10
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: "A tenth of the requests to {{ $labels.source }} take over 10 seconds"}
