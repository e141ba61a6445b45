package demo

import (
	"os"
	"path/filepath"
	"time"

	"github.com/tieout/tieout/internal/books"
)

func cutover(s *stage) {
	s.heading("Cutover: an old batch's targets are held against tieout's, and it has one amount wrong")
	today, file := string(books.DefaultZone().Day(time.Now())), filepath.Join(s.dir, "targets.csv")
	s.configure("collection: {mode: cutover}")
	s.put("/v1/advances/advance-4", `{"seller_id":"seller-2","amount":80000,"due_on":%q}`, today)
	s.do(func() error {
		return os.WriteFile(file, []byte("advance_id,seller_id,amount\nadvance-4,seller-2,88000\n"), 0o600)
	})
	s.say("\n$ tieout cutover compare targets targets.csv --date %s", today)
	s.quote("  ", s.command("cutover", "compare", "targets", file, "--date", today))
	s.say("\n$ tieout cutover status")
	s.quote("  ", s.command("cutover", "status"))
}
