package console

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"html"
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
			if err := c.followQueues(v); err != nil {
				return err
			}
		}
		v.w.Header().Set("Content-Security-Policy", monitor.policy)
		if v.r.Method == http.MethodGet && strings.Contains(v.r.Header.Get("Accept"), "text/html") && !v.Under("/queues/api") {
			return monitor.servePage(v)
		}
		monitor.ServeHTTP(v.w, v.r)
		return nil
	}
}

// runRequest matches Asynqmon's requests to run one task, those that the body names, or all.
var runRequest = regexp.MustCompile(`^/queues/api/queues/([^/]+)/(archived|retry)_tasks(?:/(.+))?:(run|batch_run|run_all)$`)

// followQueues records a request with its body, and has the cases run whose tasks it runs.
func (c *console) followQueues(v *visit) error {
	ctx := v.r.Context()
	body, err := io.ReadAll(v.r.Body)
	if err != nil {
		return err
	}
	v.r.Body = io.NopCloser(bytes.NewReader(body))
	if err := c.Store.DB.Audit(ctx, v.User.Name, "queues."+v.r.Method, strings.TrimSpace(v.r.URL.Path+" "+string(body))); err != nil {
		return err
	}
	run := runRequest.FindStringSubmatch(v.r.URL.Path)
	if run == nil || v.r.Method != http.MethodPost {
		return nil
	}
	queue, state, taskID, verb := run[1], run[2], run[3], run[4]
	if verb == "run_all" {
		return c.queues.RunAll(ctx, queue, state == "archived")
	}
	var batch struct {
		TaskIDs []string `json:"task_ids"`
	}
	_ = json.Unmarshal(body, &batch) // Asynqmon refuses a body that cannot be read.
	return c.queues.Run(ctx, append(batch.TaskIDs, taskID)...)
}

type monitor struct {
	http.Handler
	page, policy string
}

// servePage sends Asynqmon's one page, with a link back in its bar.
func (m monitor) servePage(v *visit) error {
	link := `<a id="console" href="/" style="position:fixed;top:20px;right:24px;z-index:1300;font:600 14px system-ui;color:#4379ff">← ` +
		html.EscapeString(v.T("Back to the console")) + `</a>`
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.Header().Set("Cache-Control", "no-store")
	_, _ = io.WriteString(v.w, strings.Replace(m.page, "<body>", "<body>"+link, 1))
	return nil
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
	return monitor{Handler: handler, page: page.Body.String(), policy: strings.Join(policy, " ")}
}

// sharedRedis hands Asynqmon the client that is open already.
type sharedRedis struct{ client redis.UniversalClient }

func (s sharedRedis) MakeRedisClient() any { return s.client }
