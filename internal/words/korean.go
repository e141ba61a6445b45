package words

import "maps"

// korean holds each sentence under its English. A test holds it against the sources.
var korean = merged(
	koreanAlerts, koreanReviews, koreanDisputes, koreanAttempts, koreanSettlement, koreanRules, koreanMonths, koreanDays, koreanExports, koreanConsole,
	koreanLending, koreanCauses, koreanRefusals, koreanFiles, koreanAudit, koreanForms, koreanTimeline, koreanCommands,
)

func merged(parts ...map[string]string) map[string]string {
	whole := map[string]string{}
	for _, part := range parts {
		maps.Copy(whole, part)
	}
	return whole
}

// koreanTerms is the glossary behind [Voice.Word].
var koreanTerms = map[string]string{
	"requested_close": "승인 대기 마감", "requested_entry": "승인 대기 수기 전표",
	"requested_rule": "승인 대기 규칙", "waiting": "대기", "active": "적용 중", "rejected": "반려됨", "revoked": "폐기됨", "expired": "만료됨",
	// Things and people.
	"payment": "결제", "withdrawal": "출금", "advance": "선지급", "seller": "판매자", "review": "검토",
	"operator": "운영자", "viewer": "열람자", "producer": "연동 시스템",

	// Payments and answers.
	"unknown": "미확정", "approved": "승인", "failed": "실패", "cancelled": "취소", "checkout": "일반 결제", "recurring": "정기 결제",
	"notification": "노티", "asking": "조회", "person": "운영자 결정",
	"pending": "처리 중", "not_found": "내역 없음", "declined": "거절", "unclear": "불명확",

	"succeeded": "성공", "cancelling": "취소 대기", "cancel_accepted": "취소 접수", "cancel_refused": "취소 거절", "cancel_needs_account": "환불 계좌 필요",
	"owed_to_buyers": "구매자 미지급금", "second_approval": "중복 승인", "second_refund": "중복 승인 환불", "cancel": "결제 취소",
	"paid_twice": "중복 결제", "unresolved_attempt": "미확정 결제 시도", "unresolved_cancel": "미완료 취소", "unresolved_refund": "미확정 환불",
	"payment:inquire_refund": "미확정 환불 조회", "payment:cancel": "결제 취소",

	// Advances and withdrawals.
	"collecting": "회수 중", "collected": "회수 완료", "written_off": "상각됨", "on_hold": "출금 보류", "reschedule": "기일 변경",
	"not_collected": "미회수", "reduced_to_zero": "전액 감액", "collected_and_reduced": "회수·감액 완료",
	"planned": "계획됨", "sending": "결과 확인 중", "confirmed": "출금 확인", "applied": "반영 완료", "dropped": "미전송", "returned": "반환됨",
	"no_funds": "잔액 부족", "seller_limit": "판매자 출금 한도 초과", "no_consent": "출금 동의 없음", "bad_account": "계좌 오류", "our_fault": "우리 쪽 오류",
	"due": "회수 대상", "retry": "재시도", "capped": "한도까지만", "nothing_owed": "미회수액 없음", "not_due": "대상 아님",
	"seller_on_hold": "판매자 출금 보류", "in_review": "검토 중", "under_way": "진행 중", "waits_for_retry": "재시도 대기",
	"waits_for_bank_record": "은행 거래내역 대기", "daily_cap_reached": "일 한도 도달",

	// Accounts and entries.
	"gateway": "결제사", "bank": "은행", "advances": "선지급금", "owed_to_seller": "판매자 미지급금", "sales": "매출", "payouts": "지급",
	"transfers": "이체 입금", "reductions": "감액", "write_offs": "대손 상각", "opening": "기초", "suspense": "가계정",
	"approval": "승인", "approval_reversal": "승인 역분개", "refund": "환불", "refund_reversal": "환불 역분개",
	"collection": "회수", "collection_reversal": "회수 역분개", "extra_collection": "추가 회수",
	"return": "반환", "return_reversal": "반환 역분개", "extra_return": "추가 반환",
	"offset": "상계", "offsets": "상계", "offset_reversal": "상계 취소", "requested_reversal": "상계 취소 요청", "fee_income": "수수료 수익",
	"repayment_reversal": "상환 취소", "repayment_credit": "상환 입금 확인",
	"repayment": "상환", "reduction": "감액", "write_off_reversal": "상각 환입", "payback": "판매자에게 반환", "limit": "한도 변경", "booked": "기장됨",

	// Reviews.
	"open": "미결", "closed": "종료", "decision": "결정", "agreement": "양쪽 일치", "superseded": "새 검토로 대체",
	"ignore_rule": "제외 규칙", "withdrawn_upload": "파일 철회", "undo": "연결 되돌림", "accepted": "그대로 인정",
	"unresolved_payment": "미확정 결제", "payment_mismatch": "결제 정보 불일치", "approved_after_failed": "실패 후 승인",
	"approval_taken_back": "승인 번복", "refund_mismatch": "환불액 불일치",
	"unresolved_withdrawal": "미확정 출금", "unapplied_withdrawal": "미반영 출금", "unchecked_withdrawal": "조회 불가 출금",
	"late_refusal": "뒤늦은 거절", "late_success": "뒤늦은 성공",
	"reported_return": "반환 보고", "collection_refused": "출금 거절", "excess_collected": "초과 회수", "run_above_limit": "회수 한도 초과",
	"missing_in_ledger": "원장 누락", "missing_outside": "외부 누락", "amount_mismatch": "금액 불일치", "duplicate": "중복",
	"unrecorded_reversal": "미기장 취소", "old_batch_unclear": "기존 배치 출금 불명확", "cutover_difference": "전환 비교 불일치",

	"requested_adjustment": "조정 요청", "unmatched_repayment": "입금 미확인 상환", "unmatched": "입금 미확인", "credit_booked_already": "같은 돈일 수 있는 입금이 이미 기장됨",
	"retracted": "파일에서 철회됨",
	"dispute":   "차지백", "dispute_reversal": "차지백 환입", "disputes": "차지백", "refund_failed": "환불 실패", "refund_failure": "환불 실패",
	"unclassified": "미분류",
	// Actions.
	"mark_succeeded": "성공으로 확정", "mark_failed": "실패로 확정", "ask_again": "다시 조회", "book_outside": "외부 내역대로 기장",
	"reverse_ours": "역분개", "pair": "원장 내역과 연결", "accept": "그대로 인정", "collect_again": "다시 회수", "write_off": "상각",
	"mark_paid_back": "반환 완료 처리", "approve": "승인", "reject": "반려", "old_batch_fault": "기존 배치 오류",

	// Reconciliation.
	"tied": "일치", "differences": "불일치", "incomplete": "미완료", "missing": "미실행", "api": "API", "file": "파일",
	"outside": "외부", "difference": "불일치", "awaited": "반영 대기", "cleared": "반영 확인", "raised": "불일치로 전환", "paired": "연결됨", "ignored": "제외",

	// Settlement.
	"fees": "지급수수료", "fee_vat": "수수료 부가세", "held": "지급 보류금", "payouts_due": "정산 미수금", "settlement": "정산", "payout": "정산금 입금",
	"sale": "매출", "hold": "지급 보류", "charge": "기타 비용", "returned_payout": "재지급", "source:settle": "정산 대사",
	"not_settled": "미정산", "line_does_not_add_up": "정산액 계산 불일치", "fee_mismatch": "수수료 불일치", "payout_late": "지급 지연",
	"payout_missing": "미입금", "payout_mismatch": "입금액 불일치", "unexplained_credit": "미확인 입금", "unmatched_orders": "주문 불일치",
	"changed_lines": "정산 내역 변경", "not_yet_due": "지급 예정", "carried_forward": "이월", "received": "입금 완료", "other rates": "기타 요율",

	// Cutover.
	"targets": "회수 대상", "withdrawals": "출금", "ledger": "원장", "old_batch": "기존 배치", "tieout": "tieout", "nobody": "담당 없음",
	"excused": "기존 배치 오류", "only_there": "기존 배치에만 있음", "only_here": "tieout에만 있음",

	// Events, and further entries.
	"payment.approved": "결제 승인", "payment.failed": "결제 실패", "payment.cancelled": "결제 취소", "payment.refunded": "결제 환불",
	"payment.disputed": "차지백", "refund.failed": "환불 실패", "refund.succeeded": "환불 성공", "advance.collected": "선지급 회수 완료",
	"advance.changed": "선지급 변경", "advance.due_soon": "선지급 기일 임박", "withdrawal.failed": "출금 실패", "review.opened": "검토 생성",
	"assigned": "계정 지정", "manual": "수기 전표",
	// Work.
	"payment:inquire": "결제 조회", "payment:notified": "노티 후 조회", "collection:plan": "회수 계획", "collection:withdraw": "출금 전송",
	"collection:confirm": "출금 확인", "collection:recheck": "출금 재확인", "collection:apply": "회수 반영", "source:reconcile": "대사",
	"source:rematch": "대사 결과 갱신",
	"payment:refund": "환불 조회", "books:verify": "장부 검증", "books:prune": "보존 기한 정리", "books:remind": "미결 검토 알림", "outbox:deliver": "이벤트·알림 전달",
}
