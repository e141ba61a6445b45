// Package cli is the tieout program. A main of your own can call [Main] to add gateways or banks to it.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	_ "time/tzdata" // A basis names a time zone, which a bare container would not have.

	"github.com/alecthomas/kong"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/file"
	"github.com/tieout/tieout/adapters/kakaopay"
	"github.com/tieout/tieout/adapters/nicepay"
	"github.com/tieout/tieout/adapters/openbanking"
	"github.com/tieout/tieout/adapters/portone"
	"github.com/tieout/tieout/adapters/stripe"
	"github.com/tieout/tieout/adapters/toss"
)

func builtInProviders() []adapters.Provider {
	return []adapters.Provider{
		toss.Provider(),
		portone.Provider(),
		nicepay.Provider(),
		stripe.Provider(),
		kakaopay.Provider(),
		openbanking.Provider(),
		file.Provider(),
	}
}

type commands struct {
	globalFlags

	Demo      demoCommand      `cmd:"" group:"Run" help:"Play a day on private local servers and simulated providers."`
	Migrate   migrateCommand   `cmd:"" group:"Run" help:"Bring the database's schema up to date."`
	Worker    workerCommand    `cmd:"" group:"Run" help:"Carry out the queues' work."`
	Scheduler schedulerCommand `cmd:"" group:"Run" help:"Start periodic work, and recover work that was lost."`
	Server    serverCommand    `cmd:"" group:"Run" help:"Serve the API, the notifications and the console."`
	All       runCommand       `cmd:"" group:"Run" name:"run" help:"Be worker, scheduler and server in one process."`
	Release   versionCommand   `cmd:"" group:"Run" name:"version" help:"Print the version."`

	Import     importCommand     `cmd:"" group:"Books" help:"Load a table, all of it or nothing."`
	Export     exportCommand     `cmd:"" group:"Books" help:"Print the payments, the journal, the balances or a month as CSV."`
	Close      closeCommand      `cmd:"" group:"Books" help:"Close a month and those before it, or list what blocks that."`
	Verify     verifyCommand     `cmd:"" group:"Books" help:"Check the books' invariants."`
	Reconcile  reconcileCommand  `cmd:"" group:"Books" help:"Compare a day of a gateway or bank with the ledger, now."`
	Settlement settlementCommand `cmd:"" group:"Books" help:"Check that a gateway has paid what it owes."`
	Compare    compareCommand    `cmd:"" group:"Books" help:"Check orders, a gateway's file and a bank's statement against each other. Needs no configuration."`
	Statement  statementCommand  `cmd:"" group:"Books" help:"Read or import a statement file."`

	Collect collectCommand `cmd:"" group:"Collect" help:"Plan a day's withdrawals now."`
	Pause   pauseCommand   `cmd:"" group:"Collect" help:"Hold a bank's new withdrawals, or a gateway's cancels."`
	Resume  resumeCommand  `cmd:"" group:"Collect" help:"Lift a pause."`
	Cutover cutoverCommand `cmd:"" group:"Collect" help:"Take over from an old batch, stage by stage."`
	Seller  sellerCommand  `cmd:"" group:"Collect" help:"Put a seller on hold, or lift it."`

	Doctor     doctorCommand     `cmd:"" group:"Operate" help:"Check the configuration, the servers and each provider's credentials."`
	Gateways   gatewaysCommand   `cmd:"" group:"Operate" help:"Show each gateway's backlog, and whether it notifies as declared."`
	Review     reviewCommand     `cmd:"" group:"Operate" aliases:"reviews" help:"List and decide reviews."`
	DeadLetter deadLetterCommand `cmd:"" group:"Operate" aliases:"dead-letters" help:"List and retry work that was given up."`
	Token      tokenCommand      `cmd:"" group:"Operate" help:"Manage API tokens."`
	User       userCommand       `cmd:"" group:"Operate" help:"Manage the console's users."`
	RotateKey  rotateKeyCommand  `cmd:"" group:"Operate" help:"Encrypt the stored bank credentials anew with secret_key."`
}

type globalFlags struct {
	Config    string           `placeholder:"FILE" env:"TIEOUT_CONFIG" help:"The configuration file (default tieout.yaml)."`
	Local     string           `placeholder:"DIR" help:"Use the private PostgreSQL and Redis that 'run --local' keeps in DIR."`
	LogFormat string           `enum:"text,json" default:"text" env:"TIEOUT_LOG_FORMAT" help:"text or json."`
	Version   kong.VersionFlag `help:"Print the version."`
}

// invocation is what a command is run with.
type invocation struct {
	globalFlags
	ctx            context.Context
	stdin          io.Reader
	stdout, stderr io.Writer
	log            *slog.Logger
	providers      []adapters.Provider
	// voice is English until the configuration has been read and found sound.
	voice voice
}

// errFound is the error of a check that ran, found something and has printed it.
var errFound = errors.New("the check found something")

// Main runs the command that the process was given, with the extra providers beside the built-in ones, and exits.
// The first SIGTERM or Ctrl-C lets calls in flight finish; a second ends the process.
func Main(extra ...adapters.Provider) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	os.Exit(Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr, extra...))
}

// Run is [Main] for a caller that supplies the arguments and the streams, such as a test. It returns the exit status:
// 0 if all is fine, 1 if a check found something, and 2 if the command could not be done.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer, extra ...adapters.Provider) int {
	var line commands
	answered := false
	parser := kong.Must(&line,
		kong.Name("tieout"),
		kong.Description("Keeps a payment company's books in step with its gateways and banks."),
		kong.Vars{"version": "tieout " + version()},
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}))

	command, err := parser.Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "tieout: %v\nSee `tieout --help`.\n", err)
		return 2
	}
	var logs slog.Handler = slog.NewTextHandler(stderr, nil)
	if line.LogFormat == "json" {
		logs = slog.NewJSONHandler(stderr, nil)
	}
	in := &invocation{
		globalFlags: line.globalFlags, ctx: ctx, stdin: stdin, stdout: stdout, stderr: stderr,
		log: slog.New(logs), providers: append(builtInProviders(), extra...),
	}
	err = command.Run(in)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errFound):
		return 1
	default:
		in.warn(err)
		return 2
	}
}

// release is set by the linker in a release archive.
var release string

func version() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

type versionCommand struct{}

func (versionCommand) Run(in *invocation) error {
	_, err := fmt.Fprintln(in.stdout, "tieout", version())
	return err
}
