package cli

type statementCommand struct {
	Show statementShowCommand `cmd:"" help:"Print what a statement file holds. Needs no configuration or database."`
}
