"""The commands, in the order that --help lists them. Each imports the office itself, so --help loads no pandas."""
