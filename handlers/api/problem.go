package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

const (
	tryAgain   = "the request may not have been stored; it is safe to send again"
	busy       = "another change, such as an import, holds this case; it is safe to send again"
	startAgain = "read again without a cursor, drop the ids that you have seen, and check your cases against the lists"
)

// problem turns an error into an RFC 9457 problem. What is not the caller's fault is logged, and not shown.
func problem(ctx context.Context, err error) error {
	if stated, ok := errors.AsType[*huma.ErrorModel](err); ok {
		return stated
	}
	if invalid, ok := errors.AsType[books.InvalidError](err); ok {
		return fieldProblem(http.StatusUnprocessableEntity, invalid...)
	}
	if conflict, ok := errors.AsType[books.ConflictError](err); ok {
		problem := fieldProblem(http.StatusConflict, conflict.FieldError)
		if conflict.ReviewID != 0 {
			return &keptProblem{ErrorModel: *problem, ReviewID: conflict.ReviewID}
		}
		return problem
	}
	if errors.Is(err, books.ErrNotFound) {
		return huma.Error404NotFound(err.Error())
	}
	if errors.Is(err, store.ErrCursorPruned) || errors.Is(err, store.ErrCursorLost) {
		return fieldProblem(http.StatusGone, books.FieldError{Field: "cursor", Cause: fmt.Errorf("%w; %s", err, startAgain)})
	}
	if errors.Is(err, store.ErrBusy) {
		return huma.ErrorWithHeaders(huma.Error503ServiceUnavailable(busy), http.Header{"Retry-After": {"5"}})
	}
	noteOf(ctx).failure = err
	if errors.Is(err, store.ErrHookFailed) {
		return huma.Error503ServiceUnavailable(store.ErrHookFailed.Error() + ", so nothing was stored; the server's log has the cause")
	}
	return huma.Error503ServiceUnavailable(tryAgain)
}

// keptProblem refuses a request that is kept as a review.
type keptProblem struct {
	huma.ErrorModel
	ReviewID int64 `json:"review_id"`
}

func fieldProblem(status int, fields ...books.FieldError) *huma.ErrorModel {
	problem := &huma.ErrorModel{Status: status, Title: http.StatusText(status), Detail: books.InvalidError(fields).Error()}
	for _, field := range fields {
		problem.Add(&huma.ErrorDetail{Location: field.Field, Message: field.Cause.Error()})
	}
	return problem
}

// withoutValues keeps huma from repeating a refused body, which may hold an account number, and has the detail name
// the fields.
func withoutValues(_ huma.Context, _ string, answer any) (any, error) {
	problem, ok := answer.(*huma.ErrorModel)
	if !ok {
		return answer, nil
	}
	var fields books.InvalidError
	for _, detail := range problem.Errors {
		detail.Value, detail.Location = nil, strings.TrimPrefix(detail.Location, "body.")
		fields = append(fields, books.FieldError{Field: detail.Location, Cause: errors.New(detail.Message)})
	}
	if len(fields) > 0 {
		problem.Detail = fields.Error()
	}
	return problem, nil
}

// noteCause keeps a problem's detail for the log.
func noteCause(ctx huma.Context, _ string, answer any) (any, error) {
	switch problem := answer.(type) {
	case *huma.ErrorModel:
		noteOf(ctx.Context()).cause = problem.Detail
	case *keptProblem:
		noteOf(ctx.Context()).cause = problem.Detail
	}
	return answer, nil
}

func writeProblem(w http.ResponseWriter, r *http.Request, status int, detail string) {
	noteOf(r.Context()).cause = detail
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(huma.NewError(status, detail))
}
