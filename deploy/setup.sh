#!/bin/sh
# Installs whichever of the named programs are missing: postgres, redis, pgbouncer, cc (for the race detector), chromium,
# python.
# Without the rights to install, it prints the line to run.
set -eu

any_exists() {
	for path in "$@"; do [ -x "$path" ] && return 0; done
	return 1
}

has() { command -v "$1" >/dev/null 2>&1; }

debian=""
brew=""
need() {
	debian="$debian $1"
	brew="$brew $2"
}

for program in "$@"; do
	case $program in
	postgres)
		has initdb || any_exists /usr/lib/postgresql/*/bin/initdb /opt/homebrew/opt/postgresql@*/bin/initdb \
			/usr/local/opt/postgresql@*/bin/initdb || need postgresql postgresql@17
		;;
	redis) has redis-server || need redis-server redis ;;
	pgbouncer) has pgbouncer || any_exists /usr/sbin/pgbouncer || need pgbouncer pgbouncer ;;
	cc) has cc || need "gcc libc6-dev" gcc ;;
	python) has python3 || need python3 python ;;
	chromium)
		has chromium || has chromium-browser || has google-chrome ||
			any_exists "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" || need chromium google-chrome
		;;
	*)
		echo "setup: unknown program $program" >&2
		exit 2
		;;
	esac
done
[ -n "$debian" ] || exit 0

if has apt-get; then
	sudo=""
	if [ "$(id -u)" != 0 ]; then
		if ! sudo -n true 2>/dev/null; then
			echo "Some programs are missing. Run this, then try again:" >&2
			echo "  sudo apt-get install$debian" >&2
			exit 2
		fi
		sudo="sudo"
	fi
	# Debian starts a server when it installs it. tieout starts its own, so this policy holds them back meanwhile.
	policy=/usr/sbin/policy-rc.d
	if [ ! -e $policy ]; then
		trap '$sudo rm -f $policy' EXIT
		trap 'exit 2' INT TERM
		printf '#!/bin/sh\nexit 101\n' | $sudo tee $policy >/dev/null
		$sudo chmod +x $policy
	fi
	echo "installing$debian" >&2
	$sudo apt-get update -qq
	# shellcheck disable=SC2086
	$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $debian >/dev/null
elif has brew; then
	# shellcheck disable=SC2086
	brew install $brew
else
	echo "Install these with your package manager, then try again:$debian" >&2
	exit 2
fi
