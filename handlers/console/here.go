package console

import (
	"net/http"
	"net/url"
	"path"
	"strings"
)

// pathOfPage is the path of the page that a request shows or whose form it sends: the nearest that answers a GET.
func (c *console) pathOfPage(r *http.Request) string {
	address := r.URL.EscapedPath()
	for r.Method != http.MethodGet && address != "/" {
		page, err := url.Parse(address)
		if err != nil || !strings.HasPrefix(address, "/") {
			return "/"
		}
		if _, pattern := c.mux.Handler(&http.Request{Method: http.MethodGet, URL: page}); strings.HasPrefix(pattern, "GET ") {
			break
		}
		address = path.Dir(address)
	}
	return address
}

// Here is the address at which the page can be loaded again, even if it shows a form that was refused.
func (v *visit) Here() string {
	return withQuery(v.path, v.address())
}

// address is the values that the page depends on. Two of them come in a form's body.
func (v *visit) address() url.Values {
	query := v.r.URL.Query()
	for _, field := range []string{"review", "next"} {
		if sent := v.r.PostForm[field]; sent != nil {
			query[field] = sent
		}
	}
	return query
}

func withQuery(path string, query url.Values) string {
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// Under reports whether the page is the one at the path, or below it.
func (v *visit) Under(path string) bool {
	return v.path == path || strings.HasPrefix(v.path, path+"/")
}

// localPath returns the address if it is on this site, and the front page otherwise.
func localPath(address string) string {
	_, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//") || strings.Contains(address, `\`) {
		return "/"
	}
	return address
}
