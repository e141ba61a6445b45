#!/bin/sh
# Builds a release archive in dist/ for each target, and their checksums: dist.sh VERSION OS/ARCH...
set -eu
cd "$(dirname "$0")/.."
version=${1:?name the version, as in: make dist VERSION=1.0.0}
shift

for target in "$@"; do
	name=tieout-$version-${target%/*}-${target#*/}
	rm -rf "dist/$name"
	mkdir -p "dist/$name"
	CGO_ENABLED=0 GOOS=${target%/*} GOARCH=${target#*/} go build -trimpath \
		-ldflags "-s -w -X github.com/tieout/tieout/cmd/cli.release=$version" -o "dist/$name/tieout" ./cmd/tieout
	for path in README.md README.ko.md LICENSE Procfile deploy docs; do
		if [ -e "$path" ]; then cp -R "$path" "dist/$name"; fi
	done
	tar -C dist -czf "dist/$name.tar.gz" "$name"
	rm -r "dist/$name"
	echo "dist/$name.tar.gz"
done

cd dist
if command -v sha256sum >/dev/null; then
	sha256sum "tieout-$version"-*.tar.gz >SHA256SUMS
else
	shasum -a 256 "tieout-$version"-*.tar.gz >SHA256SUMS
fi
