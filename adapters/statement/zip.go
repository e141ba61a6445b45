package statement

import (
	"hash/maphash"
	"os"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// readZip reads each file of a zip file as if it had come alone. It reports false for any other file.
func readZip(result *tally, file *os.File, options Options) (bool, error) {
	seen := &overlaps{seed: maphash.MakeSeed(), files: map[uint64]int{}}
	return table.Unzip(file, func(name, path string) error {
		seen.names, result.overlaps = append(seen.names, name), seen
		first := len(result.drafts)
		if err := readInto(result, path, options, false); err != nil {
			return err
		}
		for _, draft := range result.drafts[first:] {
			draft.Notes, draft.problems = inFile(name, draft.Notes), inFile(name, draft.problems)
			for index, problem := range draft.problems {
				draft.Problems[index] = problem.Error()
			}
		}
		return nil
	})
}

// inFile says which file of a zip file each remark is about.
func inFile(name string, remarks []error) (named []error) {
	for _, remark := range remarks {
		named = append(named, phrase.New("%.100q: %w", name, remark))
	}
	return named
}

// overlaps finds a line that two files of one zip file both have. Equal lines that come together are all taken as
// real, so that line would count twice.
type overlaps struct {
	// names are the files so far. The last is being read.
	names []string
	seed  maphash.Seed
	// files holds the index of the first file that has each line, by the line's hash.
	files map[uint64]int
}

func (o *overlaps) check(statement *draft, record adapters.Record) {
	line := struct {
		account, id, reference, text string
		money                        adapters.Money
		at, balance                  int64
	}{statement.Account, record.ID, record.Reference, record.Text, record.Money, record.OccurredAt.UnixMicro(), 0}
	if record.Balance != nil {
		line.balance = *record.Balance
	}
	hash, current := maphash.Comparable(o.seed, line), len(o.names)-1
	first, found := o.files[hash]
	if !found {
		o.files[hash] = current
	} else if first != current && !statement.overlapped {
		statement.overlapped = true
		statement.problemf("its line of %s at %s is in %.100q too; unpack the zip file, and import its files one by one",
			record.Money, record.OccurredAt.Format(time.DateTime), o.names[first])
	}
}
