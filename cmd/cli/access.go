package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/user"
	"strings"

	"golang.org/x/term"

	"github.com/tieout/tieout/handlers/console"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store/access"
)

// actorFlags say who is acting, for the record.
type actorFlags struct {
	By string `placeholder:"NAME" help:"Who is doing this (default: the login name)."`
}

func (f actorFlags) who() string {
	if f.By != "" {
		return books.Printable(f.By)
	}
	if login, err := user.Current(); err == nil {
		return login.Username
	}
	return fmt.Sprint("uid ", os.Getuid())
}

type tokenCommand struct {
	Create tokenCreateCommand `cmd:"" help:"Print a new token. Only its hash is stored."`
	List   tokenListCommand   `cmd:"" help:"List the tokens."`
	Revoke tokenRevokeCommand `cmd:"" help:"End a token at once."`
}

type tokenCreateCommand struct {
	actorFlags
	Name    string     `arg:"" help:"Whose token it is. Decisions are recorded under this name."`
	Role    books.Role `required:"" enum:"producer,viewer,operator" help:"producer, viewer or operator."`
	Gateway []string   `sep:"none" placeholder:"NAME" help:"Limit a producer's token to this gateway's payments. Repeat it for several."`
}

func (c tokenCreateCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		identity := books.Identity{Name: c.Name, Role: c.Role}
		for _, names := range c.Gateway {
			identity.Gateways = append(identity.Gateways, strings.Split(names, ",")...)
		}
		for _, name := range identity.Gateways {
			if s.config.gateways[name] == nil {
				return phrase.New("--gateway: %q is not one of the gateways %q", name, sortedKeys(s.config.gateways))
			}
		}
		token, err := s.store.Access.CreateToken(in.ctx, identity, c.who())
		if err == nil {
			_, err = fmt.Fprintln(in.stdout, token)
		}
		return err
	})
}

type userCommand struct {
	Add    userAddCommand    `cmd:"" help:"Add a user. The password is asked for, or read from standard input."`
	List   userListCommand   `cmd:"" help:"List the users."`
	Revoke userRevokeCommand `cmd:"" help:"End a user, their sign-ins and the token of their name at once."`
}

type userAddCommand struct {
	actorFlags
	Name string     `arg:""`
	Role books.Role `default:"viewer" enum:"viewer,operator" help:"viewer or operator."`
}

func (c userAddCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		password, err := in.readPassword()
		if err != nil {
			return phrase.New("read the password: %w", err)
		}
		hash, err := console.HashPassword(password)
		if err != nil {
			return err
		}
		return s.store.Access.AddUser(in.ctx, books.Identity{Name: c.Name, Role: c.Role}, hash, c.who())
	})
}

func (in *invocation) readPassword() (string, error) {
	if descriptor, ok := terminal(in.stdin); ok {
		fmt.Fprint(in.stderr, in.voice.T("Password"), ": ")
		defer fmt.Fprintln(in.stderr)
		password, err := term.ReadPassword(descriptor)
		return string(password), err
	}
	line, err := bufio.NewReader(in.stdin).ReadString('\n')
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return strings.TrimRight(line, "\r\n"), err
}

func terminal(stream any) (descriptor int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	descriptor = int(file.Fd())
	return descriptor, term.IsTerminal(descriptor)
}

type (
	tokenListCommand struct{ jsonFlag }
	userListCommand  struct{ jsonFlag }
)

func (c tokenListCommand) Run(in *invocation) error {
	return listIdentities(in, c.jsonFlag, access.Tokens)
}
func (c userListCommand) Run(in *invocation) error {
	return listIdentities(in, c.jsonFlag, access.Users)
}

func listIdentities(in *invocation, format jsonFlag, sort access.Register) error {
	return in.withBooks(func(s *system) error {
		identities, err := s.store.Access.Identities(in.ctx, sort)
		if err != nil {
			return err
		}
		return format.report(in, items[books.Identity]{identities}, func(out *columns) {
			out.header(out.T("NAME\tROLE\tCREATED\tREVOKED"))
			for _, identity := range identities {
				revoked := ""
				if identity.RevokedAt != nil {
					revoked = s.voice.Time("", *identity.RevokedAt)
				}
				role := out.term(identity.Role)
				if identity.IsLimited() {
					role = out.T("producer of %s", strings.Join(identity.Gateways, ","))
				}
				out.row(identity.Name, role, s.voice.Time("", identity.CreatedAt), revoked)
			}
		})
	})
}

type revocation struct {
	actorFlags
	Name string `arg:""`
}

type (
	tokenRevokeCommand struct{ revocation }
	userRevokeCommand  struct{ revocation }
)

func (c tokenRevokeCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error { return c.revoke(in, s, access.Tokens) })
}

func (c userRevokeCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		users, err := s.store.Access.Identities(in.ctx, access.Users)
		if err != nil {
			return err
		}
		if err := c.revoke(in, s, access.Users); err != nil {
			return err
		}
		if books.IsLastOperator(users, c.Name) {
			in.warn(phrase.New("that was the last operator, so nobody can decide in the console until you run `tieout user add NAME --role operator`"))
		}
		return nil
	})
}

func (r revocation) revoke(in *invocation, s *system, sort access.Register) error {
	return about(fmt.Sprintf("%q", r.Name), s.store.Access.Revoke(in.ctx, sort, r.Name, 0, r.who()))
}

// about names what an error is about.
func about(subject string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", subject, err)
}
