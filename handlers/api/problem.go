package api

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tieout/tieout/internal/books"
)

const tryAgain = "the request may not have been stored; it is safe to send again"

// problem turns an error into an RFC 9457 problem. What is not the caller's fault is logged, and not shown.
func (s *server) problem(route string, err error) error {
	if invalid, ok := errors.AsType[books.InvalidError](err); ok {
		return fieldProblem(http.StatusUnprocessableEntity, invalid...)
	}
	if conflict, ok := errors.AsType[books.ConflictError](err); ok {
		return fieldProblem(http.StatusConflict, conflict.FieldError)
	}
	if errors.Is(err, books.ErrNotFound) {
		return huma.Error404NotFound(err.Error())
	}
	s.Log.Error("request failed", "route", route, "error", err)
	return huma.Error503ServiceUnavailable(tryAgain)
}

func fieldProblem(status int, fields ...books.FieldError) error {
	details := make([]error, len(fields))
	for i, field := range fields {
		details[i] = &huma.ErrorDetail{Location: field.Field, Message: field.Cause}
	}
	return huma.NewError(status, books.InvalidError(fields).Error(), details...)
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
		fields = append(fields, books.FieldError{Field: detail.Location, Cause: detail.Message})
	}
	if len(fields) > 0 {
		problem.Detail = fields.Error()
	}
	return problem, nil
}

func writeProblem(w http.ResponseWriter, status int, detail string) {
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(huma.NewError(status, detail))
}
