"""The command line's subcommands. Each imports its slow libraries only when it runs."""
