package console

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"

	"github.com/hibiken/asynqmon"
	"github.com/redis/go-redis/v9"
)

// asynqmon serves Asynqmon, which has no sign-in, roles or audit of its own.
func (c *console) asynqmon() func(*visit) error {
	full, readOnly := c.newMonitor(false), c.newMonitor(true)
	return func(v *visit) error {
		monitor := readOnly
		if v.IsOperator() {
			monitor = full
		}
		if v.r.Method != http.MethodGet && v.r.Method != http.MethodHead {
			if !v.IsOperator() {
				return v.message(http.StatusForbidden, v.T("Only an operator can do this."))
			}
			if err := c.auditQueues(v); err != nil {
				return err
			}
		}
		v.w.Header().Set("Content-Security-Policy", monitor.policy)
		monitor.ServeHTTP(v.w, v.r)
		return nil
	}
}

// auditQueues records a request with its body, which is where an action on several tasks names them.
func (c *console) auditQueues(v *visit) error {
	body, err := io.ReadAll(v.r.Body)
	if err != nil {
		return err
	}
	v.r.Body = io.NopCloser(bytes.NewReader(body))
	return c.Store.DB.Audit(v.r.Context(), v.User.Name, "queues."+v.r.Method, strings.TrimSpace(v.r.URL.Path+" "+string(body)))
}

type monitor struct {
	http.Handler
	policy string
}

var inlineScript = regexp.MustCompile(`(?s)<script>(.*?)</script>`)

// newMonitor allows exactly the inline scripts that Asynqmon's page has.
func (c *console) newMonitor(readOnly bool) monitor {
	handler := asynqmon.New(asynqmon.Options{RootPath: "/queues", RedisConnOpt: sharedRedis{c.Redis}, ReadOnly: readOnly})
	page := httptest.NewRecorder()
	handler.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/queues/", nil))

	policy := []string{pagePolicy + "; style-src 'self' 'unsafe-inline'; img-src 'self' data:; script-src 'self'"}
	for _, script := range inlineScript.FindAllSubmatch(page.Body.Bytes(), -1) {
		hash := sha256.Sum256(script[1])
		policy = append(policy, "'sha256-"+base64.StdEncoding.EncodeToString(hash[:])+"'")
	}
	return monitor{Handler: handler, policy: strings.Join(policy, " ")}
}

// sharedRedis hands Asynqmon the client that is open already.
type sharedRedis struct{ client redis.UniversalClient }

func (s sharedRedis) MakeRedisClient() any { return s.client }
