"""The commands' options. Each command imports the office only when it runs, so that --help loads no pandas."""
