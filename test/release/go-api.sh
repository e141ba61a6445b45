#!/usr/bin/env bash
# Compares the offered Go packages with those of each release, and fails on an incompatible change. Additions pass.
# `go-api.sh record NAME` stores the present packages' export data as that of the release NAME.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
GOBIN=$work go install golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5
module=$(go list -m)

if [[ ${1:-} == record ]]; then
	for package in $(go list ./cmd/cli ./tasks ./adapters/... | grep -v /internal/); do
		file=test/release/testdata/${2:?name the release}/go/${package#"$module"/}.api.gz
		mkdir -p "$(dirname "$file")"
		"$work/apidiff" -w "$work/api" "$package"
		# Export data names the source files. Their directories are blanked, at the same length to keep it readable.
		HERE=$PWD MODULES=$(go env GOMODCACHE) GO=$(go env GOROOT) \
			perl -0777 -pe 's/\Q$ENV{HERE}\E|\Q$ENV{MODULES}\E|\Q$ENV{GO}\E/"_" x length $&/ge' "$work/api" | gzip -9n >"$file"
	done
	exit
fi

files=$(find test/release/testdata -name '*.api.gz' | sort)
status=0
for file in ${files:?no release has recorded its Go API}; do
	package=${file#test/release/testdata/*/go/}
	gzip -dc "$file" >"$work/api"
	# apidiff prints what it finds, and still exits with 0.
	changes=$("$work/apidiff" -incompatible "$work/api" "$module/${package%.api.gz}")
	if [[ -n $changes ]]; then
		printf '%s:\n%s\n' "$file" "$changes"
		status=1
	fi
done
exit $status
